#include "core/balls/step/sorting.h"

#include "core/balls/step/pile.h"

namespace carom::balls::step {

std::vector<KeptContact> heldContacts(const System& system) {
    std::vector<KeptContact> kept;
    for (Slot slot = 0; slot < system.bodies.size(); ++slot)
        for (const Contact& contact : system.neighbours.owned(slot))
            if (contact.held)
                kept.push_back(
                    {system.bodies[slot].rank,
                     contact.isPair() ? system.bodies[contact.other].rank : contact.other,
                     contact});
    return kept;
}

void sortBodies(System& system, const Box& box, double span, std::span<const KeptContact> kept) {
    std::vector<std::tuple<double, double, Slot>> places;
    std::uint32_t ranks = 0;
    for (const Body& body : system.bodies) {
        const Vec2 position = system.surfaces->wrapped(body.start.position);
        places.emplace_back(std::floor(position.x / (2 * system.typicalRadius)), position.y,
                            places.size());
        ranks = std::max(ranks, body.rank + 1);
    }
    std::ranges::sort(places);
    const std::vector<Body> unsorted = system.bodies;
    const std::vector<Spin> spins = system.spins;
    std::vector<Slot> slots(ranks);
    system.neighbours = Neighbours(box);
    for (Slot slot = 0; slot < places.size(); ++slot) {
        system.bodies[slot] = unsorted[std::get<Slot>(places[slot])];
        if (!spins.empty())
            system.spins[slot] = spins[std::get<Slot>(places[slot])];
        slots[system.bodies[slot].rank] = slot;
        system.enclose(slot, 0, span);
    }

    for (const auto& [rank, keptOther, state] : kept) {
        const Slot other = keptOther < Contact::firstSurface ? slots[keptOther] : keptOther;
        const Slot owner = std::min(slots[rank], other);
        for (Contact& contact : system.neighbours.owned(owner)) {
            if (contact.other != std::max(slots[rank], other))
                continue;
            // Of the images in a small wrapped box, it is the near one.
            const Encounter now = system.encounterAt({owner, &contact}, 0);
            if (now.gap < now.radius)
                contact = {contact.other, contact.lap,       true,
                           state.grip,    state.rollingGrip, state.load};
        }
    }
}

void holdRestingContacts(System& system, double end) {
    std::vector<Slot> overlapping;
    for (Slot slot = 0; slot < system.bodies.size(); ++slot) {
        for (Contact& contact : system.neighbours.owned(slot)) {
            const Handle handle{slot, &contact};
            const Encounter now = system.encounterAt(handle, 0);
            if (system.touches(handle, now) &&
                system.covers(contact, system.bodies[slot].start.position)) {
                // Bodies that overlap were in a pile, whose speeds are only so exact.
                const double unrest = now.gap < -4 * touchingShare * now.radius
                                          ? length(system.gravity) * end / 4
                                          : 0;
                contact.held |= std::abs(now.closingSpeed()) <=
                                    std::max(unrest, system.slowSpeed(handle, now)) &&
                                (unrest > 0 || !contact.isPair());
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
