#include "ui/balls/trails.h"

#include "core/balls/geometry.h"

#include <algorithm>
#include <limits>

namespace carom::ui {
namespace {

/// Points shared among the trails, and the most for one: 10 s at 60 frames a second.
constexpr std::size_t trailPoints = 6'000;
constexpr std::size_t longestTrail = 600;
/// More than this are thin, or they would hide the balls.
constexpr std::size_t mostBoldTrails = 20;
/// Frames this many seconds apart are ordinary play, where a bounce between two hardly shows.
constexpr double playedSeconds = 0.05;
/// A slow frame of up to this many seconds leaves no gap in a swing.
constexpr double longestSwing = 0.15;
/// After a gap of more seconds than this, the older part no longer seems to belong to the ball.
constexpr double longestGap = 0.5;
/// Of the box's shorter side: an error that the eye does not find.
constexpr double unseenShare = 0.01;

/// The cubic that has both ends' positions and velocities (Hermite's).
std::vector<Vec2> swingTo(const balls::Ball& end, const balls::Ball& start, double seconds) {
    std::vector<Vec2> points;
    for (const double share : {0.25, 0.5, 0.75}) {
        const double rest = 1 - share;
        points.push_back(start.position +
                         (end.position - start.position) * (share * share * (1 + 2 * rest)) +
                         (start.velocity * rest - end.velocity * share) * (share * rest * seconds));
    }
    points.push_back(end.position);
    return points;
}

/// Whether the ball has a link, and has gone so little of the way round it that a cubic will do.
bool hasSwungALittle(const balls::Ball& end, const balls::Ball& start, double seconds,
                     const balls::World& world) {
    const double way = std::max(length(end.position - start.position),
                                seconds * std::max(length(start.velocity), length(end.velocity)));
    return seconds > playedSeconds && seconds <= longestSwing &&
           std::ranges::any_of(world.links, [&](const balls::Link& link) {
               return (link.ball == end.id || link.other == end.id) && way < *link.length;
           });
}

/// The points that lead from `ball` to `end`, which it reached that many seconds later.
std::vector<Vec2> wayTo(Vec2 end, balls::Ball ball, double seconds, const balls::World& world) {
    const balls::Forces& forces = world.conditions.forces;
    const auto acceleration = [&](Vec2 velocity) {
        const Vec2 throughAir = velocity - forces.wind.value();
        const double drag =
            forces.linearDrag.value() + forces.quadraticDrag.value() * length(throughAir);
        return forces.gravity.value() - throughAir * (drag / ball.mass);
    };
    const Vec2 box = world.box.size();
    const double side = std::min(box.x, box.y);
    const double fall = length(forces.gravity.value()) * seconds * seconds / 2;
    const double reach = length(ball.velocity) * seconds + fall;
    // Pieces that are smooth, and short enough for paint() to tell them from a wrap.
    const double pieces =
        std::ceil(std::max({1.0, std::sqrt(fall / (unseenShare * side)), 4 * reach / side,
                            std::min(seconds / playedSeconds, longestTrail / 2.0)}));

    if (pieces <= longestTrail) {
        std::vector<Vec2> flight(static_cast<std::size_t>(pieces));
        const double dt = seconds / pieces;
        for (Vec2& point : flight) { // the midpoint rule, which is exact without drag
            const Vec2 midway = ball.velocity + acceleration(ball.velocity) * (dt / 2);
            ball.position += midway * dt;
            ball.velocity += acceleration(midway) * dt;
            point = world.box.edges == balls::Edges::Wrap ? balls::wrappedInto(ball.position, box)
                                                          : ball.position;
        }
        if (length(balls::separation(world.box, ball.position, end)) <=
            unseenShare * std::min(side, reach)) {
            flight.back() = end;
            return flight;
        }
    }
    if (seconds <= playedSeconds || reach <= unseenShare * side)
        return {end};
    return {{std::numeric_limits<double>::quiet_NaN(), 0}, end};
}

} // namespace

void Trails::add(const balls::World& world, std::optional<BallId> selected) {
    if (world.time < time_)
        paths_.clear();
    const double seconds = world.time - time_;
    time_ = world.time;
    std::map<BallId, Path> kept;
    partial_ = false;
    for (const balls::Ball& ball : world.balls) {
        if (ball.fixed)
            continue;
        if (kept.size() >= mostBalls && ball.id != selected) {
            partial_ = true;
            continue;
        }
        auto& [points, last] = kept[ball.id] = std::move(paths_[ball.id]);
        if (!std::isfinite(length(ball.position))) // `naive` may blow up
            continue;
        if (points.empty()) {
            points = {ball.position};
        } else if (ball.position != last.position ||
                   (seconds > 0 && ball.velocity != last.velocity)) {
            const std::vector<Vec2> way = hasSwungALittle(ball, last, seconds, world)
                                              ? swingTo(ball, last, seconds)
                                              : wayTo(ball.position, last, seconds, world);
            if (std::isnan(way.front().x) && seconds > longestGap)
                points.clear();
            points.insert(points.end(), way.begin(), way.end());
        }
        last = ball;
    }
    paths_ = std::move(kept);
    for (auto& [id, trail] : paths_) {
        std::vector<Vec2>& path = trail.points;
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
    const double width = canvas.weight() * (paths_.size() <= mostBoldTrails ? 2 : 1);
    for (const auto& [id, trail] : paths_) {
        const std::vector<Vec2>& path = trail.points;
        const balls::Ball* ball = world.find(id);
        if (ball == nullptr)
            continue;
        const QColor colour = canvas.colours.legible(colours.of(*ball));
        QPolygonF piece;
        for (std::size_t index = 0; index < path.size(); ++index) {
            const Vec2 step = index > 0 ? path[index] - path[index - 1] : Vec2{};
            const bool wrapped =
                wraps && (std::abs(step.x) >= half.x || std::abs(step.y) >= half.y);
            if (!std::isfinite(step.x) || wrapped)
                canvas.path(std::exchange(piece, {}), colour, width);
            if (std::isfinite(path[index].x))
                piece << canvas.camera.toPixel(path[index]);
        }
        canvas.path(piece, colour, width);
    }
}

} // namespace carom::ui
