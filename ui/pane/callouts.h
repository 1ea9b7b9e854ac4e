#pragma once

#include "ui/pane/canvas.h"

#include <vector>

namespace carom::ui {

/// A label of one or two lines, for a point or a disc in the pane.
struct Callout {
    QPointF at;
    double radius = 0; ///< pixels around `at` that the label leaves free
    QString title;
    QString detail; ///< may be empty
    QColor colour;
    double leastWidth = 0;   ///< so that it does not jitter as its digits change
    QPointF bestSide{0, -1}; ///< the way from `at` in which it would rather stand
};

/// Lays one picture's labels out inside the view, so that none overprints another.
class Callouts {
public:
    /// Earlier ones get the better places.
    void add(Callout callout) { callouts_.push_back(std::move(callout)); }
    /// No label goes there.
    void forbid(const QRectF& area) { forbidden_.push_back(area); }
    [[nodiscard]] bool forbids(const QRectF& area) const;
    /// A label goes there only for want of a better place.
    void avoid(const QRectF& area) { avoided_.push_back(area); }
    void avoid(const QLineF& line) { lines_.push_back(line); }

    /// Leaves out those whose point is out of view, or that find no room near it.
    void paint(const Canvas& canvas) const;

private:
    std::vector<Callout> callouts_;
    std::vector<QRectF> forbidden_;
    std::vector<QRectF> avoided_;
    std::vector<QLineF> lines_;
};

} // namespace carom::ui
