#include "ui/worker/worker.h"

#include "core/model/error.h"
#include "ui/text/language.h"

#include <QScopeGuard>

#include <algorithm>

namespace carom::ui {
namespace {

constexpr int frameMs = 16;
/// Of physics between two frames, however dear they are, so that an edit gets its turn.
constexpr int longestTurnMs = 100;
/// Plots redraw less often than the pane, and a copy of the trace is a megabyte or two.
constexpr int traceRenewalMs = 50;
/// A seek works in short turns, so that it can show where it is as soon as a frame is due.
constexpr int seekTurnMs = 2;
constexpr int seekUpdateMs = 13;
/// Where views are dear, a seek works this many times as long as it takes to make one.
constexpr int seekPerView = 4;
constexpr std::size_t checkpointBytes = std::size_t{256} << 20;
/// How far balls run for "to the end", and how far ahead their next collision is looked for.
constexpr int ballsRunSeconds = 10;
constexpr int ballsSearchSeconds = 60;
/// Playback goes on this long after the blocks' last collision, to show them leave.
constexpr double coastingSeconds = 2.5;

} // namespace

Worker::Worker(Outlets outlets) : outlets_(std::move(outlets)) {
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, [this] { guarded([this] { tick(); }); });
    lateSweep_.setSingleShot(true);
    lateSweep_.setInterval(std::chrono::seconds(2));
    connect(&lateSweep_, &QTimer::timeout, this, [this] { kept_.sweep(); });
    sinceTrace_.start();
    sinceSent_.start();
}

void Worker::begin(quint64 command, CancelFlag cancel) {
    command_ = command;
    cancel_ = std::move(cancel);
    setMode(Mode::Idle);
}

void Worker::guarded(const std::function<void()>& order) {
    try {
        order();
    } catch (const Cancelled&) {
        setMode(Mode::Idle); // the command that raised the flag is next in the queue
        return;
    } catch (const std::exception& error) {
        setMode(Mode::Idle);
        outlets_.refusal(reasonOf(error));
    }
    try {
        if (mode_ == Mode::Idle)
            publish();
    } catch (const std::bad_alloc&) {
        outlets_.refusal(tr("There is not enough memory to show the run."));
    }
}

void Worker::load(const Script& script, quint64 generation, bool afresh) {
    generation_ = generation;
    const Script before = run_ ? run_->run().script() : Script();
    if (afresh || !run_ || !runAlike(*before.scene, *script.scene)) {
        total_.reset();
        run_.reset(); // first, to free its memory, and so that a failure leaves no stale run
        start(script);
    } else {
        run_->setScript(script);
    }
    // An edit undone or redone is shown where it was made.
    const auto [dropped, added] = std::ranges::mismatch(before.log, script.log);
    if (dropped != before.log.end() && added == script.log.end() && before.scene == script.scene &&
        !afresh)
        seek(Goal::at((*dropped)->place));
    else if (!script.log.empty() && script.log != before.log)
        seek(Goal::at(script.log.back()->place));
}

void Worker::start(const Script& script) {
    run_ = TracedRun(script, checkpointBytes);
    run_->follow(followed_);
    view_.reset();
}

void Worker::play() {
    if (!run_)
        return;
    sinceFrame_.start();
    keepingUp_ = 1;
    secondsToCoast_ = run_->run().frame().report.outcome == Outcome::Separated
                          ? std::nullopt
                          : std::optional(coastingSeconds);
    setMode(Mode::Playing);
}

void Worker::seek(const Goal& goal) {
    if (!run_)
        return;
    goal_ = goal;
    if (goal_.time)
        goal_.time = std::max(*goal_.time, Rational(0));
    if (goal_.collisions)
        goal_.collisions = std::max(*goal_.collisions, Integer(0));
    const Place here = run_->run().place();
    seekStart_ = isPast(here, goal_) ? Place{} : here;
    takeNextCollision_ = false;
    setMode(Mode::Seeking);
}

void Worker::runToEnd() {
    if (run_ && !run_->run().description().comesToAnEnd)
        seek(Goal::atTime(run_->run().place().time + ballsRunSeconds));
    else
        seek(Goal::end());
}

void Worker::stepCollisions(int direction) {
    if (!run_)
        return;
    const Place here = run_->run().place();
    if (direction > 0 && !run_->run().description().comesToAnEnd) {
        seek({Rational(here.time + ballsSearchSeconds), here.collisions});
        takeNextCollision_ = true;
    } else {
        seek(Goal::atCollision(here.collisions + direction));
    }
}

void Worker::stepFrames(int count) {
    if (run_)
        seek(Goal::atTime(run_->run().place().time + Rational(pace_.speed) * count / 60));
}

void Worker::follow(std::optional<BallId> ball) {
    followed_ = ball;
    if (run_)
        run_->follow(ball);
}

void Worker::edit(const EditRequest& request) {
    EditReply reply{request};
    const auto answer = qScopeGuard([&] { outlets_.reply(reply); });
    if (!run_ || request.generation != generation_)
        return;
    try {
        const Script& script = run_->run().script();
        if (run_->run().place() == Place{} &&
            (script.log.empty() || script.log.front()->place != Place{}))
            start(Script::of(editedScene(*script.scene, request.edit)));
        else
            run_->edit(request.edit);
        reply.script = run_->run().script();
    } catch (const InputError& error) {
        outlets_.refusal(reasonOf(error)); // and the run plays on
    }
}

