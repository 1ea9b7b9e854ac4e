#include "tests/support/sandbox.h"

#include <QDir>
#include <QTest>

#include <array>
#include <numbers>
#include <span>

using namespace carom;
using namespace carom::balls;
using namespace carom::test;

namespace {

constexpr double g = 9.81;
constexpr double pi = std::numbers::pi;

SandboxRun presetRun(const std::string& name, const std::vector<std::string>& overrides = {}) {
    return SandboxRun(sandboxPreset(name, overrides));
}

/// Plays on to that time. Returns whether the drift stayed under 0.5%, with nothing to explain.
bool keepsItsEnergy(SandboxRun& run, double until) {
    constexpr double interval = 0.1237;
    for (double time = run.engine->world().time; time < until;) {
        time = std::min(time + interval, until);
        const World now = run.at(time);
        run.rows.clear();
        if (std::max(std::abs(energyDrift(now)) * driftScale(now), now.ledger.peakError) >
            0.005 * driftScale(now))
            return false;
    }
    return run.engine->frame().report.explanation.empty();
}

/// When that ball first hits anything.
double arrivalOf(BallId id, SandboxRun run) {
    run.at(4);
    for (std::size_t index = 0; index < run.rows.size(); ++index)
        if (run.row(index).a == id)
            return run.row(index).time;
    return 0;
}

/// Over the moving balls.
template <class Quantity>
double meanOf(std::span<const Ball> balls, Quantity quantity) {
    double sum = 0;
    for (const Ball& ball : balls)
        sum += ball.fixed ? 0.0 : static_cast<double>(quantity(ball));
    return sum / static_cast<double>(std::ranges::count(balls, false, &Ball::fixed));
}

double kineticOf(const Ball& ball) {
    return ball.mass * dot(ball.velocity, ball.velocity) / 2;
}

/// The height that the first ball's vertical motion can reach.
double apexOf(const World& world) {
    const Ball& ball = world.balls[0];
    return ball.position.y + ball.velocity.y * ball.velocity.y / (2 * 9.81);
}

/// The variance of the number of balls in squares of 2 m.
double unevenness(const World& world) {
    std::array<std::array<double, 16>, 10> counts{};
    for (const Ball& ball : world.balls)
        ++counts.at(static_cast<std::size_t>(ball.position.y / 2))
              .at(static_cast<std::size_t>(ball.position.x / 2));
    const double mean = static_cast<double>(world.balls.size()) / 160;
    double sum = 0;
    for (const auto& row : counts)
        for (const double count : row)
            sum += (count - mean) * (count - mean);
    return sum / 160;
}

/// 1 when all fly the same way, and near 0 when they fly at random.
double orderOf(const World& world) {
    return length(momentum(world)) / (static_cast<double>(world.balls.size()) * rmsSpeed(world));
}

} // namespace

