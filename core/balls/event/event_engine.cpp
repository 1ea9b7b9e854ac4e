#include "core/balls/event/event_engine.h"

#include "core/balls/event/motion.h"

namespace carom::balls {
namespace {

class BallEventEngine final : public BallEngine {
public:
    explicit BallEventEngine(const World& world) : motion_(world) {}

    [[nodiscard]] std::unique_ptr<Engine> clone() const override {
        return std::make_unique<BallEventEngine>(*this);
    }
    [[nodiscard]] std::size_t bytes() const override { return motion_.bytes(); }

    Stop advance(const Goal& goal, const Slice& slice) override {
        const double until = goal.time ? nearestDouble(*goal.time) : event::never;
        const std::uint64_t count = goal.collisions ? toUint64(*goal.collisions)
                                                    : std::numeric_limits<std::uint64_t>::max();
        const std::int64_t workBefore = motion_.work();
        const std::uint64_t collisionsBefore = motion_.collisions();
        const std::int64_t rowWork = slice.rows != nullptr ? 50 : 0;

        while (!motion_.ending()) {
            const bool counted = motion_.collisions() >= count;
            if (counted && !goal.time)
                return Stop::Collision;
            const double next = motion_.nextTime();
            if (next > until || (counted && motion_.nextIsCollision())) {
                motion_.coast(std::min(next, until));
                return next >= until ? Stop::Time : Stop::Collision;
            }
            if (next == event::never)
                return Stop::Ended;
            const auto rows = static_cast<std::int64_t>(motion_.collisions() - collisionsBefore);
            const std::int64_t spent = motion_.work() - workBefore + rows * rowWork;
            if (spent > 0 && spent >= slice.work)
                return Stop::Budget;
            motion_.step(slice.rows);
        }
        return Stop::Ended;
    }

    [[nodiscard]] Place place() const override {
        return {toInteger(motion_.collisions()), Rational(motion_.time())};
    }
    [[nodiscard]] World world() const override { return motion_.world(); }
    void load(const World& world) override { motion_ = event::Motion(world); }

    [[nodiscard]] Status status() const override {
        const auto& ending = motion_.ending();
        return ending ? Status{"event", ending->outcome, ending->explanation} : Status{"event"};
    }

private:
    event::Motion motion_;
};

} // namespace

std::unique_ptr<BallEngine> makeEventEngine(const World& world) {
    return std::make_unique<BallEventEngine>(world);
}

} // namespace carom::balls
