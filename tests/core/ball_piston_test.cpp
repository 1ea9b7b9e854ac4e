// Driven and free pistons against closed forms.
#include "core/balls/piston/axial_motion.h"
#include "core/model/error.h"
#include "tests/support/gas_scenes.h"
#include "tests/support/scenes.h"

#include <fmt/format.h>

#include <numbers>

using namespace carom;
using namespace carom::balls;
using namespace carom::test::gases;
using test::SandboxRun;
using test::sandboxScene;

namespace {

constexpr double pi = std::numbers::pi;

/// m by which the farthest ball reaches past the first piston, from below.
double overreach(const World& world) {
    const Piston& piston = world.pistons.front();
    double most = -never;
    for (const Ball& ball : world.balls)
        most =
            std::max(most, componentOf(ball.position, piston.axis) + ball.radius - placeOf(piston));
    return most;
}

} // namespace

class BallPistonTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theSineIsTheLibrarysToRounding() {
        for (int step = -3000; step <= 3000; ++step) {
            const double turns = step / 1000.0 + 1e-4;
            COMPARE_WITHIN(unitVectorAt(turns).x, std::cos(2 * pi * turns), 4e-15);
            COMPARE_WITHIN(unitVectorAt(turns).y, std::sin(2 * pi * turns), 4e-15);
        }
    }

    void aBallLeavesAMovingWallWithTwiceItsSpeedLessItsOwn_data() { addEngines(); }
    void aBallLeavesAMovingWallWithTwiceItsSpeedLessItsOwn() {
        QFETCH(QString, engine);
        SandboxRun run(under(engine, ballAt(2, 5, 3, 0.25) +
                                         "[[piston]]\nposition = 6.5\nvelocity = -1\nstop = 5"));
        const World end = run.at(1.6);
        QCOMPARE(run.row(0).kind, CollisionKind::Piston);
        COMPARE_WITHIN(run.row(0).time, 1, 1e-12);
        COMPARE_WITHIN(length(end.balls[0].velocity - Vec2{-5, 0.25}), 0, 1e-12);
        COMPARE_WITHIN(-end.ledger.lost.work, 8, 1e-12);
        COMPARE_WITHIN(run.row(0).energyLost, -8, 1e-12);
        QCOMPARE(end.pistons[0].position, 5.0);
        QCOMPARE(end.pistons[0].velocity, 0.0);
    }

    void aFreePistonRecoilsAndFalls_data() { addEngines(); }
    void aFreePistonRecoilsAndFalls() {
        QFETCH(QString, engine);
        const World struck =
            SandboxRun(under(engine, ballAt(2.5, 5, 2, 0) + "[[piston]]\nposition = 5\nmass = 3"))
                .at(2);
        COMPARE_WITHIN(struck.balls[0].velocity.x, -1, 1e-12);
        COMPARE_WITHIN(struck.pistons[0].position, 6, 1e-12);
        COMPARE_WITHIN(kineticEnergy(struck), 2, 1e-12);

        // Down at 4 m/s² from 8 m, it is back after 4 s.
        SandboxRun fall(under(engine, "[forces]\ngravity = [1, -3]\n[[piston]]\naxis = "
                                      "'y'\nposition = 8\nmass = 2\nload = -2"));
        COMPARE_WITHIN(-fall.at(1).ledger.lost.work, 4, 1e-9);
        COMPARE_WITHIN(fall.at(4).pistons[0].position, 8, 1e-9);
        COMPARE_WITHIN(energyDrift(fall.at(4)), 0, 1e-9);
        QCOMPARE(fall.at(4).collisions, 0U);
    }

    void freePistonsExchangeTheirVelocities_data() { addEngines(); }
    void freePistonsExchangeTheirVelocities() {
        QFETCH(QString, engine);
        const World end =
            SandboxRun(under(engine, "[[piston]]\nposition = 6\nmass = 1\n[[piston]]\nposition = "
                                     "3\nmass = 1\nvelocity = 2"))
                .at(2);
        COMPARE_WITHIN(end.pistons[0].position, 7, 1e-12);
        COMPARE_WITHIN(end.pistons[1].position, 6, 1e-12);
    }

    void aSwingingPistonIsMetWhereItsSineSays_data() { addEngines(); }
    void aSwingingPistonIsMetWhereItsSineSays() {
        QFETCH(QString, engine);
        // It is at 5.25 after a twelfth of its period, moving at 0.5 × 2π × cos 30°.
        SandboxRun run(
            under(engine, ballAt(5.75, 5, 0, 0) +
                              "[[piston]]\nposition = 5\namplitude = 0.5\nfrequency = 1"));
        const double tolerance = engine == "event" ? 1e-12 : 1e-3;
        COMPARE_WITHIN(run.at(0.5).balls[0].velocity.x, pi * std::sqrt(3), pi * tolerance);
        COMPARE_WITHIN(run.row(0).time, 1.0 / 12, tolerance);
        COMPARE_WITHIN(energyDrift(run.at(50)), 0, 1e-11);
    }

    void aSlowSqueezeFollowsTheAdiabat_data() {
        QTest::addColumn<double>("fraction");
        QTest::addColumn<double>("rise");
        QTest::newRow("thin") << 0.01 << 2.0414;
        QTest::newRow("dense") << 0.1 << 2.5922;
    }
    void aSlowSqueezeFollowsTheAdiabat() {
        QFETCH(double, fraction);
        QFETCH(double, rise);
        SandboxRun run(sandboxScene(gas(1500, fraction) +
                                    "[[piston]]\nposition = 10\nvelocity = -0.04\nstop = 5"));
        test::advanceFully(*run.engine, Goal::atTime(126));
        const World end = run.engine->world();
        COMPARE_WITHIN(temperature(end), rise, 0.04 * rise); // the walls take some of the room
        COMPARE_WITHIN(-end.ledger.lost.work, kineticEnergy(end) - 1500, 1e-8);
        QCOMPARE(channel(run, "area"), 50.0);
    }

    void anIsothermalSqueezeTurnsItsWorkToHeat() {
        SandboxRun run(sandboxScene("[box]\ntemperature = 1\n" + gas(600, 0.1) +
                                    "[[piston]]\nposition = 10\nstop = 5\n[[change]]\ntime = "
                                    "100\nkey = 'piston.0.velocity'\nvalue = -0.01"));
        const auto gauge = [&](const World&) { return channel(run, "piston_pressure"); };
        const double before = meanOf(run, 10, 100, gauge);
        COMPARE_WITHIN(before, 1.23614 * 6, 0.06 * before);
        test::advanceFully(*run.engine, Goal::atTime(610));
        COMPARE_WITHIN(meanOf(run, 610, 700, gauge) / before, 2.5407, 0.15);
        COMPARE_WITHIN(channel(run, "work_in") / 600, 0.9525, 0.07);
        COMPARE_WITHIN(channel(run, "heat_in") / channel(run, "work_in"), -1, 0.12);
        COMPARE_WITHIN(channel(run, "energy_drift"), 0, 1e-10);
    }

    void thePressureCountsOnlyWallsThatTheGasReaches_data() { addEngines(); }
    void thePressureCountsOnlyWallsThatTheGasReaches() {
        QFETCH(QString, engine);
        SandboxRun run(under(engine, gas(100, 0.0002, "region = [[0, 0], [4, 10]]") +
                                         "[[piston]]\nposition = 4"));
        const World end = run.at(300);
        COMPARE_WITHIN(meanPressure(end), 100.0 / 40, 0.08);
        COMPARE_WITHIN(end.ledger.sideImpulses[0] / (10 * 300), 100.0 / 40, 0.15);
        QCOMPARE(end.ledger.sideImpulses[1], 0.0);
    }

    void aGasBearsItsLoad_data() { addEngines(); }
    void aGasBearsItsLoad() {
        QFETCH(QString, engine);
        SandboxRun run(
            under(engine, "[step]\ndt = 0.5\n[box]\nheight = 30\ntemperature = 1\n" +
                              gas(20, 1e-4, "region = [[0, 0], [10, 5]]") +
                              "[[piston]]\naxis = 'y'\nposition = 5\nmass = 2\nload = -4.2"));
        COMPARE_WITHIN(
            meanOf(run, 50, 16050, [](const World& world) { return world.pistons[0].position; }), 5,
            0.2);
        COMPARE_WITHIN(energyDrift(run.at(16050)), 0, 1e-8);
    }

    void aDoubledLoadHeatsAndSqueezes() {
        SandboxRun run(
            sandboxScene(gas(400, 0.004, "region = [[0, 0], [8, 10]]") +
                         "[[piston]]\nposition = 8\nmass = 40\nload = -50.5\n[[change]]\ntime = "
                         "0\nkey = 'piston.0.load'\nvalue = -101"));
        COMPARE_WITHIN(meanOf(run, 300, 500, temperature), 1.5, 0.03);
        COMPARE_WITHIN(
            meanOf(run, 500, 700, [](const World& world) { return world.pistons[0].position; }), 6,
            0.12);
    }

    void aPistonHaltsBeforeItCrushes_data() {
        QTest::addColumn<QString>("toml");
        const auto add = [](const char* name, const std::string& toml) {
            QTest::newRow(name) << QString::fromStdString(toml);
        };
        const std::string dead = "[restitution]\nbodies = 0\nwalls = 0\n";
        const std::string wall = "[[wall]]\nfrom = [4, 0]\nto = [4, 10]\n";
        add("one ball", ballAt(3, 5, 1, 0.3));
        add("one dead ball", dead + ballAt(3, 5, 0, 0));
        add("a dead row", dead + ballAt(1, 5, 0, 0) + ballAt(3, 5, 0, 0) + ballAt(5, 5, 0, 0));
        add("an elastic row", ballAt(1, 5, 0, 0) + ballAt(3, 5, 0, 0) + ballAt(5, 5, 0, 0));
        add("against a wall", wall + ballAt(6, 5, 1, 0.3));
        add("dead against a wall", dead + wall + ballAt(6, 5, 0, 0));
        add("on a rod", ballAt(6, 5, 0, 0) + "[[link]]\nkind = 'rod'\nball = 0\nanchor = [2, 5]\n");
        add("a gas", gas(30, 0.3, "region = [[0, 0], [9, 10]]"));
        add("a gas against a wall", wall + gas(20, 0.15, "region = [[4, 0], [9, 10]]"));
        add("a pile against a wall",
            dead + gravity + wall + gas(120, 0.2, "region = [[4, 0], [9, 10]]"));
        add("a rough pile", dead + gravity + "[friction]\nbodies = 0.5\nwalls = 0.5\n" +
                                gas(120, 0.3, "region = [[0, 0], [9, 10]]"));
    }
    void aPistonHaltsBeforeItCrushes() {
        QFETCH(QString, toml);
        for (const char* engine : {"auto", "step"}) {
            SandboxRun run(
                under(engine, toml.toStdString() + "[[piston]]\nposition = 9\nvelocity = -1"));
            // A jammed gas is very hot, so the run stops soon after the halt.
            while (!run.engine->world().ledger.halt && run.engine->world().time < 10)
                QVERIFY(run.engine->advance(Goal::atTime(11), {}) != Stop::Ended);
            const World end = run.engine->world();
            QVERIFY2(
                run.engine->frame().report.explanation.english().starts_with("Piston 0 halted"),
                engine);
            QVERIFY(end.ledger.halt->crushing);
            QCOMPARE(end.pistons[0].velocity, 0.0);
            QVERIFY2(overreach(end) < 0.1 * end.balls[0].radius, engine);
            for (const Ball& ball : end.balls)
                QVERIFY2(ball.position.x > (end.walls.empty() ? 0 : 4) + 0.9 * ball.radius, engine);
        }
    }

    void aDrivenPistonLeavesAFreeOneRoom_data() { addEngines(); }
    void aDrivenPistonLeavesAFreeOneRoom() {
        QFETCH(QString, engine);
        const World end =
            SandboxRun(
                under(
                    engine,
                    "[[piston]]\nposition = 5\nvelocity = -1\n[[piston]]\nposition = 2\nmass = 1"))
                .at(6);
        COMPARE_WITHIN(end.pistons[0].position, 0.1, 1e-9);
        QVERIFY(end.ledger.halt->crushing);
        COMPARE_WITHIN(energyDrift(end), 0, 1e-9);
    }

    void aBallLeavesAShakenFloorWhereThatOutrunsGravity() {
        const auto shaken = [](double peakAcceleration) {
            return SandboxRun(sandboxScene(
                gravity + "[restitution]\nwalls = 0\n" +
                ballAt(5, 1.5, 0, 0.1 * std::sqrt(peakAcceleration / 0.1)) +
                fmt::format("[[piston]]\naxis = 'y'\nposition = 1\namplitude = 0.1\nfrequency = {}",
                            std::sqrt(peakAcceleration / 0.1) / (2 * pi))));
        };
        SandboxRun gentle = shaken(0.9 * 9.81);
        for (int look = 1; look < 50; ++look) {
            const World now = gentle.at(look * 0.07);
            COMPARE_WITHIN(now.balls[0].position.y - 0.5, placeOf(now.pistons[0]), 1e-5);
            COMPARE_WITHIN(energyDrift(now), 0, 1e-3);
        }
        // At 2 g it leaves at a phase of 30°, and flies to A (1/2 + 3/4).
        SandboxRun hard = shaken(2 * 9.81);
        const double rate = std::sqrt(2 * 9.81 / 0.1);
        COMPARE_WITHIN(hard.at((pi / 6 + std::sqrt(3)) / rate).balls[0].position.y, 1.625, 1e-4);
    }

    void aFloorLiftsAndShakesAPile() {
        const std::string pile = gravity + "[restitution]\nbodies = 0.3\nwalls = 0.3\n" +
                                 gas(200, 0.12, "region = [[0, 1], [10, 4]]") +
                                 "[[piston]]\naxis = 'y'\nposition = 1\n";
        SandboxRun lifted(sandboxScene(
            pile + "stop = 4\n[[change]]\ntime = 3\nkey = 'piston.0.velocity'\nvalue = 0.5"));
        const double before = potentialEnergy(lifted.at(3));
        COMPARE_WITHIN(potentialEnergy(lifted.at(11)) - before, 200 * 9.81 * 3, 60);
        COMPARE_WITHIN(channel(lifted, "work_in"), 200 * 9.81 * 3, 100);
        COMPARE_WITHIN(channel(lifted, "piston_pressure"), 200 * 9.81 / 10, 2);

        SandboxRun shaken(sandboxScene(pile + "amplitude = 0.1\nfrequency = 3"));
        for (int look = 1; look <= 40; ++look) {
            const World now = shaken.at(look * 0.13);
            for (const Ball& ball : now.balls)
                QVERIFY(ball.position.y - placeOf(now.pistons[0]) > 0.9 * ball.radius);
        }
        const World end = shaken.at(5.2);
        QVERIFY(!end.ledger.halt);
        QVERIFY(-end.ledger.lost.work > 5 * end.ledger.peakKinetic);
        COMPARE_WITHIN(Energies(end).error / end.ledger.lost.work, 0, 5e-3);
    }

    void aFreePistonComesToRestOnAPile() {
        SandboxRun run(
            sandboxScene(gravity + "[restitution]\nbodies = 0.3\nwalls = 0.3\n" +
                         gas(100, 0.15, "region = [[0, 0], [10, 4]]") +
                         "[[piston]]\naxis = 'y'\nposition = 4\nmass = 50\nload = -200"));
        const World end = run.at(12);
        COMPARE_WITHIN(end.pistons[0].velocity, 0, 0.01);
        COMPARE_WITHIN(overreach(end), 0, 0.01);
        COMPARE_WITHIN(channel(run, "piston_pressure"), (50 * 9.81 + 200) / 10, 1);
        COMPARE_WITHIN(energyDrift(end), 0, 5e-3);
    }

    void aHeavyPistonOnALightOneDoesNotUpsetThePile() {
        SandboxRun run(sandboxScene(
            gravity +
            "[box]\ntemperature = 0\n[restitution]\nbodies = 0\n"
            "[[piston]]\naxis = 'y'\nposition = 3.49\nmass = 1\nload = -5\nvelocity = 0.42\n"
            "[[piston]]\naxis = 'y'\nposition = 8.37\nmass = 100\nload = -100\n"
            "[[fill]]\ncount = 40\nradius = 0.15\nspeed = 0\nseed = 140"));
        const World end = run.at(2);
        QVERIFY(end.pistons[0].position < end.pistons[1].position);
        COMPARE_WITHIN(energyDrift(end), 0, 5e-3);
    }

    void aRunningPistonNeverJumpsPastABall() {
        const World world =
            SandboxRun(sandboxScene(ballAt(3, 5, 0, 1) + "[[piston]]\nposition = 5")).at(1);
        QCOMPARE(edited(world, SetFixture<Piston>{{.position = 4}}).pistons[0].position, 4.0);
        QVERIFY_THROWS_EXCEPTION(InputError, edited(world, SetFixture<Piston>{{.position = 2}}));
    }
};

QTEST_APPLESS_MAIN(BallPistonTest)
#include "ball_piston_test.moc"
