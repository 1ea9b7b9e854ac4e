#include "core/balls/step/pile_solver.h"

#include "core/balls/step/free_motion.h"
#include "core/balls/step/pile.h"

namespace carom::balls::step {
namespace {

/// The solver stops at corrections of this share of the RMS speed, or of a radius for shifts.
constexpr double speedTolerance = 1e-5;
constexpr double shiftTolerance = 1e-6;
/// What the solver leaves of a slip goes the same way in every step, so a heap would creep.
constexpr double roughSpeedTolerance = 1e-6;
/// Over the square of the sweeps, this is a softness that they can converge on.
constexpr double jamSoftness = 200;
constexpr double mostSoftness = 0.02;

/// Lifting balls out of their overlaps makes energy. It may take the drift this far, and the
/// nearer that is, the deeper the overlaps that it leaves, in radii.
constexpr double liftAllowance = 3e-3;
constexpr double leastSlack = 1e-4;
constexpr double mostSlack = 0.06;
/// In a large pile some overlap is always deep, and undoing them all costs a second solution. So
/// they are undone from this depth for each contact, or when they hide this much of the energy.
constexpr double depthPerContact = 2e-5;
constexpr double hiddenShare = 1.5e-3;

/// A float holds a gap to 10^-7 of the radii, so the screen takes only those within this factor of
/// the typical one.
constexpr double screenedSizes = 8;

/// Sweeps in a step. A small pile can afford many, which a heavy ball on light ones needs.
struct Effort {
    double contactSweeps, least, most;

