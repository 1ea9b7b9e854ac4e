#include "core/blocks/exact/cycle_powers.h"
#include "core/blocks/pi.h"
#include "core/blocks/state.h"
#include "tests/support/blocks.h"

#include <QTest>
#include <fmt/format.h>
#include <rapidcheck.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <future>

using namespace carom;
using namespace carom::test;

namespace {

/// The blocks one collision at a time, straight from the textbook, in rationals.
struct PlainBlocks {
    explicit PlainBlocks(const Scene& scene)
        : m(scene.blocks().small.mass.exact()), bigM(scene.blocks().big.mass.exact()),
          width(scene.blocks().small.width.exact()), e(scene.settings.restitution.bodies.exact()),
          wallE(scene.settings.restitution.walls.exact()), wall(scene.blocks().wall),
          x(scene.blocks().small.position.exact()), bigX(scene.blocks().big.position.exact()),
          v(scene.blocks().small.velocity.exact()), bigV(scene.blocks().big.velocity.exact()) {}

    Rational m, bigM, width, e, wallE;
    bool wall;
    Rational x, bigX, v, bigV, time;
    CollisionKind kind = CollisionKind::Pair;

    void coast(const Rational& wait) {
        x += v * wait;
        bigX += bigV * wait;
        time += wait;
    }

    /// False when there is no next collision.
    bool collide() {
        std::optional<Rational> toPair;
        std::optional<Rational> toWall;
        if (v > bigV)
            toPair = (bigX - x - width) / (v - bigV);
        if (wall && v < 0)
            toWall = x / -v;
        if (!toPair && !toWall)
            return false;
        kind =
            toPair && (!toWall || *toPair <= *toWall) ? CollisionKind::Pair : CollisionKind::Wall;
        coast(kind == CollisionKind::Pair ? *toPair : *toWall);
        if (kind == CollisionKind::Wall) {
            v *= -wallE;
            return true;
        }
        const Rational momentum = m * v + bigM * bigV;
        const Rational closing = v - bigV;
        v = (momentum - bigM * e * closing) / (m + bigM);
        bigV = (momentum + m * e * closing) / (m + bigM);
        return true;
    }
};

/// The start, and the state after each collision up to the last or the `most`th.
std::vector<PlainBlocks> plainHistory(const std::string& changes, std::size_t most) {
    PlainBlocks blocks(blocksScene(changes));
    std::vector<PlainBlocks> history{blocks};
    while (history.size() <= most && blocks.collide())
        history.push_back(blocks);
    return history;
}

/// To a double's last digit at any magnitude, and zero only for zero.
bool agrees(const Number& value, const Rational& expected) {
    return abs(value.exact() - expected) <= abs(expected) * Rational(0x1p-52);
}

bool agrees(const Frame& frame, const PlainBlocks& plain) {
    const blocks::State& state = frame.blocks();
    // With no wall the big block can be next to zero by cancellation.
    const bool bigAgrees = plain.wall ? agrees(state.big.position, plain.bigX)
                                      : abs(state.big.position.exact() - plain.bigX) < 1e-13;
    return agrees(frame.report.time, plain.time) && agrees(state.small.position, plain.x) &&
           bigAgrees && agrees(state.small.velocity, plain.v) &&
           agrees(state.big.velocity, plain.bigV) &&
           agrees(state.gap, plain.bigX - plain.x - plain.width) &&
           agrees(*frame.report.energyFinal,
                  (plain.m * plain.v * plain.v + plain.bigM * plain.bigV * plain.bigV) / 2);
}

template <class... Choices>
std::string oneOf(Choices... choices) {
    return *rc::gen::element<std::string>(choices...);
}

int between(int low, int high) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(low, high + 1));
}

