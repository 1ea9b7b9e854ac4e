#include "core/blocks/engines.h"
#include "core/blocks/pi.h"
#include "core/blocks/state.h"
#include "core/model/error.h"
#include "tests/support/blocks.h"

#include <QTest>
#include <fmt/format.h>

#include <cmath>

using namespace carom;
using namespace carom::test;

namespace {

/// What `event` is allowed on a full-length value.
constexpr double eventTolerance = 1e-12;

bool isNear(const Number& value, double expected) {
    return std::abs(value.value() - expected) <= eventTolerance;
}

void addRowsForBothEngines(const std::vector<std::pair<std::string, std::string>>& rows) {
    QTest::addColumn<QString>("changes");
    QTest::addColumn<QString>("expected");
    for (const auto& [changes, expected] : rows) {
        for (const std::string engine : {"exact", "event"}) {
            const std::string all = fmt::format("engine={} {}", engine, changes);
            QTest::newRow(all.c_str()) << QString::fromStdString(all) << expected.c_str();
        }
    }
}

void addEngineRows() {
    addRowsForBothEngines({{"", ""}});
}

Frame endOf(const QString& changes, const Goal& goal = Goal::end()) {
    return blocksFrame(changes.toStdString(), goal);
}

} // namespace

/// Scenes with known answers, on both engines that find each collision's true time.
class BlocksCasesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void counts_data() {
        std::vector<std::pair<std::string, std::string>> rows{
            {"big.mass=1/3", "2"},
            {"big.mass=1/100", "2"},
            {"big.mass=1000", "99"},
            {"big.mass=100000", "993"},
            {"small.velocity=-1", "31"},
            {"small.velocity=1", "30"},
            {"small.velocity=-3", "29"},
            {"big.velocity=0", "0"},
            {"big.velocity=1", "0"},
            {"small.position=0 big.position=2", "31"},
            {"restitution.bodies=0.99", "31"},
            {"restitution.bodies=0.9", "32"},
            {"restitution.bodies=0.8", "37"},
            {"restitution.bodies=0.68", "113"},
            {"restitution.bodies=0.67", "480"},
            {"restitution.bodies=0.669422", "16138"},
            {"big.mass=1 restitution.bodies=0", "3"},
            {"big.mass=1/4 restitution.bodies=0.05", "3"},
            {"restitution.walls=0.7", "68"},
            {"track.wall=false big.mass=3 restitution.bodies=0", "1"}};
        const std::string pi = "31415926";
        for (std::size_t power = 0; power < pi.size(); ++power)
            rows.emplace_back(fmt::format("big.mass=100^{}", power), pi.substr(0, power + 1));
        int mass = 1;
        for (const int count : {3, 5, 5, 6, 7, 8, 8, 9, 9, 10, 10, 11}) // OEIS A331859
            rows.emplace_back(fmt::format("big.mass={}", mass++), std::to_string(count));
        int power = 0;
        for (const int count : {3, 6, 12, 25, 50, 100, 201})
            rows.emplace_back(fmt::format("big.mass=4^{}", power++), std::to_string(count));
        addRowsForBothEngines(rows);
    }
    void counts() {
        QFETCH(QString, changes);
        QFETCH(QString, expected);
        const Report report = endOf(changes).report;
        QCOMPARE(report.outcome, Outcome::Separated);
        QCOMPARE(report.collisions->get_str(), expected.toStdString());
        QCOMPARE(report.certified, report.engine == "exact");
        QVERIFY(isNear(*report.energyDrift, 0));

        const Scene scene = blocksScene(changes.toStdString());
        const bool formulaHolds = !changes.contains("restitution");
        QVERIFY(predictedCount(scene.blocks(), scene.settings) ==
                (formulaHolds ? report.collisions : std::nullopt));
    }

    void rowsOfTheDefaultScene_data() { addEngineRows(); }
    void rowsOfTheDefaultScene() {
        QFETCH(QString, changes);
        const auto rows = blocksRows(*blocksEngine(changes.toStdString()), Goal::end());
        QCOMPARE(rows.size(), 31U);
        QVERIFY(rows[0].kind == CollisionKind::Pair && rows[1].kind == CollisionKind::Wall);
        QVERIFY(isNear(rows[0].time, 1.5) && isNear(rows[0].xSmall, 1) &&
                isNear(rows[0].xBig, 1.5));
        QVERIFY(isNear(rows[0].uSmall, 0) && isNear(rows[0].uBig, -1));
        QVERIFY(isNear(rows[0].vSmall, -200.0 / 101) && isNear(rows[0].vBig, -99.0 / 101));
        QVERIFY(isNear(rows[0].impulse, 200.0 / 101) && isNear(rows[1].impulse, 400.0 / 101));
        QVERIFY(isNear(rows[0].momentum, -100) && isNear(rows[0].energy, 50));
        QVERIFY(isNear(rows[1].time, 2.005) && isNear(rows[1].xBig, 1.005));
        QVERIFY(rows[30].n == 31 && isNear(rows[30].time, 4.426374722791103));
        QVERIFY(isNear(rows[30].vSmall, 0.47786020820588593));
        QVERIFY(isNear(rows[30].vBig, 0.9988575955631185));
    }

    void aPinchedBlockTakesAllItsCollisionsAtOnce_data() { addEngineRows(); }
    void aPinchedBlockTakesAllItsCollisionsAtOnce() {
        QFETCH(QString, changes);
        changes += " small.position=0 big.position=2";
        for (const auto& row : blocksRows(*blocksEngine(changes.toStdString()), Goal::end()))
            QCOMPARE(row.time.value(), 1.5);
        QVERIFY(endOf(changes, Goal::atTime(Rational(3, 2))).place.collisions == 31);
        QVERIFY(endOf(changes, Goal::atTime(Rational(149, 100))).place.collisions == 0);
    }

    void inelasticEndStates_data() { addEngineRows(); }
    void inelasticEndStates() {
        QFETCH(QString, changes);
        QVERIFY(isNear(endOf(changes + " restitution.bodies=0.9").blocks().big.velocity,
                       0.421987248049847));
        const Frame rest = endOf(changes + " big.mass=1 restitution.bodies=0");
        QVERIFY(rest.blocks().small.velocity == 0 && rest.blocks().big.velocity == 0);
        const Frame stuck = endOf(changes + " track.wall=false big.mass=3 restitution.bodies=0",
                                  Goal::atTime(Rational(11, 2)));
        QVERIFY(stuck.blocks().small.velocity == -0.75 && stuck.blocks().big.velocity == -0.75);
        QVERIFY(isNear(stuck.blocks().small.position, -2) && stuck.blocks().gap == 0);
        QVERIFY(isNear(*stuck.report.energyLost, 0.375));
        const Frame crawl = endOf(changes + " restitution.bodies=0.669422");
        QCOMPARE(decimalExponent(crawl.blocks().big.velocity.exact()), -704);
    }

    void collapse_data() {
        addRowsForBothEngines({{"restitution.bodies=0", "2.51"},
                               {"restitution.walls=0", "499/198"},
                               {"restitution.bodies=0.66", "2.577003874486319"},
                               {"big.mass=9 restitution.bodies=0.25", "17/6"},
                               {"big.mass=100^7 restitution.bodies=0", "2.50000000000001"},
                               {"small.position=0 big.position=2 restitution.bodies=0.5", "1.5"}});
    }
    void collapse() {
        QFETCH(QString, changes);
        QFETCH(QString, expected);
        const double time = Number::parse(expected.toStdString()).value();
        const Frame end = endOf(changes);
        QCOMPARE(end.report.outcome, Outcome::Collapsed);
        QVERIFY(!end.report.collisions && !end.report.explanation.empty());
        QVERIFY(isNear(end.report.time, time));
        QVERIFY(end.blocks().small.velocity == 0 && end.blocks().big.velocity == 0);
        QVERIFY(end.blocks().small.position == 0 && end.blocks().big.position == 0.5);
        QVERIFY(std::abs(end.report.energyLost->value() / end.report.energyInitial->value() - 1) <
                1e-9);
        QCOMPARE(endOf(changes, Goal::at(end.place)).report.outcome, Outcome::Collapsed);
        QCOMPARE(endOf(changes, Goal::atTime(time - 1e-3)).report.outcome, Outcome::Time);
        const Report later = endOf(changes, Goal::atTime(10)).report;
        QVERIFY(later.outcome == Outcome::Collapsed && later.time == 10);
    }

    void collapseBeginsAtItsThreshold_data() { addEngineRows(); }
    void collapseBeginsAtItsThreshold() {
        QFETCH(QString, changes);
        const auto outcome = [&](const char* more) { return endOf(changes + more).report.outcome; };
        QCOMPARE(outcome(" restitution.bodies=81/121"), Outcome::Collapsed);
        QCOMPARE(outcome(" big.mass=1e4 restitution.bodies=0.9607"), Outcome::Collapsed);
        QCOMPARE(outcome(" big.mass=1e4 restitution.bodies=0.9608"), Outcome::Separated);
    }

    void rowsOfACollapseGoOnAsFarAsAsked_data() { addEngineRows(); }
    void rowsOfACollapseGoOnAsFarAsAsked() {
        QFETCH(QString, changes);
        const auto engine = blocksEngine(changes.toStdString() + " restitution.bodies=0.66");
        QCOMPARE(advanceFully(*engine, Goal::atCollision(2000)), Stop::Collision);
        QCOMPARE(blocksRows(*engine, {Rational(10), Integer(2003)}).size(), 3U);
        QCOMPARE(advanceFully(*engine, Goal::end()), Stop::Ended);
        QCOMPARE(engine->frame().report.outcome, Outcome::Collapsed);
    }

    // At the threshold of collapse, these velocities are the cycle's one eigenvector. Each cycle
    // halves them and takes as long as the last.
    void collisionsForAllTimeNeedATimeToStopAt_data() { addEngineRows(); }
    void collisionsForAllTimeNeedATimeToStopAt() {
        QFETCH(QString, changes);
        changes += " big.mass=9 restitution.bodies=0.25 small.velocity=3 big.velocity=-1";
        QVERIFY_THROWS_EXCEPTION(InputError, endOf(changes));
        // The first is at 3/8 s, and a cycle takes 17/8 s.
        const Report late = endOf(changes, Goal::atTime(213)).report;
        QVERIFY(late.outcome == Outcome::Time && late.collisions == 201);
    }

    void floatsGoWrongAndThenStall() {
        QVERIFY(endOf("engine=event precision=float big.mass=100^5").place.collisions == 314159);
        QVERIFY(endOf("engine=event precision=float big.mass=100^6").place.collisions != 3141592);
        const Report stalled = endOf("engine=event precision=float big.mass=100^8").report;
        QVERIFY(stalled.outcome == Outcome::Stalled && !stalled.explanation.empty());
    }

    void refusals_data() {
        QTest::addColumn<QString>("changes");
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("words");
        QTest::newRow("overlap") << "big.position=1.4" << "big.position" << "at least 1.5";
        QTest::newRow("wall") << "small.position=-1" << "small.position" << "wall";
        QTest::newRow("count") << "engine=event big.mass=100^11" << "big.mass" << "10^11";
        QTest::newRow("count near collapse")
            << "engine=event big.mass=9 restitution.bodies=0.25000000000000000000000001"
            << "big.mass" << "exact";
        QTest::newRow("double") << "engine=naive big.mass=1e400" << "big.mass" << "double";
        QTest::newRow("float") << "engine=event precision=float small.mass=1e-50" << "small.mass"
                               << "float";
        QTest::newRow("energy") << "engine=event big.velocity=-1e200" << "big.mass" << "energy";
    }
    void refusals() {
        QFETCH(QString, changes);
        QFETCH(QString, key);
        QFETCH(QString, words);
        const Scene scene = blocksScene(changes.toStdString());
        try {
            validate(scene.blocks(), scene.settings);
            QFAIL("accepted");
        } catch (const InputError& error) {
            QCOMPARE(error.key(), key.toStdString());
            QVERIFY2(QString(error.what()).contains(words), error.what());
        }
    }

    void aHugeRatioIsFineForEventWhenLittleHappens() {
        QVERIFY(endOf("engine=event big.mass=100^20 track.wall=false").place.collisions == 1);
        QVERIFY(endOf("engine=event big.mass=100^20 big.velocity=1 small.velocity=-4")
                    .place.collisions == 4);
    }

    void digitsAndRatios() {
        QCOMPARE(blocks::ratioForDigits(5).spelling(), "100^4");
        QCOMPARE(blocks::ratioForDigits(7, 2).spelling(), "4^6");
        QVERIFY_THROWS_EXCEPTION(InputError, blocks::ratioForDigits(0));
        QVERIFY_THROWS_EXCEPTION(InputError, blocks::ratioForDigits(100'001));
        QVERIFY_THROWS_EXCEPTION(InputError, blocks::ratioForDigits(3, 37));
        QVERIFY(digitsForRatio(blocksScene("small.mass=3 big.mass=3e8").blocks()) == 5);
        QVERIFY(digitsForRatio(blocksScene("big.mass=1").blocks()) == 1);
        QVERIFY(!digitsForRatio(blocksScene("big.mass=1000").blocks()));
        QVERIFY(digitsForRatio(blocksScene("big.mass=256").blocks(), 16) == 2);
        QCOMPARE(blocks::piDigits(1), "3");
        QCOMPARE(blocks::piDigits(5), "31415");
        QCOMPARE(blocks::piDigits(8, 2), "11001001");
        QCOMPARE(blocks::piDigits(6, 16), "3243f6");
    }
};

QTEST_APPLESS_MAIN(BlocksCasesTest)
#include "blocks_cases_test.moc"
