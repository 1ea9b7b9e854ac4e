#pragma once

#include "core/run/flight_marks.h"

#include <map>

namespace carom {

struct TrackPoint {
    double time = 0; ///< s
    Vec2 position;
    bool joined = true; ///< the ball came here from the point before, and not by a wrap or an edit

    bool operator==(const TrackPoint&) const = default;
};

/// Where one ball has been. While it lies still, nothing is added.
struct Track {
    double radius = 0;
    std::vector<TrackPoint> path;
    std::vector<TrackPoint> flashes; ///< at whole multiples of the flash interval

    bool operator==(const Track&) const = default;
};

/// A sandbox run's paths from its start.
struct Tracks {
    BallId followed = 0;
    double flashInterval = 0; ///< s: a round time in which a fast ball crosses a little of the box
    double until = 0;         ///< s
    /// The followed ball's, and the others' while few move.
    std::map<BallId, Track> balls;
    std::vector<FlightMark> marks; ///< the followed ball's

    bool operator==(const Tracks&) const = default;
};

/// Plays a sandbox's script in runs of its own, and looks at times that the script alone decides.
/// So what it finds does not depend on how the run is watched.
class Tracker {
public:
    /// With more moving balls than this, only the followed one is tracked.
    static constexpr std::size_t fewBalls = 16;
    /// It goes no further, which bounds its memory.
    static constexpr int mostFlashes = 10'000;

    /// With none chosen it follows the first ball that is no peg. Throws InputError.
    Tracker(const Script& script, std::optional<BallId> chosen);

    /// Goes on to that time or a little past it. If this throws, the tracker is of no more use.
    void extendTo(double time, const Monitor& monitor = {});
    /// The run can go no further, or `mostFlashes` have been taken.
    [[nodiscard]] bool finished() const;
    [[nodiscard]] Tracks tracks() const;
    [[nodiscard]] double flashInterval() const { return tracks_.flashInterval; }

private:
    struct Sighting {
        double time = 0;
        balls::Ball ball;
        int corners = 0; ///< of its path, since the last sample
    };

    void advance(const Goal& goal, const Monitor& monitor);
    void takeCollision(const BallCollision& row, BallId id, Vec2 before, Vec2 after,
                       const Monitor& monitor);
    void takeEdits(const Monitor& monitor);
    void sample(bool flash, const Monitor& monitor);
    void moveTo(Sighting& last, double time, const balls::Ball& ball, const Monitor& monitor);

    Run run_;
    MarkFinder finder_;
    Tracks tracks_;
    balls::Box box_;
    Rational sampleInterval_; ///< s
    int samples_ = 0;
    std::size_t editsTaken_ = 0;
    bool ended_ = false;
    std::map<BallId, Sighting> tracked_;
};

} // namespace carom
