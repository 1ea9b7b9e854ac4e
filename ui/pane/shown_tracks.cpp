#include "ui/pane/shown_tracks.h"

#include "ui/text/value_text.h"

#include <QObject>

namespace carom::ui {

std::optional<ShownTracks> refusalToTrack(const Script& script) {
    double count = ballCount(script.scene->balls());
    for (const auto& logged : script.log)
        for (const auto& change : logged->changes.balls)
            count += int(change.after.has_value()) - int(change.before.has_value());
    if (count <= mostBallsTracked)
        return std::nullopt;
    ShownTracks none;
    none.limit = QObject::tr("No marks among more than %1 balls").arg(mostBallsTracked);
    return none;
}

ShownTracks shownTracksOf(const Tracker& tracker) {
    ShownTracks shown;
    shown.live = std::make_shared<const Tracks>(tracker.tracks());
    if (tracker.finished())
        shown.limit = QObject::tr("Marks end at %1 s").arg(valueLabel(shown.live->until));
    return shown;
}

ShownTracks findTracks(const Script& script, std::optional<BallId> followed, double until,
                       const Monitor& monitor) {
    if (const std::optional<ShownTracks> none = refusalToTrack(script))
        return *none;
    Tracker tracker(script, followed);
    tracker.extendTo(until, monitor);
    return shownTracksOf(tracker);
}

} // namespace carom::ui
