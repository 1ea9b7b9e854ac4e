#include "core/measure/averages.h"

#include "core/measure/theory.h"

#include <numbers>

namespace carom::measure {
namespace {

/// With fewer collisions than these, a run has not forgotten how it was started.
constexpr double leastCollisionsPerBall = 5;
constexpr double leastCollisions = 4 * blockCount;

/// A look at more balls than this is worth its cost only every so many time steps.
constexpr double fewBallsToStep = 100;
constexpr double leastStepsInBlock = 8;

/// Blocks too long to follow the sound in a walled gas would overstate its pressure's error.
constexpr std::uint64_t fineSplit = 4;
constexpr double fewestWithSound = 10;

constexpr auto temperatureSum = [](const auto& mark) { return mark.ledger.temperatureIntegral; };

std::optional<double> ifKnown(double value) {
    return std::isfinite(value) ? std::optional(value) : std::nullopt;
}

} // namespace

Averages::Averages(const Plan& plan)
    : from_(plan.from),
      recentFrom_(plan.span() > 0 ? std::max(plan.from, plan.to - plan.window.value_or(
                                                                      defaultWindow(plan.span())))
                                  : noLook),
      split_(balls::ballCount(plan.scene.balls()) >= fewestWithSound ? fineSplit : 1),
      manyBalls_(balls::ballCount(plan.scene.balls()) > fewBallsToStep),
      fewSteps_(plan.span() < blockCount * leastStepsInBlock * stepOf(plan.scene)),
      ticks_(plan.ticks(blockCount * split_)) {}

void Averages::declare(Findings& findings) {
    findings.declareError({"temperature", say("Temperature"), "J"});
    findings.declareError({"pressure", say("Pressure"), "N/m"});
    for (std::size_t side = 0; side < balls::sideKeys.size(); ++side)
        findings.declareEstimate(sidePressure(side));
    findings.declare({"temperature_recent", say("Recent temperature"), "J"});
    findings.declare({"pressure_recent", say("Recent pressure"), "N/m"});
    findings.declarePredicted({"collision_rate", say("Collision rate"), "1/s"});
    findings.declare({"area", say("Area"), "m²"});
    findings.declare({"area_fraction", say("Area fraction")});
    findings.declarePredicted({"compressibility", "Z = P A / (N T)"});
}

void Averages::addMark(double time, std::uint64_t collisions, const balls::Ledger& ledger,
                       const Room& room) {
    Mark mark{ticks_.taken(), time, collisions, ledger, room.area, sides_.add(ledger, room)};
    if (!marks_.empty()) {
        const Mark& last = marks_.back();
        const double area = (last.area + room.area) / 2;
        mark.areaSum = last.areaSum + area * (time - last.time);
        mark.pressureAreaSum =
            last.pressureAreaSum + area * (ledger.pressureIntegral - last.ledger.pressureIntegral);
    }
    marks_.push_back(mark);
}

void Averages::begin(const Sight& start) {
    if (from_ == 0) // as the report's averages do, these count the collisions at time 0
        look(start);
}

double Averages::nextLook(const Sight& /*now*/) const {
    return std::min(ticks_.next(), recentFrom_);
}

bool Averages::isWanted(const Sight& now) const {
    const bool copiesBalls = now.isStepping() || Room::mayChange(now.run().script());
    return marks_.empty() || !manyBalls_ || !copiesBalls ||
           (!(fewSteps_ && now.isStepping()) && ticks_.taken() % split_ == 0);
}

void Averages::look(const Sight& now) {
    if (recentFrom_ <= now.time()) {
        recent_.add(now.time(), now.ledger());
        recentFrom_ = noLook;
    }
    if (ticks_.next() <= now.time()) {
        if (isWanted(now))
            addMark(now.time(), toUint64(now.run().place().collisions), now.ledger(),
                    Room::of(now));
        ticks_.take();
    }
}

std::vector<double> Averages::ratesOf(const Sum& sum) const {
    std::vector<double> rates;
    for (std::size_t mark = 1; mark < marks_.size(); ++mark)
        rates.push_back((sum(marks_[mark]) - sum(marks_[mark - 1])) /
                        (marks_[mark].time - marks_[mark - 1].time));
    return rates;
}

Estimate Averages::meanRateOf(const Sum& sum) const {
    return {(sum(marks_.back()) - sum(marks_.front())) / (marks_.back().time - marks_.front().time),
            longEnough_ ? blockError(ratesOf(sum)) : unknown};
}

void Averages::finish(const balls::World& end, Report& report, Findings& findings) {
    if (marks_.empty()) {
        report.temperature = report.pressure = std::nullopt;
        findings.addNote(say("The run ended during the warm-up, so it has no averages."));
        findEquationOfState(end, report, findings);
        return;
    }
    if (marks_.size() < ticks_.taken())
        std::erase_if(marks_, [&](const Mark& mark) { return mark.tick % split_ != 0; });
    const bool even = ticks_.next() == noLook && marks_.size() > blockCount;
    if (marks_.back().time < end.time)
        addMark(end.time, end.collisions, end.ledger, Room::of(end));
    const double count = balls::momentsOf(end).count;
    const auto collisions = static_cast<double>(end.collisions - marks_.front().collisions);
    longEnough_ = even && collisions >= std::max(leastCollisions, leastCollisionsPerBall * count);

    Estimate temperature = meanRateOf(temperatureSum);
    if (blockError(ratesOf(temperatureSum)) == 0) // as in any elastic gas, however short its run
        temperature.error = 0;
    const Estimate pressure =
        meanRateOf([](const Mark& mark) { return mark.ledger.pressureIntegral; });
    if (from_ > 0 && report.temperature)
        report.temperature = ifKnown(temperature.value);
    if (from_ > 0 && report.pressure)
        report.pressure = ifKnown(pressure.value);
    findings.set("temperature_error", report.temperature ? temperature.error : unknown);
    findings.set("pressure_error", report.pressure ? pressure.error : unknown);
    findings.set("collision_rate", meanRateOf([count](const Mark& mark) {
                     return 2 * static_cast<double>(mark.ledger.pairCollisions) / count;
                 }));
    if (end.box.edges == balls::Edges::Walls)
        for (std::size_t side = 0; side < balls::sideKeys.size(); ++side)
            findings.set(sidePressure(side).key, meanRateOf([side](const Mark& mark) {
                             return mark.sidePressureSums[side];
                         }));
    findEquationOfState(end, report, findings);
    findRecent(end, findings);

    const bool lacksError = (report.temperature && std::isnan(temperature.error)) ||
                            (report.pressure && std::isnan(pressure.error));
    if (lacksError && count > 1)
        findings.addNote(longEnough_ ? say("The run is too short for error bars, as its averages "
                                           "still drift. Run for longer, or leave out a warm-up.")
                                     : say("The run is too short for error bars."));
}

void Averages::findEquationOfState(const balls::World& end, const Report& report,
                                   Findings& findings) const {
    if (end.box.edges == balls::Edges::Open)
        return;
    double area = Room::of(end).area;
    if (std::ranges::any_of(marks_, [area](const Mark& mark) { return mark.area != area; }))
        area = meanRateOf(&Mark::areaSum).value;
    double covered = 0;
    double count = 0;
    for (const balls::Ball& ball : end.balls)
        if (!ball.fixed) {
            covered += ball.radius * ball.radius;
            ++count;
        }
    findings.set("area", area);
    findings.set("area_fraction", std::numbers::pi * covered / area);
    if (!report.temperature || !report.pressure)
        return;
    const double ratioError =
        longEnough_ ? blockRatio(ratesOf(&Mark::pressureAreaSum), ratesOf(temperatureSum)).error
                    : unknown;
    findings.set("compressibility",
                 {meanRateOf(&Mark::pressureAreaSum).value / *report.temperature / count,
                  ratioError / count});
    if (const auto gas = HardDiscs::of(end); gas && gas->elastic) {
        findings.set(theoryKey("compressibility"), gas->compressibility());
        findings.set(theoryKey("collision_rate"), gas->collisionRate(*report.temperature));
    }
}

void Averages::findRecent(const balls::World& end, Findings& findings) {
    recent_.add(end.time, end.ledger);
    if (std::isfinite(balls::temperature(end)))
        findings.set("temperature_recent", recent_.temperature());
    if (end.box.edges != balls::Edges::Open)
        findings.set("pressure_recent", recent_.pressure());
}

} // namespace carom::measure
