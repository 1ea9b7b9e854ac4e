#pragma once

#include "ui/forms/parameter_editor.h"

class QCheckBox;
class QSlider;

namespace carom::ui {

/// A temperature that may be switched off, with a slider to heat or cool by. The slider's scale
/// starts at 0, and grows whenever its knob is left at the end.
class TemperatureEditor final : public ParameterEditor {
public:
    TemperatureEditor(const Parameter& parameter, const QString& name);

    [[nodiscard]] Value value() const override;
    void setValue(const Value& value) override;
    /// Switched on for the first time, it has the temperature of that scene's gas.
    void suit(const Scene& scene) override;
    [[nodiscard]] bool continuesDrag() const override;

private:
    void placeKnob();

    QCheckBox* on_;
    NumberField* field_;
    QSlider* slider_;
    double fullScale_ = 0; ///< J
    int movesInDrag_ = 0;
    bool wasOn_ = false;
};

} // namespace carom::ui
