#pragma once

#include <QAbstractScrollArea>

namespace carom::ui {

/// A whole number of any length: one large line while it fits, then rows of groups that scroll.
/// Only the rows in view are drawn, so 100,000 digits can change at every frame.
class DigitsView : public QAbstractScrollArea {
public:
    explicit DigitsView(QWidget* parent = nullptr);

    /// The first `ofPi` digits stand out; with `restMarked`, the others are marked as not π's.
    void setDigits(const QString& digits, int ofPi, bool restMarked);
    [[nodiscard]] const QString& digits() const { return digits_; }
    [[nodiscard]] int ofPi() const { return ofPi_; }
    /// The size of the one large line, in pixels.
    void setTypeSize(int pixels);

    /// All the digits, ungrouped, to the clipboard.
    void copy() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    void arrange();

    QString digits_;
    int ofPi_ = 0;
    bool restMarked_ = false;
    int typeSize_ = 0;

    QFont type_;
    double cell_ = 1; ///< pixels for a digit
    int group_ = 3;   ///< digits in a group
    int missing_ = 0; ///< digits that the first group lacks
    int perRow_ = 1;
    double rowHeight_ = 1;
};

} // namespace carom::ui
