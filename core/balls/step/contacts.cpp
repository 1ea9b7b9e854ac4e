#include "core/balls/step/contacts.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace carom::balls::step {
namespace {

// Overlaps and gaps, in radii of the smaller body.
/// Left alone, so that resting contacts stay closed. It grows with the number of contacts, since a
/// large pile's shifts are only roughly solved, and each one stirs it.
constexpr double leastSlack = 1e-4;
constexpr double slackPerContact = 2e-5;
constexpr double mostSlack = 0.01;
/// Overlaps are undone once one is this many times the slack.
constexpr double slackExcess = 7;
/// In a pile of this many contacts they are looked for a sub-step late, unless many bodies were
/// jolted.
constexpr std::size_t largePile = 4000;
constexpr double joltsPerContact = 0.05;
/// Undone even when no lost energy pays for the lift.
constexpr double deepOverlap = 0.1;
/// The most that undoing overlaps moves a body in one sub-step.
constexpr double largestShift = 0.25;
/// A gap that the bodies' own speeds do not close counts as a contact up to this width.
constexpr double nearGap = 0.05;
/// A body that moves sideways by more than this needs the normal at which it would touch.
constexpr double glancingTravel = 0.2;

/// Over the square of the sweeps, this is a softness that they can converge on.
constexpr double jamSoftness = 200;
constexpr double mostSoftness = 0.02;

/// A velocity that changes by more than this many times what the forces give has been jolted.
constexpr double joltFactor = 2;
/// The solver stops at corrections of this share of the RMS speed.
constexpr double speedTolerance = 1e-5;

/// Errors in a row of contacts add up to many times the last correction.
constexpr double errorPerCorrection = 100;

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
constexpr Effort velocityEffort{3e5, 24, 4000};
constexpr Effort overlapEffort{1e5, 8, 2000};

/// max(0, value), without a branch that the processor cannot predict.
double positivePart(double value) {
    return (value + std::abs(value)) / 2;
}

struct Largest {
    double value = 0;

    Largest& operator+=(const Largest& other) { return *this = {std::max(value, other.value)}; }
};

// A body's marks.
constexpr std::uint8_t heldMark = 1;
constexpr std::uint8_t bouncedMark = 2;

class ContactPhase {
public:
    ContactPhase(Substep& substep, const ContactBudget& budget, ContactRoom& room)
        : step_(substep), budget_(budget), solver_(room.solver), outlines_(room.outlines),
          marks_(room.marks), perSecond_(1 / substep.span) {}

    ContactResult run(std::vector<std::uint32_t>& supports) {
        const double tolerance = speedTolerance * outlineBodies();
        const Largest deepest =
            sumInParallel(step_.strips.count(), [&](std::uint32_t strip) { return gather(strip); });
        contacts_ = solver_.close();
        if (contacts_ == 0)
            return {};
        solver_.applyGuesses();
        sweeps_ += solver_.solve(velocityEffort.sweeps(contacts_, budget_.stepPart), tolerance);
        const double pressure = keepLoads(supports);
        const int jolted = sumOverBodies(
            step_.strips, [&](std::uint32_t body) { return move(body) == Course::Jolted ? 1 : 0; });
        const double slack =
            std::clamp(slackPerContact * static_cast<double>(contacts_), leastSlack, mostSlack);
        if (deepest.value > slackExcess * slack ||
            jolted > joltsPerContact * static_cast<double>(contacts_) || contacts_ < largePile)
            undoOverlaps(slack);
        // Setting a contact up costs about as much as 25 sweeps over it, at 2 ns each.
        return {pressure, static_cast<float>(errorPerCorrection * tolerance),
                static_cast<std::int64_t>(contacts_) * (25 + sweeps_) / 5};
    }

private:
    /// Returns the held bodies' RMS speed.
    double outlineBodies() {
        solver_.reset(step_.strips);
        outlines_.resize(step_.bodies.size());
        marks_.resize(step_.bodies.size());
        const auto [squares, count] = sumOverBodies(step_.strips, [&](std::uint32_t body) {
            const Motion& motion = step_.motions[body];
            const Vec2 start = motion.leg.start.position;
            const Vec2 velocity = solver_.velocity(body) = motion.end.velocity;
            // A held body moves at its final velocity throughout, so one that is stopped stays put.
            outlines_[body] = {start,
                               motion.held ? start + velocity * (step_.span - motion.leg.since)
                                           : motion.end.position,
                               velocity, step_.bodies[body].radius, step_.bodies[body].mass};
            marks_[body] = (motion.held ? heldMark : 0) | (motion.impacts > 0 ? bouncedMark : 0);
            return motion.held ? Vec2{dot(velocity, velocity), 1} : Vec2{};
        });
        return std::sqrt(squares / count);
    }

