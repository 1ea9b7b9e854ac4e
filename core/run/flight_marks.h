#pragma once

#include "core/run/run.h"

namespace carom {

/// A peak or a landing of one ball. "Up" is against gravity; without gravity there are none.
struct FlightMark {
    enum class Kind { Peak, Landing };

    Kind kind = Kind::Peak;
    double time = 0; ///< s
    Vec2 position;   ///< m, of the centre
    /// m above where the ball would rest at the bottom of the box, or above a launch lower than
    /// that. For a ball on a string or a rod from a fixed point, above the bottom of its swing.
    double height = 0;
    /// m to the right of its take-off, which is its start, last throw or last landing.
    double range = 0;
    Vec2 up; ///< a unit vector

    bool operator==(const FlightMark&) const = default;
};

/// Finds one ball's marks. It is told the ball's motion in order, which shows where they lie, and
/// takes their values from a run of its own. A hop lower than a hundredth of the radius has none.
class MarkFinder {
public:
    explicit MarkFinder(Run run) : probe_(std::move(run)) {}

    /// The ball starts here, or has been moved or thrown.
    void launch(double time, const balls::Ball& ball);
    /// The gravity and the box from now on.
    void setSurroundings(const balls::World& world);
    /// It has come here without a collision. The position may be an estimate.
    void flyTo(double time, const balls::Ball& ball, const Monitor& monitor);
    /// It has been told of the way up to this collision, and leaves with that velocity.
    void collide(const BallCollision& row, Vec2 velocity, const Monitor& monitor);

    [[nodiscard]] const std::vector<FlightMark>& marks() const { return marks_; }

private:
    [[nodiscard]] double heightOf(Vec2 position) const;
    [[nodiscard]] double leastHop() const;
    /// Whether it has climbed far enough, or is about to, for a peak.
    [[nodiscard]] bool hasClimbed() const;
    void findPeak(double until, double riseThen, const Monitor& monitor);
    void moveTo(double time, Vec2 position);
    void mark(FlightMark::Kind kind);

    Run probe_; ///< never ahead of `time_`
    balls::Box box_;
    Vec2 up_;
    double gravity_ = 0; ///< m/s²

    double time_ = 0;
    balls::Ball ball_;
    Vec2 travel_;       ///< since the take-off, unwrapped
    double lowest_ = 0; ///< height since the last peak
    double datum_ = 0;  ///< m that height 0 lies above the rest; below it only past an open edge
    std::optional<Vec2> swingBottom_;
    bool justLaunched_ = false;
    std::vector<FlightMark> marks_;
};

} // namespace carom