    [[nodiscard]] int sweeps(std::size_t contacts, double stepShare) const {
        // A pile's stiffness goes as sweeps² / span², so short sub-steps need fewer.
        return static_cast<int>(
            std::ceil(std::clamp(contactSweeps / static_cast<double>(contacts), least, most) *
                      std::max(stepShare, 0.25)));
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

/// Setting a contact up costs about as much as 25 sweeps over it, at 2 ns each.
std::int64_t workOf(std::size_t contacts, int sweeps) {
    return static_cast<std::int64_t>(contacts) * (25 + sweeps) / 5;
}

} // namespace

PileLoss PileSolver::solve(System& system, double span, const Energies& energies) {
    strips_ = Strips(system.bodies.size());
    parts_.resize(strips_.count());
    findBed(system, span, overshoots_);
    sketches_.resize(system.bodies.size() + 1);
    strays_.resize(system.bodies.size());
    clear_.resize(system.bodies.size());
    const PileWork work{system, solver_, span, overshoots_, sketches_, clear_};
    const bool again = system.drag.quadratic != 0; // it is linear only about a good estimate
    if (again) {
        findVelocities(work, false);
        giveLegs(system, span, false);
    }
    const PileLoss loss = findVelocities(work, again);
    giveLegs(system, span, again);
    easeOverlaps(work, energies);
    inParallel(strips_.count(), [&](std::uint32_t strip) { parts_[strip].finish(work, strays_); });
    if (!system.pistons.empty())
        std::ranges::fill(clear_, 0);
    return loss;
}

void PileSolver::easeOverlaps(const PileWork& work, const Energies& energies) {
    const System& system = work.system;
    PileOverlaps overlaps;
    for (const PileContacts& part : parts_)
        overlaps += part.overlaps();
    // Nothing lost yet, nothing to spend: so a saved pile opens as it was.
    const double allowance =
        liftAllowance *
        std::min(energies.scale, system.ledger.lost.impacts + system.ledger.lost.friction);
    const double lift = system.gravity == Vec2{} ? never : allowance - energies.error;
    const double spent = lift > 0 ? std::max(1 - lift / allowance, 0.0) : 1;
    const double slack = std::max(leastSlack, mostSlack * spent * spent * spent * spent);
    const double notable =
        std::min(depthPerContact * static_cast<double>(contacts_), harmlessDepth);
    if (overlaps.deepest > 2 * mostSlack && !(lift > 0))
        undoOverlaps(work, mostSlack, never);
    else if (lift > 0 &&
             (overlaps.deepest > 2 * slack + notable ||
              std::min(-energies.error, overlaps.energy) > hiddenShare * energies.scale))
        undoOverlaps(work, slack, lift);
}

PileLoss PileSolver::findVelocities(const PileWork& work, bool again) {
    System& system = work.system;
    const double span = work.span;
    solver_.reset(strips_, system.roughness(), {system.typicalRadius / span, system.middleMass});
    const double perSpeed = solver_.units().perSpeed;
    const double perMetre = perSpeed / span;
    const double largest = system.piled > cheapPile ? system.typicalRadius * screenedSizes : 0;
    const double smallest = system.typicalRadius / screenedSizes;
    const double squares = sumOverBodies(strips_, [&](Slot slot) {
        Body& body = system.bodies[slot];
        const ImplicitStep step = stepOf(system, body, span, again);
        const double rim = system.rough ? system.spins[slot].rotor.rim : 0;
        solver_.set(slot, VectorSolver::Mover{step.velocity, step.inverseMass});
        if (system.rough)
            solver_.set(slot, VectorSolver::Turner{
                                  rim, 1 / (body.mass * system.spins[slot].rotor.inertia)});
        const bool screened =
            overshoots_[slot] == 0 && body.radius > smallest && body.radius < largest;
        sketches_[slot] =
            sketchOf(body.start, rim, screened ? body.radius : 0, span, perSpeed, perMetre);
        clear_[slot] = body.piled() ? 1 : 0;
        if (!body.piled())
            return 0.0;
        body.pressure = 0;
        if (system.rough)
            system.spins[slot].coast();
        return dot(step.velocity, step.velocity);
    });
    contacts_ =
        solver_.pack([&](std::uint32_t strip) { parts_[strip].gather(work, strips_, strip); });
    const int most = velocityEffort.sweeps(contacts_, span / system.dt);
    const double tolerance = system.rough ? roughSpeedTolerance : speedTolerance;
    const int sweeps =
        solver_.solve(most, tolerance * std::sqrt(squares / static_cast<double>(system.piled)));
    system.work += workOf(contacts_, sweeps);
    PileLoss loss = sumInParallel(
        strips_.count(), [&](std::uint32_t strip) { return parts_[strip].keepLoads(work); });
    loss.friction.atEnd = solver_.frictionPower();
    loss.span = span;
    return loss;
}

void PileSolver::giveLegs(System& system, double span, bool again) {
    const double perSecond = 1 / span;
    const bool dragged = system.drag.acts();
    forEachBody(strips_, [&](Slot slot) {
        Body& body = system.bodies[slot];
        if (!body.piled())
            return;
        const Vec2 change = solver_.velocity(slot) - body.start.velocity;
        if (dragged)
            body.drag = system.dragOn(body).force(
                stepOf(system, body, span, again).partWay(body.start.velocity, change));
        body.acceleration = change * perSecond;
        body.bedded = overshoots_[slot] >= 0;
        body.borne = solver_.isPushed(slot);
        if (system.rough)
            system.spins[slot].rotor.rimAcceleration =
                (solver_.rim(slot) - system.rimOf(slot)) * perSecond;
        strays_[slot] = (taxicab(body.start.velocity) + taxicab(change)) * span / 2;
    });
}

void PileSolver::undoOverlaps(const PileWork& work, double tolerated, double lift) {
    System& system = work.system;
    const double span = work.span;
    forEachBody(strips_, [&](Slot slot) {
        solver_.set(slot, VectorSolver::Mover{{}, solver_.inverseMass(slot)});
    });
    solver_.reset(strips_, Roughness::Smooth, {system.typicalRadius, system.middleMass});
    solver_.pack([&](std::uint32_t strip) { parts_[strip].addForShifts(work, tolerated); });
    const int most = overlapEffort.sweeps(contacts_, span / system.dt);
    // In a jam no shifts undo every overlap. Contacts that give a little share them out evenly.
    const int sweeps = solver_.solve(most, shiftTolerance * system.typicalRadius,
                                     std::min(mostSoftness, jamSoftness / most / most));
    system.work += workOf(contacts_, sweeps);

    const auto shiftOf = [&](Slot slot) {
        const Vec2 shift = solver_.velocity(slot);
        const double most = nearGap * system.bodies[slot].radius; // all so near has been solved for
        return dot(shift, shift) > most * most ? shift * (most / length(shift)) : shift;
    };
    const double needed = sumOverBodies(strips_, [&](Slot slot) {
        return -system.bodies[slot].mass * dot(system.gravity, shiftOf(slot));
    });
    const double share = needed > lift ? lift / needed : 1;
    forEachBody(strips_, [&](Slot slot) {
        const Vec2 shift = shiftOf(slot) * share;
        system.bodies[slot].start.position += shift;
        strays_[slot] += taxicab(shift);
    });
}

} // namespace carom::balls::step
