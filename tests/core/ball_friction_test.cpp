// Friction, spin, materials and arcs against closed forms.
#include "core/balls/auto_engine.h"
#include "core/balls/event/event_engine.h"
#include "core/balls/step/step_engine.h"
#include "tests/support/event_worlds.h"
#include "tests/support/piles.h"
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
constexpr double dt = 1.0 / 60;
constexpr double exact = 1e-9;
constexpr double loose = 1e-3;
const Wall ground{{-100, 0}, {100, 0}};

/// Under gravity, with open edges, and that friction everywhere.
World sceneOf(std::vector<Ball> balls, const std::vector<Wall>& walls, double friction) {
    World world;
    world.box.edges = Edges::Open;
    world.conditions.forces.gravity = {0.0, -g};
    world.conditions.friction = {friction, friction, 0.0};
    world.balls = std::move(balls);
    for (const Wall& wall : walls)
        world.walls.add(wall);
    return world;
}

Ball ballOf(Vec2 position, Vec2 velocity, double inertia, double radius = 0.5) {
    return {.position = position, .velocity = velocity, .radius = radius, .inertia = inertia};
}

struct Trial {
    explicit Trial(const World& start, bool stepped = false)
        : engine(stepped ? std::make_unique<StepEngine>(test::opened(start), dt)
                         : makeAutoEngine(test::opened(start), dt, false)) {}

    World at(double time) {
        test::advanceFully(*engine, Goal::atTime(time), &rows);
        return engine->world();
    }
    World after(int collisions) {
        test::advanceFully(*engine, Goal::atCollision(collisions), &rows);
        return engine->world();
    }
    [[nodiscard]] const BallCollision& row(std::size_t index) const {
        return std::get<BallCollision>(rows.at(index));
    }

    std::unique_ptr<BallEngine> engine;
    CollisionRows rows;
};

/// Whether a ball that has come down from that height stays on a loop up to its top.
/// The centre's path has a radius of 2.
bool loops(double height, double inertia, double friction) {
    // The speed that the height gives at the bottom, rolling if there is friction.
    const double speed = std::sqrt(2 * g * height / (1 + (friction > 0 ? inertia : 0)));
    World world =
        sceneOf({ballOf({-1, 0.25}, {speed, 0}, inertia, 0.25)}, {{{-5, 0}, {0, 0}}}, friction);
    world.balls[0].spin = friction > 0 ? -speed / 0.25 : 0;
    world.arcs.add({{0, 2.25}, 2.25, -90, 150});
    Trial run(world);
    for (double time = 0.01; run.at(time).balls[0].velocity.y >= -exact; time += 0.002)
        if (std::abs(length(run.engine->world().balls[0].position - Vec2{0, 2.25}) - 2) > 1e-5 &&
            time > 1 / speed)
            return false;
    return true;
}

} // namespace

class BallFrictionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aBallRollsDownASlopeOrSlips() {
        const Vec2 down{std::cos(pi / 6), -0.5};
        const Vec2 start = Vec2{0.5, std::cos(pi / 6)} * 0.5;
        for (const double inertia : {0.5, 0.4, 1.0}) {
            const double needed = std::tan(pi / 6) * inertia / (1 + inertia);
            for (const double friction : {needed * 1.01, 5.0, needed * 0.99}) {
                const World end =
                    Trial(sceneOf({ballOf(start, {}, inertia)}, {{down * -5, down * 50}}, friction))
                        .at(2.01);
                const bool rolls = friction > needed;
                const double acceleration =
                    rolls ? g / 2 / (1 + inertia) : g / 2 - friction * g * down.x;
                const double rim = rolls ? acceleration : friction * g * down.x / inertia;
                const Ball& ball = end.balls[0];
                COMPARE_WITHIN(
                    length(ball.position - start - down * (acceleration * 2.01 * 2.01 / 2)), 0,
                    1e-7);
                COMPARE_WITHIN(ball.spin * 0.5, -rim * 2.01, 1e-7);
                COMPARE_WITHIN(ball.angle * pi / 180 * 0.5, -rim * 2.01 * 2.01 / 2, 1e-7);
                COMPARE_WITHIN(end.ledger.lost.friction,
                               friction * g * down.x * (acceleration - rim) * 2.01 * 2.01 / 2,
                               1e-6);
                COMPARE_WITHIN(energyDrift(end), 0, 1e-8);
            }
        }
    }

    void aSkidTurnsIntoARoll() {
        for (const auto& [inertia, speed, time] :
             {std::tuple(0.5, 4.0 / 3, 0.33979), {0.4, 10.0 / 7, 0.29125}}) {
            Trial run(sceneOf({ballOf({0, 0.5}, {2, 0}, inertia)}, {ground}, 0.2));
            const auto slipAt = [&](double when) {
                const Ball ball = run.at(when).balls[0];
                return ball.velocity.x + ball.spin * 0.5;
            };
            QVERIFY(slipAt(time - 2e-5) > 1e-5);
            COMPARE_WITHIN(slipAt(time + 2e-5), 0, exact);
            const World end = run.at(20);
            COMPARE_WITHIN(end.balls[0].velocity.x, speed, exact);
            COMPARE_WITHIN(end.ledger.lost.friction, 2 - speed, exact);
            COMPARE_WITHIN(momentsOf(end).rotational, inertia * speed * speed / 2, exact);
        }
    }

    void rollingResistanceStopsABall() {
        World world = sceneOf({ballOf({0, 0.5}, {2, 0}, 0.5)}, {ground}, 1);
        world.balls[0].spin = -4;
        world.conditions.friction.rolling = 0.05;
        const World end = Trial(world).at(10);
        COMPARE_WITHIN(end.balls[0].position.x, 4 * 1.5 / (2 * 0.05 * g), loose);
        COMPARE_WITHIN(length(end.balls[0].velocity) + std::abs(end.balls[0].spin), 0, exact);
        COMPARE_WITHIN(end.ledger.lost.friction, 3, 1e-7);
    }

    void anImpactFollowsWaltonsLaw() {
        for (const bool stepped : {false, true})
            for (const auto& [friction, along, rim] :
                 {std::tuple(0.1, 0.81, 0.38), {0.5, 8.0 / 15, 14.0 / 15}}) {
                World world = sceneOf({ballOf({0, 1}, {1, -1}, 0.5)}, {ground}, friction);
                world.conditions.forces.gravity = {};
                world.conditions.restitution = {1.0, 0.9, 0.4};
                const Similarity view{71, stepped};
                Trial run(view.of(world), stepped);
                const World end = run.at(1);
                COMPARE_WITHIN(length(end.balls[0].velocity - view.velocity({along, 0.9})), 0,
                               exact);
                COMPARE_WITHIN(end.balls[0].spin * 0.5, stepped ? rim : -rim, exact);
                COMPARE_WITHIN(run.row(0).spinsA.after, end.balls[0].spin, exact);
                COMPARE_WITHIN(run.row(0).impulseTangential, 1 - along, exact);
                COMPARE_WITHIN(end.ledger.lost.friction, (1 - along * along - rim * rim / 2) / 2,
                               exact);
                COMPARE_WITHIN(end.balls[0].angle * pi / 180, end.balls[0].spin * 0.5, exact);
            }
    }

    void aSuperballComesBackFromUnderATable() {
        using Speeds = std::array<double, 3>;
        for (const auto& [inertia, speeds] : {std::pair(0.5, Speeds{1.0 / 3, -7.0 / 9, -23.0 / 27}),
                                              {0.4, {3.0 / 7, -31.0 / 49, -333.0 / 343}}}) {
            World world =
                sceneOf({ballOf({0, 1}, {1, -9}, inertia)}, {ground, {{-9, 2}, {9, 2}}}, 100);
            world.conditions.restitution.tangential = 1.0;
            Trial run(world);
            for (int bounce = 0; const double speed : speeds)
                COMPARE_WITHIN(run.after(++bounce).balls[0].velocity.x, speed, exact);
            COMPARE_WITHIN(run.engine->world().ledger.lost.total(), 0, 1e-12);
            COMPARE_WITHIN(energyDrift(run.engine->world()), 0, 1e-12);
        }
    }

    void aRoughGasKeepsAThirdOfItsEnergyInRotation() {
        World gas = test::latticeGas(400, 0.2, Edges::Wrap);
        gas.conditions.friction.bodies = 1e6;
        gas.conditions.restitution.tangential = 1.0;
        const auto engine = makeEventEngine(gas);
        double share = 0;
        for (int look = 0; look < 200; ++look) {
            test::advanceFully(*engine, Goal::atTime(10 + look));
            share += momentsOf(engine->world()).rotational / kineticEnergy(engine->world()) / 200;
        }
        COMPARE_WITHIN(share, 1.0 / 3, 0.005);
        COMPARE_WITHIN(energyDrift(engine->world()), 0, 1e-12);
        // The running sums must agree with the state that they never looked at.
        const Report report = engine->frame().report;
        COMPARE_WITHIN(*report.temperature * 399 / kineticEnergy(engine->world()), 2.0 / 3, 0.01);
    }

    void aBodysOwnValueOverridesAndTheSmallerCounts() {
        const auto rebound = [](std::optional<double> ofBall, std::optional<double> ofFloor) {
            World world;
            world.conditions.restitution.walls = 0.5;
            world.balls = {{.position = {5, 1}, .velocity = {0, -1}, .material = {ofBall}}};
            if (ofFloor)
                world.box.sides[2].restitution = *ofFloor;
            const double exactly = Trial(world).at(1).balls[0].velocity.y;
            return exactly == Trial(world, true).at(1).balls[0].velocity.y ? exactly : -1;
        };
        QCOMPARE(rebound({}, {}), 0.5);
        QCOMPARE(rebound(0.9, {}), 0.9);
        QCOMPARE(rebound({}, 0.8), 0.8);
        QCOMPARE(rebound(0.9, 0.25), 0.25);
        QCOMPARE(rebound(0.125, 0.25), 0.125);
    }

    void aPyramidOfThreeStandsOnlyWithEnoughFriction() {
        const auto sag = [](double between, double atFloor) {
            const double apart = 1.0001;
            const double height = 0.5 + std::sqrt(1 - apart * apart / 4);
            World world =
                sceneOf({{{0, height}, {}}, {{-apart / 2, 0.5}, {}}, {{apart / 2, 0.5}, {}}},
                        {ground}, atFloor);
            world.conditions.friction.bodies = between;
            world.conditions.restitution = {0.0, 0.0};
            return height - Trial(world).at(10).balls[0].position.y;
        };
        COMPARE_WITHIN(sag(0.27, 0.09), 0, 1e-7);
        QVERIFY(sag(0.265, 1) > 0.5);
        QVERIFY(sag(1, 0.088) > 0.5);
    }

    void aPouredHeapKeepsASlopeAndDoesNotCreep() {
        World world;
        world.box = {30.0, 20.0};
        world.conditions.forces.gravity = {0.0, -g};
        world.conditions.restitution = {0.1, 0.1};
        world.conditions.friction = {0.5, 0.5, 0.0};
        for (int peg = 0; peg < 60; ++peg) // a rough floor, as discs roll away on a smooth one
            world.balls.push_back({{0.25 + peg * 0.5, 0.2}, {}, 0.2, 1, 0, true});
        Trial run(world);
        for (int poured = 0; poured < 500; ++poured) {
            const World now = run.at(poured * 0.08);
            double top = 0;
            for (const Ball& ball : now.balls)
                top = length(ball.velocity) < 0.1 ? std::max(top, ball.position.y) : top;
            run.engine->load(
                edited(now, AddBall{{{14.5 + poured * 7 % 11 * 0.1, std::min(top + 1, 6.0)},
                                     {0, -1},
                                     0.17 + poured % 7 * 0.01}}));
            run.rows.clear();
        }
        const World settled = run.at(60); // a last ball may still slip 15 s after the pour
        const World later = run.at(80);
        double peak = 0, spread = 0, crept = 0;
        for (const Ball& ball : later.balls) {
            peak = std::max(peak, ball.position.y);
            spread += ball.fixed ? 0 : std::abs(ball.position.x - 15) / 500;
            crept = std::max(crept, length(ball.position - settled.find(ball.id)->position));
        }
        // In a triangle the mean distance from the middle is a third of the half-width.
        const double degrees = std::atan((peak - 0.4) / (3 * spread)) * 180 / pi;
        QVERIFY2(degrees > 14 && degrees < 25, qPrintable(QString::number(degrees)));
        COMPARE_WITHIN(crept, 0, 1e-3);
        COMPARE_WITHIN(energyDrift(later), 0, 0.005);
    }

    void aBallLoopsTheLoopFromHighEnough() {
        QVERIFY(loops(2.51 * 2, 0.5, 0));
        QVERIFY(!loops(2.49 * 2, 0.5, 0));
        for (const double inertia : {0.4, 0.5}) {
            QVERIFY(loops((2.51 + inertia / 2) * 2, inertia, 100));
            QVERIFY(!loops((2.49 + inertia / 2) * 2, inertia, 100));
        }
    }

    void aBallSwingsInABowlAsAPendulumDoes() {
        // From 60°, where a pendulum of length 1 takes 2.152875 s. Rolling is √(1 + inertia)
        // slower.
        for (const double friction : {0.0, 5.0}) {
            World world = sceneOf({ballOf({-std::sin(pi / 3), -0.5}, {}, 0.5, 0.25)}, {}, friction);
            world.arcs.add({{}, 1.25, 170, 370});
            const Similarity view{friction * 9, friction > 0};
            const World end =
                Trial(view.of(world)).at(10 * 2.152875 * std::sqrt(friction > 0 ? 1.5 : 1));
            COMPARE_WITHIN(length(end.balls[0].position - view.position(world.balls[0].position)),
                           0, loose);
            COMPARE_WITHIN(length(end.balls[0].velocity), 0, 0.02);
            COMPARE_WITHIN(end.ledger.lost.total(), 0, 1e-3);
            COMPARE_WITHIN(energyDrift(end), 0, 1e-4);
            QCOMPARE(end.collisions, 0U);
        }
    }

    void aBallMeetsAnArcAtTheRightTime() {
        for (const bool stepped : {false, true}) {
            // It falls through the open top, and on the outside of the second.
            World world = sceneOf({{{2.1, 9}, {}}, {{22.7, 9}, {}}}, {}, 0);
            world.arcs.add({{}, 4, 170, 370});
            world.arcs.add({{20, 0}, 4, 0, 360});
            Trial run(world, stepped);
            run.after(2);
            COMPARE_WITHIN(run.row(0).time, std::sqrt(2 * (9 - 3.6) / g), exact);
            COMPARE_WITHIN(run.row(1).time, std::sqrt(2 * (9 + 2.8) / g), exact);
            COMPARE_WITHIN(length(run.row(1).contact - Vec2{2.4, -3.2}), 0, exact);
        }
    }

    void billiardsHaveTheMeanFreePathOfTheirArea() {
        World stadium;
        stadium.box.edges = Edges::Open;
        stadium.walls.add({{-1, 1}, {1, 1}});
        stadium.walls.add({{-1, -1}, {1, -1}});
        stadium.arcs.add({{1, 0}, 1, -90, 90});
        stadium.arcs.add({{-1, 0}, 1, 90, 270});
        World sinai;
        sinai.box = {1.0, 1.0};
        sinai.balls = {{{0.5, 0.5}, {}, 0.25, 1, 0, true}};
        for (auto [world, path] : {std::pair(stadium, 2.18181), {sinai, 0.45321}}) {
            world.balls.push_back({{0.1, 0.2}, {0.6, 0.8}, 1e-6});
            const auto engine = makeEventEngine(test::opened(world));
            QCOMPARE(test::advanceFully(*engine, Goal::atCollision(200'000)), Stop::Collision);
            COMPARE_WITHIN(engine->world().time / 200'000 / path, 1, 0.01);
            COMPARE_WITHIN(energyDrift(engine->world()), 0, 1e-11);
        }
    }

    void aBallsContactsBearItsWeight() {
        const Vec2 down{0.8, -0.6};
        Trial run(sceneOf({ballOf({0.3, 0.4}, {}, 0.5)}, {{down * -5, down * 50}}, 1));
        run.at(0.51);
        const std::vector<ContactForce> forces = run.engine->contactForces(0);
        QCOMPARE(forces.size(), 1U);
        COMPARE_WITHIN(length(forces[0].normal - Vec2{0.6, 0.8} * (0.8 * g)), 0, 1e-6);
        COMPARE_WITHIN(length(forces[0].friction + down * (0.6 * g / 3)), 0, 1e-6);
    }

    void aBallLockedInAWedgeStaysThere() {
        // With this much friction, no impulse could squeeze it out again.
        for (const double friction : {1.0, 3.0})
            for (const double spin : {-40.0, 0.0, 40.0}) {
                World world = sceneOf(
                    {ballOf({-0.25, -0.07}, {}, 0.05, 0.9), {{0.78, -0.08}, {}, 0.1, 1, 0, true}},
                    {}, friction);
                world.balls[0].spin = spin;
                world.arcs.add({{}, 1.2, 0, 360});
                world.conditions.restitution = {0.0, 0.0};
                world.conditions.friction.rolling = 0.3;
                const World end = Trial(world).at(3);
                COMPARE_WITHIN(end.time, 3, exact);
                COMPARE_WITHIN(length(end.balls[0].position), 0.3, loose);
                COMPARE_WITHIN(length(end.balls[0].velocity), 0, loose);
                COMPARE_WITHIN(energyDrift(end), 0, 0.005);
            }
    }

    void aRoughPileLandsAndStands() {
        World pile = test::latticePile(1000, 32);
        pile.conditions.friction = {0.5, 0.5, 0.0};
        Trial run(pile, true);
        for (int look = 1; look <= 100; ++look)
            COMPARE_WITHIN(energyDrift(run.at(look * 0.0971)), 0, 0.005);
        COMPARE_WITHIN(test::rmsSpeed(run.at(20)), 0, 1e-2);
        COMPARE_WITHIN(test::overlapsOf(run.at(20)).worst, 0, 0.1);
    }
};

QTEST_APPLESS_MAIN(BallFrictionTest)
#include "ball_friction_test.moc"
