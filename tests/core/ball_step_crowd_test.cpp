// The step engine with many balls: piles, gases, flocks, and what must hold in any scene.
#include "core/balls/step/step_engine.h"
#include "core/run/summary.h"
#include "tests/support/event_worlds.h"
#include "tests/support/piles.h"
#include "tests/support/sandbox.h"
#include "tests/support/scenes.h"

#include <QTest>
#include <fmt/format.h>
#include <rapidcheck.h>

using namespace carom;
using namespace carom::balls;
using test::overlapsOf;
using test::rmsSpeed;
using test::SandboxRun;

namespace {

constexpr double dt = 1.0 / 60;

World worldAt(BallEngine& engine, double time) {
    test::advanceFully(engine, Goal::atTime(time));
    return engine.world();
}

double energyGain(const World& world) {
    return (kineticEnergy(world) + potentialEnergy(world) - world.ledger.energyInitial) /
           driftScale(world);
}

double furthestMove(const World& from, const World& to) {
    double furthest = 0;
    for (const Ball& ball : to.balls)
        if (const Ball* before = from.find(ball.id))
            furthest = std::max(furthest, length(ball.position - before->position));
    return furthest;
}

bool staysInBox(const World& world) {
    const Vec2 size = world.box.size();
    return std::ranges::all_of(world.balls, [&](const Ball& ball) {
        const auto [x, y] = ball.position;
        return std::min({x, y, size.x - x, size.y - y}) > 0.9 * ball.radius;
    });
}

} // namespace

class BallStepCrowdTest : public QObject {
    Q_OBJECT

    StepEngine pile_{test::latticePile(600, 25), dt};

private Q_SLOTS:
    void initTestCase() { worldAt(pile_, 15); }

    void aPileIsStill() {
        StepEngine engine = pile_;
        const World settled = engine.world();
        QVERIFY(overlapsOf(settled).worst < 0.1);
        QVERIFY(overlapsOf(settled).mean < 0.017);
        const World later = worldAt(engine, 20);
        COMPARE_WITHIN(rmsSpeed(later), 0, 1e-3);
        COMPARE_WITHIN(furthestMove(settled, later), 0, 5e-3);
        QCOMPARE(later.collisions, settled.collisions);
        COMPARE_WITHIN(energyDrift(later), 0, 0.005);
        COMPARE_WITHIN(energyDrift(later), energyDrift(settled), 1e-5);
        // The floor bears the weight, and the sides press as a liquid's would, or less.
        const double force = (later.ledger.pressureIntegral - settled.ledger.pressureIntegral) / 5 *
                             2 * (25 + later.box.height.value());
        QVERIFY(force > 600 * 9.81 && force < 2.5 * 600 * 9.81);
        QVERIFY(!engine.inFreeFlight());
    }

    void eachBallsContactsBearItsWeight() {
        for (const double friction : {0.0, 0.5}) {
            World start = test::latticePile(600, 25);
            start.conditions.friction = {friction, friction, friction / 10};
            StepEngine engine(start, dt);
            for (const Ball& ball : worldAt(engine, 15.01).balls) {
                Vec2 sum{0, -9.81};
                for (const ContactForce& force : engine.contactForces(ball.id))
                    sum += force.normal + force.friction;
                COMPARE_WITHIN(length(sum), 0, 0.1);
            }
        }
    }

    void stacksOfBallsGiveTheVirialOfTheirLoads() {
        World world;
        world.box = {40.0, 40.0, Edges::Wrap};
        world.conditions.forces.gravity = {0.0, -10.0};
        world.conditions.restitution = {0.0, 0.0};
        world.walls.add({{0.5, 1}, {39.5, 1}});
        for (int stack = 0; stack < 19; ++stack)
            for (int level = 0; level < 25; ++level)
                world.balls.push_back({{2.0 + 2 * stack, 1.5 + level}, {}});
        StepEngine engine(test::opened(world), dt);
        const double before = worldAt(engine, 2).ledger.pressureIntegral;
        // A stack's contacts bear 1 to 24 weights of 10 N, between centres that are 1 m apart.
        COMPARE_WITHIN(worldAt(engine, 3).ledger.pressureIntegral - before,
                       19 * (24 * 25 / 2.0) * 10 / (2 * 40 * 40), 0.02);
    }

