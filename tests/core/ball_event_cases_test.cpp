#include "core/balls/event/event_engine.h"
#include "tests/support/event_worlds.h"
#include "tests/support/scenes.h"

#include <QTest>

#include <numbers>

using namespace carom;
using namespace carom::balls;
using test::advanceFully;

#define VERIFY_NEAR(actual, expected, tolerance)                                                   \
    QVERIFY2(std::abs((actual) - (expected)) <= (tolerance),                                       \
             qPrintable(QStringLiteral(#actual " is %1").arg(actual, 0, 'g', 17)))

namespace {

constexpr double g = 9.81;
constexpr double exact = 1e-12;

World boxOf(std::vector<Ball> balls) {
    World world;
    world.balls = std::move(balls);
    return world;
}

World falling(std::vector<Ball> balls, double restitution = 1) {
    World world = boxOf(std::move(balls));
    world.conditions.forces.gravity = {0.0, -g};
    world.conditions.restitution = {restitution, restitution};
    return world;
}

/// Balls at these x along y = 5, the first moving right at 1 m/s.
World rowAt(const std::vector<double>& places) {
    World world;
    for (const double x : places)
        world.balls.push_back({{x, 5}, {}});
    world.balls.front().velocity = {1, 0};
    return world;
}

Ball pegAt(Vec2 position) {
    return {position, {}, 0.5, 1, 0, true};
}

struct Result {
    Stop stop;
    World world;
    BallEngine::Status status;
    std::vector<BallCollision> rows;

    [[nodiscard]] bool collapsed() const {
        return stop == Stop::Ended && status.outcome == Outcome::Collapsed;
    }
};

Result runUntil(const World& world, double time) {
    const auto engine = makeEventEngine(test::opened(world));
    CollisionRows rows;
    const Stop stop = advanceFully(*engine, Goal::atTime(time), &rows);
    Result result{stop, engine->world(), engine->status(), {}};
    for (const CollisionRow& row : rows)
        result.rows.push_back(std::get<BallCollision>(row));
    return result;
}

} // namespace

class BallEventCasesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFastBallStaysInTheBox() {
        const Result end = runUntil(boxOf({{{5, 5}, {1000, 0}, 0.1}}), 1);
        QCOMPARE(end.world.collisions, 102U);
        VERIFY_NEAR(end.world.balls[0].position.x, 5.4, 1e-11);
        QCOMPARE(end.world.balls[0].velocity.x, 1000.0);
    }

    void aSegmentStopsABallAtAnySpeed() {
        for (const double speed : {1.0, 1e6, 1e15}) {
            World world = boxOf({{{2, 5}, Vec2{1, 0.37} * speed, 0.01}});
            world.walls = {{{4, 0}, {5, 10}}};
            const Result end = runUntil(world, 1e5 / speed);
            QVERIFY(end.rows.size() > 10'000);
            for (const BallCollision& row : end.rows)
                QVERIFY(row.contact.x <= 4 + row.contact.y / 10 + 1e-9);
        }
    }

    void aFastGrazeIsFound() {
        const Result end = runUntil(boxOf({{{2, 5}, {100, 0}, 0.1}, {{3, 5.19}, {}, 0.1}}), 0.01);
        VERIFY_NEAR(length(end.world.balls[0].velocity - Vec2{90.25, -29.66374}), 0, 1e-5);
        VERIFY_NEAR(length(end.world.balls[1].velocity - Vec2{9.75, 29.66374}), 0, 1e-5);
    }

    void anElasticBallKeepsItsHeight() {
        const Result end = runUntil(falling({{{5, 1.1}, {}, 0.1}}), 1000);
        QCOMPARE(end.world.collisions, 1107U);
        const Ball& ball = end.world.balls[0];
        VERIFY_NEAR(ball.position.y + ball.velocity.y * ball.velocity.y / (2 * g), 1.1, exact);
    }

    void aSlowBallKeepsItsBounce() {
        const Result end = runUntil(boxOf({{{9, 5}, {0.5, 0.2}, 0.1}}), 2);
        QCOMPARE(end.rows.size(), 1U);
        VERIFY_NEAR(end.rows[0].time, 1.8, exact);
        QCOMPARE(end.rows[0].kind, CollisionKind::Wall);
        QVERIFY(end.rows[0].vA == (Vec2{-0.5, 0.2}));
        VERIFY_NEAR(length(end.rows[0].contact - Vec2{10, 5.36}), 0, exact);
        QCOMPARE(end.rows[0].impulse, 1.0);
    }

    void newtonsCradlePassesTheBlowOn() {
        for (const double gap : {0.0, 1e-12}) {
            const Result end = runUntil(rowAt({1, 4, 5 + gap, 6 + 2 * gap, 7 + 3 * gap}), 3);
            QCOMPARE(end.rows.size(), 4U);
            for (const BallCollision& row : end.rows)
                VERIFY_NEAR(row.time, 2, 4 * gap);
            for (const Ball& ball : end.world.balls)
                VERIFY_NEAR(ball.velocity.x, ball.id == 4 ? 1 : 0, exact);
        }
    }

    void aCornerShotComesBack() {
        const Result end = runUntil(boxOf({{{1, 1}, {1, 1}}}), 9);
        QCOMPARE(end.rows.size(), 2U);
        QVERIFY(end.rows[0].time == 8.5 && end.rows[1].time == 8.5);
        QVERIFY(end.world.balls[0].position == (Vec2{9, 9}));
        QVERIFY(end.world.balls[0].velocity == (Vec2{-1, -1}));
    }

    void tiesGoToPairsAndThenToLowIds() {
        const Result end = runUntil(boxOf({{{8.5, 1}, {1, 0}},
                                           {{5, 8}, {-1, 0}},
                                           {{5, 4}, {-1, 0}},
                                           {{3, 4}, {}},
                                           {{3, 8}, {}},
                                           {{1.5, 1}, {-1, 0}}}),
                                    1);
        std::vector<std::pair<BallId, BallId>> order;
        order.reserve(end.rows.size());
        for (const BallCollision& row : end.rows)
            order.emplace_back(row.a, row.b);
        QVERIFY(order == (decltype(order){{1, 4}, {2, 3}, {0, 0}, {5, 0}}));
    }

    void aBallMeetsAPegOrAnEndAtTheRightTime() {
        World peg = falling({{{5.6, 8}, {}}, pegAt({5, 3})});
        World end = falling({{{5.6, 8}, {}, 1}});
        end.walls = {{{1, 3}, {5, 3}}};
        for (const World& world : {peg, end}) {
            const Result result = runUntil(world, 1);
            QCOMPARE(result.rows.size(), 1U);
            const double speed = std::sqrt(2 * g * 4.2);
            VERIFY_NEAR(result.rows[0].time, speed / g, exact);
            VERIFY_NEAR(length(result.rows[0].vA - Vec2{0.96, 0.28} * speed), 0, exact);
        }
    }

    void ballsMeetAcrossAWrappedEdge() {
        World world = boxOf({{{9, 5}, {1, 0}}, {{2, 5}, {}}});
        world.box.edges = Edges::Wrap;
        const Result end = runUntil(world, 3);
        QCOMPARE(end.rows.size(), 1U);
        QVERIFY(end.rows[0].time == 2 && end.rows[0].contact == (Vec2{1.5, 5}));
        QVERIFY(end.world.ledger.wrappedMoment == (Vec2{10, 0}));
    }

    void openEdgesLetBallsMeetAnywhere() {
        World world = boxOf({{{5, 5}, {-1000, 0}}, {{7, 5}, {-1000 - 1.0 / 1024, 0}}});
        world.box.edges = Edges::Open;
        const auto engine = makeEventEngine(test::opened(world));
        QCOMPARE(advanceFully(*engine, Goal::atCollision(1)), Stop::Collision);
        QCOMPARE(engine->world().time, 1024.0);
        QCOMPARE(advanceFully(*engine, Goal::atCollision(2)), Stop::Ended);
        QCOMPARE(engine->status().outcome, Outcome::Time);
    }

    void theLedgerFollowsABouncingBall() {
        const double fall = std::sqrt(2 / g);
        const Ledger ledger = runUntil(falling({{{5, 1.1}, {}, 0.1, 3}}), 4 * fall).world.ledger;
        VERIFY_NEAR(ledger.peakKinetic, 3 * g, exact);
        VERIFY_NEAR(ledger.temperatureIntegral / (4 * fall), 3 * g / 3, exact);
        VERIFY_NEAR(ledger.pressureIntegral / (4 * fall), 3 * g / 40, exact);
    }

    void aBouncingBallComesToRestAtItsLimit() {
        for (const double e : {0.0, 0.7, 0.98}) {
            const Result end =
                runUntil(falling({{{5, 1.1}, {0.01, 0}, 0.1}, {{2, 1.1}, {}, 0.1}}, e), 100);
            QVERIFY(end.collapsed());
            QVERIFY(end.status.explanation.english().starts_with("Ball 0 lies on the floor"));
            const double limit = std::sqrt(2 / g) * (1 + e) / (1 - e);
            VERIFY_NEAR(end.world.time, limit, e > 0.9 ? 1e-8 : 1e-11);
            VERIFY_NEAR(end.world.balls[0].position.x, 5 + 0.01 * limit, 1e-9);
            for (const Ball& ball : end.world.balls) {
                VERIFY_NEAR(ball.position.y, 0.1, exact);
                QCOMPARE(ball.velocity.y, 0.0);
            }
            VERIFY_NEAR(energyDrift(end.world), 0, exact);
        }
        QCOMPARE(runUntil(falling({{{5, 1.1}, {}, 0.1}}, 0.7), 2.558633).stop, Stop::Time);
        QVERIFY(runUntil(falling({{{5, 1.1}, {}, 0.1}}, 0.7), 2.558635).collapsed());
    }

    void aRestingBallDoesNotHop() {
        World onSegment = falling({{{5, 3.5}, {}}});
        onSegment.walls = {{{1, 3}, {9, 3}}};
        World onSlope = falling({{Vec2{4, 3} + Vec2{-0.3, 0.4}, {}}});
        onSlope.walls = {{{0, 0}, {8, 6}}};
        for (const World& world :
             {falling({{{5, 0.1}, {}, 0.1}}), falling({{{5, 0.09}, {1, 0}, 0.1}}), onSegment,
              onSlope, falling({{{5, 4}, {}}, pegAt({5, 3})}),
              falling({{{5, 0.5}, {}}, {{5, 1.5}, {}}})}) {
            const Result end = runUntil(world, 10);
            QVERIFY(end.collapsed());
            QVERIFY(end.world == test::opened(world));
        }
        QVERIFY(runUntil(falling({{{5, 0.1 + 1e-14}, {}, 0.1}}), 10).collapsed());
    }

    void aBallSkimsOffAPegThatItIsTooFastToFollow() {
        const Result end = runUntil(falling({{{5, 8}, {4, 0}}, pegAt({5, 7})}), 0.5);
        QCOMPARE(end.stop, Stop::Time);
        QVERIFY(end.rows.empty());
    }

    void stickyBallsEnd() {
        World world = rowAt({1, 3, 5});
        world.box.width = 100.0;
        world.conditions.restitution.bodies = 0.5;
        const Result apart = runUntil(world, 20);
        QCOMPARE(apart.rows.size(), 3U);
        VERIFY_NEAR(apart.world.balls[0].velocity.x, 0.203125, exact);
        VERIFY_NEAR(apart.world.balls[1].velocity.x, 0.234375, exact);
        VERIFY_NEAR(apart.world.balls[2].velocity.x, 0.5625, exact);
        for (const double restitution : {0.0, 0.05}) {
            world.conditions.restitution.bodies = restitution;
            const Result end = runUntil(world, 20);
            QVERIFY(end.collapsed());
            for (const Ball& ball : end.world.balls)
                VERIFY_NEAR(ball.velocity.x, 1.0 / 3, exact);
            // The centre of mass moves from 3 at 1/3 m/s, and ends on the middle ball.
            VERIFY_NEAR(end.world.balls[1].position.x, 3 + end.world.time / 3, exact);
            VERIFY_NEAR(end.world.ledger.lost.total(), 1.0 / 3, exact);
        }
    }

    void twoStuckBallsMoveOnTogether() {
        World world = boxOf({{{1, 1}, {0.3, 0.7}, 0.5, 0.7}, {{1.9, 3.1}, {}, 0.5, 0.1}});
        world.box.edges = Edges::Open;
        world.conditions.restitution.bodies = 0.0;
        const Result end = runUntil(world, 1000);
        QCOMPARE(end.stop, Stop::Time);
        QCOMPARE(end.rows.size(), 1U);
    }

    void aJamEnds() {
        World tight = boxOf({{{0.5, 5}, {1, 0}}});
        tight.box.width = 1.0;
        World ring = rowAt({0.5, 1.5, 2.5, 3.5, 4.5, 5.5, 6.5, 7.5, 8.5, 9.5});
        const World row = ring;
        ring.box.edges = Edges::Wrap;
        for (const World& world : {row, ring, tight}) {
            const Result end = runUntil(world, 1);
            QVERIFY(end.collapsed());
            QVERIFY(end.status.explanation.english().find("jammed") != std::string::npos);
            QCOMPARE(end.world.time, 0.0);
            VERIFY_NEAR(kineticEnergy(end.world), 0.5, exact);
        }
    }

    void aTouchingRackBreaks() {
        World world = boxOf({{{1, 5.01}, {10, 0}}});
        for (int row = 0; row < 5; ++row)
            for (int place = 0; place <= row; ++place)
                world.balls.push_back(
                    {{4 + row * std::numbers::sqrt3 / 2, 5 + place - row / 2.0}, {}});
        const Result end = runUntil(world, 10);
        QCOMPARE(end.stop, Stop::Time);
        VERIFY_NEAR(energyDrift(end.world), 0, exact);
    }

    void aPileIsRecognisedAfterBoundedWork() {
        for (const double restitution : {0.0, 0.5, 0.9, 0.98}) {
            World world = test::latticeGas(900, 0.6, Edges::Walls);
            world.conditions = falling({}, restitution).conditions;
            const auto engine = makeEventEngine(test::opened(world));
            QCOMPARE(advanceFully(*engine, Goal::atCollision(900 * 2000)), Stop::Ended);
            QCOMPARE(engine->status().outcome, Outcome::Collapsed);
            VERIFY_NEAR(energyDrift(engine->world()), 0, 1e-11);
        }
    }

    void discsCountPi() {
        for (const double small : {2.0, 0.5}) {
            for (const auto& [mass, count] :
                 {std::pair{1.0, 3U}, {1e2, 31U}, {1e4, 314U}, {1e8, 31415U}, {1e12, 3141592U}}) {
                World world = boxOf({{{small, 5}, {}}, {{5, 5}, {-1, 0}, 1, mass}});
                world.box.edges = Edges::Open;
                world.walls = {{{0, 0}, {0, 10}}};
                const auto engine = makeEventEngine(test::opened(world));
                advanceFully(*engine, Goal::end());
                QCOMPARE(engine->status().outcome, Outcome::Time);
                QCOMPARE(engine->world().collisions, count);
            }
        }
    }

    void overlappingBodiesCollideAtOnceIfClosing() {
        const Result closing = runUntil(rowAt({4, 4.9}), 1);
        QCOMPARE(closing.rows.size(), 1U);
        QCOMPARE(closing.rows[0].time, 0.0);
        QVERIFY(runUntil(rowAt({4.9, 4}), 1).rows.empty());
        QVERIFY(runUntil(rowAt({4, 4}), 1).rows.empty());

        World sunk = boxOf({{{5, 3.4}, {0, -1}}, {{9.6, 8}, {1, 0}}});
        sunk.walls = {{{1, 3}, {9, 3}}};
        const Result end = runUntil(sunk, 0);
        QCOMPARE(end.rows.size(), 2U);
        QVERIFY(end.world.balls[0].velocity == (Vec2{0, 1}));
    }

    void aRunGoesOnFromItsMiddle() {
        World world = test::opened(rowAt({3, 5}));
        world.time = 1e6;
        world.collisions = 7;
        world.balls[1].id = 40;
        world.ledger.lost.impacts = 2;
        world.conditions.restitution.bodies = 0.5;
        const auto engine = makeEventEngine(test::opened({}));
        QCOMPARE(advanceFully(*engine, Goal::atTime(1)), Stop::Time);
        engine->load(world);
        QVERIFY(engine->world() == world);

        CollisionRows rows;
        advanceFully(*engine, Goal::atTime(1e6 + 2), &rows);
        const auto& row = std::get<BallCollision>(rows.at(0));
        QVERIFY(row.n == 8 && row.b == 40 && row.time == 1e6 + 1);
        QCOMPARE(engine->world().find(0)->position.x, 4.25);
        QCOMPARE(engine->world().find(40)->position.x, 5.75);
        QCOMPARE(engine->world().ledger.lost.total(), 2.1875);
    }

    void aSpeedPastTheClocksReachStalls() {
        World world = boxOf({{{5, 5}, {1e100, 0}}});
        world.box.edges = Edges::Wrap;
        world.time = 1;
        const auto engine = makeEventEngine(world);
        QCOMPARE(advanceFully(*engine, Goal::atTime(2)), Stop::Ended);
        QCOMPARE(engine->status().outcome, Outcome::Stalled);
    }
};

QTEST_APPLESS_MAIN(BallEventCasesTest)
#include "ball_event_cases_test.moc"
