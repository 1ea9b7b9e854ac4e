#include "core/run/tracker.h"
#include "tests/support/sandbox.h"

#include <numbers>

using namespace carom;
using test::sandboxScene;

namespace {

constexpr double g = 9.81;
using enum FlightMark::Kind;

/// Thrown from the floor at (12, 16) m/s, with room for two bounces.
Scene throwScene(const std::vector<std::string>& changes = {}) {
    return sandboxScene("box = {width = 100, height = 30}\nforces = {gravity = [0, -9.81]}\n"
                        "[[ball]]\nposition = [2, 0.5]\nvelocity = [12, 16]\n",
                        changes);
}

Tracks tracksOf(const Script& script, double until, std::optional<BallId> followed = std::nullopt) {
    Tracker tracker(script, followed);
    tracker.extendTo(until);
    return tracker.tracks();
}

Tracks tracksOf(const Scene& scene, double until) {
    return tracksOf(Script::of(scene), until);
}

} // namespace

class TrackerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void marksAParabolaAndItsBounce() {
        const Tracks tracks = tracksOf(throwScene({"restitution.walls=0.5"}), 5);
        const std::vector<FlightMark>& marks = tracks.marks;
        QVERIFY(marks.size() >= 4);
        QVERIFY(marks[0].kind == Peak && marks[1].kind == Landing && marks[2].kind == Peak);
        COMPARE_WITHIN(marks[0].time, 16 / g, 1e-13);
        COMPARE_WITHIN(marks[0].height, 128 / g, 1e-12);
        COMPARE_WITHIN(marks[0].range, 192 / g, 1e-12);
        COMPARE_WITHIN(marks[1].time, 32 / g, 1e-13);
        COMPARE_WITHIN(marks[1].height, 0, 1e-12);
        COMPARE_WITHIN(marks[1].range, 384 / g, 1e-12);
        COMPARE_WITHIN(marks[2].height, 32 / g, 1e-12);
        COMPARE_WITHIN(marks[3].range, 192 / g, 1e-12);

