#include "core/balls/event/event_engine.h"
#include "tests/support/event_worlds.h"
#include "tests/support/scenes.h"

#include <QTest>
#include <rapidcheck.h>

#include <random>

using namespace carom;
using namespace carom::balls;
using test::advanceFully;

namespace {

constexpr double tolerance = 1e-8;

Vec2 fromSegment(Vec2 point, const Wall& segment) {
    const Vec2 along = segment.to - segment.from;
    const Vec2 offset = point - segment.from;
    return along == Vec2{}
               ? offset
               : offset - along * std::clamp(dot(offset, along) / dot(along, along), 0.0, 1.0);
}

/// A ball and one thing that it could hit, as seen from that thing.
struct Encounter {
    const Ball* ball;
    const Ball* partner; ///< null for what is fixed
    Wall shape;
    double reach;
    Vec2 velocity;
    Vec2 acceleration;

    [[nodiscard]] Vec2 offsetAt(double t) const {
        return fromSegment(ball->position + velocity * t + acceleration * (t * t / 2), shape);
    }

    /// Creeps up on the contact in steps that cannot pass it: no formula shared with the engine.
    [[nodiscard]] double contactBefore(double horizon) const {
        const double pull = length(acceleration);
        for (double t = 0; t < horizon;) {
            const Vec2 offset = offsetAt(t);
            const double gap = std::max(length(offset) - reach, 0.0);
            const double rate = dot(offset, velocity + acceleration * t) / length(offset);
            if (gap < 1e-13 && rate < -1e-12)
                return t;
            const double root = std::sqrt(rate * rate + 2 * pull * gap);
            if (rate < -1e-12)
                t += 2 * gap / (root - rate);
            else
                t += pull > 0 ? std::max((root + rate) / pull, 1e-10) : horizon;
        }
        return horizon;
    }
};

/// Visits every ball with every wall, peg and other ball, and every image in reach by `horizon`.
template <class Visit>
void forAllEncounters(const World& world, double horizon, Visit visit) {
    const Vec2 gravity = world.conditions.forces.gravity.value();
    const Vec2 box = world.box.size();
    std::vector<Wall> walls = world.walls;
    if (world.box.edges == Edges::Walls)
        walls.insert(walls.end(),
                     {{{}, {box.x, 0}}, {{}, {0, box.y}}, {box, {box.x, 0}}, {box, {0, box.y}}});
    const auto withImages = [&](Encounter one) {
        const Wall shape = one.shape;
        const double range =
            one.reach + (length(one.velocity) + length(one.acceleration) * horizon) * horizon;
        const int laps = world.box.edges == Edges::Wrap
                             ? static_cast<int>(std::ceil(range / std::min(box.x, box.y)))
                             : 0;
        for (int x = -laps; x <= laps; ++x) {
            for (int y = -laps; y <= laps; ++y) {
                const Vec2 shift{x * box.x, y * box.y};
                one.shape = {shape.from + shift, shape.to + shift};
                const Vec2 offset = fromSegment(one.ball->position, one.shape);
                if (dot(offset, offset) <= range * range)
                    visit(one);
            }
        }
    };
    for (const Ball& ball : world.balls) {
        if (ball.fixed)
            continue;
        for (const Wall& wall : walls)
            withImages({&ball, nullptr, wall, ball.radius, ball.velocity, gravity});
        for (const Ball& other : world.balls)
            if (other.fixed || other.id > ball.id)
                withImages({&ball,
                            other.fixed ? nullptr : &other,
                            {other.position, other.position},
                            ball.radius + other.radius,
                            ball.velocity - other.velocity,
                            other.fixed ? gravity : Vec2{}});
    }
}

double worstOverlap(const World& world) {
    double worst = 0;
    forAllEncounters(world, 0, [&](const Encounter& one) {
        worst = std::max(worst, one.reach - length(one.offsetAt(0)));
    });
    return worst;
}

/// Unequal balls, perhaps with giants, pegs, segments, gravity and losses, in any kind of box.
World randomWorld(std::uint64_t seed, int attempts) {
    std::mt19937_64 generator(seed);
    const auto between = [&](double low, double high) {
        return low + (high - low) * std::ldexp(static_cast<double>(generator() >> 11), -53);
    };
    const auto oneIn = [&](unsigned count) { return generator() % count == 0; };
    World world;
    world.box = {between(6, 16), between(6, 16), static_cast<Edges>(generator() % 3)};
    const auto somewhere = [&] {
        return Vec2{between(0, world.box.size().x), between(0, world.box.size().y)};
    };
    if (oneIn(2))
        world.conditions.forces.gravity = {between(-5, 5), between(-5, 5)};
    if (oneIn(3))
        world.conditions.restitution = {between(0.6, 1), between(0.6, 1)};
    while (oneIn(2))
        world.walls.push_back({somewhere(), somewhere()});

    const int giants = static_cast<int>(generator() % 6);
    const bool pegs = oneIn(2);
    const double largest = between(0.1, 0.4);
    for (int attempt = 0; attempt < attempts; ++attempt) {
        const bool peg = pegs && oneIn(8);
        world.balls.push_back({somewhere(), peg ? Vec2{} : Vec2{between(-3, 3), between(-3, 3)},
                               attempt < giants ? between(0.8, 1.45) : between(0.05, largest),
                               between(0.1, 5), world.nextId++, peg});
        if (worstOverlap(world) > 0)
            world.balls.pop_back();
    }
    return test::opened(world);
}

World anyWorld(int mostBalls) {
    const auto seed = *rc::gen::noShrink(rc::gen::resize(100, rc::gen::arbitrary<std::uint64_t>()));
    return randomWorld(seed, *rc::gen::resize(100, rc::gen::inRange(1, mostBalls)));
}

/// Checks that all pairs, tried from `before`, give this row as the next collision.
void checkAgainstAllPairs(const World& before, const BallCollision& row) {
    const double horizon = row.time - before.time + 100 * tolerance;
    double earliest = horizon;
    Encounter first{};
    forAllEncounters(before, horizon, [&](const Encounter& one) {
        if (const double t = one.contactBefore(earliest); t < earliest) {
            earliest = t;
            first = one;
        }
    });
    RC_ASSERT(std::abs(before.time + earliest - row.time) < tolerance);
    RC_ASSERT(first.ball->id == row.a);
    RC_ASSERT((first.partner != nullptr) == (row.kind == CollisionKind::Pair));

    const Restitution& restitution = before.conditions.restitution;
    const bool pair = first.partner != nullptr;
    const Vec2 normal = first.offsetAt(earliest) / first.reach;
    const double impulse = -(1 + (pair ? restitution.bodies : restitution.walls).value()) *
                           dot(first.velocity + first.acceleration * earliest, normal) /
                           (1 / first.ball->mass + (pair ? 1 / first.partner->mass : 0));
    const Vec2 gained = before.conditions.forces.gravity.value() * earliest;
    const auto agrees = [&](const Ball& ball, Vec2 push, Vec2 after) {
        return length(ball.velocity + gained + push / ball.mass - after) < 1000 * tolerance;
    };
    RC_ASSERT(agrees(*first.ball, normal * impulse, row.vA));
    if (pair)
        RC_ASSERT(first.partner->id == row.b && agrees(*first.partner, normal * -impulse, row.vB));
}

bool inside(const World& world) {
    const Vec2 box = world.box.size();
    return world.box.edges == Edges::Open || std::ranges::all_of(world.balls, [&](const Ball& b) {
               return b.position.x >= 0 && b.position.x <= box.x && b.position.y >= 0 &&
                      b.position.y <= box.y;
           });
}

} // namespace

class BallEventPropertyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    // Each collision is checked from the one before, since chaos soon parts any two whole runs.
    void everyCollisionIsTheOneThatAllPairsFind() {
        QVERIFY(rc::check([] {
            const auto engine = makeEventEngine(anyWorld(80));
            for (int taken = 0; taken < 60; ++taken) {
                const World before = engine->world();
                CollisionRows rows;
                const auto probe = engine->clone();
                advanceFully(*probe, {Rational(before.time + 1), toInteger(before.collisions + 1)},
                             &rows);
                // A ball's last hops are summed, not taken one by one.
                if (probe->frame().report.outcome == Outcome::Collapsed)
                    return;
                if (rows.empty()) {
                    const double quiet = nearestDouble(probe->place().time) - before.time;
                    forAllEncounters(before, quiet, [&](const Encounter& one) {
                        RC_ASSERT(one.contactBefore(quiet) == quiet);
                    });
                    advanceFully(*engine, Goal::at(probe->place()));
                } else {
                    checkAgainstAllPairs(before, std::get<BallCollision>(rows.front()));
                    advanceFully(*engine, Goal::atCollision(probe->place().collisions));
                }
            }
        }));
    }

    void nothingOverlapsEscapesOrDrifts() {
        QVERIFY(rc::check([] {
            const auto engine = makeEventEngine(anyWorld(120));
            for (int look = 1; look <= 20; ++look) {
                advanceFully(*engine, {Rational(look * 1.5), Integer(look * 1000)});
                const World world = engine->world();
                RC_ASSERT(engine->status().outcome != Outcome::Stalled);
                // While a ball's last hops are summed, its neighbours judge it by its free fall.
                const bool ended = engine->status().outcome == Outcome::Collapsed;
                RC_ASSERT(worstOverlap(world) < (ended ? 1e-6 : tolerance));
                RC_ASSERT(inside(world));
                RC_ASSERT(std::abs(energyDrift(world)) < 1e-11);
            }
        }));
    }

    void theStateIsAFunctionOfThePlace() {
        QVERIFY(rc::check([] {
            const World start = anyWorld(60);
            std::unique_ptr<Engine> wanderer = makeEventEngine(start);
            CollisionRows wandered;
            for (int leg = 1; leg <= 12; ++leg) {
                const Place from = wanderer->place();
                const Rational time = from.time + Rational(*rc::gen::inRange(0, 100)) / 7;
                const Integer count = from.collisions + *rc::gen::inRange(0, 1000);
                const Goal goal = *rc::gen::element(Goal::atTime(time), Goal::atCollision(count),
                                                    Goal{time, count});
                wanderer->advance(goal, {*rc::gen::element(0, 500, 300'000), &wandered});
                wanderer = wanderer->clone();
                const Frame seen = wanderer->frame();
                RC_ASSERT(!(seen.place < from));
                if (leg % 4 != 0)
                    continue;

                const auto direct = makeEventEngine(start);
                CollisionRows rows;
                advanceFully(*direct, Goal::at(seen.place), &rows);
                RC_ASSERT(direct->place() == seen.place);
                RC_ASSERT(direct->world() == seen.balls());
                RC_ASSERT(direct->status().explanation.english() ==
                          seen.report.explanation.english());
                RC_ASSERT(rows == wandered);
            }
        }));
    }

    void goalsStopWhereTheySay() {
        World corner;
        corner.balls = {{{1, 1}, {1, 1}}};
        const auto engine = makeEventEngine(test::opened(corner));
        const auto goesTo = [&](const Goal& goal, Stop stop, int collisions, double time) {
            return advanceFully(*engine, goal) == stop &&
                   engine->place() == Place{collisions, time};
        };
        QVERIFY(goesTo(Goal::atTime(Rational(1, 10)), Stop::Time, 0, 0.1));
        QVERIFY(goesTo(Goal::atCollision(0), Stop::Collision, 0, 0.1));
        QVERIFY(goesTo({Rational(5), Integer(0)}, Stop::Time, 0, 5));
        QVERIFY(goesTo({Rational(20), Integer(0)}, Stop::Collision, 0, 8.5));
        QVERIFY(goesTo({Rational(20), Integer(1)}, Stop::Collision, 1, 8.5));
        QVERIFY(goesTo(Goal::atTime(8.5), Stop::Time, 2, 8.5));
        QVERIFY(goesTo(Goal::atCollision(3), Stop::Collision, 3, 17.5));
    }

    void rowsCountAgainstTheSlice() {
        const auto engine = makeEventEngine(test::latticeGas(9, 0.3, Edges::Walls));
        CollisionRows rows;
        QCOMPARE(engine->advance(Goal::end(), {5000, &rows}), Stop::Budget);
        QVERIFY(!rows.empty() && rows.size() <= 100);
    }
};

QTEST_APPLESS_MAIN(BallEventPropertyTest)
#include "ball_event_property_test.moc"
