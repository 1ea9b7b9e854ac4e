#include "core/balls/step/touch.h"

#include "core/balls/step/link_forces.h"
#include "core/balls/step/pile.h"
#include "core/balls/step/piston_contacts.h"

#include <cassert>

namespace carom::balls::step {
namespace {

/// In one sub-step, before collapsing clusters are left to the pile.
constexpr int mostCollapses = 8;

/// By the contact's law. `first` is the body that the impact calls `a`, and `normal` faces it.
Impact<double> impactAt(const System& system, Handle handle, Slot first, Vec2 normal,
                        std::uint64_t collisions, double time) {
    const Contact& contact = *handle.contact;
    const Collider a = system.colliderOf(first);
    if (contact.isSurface() && system.thermalWalls.temperatureOf(contact.surface()))
        return system.thermalWalls.reemit(contact.surface(), normal, a, collisions);
    const ContactLaw law = system.lawOf(handle.owner, contact);
    if (!contact.isPair() && contact.coupling != 0)
        return collideWithDrive(normal, a, system.groundOf(contact, time).velocity, law);
    return collide<double>(
        lineInto(normal, system.bodies[first].start.position), a,
        contact.isPair() ? std::optional(system.colliderOf(handle.opposite(first))) : std::nullopt,
        law);
}

} // namespace

void knock(System& system, Slot slot, double time, double end) {
    Body& body = system.bodies[slot];
    if (body.regime == Regime::Flying && !system.dragOn(body).acts() && body.until > time) {
        system.markChanged(slot);
        return;
    }
    for (const Contact& entry : system.neighbours.entries(slot)) {
        const Handle handle = system.neighbours.resolve(slot, entry);
        Contact& contact = *handle.contact;
        if (!contact.held)
            continue;
        const Encounter now = system.encounterAt(handle, time);
        if (contact.rigid || std::abs(now.closingSpeed()) <= system.slowSpeed(handle, now) ||
            canWait(system, handle, now, end - time)) {
            if (body.piled())
                watchSinking(system, handle, time);
        } else if (body.piled()) {
            contact.held = false; // its load is still the best guess for the next sub-step
            system.neighbours.mark(handle.owner, false);
        } else {
            contact.release();
            if (entry.isPair())
                system.replan(entry.other, time);
        }
    }
    if (body.piled())
        keepOffSurfaces(system, slot, end);
    system.replan(slot, time);
}

bool lasts(const System& system, Handle handle, const Encounter& encounter, double time,
           double end) {
    return !system.isHot(handle.owner, *handle.contact) &&
           (encounter.closingSpeed() <= system.slowSpeed(handle, encounter) ||
            canWait(system, handle, encounter, end - time));
}

void hold(System& system, Handle handle, double time, double end) {
    const auto [owner, contact] = handle;
    contact->held = true;
    system.neighbours.mark(owner, false);

    system.bodies[owner].lastTouch = time;
    const Slot other = contact->isPair() ? contact->other : owner;
    const bool piled = system.bodies[owner].piled() || system.bodies[other].piled();
    for (const Slot slot : {owner, other}) {
        if (piled)
            joinPile(system, slot, time, end);
        system.replan(slot, time);
    }
    if (piled)
        watchSinking(system, handle, time);
    if (piled && !contact->isPair()) {
        system.bringUpTo(owner, time);
        keepOffSurfaces(system, owner, end);
    }
}

Bounce bounce(System& system, RattleWatch& rattles, Handle handle, const Encounter& encounter,
              std::uint64_t collisions, double time, double end, ContactSolver solver) {
    const Contact contact = *handle.contact;
    const bool pair = contact.isPair();
    const bool ownerFirst =
        !pair || system.bodies[handle.owner].rank < system.bodies[contact.other].rank;
    const Slot first = ownerFirst ? handle.owner : contact.other;
    const Slot second = pair ? handle.opposite(first) : first;
    system.bringUpTo(first, time);
    system.bringUpTo(second, time);
    const Body& a = system.bodies[first];
    const Body& b = system.bodies[second];

    const Vec2 normal = ownerFirst ? encounter.normal : -encounter.normal;
    const Collider beforeA = system.colliderOf(first);
    const Collider beforeB = pair ? system.colliderOf(second) : system.groundOf(contact, time);
    const bool thermal =
        contact.isSurface() && system.thermalWalls.temperatureOf(contact.surface());
    std::optional<double> thermalSpeed;
    if (thermal && a.linked)
        thermalSpeed =
            dot(impactAt(system, handle, first, normal, collisions, time).a.velocity, normal);
    std::optional<LinkedImpact> linked = linkedImpact(system, handle, time, solver, thermalSpeed);
    if (linked && !ownerFirst)
        std::swap(linked->impact.a, linked->impact.b);
    const Impact impact =
        linked ? linked->impact : impactAt(system, handle, first, normal, collisions, time);
    assert(impact.impulse > 0 || thermal || linked);

    const bool onPiston = system.isOnPiston(handle.owner, contact);
    const Coupling& coupling = system.couplingOf(contact);
    Bounce result{described({0, 0,
                             onPiston ? CollisionKind::Piston
                             : pair   ? CollisionKind::Pair
                                      : CollisionKind::Wall,
                             a.rank,
                             onPiston ? system.pistons[coupling.source].id
                             : pair   ? b.rank
                                      : 0,
                             a.start.position - normal * a.radius},
                            beforeA, beforeB, impact, a.radius, b.radius),
                  RattleWatch::Verdict::Free};
    system.ledger.lost += impact.losses();
    system.ledger.pressureIntegral += system.pressureOf(handle.owner, contact, impact.impulse);
    if (!onPiston)
        system.bookBound(system.ledger, handle.owner, contact, impact.impulse);
    const std::optional<std::size_t> crushing =
        !onPiston ? std::nullopt
                  : system.pistons.bookHit(coupling.source, coupling.face, time, impact,
                                           impact.closingSpeed * (time - a.lastImpact) / a.radius,
                                           system.ledger);

    const auto deflect = [&](Slot slot, const Collider<double>& after) {
        system.deflect(slot, after.velocity, after.rim);
        Body& body = system.bodies[slot];
        const double flightTime = time - std::exchange(body.lastImpact, time);
        if (body.piston)
            return;
        // To a ball, a free piston is a surface too.
        const Surface piston{system.surfaces->count() + contact.coupling};
        result.verdict =
            std::max(result.verdict, rattles.observe({body.rank, ++body.impacts, body.radius,
                                                      taxicab(after.velocity), impact.closingSpeed,
                                                      flightTime, impact.damping(),
                                                      onPiston ? piston
                                                      : pair   ? std::nullopt
                                                             : std::optional(contact.surface())}));
    };
    deflect(first, impact.a);
    if (pair) {
        deflect(second, impact.b);
        knock(system, second, time, end);
    }
    knock(system, first, time, end);
    if (linked)
        for (const Slot slot : linked->others)
            knock(system, slot, time, end);
    if (crushing)
        haltPiston(system, *crushing, time);
    return result;
}

void collapse(System& system, Slot seed, double time, double end, ContactSolver solver) {
    const Island island = touchingIsland(system, seed, time);
    haltIfCrushing(system, island, solver);
    closeContacts(system, island, solver);
    // A cluster that is being squeezed collapses over and over, each time opening the smallest
    // gaps.
    const bool squeezed = ++system.collapses > mostCollapses;
    system.collapsing |= squeezed;
    const bool piled =
        squeezed || !island.whole ||
        std::ranges::any_of(island.bodies, [&](Slot slot) { return system.bodies[slot].piled(); });
    for (const Slot slot : island.bodies) {
        if (piled)
            joinPile(system, slot, time, end);
        system.replan(slot, time);
    }
    if (piled) // with the bodies beyond the island's limit
        for (const Slot slot : island.bodies)
            for (const Contact& entry : system.neighbours.entries(slot))
                if (entry.isPair() && system.neighbours.resolve(slot, entry).contact->held)
                    joinPile(system, entry.other, time, end);
    for (const Slot slot : island.bodies)
        knock(system, slot, time, end);
}

} // namespace carom::balls::step