/// Each preset shows what its notes say. The tutorials' are in ball_naive_test.
class SandboxPresetsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyAutoPresetKeepsItsEnergyAtEveryMoment() {
        // These are costly, and their own tests watch the energy.
        const QStringList watched{"galton-board", "hourglass", "sand-heap"};
        int tried = 0;
        for (const QFileInfo& file :
             QDir(CAROM_SOURCE_DIR "/resources/presets").entryInfoList({"*.toml"})) {
            const Scene scene = sandboxPreset(file.baseName().toStdString());
            if (scene.experiment() != Experiment::Balls ||
                scene.settings.engine != EngineKind::Auto || watched.contains(file.baseName()))
                continue;
            SandboxRun run(scene);
            QVERIFY2(keepsItsEnergy(run, 12.37), qPrintable(file.baseName()));
            ++tried;
        }
        QVERIFY(tried > 15);
    }

    void aLargeDriftIsPointedOut() {
        SandboxRun run = presetRun("energy-gain");
        run.at(20);
        const std::string explanation = run.engine->frame().report.explanation.english();
        QVERIFY2(explanation.starts_with("The energy has drifted") &&
                     explanation.find("naive.dt") != std::string::npos,
                 explanation.c_str());
    }

    void thrownBall() {
        SandboxRun run = presetRun("thrown-ball");
        COMPARE_WITHIN(run.at(2.04).balls[0].position.y - 0.5, 20.39, 0.005);
        run.at(5);
        COMPARE_WITHIN(run.row(0).time, 4.08, 0.005);
    }

    void bouncingBall() { COMPARE_WITHIN(apexOf(presetRun("bouncing-ball").at(1000)), 8, 1e-10); }

    void twoBallCollision() {
        const World world = presetRun("two-ball-collision").at(2);
        QCOMPARE(world.collisions, 1U);
        COMPARE_WITHIN(dot(world.balls[0].velocity, world.balls[1].velocity), 0, 1e-12);
    }

    void newtonsCradle() {
        SandboxRun run = presetRun("newtons-cradle");
        for (const Ball& ball : run.at(1).balls)
            COMPARE_WITHIN(ball.velocity.x, ball.id == 4 ? 3 : 0, 1e-12);
        COMPARE_WITHIN(run.row(3).time, run.row(0).time, 1e-12);
        run.at(300);
        QCOMPARE(run.engineName(), "event");
    }

    void poolBreak() {
        SandboxRun run = presetRun("pool-break");
        const Vec2 start = momentum(run.at(0));
        COMPARE_WITHIN(length(momentum(run.at(0.3)) - start), 0, 1e-12);
        const World world = run.at(3);
        QVERIFY(
            std::ranges::all_of(world.balls, [](const Ball& ball) { return kineticOf(ball) > 0; }));
        const World other = presetRun("pool-break", {"ball.2.position=[1.7304,0.5313]"}).at(3);
        QVERIFY(meanOf(world.balls, [&](const Ball& ball) {
                    return length(ball.position - other.balls[ball.id].position);
                }) > 0.05);
    }

    void galtonBoard() {
        SandboxRun run = presetRun("galton-board");
        QVERIFY(keepsItsEnergy(run, 26));
        const World world = run.engine->world();
        QCOMPARE(meanOf(world.balls, [](const Ball& ball) { return ball.position.y < 3.5; }), 1);
        // Ten fair choices of left or right. Allow each bin 3.5 standard errors, and a few strays.
        double chance = 1.0 / 1024;
        for (int rights = 0; rights <= 10; ++rights) {
            const double share = meanOf(world.balls, [&](const Ball& ball) {
                return static_cast<int>(ball.position.x) == rights + 1;
            });
            COMPARE_WITHIN(share, chance, 3.5 * std::sqrt(chance * (1 - chance) / 600) + 0.005);
            chance *= (10.0 - rights) / (rights + 1);
        }
    }

    void rollingRace() {
        const double slidingTime = std::sqrt(2 * 10 / (g * 0.28)); // 10 m, at sin θ = 0.28
        for (BallId id = 0; const double inertia : {1.0, 0.5, 0.4}) {
            COMPARE_WITHIN(arrivalOf(id, presetRun("rolling-race", {"ball.0.mass=7"})),
                           slidingTime * std::sqrt(1 + inertia), 1e-6);
            COMPARE_WITHIN(arrivalOf(id, presetRun("rolling-race", {"friction.walls=0"})),
                           slidingTime, 1e-6);
            ++id;
        }
    }

    void skidToRoll() {
        const double time = 2 * 7 / (7 * 0.2 * g);
        SandboxRun run = presetRun("skid-to-roll");
        COMPARE_WITHIN(run.at(time - 0.01).balls[0].velocity.x, 5 + 0.01 * 0.2 * g, 1e-9);
        COMPARE_WITHIN(run.at(time + 0.01).balls[0].velocity.x, 5, 1e-9);
        COMPARE_WITHIN(run.at(20).balls[0].spin, -5 / 0.5, 1e-9);
        COMPARE_WITHIN(rmsSpeed(presetRun("skid-to-roll", {"friction.walls=0.7"}).at(3)), 5, 1e-9);
        COMPARE_WITHIN(rmsSpeed(presetRun("skid-to-roll", {"ball.0.spin=35"}).at(5)), 0, 1e-9);
    }

    void superball() {
        SandboxRun run = presetRun("superball");
        QVERIFY(run.at(2).balls[0].position.x < 3.5);
        for (std::size_t bounce = 0; const double share : {3.0 / 7, -31.0 / 49, -333.0 / 343})
            COMPARE_WITHIN(run.row(bounce++).vA.x, 4.9 * share, 1e-9);
        QVERIFY(presetRun("superball", {"friction.walls=0"}).at(2).balls[0].position.x > 11.5);
    }

    void loopTheLoop() {
        // At the top of the loop, v² = 2 g (start − 5). A ball that falls off never gets there.
        const auto speedAtTop = [](const std::vector<std::string>& overrides) {
            SandboxRun run = presetRun("loop-the-loop", overrides);
            for (int look = 0; look < 3000; ++look)
                if (const Ball ball = run.at(look * 0.001).balls[0];
                    length(ball.position - Vec2{8.5, 5}) < 0.003)
                    return length(ball.velocity);
            return 0.0;
        };
        COMPARE_WITHIN(speedAtTop({}), std::sqrt(2 * g * 1.1), 1e-3);
        COMPARE_WITHIN(speedAtTop({"ball.0.position=[1,6.01]"}), std::sqrt(2 * g * 1.01), 1e-3);
        QCOMPARE(speedAtTop({"ball.0.position=[1,5.9]"}), 0);
    }

    void brachistochrone() {
        // Half an arch of the cycloid of a wheel of radius 4 m, and its chord.
        const double quickest = pi * std::sqrt(4 / g);
        COMPARE_WITHIN(arrivalOf(0, presetRun("brachistochrone")), quickest, 1e-3);
        COMPARE_WITHIN(arrivalOf(1, presetRun("brachistochrone")),
                       std::hypot(4 * pi, 8) * std::sqrt(2 / (g * 8)), 1e-3);
        // From where the track slopes at 30°.
        COMPARE_WITHIN(
            arrivalOf(0, presetRun("brachistochrone", {"ball.0.position=[5.502686,3.01454]"})),
            quickest, 0.01);
    }

    void billiards() {
        struct Table {
            const char* name;
            double area, perimeter;
            double together, apart; ///< s
        };
        for (const Table& table : {Table{"stadium-billiard", 4 + pi, 4 + 2 * pi, 4, 8},
                                   Table{"sinai-billiard", 1 - pi / 16, 4 + pi / 2, 3, 6}}) {
            SandboxRun run = presetRun(table.name);
            const auto gapAt = [&](double time) {
                const World world = run.at(time);
                return length(world.balls[0].position - world.balls[1].position);
            };
            QVERIFY(gapAt(table.together) < 0.05);
            QVERIFY(gapAt(table.apart) > 0.5);
            // Once in a while the two balls hit each other, which changes their speeds.
            double distance = 0;
            for (int time = 100; time <= 50'000; time += 100) {
                const World world = run.at(time);
                distance +=
                    100 * (length(world.balls[0].velocity) + length(world.balls[1].velocity));
            }
            const double path = distance / static_cast<double>(run.engine->world().collisions);
            COMPARE_WITHIN(path / (pi * table.area / table.perimeter), 1, 0.015);
        }
    }

    void sandHeap() {
        SandboxRun run = presetRun("sand-heap");
        QVERIFY(keepsItsEnergy(run, 13)); // the last grains stop at about 10 s
        const World settled = run.engine->world();
        // In a triangle, the mean height over the mean distance from the middle is the slope.
        const double slope =
            meanOf(settled.balls, [](const Ball& ball) { return ball.position.y; }) /
            meanOf(settled.balls, [](const Ball& ball) { return std::abs(ball.position.x - 8); });
        QVERIFY(slope < 0.6); // at which a layer would slide off, by Coulomb's law
        COMPARE_WITHIN(std::atan(slope) * 180 / pi, 23, 3);
        QVERIFY(keepsItsEnergy(run, 20));
        for (const World later = run.engine->world(); const Ball& ball : later.balls)
            COMPARE_WITHIN(length(ball.position - settled.balls[ball.id].position), 0, 1e-3);
    }

    void idealGas() {
        SandboxRun run = presetRun("ideal-gas");
        const World world = run.at(60);
        const Report report = run.engine->frame().report;
        COMPARE_WITHIN(*report.pressure * 160 / (600 * *report.temperature), 1.1, 0.03);
        COMPARE_WITHIN(
            meanOf(world.balls,
                   [&](const Ball& ball) { return kineticOf(ball) > *report.temperature; }),
            std::exp(-1), 0.06);
    }

    void twoGases() {
        const World world = presetRun("two-gases").at(200);
        const auto light = std::span(world.balls).first(300);
        const auto heavy = std::span(world.balls).last(300);
        COMPARE_WITHIN(meanOf(light, kineticOf) / meanOf(heavy, kineticOf), 1, 0.25);
        for (const auto gas : {light, heavy})
            COMPARE_WITHIN(meanOf(gas, [](const Ball& ball) { return ball.position.x < 8; }), 0.5,
                           0.12);
    }

    void brownianMotion() {
        SandboxRun run = presetRun("brownian-motion");
        double energy = 0;
        double farthest = 0;
        for (int sample = 1; sample <= 100; ++sample) {
            const World world = run.at(sample * 0.3);
            energy += kineticOf(world.balls[0]) / temperature(world) / 100;
            farthest = std::max(farthest, length(world.balls[0].position - Vec2{8, 5}));
        }
        COMPARE_WITHIN(energy, 1, 0.35);
        QVERIFY(farthest > 1);
    }

    void piDiscs() {
        QCOMPARE(presetRun("pi-discs").at(10).collisions, 314U); // a default run
        QCOMPARE(presetRun("pi-discs").at(100).collisions, 314U);
        QCOMPARE(presetRun("pi-discs", {"ball.1.mass=1e6"}).at(100).collisions, 3141U);
    }

    void bouncingToRest() {
        SandboxRun run = presetRun("bouncing-to-rest");
        COMPARE_WITHIN(apexOf(run.at(1)) - 0.1, 2 * 0.64, 1e-12);
        run.at(5.745);
        QCOMPARE(run.engineName(), "event");
        COMPARE_WITHIN(rmsSpeed(run.at(5.755)), 0, 1e-3);
        QCOMPARE(run.engineName(), "step");
    }

    void ballPit() {
        const World world = presetRun("ball-pit").at(10);
        COMPARE_WITHIN(rmsSpeed(world), 0, 1e-3);
    }

    void hourglass() {
        SandboxRun run = presetRun("hourglass");
        std::vector<double> above;
        for (const double time : {2, 6, 10, 15}) {
            QVERIFY(keepsItsEnergy(run, time));
            const World world = run.engine->world();
            above.push_back(
                1200 * meanOf(world.balls, [](const Ball& ball) { return ball.position.y > 14; }));
        }
        // Beverloo's law has no height in it. By Torricelli's, water would slow by a fifth.
        COMPARE_WITHIN((above[1] - above[2]) / (above[0] - above[1]), 1, 0.12);
        COMPARE_WITHIN((above[0] - above[2]) / 8, 110, 10);
        QCOMPARE(above[3], 0);
        for (const World end = run.engine->world(); const Ball& ball : end.balls)
            QVERIFY(std::abs(ball.position.x - 8) < 5.6); // inside the glass
    }

    void projectileInWind() {
        const World world = presetRun("projectile-in-wind").at(3);
        QVERIFY(world.balls[0].position.x < 14);
        COMPARE_WITHIN(length(world.balls[1].position - Vec2{47, 60.5 - 9.81 * 4.5}), 0, 2);
    }

    void terminalVelocity() {
        const World world = presetRun("terminal-velocity").at(15);
        COMPARE_WITHIN(world.balls[0].velocity.y, -4.95, 0.005);
        COMPARE_WITHIN(world.balls[1].velocity.y, -9.90, 0.005);
        COMPARE_WITHIN(world.balls[2].velocity.y, -19.81, 0.005);
    }

    void granularGas() {
        SandboxRun run = presetRun("granular-gas");
        const double start = temperature(run.at(0));
        const double early = std::sqrt(start / temperature(run.at(0.05))) - 1;
        const World even = run.at(0.1);
        COMPARE_WITHIN((std::sqrt(start / temperature(even)) - 1) / early, 2, 0.2);
        QVERIFY(unevenness(run.at(10)) > 5 * unevenness(even));
    }

    void flock() {
        QVERIFY(orderOf(presetRun("flock").at(40)) > 0.9);
        QVERIFY(orderOf(presetRun("flock", {"flock.alignment=0"}).at(30)) < 0.5);
    }

    void energyGain() {
        const auto climb = [](const std::string& change) {
            return apexOf(presetRun("energy-gain", {change}).at(20)) - 3;
        };
        QVERIFY(climb("naive.dt=1/30") > 3);
        COMPARE_WITHIN(climb("naive.dt=1/60") / climb("naive.dt=1/30"), 0.5, 0.1);
        QVERIFY(climb("naive.integrator=semi-implicit-euler") < -0.5);
        COMPARE_WITHIN(climb("engine=event"), 0, 1e-12);
    }
};

QTEST_APPLESS_MAIN(SandboxPresetsTest)
#include "sandbox_presets_test.moc"
