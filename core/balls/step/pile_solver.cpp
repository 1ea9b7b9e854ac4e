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

/// A contact that does not bear a load is kept for this share of the gap that it would be in a bed.
constexpr double elasticNearShare = 0.02;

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
constexpr Effort velocityEffort{3e5, 16, 4000};
constexpr Effort overlapEffort{1e5, 8, 2000};

ImplicitStep stepOf(const System& system, const Body& body, double span, bool again) {
    return {body, again ? body.acceleration : Vec2{}, system.gravity, system.dragOn(body), span};
}

/// max(0, value), without a branch that the processor cannot predict.
double positivePart(double value) {
    return (value + std::abs(value)) / 2;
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
    const auto gather = [&](std::uint32_t strip) { gatherContacts(system, span, strip); };
    const auto keep = [&](std::uint32_t strip) { keepLoads(system, span, strip); };
    if (system.drag.quadratic != 0) { // it is linear only about a good estimate
        findVelocities(system, span, false, gather, {});
        giveLegs(system, span, false);
    }
    const bool again = system.drag.quadratic != 0;
    findVelocities(system, span, again, again ? VectorSolver::StripTask() : gather, keep);
    const double stray = giveLegs(system, span, again);

    PileLoss loss{.closing = {}, .friction = {}, .span = span};
    Overlaps overlaps;
    for (const Part& part : parts_) {
        loss += part.loss;
        overlaps += part.overlaps;
    }
    const bool shifted = easeOverlaps(system, span, overlaps, energies);
    inParallel(strips_.count(), [&](std::uint32_t strip) {
        for (const Slot slot : parts_[strip].grounded)
            keepOffSurfaces(system, slot, span);
    });
    for (double& clearance : clearances_)
        clearance = shifted || !system.pistons.empty() ? 0 : clearance - 2 * stray;
    return loss;
}

bool PileSolver::easeOverlaps(System& system, double span, const Overlaps& overlaps,
                              const Energies& energies) {
    // Nothing lost yet, nothing to spend: so a saved pile opens as it was.
    const double allowance =
        liftAllowance *
        std::min(energies.scale, system.ledger.lost.impacts + system.ledger.lost.friction);
    const double lift = system.gravity == Vec2{} ? never : allowance - energies.error;
    const double spent = lift > 0 ? std::max(1 - lift / allowance, 0.0) : 1;
    const double slack = std::max(leastSlack, mostSlack * spent * spent * spent * spent);
    const double notable = std::min(depthPerContact * static_cast<double>(contacts_), mostSlack);
    if (overlaps.deepest > 2 * mostSlack && !(lift > 0))
        undoOverlaps(system, span, mostSlack, never);
    else if (lift > 0 &&
             (overlaps.deepest > 2 * slack + notable ||
              std::min(-energies.error, overlaps.energy) > hiddenShare * energies.scale))
        undoOverlaps(system, span, slack, lift);
    else
        return false;
    return true;
}

void PileSolver::findVelocities(System& system, double span, bool again,
                                const VectorSolver::StripTask& before,
                                const VectorSolver::StripTask& after) {
    const std::size_t count = system.bodies.size();
    solver_.reset(strips_);
    midpoints_.resize(count);
    clearances_.resize(count);
    inverseMasses_.resize(count);
    inverseRimMasses_.resize(system.rough ? count : 0);
    const double squares = sumOverBodies(strips_, [&](Slot slot) {
        Body& body = system.bodies[slot];
        const auto [position, velocity] = body.start;
        const ImplicitStep step = stepOf(system, body, span, again);
        midpoints_[slot] = {position + velocity * (span / 2), velocity,
                            body.piled() ? body.radius : 0};
        solver_.velocity(slot) = step.velocity;
        inverseMasses_[slot] = step.inverseMass;
        if (system.rough) {
            solver_.rim(slot) = system.rimOf(slot);
            inverseRimMasses_[slot] = 1 / (body.mass * system.spins[slot].rotor.inertia);
        }
        if (!body.piled())
            return 0.0;
        body.pressure = 0;
        if (system.rough)
            system.spins[slot].coast();
        return dot(step.velocity, step.velocity);
    });
    contacts_ = solver_.pack(inverseMasses_, inverseRimMasses_, before);
    const int most = velocityEffort.sweeps(contacts_, span / system.dt);
    const double tolerance = system.rough ? roughSpeedTolerance : speedTolerance;
    const int sweeps =
        solver_.solve(most, tolerance * std::sqrt(squares / static_cast<double>(system.piled)));
    system.work += workOf(contacts_, sweeps);
    solver_.unpack(sweeps == most, after);
}

