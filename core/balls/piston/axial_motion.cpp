#include "core/balls/piston/axial_motion.h"

#include "core/balls/geometry/contact_time.h"

#include <numbers>

namespace carom::balls {
namespace {

constexpr double radiansPerTurn = 2 * std::numbers::pi;

/// Bounds on what the two sines add to a gap, and to its second and third derivatives.
struct Swing {
    double reach = 0;
    double acceleration = 0;
    double jerk = 0;

    Swing(const AxialMotion& one, const AxialMotion& other) {
        for (const AxialMotion* motion : {&one, &other}) {
            const double rate = motion->angularFrequency();
            reach += std::abs(motion->amplitude);
            acceleration += std::abs(motion->amplitude) * rate * rate;
            jerk += std::abs(motion->amplitude) * rate * rate * rate;
        }
    }
};

} // namespace

Vec2 unitVectorAt(double turns) {
    const double quarters = std::round(4 * turns);
    const double angle = radiansPerTurn * (turns - quarters / 4);
    // Taylor's series, whose tenth terms are below rounding within 45°.
    Vec2 unit{1, 1};
    for (int term = 18; term > 0; term -= 2)
        unit = Vec2{1, 1} -
               Vec2{unit.x / (term * (term - 1)), unit.y / (term * (term + 1))} * (angle * angle);
    unit.y *= angle;
    for (auto left = static_cast<int>(quarters - 4 * std::floor(quarters / 4)); left > 0; --left)
        unit = {-unit.y, unit.x};
    return unit;
}

AxialMotion AxialMotion::of(const Piston& piston, Vec2 gravity) {
    return {0,
            piston.position,
            piston.velocity,
            piston.mass ? componentOf(gravity, piston.axis) + piston.load / *piston.mass : 0,
            piston.amplitude,
            piston.frequency,
            piston.phase / 360};
}

AxialMotion::State AxialMotion::at(double time) const {
    const double seconds = time - since;
    const double gained = acceleration * seconds;
    const State state{position + (velocity + gained * 0.5) * seconds, velocity + gained,
                      acceleration};
    if (amplitude == 0)
        return state;
    const double rate = angularFrequency();
    const Vec2 swing = unitVectorAt(phase + frequency * seconds) * amplitude;
    return {state.place + swing.y, state.velocity + swing.x * rate,
            state.acceleration - swing.y * rate * rate};
}

AxialMotion AxialMotion::from(double time) const {
    const State steady = AxialMotion{since, position, velocity, acceleration}.at(time);
    const double turns = phase + frequency * (time - since);
    return {time,
            steady.place,
            steady.velocity,
            acceleration,
            amplitude,
            frequency,
            amplitude != 0 ? turns - std::floor(turns) : phase};
}

double AxialMotion::angularFrequency() const {
    return amplitude != 0 ? radiansPerTurn * frequency : 0;
}

double closingSpeedOf(const AxialMotion::State& lower, const AxialMotion::State& upper) {
    const double speed = lower.velocity - upper.velocity;
    return std::abs(speed) > speedNoise({lower.velocity, upper.velocity}) ? speed : 0;
}

// With a sine there is no formula. Each round goes as far as is sure to be safe, which closes in on
// a root as fast as Newton's method, and never passes one.
Meeting meetingOf(const AxialMotion& lower, const AxialMotion& upper, double clearance, double now,
                  double horizon) {
    constexpr int mostRounds = 64;
    const Swing swing(lower, upper);
    const double steady = upper.acceleration - lower.acceleration;
    for (int round = 0; round < mostRounds; ++round) {
        const AxialMotion::State low = lower.at(now);
        const AxialMotion::State high = upper.at(now);
        const double rate = -closingSpeedOf(low, high);
        double gap = high.place - low.place - clearance;
        if (gap <= gapNoise({low.place, high.place}, clearance + swing.reach) && rate <= 0)
            gap = std::min(gap, 0.0);
        double safe = timeToClose(gap, rate, steady - swing.acceleration);
        if (swing.acceleration == 0)
            return {now + safe};

        if (const double bend = high.acceleration - low.acceleration; rate >= 0 && bend >= 0)
            safe = std::max(safe, 2 * bend / swing.jerk);
        const AxialMotion a = lower.from(now);
        const AxialMotion b = upper.from(now);
        if (const double outside = b.position - a.position - clearance - swing.reach; outside > 0)
            safe = std::max(safe, timeToClose(outside, b.velocity - a.velocity, steady));
        if (now + safe == now)
            return {now};
        now += safe;
        if (now > horizon || now == never)
            return {};
    }
    return {now, false};
}

} // namespace carom::balls
