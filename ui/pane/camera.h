#pragma once

#include "core/model/vec2.h"

#include <QRectF>

namespace carom::ui {

/// The part of the world to show, whatever the pane's size. A span of zero asks for nothing.
struct Framing {
    Vec2 centre;
    Vec2 span{1, 1};
};

/// What the pane is drawn on, in logical pixels.
struct Sheet {
    QSizeF size;
    double type = 0; ///< the height of its lettering
};

/// The one transform between the world (y up) and logical pixels (y down).
class Camera {
public:
    Camera(const Framing& framing, QSizeF size);

    [[nodiscard]] QRectF view() const { return {QPointF(), size_}; }
    /// Pixels for each unit of length.
    [[nodiscard]] double scale() const { return scale_; }

    [[nodiscard]] QPointF toPixel(Vec2 point) const {
        return {size_.width() / 2 + (point.x - centre_.x) * scale_,
                size_.height() / 2 - (point.y - centre_.y) * scale_};
    }
    [[nodiscard]] QPointF toPixelOffset(Vec2 offset) const {
        return {offset.x * scale_, -offset.y * scale_};
    }
    [[nodiscard]] QRectF toPixels(Vec2 corner, Vec2 opposite) const {
        return QRectF(toPixel(corner), toPixel(opposite)).normalized();
    }
    [[nodiscard]] Vec2 toWorld(QPointF pixel) const {
        return centre_ +
               Vec2{pixel.x() - size_.width() / 2, size_.height() / 2 - pixel.y()} / scale_;
    }

private:
    Vec2 centre_;
    QSizeF size_;
    double scale_;
};

} // namespace carom::ui
