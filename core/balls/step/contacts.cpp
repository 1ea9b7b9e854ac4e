#include "core/balls/step/contacts.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace carom::balls::step {
namespace {

// Overlaps and gaps, in radii of the smaller body.
/// Left alone, so that resting contacts stay closed.
constexpr double restingOverlap = 2e-4;
/// Undone even when no lost energy pays for the lift.
constexpr double deepOverlap = 0.1;
/// The most that undoing overlaps moves a body in one sub-step.
constexpr double largestShift = 0.25;
/// A gap that the bodies' own speeds do not close counts as a contact up to this width.
constexpr double nearGap = 0.05;
/// A body that moves sideways by more than this needs the normal at which it would touch.
constexpr double glancingTravel = 0.2;

/// A velocity that changes by more than this many times what the forces give has been jolted.
constexpr double joltFactor = 2;
/// The solver stops at corrections of this share of the RMS speed.
constexpr double speedTolerance = 1e-5;

/// Sweeps in a step. A small scene can afford many, which a heavy ball on a light one needs.
struct Effort {
    double contactSweeps, least, most;

    [[nodiscard]] int sweeps(std::size_t contacts, double stepPart) const {
        // A pile's stiffness goes as sweeps² / span², so short sub-steps need fewer.
        return static_cast<int>(
            std::ceil(std::clamp(contactSweeps / static_cast<double>(contacts), least, most) *
                      std::max(stepPart, 0.25)));
    }
};
constexpr Effort velocityEffort{3e5, 32, 4000};
constexpr Effort overlapEffort{1e5, 12, 2000};
constexpr double mostGuess = 1;

struct Largest {
    double value = 0;

    Largest& operator+=(const Largest& other) { return *this = {std::max(value, other.value)}; }
};

class ContactPhase {
public:
    ContactPhase(Substep& substep, const ContactBudget& budget, Solver& solver)
        : step_(substep), budget_(budget), solver_(solver) {}

    ContactResult run(std::vector<std::uint32_t>& supports) {
        gather();
        if (contacts_ == 0)
            return {};
        solveVelocities();
        const double pressure = keepLoads(supports);
        forEachBody(step_.strips, [&](std::uint32_t body) { move(body); });
        undoOverlaps();
        // Setting a contact up costs about as much as 25 sweeps over it, at 2 ns each.
        return {pressure, static_cast<std::int64_t>(contacts_) * (25 + sweeps_) / 5};
    }

private:
    /// Where the solver takes a body to end if it gives it no impulse. A held body moves at its
    /// final velocity throughout, so one that is stopped stays exactly where it is.
    [[nodiscard]] Vec2 aimOf(const Motion& motion) const {
        return motion.held ? motion.leg.start.position +
                                 motion.end.velocity * (step_.span - motion.leg.since)
                           : motion.end.position;
    }

    [[nodiscard]] double smallerRadius(const Link& link) const {
        const double own = step_.bodies[link.body].radius;
        return link.other.isBody() ? std::min(own, step_.bodies[link.other.index].radius) : own;
    }

    /// Whether the link's own body is the end that an impulse moves more.
    [[nodiscard]] bool ownIsLight(const Link& link) const {
        return step_.isPair(link)
                   ? step_.bodies[link.body].mass <= step_.bodies[link.other.index].mass
                   : !step_.bodies[link.body].fixed();
    }

    void gather() {
        solver_.reset(step_.strips);
        inParallel(step_.strips.count(), [&](std::uint32_t strip) {
            const std::uint32_t end = step_.links.firstOf(step_.strips.end(strip));
            for (std::uint32_t link = step_.links.firstOf(step_.strips.begin(strip)); link < end;
                 ++link)
                consider(strip, link);
        });
        contacts_ = solver_.close();
    }

