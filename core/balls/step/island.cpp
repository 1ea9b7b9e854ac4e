#include "core/balls/step/island.h"

#include "core/balls/step/island_problem.h"

#include <cassert>

namespace carom::balls::step {
namespace {

/// On a curve, closing at this angle goes no deeper than a touch.
constexpr double grazingAngle = 1e-4;

template <class Joins>
Island islandOf(System& system, Slot seed, double time, Joins joins) {
    Island island{time, {seed}, {}};
    system.bringUpTo(seed, time);
    std::size_t bulk = Island::bulkOf(system.bodies[seed]);
    for (std::size_t next = 0; next < island.bodies.size(); ++next) {
        const Slot slot = island.bodies[next];
        for (const Contact& entry : system.neighbours.entries(slot)) {
            const auto known = std::ranges::find(island.bodies, entry.other);
            if (known < island.bodies.begin() + static_cast<std::ptrdiff_t>(next))
                continue; // seen from its other end
            const Handle handle = system.neighbours.resolve(slot, entry);
            if (system.couplingOf(entry).kind == Coupling::Kind::Strut) {
                handle.contact->load = 0; // the rod's tie pushes too
                continue;
            }
            if (!joins(handle))
                continue;
            if (entry.isPair() && known == island.bodies.end()) {
                bulk += Island::bulkOf(system.bodies[entry.other]);
                if (bulk > Island::mostLinkedBodies) {
                    island.whole = false;
                    continue;
                }
                island.bodies.push_back(entry.other);
                system.bringUpTo(entry.other, time);
            }
            island.contacts.push_back(handle);
        }
    }
    return island;
}

} // namespace

Island heldIsland(System& system, Slot seed, double time) {
    const auto isCovered = [&](Slot owner, const Contact& contact) {
        return system.canLast(owner, contact, system.bodies[owner].at(time).position);
    };
    // A ball that slides from one piece of a wall to the next stays on the wall.
    const auto takesOver = [&](Handle handle) {
        const auto isLeft = [&](const Contact& other) {
            return other.load > 0 && !isCovered(handle.owner, other);
        };
        if (!handle.contact->isSurface() ||
            std::ranges::none_of(system.neighbours.owned(handle.owner), isLeft) ||
            !isCovered(handle.owner, *handle.contact))
            return false;
        const Encounter now = system.encounterAt(handle, time);
        return now.gap <= curveError * now.radius &&
               std::abs(now.closingSpeed()) <= system.slowSpeed(handle, now);
    };
    std::vector<Contact*> ended;
    Island island = islandOf(system, seed, time, [&](Handle handle) {
        Contact& contact = *handle.contact;
        if (!contact.held)
            return contact.held = takesOver(handle);
        if (contact.rigid || system.bodies[handle.owner].lastTouch == time ||
            (isCovered(handle.owner, contact) &&
             (contact.load > 0 || system.touches(handle, system.encounterAt(handle, time)))))
            return true;
        ended.push_back(&contact);
        return false;
    });
    for (Contact* contact : ended)
        contact->release();
    return island;
}

Island touchingIsland(System& system, Slot seed, double time) {
    return islandOf(system, seed, time, [&](Handle handle) {
        Body& owner = system.bodies[handle.owner];
        if (handle.contact->rigid)
            return true;
        if (!system.covers(*handle.contact, owner.at(time).position) ||
            !system.touches(handle, system.encounterAt(handle, time)))
            return false;
        owner.lastTouch = time;
        system.neighbours.mark(handle.owner, false);
        return handle.contact->held = true;
    });
}

void closeContacts(System& system, const Island& island, ContactSolver solver) {
    IslandProblem problem(system, island);
    std::vector<double> closingSpeeds;
    bool anyClosing = false;
    for (std::size_t index = 0; index < island.contacts.size(); ++index) {
        const Handle handle = island.contacts[index];
        const Encounter now = system.encounterAt(handle, island.time);
        Constraint& constraint = problem.constraints[index];
        constraint.normal = now.normal;
        if (handle.contact->rigid)
            anyClosing |= now.closingSpeed() != 0;
        else if (!system.touches(handle, now))
            constraint.target = -2 * now.gap / system.dt;
        else if (now.curvature > 0 && handle.contact->load == 0)
            constraint.target = -grazingAngle * std::abs(cross(now.velocity, now.normal));
        anyClosing |= closingSpeeds.emplace_back(now.closingSpeed()) > -constraint.target;
    }
    if (!anyClosing)
        return;
    const IslandProblem before = problem;
    problem.solve(system, island, island.time, solver);

    for (std::size_t place = 0; place < island.bodies.size(); ++place)
        system.deflect(island.bodies[place], problem.velocities[place],
                       system.rough ? problem.rims[place] : 0);
    for (std::size_t index = 0; index < island.contacts.size(); ++index) {
        const auto [owner, contact] = island.contacts[index];
        const Constraint& constraint = problem.constraints[index];
        assert(constraint.impulse >= 0 || contact->rigid);
        const double taken = constraint.impulse * (closingSpeeds[index] - constraint.target) / 2;
        // A link that was slack snaps. What one takes that bore a load already is error.
        if (!system.isTie(*contact))
            system.bookClosing(system.ledger, taken);
        else if (contact->load == 0)
            system.ledger.lost.impacts += taken;
        system.ledger.lost.work -= constraint.impulse * system.groundSpeed(*contact, island.time);
        system.bookBound(system.ledger, owner, *contact, constraint.impulse);
        system.ledger.pressureIntegral += system.pressureOf(owner, *contact, constraint.impulse);
        if (system.rough)
            system.ledger.lost.friction +=
                (before.rubbingOf(index).powerAtStart(problem.grips[index]) +
                 problem.rubbingOf(index).powerAtEnd(problem.grips[index], constraint.impulse)) /
                2;
    }
}

} // namespace carom::balls::step