/// Small whole numbers and simple fractions, so that ties of every kind are common.
std::string randomScene() {
    const auto restitution = [] {
        return oneOf("1", "1", "1", "1", "0", "1/4", "1/2", "0.7", "0.9", "0.99");
    };
    const std::string mass = oneOf("1", "2", "3", "9", "1/3", "1/50", "25", "100", "777", "3000");
    const std::string bodies = restitution();
    const std::string walls = restitution();
    const int position = between(0, 2);
    const int gap = between(0, 2);
    const int smallVelocity = between(-4, 4);
    const int bigVelocity = between(-3, 1);
    return fmt::format("big.mass={} restitution.bodies={} restitution.walls={} small.width=1 "
                       "small.position={} big.position={} small.velocity={} big.velocity={} "
                       "track.wall={}",
                       mass, bodies, walls, position, position + 1 + gap, smallVelocity,
                       bigVelocity, between(0, 9) > 0);
}

/// Floor of π × 10^decimals by Machin's formula, in integers.
Integer machinPi(long decimals) {
    constexpr long guard = 20;
    const auto arctangentOfInverse = [&](long x) {
        Integer sum;
        Integer power = powerOfTen(decimals + guard).get_num() / x;
        for (long odd = 1; power != 0; odd += 2, power /= -x * x)
            sum += power / odd;
        return sum;
    };
    return (16 * arctangentOfInverse(5) - 4 * arctangentOfInverse(239)) /
           powerOfTen(guard).get_num();
}

double reading(const Engine& engine, const Readings& readings, std::string_view key) {
    const std::vector<Channel> channels = engine.channels();
    return readings.at(static_cast<std::size_t>(std::ranges::find(channels, key, &Channel::key) -
                                                channels.begin()));
}

constexpr std::size_t longestHistory = 200;

} // namespace

class BlocksExactTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void countsAndRowsEqualAPlainSimulation() {
        QVERIFY(rc::check([] {
            const std::string changes = randomScene();
            RC_LOG() << changes;
            const auto history = plainHistory(changes, longestHistory);
            const auto engine = blocksEngine(changes);
            const auto total = engine->randomAccess()->totalCollisions({});
            const auto rows = blocksRows(*engine, Goal::atCollision(toInteger(longestHistory)));
            RC_ASSERT(rows.size() + 1 == history.size());
            RC_ASSERT(rows.size() ==
                      std::min<std::size_t>(toUint64(total.value_or(1000)), longestHistory));
            for (std::size_t i = 0; i < rows.size(); ++i) {
                const PlainBlocks& before = history[i];
                const PlainBlocks& after = history[i + 1];
                const ExactBlockCollision& row = rows[i];
                RC_ASSERT(row.kind == after.kind && agrees(row.time, after.time));
                RC_ASSERT(agrees(row.xSmall, after.x) && agrees(row.xBig, after.bigX));
                RC_ASSERT(agrees(row.uSmall, before.v) && agrees(row.uBig, before.bigV));
                RC_ASSERT(agrees(row.vSmall, after.v) && agrees(row.vBig, after.bigV));
                RC_ASSERT(agrees(row.impulse, abs(after.m * (after.v - before.v))));
                RC_ASSERT(agrees(row.momentum, after.m * after.v + after.bigM * after.bigV));
                if (i > 0 && after.time > before.time)
                    RC_ASSERT(row.time.exact() > rows[i - 1].time.exact());
            }
        }));
    }

    void statesAtAnyTimeEqualAPlainSimulation() {
        QVERIFY(rc::check([] {
            const std::string changes = randomScene();
            RC_LOG() << changes;
            const auto history = plainHistory(changes, longestHistory);
            for (int trial = 0; trial < 4; ++trial) {
                // Exactly at a collision, a hair before it, or well after.
                const int n = between(0, static_cast<int>(history.size()) - 1);
                const std::array<Rational, 3> offsets{0, -powerOfTen(-40), Rational(1, 7)};
                const Rational time = history[static_cast<std::size_t>(n)].time +
                                      offsets.at(static_cast<std::size_t>(between(0, 2)));
                const auto count =
                    std::ranges::count_if(history, [&](auto& at) { return at.time <= time; }) - 1;
                if (count < 0 || count == longestHistory)
                    continue;
                PlainBlocks expected = history[static_cast<std::size_t>(count)];
                expected.coast(time - expected.time);
                const Frame frame = blocksFrame(changes, Goal::atTime(time));
                RC_ASSERT(frame.place == (Place{static_cast<long>(count), time}));
                RC_ASSERT(agrees(frame, expected));
                RC_ASSERT((frame.report.outcome == Outcome::Time) == expected.collide());
            }
        }));
    }

    void aCollapseIsTheLimitOfAPlainSimulation() {
        for (const char* changes :
             {"restitution.bodies=0.66", "restitution.walls=0.3 big.mass=77",
              "restitution.bodies=0.5 restitution.walls=0.5 small.velocity=-3"}) {
            const PlainBlocks late = plainHistory(changes, 800).back();
            const Frame end = blocksFrame(changes);
            QVERIFY(end.place.time > late.time);
            QVERIFY(agrees(end.report.time, late.time));
        }
    }

    // Running the blocks backwards from a state with equal velocities gives a start that ends in
    // a tie, after more collisions than any interval could settle.
    void aTieFarIntoARunIsDecided() {
        PlainBlocks blocks(blocksScene("big.mass=100^2"));
        blocks.v = blocks.bigV = -1;
        for (int n = 0; n < 300; ++n)
            QVERIFY(blocks.collide());
        const auto countFrom = [&](const Rational& nudge) {
            return blocksFrame(fmt::format("big.mass=100^2 small.velocity={} big.velocity={}",
                                           Rational(-blocks.v + nudge).get_str(),
                                           Rational(-blocks.bigV).get_str()))
                .place.collisions.get_si();
        };
        const Rational hair = powerOfTen(-1000);
        QCOMPARE(countFrom(0), 300);
        QCOMPARE(countFrom(hair) + countFrom(-hair), 601);
    }

    void aPowersIntervalIsNarrowAndHoldsTheExactFraction() {
        for (const char* changes : {"big.mass=100^2", "big.mass=100^6", "big.mass=100^20",
                                    "big.mass=100^2 restitution.bodies=0.9"}) {
            const Scene scene = blocksScene(changes);
            const blocks::CollisionSequence sequence(scene.blocks(), scene.settings.restitution);
            const blocks::CyclePowers powers(sequence);
            for (const int cycles : {67, 129, 515}) {
                for (const blocks::Bits precision : {128, 640}) {
                    QVERIFY(!powers.isExact(cycles, precision));
                    const blocks::Power exact = powers.exactPower(cycles, precision);
                    for (const blocks::Track& track : {blocks::Track{1, 0}, blocks::Track{0, 1}}) {
                        const auto found = powers.power(cycles, precision, {}).of(track);
                        QVERIFY(found.knownTo(precision - 32));
                        QVERIFY(!(found - blocks::Interval(exact.exactly(track), 4 * precision))
                                     .sign());
                    }
                }
            }
        }
    }

    void aThousandDigitsOfPi() {
        const Report report = blocksFrame("big.mass=100^999").report;
        QVERIFY(report.certified && report.collisions == machinPi(999));
        QCOMPARE(report.energyFinal->spelling(), "5e+1997");
        QCOMPARE(blocks::piDigits(1000), machinPi(999).get_str());
    }

    void digitsAroundTheSixNinesOfPi() {
        for (long power = 760; power < 769; ++power) {
            const std::string changes = fmt::format("big.mass=100^{}", power);
            const Scene scene = blocksScene(changes);
            QVERIFY(blocksFrame(changes).place.collisions == machinPi(power));
            QVERIFY(predictedCount(scene.blocks(), scene.settings) == machinPi(power));
        }
    }

    void countsByATime() {
        const auto countBy = [](const Rational& time) {
            return blocksFrame("big.mass=100^20", Goal::atTime(time)).place.collisions.get_str();
        };
        QCOMPARE(countBy(2), "1");
        QCOMPARE(countBy(Rational(5, 2)), "157079632679489661923");
        QCOMPARE(countBy(3), "314159265358979323844");
    }

    void rowsInTheBurstAreToldApart() {
        const auto engine = blocksEngine("big.mass=100^50");
        const Integer middle = machinPi(50) / 2;
        advanceFully(*engine, Goal::atCollision(middle - 4));
        const auto rows = blocksRows(*engine, Goal::atCollision(middle + 4));
        QCOMPARE(rows.size(), 8U);
        for (std::size_t i = 1; i < rows.size(); ++i) {
            QVERIFY(rows[i].time.exact() > rows[i - 1].time.exact());
            QVERIFY(rows[i].xBig.exact() != rows[i - 1].xBig.exact());
            QVERIFY(abs(rows[i].vSmall.exact()) != abs(rows[i].uSmall.exact()) ||
                    rows[i].kind == CollisionKind::Wall);
        }
    }

    void consecutiveRowsEqualRowsLookedUpAlone() {
        for (const char* changes :
             {"big.mass=100^3", "big.mass=100^6", "big.mass=100^7", "restitution.bodies=0.67",
              "small.mass=1e-7 restitution.walls=0.9999 small.velocity=3"}) {
            const auto engine = blocksEngine(changes);
            const Integer middle = *engine->randomAccess()->totalCollisions({}) / 2;
            for (const Integer& first : {Integer(0), Integer(middle / 5), middle}) {
                advanceFully(*engine, Goal::atCollision(first));
                const auto alone = engine->clone();
                for (const auto& row : blocksRows(*engine->clone(), Goal::atCollision(first + 240)))
                    QVERIFY2(blocksRows(*alone, Goal::atCollision(row.n)) == std::vector{row},
                             changes);
            }
        }
    }

    void aPlaceInTheBurstLeadsBackAndComesBeforeTheNext() {
        const std::string changes = "big.mass=100^50";
        const Integer n = machinPi(50) / 3;
        const Frame frame = blocksFrame(changes, Goal::atCollision(n));
        const Frame again = blocksFrame(changes, Goal::at(frame.place));
        QVERIFY(again.place == frame.place && again.blocks().gap == frame.blocks().gap);
        QVERIFY(again.blocks().small == frame.blocks().small);
        QVERIFY(blocksFrame(changes, Goal::atTime(frame.place.time)).place == frame.place);
        QVERIFY(blocksFrame(changes, Goal::atCollision(n + 1)).place.time > frame.place.time);
    }

    void readingsPastADoublesRangeCarryAnExponent() {
        const auto engine = blocksEngine("big.mass=100^1000");
        QCOMPARE(engine->channels()[CollisionsChannel].exponent, 1000);
        QCOMPARE(engine->channels()[TimeChannel].exponent, 0);
        // A third of the way round the phase circle, whose radius is √(2 × energy) = 10^1000.
        const auto [before, after] = engine->randomAccess()->readingsAround(machinPi(1000) / 3);
        QCOMPARE(after[TimeChannel], 2.5);
        QCOMPARE(reading(*engine, after, "v_big"), -0.5);
        QCOMPARE(reading(*engine, after, "phase_big"), -0.5);
        QCOMPARE(std::abs(reading(*engine, after, "phase_small")), std::sqrt(0.75));
        QCOMPARE(reading(*engine, before, "v_small"), -reading(*engine, after, "v_small"));
        QVERIFY(engine->place() == (Place{0, 0}));
    }

    void copiesWorkOnSeveralThreadsAtOnce() {
        const auto start = blocksEngine("big.mass=100^300");
        const auto countOnACopy = [&] {
            const auto copy = start->clone();
            copy->advance(Goal::atTime(Rational(5, 2)), {});
            copy->advance(Goal::end(), {});
            return copy->place().collisions;
        };
        std::array<std::future<Integer>, 4> counts;
        for (std::future<Integer>& count : counts)
            count = std::async(std::launch::async, countOnACopy);
        for (std::future<Integer>& count : counts)
            QVERIFY(count.get() == machinPi(300));
    }

    void aLongCountReportsProgressAndCanBeCancelled() {
        const auto engine = blocksEngine("big.mass=100^3000");
        std::atomic<bool> cancel = false;
        const Monitor monitor{&cancel, [&](double done) { cancel = done > 0.3; }};
        QVERIFY_THROWS_EXCEPTION(Cancelled, engine->advance(Goal::end(), {.monitor = monitor}));
        QVERIFY(engine->place() == (Place{0, 0}));
        QCOMPARE(engine->advance(Goal::end(), {}), Stop::Ended);
        QVERIFY(engine->place().collisions == machinPi(3000));
    }
};

QTEST_APPLESS_MAIN(BlocksExactTest)
#include "blocks_exact_test.moc"
