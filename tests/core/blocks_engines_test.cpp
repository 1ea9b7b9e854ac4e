#include "core/blocks/state.h"
#include "tests/support/blocks.h"

#include <QTest>
#include <fmt/format.h>

#include <cmath>

using namespace carom;
using namespace carom::test;

namespace {

bool same(const Frame& a, const Frame& b) {
    return a.place == b.place && a.blocks().small == b.blocks().small &&
           a.blocks().big == b.blocks().big && a.report.outcome == b.report.outcome &&
           a.report.energyLost == b.report.energyLost && a.report.steps == b.report.steps;
}

void addScenes() {
    QTest::addColumn<QString>("changes");
    for (const char* engine :
         {"engine=exact", "engine=event", "engine=event precision=float", "engine=naive",
          "engine=naive naive.repeat=true", "engine=naive naive.collide=before"}) {
        for (const char* scene : {"big.mass=5000", "restitution.bodies=0.8 small.velocity=-3"})
            QTest::addRow("%s %s", engine, scene) << QString("%1 %2").arg(engine, scene);
    }
    QTest::newRow("rescaled") << "engine=event restitution.bodies=0.669422";
}

/// The two tutorial programs, for the default blocks.
struct Tutorial {
    double bigMass;
    bool repeat;
    bool approachCheck = true;
    double x = 1, v = 0, bigX = 3, bigV = -1;
    long count = 0;

    bool look() {
        const long before = count;
        const double total = 1 + bigMass;
        const double overlap = x + 0.5 - bigX;
        if (overlap > 0 && (!approachCheck || v > bigV)) {
            x -= overlap * (bigMass / total);
            bigX += overlap * (1 / total);
            const double closing = v - bigV;
            v -= 2 * closing * (bigMass / total);
            bigV += 2 * closing * (1 / total);
            ++count;
        }
        if (x < 0 && (!approachCheck || v < 0)) {
            x = 0;
            v = -v;
            ++count;
        }
        return count > before;
    }

    void frame() {
        x += v * (1.0 / 60);
        bigX += bigV * (1.0 / 60);
        while (look() && repeat) {
        }
    }
};

Report naiveReport(const std::string& changes, const Goal& goal = Goal::end()) {
    return blocksFrame("engine=naive " + changes, goal).report;
}

} // namespace

