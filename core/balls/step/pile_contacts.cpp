#include "core/balls/step/pile_contacts.h"

#include "core/balls/step/pile.h"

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

} // namespace

inline void PileContacts::leaveOut(Slot owner, Contact& contact, double gap) {
    apart_.push_back({owner, contact.other, gap});
    if (contact.held || contact.load != 0)
        contact.release();
}

template <bool rough>
[[gnu::always_inline]] inline void PileContacts::admit(const PileWork& work, Contact& contact,
                                                       const ConstraintRow& row, Speeds speeds) {
    if (!contact.held) [[unlikely]]
        contact.held = true;
    Seat seat = 0;
    if constexpr (rough) {
        Grip grip = work.system.gripOf(row.a, contact);
        contact.guess(grip, row.impulse);
        if (grip.rolling.coefficient > 0)
            speeds.roll = static_cast<float>(
                Rubbing::of(grip, {}, {}, work.sketches[row.a].rim,
                            contact.isPair() ? work.sketches[contact.other].rim : 0)
                    .roll);
        seat = work.solver.add(strip_, row, grip);
    } else {
        seat = work.solver.add(strip_, row);
    }
    origins_.push_back({&contact, row.a, seat, speeds});
}

void PileContacts::gather(const PileWork& work, const Strips& strips, std::uint32_t strip) {
    strip_ = strip;
    origins_.clear();
    bounds_.clear();
    apart_.clear();
    overlaps_ = {};

    Screening screening;
    Screening::Each<Contact*> waiting{};
    std::size_t count = 0;
    const auto flush = [&] {
        const std::span contacts(waiting.data(), std::exchange(count, 0));
        work.system.rough ? takeScreened<true>(work, screening, contacts)
                          : takeScreened<false>(work, screening, contacts);
    };
    const auto blank = static_cast<Slot>(work.sketches.size() - 1);
    for (Slot slot = strips.begin(strip), end = strips.end(strip); slot < end; ++slot) {
        if (work.clear[slot] == 0) // it is not piled
            continue;
        for (Contact& contact : work.system.neighbours.owned(slot)) {
            const bool plain = contact.lap == Lap{} && contact.coupling == 0;
            waiting[count] = &contact;
            screening.a[count] = slot * Sketch::floats;
            screening.b[count] = (plain ? std::min(contact.other, blank) : blank) * Sketch::floats;
            if (++count == Screening::most)
                flush();
        }
    }
    flush();
}

template <bool rough>
void PileContacts::takeScreened(const PileWork& work, Screening& screening,
                                std::span<Contact* const> contacts) {
    screen(screening, contacts.size(), work.sketches.data());
    const double metres = work.solver.units().speed * work.span;
    const double perNewton = work.solver.units().perImpulse * work.span;
    float deepest = 0;
    double energy = 0;
    for (std::size_t index = 0; index < contacts.size(); ++index) {
        Contact& contact = *contacts[index];
        const Slot owner = screening.a[index] / Sketch::floats;
        const double load = contact.load;
        const float gap = screening.gap[index];
        if ((screening.verdict[index] | (load > 0 ? Screening::Near : 0)) != Screening::Near) {
            if (screening.verdict[index] == Screening::Unknown)
                consider(work, owner, contact);
            else
                leaveOut(owner, contact, gap * metres);
            continue;
        }
        deepest = std::max(deepest, screening.depth[index]);
        energy += double{std::abs(gap) - gap} * load;
        const float closingAtEnd = screening.closingAtEnd[index];
        admit<rough>(work, contact,
                     {owner,
                      contact.other,
                      {screening.normalX[index], screening.normalY[index]},
                      -closingAtEnd,
                      static_cast<float>(load * perNewton)},
                     {screening.closing[index], closingAtEnd, screening.slip[index], 0});
    }
    overlaps_ += {deepest, energy * metres / 2};
}

