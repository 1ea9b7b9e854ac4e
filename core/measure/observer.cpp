#include "core/measure/observer.h"

#include "core/model/limits.h"

#include <bit>

namespace carom::measure {
namespace {

/// Gives the looks that are due, and returns the time of the next.
double giveLooks(const Sight& now, std::span<Observer* const> observers) {
    double next = noLook;
    for (Observer* observer : observers) {
        while (observer->nextLook(now) <= now.time())
            observer->look(now);
        next = std::min(next, observer->nextLook(now));
    }
    return next;
}

/// An engine refuses a goal that would take too many steps, but it sees only the next look's. So a
/// copy is shown the end.
void checkStepsToEnd(const Sight& now, const Goal& end) {
    const double steps = (end.time->get_d() - now.time()) / stepOf(*now.run().script().scene);
    if (now.isStepping() && steps > static_cast<double>(limits::steps))
        Run(now.run()).advance(end, {.work = 1});
}

} // namespace

Sight::Sight(const Run& run)
    : run_(run), engine_(dynamic_cast<const balls::BallEngine&>(run.engine())),
      time_(run.place().time.get_d()), stepping_(engine_.status().engine != "event") {}

const balls::World& Sight::world() const {
    if (!world_)
        world_ = engine_.world();
    return *world_;
}

balls::Ledger Sight::ledger() const {
    return world_ || stepping_ ? world().ledger : engine_.ledger();
}

void observe(Run& run, const Goal& end, std::span<Observer* const> observers,
             const Monitor& monitor) {
    run.approach(Goal::at({}));
    {
        const Sight start(run);
        for (Observer* observer : observers)
            observer->begin(start);
    }
    std::vector<Observer*> listeners;
    std::ranges::copy_if(observers, std::back_inserter(listeners), &Observer::wantsCollisions);
    CollisionRows rows;
    const Slice slice{.rows = listeners.empty() ? nullptr : &rows, .monitor = monitor.cancelOnly()};
    const double last = nearestDouble(end.time.value());

    double next = 0;
    bool stepping = Sight(run).isStepping();
    for (std::uint64_t pass = 1;; ++pass) {
        const bool toEnd = next >= last;
        const Stop stop = run.advance(toEnd ? end : Goal{Rational(next), end.collisions}, slice);
        for (const CollisionRow& row : rows)
            for (Observer* listener : listeners)
                listener->collide(std::get<BallCollision>(row));
        rows.clear();

        const Sight now(run);
        monitor.report(last > 0 ? now.time() / last : 0);
        if (std::has_single_bit(pass))
            checkStepsToEnd(now, end);
        // Where a slice ends by chance nobody looks, so that slices change no result.
        const bool handedOver = std::exchange(stepping, now.isStepping()) != now.isStepping();
        if (stop == Stop::Budget && !(handedOver && now.time() < next))
            continue;
        next = giveLooks(now, observers);
        if (stop == Stop::Ended || (toEnd && stop != Stop::Budget))
            return;
    }
}

Ticks::Ticks(Rational first, Rational interval, std::uint64_t count)
    : first_(std::move(first)), interval_(std::move(interval)), count_(count),
      next_(count > 0 ? nearestDouble(first_) : noLook) {}

Ticks Ticks::across(double from, double to, std::uint64_t parts) {
    const std::uint64_t count = to > from ? parts + 1 : to == from ? 1 : 0;
    return {from, (Rational(to) - from) / toInteger(parts), count};
}

void Ticks::take() {
    next_ = ++taken_ < count_ ? nearestDouble(first_ + interval_ * toInteger(taken_)) : noLook;
}

double stepOf(const Scene& scene) {
    const Settings& settings = scene.settings;
    return settings.engine == EngineKind::Naive
               ? settings.naive.dt.value() / settings.naive.substeps.value()
               : scene.balls().stepDt.value();
}

} // namespace carom::measure
