#include "core/io/trajectory.h"
#include "core/measure/measurement.h"
#include "core/measure/profile.h"
#include "core/measure/recent.h"
#include "core/measure/theory.h"
#include "core/model/error.h"
#include "core/run/summary.h"
#include "tests/support/sandbox.h"

#include <QTest>

#include <fmt/format.h>

#include <numbers>
#include <random>

using namespace carom;
using namespace carom::measure;
using test::sandboxScene;

namespace {

constexpr double pi = std::numbers::pi;
constexpr double g = 9.81;

/// Discs of diameter and mass 1 that cover that share of a square box.
Scene gas(int count, double fraction, const std::vector<std::string>& overrides = {}) {
    const double side = std::sqrt(count * pi / 4 / fraction);
    return sandboxScene(fmt::format("box = {{width = {0}, height = {0}, edges = 'wrap'}}\n"
                                    "fill = [{{count = {1}}}]",
                                    side, count),
                        overrides);
}

/// From the floor of a wide box, at 20 m/s and 60°.
Scene projectile(const std::vector<std::string>& overrides = {}) {
    return sandboxScene("box = {width = 100, height = 100}\nforces.gravity = [0, -9.81]\n"
                        "ball = [{position = [1, 0.5], speed = 20, direction = 60}]",
                        overrides);
}

Summary asked(const Scene& scene, double until, Questions questions = {}) {
    return summarize(scene, {.until = Rational(until), .questions = std::move(questions)});
}

Estimate estimateOf(const Summary& summary, std::string_view key) {
    return {summary.findings.valueOf(key), summary.findings.valueOf(errorKey(key))};
}

const std::vector<double>& columnOf(const Summary& summary, std::string_view table,
                                    std::size_t column) {
    return summary.findings.findTable(table)->columns.at(column).values;
}

/// The scatter of independent values, over the error that they claim.
double scatterOverError(const std::vector<Estimate>& estimates) {
    std::vector<double> values;
    std::vector<double> variances;
    for (const auto& [value, error] : estimates) {
        values.push_back(value);
        if (std::isfinite(error))
            variances.push_back(error * error);
    }
    if (10 * variances.size() < 9 * values.size())
        return unknown;
    return meanAndError(values).error * std::sqrt(double(values.size()) / meanOf(variances));
}

/// Without its header.
std::vector<QStringList> trajectoryRows(const Script& script, const Rational& every, int until) {
    StringSink sink;
    Run run(script);
    TrajectoryWriter writer(*script.scene, every, until, TrajectoryFormat::Csv, sink);
    observe(run, Goal::atTime(until), std::array<Observer*, 1>{&writer});
    writer.flush();
    std::vector<QStringList> rows;
    for (const QString& line : QString::fromStdString(sink.text).trimmed().split("\r\n").mid(1))
        rows.push_back(line.split(','));
    return rows;
}

} // namespace

class MeasureTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theTheoryHasThePublishedValues() {
        for (const auto& [fraction, z, contact, rate, path] :
             {std::array{0.1, 1.23614, 1.18072, 0.53292, 2.35179},
              std::array{0.2, 1.57036, 1.42591, 1.28718, 0.97369}}) {
            const HardDiscs discs{1, 1, 4 * fraction / pi};
            COMPARE_WITHIN(discs.compressibility(), z, 1e-5);
            COMPARE_WITHIN(discs.contactValue(), contact, 1e-5);
            COMPARE_WITHIN(discs.collisionRate(1), rate, 1e-5);
            COMPARE_WITHIN(discs.meanFreePath(), path, 1e-5);
        }
    }

    void aGasHasThePublishedValues_data() {
        QTest::addColumn<QList<double>>("published");
        QTest::newRow("0.1") << QList{0.1, 1.23614, 1.18072, 0.53292, 2.35179};
        QTest::newRow("0.2") << QList{0.2, 1.57036, 1.42591, 1.28718, 0.97369};
    }
    void aGasHasThePublishedValues() {
        QFETCH(QList<double>, published);
        const Summary summary = asked(
            gas(1000, published[0]), 320,
            {.after = 20, .measurements = {"pairs", "free-paths", "speeds", "collision-rate"}});
        const double temperature = *summary.report.temperature;
        const double rate = published[3] * std::sqrt(temperature);
        for (const auto& [key, right] :
             {std::pair("compressibility", published[1]), std::pair("g_contact", published[2]),
              std::pair("collision_rate", rate), std::pair("mean_free_path", published[4])}) {
            const auto [value, error] = estimateOf(summary, key);
            QVERIFY2(error < 0.02 * right, key);
            COMPARE_WITHIN(value, right, 3 * error + right / 1000); // a box of 1,000 differs by 1/N
            COMPARE_WITHIN(summary.findings.valueOf(theoryKey(key)), right, 2e-5);
        }
        QCOMPARE(summary.findings.valueOf("temperature_error"), 0.0);
        QCOMPARE(summary.findings.note, "");

        const std::vector<double>& pairs = columnOf(summary, "pairs", 1);
        QCOMPARE(meanOf(std::span(pairs).first(39)), 0.0);
        COMPARE_WITHIN(meanOf(std::span(pairs).last(40)), 1, 0.004);
        COMPARE_WITHIN(meanOf(columnOf(summary, "collision-rate", 1)), rate, 0.02 * rate);
        for (std::size_t bin = 0; const double speed : columnOf(summary, "speeds", 0))
            COMPARE_WITHIN(columnOf(summary, "speeds", 1)[bin++],
                           speed / temperature * std::exp(-speed * speed / 2 / temperature), 0.04);
    }

    void aWalledIdealGasHasNoStructure() {
        const Summary summary = asked(
            sandboxScene("box = {width = 12, height = 10}\nfill = [{count = 4, radius = 0.5}]"), 0,
            {.measurements = {"pairs"}});
        QCOMPARE(columnOf(summary, "pairs", 0).size(),
                 180U); // to half of the 9 m that centres have

        // Most of these pairs are near a wall, which cuts their rings short.
        const Summary thin =
            asked(gas(30, 0.03, {"box.edges=walls"}), 20'000, {.measurements = {"pairs"}});
        COMPARE_WITHIN(meanOf(std::span(columnOf(thin, "pairs", 1)).last(80)), 1, 0.03);
    }

    void errorsAreTheScatterOfSeeds_data() {
        QTest::addColumn<QString>("edges");
        QTest::newRow("wrap") << "wrap";
        QTest::newRow("walls") << "walls";
    }
    void errorsAreTheScatterOfSeeds() {
        QFETCH(QString, edges);
        std::vector<Estimate> ratios;
        std::vector<Estimate> paths;
        for (int seed = 1; seed <= 40; ++seed) {
            const Summary summary = asked(
                gas(64, 0.2,
                    {fmt::format("fill.0.seed={}", seed), "box.edges=" + edges.toStdString()}),
                420, {.after = 20, .measurements = {"free-paths"}});
            ratios.push_back(estimateOf(summary, "compressibility"));
            paths.push_back(estimateOf(summary, "mean_free_path"));
            // Each seed has a temperature of its own, which is constant.
            if (const double error = summary.findings.valueOf("pressure_error"); error > 0)
                COMPARE_WITHIN(error / *summary.report.pressure,
                               ratios.back().error / ratios.back().value, 1e-9);
        }
        // Forty seeds give a scatter to within 11%.
        COMPARE_WITHIN(scatterOverError(ratios), 1, 0.3);
        COMPARE_WITHIN(scatterOverError(paths), 1, 0.3);
    }

    void correlatedBlocksHaveTheirTrueError() {
        std::mt19937_64 bits(1);
        const auto meansOf = [&](double memory) {
            std::vector<Estimate> means;
            for (int trial = 0; trial < 400; ++trial) {
                std::vector<double> blocks(256);
                double last = 0;
                for (double& block : blocks)
                    block = last = memory * last + std::ldexp(double(bits()), -64) - 0.5;
                means.push_back({meanOf(blocks), blockError(blocks)});
            }
            return means;
        };
        for (const double memory : {0.0, 0.6, -0.8})
            COMPARE_WITHIN(scatterOverError(meansOf(memory)), 1, 0.12);
        QVERIFY(std::ranges::count_if(meansOf(0.999),
                                      [](Estimate mean) { return mean.error > 0; }) < 8);
    }

    void aShortOrDriftingRunSaysSo() {
        const Summary brief = asked(gas(200, 0.1), 2);
        QVERIFY(std::isnan(brief.findings.valueOf("pressure_error")));
        QVERIFY(brief.findings.note.english().starts_with("The run is too short"));

        const Summary cooling = asked(gas(400, 0.1, {"restitution.bodies=0.9"}), 100);
        QVERIFY(std::isnan(cooling.findings.valueOf("temperature_error")));
        QVERIFY(cooling.findings.note.english().find("still drift") != std::string::npos);
    }

    void aWarmUpAndAWindowChooseTheTimeAveraged() {
        // With linear drag, T = T₀ exp(−2 t).
        const Scene slowing = sandboxScene("forces.linear_drag = 1\nstep.dt = 0.001\n"
                                           "ball = [{position = [2, 5], velocity = [2, 0]}]");
        const auto mean = [](double from, double to) {
            return (std::exp(-2 * from) - std::exp(-2 * to)) / (to - from);
        };
        const Summary summary =
            asked(slowing, 2, {.after = 1, .window = 0.25, .measurements = {"temperatures"}});
        COMPARE_WITHIN(*summary.report.temperature, mean(1, 2), 1e-5);
        COMPARE_WITHIN(summary.findings.valueOf("temperature_recent"), mean(1.75, 2), 1e-5);
        QCOMPARE(columnOf(summary, "temperatures", 0).at(99), 1.5);
        COMPARE_WITHIN(columnOf(summary, "temperatures", 1).at(99), mean(1.25, 1.5), 1e-5);
    }

    void aRecentRateFollowsTheLastMoments() {
        RecentRate rate(2);
        QVERIFY(std::isnan(rate.value()));
        for (const auto& [time, total] : {std::pair(0.0, 0.0), {1.0, 1.0}, {4.0, 4.0}, {5.0, 14.0}})
            rate.add(time, total);
        QCOMPARE(rate.value(), 5.5); // 1 for a second, and 10 for a second
        rate.add(1, 1);              // rewound
        rate.add(2, 2);
        QCOMPARE(rate.value(), 1.0);
    }

    void namedGroupsComeToOneTemperature() {
        const Scene mixture = sandboxScene("box = {width = 30, height = 30, edges = 'wrap'}\n"
                                           "fill = [{count = 100, name = 'light'}, {count = 3, "
                                           "mass = 10, speed = 0, name = 'error'}]");
        QCOMPARE(asked(mixture, 0).findings.valueOf("temperature_error_group") < 1e-20, true);
        const Summary summary = asked(mixture, 5200, {.after = 200});
        for (const char* key : {"temperature_light", "temperature_error_group"}) {
            const auto [value, error] = estimateOf(summary, key);
            QVERIFY(error < 0.06 * value);
            COMPARE_WITHIN(value, *summary.report.temperature, 3 * error);
        }
    }

    void theFloorBearsTheWeight() {
        const Summary summary =
            asked(sandboxScene("box.width = 20\nforces.gravity = [0, -1]\n"
                               "fill = [{count = 60, radius = 0.1, speed = 2}]"),
                  1050, {.after = 50, .measurements = {"pressures"}});
        const auto side = [&](const char* name) {
            return estimateOf(summary, std::string("pressure_") + name);
        };
        COMPARE_WITHIN(side("bottom").value - side("top").value, 60.0 / 20, 0.005);
        COMPARE_WITHIN(side("left").value, side("right").value, 3 * side("left").error);
        QVERIFY(side("left").error < 0.02 * side("left").value);
        COMPARE_WITHIN(meanOf(columnOf(summary, "pressures", 4)), side("bottom").value, 0.05);
        QVERIFY(std::isnan(asked(gas(20, 0.1), 10).findings.valueOf("pressure_left")));
    }

    void aPistonSetsTheArea() {
        const Summary summary = asked(
            sandboxScene("piston = [{position = 4}]\n"
                         "fill = [{count = 100, radius = 0.005, region = [[0, 0], [4, 10]]}]"),
            2000);
        QCOMPARE(summary.findings.valueOf("area"), 40.0);
        COMPARE_WITHIN(summary.findings.valueOf("compressibility"), 1, 0.03);
        COMPARE_WITHIN(summary.findings.valueOf("pressure_top") / *summary.report.pressure, 1, 0.1);
        QVERIFY(std::isnan(summary.findings.valueOf("pressure_right")));
    }

    void aScheduledChangeBendsTheFlight() {
        // It coasts up for a second, and then gravity comes on.
        const Scene scene =
            sandboxScene("box.edges = 'wrap'\nball = [{position = [5, 5], velocity = [0, 30]}]\n"
                         "change = [{time = 1, key = 'forces.gravity', value = [0, -10]}]");
        COMPARE_WITHIN(asked(scene, 9).findings.valueOf("y_max"), 5 + 30 + 45, 1e-9);
        COMPARE_WITHIN(trajectoryRows(Script::of(scene), 9, 9).at(1).at(3).toDouble(), 80 - 125,
                       1e-9);
    }

    void aBilliardHasItsMeanFreePath_data() {
        QTest::addColumn<QString>("table");
        QTest::addColumn<double>("right");
        QTest::newRow("stadium")
            << "box = {width = 6, height = 4}\n"
               "wall = [{from = [2, 1], to = [4, 1]}, {from = [2, 3], to = [4, 3]}]\n"
               "arc = [{centre = [2, 2], radius = 1, from = 90, to = 270},"
               " {centre = [4, 2], radius = 1, from = -90, to = 90}]\n"
               "ball = [{position = [3, 2.1], radius = 1e-5, speed = 1, direction = 37}]"
            << 2.18181;
        QTest::newRow("peg")
            << "box = {width = 1, height = 1}\n"
               "ball = [{position = [0.5, 0.5], radius = 0.25, fixed = true},"
               " {position = [0.1, 0.2], radius = 1e-5, speed = 1, direction = 37}]"
            << 0.45321;
    }
    void aBilliardHasItsMeanFreePath() {
        QFETCH(QString, table);
        QFETCH(double, right);
        const Summary summary = asked(sandboxScene(table.toStdString()), 50'000 * right,
                                      {.measurements = {"free-paths"}});
        const auto [value, error] = estimateOf(summary, "mean_free_path");
        QVERIFY(error < 0.01 * right);
        COMPARE_WITHIN(value, right, 3 * error);
    }

    void aFreePathIsMeasuredAlongItsParabola() {
        const double across = 10;
        const double up = 20 * std::sin(pi / 3);
        const double arc = (up * 20 + across * across * std::asinh(up / across)) / g;
        const Summary summary = summarize(
            projectile(), {.untilCollision = 2, .questions = {.measurements = {"free-paths"}}});
        COMPARE_WITHIN(summary.findings.valueOf("mean_free_path"), arc, 1e-9);
    }

    void aThinGasThinsWithHeight() {
        const Summary summary =
            asked(sandboxScene("box = {width = 100, height = 50}\nforces.gravity = [0, -1]\n"
                               "fill = [{count = 400, radius = 0.1, speed = 2, "
                               "region = [[0, 0], [100, 10]]}]"),
                  1500, {.after = 500, .measurements = {"profile-y", "profile-x"}});
        const double temperature = *summary.report.temperature;
        std::vector<DataPoint> logs;
        for (std::size_t strip = 1; strip < 12; ++strip) {
            logs.push_back({columnOf(summary, "profile-y", 0)[strip],
                            std::log(columnOf(summary, "profile-y", 1)[strip])});
            COMPARE_WITHIN(columnOf(summary, "profile-y", 2)[strip], temperature,
                           0.06 * temperature);
        }
        COMPARE_WITHIN(fitLine(logs)->slope.value * temperature, -1, 0.05);
        COMPARE_WITHIN(meanOf(columnOf(summary, "profile-x", 1)), 400 / 5000.0, 1e-12);
        const Vec2 expected = summary.findings.findTable("profile-y")->expected.at(0).points.at(22);
        COMPARE_WITHIN(expected.y, columnOf(summary, "profile-y", 1)[5], 0.05 * expected.y);
    }

    void aMomentHasAProfileToo() {
        const Scene scene =
            sandboxScene("box.width = 16\nfill = [{count = 400, radius = 0.05, temperature = 3, "
                         "velocity = [0, 7], region = [[2, 0], [4, 10]]}]");
        const Table profile = profileOf(Run(Script::of(scene)).frame().balls(), balls::Axis::X);
        QCOMPARE(profile.columns[1].values, std::vector<double>({0, 20, 0, 0, 0, 0, 0, 0}));
        COMPARE_WITHIN(profile.columns[2].values[1], 3, 0.01); // the flow is no heat
    }

    void freeFlightIsNoDiffusion() {
        const Summary summary = asked(
            sandboxScene("box.edges = 'wrap'\nball = [{position = [1, 2], velocity = [30, 40]}]"),
            8, {.measurements = {"msd"}});
        QCOMPARE(columnOf(summary, "msd", 0).back(), 2.0);
        for (std::size_t row = 0; const double lag : columnOf(summary, "msd", 0))
            COMPARE_WITHIN(columnOf(summary, "msd", 1)[row++], 2500 * lag * lag, 1e-8);
        QVERIFY(std::isnan(summary.findings.valueOf("diffusion")));
        QVERIFY(summary.findings.note.english().find("power 2.00") != std::string::npos);
    }

    void aThinGasDiffusesAsEnskogSays() {
        std::vector<Estimate> ratios;
        for (int seed = 1; seed <= 16; ++seed) {
            const Summary summary = asked(gas(200, 0.02, {fmt::format("fill.0.seed={}", seed)}),
                                          2000, {.window = 200, .measurements = {"msd"}});
            const auto [value, error] = estimateOf(summary, "diffusion");
            const double theory = summary.findings.valueOf("diffusion_theory");
            ratios.push_back({value / theory, error / theory});
        }
        double mean = 0;
        for (const Estimate ratio : ratios)
            mean += ratio.value / double(ratios.size());
        COMPARE_WITHIN(mean, 1.027, 0.04); // the higher Sonine terms add 2.7%
        COMPARE_WITHIN(scatterOverError(ratios), 1, 0.45);
    }

    void aThrowEndsAtItsLanding_data() {
        QTest::addColumn<QString>("engine");
        QTest::newRow("event") << "event";
        QTest::newRow("step") << "step";
    }
    void aThrowEndsAtItsLanding() {
        QFETCH(QString, engine);
        const Scene scene = projectile({"engine=" + engine.toStdString()});
        const Summary summary = summarize(scene, {.untilCollision = 1});
        QCOMPARE(summary.report.outcome, Outcome::Collision);
        COMPARE_WITHIN(summary.findings.valueOf("x"), 1 + 400 * std::sin(2 * pi / 3) / g, 1e-9);
        COMPARE_WITHIN(summary.findings.valueOf("y_max"), 0.5 + 150 / g, 1e-9);
        COMPARE_WITHIN(summary.findings.valueOf("vy"), std::sqrt(300), 1e-9); // just after it

        const Summary cut = summarize(scene, {.until = 1, .untilCollision = 1});
        QCOMPARE(cut.report.outcome, Outcome::Time);
        COMPARE_WITHIN(cut.findings.valueOf("y_max"), 0.5 + std::sqrt(300) - g / 2, 1e-9);
    }

    void aThrowThroughAirHasItsClosedFormHeight() {
        const Summary summary =
            summarize(projectile({"ball.0.direction=90", "forces.quadratic_drag=0.02"}),
                      {.untilCollision = 1});
        COMPARE_WITHIN(summary.findings.valueOf("y_max"), 0.5 + std::log(1 + 8 / g) / 0.04, 1e-3);
    }

    void aChosenCollisionIsTheLastTaken() {
        // Both balls reach their walls at 4.5 s.
        const Scene scene = sandboxScene("ball = [{position = [5, 2], velocity = [1, 0]},"
                                         " {position = [5, 8], velocity = [-1, 0]}]");
        for (const Rational& until : {Rational(9, 2), Rational(10)}) {
            const Summary first = summarize(scene, {until, nullptr, 1, {.follow = 1}});
            QVERIFY(first.report.collisions == 1 && first.report.outcome == Outcome::Collision);
            QCOMPARE(first.findings.valueOf("vx"), -1.0);
        }
        const Summary blocks =
            summarize(Scene::of(Experiment::Blocks), {.until = 100, .untilCollision = 2});
        QVERIFY(blocks.report.collisions == 2 && blocks.report.outcome == Outcome::Collision);
        QCOMPARE(blocks.report.time.value(), 2.005);
        QCOMPARE(summarize(Scene::of(Experiment::Blocks), {.untilCollision = 32}).report.outcome,
                 Outcome::Separated);
    }

    void trajectoriesAreUnwrapped_data() {
        QTest::addColumn<QString>("change");
        for (const char* change : {"engine=event", "engine=step", "engine=naive",
                                   "forces.gravity=[3,-9]", "forces.quadratic_drag=0.02"})
            QTest::newRow(change) << change;
    }
    void trajectoriesAreUnwrapped() {
        QFETCH(QString, change);
        // Between two frames, a ball crosses the box many times.
        const Script script =
            Script::of(gas(6, 0.05, {"fill.0.speed=15", "naive.dt=0.001", change.toStdString()}));
        const auto sparse = trajectoryRows(script, 5, 10);
        const auto dense = trajectoryRows(script, Rational(1, 200), 10);
        QCOMPARE(sparse.size(), 18U);
        QVERIFY(std::ranges::equal(std::span(sparse).last(6), std::span(dense).last(6)));
        double farthest = 0;
        for (std::size_t row = 6; row < dense.size(); ++row)
            for (const int column : {2, 3}) {
                const double at = dense[row][column].toDouble();
                QVERIFY(std::abs(at - dense[row - 6][column].toDouble()) < 1.5);
                farthest = std::max(farthest, std::abs(at));
            }
        QVERIFY(farthest > 20);
    }

    void measuringChangesNothing() {
        for (const char* engine : {"engine=auto", "engine=step", "engine=naive"}) {
            const Scene scene = gas(40, 0.2,
                                    {engine, "box.edges=walls", "forces.gravity=[0,-3]",
                                     "restitution.walls=0.5", "restitution.bodies=0.6"});
            Run plain(Script::of(scene));
            plain.seek(Goal::atTime(10));
            SummaryOptions options;
            for (const MeasurementKind& kind : measurementKinds())
                options.questions.measurements.emplace_back(kind.name());
            Run measured(Script::of(scene));
            summarize(measured, findEnd(measured, options), options, {});
            QVERIFY2(measured.frame().balls() == plain.frame().balls(), engine);
        }
    }

    void aLineIsFittedWithItsErrors() {
        // Worked by hand: the residuals are 0.1, −0.3, 0.3 and −0.1.
        std::vector<DataPoint> points{{0, 1.1}, {1, 2.7}, {2, 5.3}, {3, 6.9}, {4, unknown}};
        const LineFit plain = fitLine(points).value();
        COMPARE_WITHIN(plain.slope.value, 2, 1e-12);
        COMPARE_WITHIN(plain.intercept.value, 1, 1e-12);
        COMPARE_WITHIN(plain.slope.error, std::sqrt(0.1 / 5), 1e-12);
        COMPARE_WITHIN(plain.intercept.error, std::sqrt(0.1 * 0.7), 1e-12);
        for (DataPoint& point : points)
            point.error = 1;
        const LineFit weighted = fitLine(points).value();
        COMPARE_WITHIN(weighted.slope.error, std::sqrt(1.0 / 5), 1e-12);
        COMPARE_WITHIN(weighted.reducedChiSquared, 0.1, 1e-12);
        QVERIFY(!fitLine({{1, 1}, {1, 2}}) && !fitLine({}));
    }

    void badQuestionsAreRefusedAtOnce() {
        const auto refusal = [](const Scene& scene, const Questions& questions) {
            try {
                asked(scene, 1e7, questions);
            } catch (const InputError& error) {
                return QString(error.what());
            }
            return QString();
        };
        const Scene scene = gas(100, 0.1);
        QVERIFY(refusal(scene, {.follow = 100}).contains("no ball 100"));
        QVERIFY(refusal(scene, {.after = 1e7}).contains("warm-up"));
        QVERIFY(refusal(scene, {.window = 1, .measurements = {"msd"}}).contains("1,000 windows"));
        QVERIFY(refusal(scene, {.measurements = {"mds"}}).contains("msd, pairs"));
        QVERIFY(
            refusal(gas(9, 0.1, {"box.edges=open"}), {.measurements = {"pairs"}}).contains("open"));
        QVERIFY(refusal(Scene::of(Experiment::Blocks), {.after = 1}).contains("blocks"));
        const Scene crowd = sandboxScene(
            "box = {width = 9000, height = 9000}\nfill = [{count = 5000, radius = 0.01, "
            "region = [[0, 0], [3, 3]]}, {count = 20, radius = 300}]");
        QVERIFY(refusal(crowd, {.measurements = {"pairs"}}).contains("2,000 neighbours"));
        QVERIFY_THROWS_EXCEPTION(InputError, checkTrajectory(scene, 1, 1'000'000));
    }
};

QTEST_GUILESS_MAIN(MeasureTest)
#include "measure_test.moc"
