#pragma once

#include "core/run/tracker.h"

#include <QString>

#include <limits>

namespace carom::ui {

/// A run that the user has held, to compare others with.
struct HeldTracks {
    std::shared_ptr<const Tracks> tracks; ///< null until they have been found
    double until = 0;                     ///< s: when it was held
    QString name;
    std::size_t colour = 0; ///< an index of Colours::series
};

/// What the pane draws of a run besides its frame. The tracks may reach past that frame.
struct ShownTracks {
    std::shared_ptr<const Tracks> live; ///< null while there are none
    /// s: from here on they belong to the run as it was before an edit.
    double trueUntil = std::numeric_limits<double>::infinity();
    QString limit; ///< why there are none, or no more
    std::vector<HeldTracks> held;
};

/// Tracking runs the physics twice more, which a larger crowd cannot afford.
inline constexpr std::size_t mostBallsTracked = 5'000;

/// A sandbox's tracks to that time, at once.
ShownTracks findTracks(const Script& script, std::optional<BallId> followed, double until,
                       const Monitor& monitor);
/// What a tracker has found so far.
ShownTracks shownTracksOf(const Tracker& tracker);
/// None, with the reason, if the script has too many balls.
std::optional<ShownTracks> refusalToTrack(const Script& script);

} // namespace carom::ui
