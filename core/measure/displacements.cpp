#include "core/measure/measurement.h"
#include "core/measure/theory.h"

#include <fmt/format.h>

#include <array>
#include <deque>
#include <numeric>

namespace carom::measure {
namespace {

constexpr std::size_t lagCount = 128;
/// A new origin at every so many samples. Closer ones would repeat each other.
constexpr std::size_t originSpacing = 8;
/// The balls are dealt into this many batches, whose scatter gives the error.
constexpr std::size_t batchCount = 16;
/// Diffusion has msd ∝ lag. Past this from a power of 1, there is no constant to give.
constexpr double powerTolerance = 0.25;

double longestLag(const Plan& plan) {
    return plan.window.value_or(plan.span() / 4);
}

Ticks lagTicks(const Plan& plan) {
    if (!(plan.span() > 0))
        return plan.ticks(1);
    const Rational interval = Rational(longestLag(plan)) / int{lagCount};
    return {plan.from, interval, toUint64(Integer((Rational(plan.to) - plan.from) / interval)) + 1};
}

/// The mean squared displacement, over every moving ball and many origins in time.
class Displacements final : public Measurement {
public:
    explicit Displacements(const Plan& plan)
        : Measurement(lagTicks(plan), Odometer::Reads::Positions), longest_(longestLag(plan)) {}

    Table finish(const balls::World& end, Findings& findings) override {
        Table table{{{"lag", say("Lag"), "s"}, {"msd", say("Mean squared displacement"), "m²"}}};
        for (std::size_t lag = 0; lag <= lagCount && std::isfinite(msdAt(lag)); ++lag)
            table.addRow({secondsAt(lag), msdAt(lag)});

        const double temperature = meanOf(temperatures_);
        if (const auto gas = HardDiscs::of(end);
            gas && gas->elastic && end.box.edges == balls::Edges::Wrap && temperature > 0) {
            const double diffusion = gas->diffusion(temperature);
            const double memory = 1 / gas->collisionRate(temperature); // s
            const auto msd = [&](double t) {
                return 4 * diffusion * (t + memory * std::expm1(-t / memory));
            };
            findings.set(theoryKey("diffusion"), diffusion);
            table.expected.push_back({"Enskog", graphOf(msd, 0, longest_)});
        }
        fitDiffusion(table, findings);
        return table;
    }

private:
    struct Origin {
        std::uint64_t sample;
        std::vector<Vec2> positions; ///< by id
    };
    struct Sums {
        std::array<double, batchCount> squares{};
        std::array<double, batchCount> counts{};
    };

    void sample(const Sight& now) override {
        const balls::World& world = now.world();
        std::vector<Vec2> positions(world.nextId, {unknown, unknown});
        for (const balls::Ball& ball : world.balls)
            if (!ball.fixed)
                positions[ball.id] = odometer().find(ball.id)->position;
        if (samplesTaken() % originSpacing == 0) {
            origins_.push_back({samplesTaken(), positions});
            temperatures_.push_back(balls::temperature(world));
        }
        for (const Origin& origin : origins_) {
            Sums& sums = lags_[samplesTaken() - origin.sample];
            for (std::size_t id = 0; id < origin.positions.size(); ++id) {
                const Vec2 moved = positions[id] - origin.positions[id];
                if (const double square = dot(moved, moved); std::isfinite(square)) {
                    sums.squares[id % batchCount] += square;
                    ++sums.counts[id % batchCount];
                }
            }
        }
        if (samplesTaken() - origins_.front().sample == lagCount)
            origins_.pop_front();
    }

    [[nodiscard]] double secondsAt(std::size_t lag) const {
        return longest_ * static_cast<double>(lag) / lagCount;
    }

    [[nodiscard]] double msdAt(std::size_t lag) const {
        const auto& [squares, counts] = lags_[lag];
        return std::reduce(squares.begin(), squares.end()) /
               std::reduce(counts.begin(), counts.end());
    }

    /// Over the later half of the lags.
    [[nodiscard]] std::optional<LineFit> fitOf(const auto& msd) const {
        std::vector<DataPoint> points;
        for (std::size_t lag = lagCount / 2; lag <= lagCount; ++lag)
            points.push_back({secondsAt(lag), msd(lag)});
        return fitLine(std::move(points));
    }

    void fitDiffusion(Table& table, Findings& findings) const {
        const double power = std::log2(msdAt(lagCount) / msdAt(lagCount / 2));
        if (!(std::abs(power - 1) <= powerTolerance)) {
            table.note =
                !std::isfinite(power)
                    ? say("There is no diffusion constant: no ball moved, or the run is too short.")
                    : say("There is no diffusion constant: the mean squared displacement "
                          "grows as the lag to the power {:.2f}, not 1. {}",
                          power,
                          power > 1 ? say("Run for longer, and without an overall motion.")
                                    : say("Something confines the balls: wrap the edges, or "
                                          "choose a shorter window."));
            return;
        }
        std::vector<double> slopes;
        for (std::size_t batch = 0; batch < batchCount; ++batch)
            if (const auto fit = fitOf([&](std::size_t lag) {
                    return lags_[lag].squares[batch] / lags_[lag].counts[batch];
                }))
                slopes.push_back(fit->slope.value);
        const LineFit fit = fitOf([&](std::size_t lag) { return msdAt(lag); }).value();
        findings.set("diffusion", {fit.slope.value / 4, meanAndError(slopes).error / 4});
        const auto line = [&](double lag) { return fit.intercept.value + fit.slope.value * lag; };
        table.expected.push_back({say("Slope 4 D"), graphOf(line, longest_ / 2, longest_)});
    }

    double longest_; ///< s
    std::deque<Origin> origins_;
    std::vector<Sums> lags_ = std::vector<Sums>(lagCount + 1);
    std::vector<double> temperatures_;
};

} // namespace

std::unique_ptr<Measurement> startDisplacements(const Plan& plan) {
    return std::make_unique<Displacements>(plan);
}

} // namespace carom::measure
