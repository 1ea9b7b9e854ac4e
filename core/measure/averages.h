#pragma once

#include "core/measure/measurement.h"
#include "core/measure/recent.h"
#include "core/measure/room.h"

namespace carom::measure {

/// Averages of the sums that a run's ledger keeps anyway, with their errors. It looks at the ledger
/// between blocks of time, which costs the event engine nothing.
class Averages final : public Observer {
public:
    explicit Averages(const Plan& plan);

    static void declare(Findings& findings);

    void begin(const Sight& start) override;
    [[nodiscard]] double nextLook(const Sight& now) const override;
    void look(const Sight& now) override;

    /// A warm-up is also taken out of the report's temperature and pressure.
    void finish(const balls::World& end, Report& report, Findings& findings);

private:
    struct Mark {
        std::uint64_t tick;
        double time;
        std::uint64_t collisions;
        balls::Ledger ledger;
        double area; ///< m² of the Room
        // Integrals over time, from the first mark.
        std::array<double, 4> sidePressureSums;
        double areaSum = 0;
        double pressureAreaSum = 0;
    };
    using Sum = std::function<double(const Mark&)>;

    void addMark(double time, std::uint64_t collisions, const balls::Ledger& ledger,
                 const Room& room);
    [[nodiscard]] bool isWanted(const Sight& now) const;
    /// How fast the sum grew in each block.
    [[nodiscard]] std::vector<double> ratesOf(const Sum& sum) const;
    /// And over all of them. It has an error if the run is long enough.
    [[nodiscard]] Estimate meanRateOf(const Sum& sum) const;
    void findEquationOfState(const balls::World& end, const Report& report,
                             Findings& findings) const;
    void findRecent(const balls::World& end, Findings& findings);

    double from_;
    double recentFrom_;   ///< s; `noLook` once it has been seen
    std::uint64_t split_; ///< each of the `blockCount` blocks is so many, where looks are cheap
    bool manyBalls_;      ///< a look at them costs time steps a noticeable share of a step
    bool fewSteps_;       ///< in a block
    Ticks ticks_;
    std::vector<Mark> marks_;
    SideGauges sides_;
    RecentGauge recent_{noLook}; ///< is given just the window's two ends
    bool longEnough_ = false;
};

} // namespace carom::measure
