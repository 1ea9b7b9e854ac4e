#pragma once

#include "core/balls/geometry/surfaces.h"

#include <memory>
#include <span>

namespace carom::balls {

/// The coefficients of one contact.
struct ContactLaw {
    double restitution = 1;
    double friction = 0;   ///< Coulomb's
    double tangential = 0; ///< Walton's β
    double rolling = 0;
};

/// Whether any contact has friction or rolling resistance, and so can change a spin.
bool isRough(const World& world);
/// The same, with only those of its balls.
bool isRough(const World& world, std::span<const Ball> balls);
/// Whether any impact takes energy.
bool isInelastic(const World& world);

/// Which coefficients hold between two bodies. A body's own value overrides the scene's, and of two
/// such the smaller counts. Balls are named by their index in World::balls. Copies share the data.
class Materials {
public:
    Materials(const World& world, const Surfaces& surfaces);

    [[nodiscard]] ContactLaw between(std::uint32_t ball, std::uint32_t other) const {
        return own_ ? mixed(pair_, own_->balls[ball], own_->balls[other]) : pair_;
    }
    [[nodiscard]] ContactLaw between(std::uint32_t ball, Surface surface) const {
        return own_ ? mixed(wall_, own_->balls[ball], own_->surfaces[surface.index]) : wall_;
    }

    /// A piston counts as a wall, and a free one is smooth.
    [[nodiscard]] ContactLaw between(std::uint32_t ball, const Piston& piston) const {
        const ContactLaw law = own_ ? mixed(wall_, own_->balls[ball], {}) : wall_;
        return piston.mass ? ContactLaw{law.restitution} : law;
    }
    /// Of a free piston against another, or against the end of the box.
    [[nodiscard]] ContactLaw betweenPistons() const { return {wall_.restitution}; }
    /// Whether nothing has a value of its own.
    [[nodiscard]] bool areAlike() const { return !own_; }
    /// Whether contacts resist rolling.
    [[nodiscard]] bool rolling() const { return pair_.rolling > 0; }

private:
    struct Own {
        std::vector<Material> balls;
        std::vector<Material> surfaces;
    };

    static ContactLaw mixed(ContactLaw scene, const Material& a, const Material& b);

    ContactLaw pair_;
    ContactLaw wall_;
    std::shared_ptr<const Own> own_; ///< null when no body has a value of its own
};

} // namespace carom::balls
