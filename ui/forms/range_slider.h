#pragma once

#include "core/model/row.h"

#include <QSlider>

namespace carom::ui {

/// A slider over a bounded range, or over one turn, that stops at round numbers. It is for the
/// mouse: the field beside it serves the keyboard.
class RangeSlider final : public QSlider {
public:
    static bool suits(const Range& range);

    explicit RangeSlider(const Range& range);

    [[nodiscard]] Number number() const;
    /// Goes to the nearest stop, with no signal.
    void setNumber(const Number& number);

protected:
    /// The wheel scrolls the panel.
    void wheelEvent(QWheelEvent* event) override;

private:
    bool angle_;
    double stopsPerUnit_;
};

} // namespace carom::ui
