// The step engine against closed forms.
#include "tests/support/sandbox.h"
#include "tests/support/scenes.h"

#include <QTest>
#include <fmt/format.h>

#include <cmath>

using namespace carom;
using namespace carom::balls;
using test::SandboxRun;

namespace {

constexpr double g = 9.81;
constexpr double loose = 1e-3;
const std::string gravity = "forces.gravity = [0, -9.81]\n";

SandboxRun stepped(const std::string& toml) {
    return SandboxRun(test::sandboxScene("engine = 'step'\n" + toml));
}

/// Balls at these x along one height, the first moving right at 1 m/s.
std::string rowAt(const std::vector<double>& places, double y = 5) {
    std::string toml;
    for (const double x : places)
        toml += fmt::format("[[ball]]\nposition = [{}, {}]\nvelocity = [{}, 0]\n", x, y,
                            toml.empty() ? 1 : 0);
    return toml;
}

} // namespace

class BallStepCasesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFastBallStaysInTheBox() {
        const World end =
            stepped("ball = [{position = [5, 5], velocity = [1000, 0], radius = 0.1}]").at(1);
        QCOMPARE(end.collisions, 102U);
        COMPARE_WITHIN(end.balls[0].position.x, 5.4, 1e-9);
        QCOMPARE(end.balls[0].velocity.x, 1000);
        COMPARE_WITHIN(end.ledger.pressureIntegral, 102 * 2000 / 40.0, 1e-9);
        COMPARE_WITHIN(end.ledger.temperatureIntegral, 500'000, 1e-6);
        QCOMPARE(end.ledger.steps, 60U);
    }

    void aFastGrazeIsFound() {
        const World end = stepped("ball = [{position = [2, 5], velocity = [100, 0], radius = 0.1},"
                                  "{position = [3, 5.19], radius = 0.1}]")
                              .at(0.01);
        COMPARE_WITHIN(length(end.balls[0].velocity - Vec2{90.25, -29.66374}), 0, 1e-5);
        COMPARE_WITHIN(length(end.balls[1].velocity - Vec2{9.75, 29.66374}), 0, 1e-5);
    }

    void aFastBallPassesItsSpeedAlongARow() {
        SandboxRun run =
            stepped("ball = [{position = [1, 5], velocity = [1e4, 0], radius = 0.1},"
                    "{position = [3, 5], radius = 0.1}, {position = [5, 5], radius = 0.1},"
                    "{position = [7, 5], radius = 0.1}]");
        const World end = run.at(7e-4);
        QCOMPARE(end.collisions, 3U);
        COMPARE_WITHIN(end.balls[3].position.x, 8.6, 1e-9);
    }

    void anElasticBallKeepsItsHeight() {
        SandboxRun run = stepped(gravity + "ball = [{position = [5, 1.1], radius = 0.1}]");
        const World end = run.at(1000);
        QCOMPARE(end.collisions, 1107U);
        COMPARE_WITHIN(end.balls[0].position.y + kineticEnergy(end) / g, 1.1, 1e-9);
        QCOMPARE(end.ledger.lost.total(), 0);
    }

    void aSlowBallKeepsItsBounce() {
        SandboxRun run =
            stepped("ball = [{position = [9, 5], velocity = [0.5, 0.2], radius = 0.1}]");
        run.at(2);
        QCOMPARE(run.rows.size(), 1U);
        COMPARE_WITHIN(run.row(0).time, 1.8, 1e-9);
        QCOMPARE(run.row(0).kind, CollisionKind::Wall);
        QVERIFY(run.row(0).vA == (Vec2{-0.5, 0.2}));
        COMPARE_WITHIN(length(run.row(0).contact - Vec2{10, 5.36}), 0, 1e-9);
    }

    void newtonsCradlePassesTheMotionOn() {
        for (const std::string& scene :
             {rowAt({1, 4, 5, 6, 7}), rowAt({1, 4, 5 + 1e-12, 6 + 2e-12, 7 + 3e-12}),
              gravity + rowAt({1, 4, 5, 6, 7}, 0.5)}) {
            SandboxRun run = stepped(scene);
            const World end = run.at(3);
            QCOMPARE(end.collisions, 4U);
            for (BallId id = 0; id < 4; ++id) {
                QCOMPARE(run.row(id).a, id);
                COMPARE_WITHIN(run.row(id).time, 2, 1e-6);
                COMPARE_WITHIN(length(end.balls[id].velocity), 0, 1e-6);
            }
            COMPARE_WITHIN(end.balls[4].position.x, 8, 1e-6);
        }
    }

