#pragma once

#include "ui/objects/object_kind.h"

namespace carom::ui {

/// A stroke that draws or moves something with ends, which snap to the ends of other objects.
class JoiningStroke : public SpanStroke {
public:
    /// `own` is the object that it moves.
    explicit JoiningStroke(const Press& press, const std::optional<ObjectRef>& own = std::nullopt);

protected:
    /// The nearest end of another object, if it is within a few pixels.
    [[nodiscard]] std::optional<ObjectEnd> endNear(Vec2 point) const;
    [[nodiscard]] Vec2 placed(Vec2 point) const override;
    /// Whether the press was on a handle at that point.
    [[nodiscard]] bool pressed(Vec2 handle) const;
    /// Rings those of the points that lie on an end.
    void paintJoints(const Canvas& canvas, std::initializer_list<Vec2> points) const;

private:
    std::vector<ObjectEnd> ends_;
};

/// A point by which the selection can be dragged.
void paintHandle(const Canvas& canvas, Vec2 point, bool solid);

} // namespace carom::ui
