#include "core/balls/piston/pistons.h"

#include <numbers>
#include <set>

namespace carom::balls {
namespace {

/// Discs in disorder jam at an area fraction of 0.82 to 0.84, and collide endlessly on the way.
constexpr double densestFraction = 0.8;
constexpr double narrowestDiameters = 1.02;
/// Small balls keep this share of the box to rattle in, as their speed grows as one over that.
constexpr double leastPlay = 1e-3;
/// A free piston with less than this share of the box to rattle in would gain speed without bound.
constexpr double freePistonRoom = 0.01;

/// Where walls or pegs jam the balls sooner, it shows in this many hits: flights under this many
/// radii, and speeds and forces that many times what the drive and the weight would explain.
constexpr int watchedHits = 512;
constexpr double crushedRadii = 0.02;
constexpr double crushedSpeeds = 5;
constexpr double crushedWeights = 10;

} // namespace

Pistons::Pistons(const World& world) : boxSize_(world.box.size()), epoch_(world.time) {
    const Vec2 gravity = world.conditions.forces.gravity.value();
    for (const Piston& piston : world.pistons) {
        orders_[indexOf(piston.axis)].push_back(movers_.size());
        movers_.push_back({piston, AxialMotion::of(piston, gravity), placeOf(piston)});
        weight_ += piston.mass.value_or(0) * length(gravity) + std::abs(piston.load);
    }
    for (std::vector<std::size_t>& order : orders_) {
        std::ranges::stable_sort(order, {},
                                 [&](std::size_t index) { return movers_[index].startPlace; });
        for (std::size_t next = 1; next < order.size(); ++next) {
            movers_[order[next - 1]].neighbours[Upper] = order[next];
            movers_[order[next]].neighbours[Lower] = order[next - 1];
        }
    }
    if (!empty())
        measureChambers(world);
}

std::array<std::size_t, 2> Pistons::around(Vec2 point, Axis axis) const {
    std::size_t below = boxEnd;
    for (const std::size_t index : orders_[indexOf(axis)]) {
        if (movers_[index].startPlace > componentOf(point, axis))
            return {below, index};
        below = index;
    }
    return {below, boxEnd};
}

void Pistons::measureChambers(const World& world) {
    constexpr std::array axes{Axis::X, Axis::Y};
    std::set<std::array<std::array<std::size_t, 2>, 2>> occupied;
    std::vector<std::array<double, 2>> areas(size());
    for (const Ball& ball : world.balls) {
        if (ball.fixed)
            continue;
        weight_ += ball.mass * length(world.conditions.forces.gravity.value());
        gaugeMemory_ += 0.5;
        const std::array chamber{around(ball.position, Axis::X), around(ball.position, Axis::Y)};
        occupied.insert(chamber);
        for (const auto [below, above] : chamber) {
            for (const auto& [index, face] : {std::pair(below, Upper), std::pair(above, Lower)}) {
                if (index == boxEnd)
                    continue;
                const double width = componentOf(boxSize_, across((*this)[index].axis));
                areas[index][face] += std::numbers::pi * ball.radius * ball.radius;
                double& least = movers_[index].leastRoom[face];
                least = std::max(
                    {least, narrowestDiameters * 2 * ball.radius,
                     2 * ball.radius + leastPlay * componentOf(boxSize_, (*this)[index].axis),
                     areas[index][face] / (densestFraction * width)});
            }
        }
    }
    gaugedFace_ = areas[0][Lower] == 0 && areas[0][Upper] > 0 ? Upper : Lower;

    for (const auto& chamber : occupied) {
        for (const Axis axis : axes) {
            const auto [below, above] = chamber[indexOf(axis)];
            startPerimeter_ +=
                2 * (above != boxEnd ? movers_[above].startPlace : componentOf(boxSize_, axis));
            if (above != boxEnd)
                movers_[above].perimeterSlope += 2;
            if (below != boxEnd) {
                startPerimeter_ -= 2 * movers_[below].startPlace;
                movers_[below].perimeterSlope -= 2;
            }
        }
    }
}

double Pistons::wettedPerimeter(double time) const {
    double perimeter = startPerimeter_;
    for (const Mover& mover : movers_)
        perimeter += mover.perimeterSlope * (mover.motion.at(time).place - mover.startPlace);
    return perimeter;
}

AxialMotion Pistons::motionBeside(std::size_t index, Side side) const {
    if (const std::size_t neighbour = neighbourOf(index, side); neighbour != boxEnd)
        return motionOf(neighbour);
    return {.position = side == Upper ? componentOf(boxSize_, (*this)[index].axis) : 0};
}

void Pistons::deflect(std::size_t index, double time, double place, double velocity) {
    AxialMotion& motion = movers_[index].motion;
    motion = {time, place, velocity, motion.acceleration};
}

Pistons::Limit Pistons::nextLimit(std::size_t index, double now) const {
    const Mover& mover = movers_[index];
    const AxialMotion& motion = mover.motion;
    Limit first{{}, index};
    if (mover.start.mass)
        return first;
    if (mover.start.stop && motion.velocity != 0)
        if (const double seconds = (*mover.start.stop - motion.position) / motion.velocity;
            seconds >= 0)
            first.when.time = std::max(now, motion.since + seconds);

    for (const Side face : {Lower, Upper}) {
        // Free pistons give way, so the room reaches to the next that does not.
        std::size_t last = index;
        double room = mover.leastRoom[face];
        while (neighbourOf(last, face) != boxEnd && (*this)[neighbourOf(last, face)].mass) {
            last = neighbourOf(last, face);
            room = std::max(room + movers_[last].leastRoom[face],
                            freePistonRoom * componentOf(boxSize_, mover.start.axis));
        }
        const AxialMotion bound = motionBeside(last, face);
        const Meeting when = face == Upper ? meetingOf(motion, bound, room, now, first.when.time)
                                           : meetingOf(bound, motion, room, now, first.when.time);
        const bool moves = motion.velocity != 0 || motion.angularFrequency() != 0;
        if (moves && when.time < first.when.time)
            first = {when, index, face};
    }
    return first;
}

void Pistons::take(const Limit& limit, Ledger& ledger) {
    Mover& mover = movers_[limit.index];
    if (!limit.when.sure)
        return;
    if (limit.face) {
        halt(limit.index, limit.when.time, ledger,
             mover.leastRoom[*limit.face] > 0 || neighbourOf(limit.index, *limit.face) != boxEnd);
        return;
    }
    mover.motion = mover.motion.from(limit.when.time);
    mover.motion.position = *mover.start.stop;
    mover.motion.velocity = 0;
}

void Pistons::halt(std::size_t index, double time, Ledger& ledger, bool crushing) {
    AxialMotion& motion = movers_[index].motion;
    motion = {.since = time, .position = motion.at(time).place, .frequency = motion.frequency};
    ledger.halt = {worldTime(time), (*this)[index].id, crushing};
}

std::optional<std::size_t> Pistons::bookHit(std::size_t index, Side face, double time,
                                            const Impact<double>& impact, double radii,
                                            Ledger& ledger) {
    if (isGauged(index, face))
        ledger.pistonForce.add(impact.impulse, worldTime(time), gaugeMemory_);
    std::size_t driver = index;
    while (driver != boxEnd && (*this)[driver].mass)
        driver = neighbourOf(driver, face == Upper ? Lower : Upper);
    if (driver == boxEnd)
        return std::nullopt;
    Hits& hits = movers_[index].hits[face];
    if (hits.count++ == 0)
        hits.since = worldTime(time);
    hits.radii += radii;
    hits.closingSpeed += impact.closingSpeed;
    hits.advance += motionOf(driver).at(time).velocity * (face == Upper ? 1 : -1);
    hits.impulse += impact.impulse;
    if (hits.count < watchedHits)
        return std::nullopt;
    const Hits seen = std::exchange(hits, {});
    const bool jammed = seen.radii < crushedRadii * watchedHits && seen.advance > 0 &&
                        seen.closingSpeed > crushedSpeeds * seen.advance &&
                        seen.impulse > crushedWeights * weight_ * (worldTime(time) - seen.since);
    return jammed ? std::optional(driver) : std::nullopt;
}

void Pistons::restartClock(double before, double now) {
    for (Mover& mover : movers_) {
        mover.motion = mover.motion.from(before);
        mover.motion.since = now;
        // Rounding must not carry it past its stop.
        if (const std::optional<double> stop = mover.start.stop;
            stop && (*stop - mover.start.position) * mover.motion.velocity > 0 &&
            (*stop - mover.motion.position) * mover.motion.velocity < 0)
            mover.motion.position = *stop;
    }
    epoch_ += before - now;
}

void Pistons::put(World& world, double time) const {
    Pistons now = *this;
    now.restartClock(time, time);
    for (std::size_t index = 0; index < size(); ++index) {
        const AxialMotion& motion = now.motionOf(index);
        Piston& piston = world.pistons[index];
        const double place = motion.at(time).place;
        piston.position =
            motion.position + (std::clamp(place, 0.0, componentOf(boxSize_, piston.axis)) - place);
        piston.velocity = motion.velocity;
        piston.amplitude = motion.amplitude;
        if (motion.phase != piston.phase / 360)
            piston.phase = 360 * motion.phase;
    }
}

} // namespace carom::balls