    // There a ball is near two images of its neighbour.
    void aPileInANarrowWrappedBoxStaysApart() {
        for (const double width : {2.4, 2.5, 2.6, 2.7}) {
            World world;
            world.box = {width, 300.0, Edges::Wrap};
            world.conditions.forces.gravity = {0.0, -1.0};
            world.conditions.restitution = {0.2, 0.2};
            world.walls.add({{0, 1}, {width, 1}});
            for (int row = 0; row < 200; ++row)
                for (const double x : {0.0, 1.05 + row % 7 * 0.05})
                    world.balls.push_back(
                        {{std::fmod(row * row * 0.37 + x, width), 1.51 + row * 1.005}, {}});
            StepEngine engine(test::opened(world), dt);
            for (int look = 1; look <= 100; ++look)
                COMPARE_WITHIN(overlapsOf(worldAt(engine, look * 0.25)).worst, 0, 0.1);
        }
    }

    void aLargePileIsTheSameHoweverSliced() {
        for (const char* friction : {"friction.bodies=0", "friction.bodies=0.4"})
            QVERIFY(test::isSameHoweverSliced(
                test::sandboxScene("engine = 'step'\nforces.gravity = [0, -9.81]\n"
                                   "restitution = {bodies = 0.3, walls = 0.3}\nfill = [{count = "
                                   "600, radius = 0.12, region = [[0, 0], [10, 6]]}]",
                                   {friction}),
                1.5));
    }

    void aSavedPileReopensCalmly() {
        const World saved = test::opened(pile_.world());
        StepEngine engine(saved, dt);
        for (int frame = 1; frame <= 120; ++frame) {
            const World now = worldAt(engine, saved.time + frame * dt);
            QVERIFY(energyGain(now) < 1e-3);
            COMPARE_WITHIN(furthestMove(saved, now), 0, 0.1);
        }
        COMPARE_WITHIN(rmsSpeed(engine.world()), 0, 0.01);
    }

    void editsDoNotDisturbAPile() {
        StepEngine engine = pile_;
        const World settled = engine.world();
        for (int frame = 1; frame <= 60; ++frame) {
            World world = worldAt(engine, settled.time + frame * 0.013);
            if (frame > 1)
                world.balls.pop_back();
            world.balls.push_back({{frame * 0.3 + 1, 40}, {}, 0.5, 1, world.nextId++, true});
            engine.load(world);
            QVERIFY(engine.world() == world);
            COMPARE_WITHIN(rmsSpeed(world), 0, 1e-3);
        }
    }

    void aPileFloatsWhenGravityIsSwitchedOff() {
        StepEngine engine = pile_;
        World world = engine.world();
        world.conditions.forces.gravity = {};
        engine.load(world);
        COMPARE_WITHIN(rmsSpeed(worldAt(engine, world.time + 1)), 0, 1e-3);
    }

    void aPileSloshesWhenGravityTurns() {
        StepEngine engine = pile_;
        World world = engine.world();
        world.conditions.forces.gravity = {0.0, 9.81};
        engine.load(world);
        const World end = worldAt(engine, world.time + 10);
        QVERIFY(staysInBox(end));
        for (const Ball& ball : end.balls)
            QVERIFY(ball.position.y > 20);
        QVERIFY(overlapsOf(end).worst < 0.1);
    }

    void aGiantRestsOnSmallBalls() {
        SandboxRun run(test::sandboxScene(
            "engine = 'step'\nbox = {width = 12, height = 16}\nforces.gravity = [0, -9.81]\n"
            "restitution = {bodies = 0.2, walls = 0.2}\n"
            "ball = [{position = [6, 8], radius = 5, mass = 100}]\n"
            "fill = [{count = 500, radius = 0.1, region = [[0, 0], [12, 2.9]]}]"));
        const World end = run.at(8);
        COMPARE_WITHIN(overlapsOf(end).worst, 0, 0.1);
        COMPARE_WITHIN(rmsSpeed(end), 0, 0.05);
        QVERIFY(staysInBox(end));
    }

    void ballsOnOneSpotSpreadOut() {
        World world;
        world.balls.assign(12, Ball{{5, 5}, {}});
        StepEngine engine(test::opened(world), dt);
        const World end = worldAt(engine, 2);
        COMPARE_WITHIN(overlapsOf(end).worst, 0, 0.01);
        COMPARE_WITHIN(rmsSpeed(end), 0, 1e-9);
    }

    void anOverfullBoxStaysCalm() {
        World world = test::latticePile(130, 16.5);
        for (Ball& ball : world.balls)
            ball.position = {ball.position.x * 0.6, ball.position.y * 0.8};
        world.box = {};
        StepEngine engine(test::opened(world), dt);
        const World settled = worldAt(engine, 5);
        const World later = worldAt(engine, 6);
        QVERIFY(staysInBox(later));
        COMPARE_WITHIN(rmsSpeed(later), 0, 0.01);
        COMPARE_WITHIN(furthestMove(settled, later), 0, 0.01);
    }

