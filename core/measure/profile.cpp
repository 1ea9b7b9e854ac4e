#include "core/measure/measurement.h"
#include "core/measure/theory.h"

#include <array>

namespace carom::measure {
namespace {

constexpr std::size_t stripCount = 50;

/// Density and temperature in strips across the box.
class Profile final : public Measurement {
public:
    /// `along` is the unit vector of x or y.
    Profile(const Plan& plan, Vec2 along)
        : Measurement(plan.snapshots()), along_(along), box_(plan.scene.balls().box.size()),
          length_(dot(box_, along)) {}

    Table finish(const balls::World& end, Findings& /*findings*/) override {
        Table table{{{"position", along_.x > 0 ? "x" : "y", "m"},
                     {"density", "Density", "1/m²"},
                     {"temperature", "Temperature", "J"}}};
        if (samples_ == 0)
            return table;
        balls::Moments all;
        for (double middle = 0.5; const balls::Moments& strip : strips_) {
            table.addRow({middle++ * length_ / stripCount,
                          strip.count * stripCount / (samples_ * box_.x * box_.y), heatOf(strip)});
            all += strip;
        }
        if (missed_)
            table.note = "The profile leaves out the balls that were outside the box.";
        if (heatOf(all) > 0) {
            addBarometricLaw(table, end, heatOf(all));
            table.expected.push_back({"Mean", {{0, heatOf(all)}, {length_, heatOf(all)}}, 2});
        }
        return table;
    }

private:
    /// J for each ball, without the mean flow.
    static double heatOf(const balls::Moments& sums) {
        return sums.count > 1 ? std::max(0.0, sums.kinetic - sums.bulkKinetic()) / sums.count
                              : unknown;
    }

    void sample(const Sight& now) override {
        ++samples_;
        for (const balls::Ball& ball : now.world().balls) {
            if (ball.fixed)
                continue;
            const auto [x, y] = ball.position;
            if (!(x >= 0 && x <= box_.x && y >= 0 && y <= box_.y)) {
                missed_ = true;
                continue;
            }
            const double share = dot(ball.position, along_) / length_;
            strips_[std::min(static_cast<std::size_t>(share * stripCount), stripCount - 1)] +=
                balls::Moments::of(ball.mass, ball.radius, ball.position, ball.velocity, 0);
        }
    }

    /// An ideal gas of like balls in an empty box has a density ∝ exp(m g·x / T).
    void addBarometricLaw(Table& table, const balls::World& end, double temperature) const {
        if (end.balls.empty() || end.box.edges == balls::Edges::Open || !isBare(end) ||
            std::ranges::any_of(
                end.balls, [&](const balls::Ball& ball) { return ball.mass != end.balls[0].mass; }))
            return;
        const balls::Moments moments = balls::momentsOf(end);
        const bool walled = end.box.edges == balls::Edges::Walls;
        const double margin = walled ? moments.massTimesRadius / moments.mass : 0;
        const double room = length_ - 2 * margin;
        const double pull = walled ? dot(end.conditions.forces.gravity.value(), along_) : 0;
        const double decay = std::abs(pull) * end.balls[0].mass / temperature; // 1/m
        const double depth = decay > 0 ? -std::expm1(-decay * room) / decay : room;
        const double floor = pull > 0 ? length_ - margin : margin;
        const double densest = moments.count * length_ / (box_.x * box_.y * depth);
        const auto density = [&](double at) {
            return densest * std::exp(-decay * std::abs(at - floor));
        };
        table.expected.push_back({"Ideal gas", graphOf(density, margin, length_ - margin)});
    }

    Vec2 along_;
    Vec2 box_;
    double length_; ///< m
    double samples_ = 0;
    bool missed_ = false;
    std::array<balls::Moments, stripCount> strips_{};
};

} // namespace

std::unique_ptr<Measurement> startProfileX(const Plan& plan) {
    return std::make_unique<Profile>(plan, Vec2{1, 0});
}

std::unique_ptr<Measurement> startProfileY(const Plan& plan) {
    return std::make_unique<Profile>(plan, Vec2{0, 1});
}

} // namespace carom::measure
