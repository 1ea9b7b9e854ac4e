#include "tests/support/sandbox.h"
#include "tests/support/scenes.h"

#include <QTest>

using namespace carom;
using namespace carom::balls;
using namespace carom::test;

namespace {

SandboxRun naiveRun(const std::string& toml, const std::vector<std::string>& overrides = {}) {
    return SandboxRun(sandboxScene("engine = 'naive'\n" + toml, overrides));
}

/// One frame of the tutorial's ball pit, in metres. Returns its number of bounces.
std::uint64_t ballPitFrame(std::vector<Ball>& balls) {
    const double radius = 0.02;
    const double dt = 1.0 / 300;
    std::uint64_t bounces = 0;
    for (std::size_t i = 0; i < balls.size(); ++i)
        for (std::size_t j = i + 1; j < balls.size(); ++j) {
            const Vec2 apart = balls[i].position - balls[j].position;
            if (dot(apart, apart) >= (2 * radius) * (2 * radius))
                continue;
            const Vec2 push = apart / length(apart) * ((2 * radius - length(apart)) / 2 + 0.001);
            std::swap(balls[i].velocity, balls[j].velocity);
            balls[i].position += push;
            balls[j].position -= push;
            ++bounces;
        }
    for (Ball& ball : balls) {
        for (const auto axis : {&Vec2::x, &Vec2::y}) {
            const double inside = std::clamp(ball.position.*axis, radius, 0.72 - radius);
            if (inside != ball.position.*axis) {
                ball.position.*axis = inside;
                ball.velocity.*axis *= -0.9;
                ++bounces;
            }
        }
        ball.velocity.y -= 9 * dt;
        ball.position += ball.velocity * dt;
    }
    return bounces;
}

struct Extremes {
    double lowest = 1e9;
    double highest = 0;
};

/// Of the ball's height, in the small screen's frames from 10 s to 20 s.
Extremes smallScreenHeights(const std::string& collide) {
    SandboxRun run(sandboxPreset("tutorial-small-screen", {"naive.collide=" + collide}));
    Extremes heights;
    for (int frame = 400; frame < 800; ++frame) {
        const double pixels = run.at(frame / 40.0).balls[0].position.y * 128;
        heights = {std::min(heights.lowest, pixels), std::max(heights.highest, pixels)};
    }
    return heights;
}

} // namespace

class BallNaiveTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void thrownBallFollowsItsLoopInFloats() {
        SandboxRun run(sandboxPreset("tutorial-thrown-ball"));
        const float dt = 1.0F / 60;
        float y = 0;
        float vy = 20;
        float apex = 0;
        for (int frame = 1; frame <= 300; ++frame) {
            vy -= 9.81F * dt;
            y += vy * dt;
            apex = std::max(apex, y);
            const Ball ball = run.at(frame / 60.0).balls[0];
            QVERIFY(ball.position.y == y && ball.velocity.y == vy);
        }
        COMPARE_WITHIN(apex, 20.387 - 20.0 / 60 / 2, 0.002);
    }

    void smallScreenFollowsItsLoopInPixels() {
        SandboxRun run(sandboxPreset("tutorial-small-screen"));
        Vec2 at{160, 120};
        Vec2 speed{5, 0};
        for (int frame = 1; frame <= 2000; ++frame) {
            at += speed;
            const Vec2 inside{std::clamp(at.x, 12.5, 307.5), std::clamp(at.y, 12.5, 227.5)};
            speed = {inside.x == at.x ? speed.x : -speed.x, inside.y == at.y ? speed.y : -speed.y};
            at = inside;
            speed.y -= 1;
            COMPARE_WITHIN(length(run.at(frame / 40.0).balls[0].position * 128 - at), 0, 1e-9);
        }
    }

    void anotherOrderClipsOrClimbs() {
        const Extremes steady = smallScreenHeights("between");
        QCOMPARE(steady.lowest, 12.5);
        COMPARE_WITHIN(steady.highest, 120, 3);
        QVERIFY(smallScreenHeights("after").highest > 200);
        QVERIFY(smallScreenHeights("before").lowest < 10);
    }

    void ballPitFollowsItsLoopAndJitters() {
        SandboxRun run(sandboxPreset("tutorial-ball-pit"));
        std::vector<Ball> plain = run.at(0).balls;
        std::uint64_t bounces = 0;
        for (int frame = 0; frame < 3000; ++frame)
            bounces += ballPitFrame(plain);
        const World world = run.at(10);
        QCOMPARE(world.collisions, bounces);
        QVERIFY(world.balls == plain);
        QVERIFY(rmsSpeed(world) > 0.1);
        QVERIFY(energyDrift(world) > 1);
    }

    /// The steps do not divide the time, so the last part of each run is a look.
    void integratorsConvergeAtTheirOrder() {
        const double time = 2.0037;
        const Vec2 terminal{3, -9.81 / 0.5};
        const Vec2 exact = Vec2{10, 105} + terminal * time +
                           (Vec2{35, 30} - terminal) * ((1 - std::exp(-0.5 * time)) / 0.5);
        for (const auto& [name, order] :
             {std::pair("euler", 1), {"semi-implicit-euler", 1}, {"verlet", 2}}) {
            const auto after = [&, integrator = std::string(name)](const std::string& dt) {
                return SandboxRun(
                           sandboxPreset("integrator-convergence",
                                         {"naive.integrator=" + integrator, "naive.dt=" + dt}))
                    .at(time);
            };
            const World coarse = after("0.01");
            const World fine = after("0.001");
            COMPARE_WITHIN(std::log10(length(coarse.balls[0].position - exact) /
                                      length(fine.balls[0].position - exact)),
                           order, 0.02);
            COMPARE_WITHIN(std::log10(energyDrift(coarse) / energyDrift(fine)), order, 0.05);
        }
    }

    void quadraticDragReachesTerminalVelocity() {
        SandboxRun run(
            sandboxPreset("terminal-velocity", {"engine=naive", "naive.integrator=verlet"}));
        const World world = run.at(20);
        COMPARE_WITHIN(world.balls[1].velocity.y, -9.904544, 1e-6);
        COMPARE_WITHIN(energyDrift(world), 0, 1e-4);
    }

    void substepsAreShorterSteps() {
        const std::string gas = "fill = [{count = 30}]";
        QVERIFY(naiveRun(gas, {"naive.substeps=4"}).at(3) ==
                naiveRun(gas, {"naive.dt=1/240"}).at(3));
    }

    void impulsesConserveAndSwapsDoNot() {
        const std::string pair = "ball = [{position = [3, 5], velocity = [1, 0], mass = 3},"
                                 "        {position = [5.005, 5]}]";
        const World bounced = naiveRun(pair, {"restitution.bodies=0.5"}).at(2);
        QCOMPARE(bounced.balls[0].velocity.x, 0.625);
        QCOMPARE(bounced.balls[1].velocity.x, 1.125);
        COMPARE_WITHIN(energyDrift(bounced), 0, 1e-15);
        COMPARE_WITHIN(energyDrift(naiveRun(pair, {"naive.response=swap"}).at(2)), -2.0 / 3, 1e-15);
    }

    void wallsAndPegsReflect() {
        SandboxRun run = naiveRun(R"(
            restitution.walls = 0.5
            wall = [{from = [3, 3], to = [7, 7]}]
            ball = [{position = [5, 8], velocity = [0, -2]}, {position = [9, 4], velocity = [0, -1]},
                    {position = [9, 1], fixed = true}])");
        const World world = run.at(3);
        QCOMPARE(world.collisions, 2U);
        COMPARE_WITHIN(length(world.balls[0].velocity - Vec2{-1.5, -0.5}), 0, 1e-12);
        QCOMPARE(world.balls[1].velocity.y, 0.5);
        QVERIFY(run.row(1).kind == CollisionKind::Wall);
        COMPARE_WITHIN(length(run.row(1).contact - Vec2{9, 1.5}), 0, 1e-12);
        COMPARE_WITHIN(energyDrift(world), 0, 1e-15);
    }

    void aWrappedGasHasThePublishedPressure() {
        SandboxRun run = naiveRun("box = {width = 28.025, height = 28.025, edges = 'wrap'}\n"
                                  "fill = [{count = 300}]",
                                  {"naive.dt=1/200"});
        run.at(40);
        const Report report = run.engine->frame().report;
        COMPARE_WITHIN(*report.pressure * 28.025 * 28.025 / (300 * *report.temperature), 2.063,
                       0.04);
    }

    void repeatingFindsEveryBounceOfABurst() {
        SandboxRun run(sandboxPreset("pi-discs", {"engine=naive", "naive.repeat=true"}));
        QCOMPARE(run.at(20).collisions, 314U);
    }

    void faultsEndTheRun_data() {
        QTest::addColumn<QString>("toml");
        QTest::addColumn<QString>("outcome");
        QTest::addColumn<QString>("words");
        const QString fast = "[[ball]]\nposition = [2, 5]\nvelocity = [250, 0]\n";
        QTest::newRow("wall") << fast + "[[wall]]\nfrom = [4, 1]\nto = [4, 9]" << "escaped"
                              << "wall 0";
        QTest::newRow("ball") << fast + "[[ball]]\nposition = [4, 5]" << "escaped" << "ball 1";
        QTest::newRow("box")
            << "naive = {approach_check = false, push_apart = false}\nforces.gravity = [0, -10]\n"
               "ball = [{position = [5, 0.5]}]\nrestitution.walls = 0\n"
            << "escaped" << "side of the box";
        QTest::newRow("endless step")
            << "naive = {approach_check = false, push_apart = false, repeat = true}\n"
               "fill = [{count = 50}]"
            << "stalled" << "never ends";
        QTest::newRow("runaway")
            << "precision = 'float'\nbox.edges = 'open'\nforces.quadratic_drag = 10\n" + fast
            << "stalled" << "without bound";
    }
    void faultsEndTheRun() {
        QFETCH(QString, toml);
        QFETCH(QString, outcome);
        QFETCH(QString, words);
        SandboxRun run = naiveRun(toml.toStdString());
        QCOMPARE(advanceFully(*run.engine, Goal::atTime(100)), Stop::Ended);
        const Report report = run.engine->frame().report;
        QCOMPARE(QString::fromStdString(std::string(outcomeName(report.outcome))), outcome);
        QVERIFY2(QString::fromStdString(report.explanation.english()).contains(words),
                 report.explanation.english().c_str());
        QVERIFY(report.energyFinal);
    }

    void stateDependsOnThePlaceAlone() {
        for (const std::string collide : {"before", "between", "after"})
            QVERIFY(isSameHoweverSliced(
                sandboxPreset("tutorial-ball-pit", {"naive.collide=" + collide}), 0.7));
    }

    void aCollisionGoalStopsInsideAStep() {
        SandboxRun run = naiveRun("ball = [{position = [1, 1], velocity = [-1.1, -1.1]}]");
        QCOMPARE(advanceFully(*run.engine, Goal::atCollision(1)), Stop::Collision);
        const World first = run.engine->world();
        QVERIFY(first.balls[0].velocity == (Vec2{1.1, -1.1}));
        QVERIFY(run.at(first.time).balls[0].velocity == (Vec2{1.1, 1.1}));
    }

    void frequentEditsDoNotPutOffTheNextLook() {
        SandboxRun run =
            naiveRun("naive.dt = 0.1\nball = [{position = [9, 5], velocity = [1.1, 0]}]");
        for (int frame = 1; frame < 70; ++frame)
            run.edit(SetConditions{run.at(frame / 70.0).conditions});
        COMPARE_WITHIN(run.at(1).balls[0].position.x, 9.5 - 0.55, 1e-12);
        QCOMPARE(run.row(0).time, 0.5);
    }
};

QTEST_APPLESS_MAIN(BallNaiveTest)
#include "ball_naive_test.moc"
