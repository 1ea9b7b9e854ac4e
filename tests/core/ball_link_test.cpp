// Strings, rods and springs against closed forms.
#include "core/io/scene_file.h"
#include "core/run/script.h"
#include "tests/support/sandbox.h"

#include <fmt/format.h>

#include <numbers>
#include <valarray>

using namespace carom;
using namespace carom::balls;
using test::sandboxPreset;
using test::SandboxRun;
using test::sandboxScene;

namespace {

constexpr double g = 9.81;
constexpr double pi = std::numbers::pi;
const std::string gravity = "[forces]\ngravity = [0, -9.81]\n";

std::string ballAt(Vec2 position, Vec2 velocity = {}, double mass = 1, double radius = 0.05) {
    return fmt::format(
        "[[ball]]\nposition = [{}, {}]\nvelocity = [{}, {}]\nmass = {}\nradius = {}\n", position.x,
        position.y, velocity.x, velocity.y, mass, radius);
}
std::string hung(std::string_view kind, int ball, Vec2 anchor) {
    return fmt::format("[[link]]\nkind = '{}'\nball = {}\nanchor = [{}, {}]\n", kind, ball,
                       anchor.x, anchor.y);
}
std::string joined(std::string_view kind, int ball, int other) {
    return fmt::format("[[link]]\nkind = '{}'\nball = {}\nother = {}\n", kind, ball, other);
}
/// A unit vector, that far anticlockwise from straight down.
Vec2 swungBy(double degrees) {
    return {std::sin(degrees * pi / 180), -std::cos(degrees * pi / 180)};
}

/// Five balls of radius 0.25 on strings of 3 m, the first `lifted` of them at 30°.
std::string cradle(int lifted) {
    std::string toml = gravity;
    for (int ball = 0; ball < 5; ++ball) {
        const Vec2 anchor{4 + 0.5 * ball, 8};
        toml += ballAt(anchor + swungBy(ball < lifted ? -30 : 0) * 3.0, {}, 1, 0.25) +
                hung("string", ball, anchor);
    }
    return toml;
}

/// The largest of 100 looks.
double peakOf(SandboxRun& run, double until, auto read) {
    double peak = 0;
    for (int look = 1; look <= 100; ++look)
        peak = std::max(peak, std::abs(read(run.at(until * look / 100))));
    return peak;
}

double worstStretch(const World& world) {
    double worst = 0;
    for (const Link& link : world.links) {
        const double stretch = endsOf(link, world).distance() / *link.length - 1;
        worst = std::max(worst, link.kind == LinkKind::Rod ? std::abs(stretch) : stretch);
    }
    return worst;
}

/// How far that ball gets above that height before that time.
double riseOf(SandboxRun& run, std::size_t ball, double from, double until) {
    return peakOf(run, until, [&](const World& world) {
        return std::max(0.0, world.balls[ball].position.y - from);
    });
}

/// By the arithmetic-geometric mean, for a length of 1 m.
double exactPeriod(double degrees) {
    double arithmetic = 1;
    double geometric = std::cos(degrees * pi / 360);
    for (int round = 0; round < 6; ++round)
        geometric = std::sqrt(geometric * std::exchange(arithmetic, (arithmetic + geometric) / 2));
    return 2 * pi / std::sqrt(g) / arithmetic;
}

/// The tip of a double pendulum with equal masses on arms of 1 m, from Lagrange's equations by
/// Runge and Kutta's method. It starts with one arm level and the other upright but for `lean` rad.
Vec2 lagrangeTip(double lean, double time) {
    using State = std::valarray<double>; // two angles, and their rates
    const auto rate = [](const State& s) {
        const double gap = s[0] - s[1];
        const double inertia = 3 - std::cos(2 * gap);
        return State{s[2], s[3],
                     -(3 * g * std::sin(s[0]) + g * std::sin(s[0] - 2 * s[1]) +
                       2 * std::sin(gap) * (s[3] * s[3] + s[2] * s[2] * std::cos(gap))) /
                         inertia,
                     2 * std::sin(gap) *
                         (2 * s[2] * s[2] + 2 * g * std::cos(s[0]) + s[3] * s[3] * std::cos(gap)) /
                         inertia};
    };
    constexpr int steps = 5000;
    const double dt = time / steps;
    State state{pi / 2, pi - lean, 0, 0};
    for (int step = 0; step < steps; ++step) {
        const State first = rate(state);
        const State second = rate(state + first * (dt / 2));
        const State third = rate(state + second * (dt / 2));
        state += (first + 2.0 * (second + third) + rate(state + third * dt)) * (dt / 6);
    }
    return swungBy(state[0] * 180 / pi) + swungBy(state[1] * 180 / pi);
}

} // namespace

class BallLinkTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPendulumKeepsItsPeriodAndHeight_data() {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<double>("degrees");
        QTest::addColumn<double>("size");
        QTest::addColumn<double>("period");
        for (const char* kind : {"rod", "string"}) {
            QTest::addRow("%s 10", kind) << kind << 10.0 << 1.0 << 2.009893;
            QTest::addRow("%s 60", kind) << kind << 60.0 << 1.0 << 2.152875;
            QTest::addRow("%s 90", kind) << kind << 90.0 << 1.0 << 2.367842;
            QTest::addRow("%s short", kind) << kind << 10.0 << 0.04 << 2.009893 * 0.2;
        }
    }
    void aPendulumKeepsItsPeriodAndHeight() {
        QFETCH(QString, kind);
        QFETCH(double, degrees);
        QFETCH(double, size);
        QFETCH(double, period);
        const Vec2 anchor{5, 5};
        SandboxRun run(sandboxScene(gravity + ballAt(anchor + swungBy(degrees) * size) +
                                    hung(kind.toStdString(), 0, anchor)));
        // It passes the bottom again, late or early by its offset over its speed.
        const World end = run.at(100.25 * period);
        const Ball& bob = end.balls[0];
        const double fall = size * (1 + swungBy(degrees).y);
        const double lag = std::asin((bob.position.x - 5) / size) * size / std::sqrt(2 * g * fall);
        COMPARE_WITHIN(lag / end.time, 0, 5e-4);
        COMPARE_WITHIN((dot(bob.velocity, bob.velocity) / (2 * g) + bob.position.y - 5 + size) /
                           fall,
                       1, 5e-4);
        COMPARE_WITHIN(end.ledger.lost.total() / (g * fall), 0, 1e-4);
        QCOMPARE(end.collisions, 0U);
        QCOMPARE(run.engineName(), "step");
    }

    void theTensionIsWeightAndTurning() {
        SandboxRun still(sandboxScene(gravity + ballAt({5, 4}, {}, 2) + hung("string", 0, {5, 5})));
        COMPARE_WITHIN(still.at(0).links[0].tension, 2 * g, 1e-9);
        SandboxRun swung(sandboxScene(gravity + ballAt({6, 5}) + hung("string", 0, {5, 5})));
        COMPARE_WITHIN(swung.at(2.367842 / 4).links[0].tension, 3 * g, 0.02);
        SandboxRun balanced(sandboxScene(gravity + ballAt({5, 6}) + hung("rod", 0, {5, 5})));
        COMPARE_WITHIN(balanced.at(1).links[0].tension, -g, 1e-9);
    }

    void aStringGoesSlackAndSnapsTaut() {
        SandboxRun run(sandboxScene(gravity + ballAt({5, 4}, {std::sqrt(3.5 * g), 0}) +
                                    hung("string", 0, {5, 5})));
        double slack = 0;
        while (run.at(slack).balls[0].position.y < 5.5)
            slack += 1e-4;
        QCOMPARE(run.at(slack + 0.03).links[0].tension, 0.0);
        const double snap = slack + std::sqrt(6 / g);
        COMPARE_WITHIN(run.at(snap - 1e-3).ledger.lost.impacts, 0, 1e-6);
        // It arrives at the bottom, and keeps only its sideways speed of √(g/8).
        const World after = run.at(snap + 1e-3);
        COMPARE_WITHIN(after.ledger.lost.impacts, 1.75 * g - g / 16, 0.01);
        COMPARE_WITHIN(length(after.balls[0].position - Vec2{5, 4}), 0, 3e-3);
        COMPARE_WITHIN(energyDrift(after), 0, 1e-4);
        QCOMPARE(after.collisions, 0U);
    }

    void anElasticStringThrowsTheBallBack() {
        SandboxRun run(sandboxScene(gravity + ballAt({5, 4.5}) + hung("string", 0, {5, 5}) +
                                    "length = 2\nrestitution = 0.5"));
        const double fall = std::sqrt(2 * 1.5 / g);
        COMPARE_WITHIN(run.at(1.5 * fall).balls[0].position.y, 3 + 1.5 / 4, 1e-9);
        COMPARE_WITHIN(run.at(5).links[0].tension, g, 1e-6);
    }

    void aCradlePassesOnAsManyAsCameIn() {
        for (const int lifted : {1, 2, 3}) {
            SandboxRun run(sandboxScene(cradle(lifted)));
            const double period = 2 * pi * std::sqrt(3 / g) * 1.0174088;
            for (const int swing : {1, 11}) {
                const World far = run.at(swing * period / 2);
                for (int ball = 0; ball < 5; ++ball)
                    COMPARE_WITHIN(far.balls[static_cast<std::size_t>(ball)].position.x - 4 -
                                       0.5 * ball,
                                   ball < 5 - lifted ? 0 : 1.5, 3e-3);
            }
            COMPARE_WITHIN(run.row(0).time, period / 4, 5e-4);
            COMPARE_WITHIN(Energies(run.at(50 * period)).error /
                               (lifted * g * 3 * (1 + swungBy(30).y)),
                           0, 3e-4);
        }
        QCOMPARE(SandboxRun(sandboxScene(cradle(1))).at(2).collisions, 4U);
    }

    void aBallisticPendulumRises() {
        // A bullet of 0.1 kg at 20 m/s, itself on a string, sticks to 1.9 kg: both go on at 1 m/s.
        SandboxRun run(sandboxScene(gravity + "[restitution]\nbodies = 0\n" +
                                    ballAt({4.9, 3}, {20, 0}, 0.1) + ballAt({5, 3}, {}, 1.9) +
                                    hung("string", 0, {4.9, 5}) + hung("string", 1, {5, 5})));
        for (const std::size_t ball : {0U, 1U})
            COMPARE_WITHIN(run.at(2 * pi * std::sqrt(2 / g) * 1.0032 / 4).balls[ball].position.y -
                               3,
                           1 / (2 * g), 5e-5);
    }

    void anElasticImpactOnARodLosesNothing() {
        // The rod lets ball 1 move only along x. At 45° it meets the blow with twice its mass.
        const double side = std::sqrt(0.5);
        SandboxRun run(sandboxScene(ballAt({4, 4}, {1, 1}, 1, 0.5) + ballAt({5, 5}, {}, 1, 0.5) +
                                    hung("rod", 1, {5, 8})));
        COMPARE_WITHIN(kineticEnergy(run.at(1)), 1, 1e-6);
        COMPARE_WITHIN(run.row(0).time, 1 - side, 1e-9);
        COMPARE_WITHIN(length(run.row(0).vA - Vec2{-1, -1} / 3.0), 0, 1e-8);
        COMPARE_WITHIN(length(run.row(0).vB - Vec2{4.0 / 3, 0}), 0, 1e-8);
        COMPARE_WITHIN(run.row(0).energyLost, 0, 1e-8);
    }

    void aTumblingDumbbellKeepsItsEnergy() {
        for (const char* edges : {"box.edges=walls", "box.edges=wrap"}) {
            SandboxRun run(sandboxScene(
                ballAt({4, 5}, {3, 4}, 1, 0.4) + ballAt({5.5, 5}, {3, -1}, 3, 0.4) +
                    joined("rod", 0, 1) + "[[fill]]\ncount = 10\nradius = 0.4\nspeed = 2",
                {edges}));
            COMPARE_WITHIN(peakOf(run, 30, worstStretch), 0, 1e-5);
            COMPARE_WITHIN(kineticEnergy(run.at(30)) / run.at(30).ledger.energyInitial, 1, 1e-3);
        }
    }

    void thermalWallsGiveADumbbellItsShare() {
        // Two ways to move and one to turn hold half of the temperature each.
        SandboxRun run(sandboxScene("box = {width = 4, height = 4, temperature = 2}\n" +
                                    ballAt({1, 2}, {1, 2}) + ballAt({2, 2}, {1, -1}, 3) +
                                    joined("rod", 0, 1)));
        constexpr int looks = 4000;
        double sum = 0;
        for (int look = 1; look <= looks; ++look)
            sum += kineticEnergy(run.at(look));
        COMPARE_WITHIN(sum / looks, 3, 0.3);
        COMPARE_WITHIN(energyDrift(run.at(looks)), 0, 1e-4);
    }

    void twoMassesOnASpringKeepTimeAndMomentum() {
        for (const double stiffness : {3.0, 3e4}) {
            SandboxRun run(sandboxScene("[box]\nedges = 'wrap'\n" + ballAt({4, 5}, {1, 0}, 1) +
                                        ballAt({6.5, 5}, {1, 0}, 3) + joined("spring", 0, 1) +
                                        fmt::format("length = 2\nstiffness = {}", stiffness)));
            COMPARE_WITHIN(potentialEnergy(run.at(0)), stiffness / 8, 1e-9);
            const World end = run.at(100.25 * 2 * pi * std::sqrt(0.75 / stiffness));
            COMPARE_WITHIN(endsOf(end.links[0], end).distance(), 2, 0.01);
            COMPARE_WITHIN(length(momentum(end) - Vec2{4, 0}), 0, 1e-8);
            COMPARE_WITHIN(energyDrift(end), 0, 2e-4);
        }
    }

    void aDampedSpringDecaysAsTheFormulaSays() {
        SandboxRun run(sandboxScene(ballAt({7.5, 5}) + hung("spring", 0, {5, 5}) +
                                    "length = 2\nstiffness = 26\ndamping = 2"));
        const World end = run.at(2 * pi / 5);
        COMPARE_WITHIN(end.balls[0].position.x, 7 + 0.5 * std::exp(-2 * pi / 5), 2e-4);
        COMPARE_WITHIN(energyDrift(end), 0, 1e-3);
    }

    void hardChainsStayStable_data() {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<int>("count");
        QTest::addColumn<double>("lastMass");
        QTest::newRow("50 rods") << "rod" << 50 << 1.0;
        QTest::newRow("50 strings") << "string" << 50 << 1.0;
        QTest::newRow("heavy on light") << "rod" << 2 << 1000.0;
        QTest::newRow("heavy on light strings") << "string" << 5 << 1000.0;
        QTest::newRow("light on heavy") << "rod" << 2 << 0.001;
    }
    void hardChainsStayStable() {
        QFETCH(QString, kind);
        QFETCH(int, count);
        QFETCH(double, lastMass);
        const Vec2 anchor{5, 6};
        std::string toml = gravity + hung(kind.toStdString(), 0, anchor);
        for (int ball = 0; ball < count; ++ball)
            toml += ballAt(anchor + swungBy(70) * (4.0 * (ball + 1) / count), {},
                           ball + 1 < count ? 1 : lastMass, 0.02) +
                    (ball > 0 ? joined(kind.toStdString(), ball - 1, ball) : "");
        SandboxRun run(sandboxScene(toml));
        COMPARE_WITHIN(peakOf(run, 5, worstStretch), 0, 1e-4);
        const World end = run.at(5);
        COMPARE_WITHIN(end.ledger.peakError / driftScale(end), 0, 1e-3);
    }

    void linksHoldInAPile() {
        SandboxRun run(
            sandboxScene(gravity + "[box]\nwidth = 4\n[restitution]\nbodies = 0.3\nwalls = 0.3\n" +
                         ballAt({1, 1}, {}, 1, 0.2) + ballAt({2, 1.5}, {}, 1, 0.2) +
                         ballAt({3, 1}, {}, 1, 0.2) + joined("rod", 0, 1) +
                         hung("string", 2, {2, 9}) + "[[fill]]\ncount = 100\nradius = 0.2"));
        COMPARE_WITHIN(peakOf(run, 5, worstStretch), 0, 0.01);
        COMPARE_WITHIN(energyDrift(run.at(5)), 0, 5e-3);
    }

    void slicesChangeNothing() {
        QVERIFY(test::isSameHoweverSliced(sandboxScene(cradle(2) + ballAt({2, 3}, {4, 6}) +
                                                       joined("spring", 5, 4) + "damping = 0.1"),
                                          3));
    }

    void editsAndSavedMomentsCarryLinks() {
        const Scene scene =
            sandboxScene(gravity + ballAt({1, 1}) + ballAt({6, 5}) + ballAt({7, 5}) +
                         hung("string", 0, {1, 2}) + hung("rod", 1, {5, 5}) + joined("rod", 1, 2));
        SandboxRun run(scene);
        run.at(0.3);
        run.edit(RemoveBall{0});
        QCOMPARE(run.at(0.5).links.size(), 2U);
        StringSink file;
        writeScene(sceneAt(scene, run.engine->frame()), file);
        const World saved = SandboxRun(readScene(file.text, "saved")).at(0.5);
        COMPARE_WITHIN(length(saved.balls[1].position - run.at(1).balls[1].position), 0, 1e-3);

        // A ball that is dragged stays on its links, and a rod's new length moves its ball.
        const World start = SandboxRun(scene).at(0);
        Ball dragged = start.balls[2];
        dragged.position = {5, 1};
        COMPARE_WITHIN(length(edited(start, SetBall{dragged}).balls[2].position - Vec2{5, 3}), 0,
                       0.05);
        COMPARE_WITHIN(worstStretch(edited(start, SetBall{dragged})), 0, 1e-9);
        Link shorter = start.links[0];
        shorter.length = 0.25;
        COMPARE_WITHIN(edited(start, SetFixture<Link>{shorter}).balls[0].position.y, 1.75, 1e-12);
    }

    void theCradleLessonSendsOneBallAsHigh() {
        for (std::size_t ball = 1; ball < 5; ++ball) {
            SandboxRun run(sandboxPreset("hanging-cradle"));
            COMPARE_WITHIN(riseOf(run, ball, 1, 2), ball == 4 ? 0.5 : 0, 5e-4);
        }
    }

    void theBallisticLessonsBulletLodgesAndRises() {
        for (const double speed : {50.0, 100.0, 200.0}) {
            SandboxRun run(
                sandboxPreset("ballistic-pendulum", {fmt::format("ball.2.speed={}", speed)}));
            const double together = 0.02 * speed;
            COMPARE_WITHIN(riseOf(run, 0, 0.7, 1.5) / (together * together / (2 * g)), 1, 2e-3);
            const World later = run.at(2);
            COMPARE_WITHIN(length(later.balls[2].position - later.balls[0].position), 0.24, 1e-3);
            COMPARE_WITHIN(length(later.balls[2].velocity - later.balls[0].velocity), 0, 1e-3);
            COMPARE_WITHIN(later.ledger.lost.total() / (0.01 * speed * speed), 0.98, 1e-3);
        }
    }

    void thePeriodLessonsPendulumsKeepTheirOwnTimes() {
        for (std::size_t ball = 0; const auto& [degrees, noted] :
                                   {std::pair(10.0, 2.010), {60.0, 2.153}, {90.0, 2.368}}) {
            COMPARE_WITHIN(exactPeriod(degrees), noted, 5e-4);
            const World end =
                SandboxRun(sandboxPreset("pendulum-period")).at(3.25 * exactPeriod(degrees));
            const Ball& bob = end.balls[ball];
            COMPARE_WITHIN((bob.position.x - end.links[ball++].anchor.x) / bob.velocity.x, 0, 2e-3);
        }
    }

    void theSlackLessonsBallLeavesItsCircle() {
        SandboxRun run(sandboxPreset("slack-string"));
        double slack = 0;
        while (run.at(slack).balls[0].position.y < 0.7 + 1.5) {
            QVERIFY(run.at(slack).links[0].tension > 0 || run.at(slack).balls[0].position.y > 2.18);
            slack += 1e-3;
        }
        QCOMPARE(run.at(slack + 0.02).links[0].tension, 0.0);
        COMPARE_WITHIN(run.at(slack + std::sqrt(0.375 / g)).balls[0].position.y - 0.7, 27.0 / 16,
                       1e-3);
        COMPARE_WITHIN(run.at(slack + 0.775).ledger.lost.total(), 0, 1e-4);
        COMPARE_WITHIN(run.at(slack + 0.785).ledger.lost.total() / (1.75 * g), 27.0 / 28, 1e-3);

        for (const auto& [kind, speed] : {std::pair("link.0.kind=string", "ball.0.speed=7.01"),
                                          {"link.0.kind=rod", "ball.0.speed=6.27"}}) {
            SandboxRun round(sandboxPreset("slack-string", {kind, speed}));
            COMPARE_WITHIN(riseOf(round, 0, 0.7, 2), 2, 1e-3);
            COMPARE_WITHIN(round.at(3).ledger.lost.total(), 0, 1e-3);
        }
    }

    void theDoublePendulumsPartWhenLagrangeSays() {
        const auto gapAt = [](double lean, double time) {
            return length(lagrangeTip(lean, time) - lagrangeTip(0, time));
        };
        QVERIFY(gapAt(1e-3, 5.3) < 0.5 && gapAt(1e-3, 5.4) > 0.5);
        QVERIFY(gapAt(1e-4, 6.65) < 0.5 && gapAt(1e-4, 6.75) > 0.5);
        SandboxRun run(sandboxPreset("double-pendulum"));
        for (const double time : {2.0, 5.3, 5.4}) {
            const World now = run.at(time);
            COMPARE_WITHIN(
                length(now.balls[1].position - now.links[0].anchor - lagrangeTip(0, time)), 0,
                0.01);
            COMPARE_WITHIN(
                length(now.balls[3].position - now.links[2].anchor - lagrangeTip(1e-3, time)), 0,
                0.01);
        }
    }

    void theBumperLessonsForceIsHalfASine() {
        for (const double stiffness : {8.0, 32.0}) {
            SandboxRun run(
                sandboxPreset("spring-bumper", {fmt::format("link.0.stiffness={}", stiffness)}));
            const double rate = std::sqrt(stiffness / 0.5); // the reduced mass is 0.5 kg
            const double peak = 2 * stiffness / rate;
            for (const double angle : {0.5, pi / 2, 2.5, 3.1})
                COMPARE_WITHIN(run.at(0.75 + angle / rate).links[0].tension / peak,
                               -std::sin(angle), 0.01);
            const World after = run.at(2);
            COMPARE_WITHIN(after.balls[0].velocity.x, 2, 0.01);
            COMPARE_WITHIN(after.balls[1].velocity.x, 0, 0.01);
        }
    }

    void badInputNamesItsCause_data() {
        QTest::addColumn<QString>("toml");
        QTest::addColumn<QString>("cause");
        const auto add = [](const std::string& toml, const char* cause) {
            QTest::newRow(cause) << QString::fromStdString(toml + ballAt({5, 5})) << cause;
        };
        add(hung("rod", 3, {1, 1}), "link.0.ball is 3, but there is no such ball");
        add(joined("rod", 0, 1), "link.0.other is 1, but there is no such ball");
        add(joined("rod", 0, 0), "to itself");
        add(hung("rod", 0, {5, 5}), "a length of 0");
        add(hung("spring", 0, {5, 6}) + "length = 0\n", "must be above 0");
        add(hung("rod", 0, {5, 6}) + "length = 2\n", "does not fit its ends");
        add(hung("string", 0, {5, 8}) + "length = 2\n", "does not reach its ends");
        add(hung("rod", 0, {5, 6}) + "other = 1\n", "link.0.anchor and link.0.other exclude");
        add("[[link]]\nball = 0\n", "link.0.anchor is missing; give it, or other");
        add("engine = 'event'\n" + hung("rod", 0, {5, 6}), "the event engine has no links");
        add(hung("spring", 0, {5, 6}) + "stiffness = 1e10\n", "set step.dt to");
    }
    void badInputNamesItsCause() {
        QFETCH(QString, toml);
        QFETCH(QString, cause);
        const QString message = test::refusalOf(toml.toStdString());
        QVERIFY2(message.contains(cause), qPrintable(message));
    }
};

QTEST_APPLESS_MAIN(BallLinkTest)
#include "ball_link_test.moc"
