#pragma once

#include "core/balls/ball_engine.h"
#include "core/balls/geometry/flight.h"
#include "core/model/text.h"

#include <algorithm>

namespace carom::balls {

/// Why a simulation cannot go on.
struct Ending {
    Outcome outcome;
    Text explanation;
};

/// Engine::advance for a simulation that moves from event to event, such as event::Simulation.
/// What it spends is taken from `slice.work`. It also stops, as if that had run out, once an event
/// leaves `pause()` true.
///
/// With each event the simulation takes all that follow at the same time, up to the next collision.
/// So its state is a function of the count and the time alone.
template <class Simulation, class Pause>
Stop advanceByEvents(Simulation& simulation, const Goal& goal, Slice& slice, Pause pause) {
    const double until = goal.time ? nearestDouble(*goal.time) : never;
    const std::uint64_t count =
        goal.collisions ? toUint64(*goal.collisions) : std::numeric_limits<std::uint64_t>::max();
    const std::int64_t rowWork = slice.rows != nullptr ? 50 : 0;
    const auto workSoFar = [&] {
        return simulation.work() + static_cast<std::int64_t>(simulation.collisions()) * rowWork;
    };

    for (bool begun = false; !simulation.ending(); begun = true) {
        const bool counted = simulation.collisions() >= count;
        if (counted && !goal.time)
            return Stop::Collision;
        if (begun && simulation.time() < until && pause())
            return Stop::Budget;
        const double next = simulation.nextTime();
        if (next > until || (counted && simulation.nextIsCollision())) {
            simulation.coast(std::min(next, until));
            return next >= until ? Stop::Time : Stop::Collision;
        }
        if (next == never)
            return Stop::Ended;
        if (begun && slice.work <= 0)
            return Stop::Budget;
        const std::int64_t before = workSoFar();
        simulation.take(slice.rows);
        slice.work -= workSoFar() - before;
    }
    return Stop::Ended;
}

} // namespace carom::balls
