#include "core/run/tracker.h"

#include "core/balls/geometry.h"
#include "core/balls/links.h"
#include "core/balls/piston/axial_motion.h"

namespace carom {
namespace {

constexpr int samplesPerFlash = 5;
/// At most this many flashes while the fastest ball crosses the box.
constexpr double flashesPerCrossing = 20;
/// Between two samples. More collisions than this are a rattle, whose path shows nothing.
constexpr int mostCorners = 8;

/// s: the longest flash interval whose samples still follow a swing on these links. A long chain is
/// not followed link by link.
double longestForLinks(const balls::World& start, double speed) {
    constexpr double spansPerFlash = 25; // half a radian of the fastest spring
    if (start.links.size() > Tracker::fewBalls)
        return std::numeric_limits<double>::infinity();
    double seconds = spansPerFlash * springSpan(start);
    for (const balls::Link& link : start.links)
        if (link.kind != balls::LinkKind::Spring)
            seconds = std::min(seconds, *link.length / speed);
    return seconds;
}

/// 1, 2 or 5 times a power of ten.
Rational flashIntervalOf(const Script& script, const balls::World& start) {
    const Vec2 box = start.box.size();
    double speed = 0;
    const auto allowFor = [&](const balls::Forces& forces) {
        const double fall = std::sqrt(2 * length(forces.gravity.value()) * std::min(box.x, box.y));
        speed = std::max({speed, fall, length(forces.wind.value())});
    };
    allowFor(start.conditions.forces);
    for (const balls::Ball& ball : start.balls)
        speed = std::max(speed, length(ball.velocity));
    for (const balls::Piston& piston : start.pistons)
        speed = std::max(speed, std::abs(piston.velocity) +
                                    piston.amplitude *
                                        balls::AxialMotion::of(piston, {}).angularFrequency());
    for (const auto& logged : script.log) {
        if (const auto* change = std::get_if<balls::SetConditions>(&logged->edit))
            allowFor(change->conditions.forces);
        for (const auto& change : logged->changes.balls)
            if (change.after)
                speed = std::max(speed, length(change.after->velocity));
    }
    const double seconds =
        std::min(length(box) / speed / flashesPerCrossing, longestForLinks(start, speed));
    const Rational least(std::isnormal(seconds) ? seconds : 1);
    const Rational decade = powerOfTen(decimalExponent(least));
    for (const int multiple : {1, 2, 5})
        if (decade * multiple >= least)
            return decade * multiple;
    return decade * 10;
}

} // namespace

Tracker::Tracker(const Script& script, std::optional<BallId> chosen) : run_(script), finder_(run_) {
    const Frame start = run_.frame();
    const Rational flashInterval = flashIntervalOf(script, start.balls());
    box_ = start.balls().box;
    sampleInterval_ = flashInterval / samplesPerFlash;
    tracks_.followed = chosen.value_or(start.balls().firstMovingBall());
    tracks_.flashInterval = nearestDouble(flashInterval);
    takeEdits({});
    sample(true, {});
}

bool Tracker::finished() const {
    return ended_ || samples_ == mostFlashes * samplesPerFlash;
}

Tracks Tracker::tracks() const {
    Tracks all = tracks_;
    all.marks = finder_.marks();
    return all;
}

void Tracker::extendTo(double time, const Monitor& monitor) {
    const Monitor inner = monitor.cancelOnly();
    const auto& log = run_.script().log;
    while (tracks_.until <= time && !finished()) {
        const Rational next(nearestDouble(sampleInterval_ * (samples_ + 1)));
        const bool toEdit = editsTaken_ < log.size() && log[editsTaken_]->place.time <= next;
        advance(toEdit ? Goal::at(log[editsTaken_]->place) : Goal::atTime(next), inner);
        if (toEdit)
            takeEdits(inner);
        else
            ++samples_;
        sample(!toEdit && !ended_ && samples_ % samplesPerFlash == 0, inner);
    }
}

void Tracker::advance(const Goal& goal, const Monitor& monitor) {
    Stop stop = Stop::Budget;
    while (stop == Stop::Budget) {
        monitor.check();
        CollisionRows rows;
        stop = run_.advance(goal, {.rows = &rows, .monitor = monitor});
        for (const CollisionRow& any : rows) {
            const auto& row = std::get<BallCollision>(any);
            takeCollision(row, row.a, row.uA, row.vA, monitor);
            if (row.kind == CollisionKind::Pair)
                takeCollision(row, row.b, row.uB, row.vB, monitor);
        }
    }
    ended_ = stop == Stop::Ended;
}

void Tracker::takeCollision(const BallCollision& row, BallId id, Vec2 before, Vec2 after,
                            const Monitor& monitor) {
    const auto found = tracked_.find(id);
    if (found == tracked_.end())
        return;
    Sighting& last = found->second;
    balls::Ball ball = last.ball;
    // A row has no centres. The mean velocity gives one, exactly for a parabola.
    ball.position += (ball.velocity + before) * ((row.time - last.time) / 2);
    ball.velocity = before;
    ++last.corners;
    moveTo(last, row.time, ball, monitor);
    last.ball.velocity = after;
    if (id == tracks_.followed)
        finder_.collide(row, after, monitor);
}

/// Ends the path of each ball that the edits made here have moved, thrown or removed.
void Tracker::takeEdits(const Monitor& monitor) {
    const auto& log = run_.script().log;
    const Place here = run_.place();
    for (; editsTaken_ < log.size() && !(here < log[editsTaken_]->place); ++editsTaken_)
        for (const auto& [before, after] : log[editsTaken_]->changes.balls) {
            const auto found = before ? tracked_.find(before->id) : tracked_.end();
            if (found == tracked_.end() || (after && after->position == before->position &&
                                            after->velocity == before->velocity))
                continue;
            moveTo(found->second, nearestDouble(here.time), *before, monitor);
            tracked_.erase(found);
        }
}

void Tracker::sample(bool flash, const Monitor& monitor) {
    const Frame frame = run_.frame();
    const balls::World& world = frame.balls();
    const bool few =
        std::cmp_less_equal(std::ranges::count(world.balls, false, &balls::Ball::fixed), fewBalls);
    std::map<BallId, Sighting> seen;
    for (const balls::Ball& ball : world.balls) {
        if (ball.fixed || (!few && ball.id != tracks_.followed) ||
            !std::isfinite(length(ball.position))) // `naive` may blow up
            continue;
        Track& track = tracks_.balls[ball.id];
        track.radius = ball.radius;
        if (const auto last = tracked_.find(ball.id); last != tracked_.end()) {
            last->second.corners = 0;
            moveTo(last->second, world.time, ball, monitor);
        } else {
            track.path.push_back({world.time, ball.position, false});
            if (ball.id == tracks_.followed)
                finder_.launch(world.time, ball);
        }
        if (flash &&
            (track.flashes.empty() || track.flashes.back().position != track.path.back().position))
            track.flashes.push_back({world.time, track.path.back().position});
        seen[ball.id] = {world.time, ball};
    }
    tracked_ = std::move(seen);
    finder_.setSurroundings(world);
    tracks_.until = world.time;
}

void Tracker::moveTo(Sighting& last, double time, const balls::Ball& ball, const Monitor& monitor) {
    constexpr double stillShare = 1e-9; // of the radius: a resting ball's rounding
    std::vector<TrackPoint>& path = tracks_.balls[ball.id].path;
    const Vec2 step = ball.position - path.back().position;
    if (length(step) > stillShare * ball.radius && last.corners <= mostCorners)
        path.push_back({time, ball.position,
                        balls::separation(box_, path.back().position, ball.position) == step});
    last.time = time;
    last.ball = ball;
    if (ball.id == tracks_.followed)
        finder_.flyTo(time, ball, monitor);
}

} // namespace carom
