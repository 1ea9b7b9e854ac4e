#include "core/measure/odometer.h"

namespace carom::measure {
namespace {

/// A look costs about as much as a step of free flight.
constexpr double stepsBetweenBearings = 8;

/// The mean speed while the velocity changes evenly from one to the other.
double meanSpeed(Vec2 from, Vec2 to) {
    const double change = length(to - from);
    // Below this, the closed form cancels, and Simpson's rule is exact to rounding.
    constexpr double slightChange = 1e-3;
    if (change <= slightChange * length(from))
        return (length(from) + 2 * length(from + to) + length(to)) / 6;
    const Vec2 along = (to - from) / change;
    const double across = std::abs(cross(from, along));
    const auto primitive = [&](Vec2 velocity) {
        const double u = dot(velocity, along);
        const double square = across * across;
        return u * length(velocity) + (square > 0 ? square * std::asinh(u / across) : 0);
    };
    return (primitive(to) - primitive(from)) / (2 * change);
}

} // namespace

Bearing Bearing::seenIn(const balls::World& world, const balls::Ball& ball) const {
    Bearing next = flownTo(world.time, ball.velocity);
    const Vec2 off = next.position - ball.position;
    next.position = ball.position;
    if (world.box.edges == balls::Edges::Wrap) {
        const Vec2 box = world.box.size();
        next.position += {std::round(off.x / box.x) * box.x, std::round(off.y / box.y) * box.y};
    }
    return next;
}

Lookout::Lookout(const Script& script, double steps) : interval_(steps * stepOf(*script.scene)) {
    const auto addBreak = [this](double time) {
        breaks_.insert(breaks_.end(), {std::nextafter(time, 0.0), time});
    };
    for (const balls::ScheduledChange& change : script.scene->balls().changes)
        addBreak(change.time.value());
    for (const auto& logged : script.log)
        addBreak(logged->place.time.get_d());
    std::ranges::sort(breaks_);
}

double Lookout::nextLook(const Sight& now) const {
    // So that a run of very many steps has few looks.
    constexpr double leastShareOfRun = 1.0 / 16'384;
    const double stepped =
        now.isStepping() ? last_ + std::max(interval_, leastShareOfRun * last_) : noLook;
    const auto next = std::ranges::upper_bound(breaks_, last_);
    return next != breaks_.end() ? std::min(*next, stepped) : stepped;
}

void Odometer::begin(const Sight& start) {
    const Scene& scene = *start.run().script().scene;
    reckons_ = reads_ == Reads::Distances || scene.balls().box.edges == balls::Edges::Wrap;
    lookout_ = {start.run().script(), stepsBetweenBearings};
    look(start);
}

double Odometer::nextLook(const Sight& now) const {
    return reckons_ ? lookout_.nextLook(now) : noLook;
}

void Odometer::look(const Sight& now) {
    const balls::World& world = now.world();
    const std::size_t known = bearings_.size();
    bearings_.resize(world.nextId);
    for (const balls::Ball& ball : world.balls) {
        Bearing& bearing = bearings_[ball.id];
        if (ball.id < known)
            moveOn(bearing, bearing.seenIn(world, ball));
        else
            bearing = {world.time, ball.position, ball.velocity};
    }
    lookout_.looked(now);
}

void Odometer::collide(const BallCollision& row) {
    const auto turn = [&](BallId id, Vec2 before, Vec2 after) {
        if (id >= bearings_.size())
            return;
        moveOn(bearings_[id], bearings_[id].flownTo(row.time, before));
        bearings_[id].velocity = after;
    };
    turn(row.a, row.uA, row.vA);
    if (row.kind == CollisionKind::Pair)
        turn(row.b, row.uB, row.vB);
}

void Odometer::moveOn(Bearing& bearing, const Bearing& next) const {
    const double flown = reads_ == Reads::Distances ? meanSpeed(bearing.velocity, next.velocity) *
                                                          (next.time - bearing.time)
                                                    : 0;
    bearing = next;
    bearing.distance += flown;
}

Sampler::Sampler(Ticks ticks, std::optional<Odometer::Reads> reads) : ticks_(std::move(ticks)) {
    if (reads)
        odometer_.emplace(*reads);
}

void Sampler::begin(const Sight& start) {
    if (odometer_)
        odometer_->begin(start);
}

double Sampler::nextLook(const Sight& now) const {
    return odometer_ ? std::min(ticks_.next(), odometer_->nextLook(now)) : ticks_.next();
}

void Sampler::look(const Sight& now) {
    if (odometer_)
        odometer_->look(now);
    if (ticks_.next() <= now.time()) {
        sample(now);
        ticks_.take();
    }
}

bool Sampler::wantsCollisions() const {
    return odometer_ && odometer_->wantsCollisions();
}

void Sampler::collide(const BallCollision& row) {
    odometer_->collide(row);
}

} // namespace carom::measure
