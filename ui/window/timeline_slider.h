#pragma once

#include <QSlider>

namespace carom::ui {

/// A slider with marks over its groove, each with a tool tip.
class TimelineSlider final : public QSlider {
public:
    struct Mark {
        double time;  ///< s
        QString text; ///< plain
    };

    TimelineSlider() : QSlider(Qt::Horizontal) {}

    void setMarks(std::vector<Mark> marks);
    /// The time at its right end, in s. Later marks are not shown.
    void setExtent(double seconds);
    /// Of the marks near that x, a line each.
    [[nodiscard]] QStringList textsAt(double x) const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// Where the knob's middle is at the two ends.
    [[nodiscard]] QLineF travel() const;

    std::vector<Mark> marks_;
    double extent_ = 1;
};

} // namespace carom::ui
