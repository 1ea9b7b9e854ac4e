#include "ui/blocks/blocks_thumbnail.h"

#include "core/blocks/state.h"
#include "core/run/run.h"
#include "ui/pane/canvas.h"
#include "ui/plots/figure.h"
#include "ui/text/value_text.h"

namespace carom::ui {
namespace {

constexpr int thumbnailMoments = 90;

struct BlockPath {
    blocks::Block block;       ///< at the start
    std::vector<double> faces; ///< m: its left face, at equal times
    std::size_t colour;
};

void paintBlockPaths(const Canvas& canvas, const std::array<BlockPath, 2>& paths, bool wall) {
    Span track;
    if (wall)
        track.include(0);
    for (const BlockPath& path : paths)
        for (const double face : path.faces) {
            track.include(face);
            track.include(face + path.block.width.value());
        }
    const QRectF view = canvas.camera.view();
    const QRectF area = view.adjusted(12, 0, -12, -1.7 * canvas.type);
    const double scale = area.width() / track.width();
    const auto across = [&](double metres) { return area.left() + (metres - track.low) * scale; };
    const double lift = 1.6 * canvas.type;

    canvas.line({0, area.bottom() + 1}, {view.right(), area.bottom() + 1}, canvas.colours.solid, 2);
    if (wall)
        canvas.line({across(0) - 2, 0}, {across(0) - 2, area.bottom()}, canvas.colours.solid, 3);
    for (const BlockPath& path : paths) {
        const bool isBig = &path == &paths[1];
        const QColor& colour = canvas.colours.series[path.colour];
        const double width = std::max(3.0, path.block.width.value() * scale);
        QPolygonF band;
        for (std::size_t moment = 0; moment < path.faces.size(); ++moment) {
            const QPointF left(across(path.faces[moment]),
                               (area.bottom() - lift) * (1 - double(moment) / thumbnailMoments));
            band.prepend(left);
            band.append(left + QPointF(width, 0));
        }
        canvas.painter.setPen(Qt::NoPen);
        canvas.painter.setBrush(faded(colour, 0.45));
        canvas.painter.drawPolygon(band);
        const QRectF block(across(path.faces[0]), area.bottom() - lift, width, lift);
        canvas.painter.fillRect(block, colour);

        const QString mass = valueLabel(path.block.mass.exact()) + " kg";
        const double room = canvas.widthOf(mass) + 3;
        const double x =
            isBig ? std::min(block.left(), view.right() - room) : std::max(block.right(), room);
        canvas.text({x, view.bottom() - 2},
                    Qt::AlignBottom | (isBig ? Qt::AlignLeft : Qt::AlignRight), mass,
                    canvas.colours.ink);
    }
}

} // namespace

Picture blocksThumbnail(const Script& script, double seconds, const Monitor& monitor) {
    const blocks::Setup& setup = script.scene->blocks();
    std::array<BlockPath, 2> paths{{{setup.small, {}, Orange}, {setup.big, {}, Blue}}};
    Run run(script);
    for (int moment = 0; moment <= thumbnailMoments; ++moment) {
        run.seek(Goal::atTime(seconds * moment / thumbnailMoments), monitor.cancelOnly());
        const Frame frame = run.frame();
        paths[0].faces.push_back(frame.blocks().small.position.value());
        paths[1].faces.push_back(frame.blocks().big.position.value());
    }
    run.seek(Goal::end(), monitor.cancelOnly());
    const std::optional<Integer> total = run.frame().report.collisions;
    const QString count = !total       ? QStringLiteral("∞")
                          : *total > 1 ? countLabel(QString::fromStdString(total->get_str()))
                                       : QString();
    return [paths = std::move(paths), wall = setup.wall, count](QPainter& painter, QSizeF size,
                                                                const Colours& colours) {
        const Canvas canvas{painter, {{}, size}, colours, 11};
        painter.fillRect(canvas.camera.view(), colours.background);
        painter.setRenderHint(QPainter::Antialiasing);
        paintBlockPaths(canvas, paths, wall);
        canvas.text({size.width() - 8, 0.42 * size.height()}, Qt::AlignRight | Qt::AlignVCenter,
                    count, colours.ink, 1.9, true);
    };
}

} // namespace carom::ui