        const std::vector<TrackPoint>& flashes = tracks.balls.at(0).flashes;
        QCOMPARE(tracks.flashInterval, 0.5);
        for (std::size_t flash = 0; flash <= 6; ++flash) {
            const double t = 0.5 * double(flash);
            QCOMPARE(flashes.at(flash).time, t);
            COMPARE_WITHIN(flashes[flash].position.y, 0.5 + 16 * t - g * t * t / 2, 1e-12);
        }
    }

    void aThrowFromBelowAnOpenBoxIsMeasuredFromItsStart() {
        const Tracks tracks = tracksOf(throwScene({"box.edges=open", "ball.0.position=[2,0]"}), 2);
        COMPARE_WITHIN(tracks.marks.at(0).height, 128 / g, 1e-12);
    }

    void marksAFlightWithLinearDrag() {
        constexpr double k = 0.4;
        const auto x = [](double t) { return 12 / k * -std::expm1(-k * t); };
        const auto y = [](double t) { return (16 + g / k) / k * -std::expm1(-k * t) - g * t / k; };
        const double top = std::log1p(k * 16 / g) / k;
        double down = 2 * top;
        for (int round = 0; round < 20; ++round) // Newton's method
            down -= y(down) / ((16 + g / k) * std::exp(-k * down) - g / k);

        const auto marks = tracksOf(throwScene({"forces.linear_drag=0.4"}), 3).marks;
        QCOMPARE(marks.size(), 2U);
        COMPARE_WITHIN(marks[0].time, top, 1e-9);
        COMPARE_WITHIN(marks[0].height, y(top), 1e-8);
        COMPARE_WITHIN(marks[0].range, x(top), 1e-8);
        COMPARE_WITHIN(marks[1].time, down, 1e-7);
        COMPARE_WITHIN(marks[1].range, x(down), 1e-6);
    }

    void marksAnUpwardThrowWithQuadraticDrag() {
        const double terminal = std::sqrt(g / 0.02);
        const double height = std::log1p(256 / (terminal * terminal)) / (2 * 0.02);
        const double top = terminal / g * std::atan(16 / terminal);
        const auto marks =
            tracksOf(throwScene({"forces.quadratic_drag=0.02", "ball.0.velocity=[0,16]"}), 3.2)
                .marks;
        QCOMPARE(marks.size(), 2U);
        COMPARE_WITHIN(marks[0].time, top, 1e-7);
        COMPARE_WITHIN(marks[0].height, height, 1e-7);
        COMPARE_WITHIN(marks[1].time, top + terminal / g * std::acosh(std::exp(0.02 * height)),
                       1e-7);
    }

    void marksADropUntilItsHopsCannotBeSeen() {
        const Scene scene = sandboxScene("forces = {gravity = [0, -9.81]}\n"
                                         "restitution = {walls = 0.8}\n"
                                         "[[ball]]\nposition = [2, 2.1]\nradius = 0.1\n");
        const Tracks tracks = tracksOf(scene, 8);
        QCOMPARE(tracks.marks.size(), 2U * 18); // 2 × 0.64^17 m is the last above 1 mm
        for (std::size_t hop = 0; hop < 18; ++hop)
            COMPARE_WITHIN(tracks.marks[2 * hop].height, 2 * std::pow(0.64, hop), 1e-11);
        const Tracks later = tracksOf(scene, 20);
        QVERIFY(later.marks == tracks.marks && later.balls == tracks.balls);
    }

    void upIsAgainstGravityAndRangeIsUnwrapped() {
        const auto sideways = tracksOf(throwScene({"forces.gravity=[-8,0]"}), 3.1).marks;
        COMPARE_WITHIN(sideways.at(0).height, 1.5 + 9, 1e-12);
        COMPARE_WITHIN(sideways.at(0).range, -24, 1e-12);

        const Tracks wrapped = tracksOf(throwScene({"box.edges=wrap", "box.width=5"}), 2);
        COMPARE_WITHIN(wrapped.marks.at(0).range, 192 / g, 1e-12);
        QCOMPARE(std::ranges::count(wrapped.balls.at(0).path, false, &TrackPoint::joined), 1 + 5);

        QVERIFY(tracksOf(throwScene({"forces.gravity=[0,0]"}), 9).marks.empty());
    }

    void aThrowByHandStartsANewFlight() {
        Run run(Script::of(throwScene()));
        run.seek(Goal::atTime(Rational(1, 3)));
        run.edit(balls::SetBall{{{50, 0.5}, {-3, 4}}});
        const Tracks tracks = tracksOf(run.script(), 1.2);
        QCOMPARE(tracks.marks.size(), 2U);
        COMPARE_WITHIN(tracks.marks[1].time, 1.0 / 3 + 8 / g, 1e-13);
        COMPARE_WITHIN(tracks.marks[1].range, -24 / g, 1e-12);
        QCOMPARE(std::ranges::count(tracks.balls.at(0).path, false, &TrackPoint::joined), 2);
    }

    void followsOneBallOfACrowdAlikeInAnyLegs() {
        const Script script = Script::of(sandboxScene(
            "forces = {gravity = [0, -9.81], linear_drag = 0.1}\n[[fill]]\ncount = 20\n"));
        Tracker inLegs(script, 7);
        for (const double time : {0.01, 0.77, 0.3, std::numbers::e, 4.0})
            inLegs.extendTo(time);
        const Tracks tracks = tracksOf(script, 4, 7);
        QVERIFY(inLegs.tracks() == tracks);
        QCOMPARE(tracks.balls.size(), 1U);
        QVERIFY(tracks.marks.size() > 2);
        Run run(script);
        for (const FlightMark& mark : tracks.marks) {
            run.seek(Goal::atTime(mark.time));
            COMPARE_WITHIN(length(run.frame().balls().find(7)->position - mark.position), 0, 1e-9);
        }
    }

    void stopsAtItsLimit() {
        Tracker tracker(Script::of(throwScene({"forces.gravity=[0,0]"})), std::nullopt);
        tracker.extendTo(1e9);
        QVERIFY(tracker.finished());
        QCOMPARE(tracker.tracks().until, Tracker::mostFlashes * tracker.flashInterval());
    }
};

QTEST_APPLESS_MAIN(TrackerTest)
#include "tracker_test.moc"
