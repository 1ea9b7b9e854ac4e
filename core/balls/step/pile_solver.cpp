#include "core/balls/step/pile_solver.h"

#include "core/balls/step/free_motion.h"
#include "core/balls/step/pile.h"

namespace carom::balls::step {
namespace {

/// The solver stops at corrections of this share of the RMS speed, or of a radius for shifts.
constexpr double speedTolerance = 1e-5;
constexpr double shiftTolerance = 1e-6;
/// What the solver leaves of a slip goes the same way in every step, so a heap would creep.
constexpr double roughSpeedTolerance = 4e-7;
/// Over the square of the sweeps, this is a softness that they can converge on.
constexpr double jamSoftness = 200;
constexpr double mostSoftness = 0.02;

/// Lifting balls out of their overlaps makes energy. It may take the drift this far, and the
/// nearer that is, the deeper the overlaps that it leaves, in radii.
constexpr double liftAllowance = 3e-3;
/// A large pile is deep, so the same overlaps hold less of its energy.
constexpr double largeLiftAllowance = 1e-3;
constexpr double leastSlack = 1e-4;
constexpr double mostSlack = 0.06;
/// In a large pile some overlap is always deep, and undoing them all costs a second solution. So
/// they are undone from this depth for each contact, or when they hide this much of the energy.
constexpr double depthPerContact = 2e-5;
constexpr double hiddenShare = 1.5e-3;
/// Undoing overlaps that are all shallower than this only shakes the pile, which makes them again.
constexpr double hidingDepth = 0.015;

/// A float holds a gap to 10^-7 of the radii, so the screen takes only those within this factor of
/// the typical one.
constexpr double screenedSizes = 8;

/// However short, a sub-step gets this share of a step's sweeps, and that of the least number.
constexpr double leastStepShare = 0.25;
constexpr double leastShareOfLeast = 0.6;

/// Sweeps in a step. A small pile can afford many, which a heavy ball on light ones needs.
struct Effort {
    double contactSweeps, least, most;