    void aCornerShotComesBack() {
        const World end = stepped("ball = [{position = [1, 1], velocity = [1, 1]}]").at(9);
        QCOMPARE(end.collisions, 2U);
        COMPARE_WITHIN(length(end.balls[0].position - Vec2{9, 9}), 0, 1e-9);
        QVERIFY(end.balls[0].velocity == (Vec2{-1, -1}));
    }

    void aBouncingBallComesToRest() {
        SandboxRun run = stepped(gravity + "restitution.walls = 0.7\n"
                                           "ball = [{position = [5, 1.1], radius = 0.1}]");
        const std::uint64_t bounces = run.at(2.5586).collisions;
        for (const double time : {2.558634, 2.6, 3.001, 20.0}) {
            const World now = run.at(time);
            COMPARE_WITHIN(now.balls[0].position.y, 0.1, 1e-4);
            COMPARE_WITHIN(now.balls[0].velocity.y, 0, loose);
            COMPARE_WITHIN(now.ledger.lost.total(), g, loose);
            QCOMPARE(now.collisions, bounces);
        }
    }

    void aRestingBallStays() {
        const World end =
            stepped(gravity + "ball = [{position = [5, 0.1], radius = 0.1}]").at(50.004);
        QCOMPARE(end.collisions, 0U);
        COMPARE_WITHIN(end.balls[0].position.y, 0.1, 1e-9);
        COMPARE_WITHIN(end.balls[0].velocity.y, 0, 1e-6);
        COMPARE_WITHIN(end.ledger.pressureIntegral, g * 50.004 / 40, 1e-5);
    }

    void stickyBallsMoveOnTogether() {
        const auto sticky = [](double restitution) {
            return stepped(fmt::format("box.width = 100\nrestitution.bodies = {}\n", restitution) +
                           rowAt({1, 3, 5}))
                .at(20);
        };
        const World half = sticky(0.5);
        QCOMPARE(half.collisions, 3U);
        QCOMPARE(half.balls[0].velocity.x, 0.203125);
        QCOMPARE(half.balls[1].velocity.x, 0.234375);
        QCOMPARE(half.balls[2].velocity.x, 0.5625);
        for (const double restitution : {0.0, 0.05}) {
            const World end = sticky(restitution);
            for (const Ball& ball : end.balls)
                COMPARE_WITHIN(ball.velocity.x, 1.0 / 3, loose);
            COMPARE_WITHIN(end.ledger.lost.total(), 1.0 / 3, loose);
        }
    }

    void aJamGoesOn() {
        SandboxRun run = stepped(rowAt({0.5, 1.5, 2.5, 3.5, 4.5, 5.5, 6.5, 7.5, 8.5, 9.5}));
        const std::uint64_t early = run.at(1).collisions;
        const World end = run.at(10);
        QCOMPARE(end.collisions, early);
        for (const Ball& ball : end.balls)
            COMPARE_WITHIN(ball.position.x, ball.id + 0.5, loose);
        // Restitution 1 takes nothing, so stopping the jam is the engine's own doing.
        QCOMPARE(end.ledger.lost.total(), 0.0);
        COMPARE_WITHIN(energyDrift(end), -1, loose);
        QVERIFY(run.engine->frame().report.explanation.english().starts_with("At t = 0 s"));
    }

    void aHeavyBallRestsOnALightOne() {
        SandboxRun run =
            stepped(gravity + "restitution = {bodies = 0, walls = 0}\n"
                              "ball = [{position = [5, 0.5]}, {position = [5, 3], mass = 1e4}]");
        for (const double time : {0.6, 1.0, 2.345, 30.0}) {
            const World now = run.at(time);
            COMPARE_WITHIN(now.balls[0].position.y, 0.5, loose);
            COMPARE_WITHIN(now.balls[1].position.y, 1.5, loose);
            COMPARE_WITHIN(test::rmsSpeed(now), 0, loose);
            COMPARE_WITHIN(now.ledger.lost.total() / (1e4 * g * 1.5), 1, loose);
        }
    }

