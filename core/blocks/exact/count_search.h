#pragma once

#include "core/blocks/exact/orbit.h"

namespace carom::blocks {

/// Counts how many collisions in a row an orbit brings about, and proves it.
///
/// Collision n happens if the orbit of the velocities is closing on it after n − 1 collisions. It
/// has happened by time t if the orbit of the unfolded position at t has reached it. So one search
/// serves both questions.
class CountSearch {
public:
    enum class Test { Closing, Reached };

    CountSearch(const CollisionSequence& sequence, const CyclePowers& powers, const Orbit& orbit,
                Test test)
        : sequence_(sequence), powers_(powers), orbit_(orbit), test_(test) {}

    /// The test for collision n alone. It means something only if those before n happen.
    [[nodiscard]] bool passes(const Integer& n, const Monitor& monitor) const;

    /// How many pass before the first that fails, but at most `cap`. The first passes, and without
    /// a cap one fails.
    [[nodiscard]] Integer count(const std::optional<Integer>& cap, const Monitor& monitor) const;

private:
    /// The first collision of cycle `open` passes, and that of cycle `closed` fails.
    struct Bracket {
        Integer open, closed;
    };

    [[nodiscard]] bool opens(const Integer& cycle, const Monitor& monitor) const;
    [[nodiscard]] Integer lastOpenCycle(const std::optional<Integer>& cap,
                                        const Monitor& monitor) const;
    void bisect(Bracket& bracket, const Integer& width, const Monitor& monitor) const;
    [[nodiscard]] Integer guess(const Bracket& bracket, const Monitor& monitor) const;

    const CollisionSequence& sequence_;
    const CyclePowers& powers_;
    const Orbit& orbit_;
    Test test_;
};

} // namespace carom::blocks
