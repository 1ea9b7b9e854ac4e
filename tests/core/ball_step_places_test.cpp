// The step engine's state depends on the place alone.
#include "core/balls/step/step_engine.h"
#include "tests/support/event_worlds.h"
#include "tests/support/piles.h"
#include "tests/support/sandbox.h"
#include "tests/support/scenes.h"

#include <QTest>
#include <hwy/targets.h>
#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/task_arena.h>

using namespace carom;
using namespace carom::balls;
using test::advanceFully;

namespace {

constexpr double dt = 1.0 / 60;

std::pair<World, CollisionRows> resultOf(const World& start, double until) {
    StepEngine engine(start, dt);
    CollisionRows rows;
    advanceFully(engine, Goal::atTime(until), &rows);
    return {engine.world(), rows};
}

/// Four collisions at once at 2.005 s, within a step.
World cradle() {
    World world;
    for (const double x : {0.995, 4.0, 5.0, 6.0, 7.0})
        world.balls.push_back({{x, 5}, {world.balls.empty() ? 1.0 : 0.0, 0}});
    return test::opened(world);
}

} // namespace

class BallStepPlacesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void threadsDoNotMatter() {
        World start = test::latticePile(3200, 400);
        start.balls[3000].position.y += 5;
        start.balls[3000].radius = 2;
        const tbb::global_control allowed(tbb::global_control::max_allowed_parallelism, 3);
        const auto on = [&](int threads) {
            return tbb::task_arena(threads).execute([&] { return resultOf(start, 1); });
        };
        const auto alone = on(1);
        QVERIFY(alone.first.collisions > 1000);
        QVERIFY(alone == on(3));
    }

    void instructionSetsDoNotMatter() {
        for (const double friction : {0.0, 0.4}) {
            World start = test::latticePile(400, 30);
            start.conditions.friction = {friction, friction, friction / 10};
            const auto widest = resultOf(start, 2);
            for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
                hwy::SetSupportedTargetsForTest(target);
                const auto result = resultOf(start, 2);
                hwy::SetSupportedTargetsForTest(0);
                QVERIFY2(result == widest, hwy::TargetName(target));
            }
        }
    }

    void slicesAndLooksDoNotMatter() {
        const std::string balls =
            "engine = 'step'\nfill = [{count = 30, radius = 0.4, speed = 9}]\n";
        for (const char* conditions :
             {"", "forces.gravity = [1, -30]\nrestitution = {bodies = 0.3, walls = 0.3}",
              "box.edges = 'wrap'\nflock = {}\nforces.quadratic_drag = 0.1"})
            QVERIFY2(test::isSameHoweverSliced(test::sandboxScene(balls + conditions), 3),
                     conditions);
    }

    void aGoalStopsBetweenCollisionsOfOneInstant() {
        StepEngine engine(cradle(), dt);
        QCOMPARE(advanceFully(engine, {Rational(3), Integer(0)}), Stop::Collision);
        COMPARE_WITHIN(engine.world().time, 2.005, 1e-12);
        for (std::size_t count = 0; count <= 4; ++count) {
            QCOMPARE(advanceFully(engine, Goal::atCollision(toInteger(count))), Stop::Collision);
            const World now = engine.world();
            QCOMPARE(now.collisions, count);
            QCOMPARE(now.balls[count].velocity.x, 1);
            QVERIFY(engine.place().time == Rational(now.time));
        }
        QCOMPARE(advanceFully(engine, {Rational(3), Integer(4)}), Stop::Time);
        QCOMPARE(engine.world().time, 3);
    }

    void aSliceLimitsTheRows() {
        World world;
        world.balls = {{{5, 5}, {1e6, 0}}};
        StepEngine engine(test::opened(world), dt);
        CollisionRows rows;
        QCOMPARE(engine.advance(Goal::atTime(1), {.work = 5000, .rows = &rows}), Stop::Budget);
        QVERIFY(!rows.empty() && rows.size() <= 100);
        QCOMPARE(std::get<BallCollision>(rows.back()).n, rows.size());
    }

    void itCarriesOnFromAWorldInMidRun() {
        World world = cradle();
        world.time = 100.003;
        world.collisions = 7;
        world.ledger.steps = 20;
        for (Ball& ball : world.balls)
            ball.id = 3 * ball.id + 2;
        world.nextId = 15;
        StepEngine engine(world, dt);
        QVERIFY(engine.world() == world);
        QVERIFY(engine.atBoundary() && !engine.inFreeFlight());

        Slice slice;
        QCOMPARE(engine.advanceOneStep(Goal::atTime(200), slice), Stop::Budget);
        QVERIFY(engine.atBoundary() && engine.inFreeFlight());
        QCOMPARE(engine.world().time, 100.003 + dt);
        QCOMPARE(engine.world().ledger.steps, 21U);

        CollisionRows rows;
        advanceFully(engine, Goal::atCollision(8), &rows);
        QVERIFY(!engine.atBoundary());
        const auto& row = std::get<BallCollision>(rows.at(0));
        QVERIFY(row.n == 8 && row.a == 2 && row.b == 5);
    }

    void anEmptyWorldRuns() { QCOMPARE(resultOf(World(), 1).first.ledger.steps, 60U); }

    void itSaysWhenItCannotGoOn() {
        World late = cradle();
        late.time = 1e18;
        World fast = cradle();
        fast.balls[0].velocity.x = 1e200;
        for (const World& world : {late, fast}) {
            StepEngine engine(world, dt);
            QCOMPARE(advanceFully(engine, Goal::atTime(2e18)), Stop::Ended);
            QCOMPARE(engine.status().outcome, Outcome::Stalled);
            QVERIFY(!engine.status().explanation.empty());
        }
    }
};

QTEST_APPLESS_MAIN(BallStepPlacesTest)
#include "ball_step_places_test.moc"
