#include "core/run/run.h"

#include "core/balls/ball_engine.h"
#include "core/balls/checks.h"
#include "core/balls/free_body.h"

#include <algorithm>

namespace carom {
namespace {

/// Even a run without checkpoints keeps this much, which is plenty for blocks.
constexpr std::size_t leastCheckpointBytes = std::size_t{1} << 20;

} // namespace

Run::Run(Script script, std::size_t checkpointBytes)
    : script_(std::move(script)), engine_(description().startEngine(*script_.scene)),
      checkpoints_(std::max(checkpointBytes, leastCheckpointBytes)) {
    if (randomAccess() != nullptr || engine_->bytes() < leastCheckpointBytes)
        start_ = engine_->clone();
    if (randomAccess() == nullptr)
        expectedCount_ = description().predictedCount(*script_.scene);
    makeDueEdits();
}

Run::Run(const Run& other)
    : script_(other.script_), engine_(other.engine_->clone()), start_(other.start_),
      editsMade_(other.editsMade_), checkpoints_(other.checkpoints_),
      expectedCount_(other.expectedCount_) {}

Frame Run::frameWithForces(std::optional<BallId> followed) const {
    Frame now = frame();
    const auto* sandbox = dynamic_cast<const balls::BallEngine*>(engine_.get());
    if (sandbox == nullptr)
        return now;
    const balls::World& world = now.balls();
    const balls::Ball* ball = world.find(followed.value_or(world.firstMovingBall()));
    if (ball == nullptr || ball->fixed)
        return now;
    const Place outset = editsMade_ > 0 ? script_.log[editsMade_ - 1]->place : Place{};
    now.freeBody = std::make_shared<const balls::FreeBody>(
        now.place == outset
            ? freeBodyAtOutset(*ball, world, *sandbox, script_.scene->balls().stepDt.value())
            : freeBodyOf(*ball, world, *sandbox));
    return now;
}

Stop Run::advance(const Goal& goal, const Slice& slice) {
    const Goal reachable = representable(goal);
    if (editsMade_ == script_.log.size() || isPast(script_.log[editsMade_]->place, reachable)) {
        const Stop stop = advanceEngine(reachable, slice);
        makeDueEdits();
        return stop;
    }
    const LoggedEdit& next = *script_.log[editsMade_];
    if (advanceEngine(Goal::at(next.place), slice) != Stop::Budget) {
        applyToEngine(next.edit);
        makeDueEdits();
    }
    return Stop::Budget;
}

void Run::approach(const Goal& goal) {
    const Goal reachable = representable(goal);
    const Checkpoint* nearest = checkpoints_.lastBefore(reachable);
    const Place here = place();
    if (isPast(here, reachable) || (nearest != nullptr && here < nearest->place)) {
        restore(nearest);
        makeDueEdits();
    }
}

std::optional<double> Run::progress(const Place& from, const Goal& goal) const {
    const Place here = place();
    std::optional<double> share;
    const auto consider = [&](const Rational& done, const Rational& whole) {
        if (whole > 0)
            share = std::clamp(Rational(done / whole).get_d(), share.value_or(0), 1.0);
    };
    if (const std::optional<Integer>& count = goal.collisions ? goal.collisions : expectedCount_)
        consider(here.collisions - from.collisions, *count - from.collisions);
    // Blocks do nearly all their work in an instant, so time says little about it.
    if (goal.time && !expectedCount_)
        consider(here.time - from.time, *goal.time - from.time);
    return share;
}

Stop Run::seek(const Goal& goal, const Monitor& monitor) {
    approach(goal);
    const Place from = place();
    for (;;) {
        const Stop stop = advance(goal, {.monitor = monitor});
        if (stop != Stop::Budget)
            return stop;
        monitor.report(progress(from, goal).value_or(0));
    }
}

CollisionRows Run::rows(const Integer& first, std::size_t count,
                        const std::optional<Rational>& until, const Monitor& monitor) {
    const Integer before = first - 1;
    CollisionRows found;
    if (place().collisions != before)
        seek({until, before}, monitor);
    if (place().collisions != before || isPast(place(), representable({until, std::nullopt})))
        return found;
    const Goal last{until, Integer(before + toInteger(count))};
    while (found.size() < count &&
           advance(last, {.rows = &found, .monitor = monitor.cancelOnly()}) == Stop::Budget)
        monitor.check();
    return found;
}

void Run::edit(const balls::Edit& edit) {
    if (const auto* change = std::get_if<balls::SetConditions>(&edit))
        checkConditions(change->conditions, script_.scene->settings);
    // A replay arrives by this goal, so the edit is made from the very same state.
    const Place here = place();
    while (engine_->advance(Goal::at(here), {}) == Stop::Budget) {
    }
    auto& sandbox = dynamic_cast<balls::BallEngine&>(*engine_);
    const balls::World before = sandbox.world();
    const balls::World after = edited(before, edit);
    checkEngineSuits(after, script_.scene->settings, script_.scene->balls().stepDt.value());
    sandbox.load(after);
    script_.log.resize(editsMade_++);
    checkpoints_.dropFrom(here, script_.log.size());
    script_.log.push_back(std::make_shared<const LoggedEdit>(
        LoggedEdit{here, edit, Changes::between(before, after)}));
}

void Run::setScript(Script script) {
    script_.scene = script.scene;
    const auto [mine, theirs] = std::ranges::mismatch(script_.log, script.log);
    const auto shared = static_cast<std::size_t>(mine - script_.log.begin());
    std::optional<Place> fork;
    if (mine != script_.log.end())
        fork = (*mine)->place;
    if (theirs != script.log.end() && (!fork || (*theirs)->place < *fork))
        fork = (*theirs)->place;
    if (!fork)
        return;
    script_.log = std::move(script.log);
    checkpoints_.dropFrom(*fork, shared);
    if (editsMade_ > shared || *fork < place())
        restore(checkpoints_.lastBefore(Goal::at(*fork)));
    makeDueEdits();
}

Stop Run::advanceEngine(const Goal& goal, const Slice& slice) {
    const Stop stop = engine_->advance(goal, slice);
    // An engine does not say how much of an unfinished slice it used; a guess spaces them well
    // enough.
    if (randomAccess() == nullptr)
        checkpoints_.offer(*engine_, editsMade_,
                           stop == Stop::Budget ? slice.work : slice.work / 4);
    return stop;
}

void Run::applyToEngine(const balls::Edit& edit) {
    auto& sandbox = dynamic_cast<balls::BallEngine&>(*engine_);
    sandbox.load(edited(sandbox.world(), edit));
    ++editsMade_;
}

void Run::makeDueEdits() {
    while (editsMade_ < script_.log.size() && script_.log[editsMade_]->place == place())
        applyToEngine(script_.log[editsMade_]->edit);
}

void Run::restore(const Checkpoint* checkpoint) {
    const Engine* saved = checkpoint != nullptr ? checkpoint->engine.get() : start_.get();
    engine_ = saved != nullptr ? saved->clone() : description().startEngine(*script_.scene);
    editsMade_ = checkpoint != nullptr ? checkpoint->editsMade : 0;
}

/// Balls keep time in a double, so a goal of 0.1 s must compare equal to the place that it leads
/// to.
Goal Run::representable(Goal goal) const {
    if (goal.time && !description().anyMagnitude) {
        if (const double time = nearestDouble(*goal.time); std::isfinite(time))
            goal.time = Rational(time);
    }
    return goal;
}

} // namespace carom
