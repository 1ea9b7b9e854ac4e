#pragma once

#include "core/balls/step/air.h"
#include "core/balls/step/links.h"
#include "core/balls/step/stage.h"
#include "core/balls/step/work.h"

#include <span>
#include <vector>

namespace carom::balls::step {

/// What impacts and contacts add to the ledger.
struct Takings {
    double energy = 0;   ///< J lost
    double pressure = 0; ///< ∫ pressure dt, N s/m

    Takings& operator+=(const Takings& other) {
        return *this = {energy + other.energy, pressure + other.pressure};
    }
};

/// One impact within a sub-step.
struct Impact {
    BallCollision row;    ///< without its number; its time counts from the start of the sub-step
    std::uint32_t a, b;   ///< the row's bodies; b is used in a pair alone
    Leg legA, legB;       ///< on which they leave
    Takings takings = {}; ///< the impact's own, and the forces' on the legs that it ends
};

/// What the phases of one sub-step work on.
struct Substep {
    const Stage& stage;
    const Air& air;
    const Strips& strips;
    const std::vector<Body>& bodies;
    std::vector<Motion>& motions;
    Links& links;
    double span;                    ///< s
    bool steered;                   ///< drag or flocking is on
    std::span<const Vec2> steering; ///< m/s² for each body; empty without flocking
    Work work;
    bool exhausted = false; ///< a ball has used up its elastic impacts

    [[nodiscard]] Vec2 steeringOf(std::uint32_t body) const {
        return steering.empty() ? Vec2{} : steering[body];
    }

    /// The sum of the two radii.
    [[nodiscard]] double contactDistance(const Link& link) const {
        return bodies[link.body].radius +
               (link.other.isBody() ? bodies[link.other.index].radius : 0);
    }

    /// The motion at the link's other end. A wall's is that of a body at rest at the origin.
    [[nodiscard]] const Motion& otherMotion(const Link& link) const {
        static constexpr Motion still;
        return link.other.isBody() ? motions[link.other.index] : still;
    }

    /// The body's path as Stage::separation measures it, since the later of the two legs began.
    [[nodiscard]] Leg relativePath(const Link& link) const {
        const Leg& own = motions[link.body].leg;
        const Leg& other = otherMotion(link).leg;
        const double since = std::max(own.since, other.since);
        const State a = own.since == since ? own.start : own.at(since);
        const State b = other.since == since ? other.start : other.at(since);
        return {{a.position - b.position - stage.shift(link.other), a.velocity - b.velocity},
                own.acceleration - other.acceleration,
                since};
    }

    /// Whether both ends can move.
    [[nodiscard]] bool isPair(const Link& link) const {
        return link.other.isBody() && !bodies[link.body].fixed() &&
               !bodies[link.other.index].fixed();
    }

    /// The mass that an impulse along the link accelerates.
    [[nodiscard]] double reducedMass(const Link& link) const {
        const double own = bodies[link.body].mass;
        const double other = link.other.isBody() ? bodies[link.other.index].mass : 0;
        return own == 0 || other == 0 ? own + other : own * (other / (own + other));
    }

    /// What an impulse along the link adds to ∫ pressure dt: on the box, or by the virial.
    [[nodiscard]] double pressureOf(const Link& link, double impulse) const {
        if (link.other.isSide())
            return impulse / (2 * (stage.size.x + stage.size.y));
        return stage.period.x != 0 && isPair(link)
                   ? impulse * contactDistance(link) / (2 * stage.size.x * stage.size.y)
                   : 0;
    }
};

} // namespace carom::balls::step
