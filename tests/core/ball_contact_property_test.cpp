// What must hold for balls in contact in any ordinary scene, and for the solvers and the ledger.
#include "core/balls/auto_engine.h"
#include "core/balls/space.h"
#include "core/balls/step/step_engine.h"
#include "core/balls/step/vector_solver.h"
#include "tests/support/event_worlds.h"
#include "tests/support/piles.h"
#include "tests/support/sandbox.h"
#include "tests/support/scenes.h"
#include "tests/support/similar_worlds.h"

#include <QTest>
#include <rapidcheck.h>

#include <random>

using namespace carom;
using namespace carom::balls;
using test::Similarity;

namespace {

constexpr double defaultStep = 1.0 / 60;
constexpr double duration = 2;

class Dice {
public:
    Dice()
        : generator_(
              *rc::gen::noShrink(rc::gen::resize(100, rc::gen::arbitrary<std::uint64_t>()))) {}
    double between(double low, double high) {
        return low + (high - low) * std::ldexp(static_cast<double>(generator_() >> 11), -53);
    }
    double oneOf(std::initializer_list<double> values) {
        return values.begin()[generator_() % values.size()];
    }

private:
    std::mt19937_64 generator_;
};

/// Unequal balls that fall on a peg and into a funnel, above a floor. Its edges are open.
World anyScene(int mostBalls) {
    Dice dice;
    World world;
    world.box.edges = Edges::Open;
    world.conditions.forces = {
        {0.0, -9.81}, {dice.oneOf({0, 3}), 0.0}, dice.oneOf({0, 0, 0.5}), dice.oneOf({0, 0, 0.2})};
    world.conditions.restitution = {dice.oneOf({0, 0.3, 0.6, 0.9}),
                                    dice.oneOf({0, 0, 0.3, 0.6, 1})};
    const Vec2 throat{dice.between(3, 7), dice.between(1, 2)};
    world.walls.add({{0, dice.between(2, 4)}, throat});
    world.walls.add({throat + Vec2{dice.oneOf({0, 0, 1}), 0}, {10, dice.between(2, 4)}});
    world.walls.add({{-100, 0}, {100, 0}});
    Space space(world);
    for (auto left = static_cast<int>(dice.between(1, mostBalls + 1)) + 1; left > 0;) {
        const bool peg = world.balls.empty();
        const Ball ball{{dice.between(1, 9), dice.between(2.5, 6)},
                        peg ? Vec2{} : Vec2{dice.between(-2, 2), dice.between(-2, 2)},
                        dice.between(0.15, 0.4),
                        dice.oneOf({0.3, 1, 1, 10}),
                        0,
                        peg};
        if (space.isFree(ball.position, ball.radius)) {
            space.add(world.balls.emplace_back(ball));
            --left;
        }
    }
    return test::opened(world);
}

World outcome(const World& start, double time = duration, double dt = defaultStep) {
    const auto engine = makeAutoEngine(start, dt, false);
    test::advanceFully(*engine, Goal::atTime(time));
    return engine->world();
}

/// The largest distance between a ball in `other` and where `placeOf` puts that in `world`.
template <class PlaceOf = std::identity>
double misfit(const World& world, const World& other, PlaceOf placeOf = {}) {
    double largest = 0;
    for (const Ball& ball : world.balls)
        if (!ball.fixed)
            largest =
                std::max(largest, length(other.find(ball.id)->position - placeOf(ball.position)));
    return largest;
}

/// How far two equally good computations of the scene may part: the engine's thousandth, and more
/// where the scene itself magnifies small errors.
double allowedMisfit(const World& start, const World& end) {
    World nudged = start;
    for (Ball& ball : nudged.balls)
        ball.velocity += ball.fixed ? Vec2{} : Vec2{1e-4, ball.id % 2 == 0 ? 1e-4 : -1e-4};
    return 1e-3 + 3 * misfit(end, outcome(nudged));
}

/// A solver whose impulses are all a tenth too small.
void weakSolver(step::ContactProblem& problem) {
    const std::vector<Vec2> before = problem.velocities;
    step::solveContacts(problem);
    for (step::Constraint& constraint : problem.constraints)
        constraint.impulse *= 0.9;
    for (std::size_t body = 0; body < before.size(); ++body)
        problem.velocities[body] -= (problem.velocities[body] - before[body]) * 0.1;
}

} // namespace

class BallContactPropertyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aTurnedOrMirroredCopyMovesAlike() {
        QVERIFY(rc::check([] {
            const World start = anyScene(3);
            const World end = outcome(start);
            const Similarity view{Dice().between(0, 360), *rc::gen::arbitrary<bool>()};
            RC_ASSERT(misfit(end, outcome(view.of(start)), [&](Vec2 place) {
                          return view.position(place);
                      }) < allowedMisfit(start, end));
        }));
    }

    void unitsChangeNoBit() {
        QVERIFY(rc::check([] {
            const World start = anyScene(30);
            const World end = outcome(start);
            const Similarity units =
                *rc::gen::element(Similarity{.length = -33, .mass = -84, .time = -41},
                                  Similarity{.length = 29, .mass = 79, .time = 18},
                                  Similarity{.length = 1, .mass = -3, .time = 7});
            const World scaled =
                outcome(units.of(start), units.seconds(duration), units.seconds(defaultStep));
            RC_ASSERT(scaled.collisions == end.collisions);
            RC_ASSERT(scaled.balls == units.of(end).balls);
            RC_ASSERT(energyDrift(scaled) == energyDrift(end));
        }));
    }

    void aCopyThatMovesAlongTheFloorMovesAlike() {
        QVERIFY(rc::check([] {
            World start = anyScene(12);
            start.walls.erase(start.walls.begin(), start.walls.end() - 1);
            start.balls.front().fixed = false;
            const World end = outcome(test::opened(start));
            const Vec2 boost{7, 0};
            World moving = start;
            for (Ball& ball : moving.balls)
                ball.velocity += boost;
            moving.conditions.forces.wind = Point::of(start.conditions.forces.wind.value() + boost);
            RC_ASSERT(misfit(end, outcome(test::opened(moving)), [&](Vec2 place) {
                          return place + boost * duration;
                      }) < allowedMisfit(start, end));
        }));
    }

    void cuttingAWallInTwoChangesNothing() {
        QVERIFY(rc::check([] {
            const World start = anyScene(3);
            const World end = outcome(start);
            World cut = start;
            Dice dice;
            for (std::size_t index = 0; index < start.walls.size(); ++index) {
                const auto [from, to] = std::pair(start.walls[index].from, start.walls[index].to);
                cut.walls[index].to = from + (to - from) * dice.between(0.5, 0.55);
                cut.walls.add({to, cut.walls[index].to});
            }
            RC_ASSERT(misfit(end, outcome(cut)) < allowedMisfit(start, end));
        }));
    }

    void aBodyThatIsNeverTouchedChangesNothing() {
        QVERIFY(rc::check([] {
            const World start = anyScene(3);
            const World end = outcome(start);
            World crowded = start;
            crowded.balls.push_back({{-300, 0}, {-1, 5}, 2, 1e3});
            crowded.balls.push_back({{5, -20}, {}, 0.01, 1, 0, true});
            RC_ASSERT(misfit(end, outcome(test::opened(crowded))) < allowedMisfit(start, end));
        }));
    }

    void energyNeverRisesAndTheDriftIsSmall() {
        QVERIFY(rc::check([] {
            World start = anyScene(*rc::gen::element(3, 12, 40));
            start.conditions.forces.wind = {};
            const auto engine = makeAutoEngine(start, defaultStep, false);
            double lowest = start.ledger.energyInitial;
            for (int look = 1; look <= 100; ++look) {
                test::advanceFully(*engine, Goal::atTime(look * 0.0371));
                const Energies now(engine->world());
                RC_ASSERT(now.kinetic + now.potential < lowest + 1e-3 * now.scale);
                RC_ASSERT(std::abs(now.drift()) < 5e-3);
                lowest = std::min(lowest, now.kinetic + now.potential);
            }
        }));
    }

    // In one scene an error may happen to be small at the longer step, so they are summed.
    void halvingTheStepShrinksTheError() {
        std::array<double, 3> logErrors{};
        QVERIFY(rc::check([&] {
            const World start = anyScene(2);
            const World truth = outcome(start, duration, defaultStep / 64);
            for (int halvings = 0; double& sum : logErrors)
                sum +=
                    std::log2(1e-9 + misfit(truth, outcome(start, duration,
                                                           std::ldexp(defaultStep, -halvings++)))) /
                    100;
        }));
        QVERIFY2(
            logErrors[1] < logErrors[0] - 0.5 && logErrors[2] < logErrors[1] - 0.5,
            qPrintable(QString("%1 %2 %3").arg(logErrors[0]).arg(logErrors[1]).arg(logErrors[2])));
    }

    void aWrongImpulseShowsAsDrift() {
        World ramp;
        ramp.conditions.forces.gravity = {0.0, -9.81};
        ramp.conditions.restitution = {0.5, 0.5};
        ramp.walls.add({{1, 9}, {9, 3}});
        ramp.balls = {{{2.1, 8.8}, {}}};
        const auto drift = [&](step::ContactSolver solver) {
            StepEngine engine(test::opened(ramp), defaultStep, solver);
            test::advanceFully(engine, Goal::atTime(1));
            return std::abs(energyDrift(engine.world()));
        };
        COMPARE_WITHIN(drift(step::solveContacts), 0, 1e-12);
        QVERIFY2(drift(weakSolver) > 1e-3, qPrintable(QString::number(drift(weakSolver))));
    }

    void theVectorSolverAgreesWithTheReference() {
        QVERIFY(rc::check([] {
            Dice dice;
            const auto count = static_cast<Slot>(dice.oneOf({2, 9, 40, 1100}));
            const double friction = dice.oneOf({0, 0.1});
            const double rolling = dice.oneOf({0, 0.05});
            step::ContactProblem problem;
            for (Slot body = 0; body < count; ++body) {
                problem.velocities.push_back({dice.between(-1, 1), dice.between(-1, 1)});
                problem.inverseMasses.push_back(dice.oneOf({0.1, 1, 3}));
                // Most partners are near in memory, as in a pile, and some are anywhere.
                const auto other =
                    static_cast<Slot>(dice.between(body + 1, body + dice.oneOf({5, 5, 1100})));
                const double angle = dice.between(0, 7);
                problem.constraints.push_back({body,
                                               other < count ? other : step::Constraint::fixed,
                                               {std::cos(angle), std::sin(angle)},
                                               dice.oneOf({0, -0.2}),
                                               dice.oneOf({0, 1})});
                if (friction == 0)
                    continue;
                problem.rims.push_back(dice.between(-0.2, 0.2));
                problem.inverseRimMasses.push_back(problem.inverseMasses.back() /
                                                   dice.oneOf({0.4, 1}));
                problem.grips.push_back(
                    {{friction}, {rolling}, other < count ? 0.3 : 1, other < count ? 0.7 : 0});
            }

            const step::Strips strips(count);
            step::VectorSolver solver;
            const step::VectorSolver::Units units(dice.oneOf({1e-3, 1, 1e3}),
                                                  dice.oneOf({1e-9, 1}));
            const step::Roughness roughness = friction == 0  ? step::Roughness::Smooth
                                              : rolling == 0 ? step::Roughness::Sliding
                                                             : step::Roughness::Rolling;
            step::SeatingPlan plan(strips, roughness);
            solver.reset(plan, roughness, units);
            for (Slot body = 0; body < count; ++body) {
                solver.set(body, step::VectorSolver::Mover{problem.velocities[body],
                                                           problem.inverseMasses[body]});
                if (friction > 0)
                    solver.set(body, step::VectorSolver::Turner{problem.rims[body],
                                                                problem.inverseRimMasses[body]});
            }
            solver.pack([&](std::uint32_t strip) {
                if (strip == strips.count())
                    plan.seatLeftovers();
                for (Slot body = strips.begin(strip); body < strips.end(strip); ++body) {
                    const step::ConstraintRow row = solver.rowOf(strip, problem.constraints[body]);
                    friction > 0 ? plan.add(strip, row, solver.rowsOf(row, problem.grips[body], {}))
                                 : plan.add(strip, row);
                }
            });
            solver.solve(20'000, 1e-8);
            step::solveContacts(problem);
            for (Slot body = 0; body < count; ++body) {
                RC_ASSERT(length(solver.velocity(body) - problem.velocities[body]) < 1e-4);
                if (friction > 0)
                    RC_ASSERT(std::abs(solver.rim(body) - problem.rims[body]) < 1e-4);
            }
        }));
    }
};

QTEST_APPLESS_MAIN(BallContactPropertyTest)
#include "ball_contact_property_test.moc"
