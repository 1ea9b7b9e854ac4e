#pragma once

#include "core/balls/step/air.h"
#include "core/balls/step/links.h"

#include <vector>

namespace carom::balls::step {

/// Chooses how long a sub-step may be, and keeps the links good for that long.
class Pacing {
public:
    struct Plan {
        double span = 0;      ///< s
        double travel = 0;    ///< m that the fastest ball covers; not finite after an overflow
        Vec2 wrappedMoment;   ///< what wrapping the bodies into the box adds to the ledger's
        bool crowded = false; ///< balls fly further than their links reach, and may miss each other
        std::int64_t work = 0; ///< in the units of Slice::work
    };

    Pacing() = default;
    Pacing(const std::vector<Body>& bodies, const Stage& stage, double dt);

    /// Plans the next of the equal sub-steps that fill `remaining` seconds. It may sort the bodies.
    Plan plan(double remaining, std::vector<Body>& bodies, Links& links, const Stage& stage,
              const Air& air);

    /// No speed makes a sub-step shorter than this, so that a step takes bounded time.
    [[nodiscard]] double shortestSpan() const { return shortest_; }

private:
    double shortest_ = 0;
    double longest_ = 0;
    double crowdedSpan_ = 0;  ///< the longest in which the balls' paths gave few enough links
    double linkedTravel_ = 0; ///< the travel that the links were made for
};

} // namespace carom::balls::step
