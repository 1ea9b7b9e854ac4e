#pragma once

#include "core/model/row.h"

#include <QString>

class QCheckBox;
class QFormLayout;

namespace carom::ui {

class NumberField;

/// A form's row for a number that counts only while its box is ticked. The form's widget owns both.
class OptionalNumber {
public:
    struct Spec {
        QString name; ///< the field's objectName; the box's has "Given" after it
        QString label;
        QString help;
        QString unit;
        Range range;
        Number first; ///< what the field holds at first
    };

    OptionalNumber(QFormLayout& form, const Spec& spec);

    /// None unless it is ticked and its row is shown. Throws InputError.
    [[nodiscard]] std::optional<Number> number() const;
    [[nodiscard]] std::optional<double> value() const;
    /// "Warm-up 5 s"; empty if it does not count.
    [[nodiscard]] QString words() const;
    void set(std::optional<double> value) const;
    void setVisible(bool visible) const;

private:
    QFormLayout* form_;
    QCheckBox* given_;
    NumberField* field_;
    QString unit_;
};

} // namespace carom::ui
