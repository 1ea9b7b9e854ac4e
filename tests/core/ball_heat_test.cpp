// Thermal walls, pistons and scheduled changes against closed forms and published values.
#include "core/balls/piston/axial_motion.h"
#include "core/io/scene_file.h"
#include "core/model/error.h"
#include "core/run/live_changes.h"
#include "core/run/run.h"
#include "tests/support/sandbox.h"
#include "tests/support/scenes.h"

#include <fmt/format.h>

#include <numbers>

using namespace carom;
using namespace carom::balls;
using test::SandboxRun;
using test::sandboxScene;

namespace {

constexpr double pi = std::numbers::pi;
const std::string gravity = "[forces]\ngravity = [0, -9.81]\n";

/// Balls of mass 1 at T = 1 that cover that share of a box 10 m square.
std::string gas(int count, double fraction, std::string_view more = "") {
    return fmt::format("[[fill]]\ncount = {}\nradius = {}\ntemperature = 1\n{}\n", count,
                       std::sqrt(fraction * 100 / (pi * count)), more);
}

std::string ballAt(double x, double y, double vx, double vy) {
    return fmt::format("[[ball]]\nposition = [{}, {}]\nvelocity = [{}, {}]\n", x, y, vx, vy);
}

Scene under(const QString& engine, const std::string& toml) {
    return sandboxScene(toml, {"engine=" + engine.toStdString()});
}

/// Of 400 looks between two times.
double meanOf(SandboxRun& run, double from, double to, auto read) {
    constexpr int looks = 400;
    double sum = 0;
    for (int look = 1; look <= looks; ++look) {
        run.rows.clear();
        sum += read(run.at(from + (to - from) * look / looks));
    }
    return sum / looks;
}

double channel(const SandboxRun& run, std::string_view key) {
    const std::vector<Channel> channels = run.engine->channels();
    return run.engine->readings(0).at(static_cast<std::size_t>(
        std::ranges::find(channels, key, &Channel::key) - channels.begin()));
}

/// m by which the farthest ball reaches past the first piston, from below.
double overreach(const World& world) {
    const Piston& piston = world.pistons.front();
    double most = -never;
    for (const Ball& ball : world.balls)
        most =
            std::max(most, componentOf(ball.position, piston.axis) + ball.radius - placeOf(piston));
    return most;
}

void addEngines() {
    QTest::addColumn<QString>("engine");
    QTest::newRow("event") << "event";
    QTest::newRow("step") << "step";
}

} // namespace

class BallHeatTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theSineIsTheLibrarysToRounding() {
        for (int step = -3000; step <= 3000; ++step) {
            const double turns = step / 1000.0 + 1e-4;
            COMPARE_WITHIN(unitVectorAt(turns).x, std::cos(2 * pi * turns), 4e-15);
            COMPARE_WITHIN(unitVectorAt(turns).y, std::sin(2 * pi * turns), 4e-15);
        }
    }

    void aScheduledLogRepeatsTheRun_data() { addEngines(); }
    void aScheduledLogRepeatsTheRun() {
        QFETCH(QString, engine);
        Run live(Script::of(under(engine, "[[wall]]\nfrom = [1, 1]\nto = [2, 2]\n"
                                          "[[piston]]\nposition = 8\nmass = 50\nload = -5\n" +
                                              gas(40, 0.02, "region = [[3, 0], [8, 10]]") +
                                              "[[change]]\ntime = 1\nkey = \"box.temperature\"\n"
                                              "value = 3\n")));
        const auto at = [&](double time) {
            live.seek(Goal::atTime(time));
            return live.frame().balls();
        };
        Conditions conditions = at(1.3).conditions;
        conditions.forces.gravity = {0.0, -0.1};
        live.edit(SetConditions{conditions});
        conditions.thermostat.sides[0] = 0.5;
        conditions.forces.gravity = {0.0, -0.2};
        live.edit(SetConditions{conditions});
        Wall wall = at(2.1).walls.at(0);
        wall.to = {2, 6};
        wall.temperature = 9;
        live.edit(SetWall{wall});
        const Piston free = at(3.7).pistons.at(0);
        live.edit(SetFixture<Piston>{{.stop = 6.0}, true, false, 0.8});
        QCOMPARE(at(5.05).pistons.at(0).position, 6.0);
        live.edit(SetFixture<Piston>{free, true});
        const World end = at(9);

        const Restart scheduled = withLogScheduled(live.script());
        QVERIFY(scheduled.notKept.empty());
        QCOMPARE(std::ranges::count(scheduled.scene.balls().changes, "forces.gravity",
                                    &ScheduledChange::key),
                 1);
        StringSink file;
        writeScene(scheduled.scene, file);
        const World again = SandboxRun(readScene(file.text, "saved")).at(9);
        QVERIFY(end.collisions > 50);
        QVERIFY(again.balls == end.balls && again.pistons == end.pistons);

        live.edit(AddWall{{{9, 1}, {9, 2}}});
        QCOMPARE(withLogScheduled(live.script()).notKept, std::vector<Text>{"what was added"});
    }

    void aFillStartsAtItsTemperature() {
        const std::string fills = gas(50, 0.05, "mass = 3") + gas(7, 0.01, "seed = 2");
        for (const char* edges : {"box.edges=walls", "box.edges=wrap"})
            COMPARE_WITHIN(temperature(SandboxRun(sandboxScene(fills, {edges})).at(0)), 1, 1e-14);
        COMPARE_WITHIN(temperature(SandboxRun(sandboxScene(gas(1, 0.01))).at(0)), 1, 1e-14);
        const World wind = SandboxRun(sandboxScene(gas(20, 0.05, "velocity = [2, -1]"))).at(0);
        COMPARE_WITHIN(length(momentum(wind) - Vec2{40, -20}), 0, 1e-12);
    }

    void thermalWallsBringAnyMassesToMaxwellsSpeeds_data() { addEngines(); }
    void thermalWallsBringAnyMassesToMaxwellsSpeeds() {
        QFETCH(QString, engine);
        SandboxRun run(under(engine, "[box]\ntemperature = 4\n" + gas(60, 0.02, "mass = 0.5") +
                                         gas(60, 0.02, "mass = 5")));
        const Vec2 energies = [&] {
            Vec2 sums; // of the light balls' energies, and of the squares of all
            meanOf(run, 50, 650, [&](const World& world) {
                for (const Ball& ball : world.balls) {
                    const double energy = 0.5 * ball.mass * dot(ball.velocity, ball.velocity);
                    sums += Vec2{ball.mass < 1 ? energy / 60 : 0, energy * energy / 120};
                }
                return 0;
            });
            return sums / 400.0;
        }();
        COMPARE_WITHIN(energies.x, 4, 0.15);
        COMPARE_WITHIN(energies.y / (energies.x * energies.x), 2, 0.1); // an exponential's
        const World end = run.at(650);
        COMPARE_WITHIN(-end.ledger.lost.heat, kineticEnergy(end) - 120, 1e-8);
    }

    void wallsArcsAndSingleSidesAreThermalToo() {
        for (const char* surface : {"[box.left]\n", "[[wall]]\nfrom = [2, 1]\nto = [7, 9]\n",
                                    "[[arc]]\ncentre = [5, 5]\nradius = 3\nto = 200\n"}) {
            SandboxRun run(
                sandboxScene(std::string(surface) + "temperature = 3\n" + gas(80, 0.02)));
            COMPARE_WITHIN(meanOf(run, 200, 1600, temperature), 3, 0.15);
        }
    }

    void anAtmosphereThinsByBoltzmannsLaw_data() { addEngines(); }
    void anAtmosphereThinsByBoltzmannsLaw() {
        QFETCH(QString, engine);
        SandboxRun run(under(engine, gravity +
                                         "[box]\nheight = 40\n[box.bottom]\ntemperature = 19.62\n" +
                                         gas(100, 0.001, "region = [[0, 0], [10, 4]]")));
        const double height = meanOf(
            run, 60, 460, [](const World& world) { return momentsOf(world).moment.y / 100; });
        COMPARE_WITHIN(height, 2, 0.1);
    }

    void aWarmFloorLiftsABallThatLiesOnIt_data() { addEngines(); }
    void aWarmFloorLiftsABallThatLiesOnIt() {
        QFETCH(QString, engine);
        SandboxRun run(
            under(engine, gravity + "[box.bottom]\ntemperature = 5\n" + ballAt(5, 0.5, 0, 0)));
        QVERIFY(run.at(10).collisions > 5);
        COMPARE_WITHIN(energyDrift(run.at(10)), 0, 1e-12);
    }

    void aWallAtZeroTakesAllAsHeat() {
        SandboxRun run(sandboxScene(gravity + "[box]\ntemperature = 0\n" + gas(12, 0.05)));
        const World end = run.at(30);
        COMPARE_WITHIN(end.ledger.lost.heat / driftScale(end),
                       (end.ledger.energyInitial - potentialEnergy(end) - kineticEnergy(end)) /
                           driftScale(end),
                       5e-3);
        QVERIFY(kineticEnergy(end) < 0.01 * end.ledger.peakKinetic);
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

    void aWarmWallHoldsAPileThatIsPressedOnIt() {
        SandboxRun run(sandboxScene("[box]\ntemperature = 0.01\n[forces]\ngravity = [2, "
                                    "-5]\n[restitution]\nbodies = 0.5\nwalls = 0.5\n"
                                    "[[piston]]\nposition = 6.94\nmass = 100\n[[fill]]\ncount = "
                                    "40\nradius = 0.3\nspeed = 0"));
        for (int look = 1; look <= 30; ++look)
            for (const Ball& ball : run.at(0.2 * look).balls)
                QVERIFY(std::min(10 - ball.position.x, ball.position.y) > 0.9 * ball.radius);
    }

    void aHotFloorBoilsAPile() {
        for (int seed = 1; seed <= 8; ++seed) {
            SandboxRun run(sandboxScene(
                gravity + "[restitution]\nbodies = 0.7\nwalls = 0.5\n" +
                gas(100, 0.15, fmt::format("region = [[0, 0], [10, 3]]\nseed = {}", seed)) +
                "[[change]]\ntime = 8\nkey = 'box.bottom.temperature'\nvalue = 50"));
            COMPARE_WITHIN(temperature(run.at(8)), 0, 1e-3);
            QVERIFY(temperature(run.at(11)) > 2);
            COMPARE_WITHIN(energyDrift(run.at(11)), 0, 5e-3);
        }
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

    void changesComeAtTheirTimesInAnyOrder() {
        const std::string changes =
            "[[change]]\ntime = 2\nkey = 'forces.gravity'\nvalue = [0, 0]\n"
            "[[change]]\ntime = 1\nkey = 'Forces.Gravity'\nvalue = [0, -2]\n"
            "[[change]]\ntime = 2\nkey = 'ball.0.mass'\nvalue = '1/2'\n";
        for (const char* engine : {"auto", "event", "step", "naive"}) {
            const Scene scene =
                sandboxScene(ballAt(5, 8, 0, 0) + changes,
                             {fmt::format("engine={}", engine), "naive.integrator=verlet"});
            const World end = SandboxRun(scene).at(3);
            COMPARE_WITHIN(end.balls[0].position.y, 5, 1e-9);
            QCOMPARE(end.balls[0].mass, 0.5);
            COMPARE_WITHIN(energyDrift(end), 0, 1e-9);
        }
    }

    void slicesChangeNothing_data() { addEngines(); }
    void slicesChangeNothing() {
        QFETCH(QString, engine);
        QVERIFY(test::isSameHoweverSliced(
            under(engine,
                  "[box]\ntemperature = 2\n" + gas(30, 0.1) +
                      "[[piston]]\nposition = 5\nmass = 4\nload = 1\n[[piston]]\naxis = "
                      "'y'\nposition = 1\namplitude = 0.2\nfrequency = 2\n"
                      "[[change]]\ntime = 1\nkey = 'box.temperature'\nvalue = "
                      "'none'\n[[change]]\ntime = 2.5\nkey = 'box.top.temperature'\nvalue = 9"),
            4));
    }

    void aSavedMomentGoesOnAsTheRunDoes() {
        const Scene scene =
            sandboxScene("[box]\ntemperature = 2\n" + ballAt(2, 5, 3, 1) + ballAt(8, 5, 1, 1) +
                         "[[piston]]\nposition = 5\namplitude = 0.3\nfrequency = 0.7\n"
                         "[[change]]\ntime = 4\nkey = 'box.temperature'\nvalue = "
                         "3\n[[change]]\ntime = 14\nkey = 'box.temperature'\nvalue = 9");
        SandboxRun run(scene);
        run.at(10);
        StringSink file;
        writeScene(sceneAt(scene, run.engine->frame()), file);
        QVERIFY(file.text.find("time = 4\nkey = \"box.temperature\"\nvalue = 9\n") !=
                std::string::npos);
        const World saved = SandboxRun(readScene(file.text, "saved")).at(10);
        for (const std::size_t ball : {0U, 1U})
            COMPARE_WITHIN(length(saved.balls[ball].position - run.at(20).balls[ball].position), 0,
                           1e-8);
    }

    void theGasLawLessonsGiveWhatTheySay() {
        const auto pressureOf = [](SandboxRun& run, double from, double to) {
            return meanOf(run, from, to,
                          [&](const World&) { return channel(run, "piston_pressure"); });
        };
        const auto idealPressure = [](double temperature,
                                      double area) { // with the second virial term
            return 500 * temperature / area * (1 + 2 * 500 * pi * 0.02 * 0.02 / area);
        };
        SandboxRun boyle(test::sandboxPreset("boyles-law"));
        COMPARE_WITHIN(pressureOf(boyle, 27, 45) / idealPressure(100, 25), 1, 0.04);
        COMPARE_WITHIN(channel(boyle, "work_in") / (500 * 100 * std::log(2)), 1, 0.1);
        SandboxRun gayLussac(test::sandboxPreset("gay-lussacs-law"));
        // A stage has 1,200 to 2,100 hits on the piston, so its pressure has a σ of about 3%.
        double meanRatio = 0;
        for (const int stage : {1, 2, 3}) {
            const double ratio =
                pressureOf(gayLussac, 10 * stage - 6, 10 * stage) / idealPressure(100 * stage, 50);
            COMPARE_WITHIN(ratio, 1, 0.09);
            meanRatio += ratio / 3;
        }
        COMPARE_WITHIN(meanRatio, 1, 0.04);
        QCOMPARE(channel(gayLussac, "work_in"), 0.0);
        SandboxRun charles(test::sandboxPreset("charles-law"));
        const auto height = [](const World& world) { return world.pistons[0].position; };
        COMPARE_WITHIN(meanOf(charles, 2, 10, height), 4, 0.2);
        COMPARE_WITHIN(meanOf(charles, 18, 40, height), 7.9, 0.25);

        SandboxRun free(test::sandboxPreset("free-expansion"));
        COMPARE_WITHIN(pressureOf(free, 1, 4) / pressureOf(free, 9, 15), 2.05, 0.12);
        COMPARE_WITHIN(temperature(free.at(15)), 100, 1e-9);
    }

    void aFastSqueezeHeatsAsAShockDoes() {
        SandboxRun run(test::sandboxPreset("fast-and-slow"));
        COMPARE_WITHIN(temperature(run.at(10)), 205.7, 4);
        COMPARE_WITHIN(temperature(run.at(21)), 100, 3);
        // Rankine and Hugoniot, for γ = 2, a density of 20 kg/m² and a piston at 10 m/s.
        const double shockSpeed = 7.5 + std::sqrt(7.5 * 7.5 + 200);
        COMPARE_WITHIN(temperature(run.at(23)), 100 + (2000 + 20 * shockSpeed * 10) * 25 / 1000,
                       15);
    }

    void theProfileLessonsGiveWhatTheySay() {
        // The temperature in a band, as the ratio of two means.
        const auto temperatureIn = [](SandboxRun& run, double from, double to, auto isInBand) {
            double count = 0;
            const double energy = meanOf(run, from, to, [&](const World& world) {
                double sum = 0;
                for (const Ball& ball : world.balls) {
                    count += isInBand(ball.position) ? 1.0 / 400 : 0;
                    sum += isInBand(ball.position) ? dot(ball.velocity, ball.velocity) / 2 : 0;
                }
                return sum;
            });
            return energy / count;
        };
        SandboxRun air(test::sandboxPreset("atmosphere"));
        COMPARE_WITHIN(meanOf(air, 10, 40, potentialEnergy) / (800 * 9.81), 2, 0.1);
        COMPARE_WITHIN(temperatureIn(air, 40, 80, [](Vec2 place) { return place.y > 4; }), 19.62,
                       0.8);
        SandboxRun bar(test::sandboxPreset("conduction"));
        const auto powerAt = [&](double x, double from) { // T^(3/2), which is linear in x
            return std::pow(temperatureIn(bar, from, from + 8,
                                          [x](Vec2 place) { return std::abs(place.x - x) < 1; }),
                            1.5);
        };
        const double hot = powerAt(2, 8);
        const double middle = powerAt(6, 16);
        const double cold = powerAt(10, 24);
        COMPARE_WITHIN((hot + cold) / (2 * middle), 1, 0.06);
        COMPARE_WITHIN(std::cbrt(middle * middle), 130, 5);
    }

    void carnotsEngineFallsJustShortOfAHalf() {
        SandboxRun run(test::sandboxPreset("carnot-cycle"));
        const auto lossesAt = [&](int time) {
            test::advanceFully(*run.engine, Goal::atTime(time));
            return run.engine->world().ledger.lost;
        };
        double heat = 0;
        for (const int start : {0, 30, 60}) {
            heat += lossesAt(start).heat;
            heat -= lossesAt(start + 5).heat;
        }
        COMPARE_WITHIN(lossesAt(90).work / heat, 0.44, 0.045);
        COMPARE_WITHIN(channel(run, "energy_drift"), 0, 1e-11);
    }

    void aBallLocksOnToTheShakingFloor() {
        SandboxRun run(test::sandboxPreset("shaking-floor"));
        run.at(60);
        const BallCollision& last = run.row(run.rows.size() - 1);
        COMPARE_WITHIN(last.time - run.row(run.rows.size() - 2).time, 1, 1e-9);
        COMPARE_WITHIN(last.vA.y * last.vA.y / (2 * 9.81), 9.81 / 8, 1e-9);
    }

    void badInputNamesItsCause_data() {
        QTest::addColumn<QString>("toml");
        QTest::addColumn<QString>("cause");
        const auto add = [](const char* toml, const char* cause) {
            QTest::newRow(cause) << toml << cause;
        };
        add("[box]\ntemperature = -1", "box.temperature is");
        add("[[fill]]\ncount = 1\ntemperature = -1", "fill.0.temperature is");
        add("[box]\nedges = 'wrap'\ntemperature = 1", "needs a box with sides");
        add("[[fill]]\ncount = 2\nspeed = 1\ntemperature = 1",
            "fill.0.speed and fill.0.temperature exclude");
        add("[[piston]]\nposition = 11", "piston.0.position is 11 m, which is outside the box");
        add("[[piston]]\nposition = 1\namplitude = 2\nfrequency = 1", "would swing outside");
        add("[[piston]]\nposition = 5\n[[ball]]\nposition = [5.2, 5]", "overlaps piston 0");
        add("[[piston]]\nposition = 5\nmass = 1\nstop = 3",
            "piston.0.mass and piston.0.stop exclude");
        add("[[piston]]\nposition = 5\nload = 1", "piston.0.load needs piston.0.mass");
        add("engine = 'naive'\n[[piston]]\nposition = 5", "naive engine has no pistons");
        add("[[change]]\ntime = 1\nkey = 'box.width'\nvalue = 5",
            "box.width cannot change during a run");
        add("[[change]]\ntime = 1\nkey = 'box.temprature'\nvalue = 5",
            "nearest known key is box.temperature");
        add("[[change]]\ntime = 1\nkey = 'box.temperature'\nvalue = -5",
            "change.0.value: box.temperature is");
        add("[[change]]\ntime = 1\nkey = 'box.temperature'", "change.0.value is missing");
        add("engine = 'event'\n[[change]]\ntime = 1\nkey = 'forces.linear_drag'\nvalue = 1",
            "t = 1 s: the event engine has no drag");
    }
    void badInputNamesItsCause() {
        QFETCH(QString, toml);
        QFETCH(QString, cause);
        const QString message = test::refusalOf(toml.toStdString());
        QVERIFY2(message.contains(cause), qPrintable(message));
    }
};

QTEST_APPLESS_MAIN(BallHeatTest)
#include "ball_heat_test.moc"
