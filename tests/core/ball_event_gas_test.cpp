#include "core/balls/event/event_engine.h"
#include "tests/support/event_worlds.h"
#include "tests/support/scenes.h"

#include <QTest>

#include <array>

using namespace carom;
using namespace carom::balls;
using test::advanceFully;

namespace {

World worldAt(BallEngine& engine, const Goal& goal) {
    advanceFully(engine, goal);
    return engine.world();
}

QByteArray shown(double value) {
    return QByteArray::number(value, 'g', 8);
}

} // namespace

class BallEventGasTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theGasHasThePublishedPressure() {
        constexpr int count = 1024;
        // Kolafa and Rottner, Mol. Phys. 104, 3435.
        for (const auto& [fraction, z] :
             {std::pair{0.1, 1.236144}, {0.3, 2.063261}, {0.5, 4.106358}}) {
            const auto engine = makeEventEngine(test::latticeGas(count, fraction, Edges::Wrap));
            const Ledger melted = worldAt(*engine, Goal::atCollision(20 * count)).ledger;
            const World end = worldAt(*engine, Goal::atCollision(500 * count));
            const double measured =
                (end.ledger.pressureIntegral - melted.pressureIntegral) * end.box.size().x *
                end.box.size().y /
                (count * (end.ledger.temperatureIntegral - melted.temperatureIntegral));
            QVERIFY2(std::abs(measured / z - 1) < 0.005, shown(measured));
        }
    }

    // Li et al., J. Chem. Phys. 157, 234111. So few discs show whether the overall motion is left
    // out rightly.
    void seventyTwoDiscsHaveThePublishedPressure() {
        const auto engine = makeEventEngine(test::latticeGas(72, 0.65, Edges::Wrap));
        const Ledger melted = worldAt(*engine, Goal::atCollision(20'000)).ledger;
        const Ledger end = worldAt(*engine, Goal::atCollision(2'000'000)).ledger;
        const double measured = (end.pressureIntegral - melted.pressureIntegral) /
                                (end.temperatureIntegral - melted.temperatureIntegral);
        QVERIFY2(std::abs(measured - 6.8958) < 0.02, shown(measured));
    }

    void unequalMassesSettleToOneMaxwellBoltzmannLaw() {
        World world = test::latticeGas(1024, 0.2, Edges::Walls);
        for (Ball& ball : world.balls) {
            ball.mass = ball.id % 2 == 0 ? 1 : 4;
            ball.velocity = ball.velocity / length(ball.velocity);
        }
        const auto engine = makeEventEngine(test::opened(world));
        const double mean = temperature(world);
        std::array<std::vector<double>, 2> energies;
        for (int look = 0; look < 100; ++look)
            for (const Ball& ball : worldAt(*engine, Goal::atTime(20 + 2 * look)).balls)
                energies[ball.id % 2].push_back(ball.mass * dot(ball.velocity, ball.velocity) / 2);

        // In two dimensions the law makes energy exponential, with the same mean for any mass.
        for (std::vector<double>& kind : energies) {
            std::ranges::sort(kind);
            const auto size = static_cast<double>(kind.size());
            double sum = 0;
            double worst = 0;
            for (std::size_t below = 0; below < kind.size(); ++below) {
                sum += kind[below];
                worst = std::max(worst, std::abs(static_cast<double>(below) / size +
                                                 std::expm1(-kind[below] / mean)));
            }
            QVERIFY2(std::abs(sum / size / mean - 1) < 0.015, shown(sum / size / mean));
            QVERIFY2(worst < 0.01, shown(worst));
        }
    }

    // Few balls are the hard case: a rounding error that repeats has the least energy to hide in.
    void energyHoldsOverTenMillionCollisions() {
        World mixed;
        mixed.conditions.forces.gravity = {1.3, -9.81};
        mixed.balls = {{{2, 8}, {3, 1}, 1.4, 0.1}, {{7, 8}, {-2, 0.3}, 1.7, 0.7}};
        World slanted;
        slanted.box.edges = Edges::Wrap;
        slanted.box.height = 1.3;
        slanted.walls = {{{0, 0}, {10, 1.3}}};
        slanted.balls = {{{5, 0.1}, {0.1, 3}, 0.1}};
        World pegged;
        pegged.box.edges = Edges::Wrap;
        pegged.balls = {{{1, 1}, {3, 1}}, {{5, 5}, {}, 2, 1, 0, true}};
        World hopping;
        hopping.conditions.forces.gravity = {0.0, -9.81};
        hopping.balls = {{{5, 1.1}, {}, 0.1}};

        for (const auto& [world, collisions] : {std::pair{mixed, 10'000'000U},
                                                {slanted, 1'000'000U},
                                                {pegged, 1'000'000U},
                                                {hopping, 1'000'000U}}) {
            const World end =
                worldAt(*makeEventEngine(test::opened(world)), Goal::atCollision(collisions));
            QCOMPARE(end.collisions, collisions);
            QVERIFY2(std::abs(energyDrift(end)) < 1e-17 * collisions, shown(energyDrift(end)));
        }
    }

    // Free fall changes nothing between the balls, so it must change neither pressure nor cost.
    void aWrappedGasFallsAsOne() {
        World world = test::latticeGas(400, 0.3, Edges::Wrap);
        const auto slicesToRun = [](BallEngine& engine) {
            int slices = 1;
            while (engine.advance(Goal::atTime(400), {}) == Stop::Budget)
                ++slices;
            return slices;
        };
        const auto floating = makeEventEngine(world);
        world.conditions.forces.gravity = {3.0, -9.81};
        const auto falling = makeEventEngine(test::opened(world));
        QVERIFY(slicesToRun(*falling) < 1.5 * slicesToRun(*floating));
        const World end = falling->world();
        const Ledger expected = floating->world().ledger;
        QVERIFY(std::abs(end.ledger.pressureIntegral / expected.pressureIntegral - 1) < 0.01);
        QVERIFY(std::abs(end.ledger.temperatureIntegral / expected.temperatureIntegral - 1) < 1e-9);
        QVERIFY2(std::abs(energyDrift(end)) < 1e-12, shown(energyDrift(end)));
    }

    void aGiantAmongSmallBallsKeepsThemOut() {
        for (const Edges edges : {Edges::Walls, Edges::Wrap}) {
            World world = test::withGiant(test::latticeGas(5000, 0.3, edges), 25, 2500);
            world.balls.back().velocity = {9, 5};
            const auto engine = makeEventEngine(test::opened(world));
            for (int second = 1; second <= 8; ++second) {
                const World now = worldAt(*engine, Goal::atTime(second));
                QCOMPARE(now.time, second);
                const Ball& giant = now.balls.back();
                const double period = now.box.size().x * (edges == Edges::Wrap ? 1 : 4);
                const auto touchesNone = [&](const Ball& ball) {
                    const Vec2 apart = ball.position - giant.position;
                    return std::hypot(std::remainder(apart.x, period),
                                      std::remainder(apart.y, period)) > 25.5 - 1e-9;
                };
                QVERIFY(std::all_of(now.balls.begin(), now.balls.end() - 1, touchesNone));
                QVERIFY(std::abs(energyDrift(now)) < 1e-12);
            }
        }
    }
};

QTEST_APPLESS_MAIN(BallEventGasTest)
#include "ball_event_gas_test.moc"
