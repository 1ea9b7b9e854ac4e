#include "core/measure/measurement.h"
#include "core/measure/theory.h"

namespace carom::measure {
namespace {

Table tableOf(const Histogram& histogram, Column values, std::string_view densityUnit) {
    Column density{"density", say("Probability density"), densityUnit};
    std::tie(values.values, density.values) = histogram.densities();
    return {{std::move(values), std::move(density)}};
}

/// Where its last bin ends.
double endOf(const Table& histogram) {
    return histogram.columns[0].values.back() + histogram.columns[0].values.front();
}

class Speeds final : public Measurement {
public:
    explicit Speeds(const Plan& plan) : Measurement(plan.snapshots()) {}

    Table finish(const balls::World& end, Findings& /*findings*/) override {
        Table table = tableOf(speeds_, {"speed", say("Speed"), "m/s"}, "s/m");
        const double temperature = meanOf(temperatures_);
        if (table.columns[0].values.empty()) {
            table.note = say("There are no speeds: no ball moved.");
        } else if (temperature > 0) {
            const MaxwellLaw law(end);
            const auto density = [&](double speed) { return law.density(temperature, speed); };
            table.expected.push_back({"Maxwell–Boltzmann", graphOf(density, 0, endOf(table))});
        }
        return table;
    }

private:
    void sample(const Sight& now) override {
        const balls::World& world = now.world();
        const Vec2 flow = MaxwellLaw(world).flow();
        for (const balls::Ball& ball : world.balls)
            if (!ball.fixed)
                speeds_.add(length(ball.velocity - flow));
        temperatures_.push_back(balls::temperature(world));
    }

    Histogram speeds_;
    std::vector<double> temperatures_;
};

/// The distances that balls travel from one collision to the next. In a gas only another ball ends
/// a path, and a wall just bends it. A lone ball's paths end at walls.
class FreePaths final : public Measurement {
public:
    explicit FreePaths(const Plan& plan)
        : Measurement(plan.ticks(blockCount), Odometer::Reads::Distances) {}

    void begin(const Sight& start) override {
        Measurement::begin(start);
        alone_ = std::ranges::count(start.world().balls, false, &balls::Ball::fixed) == 1;
    }

    void collide(const BallCollision& row) override {
        Measurement::collide(row);
        if (row.kind == CollisionKind::Pair)
            endPath(row.b);
        if (row.kind == CollisionKind::Pair || alone_)
            endPath(row.a);
    }

    Table finish(const balls::World& end, Findings& findings) override {
        Table table = tableOf(lengths_, {"length", say("Free path"), "m"}, "1/m");
        // The whole distance over the count. The finished paths alone would lack the longest.
        findings.set("mean_free_path", blockRatio(blockDistances_, blockEnds_));
        const auto gas = HardDiscs::of(end);
        if (gas)
            findings.set(theoryKey("mean_free_path"), gas->meanFreePath());
        if (table.columns[0].values.empty()) {
            table.note = say("There are no free paths: no ball collided twice.");
        } else if (gas) {
            const auto density = [mean = gas->meanFreePath()](double path) {
                return std::exp(-path / mean) / mean;
            };
            table.expected.push_back(
                {say("Exponential, with Enskog's mean"), graphOf(density, 0, endOf(table))});
        }
        return table;
    }

private:
    void sample(const Sight& now) override {
        double distance = 0;
        for (BallId id = 0; id < now.world().nextId; ++id)
            distance += odometer().find(id)->distance;
        if (samplesTaken() > 0) {
            blockDistances_.push_back(distance - distance_);
            blockEnds_.push_back(ends_);
        }
        distance_ = distance;
        ends_ = 0;
    }

    void endPath(BallId id) {
        const Bearing* bearing = odometer().find(id);
        if (bearing == nullptr)
            return;
        if (id >= starts_.size())
            starts_.resize(id + 1, unknown);
        if (samplesTaken() > 0)
            lengths_.add(bearing->distance - starts_[id]);
        starts_[id] = bearing->distance;
        ++ends_;
    }

    bool alone_ = false;
    std::vector<double> starts_; ///< by id: the distance at its last collision
    Histogram lengths_;
    double distance_ = 0; ///< m of all balls, at the last sample
    double ends_ = 0;     ///< since then
    std::vector<double> blockDistances_;
    std::vector<double> blockEnds_;
};

} // namespace

std::unique_ptr<Measurement> startSpeeds(const Plan& plan) {
    return std::make_unique<Speeds>(plan);
}

std::unique_ptr<Measurement> startFreePaths(const Plan& plan) {
    return std::make_unique<FreePaths>(plan);
}

} // namespace carom::measure
