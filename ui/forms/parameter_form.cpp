#include "ui/forms/parameter_form.h"

#include "core/scene/experiment_description.h"
#include "ui/forms/parameter_editor.h"
#include "ui/text/labels.h"
#include "ui/text/plain_words.h"

#include <QGridLayout>

namespace carom::ui {
namespace {

/// 14.1421 for a computed 14.142135623730951. What people type is shorter, and stays whole.
Number briefly(const Number& number) {
    constexpr std::size_t longestTyped = 14;
    const bool computed = number == Number(number.value()) &&
                          number.spelling().size() > longestTyped &&
                          number.spelling().find('.') != std::string::npos;
    return computed ? Number(QString::number(number.value(), 'g', 6).toDouble()) : number;
}

Value briefly(const Value& value, const Scene& scene) {
    if (scene.description().anyMagnitude)
        return value;
    if (const auto* number = std::get_if<Number>(&value))
        return briefly(*number);
    if (const auto* point = std::get_if<balls::Point>(&value))
        return balls::Point{briefly(point->x), briefly(point->y)};
    return value;
}

} // namespace

Value ParameterForm::Row::value() const {
    Value typed = editor->value();
    const auto* whole = std::get_if<balls::Point>(&loaded);
    if (auto* point = std::get_if<balls::Point>(&typed); point != nullptr && whole != nullptr)
        for (const auto part : {&balls::Point::x, &balls::Point::y})
            if (point->*part == briefly(whole->*part))
                point->*part = whole->*part;
    return typed;
}

void ParameterForm::Row::show(Value fresh, const Scene& scene) {
    loaded = std::move(fresh);
    editor->suit(scene);
    editor->setValue(briefly(loaded, scene));
    shown = editor->value();
}

ParameterForm::ParameterForm(Help help, QWidget* parent)
    : QWidget(parent), help_(help), grid_(new QGridLayout(this)) {
    grid_->setContentsMargins({});
    grid_->setHorizontalSpacing(10);
    grid_->setVerticalSpacing(4);
    grid_->setColumnStretch(1, 1);
    if (help == Help::Beneath)
        grid_->setColumnMinimumWidth(0, 16 * fontMetrics().averageCharWidth());
}

void ParameterForm::addRow(const Address& address, const QString& label, const QString& name) {
    const Parameter& parameter = *address.parameter;
    const QString section = toQString(address.section->key);
    auto* editor = ParameterEditor::create(
        parameter, !name.isEmpty()
                       ? name
                       : (section.isEmpty() ? section : section + ".") + toQString(parameter.key));
    addWidgetRow(label.isEmpty() ? translated(parameter.label) : label, editor,
                 translated(parameter.help));
    connect(editor, &ParameterEditor::edited, this, [this, editor, row = rows_.size()] {
        if (editor->check())
            Q_EMIT edited(rows_[row].address, rows_[row].value());
    });
    editor->setToolTip(parameterToolTip(address));
    rows_.push_back({address, editor, editor->value()});
}

void ParameterForm::addHiddenRow(const QString& label, const QString& name) {
    QLabel* mark = headingLabel("?");
    mark->setObjectName(name);
    mark->setContentsMargins(6, 4, 6, 4);
    addWidgetRow(label, mark, tr("Hidden until it is revealed."));
}

void ParameterForm::addSection(const Section& section) {
    for (const Parameter& parameter : section.parameters) {
        if (!parameter.insteadOf.empty())
            continue;
        addRow({&section, &parameter, 0});
        for (const Parameter& other : section.parameters)
            if (other.optional && other.insteadOf == parameter.key)
                addRow({&section, &other, 0});
    }
}

void ParameterForm::addWidgetRow(const QString& label, QWidget* widget, const QString& help) {
    const int row = grid_->rowCount();
    QLabel* caption = plainLabel(label);
    caption->setBuddy(widget);
    // Level with the field's first line, even when a reason appears beneath it.
    constexpr int firstLine = 26; // px
    caption->setMinimumHeight(std::min(firstLine, widget->sizeHint().height()));
    grid_->addWidget(caption, row, 0, Qt::AlignTop);
    grid_->addWidget(widget, row, 1);
    if (help_ == Help::Beneath) {
        QLabel* note = helpLabel(help);
        note->setContentsMargins(0, 0, 0, 6);
        grid_->addWidget(note, row + 1, 1);
    } else {
        caption->setToolTip(plainToolTip(help));
        widget->setToolTip(plainToolTip(help));
    }
}

void ParameterForm::setEntry(std::size_t index) {
    for (Row& row : rows_)
        row.address.index = index;
}

void ParameterForm::load(const Scene& scene) {
    for (Row& row : rows_)
        row.show(row.address.get(scene), scene);
    clearMarks();
    disableReplaced(scene);
}

void ParameterForm::disableReplaced(const Scene& scene) {
    for (const Row& rival : rows_) {
        const Parameter& parameter = *rival.address.parameter;
        if (parameter.insteadOf.empty() || !parameter.optional)
            continue;
        for (const Row& row : rows_)
            if (row.address.section == rival.address.section &&
                row.address.index == rival.address.index &&
                row.address.parameter->key == parameter.insteadOf)
                row.editor->setEnabled(std::holds_alternative<Unset>(rival.address.get(scene)));
    }
}

void ParameterForm::follow(const Scene& scene, bool moving) {
    for (Row& row : rows_) {
        if (row.editor->isBusy() || (moving && row.editor->isAncestorOf(window()->focusWidget())))
            continue;
        if (Value fresh = row.address.get(scene);
            fresh != row.loaded || row.editor->value() != row.shown)
            row.show(std::move(fresh), scene);
    }
    disableReplaced(scene);
}

bool ParameterForm::continuesDrag() const {
    return std::ranges::any_of(rows_, &ParameterEditor::continuesDrag, &Row::editor);
}

void ParameterForm::retire() {
    blockSignals(true);
    hide();
    setParent(nullptr);
    deleteLater();
}

bool ParameterForm::store(Scene& scene) {
    bool valid = true;
    for (Row& row : rows_) {
        try {
            if (!row.editor->check()) {
                valid = false;
            } else if (const Value value = row.editor->value(); value != row.shown) {
                row.address.set(scene, row.value());
                row.shown = value;
            }
        } catch (const InputError& error) {
            row.editor->setError(reasonOf(error));
            valid = false;
        }
    }
    disableReplaced(scene);
    return valid;
}

bool ParameterForm::mark(const InputError& error) {
    for (const Row& row : rows_) {
        if (row.address.key() == error.key()) {
            row.editor->setError(reasonOf(error));
            return true;
        }
    }
    return false;
}

void ParameterForm::clearMarks() {
    for (const Row& row : rows_)
        row.editor->setError({});
}

} // namespace carom::ui
