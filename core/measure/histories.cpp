#include "core/measure/groups.h"
#include "core/measure/recent.h"
#include "core/measure/room.h"
#include "core/measure/theory.h"
#include "core/model/error.h"

namespace carom::measure {
namespace {

Column columnOf(const Quantity& quantity) {
    return {quantity.key, quantity.label, quantity.unit};
}

double windowOf(const Plan& plan) {
    return plan.window.value_or(defaultWindow(plan.span()));
}

Ticks historyTicks(const Plan& plan) {
    constexpr double fewestRows = 200;
    constexpr double rowsInWindow = 4;
    return plan.ticks(static_cast<std::uint64_t>(
        std::fmax(fewestRows, std::round(rowsInWindow * plan.span() / windowOf(plan)))));
}

/// Quantities against time, each averaged over the recent window.
class History : public Measurement {
public:
    History(const Plan& plan, const std::vector<Column>& columns)
        : Measurement(historyTicks(plan)), table_{{{"time", say("Time"), "s"}}},
          rates_(columns.size(), RecentRate(windowOf(plan))) {
        std::ranges::copy(columns, std::back_inserter(table_.columns));
    }

    Table finish(const balls::World& /*end*/, Findings& /*findings*/) override { return table_; }

protected:
    /// Each column's integral over time.
    virtual std::vector<double> integralsAt(const Sight& now) = 0;

private:
    void sample(const Sight& now) final {
        std::vector<double> row{now.time()};
        for (std::size_t column = 0; const double integral : integralsAt(now)) {
            rates_[column].add(now.time(), integral);
            row.push_back(rates_[column++].value());
        }
        if (samplesTaken() > 0)
            table_.addRow(row);
    }

    Table table_;
    std::vector<RecentRate> rates_;
};

class CollisionRate final : public History {
public:
    explicit CollisionRate(const Plan& plan)
        : History(plan, {{"collision_rate", say("Collision rate"), "1/s"}}),
          gauge_(windowOf(plan)) {}

    Table finish(const balls::World& end, Findings& findings) override {
        Table table = History::finish(end, findings);
        const double count = balls::momentsOf(end).count;
        for (double& rate : table.columns[1].values)
            rate /= count;
        if (const auto gas = HardDiscs::of(end)) {
            for (Vec2& point : temperatures_)
                point.y = gas->collisionRate(point.y);
            table.expected.push_back({"Enskog", temperatures_});
        }
        return table;
    }

private:
    std::vector<double> integralsAt(const Sight& now) override {
        const balls::Ledger ledger = now.ledger();
        gauge_.add(now.time(), ledger);
        temperatures_.push_back({now.time(), gauge_.temperature()});
        return {2 * static_cast<double>(ledger.pairCollisions)};
    }

    RecentGauge gauge_;
    std::vector<Vec2> temperatures_; ///< against time
};

class Pressures final : public History {
public:
    Pressures(const Plan& plan, bool walled) : History(plan, columnsOf(walled)), walled_(walled) {}

private:
    static std::vector<Column> columnsOf(bool walled) {
        std::vector<Column> columns{{"pressure", say("Pressure"), "N/m"}};
        for (std::size_t side = 0; walled && side < balls::sideKeys.size(); ++side)
            columns.push_back(columnOf(sidePressure(side)));
        return columns;
    }

    std::vector<double> integralsAt(const Sight& now) override {
        const balls::Ledger ledger = now.ledger();
        std::vector<double> integrals{ledger.pressureIntegral};
        if (walled_)
            std::ranges::copy(sides_.add(ledger, Room::of(now)), std::back_inserter(integrals));
        return integrals;
    }

    bool walled_;
    SideGauges sides_;
};

class Temperatures final : public History {
public:
    Temperatures(const Plan& plan, const Groups& groups)
        : History(plan, columnsOf(groups)), groups_(groups), integrals_(1 + groups.size()) {}

private:
    static std::vector<Column> columnsOf(const Groups& groups) {
        std::vector<Column> columns{{"temperature", say("Temperature"), "J"}};
        for (std::size_t group = 0; group < groups.size(); ++group)
            columns.push_back(columnOf(groups.quantityOf(group)));
        return columns;
    }

    std::vector<double> integralsAt(const Sight& now) override {
        integrals_[0] = now.ledger().temperatureIntegral;
        if (groups_.size() == 0)
            return integrals_;
        const std::vector<double> present = groups_.temperaturesIn(now.world());
        for (std::size_t group = 0; group < last_.size(); ++group)
            integrals_[1 + group] += (last_[group] + present[group]) / 2 * (now.time() - lastTime_);
        last_ = present;
        lastTime_ = now.time();
        return integrals_;
    }

    Groups groups_;
    std::vector<double> integrals_;
    std::vector<double> last_; ///< each group's temperature
    double lastTime_ = 0;
};

} // namespace

std::unique_ptr<Measurement> startCollisionRate(const Plan& plan) {
    return std::make_unique<CollisionRate>(plan);
}

std::unique_ptr<Measurement> startPressures(const Plan& plan) {
    if (plan.scene.balls().box.edges == balls::Edges::Open)
        throw InputError(say("pressures needs a box whose edges are not open"), "box.edges");
    return std::make_unique<Pressures>(plan, plan.scene.balls().box.edges == balls::Edges::Walls);
}

std::unique_ptr<Measurement> startTemperatures(const Plan& plan) {
    return std::make_unique<Temperatures>(plan, Groups(plan.scene.balls()));
}

} // namespace carom::measure
