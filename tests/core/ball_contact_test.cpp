// Balls in lasting contact against closed forms, under `auto` and `step`, turned and mirrored.
#include "core/balls/auto_engine.h"
#include "core/balls/step/step_engine.h"
#include "tests/support/event_worlds.h"
#include "tests/support/sandbox.h"
#include "tests/support/scenes.h"
#include "tests/support/similar_worlds.h"

#include <QTest>

#include <numbers>

using namespace carom;
using namespace carom::balls;
using test::Similarity;

namespace {

constexpr double g = 9.81;
constexpr double pi = std::numbers::pi;
constexpr double defaultStep = 1.0 / 60;
constexpr double exact = 1e-7;
constexpr double loose = 1e-3;
const Wall ground{{-10, 0}, {30, 0}};

/// Under gravity, with open edges.
World sceneOf(std::vector<Ball> balls, const std::vector<Wall>& walls, double wallRestitution = 1) {
    World world;
    world.box.edges = Edges::Open;
    world.conditions.forces.gravity = {0.0, -g};
    world.conditions.restitution.walls = wallRestitution;
    world.balls = std::move(balls);
    for (const Wall& wall : walls)
        world.walls.add(wall);
    return test::opened(world);
}

World worldAt(BallEngine& engine, double time) {
    test::advanceFully(engine, Goal::atTime(time));
    return engine.world();
}

/// The world at that time, as the test's row computes it, seen from the original viewpoint.
World outcome(const World& start, double time, double dt = defaultStep) {
    QFETCH_GLOBAL(bool, stepped);
    QFETCH_GLOBAL(double, degrees);
    QFETCH_GLOBAL(bool, mirrored);
    const World seen = Similarity{degrees, mirrored}.of(start);
    const std::unique_ptr<BallEngine> engine =
        stepped ? std::make_unique<StepEngine>(seen, dt) : makeAutoEngine(seen, dt, false);
    const World end = worldAt(*engine, time);
    World back = Similarity{mirrored ? degrees : -degrees, mirrored}.of(end);
    back.ledger = end.ledger;
    return back;
}

double distance(const Ball& ball, Vec2 position, Vec2 velocity) {
    return length(ball.position - position) + length(ball.velocity - velocity);
}

double peakDrift(const World& world) {
    return std::max(world.ledger.peakError / driftScale(world), std::abs(energyDrift(world)));
}

/// The lower half of a circle of radius 4 about the origin.
std::vector<Wall> bowlOf(int segments) {
    const auto corner = [&](int index) {
        return Vec2{std::cos(pi * index / segments), std::sin(pi * index / segments)} * -4;
    };
    std::vector<Wall> walls;
    walls.reserve(static_cast<std::size_t>(segments));
    for (int index = 0; index < segments; ++index)
        walls.push_back({corner(index), corner(index + 1)});
    return walls;
}

} // namespace

class BallContactTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data() {
        QTest::addColumn<bool>("stepped");
        QTest::addColumn<double>("degrees");
        QTest::addColumn<bool>("mirrored");
        QTest::newRow("auto") << false << 0.0 << false;
        QTest::newRow("step") << true << 0.0 << false;
        QTest::newRow("auto, turned") << false << 37.0 << false;
        QTest::newRow("step, turned and mirrored") << true << 200.0 << true;
    }

    void nothingStopsASlidingBallThatItDoesNotMeet() {
        const Ball ball{{2, 0.5}, {5, 0}};
        const Ball peg{{5, 1.3}, {}, 0.3, 1, 0, true};
        for (const double restitution : {0.0, 0.5, 1.0})
            for (const World& start :
                 {sceneOf({ball}, {{{0, 0}, {5, 0}}, {{5, 0}, {10, 0}}}, restitution),
                  sceneOf({ball}, {{{0, 0}, {6, 0}}, {{10, 0}, {4, 0}}, {{5, 0}, {5, -3}}},
                          restitution),
                  sceneOf({ball}, {ground, {{5, 1.002}, {5, 4}}}, restitution),
                  sceneOf({ball}, {ground, {{4, 1}, {10, 1}}}, restitution),
                  sceneOf({ball, peg}, {ground}, restitution)}) {
                const World end = outcome(start, 1.2);
                COMPARE_WITHIN(distance(end.balls[0], {8, 0.5}, {5, 0}), 0, exact);
                QCOMPARE(end.collisions, 0U);
            }
    }

    void aJointOnASlopeIsOneSurface() {
        const World end =
            outcome(sceneOf({{{2.1, 8.8}, {}}}, {{{1, 9}, {3, 7.5}}, {{3, 7.5}, {9, 3}}}), 1.3);
        const Vec2 acceleration = Vec2{0.8, -0.6} * (0.6 * g);
        COMPARE_WITHIN(distance(end.balls[0], Vec2{2.1, 8.8} + acceleration * (1.3 * 1.3 / 2),
                                acceleration * 1.3),
                       0, exact);
        QCOMPARE(end.collisions, 0U);
    }

    void dragSlowsASupportedBall() {
        World start = sceneOf({{{1, 0.5}, {2, 0}}}, {ground});
        start.conditions.forces.quadraticDrag = 0.5;
        const World end = outcome(start, 60);
        COMPARE_WITHIN(end.balls[0].position.x, 1 + 2 * std::log(61), loose);
        COMPARE_WITHIN(end.balls[0].velocity.x * 61 / 2, 1, loose);
        COMPARE_WITHIN(peakDrift(end), 0, exact);
    }

    void windAndDragSetTheSpeedOnASlope() {
        // Down a 3-4-5 slope with the wind along it, until drag bears the weight's part.
        for (const auto& [linear, quadratic, airspeed] : {std::tuple(4.0, 0.0, 0.6 * g / 4),
                                                          {0.0, 3.0, std::sqrt(0.6 * g / 3)},
                                                          {1e6, 0.0, 0.6 * g / 1e6}}) {
            World start = sceneOf({{{0.3, 0.4}, {}}}, {{{-8, 6}, {80, -60}}});
            start.conditions.forces = {{0.0, -g}, {1.6, -1.2}, linear, quadratic};
            const World end = outcome(start, 6);
            COMPARE_WITHIN(length(end.balls[0].velocity - Vec2{0.8, -0.6} * (2 + airspeed)), 0,
                           1e-6);
            COMPARE_WITHIN(peakDrift(end), 0, 1e-5);
        }
    }

    void aTremorInAnExactFitIsOneLastingContact() {
        World start = sceneOf({{{2, 2.5}, {5, 0.01}}}, {{{0, 2}, {10, 2}}, {{0, 3}, {10, 3}}});
        start.conditions.forces.gravity = {};
        const World end = outcome(test::opened(start), 1.2);
        COMPARE_WITHIN(distance(end.balls[0], {8, 2.5}, {5, 0}), 0, exact);
        QCOMPARE(end.collisions, 0U);
    }

    void aShallowBendTakesWhatItsAngleSays() {
        for (const double x : {1.0779, 1.0, 1.033}) {
            const World end = outcome(
                sceneOf({{{x, 1.25}, {5, 0}, 0.25}}, {{{0, 1}, {3, 1}}, {{3, 1}, {9, 1.1}}}, 0),
                0.6);
            COMPARE_WITHIN(end.ledger.lost.total(), 12.5 * 0.01 / 36.01, exact);
            COMPARE_WITHIN(peakDrift(end), 0, exact);
        }
    }

    void aBowlOfShortWallsTakesCosineThetaAtEachJoint() {
        constexpr int segments = 1000;
        const double turn = pi / segments;
        const double radius = (4 * std::cos(turn / 2) - 0.25) / std::cos(turn / 2);
        // The centre's path is a polygon, which it starts on at the corner 54° from the bottom.
        const auto height = [&](int corner) { return -radius * std::cos(corner * turn); };
        double kinetic = 0;
        double lost = 0;
        for (int corner = -300; kinetic + g * (height(corner) - height(corner + 1)) > 0; ++corner) {
            kinetic += g * (height(corner) - height(corner + 1));
            lost += kinetic * std::sin(turn) * std::sin(turn);
            kinetic *= std::cos(turn) * std::cos(turn);
        }
        const World start =
            sceneOf({{{-radius * std::sin(0.3 * pi), height(300)}, {}, 0.25}}, bowlOf(segments), 0);
        for (const double dt : {defaultStep, defaultStep / 16}) {
            const World end = outcome(start, 2.055, dt);
            COMPARE_WITHIN(end.ledger.lost.total() / lost, 1, 1e-4);
            COMPARE_WITHIN(peakDrift(end), 0, exact);
        }
    }

    void aBallLeavesAPegWhereTheCosineIsTwoThirds() {
        const double speed = 0.05;
        const World start = sceneOf({{{0, 2.5}, {speed, 0}}, {{}, {}, 2, 1, 0, true}}, {});
        const World end = outcome(start, 3.5);
        // After that the speed across stays as it is.
        const double cosine = (2 + speed * speed / (g * 2.5)) / 3;
        COMPARE_WITHIN(end.balls[0].velocity.x / (std::sqrt(g * 2.5 * cosine) * cosine), 1, loose);
        COMPARE_WITHIN(peakDrift(end), 0, 1e-5);
        QCOMPARE(end.collisions, 0U);
    }

    void aBallSlidesOverAnotherThatIsFreeToMove() {
        // With equal masses it leaves where the cosine is √3 − 1.
        const World start = sceneOf({{{0, 1.5}, {0.001, 0}}, {{0, 0.5}, {-0.001, 0}}}, {ground});
        double time = 0;
        while (outcome(start, time + 0.05).balls[0].position.y > 1.1)
            time += 0.05;
        const World end = outcome(start, time + 0.05);
        const double cosine = std::numbers::sqrt3 - 1;
        COMPARE_WITHIN(end.balls[0].velocity.x, std::sqrt(g * cosine) * cosine / 2, loose);
        COMPARE_WITHIN(end.balls[0].velocity.x + end.balls[1].velocity.x, 0, exact);
        COMPARE_WITHIN(peakDrift(end), 0, 1e-5);
    }

    void aBallComesToRestInAWedge() {
        for (const double drag : {0.0, 0.3}) {
            World start = sceneOf({{{-1.2, 6}, {1, 0}}}, {{{-6, 8}, {}}, {{}, {6, 8}}}, 0.7);
            start.conditions.forces.quadraticDrag = drag;
            const World end = outcome(start, 20);
            COMPARE_WITHIN(distance(end.balls[0], {0, 0.5 / 0.6}, {}), 0, exact);
            COMPARE_WITHIN(end.ledger.lost.total(), 0.5 + g * (6 - 0.5 / 0.6), 1e-4);
        }
    }
};

QTEST_APPLESS_MAIN(BallContactTest)
#include "ball_contact_test.moc"