    void pouredBallsSettle() {
        SandboxRun run(test::sandboxScene("engine = 'step'\nforces.gravity = [0, -9.81]\n"
                                          "restitution = {bodies = 0.4, walls = 0.4}"));
        for (int frame = 1; frame <= 300; ++frame) {
            run.edit(AddBall{{{5, 9}, {frame % 7 - 3.0, -2}, 0.2}});
            COMPARE_WITHIN(overlapsOf(run.at(frame * 0.0171)).worst, 0, 0.4);
        }
        const World end = run.at(15);
        COMPARE_WITHIN(overlapsOf(end).worst, 0, 0.1);
        COMPARE_WITHIN(rmsSpeed(end), 0, 0.01);
        COMPARE_WITHIN(energyDrift(end), 0, 0.005);
    }

    void aPilesDriftIsARealErrorThatFallsWithTheStep() {
        const auto drift = [](std::string_view dt) {
            SandboxRun run(test::sandboxScene(
                fmt::format("engine = 'step'\nstep.dt = '{}'\nforces.gravity = [0, -9.81]\n"
                            "restitution = {{bodies = 0.3, walls = 0.3}}\nfill = [{{count = 200, "
                            "radius = 0.25}}]",
                            dt)));
            return std::abs(energyDrift(run.at(3)));
        };
        const double coarse = drift("1/60");
        const double fine = drift("1/960");
        QVERIFY2(coarse > 1e-6 && fine < coarse / 2,
                 fmt::format("{} and {}", coarse, fine).c_str());
    }

    void theElasticGasKeepsItsEnergy() {
        StepEngine engine(test::latticeGas(2500, 0.3, Edges::Walls), dt);
        const World end = worldAt(engine, 5);
        COMPARE_WITHIN(energyGain(end), 0, 1e-9);
        COMPARE_WITHIN(energyDrift(end), 0, 1e-12);
    }

    void theGasHasThePublishedPressure() {
        StepEngine engine(test::latticeGas(400, 0.3, Edges::Wrap), dt);
        const Ledger melted = worldAt(engine, 10).ledger;
        const World end = worldAt(engine, 110);
        const double z = (end.ledger.pressureIntegral - melted.pressureIntegral) *
                         end.box.width.value() * end.box.height.value() /
                         (400 * (end.ledger.temperatureIntegral - melted.temperatureIntegral));
        COMPARE_WITHIN(z, 2.063261, 0.02); // Kolafa and Rottner, Mol. Phys. 104, 3435
        QVERIFY(engine.inFreeFlight());
    }

    void atomsCollideAsOftenAsUnderEvent() {
        const auto count = [](const std::string& change) {
            SandboxRun run(test::sandboxScene(
                "engine = 'step'\nbox = {width = 2e-8, height = 2e-8}\n"
                "fill = [{count = 400, radius = 1.7e-10, mass = 6.6e-26, speed = 250}]",
                {change}));
            return static_cast<double>(run.at(5e-10).collisions);
        };
        for (const char* step : {"step.dt=1/60", "step.dt=1e-12"})
            COMPARE_WITHIN(count(step) / count("engine=event"), 1, 0.02);
    }

    void aStepFarTooLongForAPileIsNamed() {
        const std::string pile =
            "forces.gravity = [0, -9.81]\nrestitution = {bodies = 0.3, walls = 0.3}\n"
            "fill = [{count = 70}]\nengine = 'step'\n";
        const Report coarse = summarize(test::sandboxScene(pile + "step.dt = 100"), {}).report;
        QVERIFY2(coarse.explanation.english().ends_with("Set step.dt to 0.03 s or less."),
                 coarse.explanation.english().c_str());
        QCOMPARE(summarize(test::sandboxScene(pile + "step.dt = 0.03"), {}).report.explanation, "");
    }

    void errorsDoNotVouchForAJam() {
        const Summary jam =
            summarize(test::sandboxScene("box.width = 2\nball = [{position = [0.5, 5], velocity = "
                                         "[1, 0]}, {position = [1.5, 5]}]"),
                      {.errorsClock = [] { return 0.0; }});
        QVERIFY(!jam.errors->count && !jam.errors->position && !jam.errors->velocity);
        QVERIFY2(jam.report.explanation.english().find("errors are unknown") != std::string::npos,
                 jam.report.explanation.english().c_str());
    }

