// The event engine's vector code and its queue, against the plain way of doing the same.
#include "core/balls/event/event_engine.h"
#include "core/balls/event/meetings.h"
#include "tests/support/event_worlds.h"
#include "tests/support/scenes.h"

#include <QTest>
#include <hwy/targets.h>

#include <numeric>
#include <random>

using namespace carom;
using namespace carom::balls;

namespace {

/// Calls `check` under each instruction set, for as long as the test has not failed.
void underEachInstructionSet(const std::function<void()>& check) {
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        check();
        hwy::SetSupportedTargetsForTest(0);
        QVERIFY2(!QTest::currentTestFailed(), hwy::TargetName(target));
    }
}

/// On a coarse lattice of values, many balls touch, slide past each other or tie.
std::vector<event::Body> randomBodies(std::mt19937_64& generator, bool coarse) {
    const auto any = [&] {
        return coarse ? static_cast<double>(generator() % 5) / 4
                      : std::ldexp(static_cast<double>(generator() >> 11), -53);
    };
    std::vector<event::Body> bodies(1 + generator() % 14);
    for (std::uint32_t turns = 0; event::Body & body : bodies)
        body = {{{4 * any(), 4 * any()}, {any() - 0.5, any() - 0.5}},
                any(),
                0.25 + any() / 2,
                1,
                ++turns};
    return bodies;
}

} // namespace

class BallEventSearchTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void vectorsFindTheSameMeetingsToTheLastBit() {
        underEachInstructionSet([] {
            std::mt19937_64 generator(1);
            int found = 0;
            int ties = 0;
            for (int round = 0; round < 8000; ++round) {
                constexpr double now = 1;
                const bool falling = (round & 1) != 0;
                const bool turned = (round & 2) != 0;
                auto bodies = randomBodies(generator, (round & 4) != 0);
                if (turned)
                    bodies[0].time = now;
                const event::Setting setting{bodies.data(), falling ? Vec2{0.5, -2} : Vec2{},
                                             (round & 8) != 0 ? Vec2{1, -1} : Vec2{}};
                std::vector<Slot> slots(bodies.size() - 1);
                std::iota(slots.begin(), slots.end(), 1);
                std::vector<std::pair<double, Slot>> plain{{never, 0}, {never, 0}};
                for (const Slot slot : slots)
                    plain.emplace_back(timeOfMeeting(bodies[0], bodies[slot], setting, now), slot);
                std::ranges::sort(plain);

                slots.resize(slots.size() + event::searchLanes);
                event::Meetings meetings;
                const bool decided = event::meetingSearch(falling, turned)(
                    bodies[0], {slots.data(), bodies.size() - 1}, setting, now, meetings);
                QCOMPARE(decided, plain[0].first == never || plain[0].first < plain[1].first);
                if (!decided) {
                    QVERIFY(meetings.time == never);
                    ++ties;
                    continue;
                }
                QVERIFY(meetings.time == plain[0].first && meetings.runnerUp == plain[1].first);
                QCOMPARE(meetings.partner, plain[0].second);
                if (meetings.time < never) {
                    QCOMPARE(meetings.partnerTurns, bodies[meetings.partner].turns);
                    ++found;
                }
            }
            QVERIFY(found > 1000 && ties > 100);
        });
    }

    void theQueueGivesTheEarliestOfAllEvents() {
        underEachInstructionSet([] {
            std::mt19937_64 generator(2);
            for (const Slot slots : {1U, 63U, 64U, 700U}) {
                EventQueue queue;
                queue.reset(slots);
                QVERIFY(queue.top().time == never);
                std::vector<EventQueue::Entry> all(slots);
                double now = -3;
                const auto setAnew = [&](Slot slot) {
                    const double wait = static_cast<double>(generator() % 200) / 16;
                    all[slot] = {generator() % 20 == 0 ? never : now + wait,
                                 generator() % 4 * slots + slot, slot};
                    queue.set(all[slot]);
                };
                for (int round = 0; round < 3000; ++round) {
                    setAnew(static_cast<Slot>(generator() % slots));
                    const EventQueue::Entry first = *std::min_element(all.begin(), all.end());
                    QVERIFY(queue.top().time == first.time);
                    if (first.time == never)
                        continue;
                    QCOMPARE(queue.top().slot, first.slot);
                    now = first.time;
                    setAnew(first.slot);
                }
            }
        });
    }

    // Enough balls for the engine to fetch ahead, in a wrapped box so that it does at the edges
    // too.
    void instructionSetsDoNotMatter() {
        const World gas = test::latticeGas(6000, 0.3, Edges::Wrap);
        const auto timeOfLastCollision = [&] {
            const auto engine = makeEventEngine(gas);
            test::advanceFully(*engine, Goal::atCollision(60'000));
            return engine->place().time;
        };
        const Rational widest = timeOfLastCollision();
        underEachInstructionSet([&] { QVERIFY(timeOfLastCollision() == widest); });
    }

    // A ball may stray well into the next cell before it is moved there.
    void noBallSlipsIntoAPegOrPastAPiston() {
        World gas = test::latticeGas(400, 0.2, Edges::Walls);
        const Vec2 size = gas.box.size();
        for (std::size_t index = 0; index < gas.balls.size(); index += 7) {
            gas.balls[index].fixed = true;
            gas.balls[index].velocity = {};
        }
        gas.box.height = 1.25 * size.y;
        gas.pistons.add({.axis = Axis::Y, .position = size.y, .mass = 20.0, .load = -2 * size.x});
        const auto engine = makeEventEngine(test::opened(gas));
        for (int collisions = 100; collisions <= 30'000; collisions += 100) {
            test::advanceFully(*engine, Goal::atCollision(collisions));
            const World world = engine->world();
            QCOMPARE(world.collisions, collisions);
            double nearest = never;
            for (const Ball& ball : world.balls) {
                if (ball.fixed)
                    continue;
                nearest = std::min(nearest, 2 * (world.pistons[0].position - ball.position.y));
                for (const Ball& other : world.balls)
                    if (&other != &ball)
                        nearest = std::min(nearest, length(other.position - ball.position));
            }
            QVERIFY(nearest > 1 - 1e-9);
        }
    }
};

QTEST_APPLESS_MAIN(BallEventSearchTest)
#include "ball_event_search_test.moc"
