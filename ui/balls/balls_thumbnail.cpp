#include "ui/balls/balls_thumbnail.h"

#include "core/run/run.h"
#include "ui/pane/pane_painter.h"

#include <map>

namespace carom::ui {
namespace {

constexpr std::size_t mostBallsWithPaths = 20;
/// Among more, only one ball that stands out by its size has a path.
constexpr double standOutRatio = 2;
constexpr int pathPoints = 120;
constexpr int pointsPerGhost = 12;
/// A crowd gets as far as this many slices go.
constexpr int mostThumbnailSlices = 150;

using BallPaths = std::map<BallId, std::vector<Vec2>>;

BallPaths pathsToFollow(const balls::World& world) {
    BallPaths paths;
    double radii = 0;
    for (const balls::Ball& ball : world.balls)
        if (!ball.fixed) {
            paths[ball.id] = {ball.position};
            radii += ball.radius;
        }
    const double large = standOutRatio * radii / double(paths.size());
    if (paths.size() > mostBallsWithPaths)
        std::erase_if(paths,
                      [&](const auto& path) { return world.find(path.first)->radius < large; });
    return paths;
}

void paintPath(const Canvas& canvas, const std::vector<Vec2>& path, const balls::World& world,
               double radius, const QColor& colour) {
    const Vec2 half = world.box.size() / 2;
    for (std::size_t index = 0; index + 1 < path.size(); ++index) {
        const QPointF at = canvas.camera.toPixel(path[index]);
        const Vec2 step = path[index + 1] - path[index];
        if (std::abs(step.x) < half.x && std::abs(step.y) < half.y) // not across a wrapped edge
            canvas.line(at, canvas.camera.toPixel(path[index + 1]), colour, 2.5);
        if (index % pointsPerGhost == 0)
            canvas.disc(at, std::max(5.0, radius * canvas.camera.scale()), faded(colour, 0.25));
    }
}

} // namespace

Picture ballsThumbnail(const Script& script, double seconds, const Monitor& monitor) {
    Run run(script);
    BallPaths paths = pathsToFollow(run.frame().balls());
    const int legs = paths.empty() ? 1 : pathPoints;
    int slices = mostThumbnailSlices;
    for (int leg = 1; leg <= legs && slices > 0; ++leg) {
        while (run.advance(Goal::atTime(seconds * leg / legs)) == Stop::Budget && --slices > 0)
            monitor.check();
        const Frame frame = run.frame();
        for (auto& [id, path] : paths)
            path.push_back(frame.balls().find(id)->position);
    }
    return [scene = script.scene, frame = run.frame(),
            paths = std::move(paths)](QPainter& painter, QSizeF size, const Colours& colours) {
        // The middle of a larger pane, drawn at half its size: lines are finer, and the dials and
        // captions in its corners fall outside.
        constexpr double finer = 2;
        constexpr double larger = 3;
        const balls::World& world = frame.balls();
        const Canvas canvas{
            painter,
            {{world.box.size() / 2, world.box.size() * (1.08 * larger)}, size * finer * larger},
            colours};
        painter.save();
        painter.translate(-(larger - 1) / 2 * QPointF(size.width(), size.height()));
        painter.scale(1 / finer, 1 / finer);
        const PanePainter pane(*scene, frame);
        pane.paint(canvas);
        painter.setRenderHint(QPainter::Antialiasing);
        for (const auto& [id, path] : paths)
            paintPath(canvas, path, world, world.find(id)->radius, pane.colourOf(id, colours));
        painter.restore();
    };
}

} // namespace carom::ui