double PileSolver::giveLegs(System& system, double span, bool again) {
    struct Farthest {
        double metres = 0;
        Farthest& operator+=(Farthest other) { return *this = {std::max(metres, other.metres)}; }
    };
    return sumOverBodies(
               strips_,
               [&](Slot slot) {
                   Body& body = system.bodies[slot];
                   if (!body.piled())
                       return Farthest{};
                   const Vec2 change = solver_.velocity(slot) - body.start.velocity;
                   if (system.drag.acts())
                       body.drag = system.dragOn(body).force(
                           stepOf(system, body, span, again).partWay(body.start.velocity, change));
                   body.acceleration = change * (1 / span);
                   body.bedded = overshoots_[slot] >= 0;
                   if (system.rough)
                       system.spins[slot].rotor.rimAcceleration =
                           (solver_.rim(slot) - system.rimOf(slot)) / span;
                   return Farthest{(taxicab(body.start.velocity) + taxicab(change)) * span / 2};
               })
        .metres;
}

void PileSolver::gatherContacts(System& system, double span, std::uint32_t strip) {
    std::vector<Constraint>& constraints = solver_.constraints(strip);
    Part& part = parts_[strip];
    constraints.clear();
    solver_.grips(strip).clear();
    part.origins.clear();
    part.rubbings.clear();
    part.grounded.clear();
    const auto midpointOf = [&](Slot slot) -> const Pose& { return midpoints_[slot]; };
    const double perSecond = 1 / span;
    Overlaps overlaps;
    for (Slot slot = strips_.begin(strip); slot < strips_.end(strip); ++slot) {
        double& clearance = clearances_[slot] = midpoints_[slot].radius == 0 ? 0 : never;
        if (clearance == 0)
            continue;

        for (Contact& contact : system.neighbours.owned(slot)) {
            const Slot other = contact.isPair() ? contact.other : slot;
            if (midpoints_[other].radius == 0) {
                clearance = 0;
                continue;
            }
            const Encounter middle = system.encounter(slot, contact, midpointOf, 0, span / 2);
            const double radius = middle.radius;
            const double closing = middle.closingSpeed();
            const double turning = middle.turning() * span / 2;

            const bool bedded = std::min(overshoots_[slot], overshoots_[other]) >= 0;
            const double reach =
                bedded ? nearGap * radius + std::max(overshoots_[slot], overshoots_[other]) +
                             taxicab(middle.velocity) * span / 2
                : contact.held
                    ? nearGap * radius *
                          std::max(1 - system.lawOf(slot, contact).restitution, elasticNearShare)
                    : -notableOverlap * radius;
            const bool near = contact.load > 0 || middle.gap - positivePart(closing) * span < reach;
            // The midpoint says nothing of bodies that pass each other within the sub-step.
            const double travel =
                (middle.curvature != 0 ? taxicab(middle.velocity) : std::abs(closing)) * span;
            const bool sudden =
                closing * span > harmlessDepth * radius &&
                (middle.gap < -harmlessDepth * radius / 2 || !(bedded || contact.load > 0));
            // Not even a hot wall lets go of a ball that has been pressed into it.
            const auto thrownOff = [&] {
                return system.isHot(slot, contact) &&
                       middle.gap + closing * span / 2 > -notableOverlap * radius;
            };
            if (!contact.rigid &&
                (!near || sudden || travel > radius ||
                 !system.covers(contact, midpoints_[slot].position) || thrownOff())) {
                clearance = std::min(clearance, middle.gap);
                if (contact.held || contact.load != 0)
                    contact.release();
                continue;
            }
            contact.held = true;

            // The gap may close, but an overlap may not grow. No target pushes, so none adds
            // energy.
            const double approach = positivePart(middle.gap) * perSecond;
            const double overlap = positivePart(-middle.gap);
            overlaps.energy += overlap * contact.load;
            if (overlap > overlaps.deepest * radius)
                overlaps.deepest = overlap / radius;
            constraints.push_back({slot, contact.isPair() ? other : Constraint::fixed,
                                   middle.normal,
                                   system.groundSpeed(contact, span) - approach - turning,
                                   positivePart(contact.load) * span});
            part.origins.push_back({&contact, closing});
            if (!contact.isPair())
                part.grounded.push_back(slot);
            if (system.rough) {
                Grip& grip = solver_.grips(strip).emplace_back(system.gripOf(slot, contact));
                contact.guess(grip, contact.load * span);
                part.rubbings.push_back(Rubbing::of(grip, middle.normal, middle.velocity,
                                                    system.rimOf(slot),
                                                    contact.isPair() ? system.rimOf(other) : 0));
            }
        }
    }
    part.overlaps = overlaps;
}

