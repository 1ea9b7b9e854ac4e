#pragma once

#include "core/blocks/magnitudes.h"
#include "core/model/channel.h"

#include <cmath>

namespace carom::blocks {

/// The blocks' channels, with no exponents.
std::vector<Channel> blockChannels();

/// The same, with an exponent on each channel that would leave a double's range.
std::vector<Channel> blockChannels(const Magnitudes& size);

/// What the channels are made from, in SI units.
template <class Real>
struct Observation {
    Real time, collisions;
    Real energyLost, energyDrift;
    Real smallMass, bigMass, smallWidth;
    Real xSmall, gap;
    Real vSmall, vBig;

    /// One value for each of blockChannels().
    [[nodiscard]] std::vector<Real> channelValues() const {
        using std::sqrt;
        const Real reach = xSmall + gap;
        const Real pSmall = smallMass * vSmall;
        const Real pBig = bigMass * vBig;
        const Real eSmall = pSmall * vSmall / 2;
        const Real eBig = pBig * vBig / 2;
        const Real energy = eSmall + eBig;
        const Real rootSmall = sqrt(smallMass);
        const Real rootBig = sqrt(bigMass);
        // clang-format off
        return {time, collisions, energy, Real(), energyLost, energyDrift,
                xSmall, reach + smallWidth, vSmall, vBig,
                pSmall, pBig, pSmall + pBig,
                eSmall, eBig, energy,
                rootSmall * vSmall, rootBig * vBig,
                rootSmall * xSmall, rootBig * reach};
        // clang-format on
    }
};

} // namespace carom::blocks
