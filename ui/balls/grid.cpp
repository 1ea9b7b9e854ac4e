#include "ui/balls/grid.h"

#include "ui/balls/margins.h"
#include "ui/text/round_step.h"
#include "ui/text/value_text.h"

namespace carom::ui {
namespace {

constexpr double gridNumberSize = 0.9;

QRectF gridArea(const SandboxCanvas& canvas) {
    return canvas.camera.toPixels({}, canvas.world.box.size()) &
           canvas.camera.view().adjusted(0, 0, 0, -footerHeight * canvas.type);
}

/// The multiples of `step` from `low` to `high`, give or take rounding.
std::vector<double> multiplesIn(double low, double high, double step) {
    constexpr double slack = 1e-6;
    const double first = std::ceil(low / step - slack);
    std::vector<double> found;
    for (int index = 0; first + index <= high / step + slack; ++index)
        found.push_back((first + index) * step);
    return found;
}

} // namespace

double gridCell(const Camera& camera, double type) {
    return roundSize(2 * type / camera.scale());
}

void paintGrid(const SandboxCanvas& canvas) {
    const Camera& camera = canvas.camera;
    const QRectF area = gridArea(canvas);
    if (area.isEmpty())
        return;
    const double cell = gridCell(camera, canvas.type);
    const Vec2 low = camera.toWorld(area.bottomLeft());
    const Vec2 high = camera.toWorld(area.topRight());
    for (const double x : multiplesIn(low.x, high.x, cell))
        canvas.line(camera.toPixel({x, low.y}), camera.toPixel({x, high.y}), canvas.colours.grid,
                    canvas.weight());
    for (const double y : multiplesIn(low.y, high.y, cell))
        canvas.line(camera.toPixel({low.x, y}), camera.toPixel({high.x, y}), canvas.colours.grid,
                    canvas.weight());
}

void paintGridNumbers(const SandboxCanvas& canvas) {
    const Camera& camera = canvas.camera;
    const QRectF area = gridArea(canvas);
    if (area.isEmpty())
        return;
    const double type = canvas.type;
    const double cell = gridCell(camera, type);
    const Vec2 low = camera.toWorld(area.bottomLeft());
    const Vec2 high = camera.toWorld(area.topRight());
    const auto sizeOf = [&](double value) {
        return QSizeF(canvas.widthOf(lengthLabel(value, cell), gridNumberSize) + 4, 1.15 * type);
    };
    const QRectF room = camera.view().adjusted(0, 0, 0, -footerHeight * type);
    const auto write = [&](const QRectF& box, double value) {
        if (!room.contains(box) || canvas.callouts.forbids(box))
            return;
        canvas.plate(box);
        canvas.text(box.center(), Qt::AlignCenter, lengthLabel(value, cell), canvas.colours.muted,
                    gridNumberSize);
        canvas.callouts.forbid(box);
    };

    double widest = 0;
    for (const double x : multiplesIn(low.x, high.x, cell))
        widest = std::max(widest, sizeOf(x).width());
    const double stride = roundSize(std::max(1.0, (widest + 0.3 * type) / (cell * camera.scale())));
    for (const double x : multiplesIn(low.x, high.x, stride * cell)) {
        const QSizeF size = sizeOf(x);
        write({{camera.toPixel({x, 0}).x() - size.width() / 2,
                std::min(area.bottom() + 4, room.bottom() - size.height() - 1)},
               size},
              x);
    }
    for (const double y : multiplesIn(low.y, high.y, cell)) {
        const QSizeF size = sizeOf(y);
        write({{std::max(area.left() - 5 - size.width(), 1.0),
                camera.toPixel({0, y}).y() - size.height() / 2},
               size},
              y);
    }
}

} // namespace carom::ui