    [[nodiscard]] int sweeps(std::size_t contacts, double stepShare) const {
        // A pile's stiffness goes as sweeps² / span², so short sub-steps need fewer.
        const double inStep =
            std::clamp(contactSweeps / static_cast<double>(contacts), least, most);
        return static_cast<int>(std::ceil(
            std::max(inStep * std::max(stepShare, leastStepShare), least * leastShareOfLeast)));
    }
};
constexpr Effort velocityEffort{2.2e5, 12, 4000};
constexpr Effort overlapEffort{1e5, 20, 2000};

ImplicitStep stepOf(const System& system, const Body& body, double span, bool again) {
    return {body, again ? body.acceleration : Vec2{}, system.gravity, system.dragOn(body), span};
}

/// `radius` is in m.
Sketch sketchOf(const Flight& start, double rim, double radius, double span, double perSpeed,
                double perMetre) {
    const Vec2 position = (start.position + start.velocity * (span / 2)) * perMetre;
    const auto rounded = Vector2<float>::of(position);
    const auto rest = Vector2<float>::of(position - Vec2::of(rounded));
    const auto velocity = Vector2<float>::of(start.velocity * perSpeed);
    return {rounded.x,
            rounded.y,
            rest.x,
            rest.y,
            velocity.x,
            velocity.y,
            static_cast<float>(rim * perSpeed),
            static_cast<float>(radius * perMetre)};
}

/// Once the body has its leg.
inline bool isCalm(const System& system, Slot slot, double span) {
    const Body& body = system.bodies[slot];
    return body.borne && !body.piston &&
           system.neighbours.roomOf(slot, body.radius) <= ampleRoom * system.typicalRadius &&
           system.neighbours.isWellInside(slot, body, span + lookAheadSpans * system.dt);
}

/// Setting a contact up costs about as much as 25 sweeps over it, at 2 ns each.
std::int64_t workOf(std::size_t contacts, int sweeps) {
    return static_cast<std::int64_t>(contacts) * (25 + sweeps) / 5;
}

} // namespace

PileLoss PileSolver::solve(System& system, double span, const Energies& energies) {
    if (parts_.empty()) {
        plan_ = SeatingPlan(Strips(system.bodies.size()), system.roughness());
        for (std::uint32_t strip = 0; strip < plan_.strips().count(); ++strip)
            parts_.emplace_back(strip);
    }
    auto& [solver, sketches, overshoots, strays, clear] = room_.value;
    findBed(system, span, overshoots);
    sketches.resize(plan_.slots());
    strays.resize(system.bodies.size());
    clear.resize(system.bodies.size());
    const PileWork work{system, plan_, solver, span, overshoots, sketches, strays, clear};
    const bool again = system.drag.quadratic != 0; // it is linear only about a good estimate
    if (again) {
        findVelocities(work, false);
        giveLegs(work, false);
        for (const PileContacts& part : parts_)
            part.unseatGuests(plan_);
    }
    const PileLoss loss = findVelocities(work, again);
    giveLegs(work, again);
    easeOverlaps(work, energies);
    inParallel(plan_.strips().count(), [&](std::uint32_t strip) {
        parts_[strip].finish(work);
        parts_[strip].unseatGuests(plan_);
    });
    if (!system.pistons.empty())
        std::ranges::fill(clear, Flag{});
    return loss;
}

void PileSolver::writeLoads(Neighbours& neighbours) const {
    for (const PileContacts& part : parts_)
        part.writeLoads(plan_, neighbours, newtons_);
}

void PileSolver::forget(Neighbours& neighbours) {
    for (std::uint32_t strip = 0; strip < parts_.size(); ++strip)
        plan_[strip].clear();
    neighbours.unmarkAll();
}

void PileSolver::handBack(Neighbours& neighbours) {
    writeLoads(neighbours);
    forget(neighbours);
}

std::size_t PileSolver::bytes() const {
    std::size_t sum = plan_.bytes() + bytesOf(parts_);
    for (const PileContacts& part : parts_)
        sum += part.bytes();
    return sum;
}

void PileSolver::easeOverlaps(const PileWork& work, const Energies& energies) {
    const System& system = work.system;
    PileOverlaps overlaps;
    for (const PileContacts& part : parts_)
        overlaps += part.overlaps();
    // Nothing lost yet, nothing to spend: so a saved pile opens as it was.
    const double allowance =
        std::clamp(liftAllowance * cheapPile / static_cast<double>(system.piled),
                   largeLiftAllowance, liftAllowance) *
        std::min(energies.scale, system.ledger.lost.impacts + system.ledger.lost.friction);
    const double lift = system.gravity == Vec2{} ? never : allowance - energies.error;
    const double spent = lift > 0 ? std::max(1 - lift / allowance, 0.0) : 1;
    const double slack = std::max(leastSlack, mostSlack * spent * spent * spent * spent);
    const double notable =
        std::min(depthPerContact * static_cast<double>(plan_.contacts()), harmlessDepth);
    if (overlaps.deepest > 2 * mostSlack && !(lift > 0))
        undoOverlaps(work, mostSlack, never);
    else if (lift > 0 &&
             (overlaps.deepest > 2 * slack + notable ||
              (overlaps.deepest > hidingDepth &&
               std::min(-energies.error, overlaps.energy) > hiddenShare * energies.scale)))
        undoOverlaps(work, slack, lift);
}

PileLoss PileSolver::findVelocities(const PileWork& work, bool again) {
    System& system = work.system;
    const double span = work.span;
    work.solver.reset(plan_, system.roughness(), {system.typicalRadius / span, system.middleMass});
    const double perSpeed = work.solver.units().perSpeed;
    const double perMetre = perSpeed / span;
    const double largest = system.piled > cheapPile ? system.typicalRadius * screenedSizes : 0;
    const double smallest = system.typicalRadius / screenedSizes;
    const std::span<const Flag> marks = system.neighbours.marks();
    const double squares = sumOverBodies(plan_.strips(), [=, &system](Slot slot) {
        Body& body = system.bodies[slot];
        work.clear[slot] = {body.piled()};
        if (!body.piled()) {
            work.solver.set(slot, VectorSolver::Mover{});
            work.sketches[slot] = {};
            return 0.0;
        }
        const ImplicitStep step = stepOf(system, body, span, again);
        work.solver.set(slot, VectorSolver::Mover{step.velocity, step.inverseMass});
        body.pressure = 0;
        double rim = 0;
        if (system.rough) {
            Spin& spin = system.spins[slot];
            spin.coast();
            rim = spin.rotor.rim;
            work.solver.set(slot, VectorSolver::Turner{rim, 1 / (body.mass * spin.rotor.inertia)});
        }
        const bool screened =
            work.overshoots[slot] == 0 && body.radius > smallest && body.radius < largest;
        const double radius = marks[slot] ? body.radius : -body.radius;
        work.sketches[slot] =
            sketchOf(body.start, rim, screened ? radius : 0, span, perSpeed, perMetre);
        return dot(step.velocity, step.velocity);
    });
    work.solver.pack([&](std::uint32_t group) {
        group < parts_.size() ? parts_[group].gather(work, newtons_) : plan_.seatLeftovers();
    });
    const int most = velocityEffort.sweeps(plan_.contacts(), span / system.dt);
    const double tolerance = system.rough ? roughSpeedTolerance : speedTolerance;
    const int sweeps =
        work.solver.solve(most, tolerance * std::sqrt(squares / static_cast<double>(system.piled)));
    system.work += workOf(plan_.contacts(), sweeps);
    newtons_ = work.solver.scale() / span;
    const double driven = sumInParallel(
        plan_.strips().count(), [&](std::uint32_t strip) { return parts_[strip].keepLoads(work); });
    const VectorSolver::Works works = work.solver.works();
    return {{works.closing, driven - works.target},
            {works.frictionAtStart, works.frictionAtEnd},
            works.fastest,
            span};
}

void PileSolver::giveLegs(const PileWork& work, bool again) {
    System& system = work.system;
    const double span = work.span;
    const double perSecond = 1 / span;
    const bool dragged = system.drag.acts();
    forEachBody(plan_.strips(), [=, &system](Slot slot) {
        Body& body = system.bodies[slot];
        if (!body.piled())
            return;
        const Vec2 change = work.solver.velocity(slot) - body.start.velocity;
        if (dragged)
            body.drag = system.dragOn(body).force(
                stepOf(system, body, span, again).partWay(body.start.velocity, change));
        body.acceleration = change * perSecond;
        body.bedded = work.overshoots[slot] >= 0;
        body.borne = work.solver.isPushed(slot);
        if (system.rough)
            system.spins[slot].rotor.rimAcceleration =
                (work.solver.rim(slot) - system.rimOf(slot)) * perSecond;
        work.strays[slot] = (taxicab(body.start.velocity) + taxicab(change)) * span / 2;
        system.calm[slot] = {isCalm(system, slot, span)};
    });
}

void PileSolver::undoOverlaps(const PileWork& work, double tolerated, double lift) {
    System& system = work.system;
    const double span = work.span;
    work.solver.reset(plan_, Roughness::Smooth, {system.typicalRadius, system.middleMass});
    const double perMetre = work.solver.units().perSpeed;
    forEachBody(plan_.strips(), [=, &system](Slot slot) {
        const Body& body = system.bodies[slot];
        if (!body.piled())
            return;
        work.solver.set(slot, VectorSolver::Mover{{}, work.solver.inverseMass(slot)});
        work.sketches[slot] =
            sketchOf({nextMidpointOf(body, span), {}}, 0, body.radius, span, 0, perMetre);
    });
    inParallel(plan_.groups(), [&](std::uint32_t group) { plan_[group].setImpulsesAside(); });
    work.solver.pack([&](std::uint32_t group) {
        if (group < parts_.size())
            parts_[group].aimAtShifts(work, tolerated);
    });
    const int most = overlapEffort.sweeps(plan_.contacts(), span / system.dt);
    // In a jam no shifts undo every overlap. Contacts that give a little share them out evenly.
    const int sweeps = work.solver.solve(most, shiftTolerance * system.typicalRadius,
                                         std::min(mostSoftness, jamSoftness / most / most));
    system.work += workOf(plan_.contacts(), sweeps);
    inParallel(plan_.groups(), [&](std::uint32_t group) { plan_[group].takeImpulsesBack(); });

    const auto shiftOf = [&](Slot slot) {
        const Vec2 shift = work.solver.velocity(slot);
        const double most = nearGap * system.bodies[slot].radius; // all so near has been solved for
        return dot(shift, shift) > most * most ? shift * (most / length(shift)) : shift;
    };
    const double needed = sumOverBodies(plan_.strips(), [&](Slot slot) {
        return work.solver.isPushed(slot)
                   ? -system.bodies[slot].mass * dot(system.gravity, shiftOf(slot))
                   : 0;
    });
    const double share = needed > lift ? lift / needed : 1;
    forEachBody(plan_.strips(), [&](Slot slot) {
        if (!work.solver.isPushed(slot))
            return;
        const Vec2 shift = shiftOf(slot) * share;
        system.bodies[slot].start.position += shift;
        work.strays[slot] += taxicab(shift);
        system.calm[slot] = {isCalm(system, slot, span)};
    });
}

} // namespace carom::balls::step
