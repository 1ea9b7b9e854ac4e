#include "core/balls/step/touch.h"

#include "core/balls/contact/impact.h"
#include "core/balls/step/pile.h"

#include <cassert>

namespace carom::balls::step {
namespace {

/// In one sub-step, before collapsing clusters are left to the pile.
constexpr int mostCollapses = 8;

/// After the body's velocity has jumped, lets go of the contacts that no longer last. The blow
/// passes through those as further impacts.
void knock(System& system, Slot slot, double time, double end) {
    Body& body = system.bodies[slot];
    if (body.regime == Regime::Flying && !system.drag.acts() && body.until > time) {
        system.markChanged(slot);
        return;
    }
    for (const Contact& entry : system.neighbours.entries(slot)) {
        const Handle handle = system.neighbours.resolve(slot, entry);
        Contact& contact = *handle.contact;
        if (!contact.held)
            continue;
        const Encounter now = system.encounterAt(handle, time);
        if (std::abs(now.closingSpeed()) <= system.slowSpeed(handle, now) ||
            canWait(system, handle, now, end - time)) {
            if (body.piled())
                watchSinking(system, handle, time);
        } else if (body.piled()) {
            contact.held = false; // its load is still the best guess for the next sub-step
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

} // namespace

bool lasts(const System& system, Handle handle, const Encounter& encounter, double time,
           double end) {
    return encounter.closingSpeed() <= system.slowSpeed(handle, encounter) ||
           canWait(system, handle, encounter, end - time);
}

void hold(System& system, Handle handle, double time, double end) {
    const auto [owner, contact] = handle;
    contact->held = true;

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
              double time, double end) {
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
    const auto colliderOf = [&](Slot slot) {
        const Body& body = system.bodies[slot];
        return Collider{body.start.velocity, body.mass, system.rimOf(slot),
                        system.spins.empty() ? 0.5 : system.spins[slot].rotor.inertia};
    };
    const Impact impact = collide<double>(lineInto(normal, a.start.position), colliderOf(first),
                                          pair ? std::optional(colliderOf(second)) : std::nullopt,
                                          system.lawOf(handle.owner, contact));
    assert(impact.impulse > 0);
    Bounce result{described({0, 0, pair ? CollisionKind::Pair : CollisionKind::Wall, a.rank,
                             pair ? b.rank : 0, a.start.position - normal * a.radius},
                            colliderOf(first), colliderOf(second), impact, a.radius, b.radius),
                  RattleWatch::Verdict::Free};
    system.ledger.lost.impacts += impact.lostToRestitution;
    system.ledger.lost.friction += impact.lostToFriction;
    system.ledger.pressureIntegral += system.pressureOf(handle.owner, contact, impact.impulse);

    const auto deflect = [&](Slot slot, const Collider<double>& after) {
        system.deflect(slot, after.velocity, after.rim);
        Body& body = system.bodies[slot];
        const double flightTime = time - std::exchange(body.lastImpact, time);
        result.verdict = std::max(
            result.verdict,
            rattles.observe({body.rank, ++body.impacts, body.radius, taxicab(after.velocity),
                             impact.closingSpeed, flightTime, impact.damping(),
                             pair ? std::nullopt : std::optional(contact.surface())}));
    };
    deflect(first, impact.a);
    if (pair) {
        deflect(second, impact.b);
        knock(system, second, time, end);
    }
    knock(system, first, time, end);
    return result;
}

void collapse(System& system, Slot seed, double time, double end, ContactSolver solver) {
    const Island island = touchingIsland(system, seed, time);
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