    void consider(std::uint32_t strip, std::uint32_t index) {
        Link& link = step_.links[index];
        const Motion& own = step_.motions[link.body];
        const Motion& other = step_.otherMotion(link);
        const double load = std::exchange(link.load, 0);
        if (!own.held && !other.held)
            return;
        const double radius = smallerRadius(link);
        const double contact = step_.contactDistance(link);
        Vec2 from = step_.relativePath(link).start.position;
        const Vec2 to = aimOf(own) - aimOf(other) - step_.stage.shift(link.other);
        Separation apart = step_.stage.separation(link.other, from);
        const double overlap = std::max(0.0, contact - apart.distance);
        if (overlap == 0 && std::abs(cross(apart.normal, to - from)) > glancingTravel * radius) {
            const Leg chord{{from, to - from}, {}};
            from =
                chord.at(step_.stage.touchTime(link.other, chord, contact, 1).value_or(1)).position;
            apart = step_.stage.separation(link.other, from);
        }
        const double endGap = apart.distance - contact + dot(apart.normal, to - from);
        if (load == 0 && endGap > nearGap * radius + std::min(budget_.travel, radius))
            return;

        // The gap may close, but an overlap may not grow. No target pushes, so none adds energy.
        const double speed = dot(apart.normal, own.end.velocity - other.end.velocity);
        Constraint constraint;
        constraint.link = index;
        constraint.target = std::min(0.0, speed - (endGap + overlap) / step_.span);
        constraint.impulse = load * step_.span;
        const bool light = ownIsLight(link);
        constraint.light = light ? link.body : link.other.index;
        constraint.normal = light ? apart.normal : -apart.normal;
        if (step_.isPair(link)) {
            constraint.heavy = light ? link.other.index : link.body;
            const double lightMass = step_.bodies[constraint.light].mass;
            constraint.heavyShare = lightMass / (lightMass + step_.bodies[constraint.heavy].mass);
        }
        solver_.add(strip, constraint);
    }

    void solveVelocities() {
        // x: Σ speed², y: how many are held.
        const Vec2 held = sumOverBodies(step_.strips, [&](std::uint32_t body) {
            const Motion& motion = step_.motions[body];
            solver_.velocity(body) = motion.end.velocity;
            return motion.held ? Vec2{dot(motion.end.velocity, motion.end.velocity), 1} : Vec2{};
        });
        warmStart();
        sweeps_ += solver_.solve(velocityEffort.sweeps(contacts_, budget_.stepPart),
                                 speedTolerance * std::sqrt(held.x / held.y));
    }

    /// Applies the last sub-step's loads, scaled by the factor that leaves the least energy. So
    /// loads that no longer fit, after a jolt or a turn of gravity, do not throw the pile.
    void warmStart() {
        const double gain = solver_.sumOverLanes([&](const Lane& lane) {
            return lane.impulse() == 0
                       ? 0
                       : step_.reducedMass(step_.links[lane.link]) * lane.impulse() *
                             (lane.batch.target[lane.at] - solver_.speedOf(lane));
        });
        solver_.sumOverLanes([&](const Lane& lane) {
            solver_.push(lane, lane.impulse());
            return 0;
        });
        const double cost = sumOverBodies(step_.strips, [&](std::uint32_t body) {
            const Vec2 change = solver_.velocity(body) - step_.motions[body].end.velocity;
            return step_.bodies[body].mass * dot(change, change);
        });
        const double factor = cost > 0 ? std::clamp(gain / cost, 0.0, mostGuess) : 0;
        forEachBody(step_.strips, [&](std::uint32_t body) {
            const Vec2 free = step_.motions[body].end.velocity;
            solver_.velocity(body) = free + (solver_.velocity(body) - free) * factor;
        });
        solver_.sumOverLanes([&](const Lane& lane) {
            lane.impulse() *= factor;
            return 0;
        });
    }

