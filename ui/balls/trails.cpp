#include "ui/balls/trails.h"

#include <algorithm>

namespace carom::ui {
namespace {

/// Points shared among the trails, and the most for one: 10 s at 60 frames a second.
constexpr std::size_t trailPoints = 6'000;
constexpr std::size_t longestTrail = 600;

} // namespace

void Trails::add(const balls::World& world, std::optional<BallId> selected) {
    if (world.time < time_)
        paths_.clear();
    time_ = world.time;
    std::map<BallId, std::vector<Vec2>> kept;
    partial_ = false;
    for (const balls::Ball& ball : world.balls) {
        if (ball.fixed)
            continue;
        if (kept.size() >= mostBalls && ball.id != selected) {
            partial_ = true;
            continue;
        }
        std::vector<Vec2>& path = kept[ball.id] = std::move(paths_[ball.id]);
        const bool finite = std::isfinite(length(ball.position)); // `naive` may blow up
        if (finite && (path.empty() || path.back() != ball.position))
            path.push_back(ball.position);
    }
    paths_ = std::move(kept);
    for (auto& [id, path] : paths_) {
        const std::size_t most =
            id == selected ? longestTrail : std::min(longestTrail, trailPoints / paths_.size());
        if (path.size() > most)
            path.erase(path.begin(), path.end() - static_cast<std::ptrdiff_t>(most));
    }
}

void Trails::paint(const Canvas& canvas, const balls::World& world,
                   const BallColours& colours) const {
    const Vec2 half = world.box.size() / 2;
    const bool wraps = world.box.edges == balls::Edges::Wrap;
    QList<QLineF> pieces;
    for (const auto& [id, path] : paths_) {
        const balls::Ball* ball = world.find(id);
        if (ball == nullptr)
            continue;
        pieces.clear();
        for (std::size_t index = 1; index < path.size(); ++index) {
            const Vec2 step = path[index] - path[index - 1];
            if (!wraps || (std::abs(step.x) < half.x && std::abs(step.y) < half.y))
                pieces.append(
                    {canvas.camera.toPixel(path[index - 1]), canvas.camera.toPixel(path[index])});
        }
        canvas.painter.setPen(QPen(faded(colours.of(*ball), 0.7), 0));
        canvas.painter.drawLines(pieces);
    }
}

} // namespace carom::ui