    /// A link's two ends. A wall is a point at the origin that cannot move.
    struct Ends {
        const Outline& own;
        const Outline& other;
        double distance; ///< at contact
        double radius;   ///< the smaller
        bool ownIsLight; ///< an impulse moves it more
    };
    [[nodiscard]] Ends endsOf(const Link& link) const {
        static constexpr Outline wall;
        const Outline& own = outlines_[link.body];
        if (!link.other.isBody())
            return {own, wall, own.radius, own.radius, true};
        const Outline& other = outlines_[link.other.index];
        return {own, other, own.radius + other.radius, std::min(own.radius, other.radius),
                other.mass == 0 || (own.mass != 0 && own.mass <= other.mass)};
    }

    /// Gives the solver the strip's contacts. Returns the deepest overlap among them, in radii.
    Largest gather(std::uint32_t strip) {
        const std::uint32_t begin = step_.links.firstOf(step_.strips.begin(strip));
        const std::uint32_t end = step_.links.firstOf(step_.strips.end(strip));
        std::vector<Constraint> constraints;
        constraints.reserve(end - begin);
        double deepest = 0;
        for (std::uint32_t index = begin; index < end; ++index) {
            Link& link = step_.links[index];
            const double load = std::exchange(link.load, 0);
            const int marks =
                marks_[link.body] | (link.other.isBody() ? marks_[link.other.index] : 0);
            if ((marks & heldMark) == 0)
                continue;
            const auto [own, other, distance, radius, ownIsLight] = endsOf(link);
            const Vec2 shift = step_.stage.shift(link.other);
            const Vec2 to = own.end - other.end - shift;
            Vec2 from = (marks & bouncedMark) == 0 ? own.start - other.start - shift
                                                   : step_.relativePath(link).start.position;
            Separation apart = step_.stage.separation(link.other, from);
            const double overlap = positivePart(distance - apart.distance);
            if (std::abs(cross(apart.normal, to - from)) > glancingTravel * radius &&
                overlap == 0) {
                const Leg chord{{from, to - from}, {}};
                from = chord.at(step_.stage.touchTime(link.other, chord, distance, 1).value_or(1))
                           .position;
                apart = step_.stage.separation(link.other, from);
            }
            if (overlap > deepest * radius)
                deepest = overlap / radius;

            // The gap may close, but an overlap may not grow. No target pushes, so none adds
            // energy.
            const double endGap = apart.distance - distance + dot(apart.normal, to - from);
            const double speed = dot(apart.normal, own.velocity - other.velocity);
            const double lightMass = std::min(own.mass, other.mass);
            const Vec2 normal = ownIsLight ? apart.normal : -apart.normal;
            const double spare = nearGap * radius + std::min(budget_.travel, radius) - endGap;
            if (std::max(load, spare) <= 0)
                continue;
            constraints.push_back(
                {index, ownIsLight ? link.body : link.other.index,
                 lightMass == 0 ? Constraint::fixed
                 : ownIsLight   ? link.other.index
                                : link.body,
                 static_cast<float>(lightMass / (own.mass + other.mass)),
                 static_cast<float>(normal.x), static_cast<float>(normal.y),
                 static_cast<float>(-positivePart((endGap + overlap) * perSecond_ - speed)),
                 load * step_.span});
        }
        solver_.fill(strip, constraints);
        return {deepest};
    }

