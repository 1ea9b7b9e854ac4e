#include "ui/pane/track_finder.h"

#include "ui/worker/controller.h"

namespace carom::ui {
namespace {

/// The tracks are kept between one and two times this many flashes ahead of the view.
constexpr double flashesAhead = 15;

/// s: when two logs of one scene part.
double partingTime(const Script& one, const Script& other) {
    const auto [mine, theirs] = std::ranges::mismatch(one.log, other.log);
    double time = std::numeric_limits<double>::infinity();
    if (mine != one.log.end())
        time = nearestDouble((*mine)->place.time);
    if (theirs != other.log.end())
        time = std::min(time, nearestDouble((*theirs)->place.time));
    return time;
}

} // namespace

TrackFinder::TrackFinder(Controller& controller, QObject* parent)
    : QObject(parent), controller_(controller) {
    connect(&controller, &Controller::viewChanged, this, &TrackFinder::follow);
    connect(&controller, &Controller::selectionChanged, this, &TrackFinder::follow);
    connect(&controller.document(), &Document::secretsChanged, this, &TrackFinder::nameHeld);
    for (const Job* job : {&liveJob_, &heldJob_})
        connect(job, &Job::failed, this, [this](const QString& reason) {
            Q_EMIT controller_.refused(tr("The ball's path cannot be found: %1").arg(reason));
        });
}

void TrackFinder::setWanted(bool wanted) {
    wanted_ = wanted;
    follow();
}

ShownTracks TrackFinder::tracks() const {
    ShownTracks all = live_;
    for (std::size_t run = 0; run < heldRuns_.size(); ++run)
        if (const auto held = held_.find(heldRuns_[run]);
            held != held_.end() && held->second.found) {
            const auto& [followed, found, name] = held->second;
            all.held.push_back({found->live, held->first->frame.balls().time,
                                found->limit.isEmpty() ? name : name + ". " + found->limit,
                                heldColours.at(run)});
        }
    return all;
}

void TrackFinder::follow() {
    const std::shared_ptr<const View> view = controller_.view();
    if (!view)
        return;
    if (!held_.empty() && view->script.scene != namedAgainst_)
        nameHeld();
    std::optional<Subject> subject;
    if (wanted_ && view->script.scene->description().isSandbox)
        subject = {view->script, ballOf(controller_.selection())};
    if (subject != subject_)
        changeSubject(std::move(subject));
    if (dueAt_ && view->frame.balls().time >= *dueAt_)
        extend();
}

void TrackFinder::changeSubject(std::optional<Subject> subject) {
    liveJob_.cancel();
    tracker_.reset();
    dueAt_.reset();
    // What came before an edit stays in view while the rest is found anew.
    if (subject && subject_ && subject->followed == subject_->followed &&
        runAlike(*subject->script.scene, *subject_->script.scene))
        live_.trueUntil = std::min(live_.trueUntil, partingTime(subject->script, subject_->script));
    else
        live_ = {};
    subject_ = std::move(subject);
    if (const auto none = subject_ ? refusalToTrack(subject_->script) : std::nullopt) {
        live_ = *none;
    } else if (subject_) {
        tracker_ = std::make_shared<std::optional<Tracker>>();
        dueAt_ = 0;
    }
    Q_EMIT changed();
}

void TrackFinder::extend() {
    dueAt_.reset();
    const auto found = std::make_shared<ShownTracks>();
    const double now = controller_.view()->frame.balls().time;
    liveJob_.start(
        [tracker = tracker_, subject = *subject_, now, found](const Monitor& monitor) {
            if (!*tracker)
                tracker->emplace(subject.script, subject.followed);
            (*tracker)->extendTo(now + 2 * flashesAhead * (*tracker)->flashInterval(), monitor);
            *found = shownTracksOf(**tracker);
        },
        [this, tracker = std::weak_ptr(tracker_), found] {
            if (!tracker_ || tracker.lock() != tracker_) // it finished as the subject changed
                return;
            live_ = *found;
            if (live_.limit.isEmpty())
                dueAt_ = live_.live->until - flashesAhead * live_.live->flashInterval;
            Q_EMIT changed();
            follow();
        });
}

void TrackFinder::setHeld(const HeldRuns& held) {
    heldRuns_ = held;
    std::erase_if(held_, [&](const auto& one) { return std::ranges::count(held, one.first) == 0; });
    for (const std::shared_ptr<const View>& view : held)
        if (view->script.scene->description().isSandbox)
            held_.emplace(view, Held{ballOf(controller_.selection())});
    nameHeld();
    findHeld();
}

void TrackFinder::nameHeld() {
    namedAgainst_ = controller_.view() ? controller_.view()->script.scene : nullptr;
    for (std::size_t run = 0; namedAgainst_ && run < heldRuns_.size(); ++run)
        if (const auto held = held_.find(heldRuns_[run]);
            held != held_.end() && namedAgainst_->description().isSandbox)
            held->second.name =
                heldName(heldRuns_, run, *namedAgainst_, controller_.document().secrets());
    Q_EMIT changed();
}

void TrackFinder::findHeld() {
    const auto next =
        std::ranges::find_if(held_, [](const auto& one) { return !one.second.found; });
    if (next == held_.end()) {
        heldJob_.cancel();
        return;
    }
    const auto found = std::make_shared<ShownTracks>();
    heldJob_.start(
        [view = next->first, followed = next->second.followed, found](const Monitor& monitor) {
            *found = findTracks(view->script, followed, view->frame.balls().time, monitor);
        },
        [this, view = next->first, found] {
            if (const auto held = held_.find(view); held != held_.end())
                held->second.found = *found;
            Q_EMIT changed();
            findHeld();
        });
}

} // namespace carom::ui
