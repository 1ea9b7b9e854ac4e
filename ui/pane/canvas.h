#pragma once

#include "ui/pane/camera.h"
#include "ui/theme/colours.h"

#include <QFont>
#include <QPainter>

namespace carom::ui {

/// A painter with all that the pane's drawing code shares. Lengths are in logical pixels.
struct Canvas {
    QPainter& painter;
    Camera camera;
    Colours colours;
    double type = 13;  ///< the height of ordinary text, which margins follow
    QString hint = {}; ///< from the window, for the drawing to put where it has room

    /// What the widths of lines are multiplied by, so that they grow with large type.
    [[nodiscard]] double weight() const { return std::max(1.0, type / 13); }
    [[nodiscard]] QFont font(double size = 1, bool bold = false) const;
    [[nodiscard]] double widthOf(const QString& text, double size = 1, bool bold = false) const;
    /// One line, with `anchor` at the side or corner that the alignment names.
    void text(QPointF anchor, Qt::Alignment alignment, const QString& line, const QColor& colour,
              double size = 1, bool bold = false) const;

    void line(QPointF from, QPointF to, const QColor& colour, double width = 1,
              Qt::PenStyle style = Qt::SolidLine) const;
    /// Quick for thousands of points, some far outside the view. The colour should be opaque.
    void path(const QPolygonF& points, const QColor& colour, double width,
              Qt::PenStyle style = Qt::SolidLine) const;
    void arrow(QPointF tail, QPointF tip, const QColor& colour, double width = 2,
               Qt::PenStyle style = Qt::SolidLine) const;
    void ring(QPointF centre, double radius, const QColor& colour, double width = 1.5,
              Qt::PenStyle style = Qt::SolidLine) const;
    void disc(QPointF centre, double radius, const QColor& colour) const;
    /// A backing on which text stays readable over the bodies.
    void plate(const QRectF& area) const;
    /// A small muted line on a plate, with its top left corner at `corner`. Returns the plate.
    QRectF caption(QPointF corner, const QString& line) const;
    [[nodiscard]] double captionWidth(const QString& line) const;
};

QColor faded(QColor colour, double opacity);

} // namespace carom::ui
