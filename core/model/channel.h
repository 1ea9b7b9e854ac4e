#pragma once

#include "core/model/text.h"

#include <string_view>
#include <vector>

namespace carom {

/// A named quantity that plots, read-outs and the samples CSV draw on.
struct Channel {
    std::string_view key;   ///< the CSV column
    std::string_view label; ///< for people
    std::string_view unit;  ///< SI; empty for a pure number
    /// The true value is the reading times 10^exponent. It is fixed for a run, and zero unless the
    /// scene's magnitudes would leave a double's range.
    long exponent = 0;
};

/// Indices of the channels that open every run's list.
enum CommonChannel : std::size_t {
    TimeChannel,
    CollisionsChannel,
    KineticChannel,
    PotentialChannel,
    EnergyLostChannel,
    EnergyDriftChannel,
};

inline std::vector<Channel> commonChannels() {
    return {{"time", phrase("Time"), "s"},
            {"collisions", phrase("Collisions"), ""},
            {"kinetic", phrase("Kinetic energy"), "J"},
            {"potential", phrase("Potential energy"), "J"},
            {"energy_lost", phrase("Energy lost"), "J"},
            {"energy_drift", phrase("Energy drift"), ""}};
}

/// One value for each channel; NaN where it is undefined.
using Readings = std::vector<double>;

} // namespace carom
