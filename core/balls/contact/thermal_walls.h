#pragma once

#include "core/balls/contact/impact.h"

namespace carom::balls {

bool hasThermalWalls(const World& world);

/// The seed with which a run that starts at the world's moment draws what this one will.
Number seedToGoOn(const World& world);

/// The surfaces that have a temperature, and the law of an impact on them. Copies share the data.
class ThermalWalls {
public:
    ThermalWalls(const World& world, const Surfaces& surfaces);

    [[nodiscard]] bool any() const { return temperatures_ != nullptr; }
    /// J
    [[nodiscard]] std::optional<double> temperatureOf(Surface surface) const {
        return any() ? (*temperatures_)[surface.index] : std::nullopt;
    }

    /// The ball forgets its velocity, and leaves as one of a gas at the wall's temperature would:
    /// by Rayleigh's distribution along the normal, and Gauss's across it (Tehver et al. 1998). The
    /// draw depends on the seed and on the collision's number alone.
    [[nodiscard]] Impact<double> reemit(Surface surface, Vec2 normal, const Collider<double>& ball,
                                        std::uint64_t collision) const;

private:
    std::shared_ptr<const std::vector<std::optional<double>>> temperatures_; ///< by surface
    std::uint64_t seed_;
};

} // namespace carom::balls