/// What every blocks engine promises, and the naive engine's own faults.
class BlocksEnginesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void slicesGoalsAndCopiesChangeNothing_data() { addScenes(); }
    void slicesGoalsAndCopiesChangeNothing() {
        QFETCH(QString, changes);
        const Goal end = Goal::atTime(20);
        const auto whole = blocksEngine(changes.toStdString());
        CollisionRows expected;
        advanceFully(*whole, end, &expected);
        QVERIFY(same(blocksFrame(changes.toStdString(), end), whole->frame()));

        auto engine = blocksEngine(changes.toStdString());
        CollisionRows rows;
        for (Rational time = 0; time <= 20; time += Rational(1, 7)) {
            while (engine->advance(Goal::atTime(time), {.work = 120, .rows = &rows}) ==
                   Stop::Budget)
                engine = engine->clone();
            QCOMPARE(engine->readings(0).size(), engine->channels().size());
        }
        QVERIFY(rows == expected);
        QVERIFY(same(engine->frame(), whole->frame()));
    }

    void aPlaceLeadsBackToItself_data() { addScenes(); }
    void aPlaceLeadsBackToItself() {
        QFETCH(QString, changes);
        const std::string scene = changes.toStdString();
        for (const Goal& goal : {Goal::atCollision(1), Goal::atCollision(20), Goal::end(),
                                 Goal::atTime(Rational(22, 9)), Goal{Rational(50), Integer(20)}}) {
            const Frame frame = blocksFrame(scene, goal);
            QVERIFY(!goal.collisions || frame.place.collisions == *goal.collisions);
            QVERIFY(same(blocksFrame(scene, Goal::at(frame.place)), frame));
        }
    }

    void stopsSayWhy_data() { addScenes(); }
    void stopsSayWhy() {
        QFETCH(QString, changes);
        const auto engine = blocksEngine(changes.toStdString());
        QCOMPARE(advanceFully(*engine, Goal::atTime(Rational(1, 10))), Stop::Time);
        QCOMPARE(advanceFully(*engine, Goal::atCollision(1)), Stop::Collision);
        const Rational first = engine->place().time;
        QCOMPARE(advanceFully(*engine, {Rational(50), Integer(1)}), Stop::Collision);
        const Place justBefore = engine->place();
        QVERIFY(justBefore.collisions == 1 && justBefore.time > first);
        QCOMPARE(advanceFully(*engine, Goal::atCollision(1)), Stop::Collision);
        QVERIFY(engine->place() == justBefore);
        QCOMPARE(advanceFully(*engine, Goal::atCollision(2)), Stop::Collision);
        QVERIFY(engine->place().time == justBefore.time);

        QCOMPARE(advanceFully(*engine, Goal::end()), Stop::Ended);
        const Place last = engine->place();
        QCOMPARE(advanceFully(*engine, Goal::atTime(last.time + 1)), Stop::Time);
        QCOMPARE(advanceFully(*engine, Goal::end()), Stop::Ended);
        QVERIFY(engine->place() == (Place{last.collisions, last.time + 1}));
        QCOMPARE(engine->frame().report.outcome, Outcome::Separated);
    }

    void eventAndExactReadAlike() {
        const auto exact = blocksEngine("restitution.walls=0.9 small.mass=2");
        const auto event = blocksEngine("restitution.walls=0.9 small.mass=2 engine=event");
        for (Rational time = 0; time < 6; time += Rational(1, 11)) {
            advanceFully(*exact, Goal::atTime(time));
            advanceFully(*event, Goal::atTime(time));
            for (std::size_t i = 0; i < exact->channels().size(); ++i)
                QVERIFY(std::abs(exact->readings(0)[i] - event->readings(0)[i]) < 1e-11);
        }
    }

    void naiveIsTheTutorialsLoop() {
        for (Tutorial tutorial : {Tutorial{1e4, true}, Tutorial{1e8, true}, Tutorial{100, false},
                                  Tutorial{1e8, false}, Tutorial{100, true, false}}) {
            const auto engine = blocksEngine(
                fmt::format("engine=naive big.mass={} naive.repeat={} naive.approach_check={}",
                            tutorial.bigMass, tutorial.repeat, tutorial.approachCheck));
            for (int step = 1; step <= 240; ++step) {
                tutorial.frame();
                advanceFully(*engine, Goal::atTime(Rational(step) / 60));
                const Frame frame = engine->frame();
                QVERIFY(frame.place.collisions == tutorial.count && frame.report.steps == step);
                QCOMPARE(frame.blocks().small.position.value(), tutorial.x);
                QCOMPARE(frame.blocks().big.velocity.value(), tutorial.bigV);
            }
        }
    }

    void repeatingCountsPiEvenAtACoarseStep() {
        QVERIFY(naiveReport("naive.repeat=true big.mass=100^2").collisions == 314);
        QVERIFY(naiveReport("naive.repeat=true big.mass=100^3").collisions == 3141);
        QVERIFY(naiveReport("naive.repeat=true big.mass=100^4").collisions == 31415);
    }

    void withoutTheApproachCheckCollisionsCountTwiceOrNeverEnd() {
        const std::string changes = "naive.repeat=true naive.approach_check=false";
        QVERIFY(naiveReport(changes).collisions > 31);
        QCOMPARE(naiveReport(changes + " naive.push_apart=false").outcome, Outcome::Stalled);
    }

    void oneLookAFrameIsRightForSmallRatiosOnly() {
        QVERIFY(naiveReport("").collisions == 31);
        const Report heavy = naiveReport("big.mass=100^4");
        QVERIFY(heavy.outcome == Outcome::Escaped && heavy.collisions < 1000 && !heavy.certified);
        QVERIFY(naiveReport("big.mass=100^4 naive.substeps=1000").collisions == 31415);
    }

    void swappingIgnoresTheMassesAndShowsAsDrift() {
        const Report report = naiveReport("naive.response=swap", Goal::atCollision(1));
        QCOMPARE(report.energyDrift->value(), -0.99);
    }

    void theLookComesWhereTheSwitchesSay() {
        const auto firstTime = [](const std::string& changes) {
            return naiveReport("naive.dt=1 " + changes, Goal::atCollision(1)).time.value();
        };
        QCOMPARE(firstTime("naive.collide=after"), 2.0);
        QCOMPARE(firstTime("naive.collide=before"), 3.0);
        QCOMPARE(firstTime("naive.collide=between naive.integrator=semi-implicit-euler"), 3.0);
        QCOMPARE(firstTime("naive.collide=between naive.integrator=euler"), 2.0);
        QCOMPARE(firstTime("naive.collide=between naive.integrator=verlet"), 2.0);
    }

    void pushesUndoTheOverlap() {
        const auto gap = [](const std::string& changes) {
            return blocksFrame("engine=naive naive.dt=1 big.mass=1 " + changes,
                               Goal::atCollision(1))
                .blocks()
                .gap.value();
        };
        QCOMPARE(gap("naive.push_apart=false"), -0.5);
        QCOMPARE(gap("naive.push_apart=true"), 0.0);
        QCOMPARE(gap("naive.push_extra=0.125"), 0.25);
    }

    void naiveAlwaysEnds() {
        for (const char* changes : {"precision=float naive.dt=1e-9", "restitution.bodies=0.5",
                                    "restitution.bodies=0.5 naive.repeat=true",
                                    "precision=float big.mass=1 big.velocity=-9e31 naive.dt=1e6"}) {
            const Report report = naiveReport(changes);
            QVERIFY2(report.outcome == Outcome::Stalled && !report.explanation.empty(), changes);
        }
    }
};

QTEST_APPLESS_MAIN(BlocksEnginesTest)
#include "blocks_engines_test.moc"