    /// Returns what the impulses add to ∫ pressure dt.
    double keepLoads(std::vector<std::uint32_t>& supports) {
        const bool wraps = step_.stage.period.x != 0;
        return solver_.sumOverLanes([&](const Lane& lane) {
            Link& link = step_.links[lane.link];
            link.load = lane.impulse() * perSecond_;
            const auto loaded = static_cast<std::uint32_t>(lane.impulse() > 0);
            for (const std::uint32_t body : {link.body, link.other.index})
                if (body < Obstacle::firstSide && outlines_[body].mass != 0)
                    supports[body] += loaded;
            return wraps || link.other.isSide()
                       ? step_.pressureOf(link, step_.reducedMass(link) * lane.impulse())
                       : 0;
        });
    }

    /// Gives the body the solver's velocity, and the position that goes with it.
    Course move(std::uint32_t body) {
        Motion& motion = step_.motions[body];
        Outline& outline = outlines_[body];
        const Vec2 velocity = solver_.velocity(body);
        if (velocity != outline.velocity) {
            motion.pushed = true;
            const State& origin = originOf(step_.bodies[body], motion);
            const double span = step_.span - motion.leg.since;
            if (length(velocity - origin.velocity) * step_.span <=
                joltFactor * motion.slow * span) {
                motion.course = Course::Smooth;
                motion.end = {origin.position + (origin.velocity + velocity) * (span / 2),
                              velocity};
            } else {
                motion.course = Course::Jolted;
                motion.end = {outline.end + (velocity - outline.velocity) * step_.span, velocity};
            }
        }
        outline.end = motion.end.position;
        return motion.course;
    }

    /// Sets the solver to find shifts, in m, that leave overlaps of `tolerated` radii. Returns the
    /// deepest overlap in radii.
    double aimAtOverlaps(double tolerated) {
        forEachBody(step_.strips, [&](std::uint32_t body) { solver_.velocity(body) = {}; });
        const Largest deepest = solver_.sumOverLanes([&](const Lane& lane) {
            const Link& link = step_.links[lane.link];
            const auto [own, other, distance, radius, ownIsLight] = endsOf(link);
            const Separation apart = step_.stage.separation(
                link.other, own.end - other.end - step_.stage.shift(link.other));
            const double overlap = distance - apart.distance;
            // A gap may close, and an overlap within the tolerance may stay.
            const double excess = std::max(overlap - tolerated * radius, std::min(overlap, 0.0));
            lane.aim(ownIsLight ? apart.normal : -apart.normal, excess);
            lane.impulse() = 0;
            return Largest{overlap / radius};
        });
        return deepest.value;
    }

    /// Returns the work that the shifts do against gravity.
    double findShifts() {
        const double radius = step_.bodies.front().radius;
        const int sweeps = overlapEffort.sweeps(contacts_, budget_.stepPart);
        // In a jam no shifts undo every overlap. Contacts that give a little share them out evenly.
        const double softness = std::min(mostSoftness, jamSoftness / sweeps / sweeps);
        sweeps_ += solver_.solve(sweeps, leastSlack * leastSlack * radius, softness);
        return sumOverBodies(step_.strips, [&](std::uint32_t index) {
            const Outline& body = outlines_[index];
            Vec2& shift = solver_.velocity(index);
            if (const double most = largestShift * body.radius; dot(shift, shift) > most * most)
                shift = shift * (most / length(shift));
            return -body.mass * dot(step_.stage.gravity, shift);
        });
    }

    void undoOverlaps(double slack) {
        const double deepest = aimAtOverlaps(slack);
        if (deepest <= slackExcess * slack)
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
            const Vec2 shift = solver_.velocity(body) * share;
            motion.end.position += shift;
            motion.lift = -outlines_[body].mass * dot(step_.stage.gravity, shift);
            motion.course = std::max(motion.course, Course::Smooth);
        });
    }

    Substep& step_;
    ContactBudget budget_;
    Solver& solver_;
    std::vector<Outline>& outlines_;
    std::vector<std::uint8_t>& marks_;
    double perSecond_;
    std::size_t contacts_ = 0;
    int sweeps_ = 0;
};

} // namespace

ContactResult solveContacts(Substep& substep, const ContactBudget& budget, ContactRoom& room,
                            std::vector<std::uint32_t>& supports) {
    return ContactPhase(substep, budget, room).run(supports);
}

} // namespace carom::balls::step
