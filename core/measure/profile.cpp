#include "core/measure/profile.h"

#include "core/measure/measurement.h"
#include "core/measure/theory.h"

namespace carom::measure {
namespace {

constexpr std::size_t mostStrips = 50;

/// Sums over the balls in strips across the box, and over snapshots.
class Strips {
public:
    Strips(const balls::Box& box, balls::Axis along, std::size_t count)
        : along_(directionOf(along)), box_(box.size()), length_(dot(box_, along_)), strips_(count) {
    }

    void add(const balls::World& world) {
        ++samples_;
        for (const balls::Ball& ball : world.balls) {
            if (ball.fixed)
                continue;
            const auto [x, y] = ball.position;
            if (!(x >= 0 && x <= box_.x && y >= 0 && y <= box_.y)) {
                missed_ = true;
                continue;
            }
            const auto strip = static_cast<std::size_t>(dot(ball.position, along_) / width());
            strips_[std::min(strip, strips_.size() - 1)] +=
                balls::Moments::of(ball.mass, ball.radius, ball.position, ball.velocity, 0);
        }
    }

    [[nodiscard]] Table table(const balls::World& end) const {
        Table table{{{"position", along_.x > 0 ? "x" : "y", "m"},
                     {"density", say("Density"), "1/m²"},
                     {"temperature", say("Temperature"), "J"}}};
        if (samples_ == 0)
            return table;
        balls::Moments all;
        for (double middle = 0.5; const balls::Moments& strip : strips_) {
            table.addRow({middle++ * width(),
                          strip.count * length_ / (samples_ * width() * box_.x * box_.y),
                          heatOf(strip)});
            all += strip;
        }
        if (missed_)
            table.note = say("The profile leaves out the balls that were outside the box.");
        if (heatOf(all) > 0) {
            addBarometricLaw(table, end, heatOf(all));
            table.expected.push_back({say("Mean"), {{0, heatOf(all)}, {length_, heatOf(all)}}, 2});
        }
        return table;
    }

private:
    [[nodiscard]] double width() const { return length_ / static_cast<double>(strips_.size()); }

    /// J for each ball, without the mean flow and its two degrees of freedom.
    static double heatOf(const balls::Moments& sums) {
        return sums.count > 1 ? std::max(0.0, sums.kinetic - sums.bulkKinetic()) / (sums.count - 1)
                              : unknown;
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
        table.expected.push_back({say("Ideal gas"), graphOf(density, margin, length_ - margin)});
    }

    Vec2 along_;
    Vec2 box_;
    double length_; ///< m
    double samples_ = 0;
    bool missed_ = false;
    std::vector<balls::Moments> strips_;
};

class Profile final : public Measurement {
public:
    Profile(const Plan& plan, balls::Axis along)
        : Measurement(plan.snapshots()), strips_(plan.scene.balls().box, along, mostStrips) {}

    Table finish(const balls::World& end, Findings& /*findings*/) override {
        return strips_.table(end);
    }

private:
    void sample(const Sight& now) override { strips_.add(now.world()); }

    Strips strips_;
};

} // namespace

Table profileOf(const balls::World& world, balls::Axis along) {
    constexpr std::size_t fewestStrips = 8;
    constexpr std::size_t ballsInStrip = 120; // which give its density to within a tenth
    Strips strips(world.box, along,
                  std::clamp(world.balls.size() / ballsInStrip, fewestStrips, mostStrips));
    strips.add(world);
    return strips.table(world);
}

std::unique_ptr<Measurement> startProfileX(const Plan& plan) {
    return std::make_unique<Profile>(plan, balls::Axis::X);
}

std::unique_ptr<Measurement> startProfileY(const Plan& plan) {
    return std::make_unique<Profile>(plan, balls::Axis::Y);
}

} // namespace carom::measure
