#include "core/balls/engines.h"
#include "core/blocks/state.h"
#include "core/io/samples_csv.h"
#include "core/run/pace.h"
#include "core/run/restart.h"
#include "core/run/traced_run.h"
#include "tests/support/sandbox.h"
#include "tests/support/scenes.h"

#include <QTest>

#include <algorithm>
#include <random>

using namespace carom;

namespace {

constexpr std::size_t roomyBudget = std::size_t{64} << 20;

Script blocksScript(std::initializer_list<std::string_view> changes) {
    return Script::of(test::sceneWith(Experiment::Blocks, changes));
}

/// Forty balls that bounce, slow down and settle.
Script settlingScript(std::string_view engine) {
    Scene scene = test::sceneWith(Experiment::Balls,
                                  {engine, "forces.gravity=[0,-9.81]", "restitution.bodies=0.7"});
    scene.balls().fills.push_back({.count = 40.0, .radius = 0.4, .speed = 3.0});
    return Script::of(scene);
}

std::pair<double, double> extremes(const Trace& trace, std::string_view key) {
    const std::size_t channel = trace.findChannel(key).value();
    std::vector<double> values(trace.size());
    for (std::size_t i = 0; i < trace.size(); ++i)
        values[i] = trace.sample(i)[channel];
    return {std::ranges::min(values), std::ranges::max(values)};
}

bool inOrder(const Trace& trace) {
    for (std::size_t i = 1; i < trace.size(); ++i) {
        if (trace.sample(i)[TimeChannel] < trace.sample(i - 1)[TimeChannel] ||
            trace.sample(i)[CollisionsChannel] < trace.sample(i - 1)[CollisionsChannel])
            return false;
    }
    return true;
}

} // namespace

class RunTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void stepsBackBelowRestitutionOne() {
        Scene scene = test::sceneWith(Experiment::Balls, {"restitution.bodies=0.5"});
        scene.balls().balls = {{{3.0, 5.0}, {1.0, 0.0}}, {{5.0, 5.0}, {}}};
        Run run(Script::of(scene), roomyBudget);
        const CollisionRows rows = run.rows(1, 100, Rational(2));
        QCOMPARE(rows.size(), 1U);
        QCOMPARE(run.frame().balls().balls[0].position.x, 4.25);
        QCOMPARE(run.frame().balls().balls[1].position.x, 5.75);

