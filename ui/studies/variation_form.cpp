#include "ui/studies/variation_form.h"

#include "core/model/decimal_spelling.h"
#include "core/model/error.h"
#include "ui/editor/experiment_editor.h"
#include "ui/forms/number_field.h"
#include "ui/text/labels.h"
#include "ui/text/plain_words.h"
#include "ui/text/value_text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QSpinBox>

#include <fmt/format.h>

namespace carom::ui {
namespace {

/// Their values are worked out as they are typed. A list may have more.
constexpr double mostSteps = 10'000;
constexpr auto choiceProperty = "choice";

/// A flag's or a choice's values, as `--set` spells them.
std::vector<std::string_view> choicesOf(const Parameter& parameter) {
    return parameter.kind == Parameter::Kind::Flag ? std::vector<std::string_view>{"false", "true"}
                                                   : parameter.choices;
}

/// Values to start from, around the scene's own.
VariationSetup suggestedRange(const Range& range, const Number& now) {
    if (range.most == 1)
        return {{}, Spacing::Even, 0.7, 1.0, 6};
    if (now.value() == 0 || !now.fitsDouble())
        return {{}, Spacing::Even, 0.0, 1.0, 4};
    return {{}, Spacing::Even, now, exactNumber(now.exact() * 5), 4};
}

/// A value that is bad stays as it was typed, and its run says why.
QString typedValueWords(const Address& address, const std::string& text) {
    try {
        return valueWords(address.parse(text));
    } catch (const InputError&) {
        return toQString(text);
    }
}

} // namespace

Varied variedOf(const Scene& scene, Variation variation) {
    const Address address = findKey(scene, variation.key);
    Varied varied{std::move(variation),
                  addressLabel(address),
                  toQString(address.parameter->unit),
                  {},
                  address.parameter->kind == Parameter::Kind::Number};
    for (const std::string& value : varied.variation.values)
        varied.values.push_back({typedValueWords(address, value), toQString(value)});
    return varied;
}

VariationForm::VariationForm(int number, QWidget* parent)
    : QWidget(parent), number_(number), key_(new QComboBox), entry_(new QSpinBox),
      spacing_(new QComboBox), range_(new QWidget), from_(new NumberField), to_(new NumberField),
      steps_(new NumberField), list_(new QLineEdit), choices_(new QWidget), preview_(helpLabel()) {
    buildWidgets();
    setFocusProxy(key_);
    setFocusPolicy(Qt::TabFocus); // or its label's shortcut would pass it by
    connect(key_, &QComboBox::currentIndexChanged, this, &VariationForm::suggestValues);
    connect(entry_, &QSpinBox::valueChanged, this, &VariationForm::showFields);
    connect(spacing_, &QComboBox::currentIndexChanged, this, &VariationForm::showFields);
    for (const NumberField* field : {from_, to_, steps_}) {
        connect(field, &NumberField::edited, this, &VariationForm::showFields);
        connect(field, &NumberField::errorChanged, this, &VariationForm::showFields);
    }
}

void VariationForm::buildWidgets() {
    const auto name = [this](QWidget* widget, const char* stem, const QString& purpose) {
        widget->setObjectName(QString("sweep%1%2").arg(stem).arg(number_));
        widget->setAccessibleName(purpose);
    };
    name(key_, "Key", tr("What to vary"));
    name(entry_, "Entry", tr("Which one"));
    name(spacing_, "Spacing", tr("How the values are spaced"));
    name(from_, "From", tr("From"));
    name(to_, "To", tr("To"));
    name(steps_, "Steps", tr("Steps"));
    name(list_, "Values", tr("Values"));
    name(preview_, "Preview", {});
    key_->setMaxVisibleItems(24);
    key_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    entry_->setPrefix(tr("no. "));
    spacing_->addItems(
        {tr("In equal steps"), tr("In equal ratios (logarithmic)"), tr("Over a list")});
    steps_->setRange({.least = 1, .most = mostSteps, .whole = true});
    steps_->setNumber(1.0);
    steps_->setFixedWidth(4 * fontMetrics().height());

    auto* fields = new QGridLayout(range_);
    fields->setContentsMargins({});
    fields->setSpacing(2);
    fields->setHorizontalSpacing(4);
    int column = 0;
    for (NumberField* field : {from_, to_, steps_}) {
        field->setCompact(true);
        fields->addWidget(helpLabel(field->accessibleName()), 0, column);
        fields->addWidget(field, 1, column);
        fields->setColumnStretch(column++, field == steps_ ? 0 : 1);
    }
    (new QGridLayout(choices_))->setContentsMargins({});

    auto* chooser = new QHBoxLayout;
    chooser->addWidget(key_, 1);
    chooser->addWidget(entry_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addLayout(chooser);
    for (QWidget* widget : QList<QWidget*>{spacing_, range_, list_, choices_, preview_})
        layout->addWidget(widget);
}

void VariationForm::setScene(Scene scene) {
    const bool alike = scene.experiment() == scene_.experiment();
    scene_ = std::move(scene);
    const QVariant before = key_->currentData();
    const QSignalBlocker quiet(key_);
    listTargets();
    if (const int kept = key_->findData(before); alike && kept >= 0) {
        key_->setCurrentIndex(kept);
        showFields();
        return;
    }
    const QString usual = toQString(editorOf(scene_.experiment()).sweptAtFirst);
    key_->setCurrentIndex(number_ == 1 ? key_->findData(usual) : 0);
    suggestValues();
}

void VariationForm::listTargets() {
    key_->clear();
    targets_.clear();
    if (number_ > 1) {
        key_->addItem(tr("Nothing else"), QString(""));
        targets_.emplace_back();
    }
    const auto add = [this](const Address& address, const QString& component) {
        const QString label = parameterLabel(*address.section, *address.parameter);
        const QString key = toQString(address.key());
        key_->addItem(component.isEmpty() ? label : label + ", " + component,
                      component.isEmpty() ? key : key + '.' + component);
        key_->setItemData(key_->count() - 1, parameterToolTip(address), Qt::ToolTipRole);
        targets_.emplace_back(Target{address, component});
    };
    std::vector<std::reference_wrapper<const Section>> present;
    for (const Section& section : sections(scene_.experiment()))
        if (section.arity != Section::Arity::List || section.count(scene_) > 0)
            present.emplace_back(section);
    // The balls and walls before the engines' settings.
    std::ranges::stable_partition(
        present, [](const Section& section) { return section.arity == Section::Arity::List; });
    for (const Section& section : present) {
        for (const Parameter& parameter : section.parameters) {
            if (parameter.kind == Parameter::Kind::Point) {
                add({&section, &parameter}, "x");
                add({&section, &parameter}, "y");
            } else if (parameter.kind == Parameter::Kind::Number ||
                       parameter.kind == Parameter::Kind::Region || !choicesOf(parameter).empty()) {
                add({&section, &parameter}, {});
            }
        }
    }
}

std::optional<VariationForm::Target> VariationForm::target() const {
    if (key_->currentIndex() < 0)
        return std::nullopt;
    std::optional<Target> chosen = targets_[std::size_t(key_->currentIndex())];
    if (chosen && chosen->address.section->arity == Section::Arity::List)
        chosen->address.index =
            std::min(std::size_t(entry_->value()), chosen->address.section->count(scene_) - 1);
    return chosen;
}

void VariationForm::fill(const VariationSetup& setup) {
    const QSignalBlocker quiet(key_);
    key_->setCurrentIndex(std::max(0, key_->findData(setup.key)));
    suggestValues();
    if (setup.steps == 0)
        return;
    from_->setNumber(setup.from);
    to_->setNumber(setup.to);
    steps_->setNumber(double(setup.steps));
    spacing_->setCurrentIndex(int(setup.spacing));
    showFields();
}

void VariationForm::suggestValues() {
    qDeleteAll(choices_->findChildren<QCheckBox*>());
    if (const std::optional<Target> chosen = target()) {
        const Parameter& parameter = *chosen->address.parameter;
        int place = 0;
        for (const std::string_view choice : choicesOf(parameter)) {
            auto* box = new QCheckBox(valueWords(chosen->address.parse(choice)));
            box->setProperty(choiceProperty, toQString(choice));
            box->setChecked(true);
            static_cast<QGridLayout*>(choices_->layout())->addWidget(box, place / 2, place % 2);
            ++place;
        }
        Value now = chosen->address.get(scene_);
        if (const auto* point = std::get_if<balls::Point>(&now))
            now = Number(chosen->component == "x" ? point->x : point->y);
        else if (std::holds_alternative<Unset>(now))
            now = Number(0.5);
        list_->setText(toQString(valueText(now)));
        if (const auto* number = std::get_if<Number>(&now)) {
            const VariationSetup range = suggestedRange(parameter.range, *number);
            from_->setNumber(range.from);
            to_->setNumber(range.to);
            steps_->setNumber(double(range.steps));
            spacing_->setCurrentIndex(int(range.spacing));
            from_->setUnit(toQString(parameter.unit));
            to_->setUnit(toQString(parameter.unit));
        }
    }
    showFields();
}

void VariationForm::showFields() {
    const std::optional<Target> chosen = target();
    const Address* address = chosen ? &chosen->address : nullptr;
    const bool ticked = chosen && !choicesOf(*address->parameter).empty();
    const bool region = chosen && address->parameter->kind == Parameter::Kind::Region;
    const bool numbers = chosen && !ticked && !region;
    const bool ranged = numbers && Spacing(spacing_->currentIndex()) != Spacing::List;
    const std::size_t entries = chosen ? address->section->count(scene_) : 0;
    if (entries > 1) {
        const QSignalBlocker quiet(entry_);
        entry_->setMaximum(int(entries) - 1);
    }
    key_->setToolTip(key_->currentData(Qt::ToolTipRole).toString());
    entry_->setVisible(entries > 1);
    spacing_->setVisible(numbers);
    range_->setVisible(ranged);
    list_->setVisible(chosen && !ticked && !ranged);
    choices_->setVisible(ticked);
    preview_->setVisible(chosen && !ticked);
    if (!ranged) {
        preview_->setText(region ? tr("Pairs of corners, such as [[0,0],[5,10]], between commas.")
                                 : tr("With commas between: 1, 2.5, 10"));
        return;
    }
    try {
        const std::vector<std::string> values = rangeValues(address->parameter->range.whole);
        const auto shown = [&](std::size_t index) {
            return valueLabel(Number::parse(values[index]).exact());
        };
        QStringList first;
        for (std::size_t index = 0; index < std::min<std::size_t>(3, values.size() - 1); ++index)
            first.append(shown(index));
        if (values.size() > 4)
            first.append("…");
        first.append(shown(values.size() - 1));
        preview_->setText(tr("%1 values: %2").arg(values.size()).arg(first.join(", ")));
    } catch (const InputError& error) {
        preview_->setText(asSentence(reasonOf(error)));
    }
}

std::vector<std::string> VariationForm::rangeValues(bool whole) const {
    for (NumberField* field : {from_, to_, steps_})
        if (!field->isValid())
            throw InputError(tr("%1: %2")
                                 .arg(field->accessibleName(), asSentence(field->error()))
                                 .toStdString());
    const Rational from = from_->number().exact();
    const Rational to = to_->number().exact();
    const Rational steps = steps_->number().exact();
    const bool even = Spacing(spacing_->currentIndex()) == Spacing::Even;
    if (from == to)
        throw InputError(say("From and To must differ."));
    if (!even && sgn(from) * sgn(to) <= 0)
        throw InputError(say("For equal ratios, From and To must have one sign and not be 0."));
    const std::string spacing =
        even ? Rational((to - from) / steps).get_str() : "log" + Rational(steps + 1).get_str();
    std::vector<std::string> values = expandList(
        from_->number().spelling() + " .. " + to_->number().spelling() + ':' + spacing, whole);
    if (whole) {
        for (std::string& value : values)
            value = Number(std::round(Number::parse(value).value())).spelling();
        values.erase(std::ranges::unique(values).begin(), values.end());
    }
    return values;
}

std::vector<std::string> VariationForm::chosenValues(const Parameter& parameter) const {
    if (!range_->isHidden()) {
        for (NumberField* field : {from_, to_, steps_})
            field->commit();
        return rangeValues(parameter.range.whole);
    }
    if (!list_->isHidden())
        return expandList(list_->text().toStdString(), parameter.range.whole);
    std::vector<std::string> values;
    for (const QCheckBox* box : choices_->findChildren<QCheckBox*>())
        if (box->isChecked())
            values.push_back(box->property(choiceProperty).toString().toStdString());
    if (values.empty())
        throw InputError(
            tr("Tick at least one value of “%1”.").arg(key_->currentText()).toStdString());
    return values;
}

std::optional<Varied> VariationForm::varied() const {
    const std::optional<Target> chosen = target();
    if (!chosen)
        return std::nullopt;
    const Address& address = chosen->address;
    Varied varied = variedOf(scene_, {address.key(), chosenValues(*address.parameter)});
    // A list may also give whole pairs.
    if (chosen->component.isEmpty() || varied.variation.values[0].starts_with('['))
        return varied;
    varied.label += ", " + chosen->component;
    varied.numeric = true;
    Parameter number;
    number.key = address.parameter->key;
    const auto now = std::get<balls::Point>(address.get(scene_));
    const bool isX = chosen->component == "x";
    for (std::size_t index = 0; std::string & value : varied.variation.values) {
        varied.values[index++].label =
            typedValueWords({address.section, &number, address.index}, value);
        value =
            fmt::format("[{},{}]", isX ? value : now.x.spelling(), isX ? now.y.spelling() : value);
    }
    return varied;
}

} // namespace carom::ui
