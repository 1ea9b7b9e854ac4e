#include "ui/forms/change_fields.h"

#include "core/scene/schedule.h"
#include "ui/forms/parameter_editor.h"
#include "ui/forms/parameter_form.h"
#include "ui/text/change_words.h"
#include "ui/text/labels.h"
#include "ui/text/plain_words.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QSpinBox>

namespace carom::ui {

ChangeFields::ChangeFields(const Section& section, Scene& draft, ParameterForm& form)
    : QObject(&form), draft_(draft), what_(new QComboBox), number_(new QSpinBox),
      valueHolder_(new QWidget) {
    what_->setObjectName("change.key");
    what_->setMaxVisibleItems(20);
    what_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    number_->setObjectName("change.number");
    number_->setPrefix(tr("number "));
    number_->setAccessibleName(tr("Number"));
    number_->setKeyboardTracking(false);
    auto* target = new QWidget;
    auto* row = new QHBoxLayout(target);
    row->setContentsMargins({});
    row->addWidget(what_, 1);
    row->addWidget(number_);
    target->setFocusProxy(what_);
    (new QHBoxLayout(valueHolder_))->setContentsMargins({});
    const Address number = findKey(draft, "forces.linear_drag");
    showValue(number, number.get(draft)); // so that its row has a field's height

    for (const Parameter& parameter : section.parameters) {
        const QString label = translated(parameter.label);
        if (parameter.kind != Parameter::Kind::Line)
            form.addRow({&section, &parameter});
        else if (parameter.anyValue)
            form.addWidgetRow(label, valueHolder_, tr("What it is from that time on."));
        else
            form.addWidgetRow(label, target, translated(parameter.help));
    }
    connect(what_, &QComboBox::currentIndexChanged, this, &ChangeFields::retarget);
    connect(number_, &QSpinBox::valueChanged, this, &ChangeFields::retarget);
}

void ChangeFields::load(std::size_t index) {
    index_ = index;
    const balls::ScheduledChange& change = draft_.balls().changes[index];
    const std::optional<Address> target = ChangeWords::of(draft_, change).address;
    const QSignalBlocker quietWhat(what_);
    const QSignalBlocker quietNumber(number_);
    listTargets();
    const auto found =
        std::ranges::find(targets_, target ? target->parameter : nullptr, &Address::parameter);
    what_->setCurrentIndex(found == targets_.end() ? -1 : int(found - targets_.begin()));
    valueHolder_->setEnabled(target.has_value());
    number_->setVisible(target && target->section->count(draft_) > 1);
    if (!target)
        return;
    number_->setMaximum(std::max(0, int(target->section->count(draft_)) - 1));
    number_->setValue(int(target->index));
    showValue(*target, target->parse(change.value));
}

void ChangeFields::suggestLast() {
    constexpr double later = 5; // s
    std::vector<balls::ScheduledChange>& changes = draft_.balls().changes;
    if (changes.size() > 1) {
        changes.back() = changes[changes.size() - 2];
    } else {
        changes.back().key =
            draft_.balls().thermostat.temperature ? "box.temperature" : "forces.gravity";
        changes.back().value = valueText(findKey(draft_, changes.back().key).get(draft_));
    }
    changes.back().time = changes.back().time.value() + later;
}

bool ChangeFields::check() const {
    return value_->check();
}

bool ChangeFields::mark(const InputError& error) const {
    const bool own = error.key().starts_with("change." + std::to_string(index_) + '.');
    if (own)
        value_->setError(reasonOf(error));
    return own;
}

void ChangeFields::listTargets() {
    what_->clear();
    targets_.clear();
    for (const Section& section : sections(Experiment::Balls)) {
        if (section.arity == Section::Arity::List && section.count(draft_) == 0)
            continue;
        for (const Parameter& parameter : section.parameters)
            if (const Address address{&section, &parameter}; isLive(address)) {
                targets_.push_back(address);
                what_->addItem(parameterLabel(section, parameter));
                what_->setItemData(what_->count() - 1, parameterToolTip(address), Qt::ToolTipRole);
            }
    }
}

void ChangeFields::retarget() {
    if (what_->currentIndex() < 0)
        return;
    Address target = targets_[std::size_t(what_->currentIndex())];
    const std::size_t count = std::max<std::size_t>(target.section->count(draft_), 1);
    const QSignalBlocker quiet(number_);
    number_->setMaximum(int(count) - 1);
    number_->setVisible(count > 1);
    target.index = std::size_t(number_->value());
    balls::ScheduledChange& change = draft_.balls().changes[index_];
    change.key = target.key();
    change.value = valueText(target.get(draft_));
    valueHolder_->setEnabled(true);
    showValue(target, target.get(draft_));
    Q_EMIT edited();
}

void ChangeFields::showValue(const Address& target, const Value& value) {
    if (value_ != nullptr) {
        value_->disconnect(this);
        value_->hide();
        value_->setParent(nullptr);
        value_->deleteLater();
    }
    value_ = ParameterEditor::create(*target.parameter, "change.value");
    value_->suit(draft_);
    value_->setValue(value);
    valueHolder_->layout()->addWidget(value_);
    value_->show();
    valueHolder_->setFocusProxy(value_);
    QWidget::setTabOrder(number_, value_);
    connect(value_, &ParameterEditor::edited, this, [this] {
        if (!value_->check() || index_ >= draft_.balls().changes.size())
            return;
        draft_.balls().changes[index_].value = valueText(value_->value());
        Q_EMIT edited();
    });
}

} // namespace carom::ui
