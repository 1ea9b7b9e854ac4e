#pragma once

#include "core/balls/contact/materials.h"

#include <optional>
#include <vector>

namespace carom::balls {

/// Watches for balls that collide again and again with no room to move, and tells an endless
/// series of impacts from a finite burst.
class RattleWatch {
public:
    enum class Verdict {
        Free,
        Collapse, ///< the impacts have taken all the closing speed: the contact lasts
        Jam,      ///< they take too little to end, and following them on would take for ever
    };

    /// One ball's part in a collision.
    struct Hit {
        std::uint32_t rank = 0;  ///< the ball's index in World::balls
        std::uint32_t count = 0; ///< its collisions so far
        double radius = 0;
        double speed = 0; ///< the ball's own, roughly
        double closingSpeed = 0;
        double flightTime = 0; ///< s since its last collision
        double damping = 0;    ///< Impact::damping
        /// None for a ball. The same surface twice running is a hop, and no rattle.
        std::optional<Surface> surface = std::nullopt;
    };

    explicit RattleWatch(const World& world);

    [[nodiscard]] bool isCramped(double closingSpeed, double flightTime, double radius) const {
        return !(closingSpeed * flightTime > crampedRadii_ * radius);
    }
    Verdict observe(const Hit& hit) {
        return isCramped(hit.closingSpeed, hit.flightTime, hit.radius) ? observeCramped(hit)
                                                                       : Verdict::Free;
    }

    [[nodiscard]] std::size_t bytes() const;

private:
    /// A ball's latest run of collisions that each came after hardly any flight.
    struct Streak {
        std::uint32_t count = 0; ///< the ball's at the last of them
        std::uint32_t length = 0;
        std::uint32_t surface = 0;
        float peakSpeed = 0;
        double damping = 0;
    };

    Verdict observeCramped(const Hit& hit);

    double crampedRadii_;
    double longestStreak_ = 0;
    std::vector<Streak> streaks_; ///< by rank
};

} // namespace carom::balls
