#include "core/blocks/channels.h"

#include <algorithm>
#include <functional>

namespace carom::blocks {
namespace {

/// The exponent for values of about 10^magnitude. The margin is for a plot's own arithmetic.
long exponentFor(double magnitude) {
    constexpr double largestPlain = 250;
    return std::abs(magnitude) > largestPlain ? std::lround(magnitude) : 0;
}

std::vector<Channel> channelsWith(const Magnitudes* size) {
    const auto exponent = [size](auto magnitude) {
        return size != nullptr ? exponentFor(std::invoke(magnitude, *size)) : 0;
    };
    using Size = const Magnitudes&;
    const long length = exponent(&Magnitudes::length);
    const long energy = exponent(&Magnitudes::energy);
    const long pSmall = exponent([](Size s) { return s.smallMass + s.smallSpeed; });
    const long pBig = exponent([](Size s) { return s.bigMass + s.bigSpeed; });
    const long momentum = exponent(
        [](Size s) { return std::max(s.smallMass + s.smallSpeed, s.bigMass + s.bigSpeed); });
    const long phase = exponent([](Size s) { return s.energy / 2; });
    const long wedge =
        exponent([](Size s) { return std::max(s.smallMass, s.bigMass) / 2 + s.length; });

    std::vector<Channel> all = commonChannels();
    all[TimeChannel].exponent = exponent(&Magnitudes::time);
    all[CollisionsChannel].exponent = exponent(&Magnitudes::count);
    for (const CommonChannel channel : {KineticChannel, PotentialChannel, EnergyLostChannel})
        all[channel].exponent = energy;
    all.insert(
        all.end(),
        {{"x_small", phrase("Small block's position"), "m", length},
         {"x_big", phrase("Big block's position"), "m", length},
         {"v_small", phrase("Small block's velocity"), "m/s", exponent(&Magnitudes::smallSpeed)},
         {"v_big", phrase("Big block's velocity"), "m/s", exponent(&Magnitudes::bigSpeed)},
         {"momentum_small", phrase("Small block's momentum"), "kg·m/s", pSmall},
         {"momentum_big", phrase("Big block's momentum"), "kg·m/s", pBig},
         {"momentum", phrase("Total momentum"), "kg·m/s", momentum},
         {"kinetic_small", phrase("Small block's kinetic energy"), "J", energy},
         {"kinetic_big", phrase("Big block's kinetic energy"), "J", energy},
         {"energy", phrase("Total energy"), "J", energy},
         {"phase_small", phrase("√mass × velocity, small block"), "√J", phase},
         {"phase_big", phrase("√mass × velocity, big block"), "√J", phase},
         {"wedge_small", phrase("√mass × position, small block"), "√kg·m", wedge},
         {"wedge_big", phrase("√mass × position, big block"), "√kg·m", wedge}});
    return all;
}

} // namespace

std::vector<Channel> blockChannels() {
    return channelsWith(nullptr);
}

std::vector<Channel> blockChannels(const Magnitudes& size) {
    return channelsWith(&size);
}

} // namespace carom::blocks
