#pragma once

#include "core/model/collision.h"

#include <cstdint>

namespace carom::balls::step {

struct State {
    Vec2 position;
    Vec2 velocity;
};

/// A ball or a peg at the start of a sub-step.
struct Body {
    State state;
    Vec2 slide; ///< m/s²: how it accelerated in the last sub-step, if contacts supported it
    double radius = 0;
    double mass = 0; ///< 0 for a peg
    BallId id = 0;
    std::uint32_t rank = 0;     ///< its place in the World's list
    std::uint32_t supports = 0; ///< contacts that bore a force in the last sub-step
    float noise = 0; ///< m/s: how wrong the solver may have left it since its last impact

    [[nodiscard]] bool fixed() const { return mass == 0; }
};

/// A path at constant acceleration. Times count from the start of the sub-step.
struct Leg {
    State start;
    Vec2 acceleration;
    double since = 0;

    [[nodiscard]] State at(double time) const {
        const double span = time - since;
        return {start.position + (start.velocity + acceleration * (0.5 * span)) * span,
                start.velocity + acceleration * span};
    }
};

/// How a body gets from its last impact, or from the start, to the end of the sub-step.
enum class Course : std::uint8_t {
    Free,   ///< no contact touches it
    Smooth, ///< at the constant acceleration that leads to the end
    Jolted, ///< in a straight line: contacts stopped it abruptly
};

/// What a body does during one sub-step.
struct Motion {
    Leg leg;         ///< since its last impact
    State end;       ///< first without contacts, then with them
    Vec2 kick;       ///< m/s added to the first leg, so that it ends where air and flocking lead
    double slow = 0; ///< m/s that the forces add in the sub-step: a slower bounce is a rest
    double lift = 0; ///< J that undoing overlaps gave it
    std::uint32_t impacts = 0;
    bool held = false;      ///< the contact solver sees to all its links
    bool withdrawn = false; ///< and it takes no more impacts
    bool pushed = false;    ///< the solver changed its velocity
    Course course = Course::Free;

    /// Until the solver acts, a held body may sink into its support. One so small that it could
    /// sink through must not bounce on the other side.
    void hold(double radius, double span) {
        constexpr double margin = 4;
        held = true;
        withdrawn |= margin * slow * span > radius;
    }
};

/// The state in which the body's present leg began, before any kick.
inline const State& originOf(const Body& body, const Motion& motion) {
    return motion.impacts == 0 ? body.state : motion.leg.start;
}

} // namespace carom::balls::step
