#include "core/model/error.h"
#include "core/run/summary.h"
#include "tests/support/sandbox.h"
#include "tests/support/scenes.h"

#include <QTest>
#include <fmt/format.h>

using namespace carom;
using namespace carom::balls;
using namespace carom::test;

namespace {

constexpr double eventTolerance = 1e-12;
constexpr double stepTolerance = 1e-3;

const std::string earth = "forces.gravity = [0, -9.81]\n";
const std::string dropped = earth + "ball = [{position = [5, 1.1], radius = 0.1}]\n";

/// Balls on the line y = 5, the first moving right at 1 m/s.
std::string ballsInARow(const std::vector<double>& xs) {
    std::string toml;
    for (const double x : xs)
        toml += fmt::format("[[ball]]\nposition = [{}, 5]\nvelocity = [{}, 0]\n", x,
                            toml.empty() ? 1 : 0);
    return toml;
}

std::string stickyBalls(double restitution) {
    return fmt::format("box.width = 100\nrestitution.bodies = {}\n", restitution) +
           ballsInARow({1, 3, 5});
}

const std::string jam = ballsInARow({0.5, 1.5, 2.5, 3.5, 4.5, 5.5, 6.5, 7.5, 8.5, 9.5});

SandboxRun autoRun(const std::string& toml) {
    return SandboxRun(sandboxScene(toml));
}

} // namespace

class BallAutoTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFastBallStaysInside() {
        const World world =
            autoRun("ball = [{position = [5, 5], velocity = [1000, 0], radius = 0.1}]").at(1);
        QCOMPARE(world.collisions, 102U);
        COMPARE_WITHIN(world.balls[0].position.x, 5.4, 5.4 * eventTolerance);
        QCOMPARE(world.balls[0].velocity.x, 1000);
    }

    void aFastGrazeIsFound() {
        const World world =
            autoRun("ball = [{position = [2, 5], velocity = [100, 0], radius = 0.1},"
                    "        {position = [3, 5.19], radius = 0.1}]")
                .at(0.01);
        COMPARE_WITHIN(length(world.balls[0].velocity - Vec2{90.25, -29.66374}), 0, 1e-5);
        COMPARE_WITHIN(length(world.balls[1].velocity - Vec2{9.75, 29.66374}), 0, 1e-5);
    }

    void anElasticBallKeepsItsHeight() {
        const World world = autoRun(dropped).at(1000);
        const Ball& ball = world.balls[0];
        QCOMPARE(world.collisions, 1107U);
        COMPARE_WITHIN(ball.position.y + ball.velocity.y * ball.velocity.y / (2 * 9.81), 1.1,
                       eventTolerance);
    }

    void aSlowBallKeepsItsBounce() {
        SandboxRun run =
            autoRun("ball = [{position = [9, 5], velocity = [0.5, 0.2], radius = 0.1}]");
        QVERIFY(run.at(2).balls[0].velocity == (Vec2{-0.5, 0.2}));
        COMPARE_WITHIN(run.row(0).time, 1.8, eventTolerance);
    }

    void aCradlePassesItsBlowOn() {
        for (const double gap : {0.0, 1e-12}) {
            SandboxRun run = autoRun(ballsInARow({1, 4, 5 + gap, 6 + 2 * gap, 7 + 3 * gap}));
            for (const Ball& ball : run.at(3).balls)
                COMPARE_WITHIN(ball.velocity.x, ball.id == 4 ? 1 : 0, eventTolerance);
            QCOMPARE(run.rows.size(), 4U);
            COMPARE_WITHIN(run.row(3).time, 2, 3 * gap + eventTolerance);
        }
    }

    void aCornerShotComesBack() {
        SandboxRun run = autoRun("ball = [{position = [1, 1], velocity = [1, 1]}]");
        const Ball ball = run.at(9).balls[0];
        QVERIFY(ball.position == (Vec2{9, 9}) && ball.velocity == (Vec2{-1, -1}));
        QCOMPARE(run.rows.size(), 2U);
        QCOMPARE(run.row(1).time, 8.5);
    }

    void aBouncingBallComesToRestAndIsThrownAgain() {
        SandboxRun run = autoRun(dropped + "restitution.walls = 0.7");
        run.at(2.558633);
        QCOMPARE(run.engineName(), "event");
        for (const double time : {2.558635, 3.0, 20.0}) {
            const World world = run.at(time);
            QCOMPARE(run.engineName(), "step");
            COMPARE_WITHIN(world.balls[0].position.y, 0.1, 0.1 * stepTolerance);
            COMPARE_WITHIN(rmsSpeed(world), 0, stepTolerance);
            COMPARE_WITHIN(energyDrift(world), 0, stepTolerance);
        }
        run.edit(SetBall{{{5, 1}, {0, 5}, 0.1}});
        COMPARE_WITHIN(run.at(20.5).balls[0].position.y, 1 + 2.5 - 9.81 / 8, 1e-5);
        QCOMPARE(run.engineName(), "event");
    }

    void aRestingBallStays() {
        SandboxRun run = autoRun(earth + "ball = [{position = [5, 0.1], radius = 0.1}]");
        const World world = run.at(10);
        COMPARE_WITHIN(world.balls[0].position.y, 0.1, 0.1 * stepTolerance);
        COMPARE_WITHIN(rmsSpeed(world), 0, stepTolerance);
        QCOMPARE(world.collisions, 0U);
    }

    void stickyBallsGoOn() {
        const World half = autoRun(stickyBalls(0.5)).at(20);
        QCOMPARE(half.collisions, 3U);
        QCOMPARE(half.balls[0].velocity.x, 0.203125);
        QCOMPARE(half.balls[1].velocity.x, 0.234375);
        QCOMPARE(half.balls[2].velocity.x, 0.5625);
        for (const double restitution : {0.0, 0.05}) {
            const World world = autoRun(stickyBalls(restitution)).at(20);
            QCOMPARE(world.time, 20);
            for (const Ball& ball : world.balls)
                COMPARE_WITHIN(ball.velocity.x, 1.0 / 3, stepTolerance);
        }
    }

    void aJamGoesOn() {
        SandboxRun run = autoRun(jam);
        const World world = run.at(10);
        QCOMPARE(world.time, 10);
        QCOMPARE(run.engine->status().outcome, Outcome::Time);
        for (const Ball& ball : world.balls)
            COMPARE_WITHIN(ball.position.x, ball.id + 0.5, stepTolerance);
    }

    void aHeavyBallRestsOnALightOne() {
        const World world =
            autoRun(earth + "restitution = {bodies = 0, walls = 0}\n"
                            "ball = [{position = [5, 0.5]}, {position = [5, 3], mass = 1e4}]")
                .at(10);
        COMPARE_WITHIN(world.balls[0].position.y, 0.5, stepTolerance);
        COMPARE_WITHIN(world.balls[1].position.y, 1.5, stepTolerance);
        COMPARE_WITHIN(rmsSpeed(world), 0, stepTolerance);
    }

    void coincidentCentresComeApartWhereAllowed() {
        const World world =
            autoRun("allow_overlap = true\nball = [{position = [5, 5]}, {position = [5, 5]}]")
                .at(3);
        QVERIFY(length(world.balls[0].position - world.balls[1].position) > 0.99);
    }

    void dragFollowsTheClosedForms() {
        const std::string air = earth + "box = {width = 100, height = 100}\n";
        const World thrown = autoRun(air + "forces.linear_drag = 0.5\nforces.wind = [3, 0]\n"
                                           "ball = [{position = [1, 1], velocity = [10, 20]}]")
                                 .at(2);
        COMPARE_WITHIN(length(thrown.balls[0].position - Vec2{15.849688, 11.849233}), 0, 1e-4);
        const World fallen =
            autoRun(air + "forces.quadratic_drag = 0.1\nball = [{position = [50, 99]}]").at(9);
        COMPARE_WITHIN(rmsSpeed(fallen), 9.904544, 1e-4);
    }

    void dragAndFlockingHandOverAndBackWithoutAJump() {
        SandboxRun run = autoRun("fill = [{count = 20, radius = 0.2}]");
        const Conditions still = run.at(0).conditions;
        Conditions air = still;
        air.forces.linearDrag = 0.1;
        Conditions flocking = still;
        flocking.flock = Flock{};
        double time = 0;
        for (const auto& [conditions, engine] :
             {std::pair(air, "step"), {still, "event"}, {flocking, "step"}, {still, "event"}}) {
            const World before = run.at(time);
            run.edit(SetConditions{conditions});
            QVERIFY(run.engine->world().balls == before.balls);
            // A step with a bounce follows the steering only to first order.
            COMPARE_WITHIN(energyDrift(run.at(time += 1.01)), 0, 5 * stepTolerance);
            QCOMPARE(run.engineName(), engine);
        }
    }

    void aPileFliesExactlyOnceItIsThrownApart() {
        SandboxRun run(sandboxPreset("ball-pit", {"fill.0.count=30"}));
        Conditions weightless = run.at(3).conditions;
        QCOMPARE(run.engineName(), "step");
        weightless.forces.gravity = {};
        weightless.restitution = {};
        run.edit(SetConditions{weightless});
        run.edit(AddBall{{{0.3, 0.5}, {0.5, -3}, 0.02, 0.05}});
        run.at(8);
        QCOMPARE(run.engineName(), "event");
    }

    void handOversDoNotThrash() {
        SandboxRun run = autoRun("box.edges = 'wrap'\nrestitution.bodies = 0.1\n"
                                 "fill = [{count = 300, radius = 0.2, speed = 3}]");
        int handOvers = 0;
        for (int frame = 1; frame <= 1200; ++frame) {
            const std::string before = run.engineName();
            QCOMPARE(run.at(frame / 60.0).time, frame / 60.0);
            handOvers += run.engineName() != before ? 1 : 0;
        }
        QVERIFY2(handOvers >= 1 && handOvers <= 30, std::to_string(handOvers).c_str());
    }

    void steppedTimeIsTheTimeSinceTheBallCameToRest() {
        SandboxRun run = autoRun(dropped + "restitution.walls = 0.7");
        run.at(2);
        QCOMPARE(run.engine->frame().report.steppedTime, 0);
        run.at(4.01);
        COMPARE_WITHIN(run.engine->frame().report.steppedTime, 4.01 - 2.558634, 1e-6);
    }

    void stepsAreRefusedOnlyWhenTheyAreCalledFor() {
        const Scene free = sandboxScene("ball = [{position = [5, 5], velocity = [0.009, 0]}]");
        QCOMPARE(summarize(free, {Rational(20'000'000)}).report.collisions, Integer(20'000));
        const Scene resting = sandboxScene(dropped + "restitution.walls = 0.7");
        QVERIFY_THROWS_EXCEPTION(InputError, summarize(resting, {Rational(20'000'000)}));
    }

    void temperatureLeavesOutOnlyAMotionThatIsConserved() {
        const std::string pair = "box.edges = 'wrap'\n[[ball]]\nposition = [1, 1]\n"
                                 "velocity = [3, 1]\n[[ball]]\nposition = [5, 5]\nradius = 2\n";
        for (const char* engine : {"engine=event", "engine=step", "engine=naive"}) {
            const auto temperatureOf = [&](const std::string& toml) {
                return summarize(sandboxScene(toml, {engine}), {}).report.temperature.value();
            };
            COMPARE_WITHIN(temperatureOf(pair + "fixed = true"), 5, 1e-9);
            COMPARE_WITHIN(temperatureOf(pair + "[[wall]]\nfrom = [9, 2]\nto = [9, 8]"), 2.5, 1e-9);
            // Half of the 5 J is overall motion, and the rest has two degrees of freedom.
            COMPARE_WITHIN(temperatureOf(pair + "mass = 1"), 2.5, 1e-9);
            COMPARE_WITHIN(temperatureOf(pair + "mass = 4"), 4, 1e-9);
        }
    }

    void stateDependsOnThePlaceAlone() {
        QVERIFY(isSameHoweverSliced(sandboxScene(dropped + "restitution.walls = 0.7"), 4));
        QVERIFY(isSameHoweverSliced(sandboxScene(stickyBalls(0.05)), 200));
        QVERIFY(isSameHoweverSliced(sandboxScene(jam), 1));
        QVERIFY(isSameHoweverSliced(sandboxPreset("ball-pit"), 1));
        QVERIFY(isSameHoweverSliced(
            sandboxScene(
                "restitution.bodies = 0.05\nfill = [{count = 60, radius = 0.4, speed = 3}]"),
            5));
    }
};

QTEST_APPLESS_MAIN(BallAutoTest)
#include "ball_auto_test.moc"
