#pragma once

#include "core/blocks/setup.h"

#include <QWidget>

class QSpinBox;

namespace carom::ui {

/// The shortcut to a mass ratio: how many digits of π, and in which base.
class DigitsField : public QWidget {
    Q_OBJECT

public:
    explicit DigitsField(QWidget* parent = nullptr);

    /// Shows the digits that these masses give, or a dash. Emits nothing.
    void load(const blocks::Setup& setup);
    /// Sets the big mass for the digits shown, if any are. Throws InputError.
    void store(blocks::Setup& setup) const;

    [[nodiscard]] int base() const;
    /// Emits nothing.
    void setBase(int base);

Q_SIGNALS:
    /// The digits or the base.
    void edited();

private:
    QSpinBox* digits_;
    QSpinBox* base_;
};

} // namespace carom::ui
