#include "ui/balls/discs.h"

#include <QImage>
#include <QPaintEngine>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace carom::ui {
namespace {

/// Fewer discs than this do not repay the image's cost.
constexpr std::size_t crowdOfDiscs = 300;
/// Pixels. QPainter fills a larger disc sooner.
constexpr float largestBatched = 24;
/// Pixels. Smaller balls are specks, which never quite vanish.
constexpr float tiniestRadius = 0.6F;

/// A colour's four bytes, each in 16 bits of its own, so that one product weights them all.
class WideColour {
public:
    explicit WideColour(QRgb colour)
        : lanes_((colour & 0x00ff'00ffU) | quint64{colour & 0xff00'ff00U} << 24) {}

    /// `cover` is from 0 to 256.
    void blendInto(QRgb& pixel, float cover) const {
        const auto weight = static_cast<quint64>(static_cast<int>(cover));
        const quint64 sum =
            (lanes_ * weight + WideColour(pixel).lanes_ * (256 - weight)) >> 8 & lowBytes;
        pixel = static_cast<QRgb>(sum | sum >> 24);
    }

private:
    static constexpr quint64 lowBytes = 0x00ff'00ff'00ff'00ff;

    quint64 lanes_;
};

/// A transparent image that discs are blended into. Coordinates are its own pixels. Its loops'
/// lengths depend on the radius alone, so that the processor predicts them.
class DiscLayer {
public:
    explicit DiscLayer(QImage& image)
        : pixels_(reinterpret_cast<QRgb*>(image.bits())), width_(image.width()),
          height_(image.height()) {}

    void add(float x, float y, float radius, QRgb colour) const {
        if (radius < tiniestRadius)
            addSpeck(x - 0.5F, y - 0.5F, radius, WideColour(colour));
        else
            addDisc(x, y, radius, WideColour(colour));
    }

private:
    [[nodiscard]] QRgb* pixelsOf(int row) const {
        return pixels_ + static_cast<std::ptrdiff_t>(row) * width_;
    }

    /// Its area is shared among the four nearest pixels.
    void addSpeck(float x, float y, float radius, WideColour colour) const {
        constexpr float faintest = 0.5F;
        const float ink =
            256 * std::clamp(std::numbers::pi_v<float> * radius * radius, faintest, 1.0F);
        const auto column = static_cast<int>(x);
        const auto row = static_cast<int>(y);
        if (x < 0 || y < 0 || column + 1 >= width_ || row + 1 >= height_)
            return;
        const float right = x - static_cast<float>(column);
        const float lower = ink * (y - static_cast<float>(row));
        QRgb* above = pixelsOf(row) + column;
        QRgb* below = above + width_;
        colour.blendInto(above[0], (ink - lower) * (1 - right));
        colour.blendInto(above[1], (ink - lower) * right);
        colour.blendInto(below[0], lower * (1 - right));
        colour.blendInto(below[1], lower * right);
    }

    void addDisc(float x, float y, float radius, WideColour colour) const {
        const auto across = static_cast<int>(2 * radius) + 2;
        const auto left = static_cast<int>(std::floor(x - radius));
        const auto top = static_cast<int>(std::floor(y - radius));
        // Near the rim r − d ≈ (r² − d²) / 2r, which gives the pixel's cover without a root.
        const float slope = 128 / radius;
        for (int row = std::max(top, 0); row < std::min(top + across, height_); ++row) {
            const float dy = static_cast<float>(row) + 0.5F - y;
            const float middle = 128 + slope * (radius * radius - dy * dy);
            for (int column = std::max(left, 0); column < std::min(left + across, width_);
                 ++column) {
                const float dx = static_cast<float>(column) + 0.5F - x;
                colour.blendInto(pixelsOf(row)[column],
                                 std::min(std::max(middle - slope * dx * dx, 0.0F), 256.0F));
            }
        }
    }

    QRgb* pixels_;
    int width_;
    int height_;
};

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
    const DiscLayer target(layer);
    const auto factor = static_cast<float>(scale);
    for (const Disc& disc : discs)
        if (disc.radius > largestBatched)
            canvas.disc({disc.x, disc.y}, disc.radius, disc.colour);
        else
            target.add(disc.x * factor - static_cast<float>(pixels.left()),
                       disc.y * factor - static_cast<float>(pixels.top()), disc.radius * factor,
                       disc.colour);
    layer.setDevicePixelRatio(scale);
    painter.drawImage(QPointF(pixels.topLeft()) / scale, layer);
}

} // namespace carom::ui
