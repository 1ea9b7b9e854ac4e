#include "tests/support/sandbox.h"

#include <QDir>
#include <QTest>

#include <array>
#include <span>

using namespace carom;
using namespace carom::balls;
using namespace carom::test;

namespace {

SandboxRun presetRun(const std::string& name, const std::vector<std::string>& overrides = {}) {
    return SandboxRun(sandboxPreset(name, overrides));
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
        int tried = 0;
        for (const QFileInfo& file :
             QDir(CAROM_SOURCE_DIR "/resources/presets").entryInfoList({"*.toml"})) {
            const Scene scene = sandboxPreset(file.baseName().toStdString());
            if (scene.experiment() != Experiment::Balls ||
                scene.settings.engine != EngineKind::Auto)
                continue;
            SandboxRun run(scene);
            for (int look = 1; look <= 100; ++look) {
                const World now = run.at(look * 0.1237);
                run.rows.clear();
                QVERIFY2(std::max(std::abs(energyDrift(now)) * driftScale(now),
                                  now.ledger.peakError) <= 0.005 * driftScale(now),
                         qPrintable(file.baseName()));
            }
            QCOMPARE(run.engine->frame().report.explanation, "");
            ++tried;
        }
        QVERIFY(tried > 15);
    }

    void aLargeDriftIsPointedOut() {
        SandboxRun run = presetRun("energy-gain");
        run.at(20);
        const std::string explanation = run.engine->frame().report.explanation;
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
        const World world = presetRun("galton-board").at(26);
        const auto shareWithin = [&](double distance) {
            return meanOf(world.balls, [&](const Ball& ball) {
                return std::abs(ball.position.x - 8) < distance;
            });
        };
        QCOMPARE(meanOf(world.balls, [](const Ball& ball) { return ball.position.y < 6; }), 1);
        // Ten fair choices of left or right.
        COMPARE_WITHIN(shareWithin(0.5), 252.0 / 1024, 0.07);
        COMPARE_WITHIN(shareWithin(1.5), 672.0 / 1024, 0.1);
        COMPARE_WITHIN(shareWithin(2.5), 912.0 / 1024, 0.07);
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
        const World world = presetRun("hourglass").at(16);
        QCOMPARE(meanOf(world.balls,
                        [](const Ball& ball) {
                            return ball.position.y < 3 && std::abs(ball.position.x - 5) < 4;
                        }),
                 1);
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
