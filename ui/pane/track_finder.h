#pragma once

#include "ui/pane/shown_tracks.h"
#include "ui/plots/held_runs.h"
#include "ui/tasks/job.h"

namespace carom::ui {

class Controller;

/// Keeps the tracks of the controller's run a little ahead of its view, and finds those of the held
/// runs, on threads of its own. GUI thread only.
class TrackFinder : public QObject {
    Q_OBJECT

public:
    TrackFinder(Controller& controller, QObject* parent);

    /// While the live run's are not wanted, they cost nothing.
    void setWanted(bool wanted);
    void setHeld(const HeldRuns& held);
    [[nodiscard]] ShownTracks tracks() const;

Q_SIGNALS:
    void changed();

private:
    /// What the live tracks are of.
    struct Subject {
        Script script;
        std::optional<BallId> followed;

        bool operator==(const Subject&) const = default;
    };
    struct Held {
        std::optional<BallId> followed;
        std::optional<ShownTracks> found = std::nullopt;
        QString name = {};
    };

    void follow();
    void changeSubject(std::optional<Subject> subject);
    void extend();
    void nameHeld();
    void findHeld();

    Controller& controller_;
    bool wanted_ = false;
    std::optional<Subject> subject_;
    ShownTracks live_;
    /// Only the job touches what it points to, which it makes the first time.
    std::shared_ptr<std::optional<Tracker>> tracker_;
    std::optional<double>
        dueAt_; ///< s of the view at which to go on; none while busy, or at the end
    HeldRuns heldRuns_;
    std::map<std::shared_ptr<const View>, Held> held_;
    std::shared_ptr<const Scene> namedAgainst_;
    Job liveJob_;
    Job heldJob_;
};

} // namespace carom::ui
