#include "ui/pane/discs.h"

#include <QImage>
#include <QPaintEngine>

#include <algorithm>

namespace carom::ui {
namespace {

/// Fewer discs than this do not repay the image's cost.
constexpr std::size_t crowdOfDiscs = 300;
/// Pixels, so that no ball vanishes.
constexpr float tiniestRadius = 0.6F;

/// All four bytes times weight / 256, two at a time.
QRgb weighted(QRgb pixel, unsigned weight) {
    constexpr unsigned evenBytes = 0x00ff00ffU;
    return (((pixel & evenBytes) * weight >> 8) & evenBytes) |
           (((pixel >> 8) & evenBytes) * weight & ~evenBytes);
}

void stamp(std::span<const Disc> discs, QPointF origin, float scale, QImage& layer) {
    auto* const pixels = reinterpret_cast<QRgb*>(layer.bits());
    const std::ptrdiff_t stride = layer.width();
    const auto width = static_cast<float>(layer.width());
    const auto height = static_cast<float>(layer.height());
    for (const Disc& disc : discs) {
        const float x = disc.x * scale - static_cast<float>(origin.x());
        const float y = disc.y * scale - static_cast<float>(origin.y());
        const float radius = std::max(disc.radius * scale, tiniestRadius);
        const auto left = static_cast<int>(std::clamp(x - radius, 0.0F, width));
        const auto right = static_cast<int>(std::clamp(x + radius + 1, 0.0F, width));
        const auto top = static_cast<int>(std::clamp(y - radius, 0.0F, height));
        const auto bottom = static_cast<int>(std::clamp(y + radius + 1, 0.0F, height));
        // Near the rim r − d ≈ (r² − d²) / 2r, which gives the pixel's cover without a root.
        const float slope = 128 / radius;
        for (int row = top; row < bottom; ++row) {
            const float dy = static_cast<float>(row) + 0.5F - y;
            const float middle = 128 + slope * (radius * radius - dy * dy);
            QRgb* const line = pixels + row * stride;
            for (int column = left; column < right; ++column) {
                const float dx = static_cast<float>(column) + 0.5F - x;
                const auto cover = static_cast<unsigned>(
                    std::min(std::max(middle - slope * dx * dx, 0.0F), 256.0F));
                line[column] = weighted(disc.colour, cover) + weighted(line[column], 256 - cover);
            }
        }
    }
}

} // namespace

void paintDiscs(const Canvas& canvas, std::span<const Disc> discs, const QRectF& area) {
    QPainter& painter = canvas.painter;
    if (discs.size() < crowdOfDiscs || painter.paintEngine()->type() != QPaintEngine::Raster) {
        for (const Disc& disc : discs)
            canvas.disc({disc.x, disc.y}, std::max(disc.radius, tiniestRadius), disc.colour);
        return;
    }
    const double scale = painter.deviceTransform().m11();
    const QRect pixels = QRectF(area.topLeft() * scale, area.size() * scale).toAlignedRect();
    QImage layer(pixels.size(), QImage::Format_ARGB32_Premultiplied);
    if (layer.isNull())
        return;
    layer.fill(Qt::transparent);
    stamp(discs, pixels.topLeft(), static_cast<float>(scale), layer);
    layer.setDevicePixelRatio(scale);
    painter.drawImage(QPointF(pixels.topLeft()) / scale, layer);
}

} // namespace carom::ui