    /// Returns what the impulses add to ∫ pressure dt.
    double keepLoads(std::vector<std::uint32_t>& supports) {
        return solver_.sumOverLanes([&](const Lane& lane) {
            if (lane.impulse() == 0)
                return 0.0;
            Link& link = step_.links[lane.link];
            link.load = lane.impulse() / step_.span;
            for (const std::uint32_t body : {link.body, link.other.index})
                if (body < Obstacle::firstSide && !step_.bodies[body].fixed())
                    ++supports[body];
            return step_.pressureOf(link, step_.reducedMass(link) * lane.impulse());
        });
    }

    void move(std::uint32_t body) {
        Motion& motion = step_.motions[body];
        const Vec2 velocity = solver_.velocity(body);
        if (velocity == motion.end.velocity)
            return;
        const State& origin = originOf(step_.bodies[body], motion);
        const double span = step_.span - motion.leg.since;
        if (length(velocity - origin.velocity) * step_.span <= joltFactor * motion.slow * span) {
            motion.course = Course::Smooth;
            motion.end = {origin.position + (origin.velocity + velocity) * (span / 2), velocity};
        } else {
            motion.course = Course::Jolted;
            motion.end = {aimOf(motion) + (velocity - motion.end.velocity) * step_.span, velocity};
        }
    }

    /// Sets the solver to find shifts, in m, that leave overlaps of `tolerated` radii. Returns the
    /// deepest overlap in radii.
    double aimAtOverlaps(double tolerated) {
        forEachBody(step_.strips, [&](std::uint32_t body) { solver_.velocity(body) = {}; });
        const Largest deepest = solver_.sumOverLanes([&](const Lane& lane) {
            const Link& link = step_.links[lane.link];
            const Separation apart =
                step_.stage.separation(link.other, step_.motions[link.body].end.position -
                                                       step_.otherMotion(link).end.position -
                                                       step_.stage.shift(link.other));
            const double overlap = step_.contactDistance(link) - apart.distance;
            const double radius = smallerRadius(link);
            // Overlaps within the tolerance neither shrink nor grow.
            const double target =
                overlap < 0 ? overlap
                            : std::clamp(overlap - tolerated * radius, 0.0, largestShift * radius);
            lane.aim(ownIsLight(link) ? apart.normal : -apart.normal, target);
            lane.impulse() = 0;
            return Largest{overlap / radius};
        });
        return deepest.value;
    }

    /// Returns the work that the shifts do against gravity.
    double findShifts() {
        const double radius = step_.bodies.front().radius;
        sweeps_ += solver_.solve(overlapEffort.sweeps(contacts_, budget_.stepPart),
                                 speedTolerance * restingOverlap * radius);
        return sumOverBodies(step_.strips, [&](std::uint32_t index) {
            const Body& body = step_.bodies[index];
            Vec2& shift = solver_.velocity(index);
            if (const double most = largestShift * body.radius; dot(shift, shift) > most * most)
                shift = shift * (most / length(shift));
            return -body.mass * dot(step_.stage.gravity, shift);
        });
    }

    void undoOverlaps() {
        const double deepest = aimAtOverlaps(restingOverlap);
        if (deepest <= 2 * restingOverlap)
            return;
        double share = 1;
        if (const double lift = findShifts(); lift > budget_.lift) {
            if (deepest > 1.5 * deepOverlap) {
                aimAtOverlaps(deepOverlap);
                findShifts();
            } else {
                share = budget_.lift / lift;
            }
        }
        forEachBody(step_.strips, [&](std::uint32_t body) {
            Motion& motion = step_.motions[body];
            if (solver_.velocity(body) == Vec2{})
                return;
            motion.end.position += solver_.velocity(body) * share;
            motion.course = std::max(motion.course, Course::Smooth);
        });
    }

    Substep& step_;
    ContactBudget budget_;
    Solver& solver_;
    std::size_t contacts_ = 0;
    int sweeps_ = 0;
};

} // namespace

ContactResult solveContacts(Substep& substep, const ContactBudget& budget, Solver& solver,
                            std::vector<std::uint32_t>& supports) {
    return ContactPhase(substep, budget, solver).run(supports);
}

} // namespace carom::balls::step
