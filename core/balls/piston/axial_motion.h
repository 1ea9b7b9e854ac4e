#pragma once

#include "core/balls/geometry/flight.h"
#include "core/balls/objects.h"

namespace carom::balls {

/// The cosine and the sine of that many whole turns. Unlike the library's, they have the same bits
/// on every machine.
Vec2 unitVectorAt(double turns);

/// The motion of a piston along its axis, or of anything that it can meet: a parabola plus a sine.
struct AxialMotion {
    double since = 0;    ///< s: when the values hold
    double position = 0; ///< m, without the sine
    double velocity = 0;
    double acceleration = 0;
    double amplitude = 0; ///< m
    double frequency = 0; ///< Hz
    double phase = 0;     ///< turns

    static AxialMotion of(const Piston& piston, Vec2 gravity);

    /// With the sine.
    struct State {
        double place = 0;
        double velocity = 0;
        double acceleration = 0;
    };
    [[nodiscard]] State at(double time) const;
    /// The same motion, with its values taken at that time.
    [[nodiscard]] AxialMotion from(double time) const;
    /// rad/s; zero without a sine.
    [[nodiscard]] double angularFrequency() const;
};

/// m along its axis, with the sine.
inline double placeOf(const Piston& piston) {
    return AxialMotion::of(piston, {}).at(0).place;
}
/// m/s along its axis, with the sine.
inline double velocityOf(const Piston& piston) {
    return AxialMotion::of(piston, {}).at(0).velocity;
}

/// m/s at which the two approach; zero if that is within rounding.
double closingSpeedOf(const AxialMotion::State& lower, const AxialMotion::State& upper);

struct Meeting {
    double time = never;
    bool sure = true; ///< otherwise they only stay apart until then
};

/// When, from `now` on, the two come within `clearance` while closing, or about to. Any time past
/// `horizon` may come as `never`.
Meeting meetingOf(const AxialMotion& lower, const AxialMotion& upper, double clearance, double now,
                  double horizon = never);

} // namespace carom::balls