    void aFiniteBurstIsNoCollapse() {
        const auto drop = [](const std::string& engine, double mass, double restitution) {
            return SandboxRun(test::sandboxScene(
                gravity + fmt::format("engine = '{}'\nrestitution.walls = {}\nball = [{{position = "
                                      "[5, 4], mass = {}}}, {{position = [5, 0.5]}}]",
                                      engine, restitution, mass)));
        };
        for (const char* engine : {"auto", "step"}) {
            const World end = drop(engine, 1000, 0.99).at(1.2);
            COMPARE_WITHIN(end.balls[0].position.y, 2.9909, 1e-4);
            QCOMPARE(end.collisions, 100U);
            // Elastic, it is the blocks' count, and the heavy ball is back where it began.
            for (const auto& [mass, count] :
                 {std::pair(1e4, 314U), {1e8, 31415U}, {1e10, 314159U}}) {
                SandboxRun run = drop(engine, mass, 1);
                QCOMPARE(run.at(std::sqrt(5 / g) + 1e-6).collisions, count);
                COMPARE_WITHIN(run.at(2 * std::sqrt(5 / g)).balls[0].position.y, 4, loose);
                QVERIFY(run.engine->frame().report.explanation.empty());
            }
        }
    }

    void aHeavyBallNeverSinksIntoALightOne() {
        for (const double mass : {1e4, 1e9}) {
            SandboxRun run =
                stepped(gravity + fmt::format("restitution = {{bodies = 0.95, walls = 0.95}}\n"
                                              "ball = [{{position = [5, 9], radius = 0.1, mass = "
                                              "{}}}, {{position = [5, 0.1], radius = 0.1}}]",
                                              mass));
            for (int look = 1300; look < 1500; ++look)
                QVERIFY(run.at(look * 1e-3).balls[0].position.y > 0.3 - 1e-7);
            COMPARE_WITHIN(energyDrift(run.at(3)), 0, 1e-7);
        }
    }

    void aWrappedSeamIsNoJoint() {
        const World end =
            stepped(gravity + "box.edges = 'wrap'\nwall = [{from = [0, 2], to = [10, 2]}]\n"
                              "ball = [{position = [2, 2.5], velocity = [5, 0]}]")
                .at(5.2);
        COMPARE_WITHIN(length(end.balls[0].position - Vec2{8, 2.5}), 0, 1e-9);
        QCOMPARE(end.collisions, 0U);
    }

    void discsCountPi() {
        const World end = stepped("box.width = 100\nball = [{position = [2, 5]},"
                                  "{position = [5, 5], velocity = [-1, 0], mass = 1e6}]")
                              .at(20);
        QCOMPARE(end.collisions, 3141U);
    }

    void aBallSlidesDownARampAtGSinTheta() {
        // A 3-4-5 slope; the ball starts on it.
        const World end = stepped(gravity + "wall = [{from = [1, 9], to = [9, 3]}]\n"
                                            "ball = [{position = [2.1, 8.8]}]")
                              .at(1.005);
        const Vec2 acceleration = Vec2{0.8, -0.6} * (0.6 * g);
        const Vec2 place = Vec2{2.1, 8.8} + acceleration * (1.005 * 1.005 / 2);
        COMPARE_WITHIN(length(end.balls[0].position - place), 0, 1e-5);
        COMPARE_WITHIN(length(end.balls[0].velocity - acceleration * 1.005), 0, 1e-5);
        COMPARE_WITHIN(end.ledger.lost.total(), 0, 1e-4);
    }