std::shared_ptr<Run> Worker::copyOfRun() const {
    return run_ ? std::make_shared<Run>(run_->run()) : nullptr;
}

void Worker::acknowledge() {
    inFlight_ = false;
    if (unsent_)
        guarded([this] {
            if (mode_ == Mode::Playing) // the frame that had to wait is late already
                publish();
        });
}

void Worker::setMode(Mode mode) {
    mode_ = mode;
    if (mode == Mode::Idle)
        timer_.stop();
    else
        timer_.start(mode == Mode::Playing ? frameMs : 0);
}

void Worker::tick() {
    if (mode_ == Mode::Playing)
        playFrame();
    else
        seekSlice();
    const int seekMs = std::max(seekUpdateMs, seekPerView * viewMs_);
    if (mode_ == Mode::Playing || (mode_ == Mode::Seeking && sinceSent_.hasExpired(seekMs)))
        publish();
}

void Worker::playFrame() {
    constexpr double longestFrame = 0.1; // s: after a hitch, play on rather than leap
    const double elapsed = static_cast<double>(sinceFrame_.nsecsElapsed()) * 1e-9;
    sinceFrame_.start();
    const double seconds = std::min(elapsed, longestFrame);
    const Rational before = run_->run().place().time;
    // Physics has the rest of the frame, and never less than it takes to show the result.
    const int milliseconds = std::max(frameMs - 1 - viewMs_, viewMs_);
    const Stop stop = work(pacer_.next(run_->run(), pace_, seconds, total_), milliseconds);

    const double played = stop == Stop::Budget
                              ? Rational(run_->run().place().time - before).get_d() / pace_.speed
                              : seconds;
    constexpr double smoothingSeconds = 0.5;
    keepingUp_ +=
        (std::min(played / elapsed, 1.0) - keepingUp_) * std::min(elapsed / smoothingSeconds, 1.0);

    const bool separated = view_ && view_->frame.report.outcome == Outcome::Separated;
    if (separated && secondsToCoast_)
        *secondsToCoast_ -= seconds * std::max(pace_.speed, 1.0);
    if (stop == Stop::Ended || (secondsToCoast_ && *secondsToCoast_ <= 0))
        setMode(Mode::Idle);
}

void Worker::seekSlice() {
    const Stop stop = work(goal_, seekTurnMs);
    if (stop == Stop::Budget)
        return;
    if (takeNextCollision_ && stop == Stop::Collision) {
        seek(Goal::atCollision(*goal_.collisions + 1));
        return;
    }
    if (takeNextCollision_ && stop == Stop::Time)
        outlets_.refusal(tr("Nothing collided in %1 s.").arg(ballsSearchSeconds));
    setMode(Mode::Idle);
}

Stop Worker::work(const Goal& goal, int milliseconds) {
    // A proof cannot be cut into slices, so it reports from within, with the view as it was.
    const Monitor monitor{cancel_.get(), [this](double fraction) {
                              if (view_ && sinceSent_.hasExpired(100)) {
                                  sinceSent_.start();
                                  outlets_.update(
                                      {generation_, command_, nullptr, false, fraction});
                              }
                          }};
    QElapsedTimer used;
    used.start();
    Stop stop = Stop::Budget;
    do {
        monitor.check();
        stop = run_->advance(goal, {.monitor = monitor});
    } while (stop == Stop::Budget && used.elapsed() < milliseconds);
    return stop;
}

void Worker::publish() {
    unsent_ = inFlight_;
    if (inFlight_)
        return;
    if (run_) {
        QElapsedTimer used;
        used.start();
        kept_.sweep();
        lateSweep_.start();
        const bool renewTrace =
            !view_ || mode_ == Mode::Idle || sinceTrace_.hasExpired(traceRenewalMs);
        if (renewTrace)
            sinceTrace_.start();
        const Frame frame = run_->run().frameWithForces(followed_);
        if (mode_ == Mode::Playing)
            run_->offer(frame);
        view_ = std::make_shared<const View>(
            View{run_->run().script(), frame,
                 renewTrace ? std::make_shared<const Trace>(run_->trace(frame)) : view_->trace,
                 run_->furthest(), mode_ == Mode::Playing ? keepingUp_ : 1, followed_});
        keepIfLarge(*view_);
        viewMs_ = static_cast<int>(std::min<qint64>(used.elapsed(), longestTurnMs));
    }
    double progress = -1;
    if (mode_ == Mode::Seeking) {
        const bool toTheEnd = !goal_.time && !goal_.collisions && total_;
        progress = run_->run()
                       .progress(seekStart_, toTheEnd ? Goal::atCollision(*total_) : goal_)
                       .value_or(-1);
    }
    inFlight_ = true;
    sinceSent_.start();
    outlets_.update(
        {generation_, command_, run_ ? view_ : nullptr, mode_ == Mode::Idle, progress, true});
}

void Worker::keepIfLarge(const View& view) {
    constexpr std::size_t quicklyFreed = 200'000; // balls
    if (!view.frame.census || view.frame.balls().balls.size() <= quicklyFreed)
        return;
    kept_.hold(view.script.scene);
    kept_.hold(std::get<std::shared_ptr<const balls::World>>(view.frame.state));
}

} // namespace carom::ui
