#pragma once

#include "core/model/number.h"
#include "core/model/text.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace carom {

enum class Outcome {
    Time,      ///< the run can go on
    Separated, ///< the blocks never collide again
    Collapsed, ///< endless collisions in finite time, or lasting contact; the state is the limit
    Stalled,   ///< rounding or the step stopped all progress
    Escaped,   ///< `naive` let a body pass through another or a wall
    Collision, ///< in a summary: the run was stopped at the chosen collision
};

/// As the summary spells it: "time", "separated", ...
std::string_view outcomeName(Outcome outcome);

/// The account of a run so far. Energies are in J.
struct Report {
    std::string_view engine; ///< the one at work: "exact", "event", "step" or "naive"
    Outcome outcome = Outcome::Time;
    /// On why the run collapsed, stalled or escaped, or else on why it should not be trusted.
    Text explanation;
    bool capped = false;               ///< a limit on the work has changed the result
    std::optional<Integer> collisions; ///< none when collapsed
    bool certified = false;
    Number time;
    /// None only where the arithmetic overflowed.
    std::optional<Number> energyInitial, energyFinal, energyLost, energyDrift;
    std::optional<double> temperature, pressure; ///< balls, averaged over the run
    std::optional<double> heatIn, workIn; ///< balls: through thermal walls; by pistons and loads
    std::optional<std::uint64_t> steps;   ///< fixed time steps taken
    double steppedTime = 0;               ///< s that were computed in time steps
};

} // namespace carom