    void aPegBouncesAsAWallDoes() {
        SandboxRun run = stepped(
            gravity + "restitution = {bodies = 0, walls = 0.5}\n"
                      "ball = [{position = [5, 2], fixed = true}, {position = [5.6, 7.8]}]");
        const World end = run.at(1.1);
        const double speed = std::sqrt(2 * g * 5);
        QCOMPARE(run.row(0).kind, CollisionKind::Wall);
        QCOMPARE(run.row(0).a, 1U);
        COMPARE_WITHIN(run.row(0).time, speed / g, 1e-9);
        COMPARE_WITHIN(run.row(0).impulse, 1.5 * 0.8 * speed, 1e-9);
        QVERIFY(end.balls[0].position == (Vec2{5, 2}));
    }

    void ballsMeetAcrossAWrappedEdge() {
        SandboxRun run = stepped(
            gravity + "box.edges = 'wrap'\n"
                      "ball = [{position = [8, 5], velocity = [1, 0]}, {position = [0.2, 5]}]");
        const World end = run.at(3);
        QCOMPARE(end.collisions, 1U);
        COMPARE_WITHIN(run.row(0).time, 1.2, 1e-9);
        COMPARE_WITHIN(length(end.balls[1].position - Vec2{2, 45 - g * 4.5}), 0, 1e-9);
        COMPARE_WITHIN(energyDrift(end), 0, 1e-12);
    }

    void linearDragAndWindFollowTheClosedForm() {
        SandboxRun run =
            stepped("box = {width = 100, height = 100}\n"
                    "forces = {gravity = [0, -9.81], linear_drag = 0.5, wind = [3, 0]}\n"
                    "ball = [{position = [1, 1], velocity = [10, 20]}]");
        const Vec2 terminal{3, -2 * g};
        for (const double time : {0.004, 0.777, 2.0}) {
            const World now = run.at(time);
            const Vec2 excess = Vec2{10, 20} - terminal;
            const Vec2 place =
                Vec2{1, 1} + terminal * time + excess * (2 - 2 * std::exp(-time / 2));
            COMPARE_WITHIN(length(now.balls[0].position - place), 0, 1e-8);
            COMPARE_WITHIN(energyDrift(now), 0, 1e-9);
        }
        COMPARE_WITHIN(length(run.at(2).balls[0].position - Vec2{15.849688, 11.849233}), 0, 1e-6);
    }

    void quadraticDragFollowsTheClosedForm() {
        for (const double drag : {0.1, 30.0, 1e9}) {
            SandboxRun run =
                stepped(gravity + fmt::format("forces.quadratic_drag = {}\n", drag) +
                        "box = {width = 100, height = 100}\nball = [{position = [50, 99]}]");
            const double terminal = std::sqrt(g / drag);
            for (const double time : {0.011, 1.234, 9.0}) {
                const Ball ball = run.at(time).balls[0];
                const double phase = g * time / terminal;
                const double logCosh = phase + std::log((1 + std::exp(-2 * phase)) / 2);
                COMPARE_WITHIN(-ball.velocity.y / terminal, std::tanh(phase), 1e-5);
                COMPARE_WITHIN(ball.position.y, 99 - logCosh / drag, 1e-5);
            }
        }
    }

    void strongDragTakesABallToTheWind() {
        for (const char* drag : {"linear_drag", "quadratic_drag"}) {
            SandboxRun run = stepped(fmt::format("forces = {{{} = 1e7, wind = [1, 0]}}\n", drag) +
                                     "ball = [{position = [5, 5], velocity = [-50, 80]}]");
            COMPARE_WITHIN(length(run.at(1).balls[0].position - Vec2{6, 5}), 0, 1e-4);
            // The wind then holds it to the wall.
            const World end = run.at(10.01);
            COMPARE_WITHIN(end.balls[0].position.x, 9.5, 1e-4);
            COMPARE_WITHIN(length(end.balls[0].velocity), 0, 1e-4);
        }
    }

    void aSlidingBallSlowsInTheAir() {
        const World end = stepped(gravity + "forces.linear_drag = 0.5\n" + rowAt({1}, 0.5)).at(4);
        COMPARE_WITHIN(end.balls[0].position.x, 3 - 2 * std::exp(-2), 1e-4);
        COMPARE_WITHIN(end.balls[0].velocity.x, std::exp(-2), 1e-4);
    }
};

QTEST_APPLESS_MAIN(BallStepCasesTest)
#include "ball_step_cases_test.moc"
