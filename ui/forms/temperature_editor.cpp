#include "ui/forms/temperature_editor.h"

#include "ui/balls/warmth.h"
#include "ui/forms/number_field.h"
#include "ui/forms/range_slider.h"
#include "ui/text/labels.h"
#include "ui/text/round_step.h"

#include <QBoxLayout>
#include <QCheckBox>

namespace carom::ui {

TemperatureEditor::TemperatureEditor(const Parameter& parameter, const QString& name)
    : on_(new QCheckBox(parameter.insteadOf.empty() ? tr("Thermal") : tr("Exact"))),
      field_(newField(parameter, name)), slider_(new RangeSlider(zeroToOne)) {
    on_->setObjectName(name + ".own");
    slider_->setObjectName(name + ".slider");
    slider_->setAccessibleName(translated(parameter.label));
    field_->setNumber(1.0);
    QSizePolicy policy = field_->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    field_->setSizePolicy(policy);

    const auto addLine = [this](std::initializer_list<QWidget*> parts) {
        auto* line = new QWidget;
        auto* row = new QHBoxLayout(line);
        row->setContentsMargins({});
        for (QWidget* part : parts)
            row->addWidget(part, part == field_ || part == slider_ ? 1 : 0);
        addInput(line);
        return line;
    };
    addLine({on_, field_})->setFocusProxy(on_);
    QLabel* cool = helpLabel(tr("Cool"));
    QLabel* heat = helpLabel(tr("Heat"));
    cool->setWordWrap(false);
    heat->setWordWrap(false);
    const auto showInputs = [this, sliding = addLine({cool, slider_, heat})](bool on) {
        field_->setEnabled(on);
        field_->setVisible(on);
        sliding->setVisible(on);
        wasOn_ = wasOn_ || on;
        placeKnob();
    };
    showInputs(false);

    connect(on_, &QCheckBox::toggled, this, showInputs);
    connect(on_, &QCheckBox::clicked, this, &ParameterEditor::edited);
    connect(field_, &NumberField::edited, this, &TemperatureEditor::placeKnob);
    connect(slider_, &QSlider::sliderPressed, this, [this] { movesInDrag_ = 0; });
    connect(slider_, &QSlider::sliderReleased, this, &TemperatureEditor::placeKnob);
    connect(slider_, &QSlider::valueChanged, this, [this](int notch) {
        movesInDrag_ = slider_->isSliderDown() ? movesInDrag_ + 1 : 0;
        field_->setNumber(
            QString::number(fullScale_ * notch / slider_->maximum(), 'g', 6).toDouble());
        placeKnob();
        Q_EMIT edited();
    });
}

Value TemperatureEditor::value() const {
    return on_->isChecked() ? Value(field_->number()) : Value(Unset());
}

void TemperatureEditor::setValue(const Value& value) {
    const auto* number = std::get_if<Number>(&value);
    if (number != nullptr)
        field_->setNumber(*number);
    on_->setChecked(number != nullptr);
    placeKnob();
}

void TemperatureEditor::suit(const Scene& scene) {
    if (wasOn_)
        return;
    if (const double highest = Warmth(scene.balls()).highest(); std::isnormal(10 * highest))
        fullScale_ = roundSize(2 * highest); // so that a hot side's knob is beyond a cold one's
    if (const double gas = startTemperature(scene.balls()).value_or(0); std::isnormal(gas))
        field_->setNumber(QString::number(gas, 'g', 3).toDouble());
}

bool TemperatureEditor::continuesDrag() const {
    return slider_->isSliderDown() && movesInDrag_ > 1;
}

void TemperatureEditor::placeKnob() {
    if (slider_->isSliderDown() || !on_->isChecked())
        return;
    const double temperature = field_->number().value();
    const double notch = fullScale_ / slider_->maximum();
    if (temperature >= fullScale_ || (temperature > 0 && temperature < 2 * notch))
        fullScale_ = std::isnormal(10 * temperature) ? roundSize(2 * temperature) : 1;
    const QSignalBlocker quiet(slider_);
    slider_->setValue(qRound(std::min(1.0, temperature / fullScale_) * slider_->maximum()));
}

} // namespace carom::ui