    void costFollowsTheWork() {
        const auto slicesTo = [](StepEngine& engine, double time) {
            int slices = 1;
            while (engine.advance(Goal::atTime(time), {.work = 5000}) == Stop::Budget)
                ++slices;
            return slices;
        };
        World gas = test::latticeGas(100, 0.3, Edges::Wrap);
        gas.conditions.forces.gravity = {3.0, -9.81};
        StepEngine falling(test::opened(gas), dt);
        const int early = slicesTo(falling, 10);
        QVERIFY(slicesTo(falling, 110) < 11 * early);
        COMPARE_WITHIN(energyDrift(falling.world()), 0, 1e-12);

        World alone;
        alone.box = {1000.0, 1000.0};
        alone.conditions.forces.gravity = {0.0, -9.81};
        alone.balls = {{{5, 0.5}, {1, 0}}};
        World amongPegs = alone;
        for (int peg = 0; peg < 10'000; ++peg)
            amongPegs.balls.push_back(
                {Vec2{peg % 100 + 1.0, std::floor(peg / 100.0) + 1} * 5, {}, 0.5, 1, 0, true});
        StepEngine first(test::opened(alone), dt);
        StepEngine second(test::opened(amongPegs), dt);
        QCOMPARE(slicesTo(second, 20), slicesTo(first, 20));
    }

    void aDeepPileLandsWithLittleDrift() {
        StepEngine engine(test::latticePile(3200, 64), dt);
        for (int look = 1; look <= 100; ++look)
            COMPARE_WITHIN(energyDrift(worldAt(engine, look * 0.0371)), 0, 0.005);
    }

    void boidsFormOneFlock() {
        for (const char* fill : {"radius = 0.15, seed = 1", "radius = 0.15, seed = 2",
                                 "radius = 0.5, seed = 3", "radius = 0.1, speed = 0"}) {
            SandboxRun run(test::sandboxScene(
                fmt::format("engine = 'step'\nbox = {{width = 30, height = 30, edges = 'wrap'}}\n"
                            "flock = {{}}\nfill = [{{count = 300, {}}}]",
                            fill)));
            const World end = run.at(30);
            COMPARE_WITHIN(length(momentum(end)) / 300, 2, 0.1);
            COMPARE_WITHIN(rmsSpeed(end), 2, 0.1);
            COMPARE_WITHIN(energyDrift(end), 0, 1e-9);
        }
    }

    void nothingPassesAWallAndEnergyNeverGrows() {
        QVERIFY(rc::check([] {
            const auto any = [](auto... values) { return *rc::gen::element(values...); };
            const double speed = any(0.0, 1.0, 30.0, 1e3, 1e6, 2.9e8);
            const std::string toml = fmt::format(
                "engine = 'step'\nforces = {{gravity = [{}, {}], linear_drag = {}}}\n"
                "restitution = {{bodies = {}, walls = {}}}\n"
                "wall = [{{from = [4, 0], to = [6, 10]}}, {{from = [1, 4], to = [2.5, 4.2]}}]\n"
                "ball = [{{position = [2, 8], velocity = [{}, -1], radius = {}, mass = {}}}]\n"
                "fill = [{{count = {}, radius = {}, speed = {}, seed = {}, region = [[0, 0], [4, "
                "7]]}}]",
                any(0.0, 0.0, 9.81), any(0.0, -9.81, -200.0), any(0.0, 0.0, 2.0),
                any(0.0, 0.5, 0.9), any(0.0, 0.7, 1.0), speed, any(0.02, 0.3, 1.0),
                any(1e-3, 1.0, 1e4), any(1, 5, 25), any(0.1, 0.35), any(0.0, 2.0),
                *rc::gen::inRange(1, 1000));
            RC_LOG() << toml;
            SandboxRun run(test::sandboxScene(toml));
            for (int look = 1; look <= 30; ++look) {
                const World now = run.at(look * std::min(0.05, 30 / speed));
                RC_ASSERT(staysInBox(now));
                for (const Ball& ball : now.balls)
                    RC_ASSERT(ball.position.x < 4 + ball.position.y / 5);
                RC_ASSERT(!(energyGain(now) > 1e-3));
                RC_ASSERT(std::isfinite(energyDrift(now)));
            }
        }));
    }
};

QTEST_APPLESS_MAIN(BallStepCrowdTest)
#include "ball_step_crowd_test.moc"
