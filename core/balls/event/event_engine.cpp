#include "core/balls/event/event_engine.h"

#include "core/balls/event/simulation.h"

namespace carom::balls {
namespace {

class BallEventEngine final : public BallEngine {
public:
    explicit BallEventEngine(const World& world) : simulation_(world) {}

    [[nodiscard]] std::unique_ptr<Engine> clone() const override {
        return std::make_unique<BallEventEngine>(*this);
    }
    [[nodiscard]] std::size_t bytes() const override { return simulation_.bytes(); }

    Stop advance(const Goal& goal, const Slice& slice) override {
        Slice left = slice;
        return advanceByEvents(simulation_, goal, left, [] { return false; });
    }

    [[nodiscard]] Place place() const override {
        return {toInteger(simulation_.collisions()), Rational(simulation_.time())};
    }
    [[nodiscard]] World world() const override { return simulation_.world(); }
    [[nodiscard]] Ledger ledger() const override { return simulation_.ledger(); }
    void load(const World& world) override { simulation_ = event::Simulation(world); }

    [[nodiscard]] Status status() const override {
        const auto& ending = simulation_.ending();
        return ending ? Status{"event", ending->outcome, ending->explanation} : Status{"event"};
    }

private:
    event::Simulation simulation_;
};

} // namespace

std::unique_ptr<BallEngine> makeEventEngine(const World& world) {
    return std::make_unique<BallEventEngine>(world);
}

} // namespace carom::balls