        run.seek(Goal::atTime(Rational(1, 2)));
        QCOMPARE(run.frame().balls().balls[0].velocity.x, 1.0);
        QCOMPARE(run.frame().balls().balls[1].velocity.x, 0.0);
        QVERIFY(run.rows(1, 100, Rational(2)) == rows);
    }

    void rewindingReplaysTheEdits_data() {
        QTest::addColumn<QString>("engine");
        for (const char* engine : {"engine=auto", "engine=step", "engine=naive"})
            QTest::newRow(engine) << engine;
    }
    void rewindingReplaysTheEdits() {
        QFETCH(QString, engine);
        TracedRun played(settlingScript(engine.toStdString()), roomyBudget);
        std::vector<Frame> seen;
        for (int frame = 1; frame <= 300; ++frame) {
            played.seek(Goal::atTime(Rational(frame) / 47));
            if (frame % 40 == 0)
                played.edit(balls::AddBall{{.position = {5, 9}, .velocity = {2, 0}}});
            if (frame == 130)
                played.edit(balls::Erase{{2, 1}, 1});
            seen.push_back(played.run().frame());
        }

        std::mt19937 random(7);
        for (int visit = 0; visit < 25; ++visit) {
            const Frame& earlier = seen[random() % seen.size()];
            played.seek(Goal::at(earlier.place));
            QVERIFY(played.run().frame().balls() == earlier.balls());
            QVERIFY(inOrder(played.trace()));
        }
        Run replayed(played.run().script());
        replayed.seek(Goal::atTime(seen.back().place.time));
        QVERIFY(replayed.frame().balls() == seen.back().balls());
    }

    void aRestartKeepsWhatWasBuilt() {
        Run run(Script::of(test::sandboxScene(R"(
            ball = [{position = ["4/3", 5], velocity = [1, 0]}, {position = [1, 8], velocity = [1, 0]}]
            wall = [{from = [1, 1], to = [2, 1]}])")));
        run.seek(Goal::atTime(2));
        balls::Ball heavier = run.frame().balls().balls[0];
        heavier.mass = 7;
        run.edit(balls::SetBall{heavier});
        run.edit(balls::Erase{{3, 8}, 0.1}); // where ball 1 is by now
        run.edit(balls::RemoveWall{0});
        run.edit(balls::AddWall{{{1, 4}, {1, 6}}}); // through ball 0's start, and then away
        run.edit(balls::SetWall{{{9, 1}, {9, 4}, 1}});
        run.edit(balls::AddBall{{.position = {8, 8}, .velocity = {}, .fixed = true}});
        run.edit(balls::AddBall{{.position = {5, 2}, .velocity = {}}});
        run.edit(balls::SetBall{{.position = {5, 2}, .velocity = {0, 3}, .id = 3}});
        run.seek(Goal::atTime(1));

        const Restart restart = restartOf(run.script());
        QVERIFY(restart.scene == test::sandboxScene(R"(
            ball = [{position = ["4/3", 5], velocity = [1, 0], mass = 7},
                    {position = [8, 8], fixed = true}, {position = [5, 2], velocity = [0, 3]}]
            wall = [{from = [9, 1], to = [9, 4]}])"));
        QVERIFY(restart.notKept.empty());
    }

    void aRestartNamesWhatItCannotKeep() {
        using Phrases = std::vector<Text>;
        Run run(Script::of(test::sandboxScene("ball = [{position = [2, 5], velocity = [1, 0]}]")));
        run.seek(Goal::atTime(2));
        run.edit(
            balls::SetBall{{.position = {7, 7}, .velocity = {}, .fixed = true}}); // in the hand
        run.edit(balls::SetBall{{.position = {7, 8}, .velocity = {4, 4}}});
        QVERIFY(restartOf(run.script()).scene == *run.script().scene);
        QCOMPARE(restartOf(run.script()).notKept, Phrases{"the moves and throws of ball 0"});

        run.edit(balls::AddBall{{.position = {2.25, 5}, .velocity = {}, .fixed = true}});
        const Restart pegged = restartOf(run.script());
        QVERIFY(pegged.scene.balls().balls.at(1).position.value() == (Vec2{2.25, 5}));
        COMPARE_WITHIN(pegged.scene.balls().balls[0].position.x.value(), 1.25, 1e-6);
        QCOMPARE(pegged.notKept.back(), "the exact place of ball 0 (taken at the start)");

        run.edit(balls::AddWall{{{8, 1}, {9, 1}}});
        Scene changed = *run.script().scene;
        changed.balls().box.width = 5.0;
        changed.balls().balls[0].mass = 3.0;
        const Restart narrow = restartOf(run.script(), changed);
        QCOMPARE(narrow.scene.balls().balls.at(0).mass.value(), 3.0);
        QCOMPARE(narrow.notKept.at(0), "wall 0 (outside the box)");
        QCOMPARE(narrow.notKept.at(1), "the changes to ball 0 (set anew)");

        Run open(
            Script::of(test::sandboxScene("box = {width = 1, height = 1}\nball = [{position = "
                                          "[0.5, 0.5], radius = 0.1, velocity = [0.1, 0.1]}]")));
        open.seek(Goal::atTime(4));
        open.edit(balls::AddBall{{.position = {0.5, 0.5}, .velocity = {}, .radius = 0.45}});
        QCOMPARE(restartOf(open.script()).notKept, Phrases{"ball 1 (no room at the start)"});
    }

    void samplesFollowTheFirstBallThatIsNoPeg() {
        Run run(Script::of(test::sandboxScene(
            "ball = [{position = [1, 1], fixed = true}, {position = [5, 6], velocity = [2, 0]}]")));
        StringSink sink;
        CsvWriter csv(sink, CsvDialect::Standard);
        writeSamples(run, 1, 1, csv);
        csv.flush();
        QVERIFY2(sink.text.find(",7,6,2,0") != std::string::npos, sink.text.c_str());
    }

    void anEditInThePastStartsANewFuture() {
        Run run(settlingScript("engine=auto"), roomyBudget);
        run.seek(Goal::atTime(2));
        run.edit(balls::RemoveBall{0});
        run.seek(Goal::atTime(3));
        const Frame first = run.frame();
        const auto firstLog = run.script().log;

        run.seek(Goal::atTime(1));
        run.edit(balls::RemoveBall{1});
        run.seek(Goal::atTime(3));
        QVERIFY(run.frame().balls().find(0) != nullptr);
        QVERIFY(run.frame().balls().find(1) == nullptr);

        run.setScript({run.script().scene, firstLog});
        run.seek(Goal::atTime(3));
        QVERIFY(run.frame().balls() == first.balls());
    }

    void checkpointsKeepToTheirBudget() {
        const Script script = settlingScript("engine=naive");
        const auto engine = makeEngine(script.scene->balls(), script.scene->settings);
        const std::size_t budget = 20 * engine->bytes();
        Checkpoints checkpoints(budget);
        for (int frame = 1; frame <= 200; ++frame) {
            test::advanceFully(*engine, Goal::atTime(Rational(frame) / 200));
            checkpoints.offer(*engine, 0, 100'000'000);
            QVERIFY(checkpoints.bytes() <= budget);
        }
        QVERIFY(checkpoints.lastBefore(Goal::atTime(Rational(1, 2))) != nullptr);
        QVERIFY(checkpoints.lastBefore(Goal::atTime(Rational(99, 100)))->place.time >
                Rational(4, 5));
    }

    void aThinnedTraceKeepsTheEnvelope_data() {
        QTest::addColumn<QString>("engine");
        QTest::addColumn<int>("power");
        QTest::newRow("event") << "engine=event" << 6;
        QTest::newRow("exact") << "engine=exact" << 6;
        QTest::newRow("exact, 51 digits") << "engine=exact" << 50;
    }
    void aThinnedTraceKeepsTheEnvelope() {
        QFETCH(QString, engine);
        QFETCH(int, power);
        TracedRun run(
            blocksScript({engine.toStdString(), "big.mass=100^" + std::to_string(power)}));
        run.seek(Goal::end());
        const Trace trace = run.trace();
        QVERIFY(trace.size() <= Trace::capacity + 1);
        QVERIFY(inOrder(trace));
        // Halfway, the small block has all of the energy, so its speed is √(M/m) m/s.
        const auto [slowest, fastest] = extremes(trace, "v_small");
        const long exponent = trace.channels()[*trace.findChannel("v_small")].exponent;
        const double peak = std::pow(10.0, static_cast<double>(power - exponent));
        QVERIFY(std::abs(fastest / peak - 1) < 1e-3);
        QVERIFY(std::abs(slowest / peak + 1) < 1e-3);
    }

    void thinningKeepsASpike() {
        Trace trace(commonChannels());
        for (int i = 0; i < 100'000; ++i)
            trace.append(Readings{i * 0.01, 0, i == 12'345 ? 9.0 : std::sin(i), 0, 0, 0});
        QVERIFY(trace.size() <= Trace::capacity);
        QCOMPARE(extremes(trace, "kinetic").second, 9.0);
    }

    void followingTheActionSpreadsTheCollisions() {
        for (const char* mass : {"big.mass=100^2", "big.mass=100^20"}) {
            Run whole(blocksScript({mass}));
            whole.seek(Goal::end());
            const Integer total = whole.place().collisions;
            Run run(blocksScript({mass}));
            Pacer pacer;
            for (int frame = 0; run.place().collisions < total; ++frame) {
                const Integer before = run.place().collisions;
                run.seek(pacer.next(run, {.followAction = true}, 1.0 / 60, total));
                QVERIFY(run.place().collisions - before <= total / 500 + 1);
                QVERIFY(frame < 10'000);
            }
        }
    }

    void aSavedMomentGoesOnToTheSameCount() {
        const Script script = blocksScript({"big.mass=100^3", "small.width=1/3"});
        Run run(script);
        run.seek(Goal::atCollision(1501));
        Run rest(Script::of(sceneAt(*script.scene, run.frame())));
        rest.seek(Goal::end());
        QCOMPARE(rest.place().collisions.get_si(), 3141 - 1501);
    }
};

QTEST_APPLESS_MAIN(RunTest)
#include "run_test.moc"
