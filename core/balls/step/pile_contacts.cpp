#include "core/balls/step/pile_contacts.h"

#include "core/balls/step/pile.h"

#include <ranges>

namespace carom::balls::step {
namespace {

/// A contact that does not bear a load is kept for this share of the gap that it would be in a bed.
constexpr double elasticNearShare = 0.02;

/// max(0, value), without a branch that the processor cannot predict.
double positivePart(double value) {
    return (value + std::abs(value)) / 2;
}

/// Whether the solver should see to it. The screen decides the same for the contacts that it knows.
bool needsSolver(const PileWork& work, Slot owner, const Contact& contact, const Encounter& middle,
                 Vec2 centre) {
    const System& system = work.system;
    const double span = work.span;
    const double radius = middle.radius;
    const double closing = middle.closingSpeed();
    const auto [least, most] = std::minmax(
        work.overshoots[owner], work.overshoots[contact.isPair() ? contact.other : owner]);
    const bool bedded = least >= 0;
    const double reach = bedded ? nearGap * radius + most + taxicab(middle.velocity) * span / 2
                         : contact.held ? nearGap * radius *
                                              std::max(1 - system.lawOf(owner, contact).restitution,
                                                       elasticNearShare)
                                        : -notableOverlap * radius;
    const bool near = contact.load > 0 || middle.gap - positivePart(closing) * span < reach;
    // The midpoint says nothing of bodies that pass each other within the sub-step.
    const double travel =
        (middle.curvature != 0 ? taxicab(middle.velocity) : std::abs(closing)) * span;
    const bool sudden = closing * span > harmlessDepth * radius &&
                        (middle.gap < -harmlessDepth * radius / 2 || !(bedded || contact.load > 0));
    // Not even a hot wall lets go of a ball that has been pressed into it.
    const auto thrownOff = [&] {
        return system.isHot(owner, contact) &&
               middle.gap + closing * span / 2 > -notableOverlap * radius;
    };
    return contact.rigid ||
           (near && !sudden && travel <= radius && system.covers(contact, centre) && !thrownOff());
}

/// Gives a contact its seat's load and friction.
void takeLoad(Contact& contact, const Seating& seating, Seat seat, double newtons) {
    const double impulse = seating.impulseAt(seat);
    contact.load = impulse * newtons;
    if (!seating.hasFriction())
        return;
    const auto [sliding, rolling] = seating.gripAt(seat);
    contact.remember({{0, sliding.impulse}, {0, rolling.impulse}}, impulse);
}

/// The same for a resident. Returns its contact, unless that has left the lists.
Contact* writeLoad(Neighbours& neighbours, const Seating& seating, Seat seat, double newtons) {
    const auto [owner, other] = seating.endsAt(seat);
    Contact* contact = neighbours.between(owner, other);
    if (contact != nullptr)
        takeLoad(*contact, seating, seat, newtons);
    return contact;
}

} // namespace

inline SeatingPlan::Ticket PileContacts::admit(const PileWork& work, Contact& contact,
                                               const ConstraintRow& row, float slip) const {
    contact.held = true;
    if (!work.system.rough)
        return work.plan.add(strip_, row);
    Grip grip = work.system.gripOf(row.a, contact);
    contact.guess(grip, row.impulse);
    const double roll =
        Rubbing::of(grip, {}, {}, work.sketches[row.a].rim, work.sketches[row.b].rim).roll;
    return work.plan.add(strip_, row, work.solver.rowsOf(row, grip, {slip, roll}));
}

void PileContacts::gather(const PileWork& work, double newtons) {
    reviewResidents(work, newtons);
    listWaiting(work);
    screenWaiting(work);
    // Last, so that each guest can leave its colour without moving another contact.
    for (const Waiting& each : waiting_)
        consider(work, each.contact);
    waiting_.clear();
}

void PileContacts::reviewResidents(const PileWork& work, double newtons) {
    Neighbours& neighbours = work.system.neighbours;
    Seating& seating = work.plan[strip_];
    const VectorSolver::Units& units = work.solver.units();
    const auto [deepest, overlapWork] =
        review(seating.batches(work.system.roughness()), work.sketches.data(),
               static_cast<float>(newtons * work.span * units.perImpulse), leaving_);
    overlaps_ = {deepest, overlapWork * units.speed * units.impulse};

    for (const Seat seat : leaving_)
        prefetch(neighbours.owned(seating.endsAt(seat).first).data());
    for (const Seat seat : leaving_ | std::views::reverse) {
        const auto [owner, other] = seating.endsAt(seat);
        const Contact* contact = writeLoad(neighbours, seating, seat, units.impulse / work.span);
        if (contact != nullptr && neighbours.isMarked(owner))
            waiting_.push_back(
                {{owner, static_cast<std::uint32_t>(contact - neighbours.owned(owner).data())},
                 other});
        seating.vacate(seat);
    }
    leaving_.clear();
}

void PileContacts::listWaiting(const PileWork& work) {
    Neighbours& neighbours = work.system.neighbours;
    const Slot blank = work.plan.groundOf(strip_);
    const auto list = [&](Listed listed) {
        const Contact& contact = listed.in(neighbours);
        waiting_.push_back({listed, contact.isPlain() ? contact.other : blank});
    };
    for (const Guest& guest : guests_)
        if (neighbours.isMarked(guest.contact.owner))
            list(guest.contact);
    guests_.clear();
    for (const Apart& apart : apart_)
        if (neighbours.isMarked(apart.contact.owner))
            apart.screened ? waiting_.push_back({apart.contact, apart.other, true})
                           : list(apart.contact);
    apart_.clear();

    const Strips& strips = work.plan.strips();
    forEachUnset(neighbours.marks(), strips.begin(strip_), strips.end(strip_), [&](Slot slot) {
        if (!work.clear[slot]) // it is not piled
            return;
        neighbours.mark(slot, work.sketches[slot].radius != 0);
        for (std::uint32_t index = 0; index < neighbours.owned(slot).size(); ++index)
            list({slot, index});
    });
}

void PileContacts::screenWaiting(const PileWork& work) {
    Neighbours& neighbours = work.system.neighbours;
    const double metres = work.solver.units().speed * work.span;
    const double perNewton = work.solver.units().perImpulse * work.span;
    Screening screening;
    std::size_t unknown = 0;
    for (std::size_t done = 0; done < waiting_.size(); done += Screening::most) {
        const std::size_t count = std::min(Screening::most, waiting_.size() - done);
        for (std::size_t index = 0; index < count; ++index) {
            screening.a[index] = waiting_[done + index].contact.owner * blockWords;
            screening.b[index] = waiting_[done + index].other * blockWords;
        }
        screen(screening, count, work.sketches.data());
        for (std::size_t index = 0; index < count; ++index) {
            const auto [listed, other, released] = waiting_[done + index];
            Contact& contact = listed.in(neighbours);
            const double gap = screening.gap[index] * metres;
            if (screening.verdict[index] == Screening::Unknown) {
                waiting_[unknown++].contact = listed;
            } else if (screening.verdict[index] == Screening::Far &&
                       (released || !(contact.load > 0))) {
                apart_.push_back({listed, other, true, gap});
                if (!released)
                    contact.release();
            } else {
                overlaps_ += {screening.depth[index], positivePart(-gap) * contact.load};
                const ConstraintRow row{listed.owner,
                                        other,
                                        {screening.normalX[index], screening.normalY[index]},
                                        -screening.closingAtEnd[index],
                                        static_cast<float>(contact.load * perNewton),
                                        screening.closing[index]};
                if (const auto ticket = admit(work, contact, row, screening.slip[index]);
                    ticket.leftOver)
                    guests_.push_back({listed, ticket});
            }
        }
    }
    waiting_.resize(unknown);
}

void PileContacts::consider(const PileWork& work, Listed listed) {
    System& system = work.system;
    const double span = work.span;
    const Slot owner = listed.owner;
    Contact& contact = listed.in(system.neighbours);
    if (contact.isPair() && !system.bodies[contact.other].piled()) {
        apart_.push_back({listed, contact.other, false, -never});
        return;
    }
    const auto midpointOf = [&](Slot slot) {
        const Body& body = system.bodies[slot];
        return Pose{body.start.position + body.start.velocity * (span / 2), body.start.velocity,
                    body.radius};
    };
    const Encounter middle = system.encounter(owner, contact, midpointOf, 0, span / 2);
    if (!needsSolver(work, owner, contact, middle, midpointOf(owner).position)) {
        apart_.push_back({listed, contact.other, false, middle.gap});
        contact.release();
        return;
    }
    const double overlap = positivePart(-middle.gap);
    overlaps_ += {overlap / middle.radius, overlap * contact.load};

    // The gap may close, but an overlap may not grow. No target pushes, so none adds energy.
    const double closingAtEnd = positivePart(middle.gap) / span + middle.turning() * span / 2;
    ConstraintRow row =
        work.solver.rowOf(strip_, {owner, contact.isPair() ? contact.other : Constraint::fixed,
                                   middle.normal, system.groundSpeed(contact, span) - closingAtEnd,
                                   positivePart(contact.load) * span});
    const double slip = Rubbing::of({}, middle.normal, middle.velocity, system.rimOf(owner),
                                    contact.isPair() ? system.rimOf(contact.other) : 0)
                            .slip;
    const auto rounded = [&](double speed) {
        return static_cast<float>(speed * work.solver.units().perSpeed);
    };
    row.closing = rounded(middle.closingSpeed());
    guests_.push_back({listed, admit(work, contact, row, rounded(slip))});
}

double PileContacts::keepLoads(const PileWork& work) const {
    System& system = work.system;
    const double newtons = work.solver.scale() / work.span;
    const bool wraps = system.surfaces->wraps();
    double driven = 0;
    for (const auto [listed, ticket] : guests_) {
        Contact& contact = listed.in(system.neighbours);
        const auto [seating, seat] = work.plan.find(strip_, ticket);
        takeLoad(contact, seating, seat, newtons);
        driven += contact.load * work.span * system.groundSpeed(contact, work.span);
        if (wraps || !contact.isPair() || contact.coupling != 0)
            system.bodies[listed.owner].pressure +=
                system.pressureOf(listed.owner, contact, contact.load);
    }
    if (!wraps)
        return driven;

    // There the pairs make the pressure too. The guests have the last seats of each colour.
    const Seating& seating = work.plan[strip_];
    std::vector<Stretch> residents(seating.stretches().begin(), seating.stretches().end());
    for (const Guest& guest : guests_)
        if (!guest.ticket.leftOver)
            --residents[seating.colourOf(guest.ticket.number)].end;
    for (const auto [first, end] : residents)
        for (Seat seat = first; seat < end; ++seat) {
            const auto [owner, other] = seating.endsAt(seat);
            system.bodies[owner].pressure +=
                system.pressureOf(owner, {other}, seating.impulseAt(seat) * newtons);
        }
    return driven;
}

void PileContacts::aimAtShifts(const PileWork& work, double tolerated) const {
    step::aimAtShifts(work.plan[strip_].batches(Roughness::Smooth), work.sketches.data(),
                      static_cast<float>(tolerated));
    const double span = work.span;
    const auto poseOf = [&](Slot slot) {
        const Body& body = work.system.bodies[slot];
        return Pose{nextMidpointOf(body, span), body.start.velocity, body.radius};
    };
    for (const auto [listed, ticket] : guests_) {
        const Encounter next = work.system.encounter(
            listed.owner, listed.in(work.system.neighbours), poseOf, span, span / 2);
        // A gap may close, and a tolerated overlap may stay.
        const double target =
            std::max(-next.gap - tolerated * next.radius, std::min(-next.gap, 0.0));
        const auto [seating, seat] = work.plan.find(strip_, ticket);
        const auto [owner, other] = seating.endsAt(seat);
        seating.put(seat, work.solver.rowOf(strip_, {owner, other, next.normal, target}));
    }
}

void PileContacts::finish(const PileWork& work) const {
    for (const auto [listed, ticket] : guests_) {
        const Contact& contact = listed.in(work.system.neighbours);
        if (!contact.isPair() || contact.coupling != 0)
            work.system.unsettle(listed.owner);
        if (!contact.isPair())
            keepOffSurfaces(work.system, listed.owner, work.span);
    }
    const std::span<const double> strays = work.strays;
    for (const auto [contact, other, screened, gap] : apart_)
        if (gap <= strays[contact.owner] + (other < strays.size() ? strays[other] : 0))
            work.clear[contact.owner] = {};
}

void PileContacts::unseatGuests(SeatingPlan& plan) const {
    for (const Guest& guest : guests_ | std::views::reverse)
        if (!guest.ticket.leftOver)
            plan[strip_].vacate(guest.ticket.number);
}

void PileContacts::writeLoads(const SeatingPlan& plan, Neighbours& neighbours,
                              double newtons) const {
    for (const auto [first, end] : plan[strip_].stretches())
        for (Seat seat = first; seat < end; ++seat)
            writeLoad(neighbours, plan[strip_], seat, newtons);
}

} // namespace carom::balls::step