void PileSolver::keepLoads(System& system, double span, std::uint32_t strip) {
    const double perSecond = 1 / span;
    const bool wraps = system.surfaces->wraps();
    PileLoss loss;
    const std::span<const Constraint> constraints = solver_.constraints(strip);
    const std::span<const Origin> origins = parts_[strip].origins;
    for (std::size_t index = 0; index < origins.size(); ++index) {
        const Constraint& constraint = constraints[index];
        const auto [contact, closing] = origins[index];
        loss.closing +=
            {constraint.impulse * closing,
             constraint.impulse * (system.groundSpeed(*contact, span) - constraint.target)};
        if (closing > loss.fastest && constraint.impulse > 0)
            loss.fastest = closing;
        contact->load = constraint.impulse * perSecond;
        if (system.rough) {
            const Grip& grip = solver_.grips(strip)[index];
            contact->remember(grip, constraint.impulse);
            loss.friction += {parts_[strip].rubbings[index].powerAtStart(grip),
                              solver_.frictionPower(constraint, grip)};
        }
        if (wraps || constraint.b == Constraint::fixed || contact->coupling != 0)
            system.bodies[constraint.a].pressure +=
                system.pressureOf(constraint.a, *contact, contact->load);
    }
    parts_[strip].loss = loss;
}

void PileSolver::undoOverlaps(System& system, double span, double tolerated, double lift) {

    forEachBody(strips_, [&](Slot slot) {
        midpoints_[slot].position += std::exchange(solver_.velocity(slot), {}) * span;
    });
    const auto midpointOf = [&](Slot slot) -> const Pose& { return midpoints_[slot]; };
    inParallel(strips_.count(), [&](std::uint32_t strip) {
        const Origin* origin = parts_[strip].origins.data();
        for (Constraint& constraint : solver_.constraints(strip)) {
            const Encounter next =
                system.encounter(constraint.a, *origin++->contact, midpointOf, span, span / 2);
            // Here a target is in m. A gap may close, and a tolerated overlap may stay.
            constraint.normal = next.normal;
            constraint.target =
                std::max(-next.gap - tolerated * next.radius, std::min(-next.gap, 0.0));
            constraint.impulse = 0;
        }
    });
    solver_.pack(inverseMasses_, {});
    const int most = overlapEffort.sweeps(contacts_, span / system.dt);
    // In a jam no shifts undo every overlap. Contacts that give a little share them out evenly.
    const int sweeps = solver_.solve(most, shiftTolerance * system.typicalRadius,
                                     std::min(mostSoftness, jamSoftness / most / most));
    system.work += workOf(contacts_, sweeps);

    const double needed = sumOverBodies(strips_, [&](Slot slot) {
        const Body& body = system.bodies[slot];
        Vec2& shift = solver_.velocity(slot);
        if (const double most = nearGap * body.radius; dot(shift, shift) > most * most)
            shift = shift * (most / length(shift)); // all that is so near has been solved for
        return -body.mass * dot(system.gravity, shift);
    });
    const double share = needed > lift ? lift / needed : 1;
    forEachBody(strips_, [&](Slot slot) {
        system.bodies[slot].start.position += solver_.velocity(slot) * share;
    });
}

} // namespace carom::balls::step