void PileContacts::consider(const PileWork& work, Slot owner, Contact& contact) {
    const System& system = work.system;
    const double span = work.span;
    if (contact.isPair() && !system.bodies[contact.other].piled()) {
        work.clear[owner] = 0;
        return;
    }
    const auto midpointOf = [&](Slot slot) {
        const Body& body = system.bodies[slot];
        return Pose{body.start.position + body.start.velocity * (span / 2), body.start.velocity,
                    body.radius};
    };
    const Encounter middle = system.encounter(owner, contact, midpointOf, 0, span / 2);
    if (!needsSolver(work, owner, contact, middle, midpointOf(owner).position)) {
        leaveOut(owner, contact, middle.gap);
        return;
    }
    const double overlap = positivePart(-middle.gap);
    overlaps_ += {overlap / middle.radius, overlap * contact.load};
    if (!contact.isPair() || contact.coupling != 0)
        bounds_.push_back({owner, &contact});

    // The gap may close, but an overlap may not grow. No target pushes, so none adds energy.
    const double closingAtEnd = positivePart(middle.gap) / span + middle.turning() * span / 2;
    const ConstraintRow row =
        work.solver.rowOf(strip_, {owner, contact.isPair() ? contact.other : Constraint::fixed,
                                   middle.normal, system.groundSpeed(contact, span) - closingAtEnd,
                                   positivePart(contact.load) * span});
    const double slip = Rubbing::of({}, middle.normal, middle.velocity, system.rimOf(owner),
                                    contact.isPair() ? system.rimOf(contact.other) : 0)
                            .slip;
    const auto rounded = [&](double speed) {
        return static_cast<float>(speed * work.solver.units().perSpeed);
    };
    const Speeds speeds{rounded(middle.closingSpeed()), rounded(closingAtEnd), rounded(slip), 0};
    system.rough ? admit<true>(work, contact, row, speeds)
                 : admit<false>(work, contact, row, speeds);
}

PileLoss PileContacts::keepLoads(const PileWork& work) const {
    System& system = work.system;
    const PileLoss loss = system.rough ? keepEach<true>(work) : keepEach<false>(work);
    const auto press = [&](Slot owner, const Contact& contact) {
        system.bodies[owner].pressure += system.pressureOf(owner, contact, contact.load);
    };
    if (system.surfaces->wraps())
        for (const Origin& origin : origins_)
            press(origin.owner, *origin.contact);
    else
        for (const auto [owner, contact] : bounds_)
            press(owner, *contact);
    return loss;
}

template <bool rough>
PileLoss PileContacts::keepEach(const PileWork& work) const {
    const double perSecond = 1 / work.span;
    const VectorSolver::Answers answers = work.solver.answers(strip_);
    Braking closing;
    double friction = 0;
    float fastest = 0;
    for (const auto& [contact, owner, seat, speeds] : origins_) {
        const double impulse = answers.impulse(seat);
        closing += {impulse * speeds.closing, impulse * speeds.closingAtEnd};
        if (speeds.closing > fastest && impulse > 0)
            fastest = speeds.closing;
        contact->load = impulse * perSecond;
        if constexpr (rough) {
            const Grip grip = answers.grip(seat);
            contact->remember(grip, impulse);
            friction += Rubbing{speeds.slip, speeds.roll}.powerAtStart(grip);
        }
    }
    const double unit = work.solver.units().speed;
    return {{closing.atStart * unit, closing.atEnd * unit}, {friction * unit}, fastest * unit};
}

void PileContacts::addForShifts(const PileWork& work, double tolerated) const {
    const double span = work.span;
    const auto nextMidpointOf = [&](Slot slot) {
        const Body& body = work.system.bodies[slot];
        const auto [position, velocity] = body.start;
        return Pose{position + (velocity * 1.5 + body.acceleration * span) * span, velocity,
                    body.radius};
    };
    for (const auto& [contact, owner, seat, speeds] : origins_) {
        const Encounter next =
            work.system.encounter(owner, *contact, nextMidpointOf, span, span / 2);
        // A gap may close, and a tolerated overlap may stay.
        const double target =
            std::max(-next.gap - tolerated * next.radius, std::min(-next.gap, 0.0));
        work.solver.add(strip_,
                        work.solver.rowOf(
                            strip_, {owner, contact->isPair() ? contact->other : Constraint::fixed,
                                     next.normal, target}));
    }
}

void PileContacts::finish(const PileWork& work, std::span<const double> strays) const {
    for (const auto [owner, contact] : bounds_) {
        work.system.bodies[owner].borne = false;
        if (!contact->isPair())
            keepOffSurfaces(work.system, owner, work.span);
    }
    for (const auto [owner, other, gap] : apart_)
        if (gap <= strays[owner] + (other < strays.size() ? strays[other] : 0))
            work.clear[owner] = 0;
}

} // namespace carom::balls::step
