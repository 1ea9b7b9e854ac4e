#pragma once

#include "core/balls/world.h"

#include <map>

/// What theory says of a gas of discs.
namespace carom::measure {

/// Whether its box has nothing in it but moving balls.
bool isBare(const balls::World& world);

/// Equal discs that nothing but each other and the box acts on. The results are a large box's.
struct HardDiscs {
    double diameter = 0; ///< m
    double mass = 0;     ///< kg
    double density = 0;  ///< 1/m²
    bool elastic = true; ///< and smooth

    /// None for any other world, for a handful of balls, and where the fluid freezes.
    static std::optional<HardDiscs> of(const balls::World& world);

    [[nodiscard]] double areaFraction() const;
    /// Z = pressure / (density × temperature), from Kolafa and Rottner, Mol. Phys. 104, 3435.
    [[nodiscard]] double compressibility() const;
    /// g(r) where two discs touch.
    [[nodiscard]] double contactValue() const;
    // These three are Enskog's.
    [[nodiscard]] double collisionRate(double temperature) const;
    [[nodiscard]] double meanFreePath() const;
    [[nodiscard]] double diffusion(double temperature) const;
};

/// The two-dimensional Maxwell–Boltzmann law for a world's masses. Where momentum is conserved,
/// speeds are relative to the centre of mass.
class MaxwellLaw {
public:
    explicit MaxwellLaw(const balls::World& world);

    /// m/s: the velocity that speeds are relative to.
    [[nodiscard]] Vec2 flow() const { return flow_; }
    /// kg; the world has a moving ball.
    [[nodiscard]] double lightestMass() const;
    /// The share of the balls in each m/s of speed.
    [[nodiscard]] double density(double temperature, double speed) const;

private:
    /// Balls of nearly one mass.
    struct Species {
        double count = 0;
        double totalMass = 0;
    };

    std::map<long, Species> species_;
    double count_ = 0;
    double inverseTotalMass_ = 0; ///< zero for speeds in the box
    Vec2 flow_;
};

} // namespace carom::measure
