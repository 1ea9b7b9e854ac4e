#pragma once

#include "core/balls/event/body.h"
#include "core/balls/world.h"

#include <cstddef>
#include <optional>
#include <vector>

/// Where collisions stop being separate instants.
namespace carom::balls::event {

/// For a ball that leaves a surface at `speed` while `pressing` (m/s²) brings it back: the seconds
/// that all its remaining hops take, once they are too low to follow. None while they are not.
std::optional<double> timeToRest(const Body& body, double speed, double pressing,
                                 double restitution);

/// Watches for balls that collide again and again with no room to move.
class RattleWatch {
public:
    enum class Verdict { Free, Jam, Collapse };

    /// One ball's part in a collision.
    struct Impact {
        double closingSpeed = 0;
        double flightTime = 0; ///< s since the ball's last turn
        /// A surface; the same one twice running is a hop, which timeToRest() judges. None for a
        /// ball.
        std::optional<std::uint32_t> surface;
    };

    explicit RattleWatch(const World& world);

    /// `body` has just been turned by the impact.
    Verdict observe(const Body& body, const Impact& impact) {
        return impact.closingSpeed * impact.flightTime > crampedRadii_ * body.radius
                   ? Verdict::Free
                   : observeCramped(body, impact);
    }

    [[nodiscard]] std::size_t bytes() const;

private:
    /// A ball's latest run of collisions that each came after hardly any flight.
    struct Streak {
        std::uint32_t turns = 0; ///< the ball's count at the last of them
        std::uint32_t length = 0;
        std::uint32_t surface = 0;
        float peakSpeed = 0;
    };

    Verdict observeCramped(const Body& body, const Impact& impact);

    bool inelastic_;
    double crampedRadii_;
    double longestStreak_ = 0;
    std::vector<Streak> streaks_; ///< by rank
};

} // namespace carom::balls::event
