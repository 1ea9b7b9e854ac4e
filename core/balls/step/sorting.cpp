#include "core/balls/step/sorting.h"

#include "core/balls/step/pile.h"

namespace carom::balls::step {

std::vector<KeptContact> heldContacts(const System& system, const Neighbours& neighbours) {
    std::vector<KeptContact> kept;
    for (Slot slot = 0; slot < system.bodies.size(); ++slot)
        for (const Contact& contact : neighbours.owned(slot))
            if (contact.held || contact.coupling != 0)
                kept.push_back(
                    {system.bodies[slot].rank,
                     contact.isPair() ? system.bodies[contact.other].rank : contact.other,
                     contact});
    return kept;
}

void sortBodies(System& system, const Box& box, double span, std::span<const KeptContact> kept) {
    std::vector<std::tuple<double, double, Slot>> places;
    for (const Body& body : std::span(system.bodies).first(system.balls)) {
        const Vec2 position = system.surfaces->wrapped(body.start.position);
        places.emplace_back(std::floor(position.x / (2 * system.typicalRadius)), position.y,
                            places.size());
    }
    std::ranges::sort(places);
    const std::vector<Body> unsorted = system.bodies;
    const std::vector<Spin> spins = system.spins;
    std::ranges::fill(system.calm, Flag{});
    system.neighbours = Neighbours(box, system.bodies.size());
    for (Slot slot = 0; slot < system.balls; ++slot) {
        system.bodies[slot] = unsorted[std::get<Slot>(places[slot])];
        if (!spins.empty())
            system.spins[slot] = spins[std::get<Slot>(places[slot])];
        system.enclose(slot, 0, span);
    }
    for (Slot slot = 0; slot < system.bodies.size(); ++slot)
        system.slots[system.bodies[slot].rank] = slot;

    std::vector<std::pair<Slot, Contact>> coupled;
    for (auto [rank, keptOther, state] : kept) {
        const Slot other = keptOther < Contact::firstSurface ? system.slots[keptOther] : keptOther;
        const Slot owner = std::min(system.slots[rank], other);
        state.other = std::max(system.slots[rank], other);
        if (state.coupling != 0) {
            coupled.emplace_back(owner, state);
            continue;
        }
        for (Contact& contact : system.neighbours.owned(owner)) {
            if (contact.other != state.other)
                continue;
            // Of the images in a small wrapped box, it is the near one.
            state.lap = contact.lap;
            if (const Encounter now = system.encounterAt({owner, &contact}, 0);
                now.gap < now.radius)
                contact = state;
        }
    }
    // In order, so that a piston's long list only grows at its end.
    std::ranges::stable_sort(coupled, {}, &std::pair<Slot, Contact>::first);
    for (auto [owner, contact] : coupled) {
        const Vec2 other = contact.isPair() ? system.bodies[contact.other].start.position
                                            : system.couplingOf(contact).ground.position;
        const Vec2 moved =
            system.surfaces->wrapping(system.bodies[owner].start.position - other + box.size() / 2);
        contact.lap = Lap::of(-static_cast<int>(std::round(moved.x / box.size().x)),
                              -static_cast<int>(std::round(moved.y / box.size().y)));
        system.neighbours.pin(owner, contact);
    }
}

void holdRestingContacts(System& system, double end) {
    std::vector<Slot> overlapping;
    for (Slot slot = 0; slot < system.bodies.size(); ++slot) {
        for (Contact& contact : system.neighbours.owned(slot)) {
            const Handle handle{slot, &contact};
            const Encounter now = system.encounterAt(handle, 0);
            if (system.touches(handle, now) &&
                system.canLast(slot, contact, system.bodies[slot].start.position)) {
                // Bodies that overlap were in a pile, whose speeds are only so exact.
                const double unrest = now.gap < -4 * touchingShare * now.radius
                                          ? length(system.gravity) * end / 4
                                          : 0;
                if (std::abs(now.closingSpeed()) <=
                        std::max(unrest, system.slowSpeed(handle, now)) &&
                    (unrest > 0 || !contact.isPair() || contact.coupling != 0))
                    contact.held = true;
                if (now.gap < -notableOverlap * now.radius)
                    overlapping.insert(overlapping.end(),
                                       {slot, contact.isPair() ? contact.other : slot});
            }
            if (!contact.held)
                continue;
            system.bodies[slot].lastTouch = 0;
            system.replan(slot, 0);
        }
    }
    for (const Slot slot : overlapping)
        joinPile(system, slot, 0, end);
}

} // namespace carom::balls::step
