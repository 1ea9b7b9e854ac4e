// Thermal walls, scheduled changes and the lessons on heat, against closed forms and published
// values.
#include "core/balls/step/step_engine.h"
#include "core/io/scene_file.h"
#include "core/run/live_changes.h"
#include "core/run/run.h"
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

} // namespace

class BallHeatTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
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
            QVERIFY(meanOf(run, 9, 13, temperature) > 2);
            COMPARE_WITHIN(energyDrift(run.at(13)), 0, 5e-3);
        }
    }

    void noEnergyVanishesAsAHotFloorKicksAPile() {
        SandboxRun settled(sandboxScene(gravity + "[restitution]\nbodies = 0.7\nwalls = 0.5\n" +
                                        gas(100, 0.15, "region = [[0, 0], [10, 3]]")));
        World world = settled.at(8);
        for (int temperature = 50; temperature < 350; ++temperature) {
            world.conditions.thermostat.sides[2] = temperature;
            StepEngine engine(world, 1.0 / 60);
            test::advanceFully(engine, Goal::atTime(8.02));
            COMPARE_WITHIN(energyDrift(engine.world()), 0, 5e-3);
        }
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
