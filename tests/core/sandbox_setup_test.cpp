#include "core/balls/geometry.h"
#include "core/model/error.h"
#include "core/scene/parameter.h"
#include "tests/support/sandbox.h"

#include <QTest>
#include <fmt/format.h>

#include <numbers>

using namespace carom;
using namespace carom::balls;
using namespace carom::test;

namespace {

World startOf(const std::string& toml) {
    const Scene scene = sandboxScene(toml);
    return startWorld(scene.balls(), scene.settings);
}

/// By brute force, so that it owes nothing to the index. Negative where bodies overlap.
double leastClearance(const World& world) {
    const Vec2 size = world.box.size();
    double least = size.x;
    for (const Ball& a : world.balls) {
        const Vec2 at = a.position;
        if (world.box.edges == Edges::Walls)
            least =
                std::min(least, std::min({at.x, at.y, size.x - at.x, size.y - at.y}) - a.radius);
        for (const Wall& wall : world.walls)
            least = std::min(least, length(at - nearestOn(wall, at)) - a.radius);
        for (const Ball& b : world.balls)
            if (a.id < b.id)
                least = std::min(least, length(separation(world.box, at, b.position)) - a.radius -
                                            b.radius);
    }
    return least;
}

constexpr double touching = -1e-8;

const std::string crowd = "box = {width = 20, height = 30}\nforces.gravity = [0, -10]\n"
                          "fill = [{count = 400, region = [[0, 0], [20, 20]]}]";
const std::string boids = "box = {width = 300, height = 300}\nfill = [{count = 12000}]\n[flock]";

} // namespace

class SandboxSetupTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// Each is a valid scene, and the one change that spoils it.
    void refusals_data() {
        QTest::addColumn<QString>("toml");
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("words");
        const auto row = [](const QString& toml, const char* key, const char* value,
                            const char* words) {
            QTest::addRow("%s=%s", key, value) << toml << key << value << words;
        };
        const QString bodies = "ball = [{position = [9.5, 5]}, {position = [3, 5]}]\n"
                               "wall = [{from = [1, 1], to = [9, 1]}]\n";
        const QString filled = "fill = [{count = 1}, {count = 0}]\n";
        const QString wrapped = "box.edges = 'wrap'\n";
        row(bodies, "ball.1.position", "[9.5,5]", "ball 1 at (9.5, 5) overlaps ball 0");
        row(wrapped + bodies, "ball.1.position", "[0.1,5]", "overlaps ball 0");
        row(bodies, "ball.0.position", "[5,1.2]", "overlaps wall 0");
        row(bodies, "ball.0.position", "[0.4,5]", "within the 10 × 10 m box");
        row(bodies, "wall.0.to", "[11,1]", "within");
        row(bodies, "wall.0.to", "[1,1]", "no length");
        row(bodies, "ball.0.velocity", "[1e20,0]", "299792458");
        row(bodies, "ball.0.radius", "1e-11", "rounding");
        row(bodies, "ball.0.mass", "1e40", "1e+36");
        row(wrapped + filled, "fill.0.radius", "2.5", "two diameters");
        row(filled, "fill.0.count", "200", "157%");
        row(filled, "fill.0.count", "110", "room was found for 100");
        row(filled, "fill.0.region", "[[0,0],[20,5]]", "outside");
        row(filled, "fill.1.count", "1000000", "1,000,000");
        row("ball = [{position = [5, 5], radius = 5}]\n"
            "fill = [{count = 0, radius = 1e-6, region = [[4, 4], [6, 6]]}]",
            "fill.0.count", "9", "room was found for 0");
        row("", "forces.gravity", "[0,-1e40]", "m/s²");
        row("", "step.dt", "1e-25", "1e-24");
        row("engine = 'naive'\nnaive.dt = 1e-4", "naive.substeps", "1e5", "at this dt");
        row("engine = 'event'", "forces.linear_drag", "1", "no drag");
        row("[flock]", "engine", "naive", "no flocking");
        row(QString::fromStdString(boids), "flock.range", "1000", "10^8");
    }
    void refusals() {
        QFETCH(QString, toml);
        QFETCH(QString, key);
        QFETCH(QString, value);
        QFETCH(QString, words);
        Scene scene = sandboxScene(toml.toStdString());
        try {
            setKey(scene, key.toStdString(), value.toStdString());
            validate(scene);
            QFAIL("accepted");
        } catch (const InputError& error) {
            QVERIFY2(QString(error.what()).contains(words), error.what());
            QCOMPARE(QString::fromStdString(error.key()), key);
        }
    }

    void touchingAndPermittedOverlapAreAccepted() {
        QCOMPARE(startOf("ball = [{position = [0.1, 0.1], radius = 0.1},"
                         "        {position = [0.3, 0.1], radius = 0.1}]")
                     .balls.size(),
                 2U);
        QCOMPARE(startOf("allow_overlap = true\nball = [{position = [5, 5]}, {position = [5, 5]}]")
                     .balls.size(),
                 2U);
    }

    void heapsOnOneSpotAreRefusedWhereTheyAreSlow() {
        std::string heap = "allow_overlap = true\n";
        for (int ball = 0; ball < 500; ++ball)
            heap += "[[ball]]\nposition = [5, 5]\n";
        QVERIFY_THROWS_EXCEPTION(InputError, startOf(heap));
        QCOMPARE(startOf("engine = 'naive'\n" + heap).balls.size(), 500U);
    }

    void aLiveFlockCannotSeeTooFar() {
        const World world = startOf(boids);
        SetConditions change{world.conditions};
        change.conditions.flock->range = 20.0;
        QCOMPARE(edited(world, change).conditions.flock->range.value(), 20.0);
        change.conditions.flock->range = 1000.0;
        QVERIFY_THROWS_EXCEPTION(InputError, edited(world, change));
    }

    /// The values come from a separate program that follows docs/balls.md.
    void placementBelongsToTheFormat() {
        const std::vector<Ball> expected{
            {{9.103042722427533, 1.8601706837321823}, {0.7768847800774878, -1.1172714277139193}},
            {{2.3097675800458735, 4.415340218659734}, {-0.5816620537333651, 0.7834146546186804}},
            {{7.371812016891494, 4.598845724689173}, {-1.8672978334982, 0.3514328104293518}},
            {{1.0370331952337946, 8.130663260641485}, {0.03175685151787788, 0.25207085503603155}},
            {{5.914239789380048, 9.406372845337215}, {1.6403182556361995, -0.2696468923701447}}};
        const World world = startOf("fill = [{count = 5, seed = 7}]");
        QCOMPARE(world.balls.size(), expected.size());
        for (const Ball& ball : world.balls) {
            QVERIFY(ball.position == expected[ball.id].position);
            QVERIFY(ball.velocity == expected[ball.id].velocity);
        }
    }

    void fillsReachSevenTenths() {
        for (const char* edges : {"walls", "wrap"})
            for (const int count : {100, 143, 200, 500, 1500}) {
                const World world = startOf(fmt::format(
                    "box = {{width = {0}, height = {0}, edges = '{1}'}}\nfill = [{{count = {2}}}]",
                    std::sqrt(count * std::numbers::pi / 4 / 0.7), edges, count));
                QCOMPARE(std::ssize(world.balls), count);
                QVERIFY(leastClearance(world) > touching);
            }
    }

    void fillsAvoidWhatIsThere() {
        const World world = startOf(R"(
            ball = [{position = [3, 3], radius = 2, fixed = true}]
            wall = [{from = [0, 9], to = [10, 5]}]
            fill = [{count = 150, radius = 0.2}, {count = 120, radius = 0.2},
                    {count = 2000, radius = 0.02}])");
        QCOMPARE(world.balls.size(), 2271U);
        QVERIFY(leastClearance(world) > touching);
    }

    void aMillionGetGaussianVelocitiesWithoutNetMomentum() {
        const World world = startOf("fill = [{count = 1000000, radius = 0.004, speed = 2}]");
        COMPARE_WITHIN(length(momentum(world)), 0, 1e-6);
        COMPARE_WITHIN(temperature(world), 4, 0.02);
        const auto inOneSigma = std::ranges::count_if(
            world.balls, [](const Ball& ball) { return std::abs(ball.velocity.x) < 2; });
        COMPARE_WITHIN(static_cast<double>(inOneSigma) / 1e6, 0.682689, 0.002);
    }

    void setupOfKeepsSpellingsAndFills() {
        const Scene scene = sandboxScene(R"(
            ball = [{position = ["10/3", 5], mass = "10^2"}]
            wall = [{from = ["1/3", 1], to = [2, 1]}]
            fill = [{count = 10}])");
        World world = startWorld(scene.balls(), scene.settings);
        QVERIFY(setupOf(world, scene.balls()) == scene.balls());

        world.balls[2].position = world.balls[1].position;
        const Setup moved = setupOf(world, scene.balls());
        QVERIFY(moved.allowOverlap && moved.fills.empty());
        QVERIFY(moved.balls[0] == scene.balls().balls[0]);
        QVERIFY(startWorld(moved, scene.settings).balls == world.balls);
    }

    void wallsKeepTheirIdsAndSpellings() {
        const Scene scene = sandboxScene(R"(
            wall = [{from = [1, 1], to = ["7/3", 1]}, {from = [1, 1], to = [1, "7/3"]}])");
        for (const char* engine : {"engine=event", "engine=step", "engine=naive"}) {
            SandboxRun run(sandboxScene("wall = [{from = [1, 1], to = [2, 1]}]", {engine}));
            run.edit(RemoveWall{0});
            run.at(1);
            run.edit(AddWall{{{3, 3}, {4, 4}}});
            QCOMPARE(run.at(2).walls.at(0).id, 1U);
        }
        World world = edited(startWorld(scene.balls(), scene.settings), RemoveWall{0});
        QVERIFY(setupOf(world, scene.balls()).walls == std::vector{scene.balls().walls[1]});
        world = edited(world, SetWall{{{-1, 5}, {5, 5}, 1}});
        QVERIFY(world.walls.at(0) == (Wall{{0, 5}, {5, 5}, 1}));
    }

    void aBallGoesToTheNearestFreePlace() {
        const World one = startOf("ball = [{position = [5, 5]}]");
        const auto placed = [&](Vec2 at) {
            return edited(one, AddBall{{at, {}}}).balls[1].position;
        };
        COMPARE_WITHIN(length(placed({5, 5}) - Vec2{5, 5}), 1, 1e-6);
        COMPARE_WITHIN(length(placed({5.25, 5}) - Vec2{6, 5}), 0, 1e-6);
        QVERIFY(placed({-3, 20}) == (Vec2{0.5, 9.5}));

        const World above = edited(startOf(crowd), AddBall{{{10, 12}, {}}});
        COMPARE_WITHIN(length(above.balls.back().position - Vec2{10, 12}), 8.4, 0.2);
        QVERIFY(leastClearance(above) > touching);
        QVERIFY_THROWS_EXCEPTION(InputError, edited(startOf("fill = [{count = 100}]"), AddBall{}));
    }

    void aBallDraggedInACrowdStaysUntilThereIsRoom() {
        World world = startOf(crowd);
        Ball held = world.balls[105];
        const Vec2 home = held.position;
        held.fixed = true;
        held.position += {2, 1};
        world = edited(world, SetBall{held});
        COMPARE_WITHIN(length(world.balls[105].position - home), 0, 1e-6);
        held.position = {5, 25};
        held.fixed = false;
        QVERIFY(edited(world, SetBall{held}).balls[105] == held);
    }

    void editsLeaveNoOverlapAndNoDrift() {
        World world = startOf("forces.gravity = [0, -10]\nfill = [{count = 30}]");
        Conditions sideways;
        sideways.forces.gravity = {3.0, 0.0};
        const std::vector<Edit> edits{
            AddBall{{{5, 5}, {9, 9}, 0.7, 3}},
            SetBall{{{2, 2}, {}, 0.6, 5, 4, true}},
            AddWall{{{-5, 4}, {15, 6}}},
            SetWall{{{5, 1}, {5, 9}, 0}},
            RemoveBall{7},
            AddFill{{.count = 40.0, .radius = 0.1, .region = Region{{-5.0, -5.0}, {5.0, 5.0}}}},
            SetConditions{sideways},
            Erase{{5, 8}, 1}};
        for (const Edit& edit : edits) {
            const World before = std::exchange(world, edited(world, edit));
            QVERIFY(world != before);
            QVERIFY(leastClearance(world) > touching);
            COMPARE_WITHIN(energyDrift(world), 0, 1e-14);
        }
        QVERIFY(world.walls.empty() && world.find(7) == nullptr);
        QCOMPARE(world.nextId, 71U);
    }

    void badEditsAreRefused() {
        const World world = startOf("");
        for (const Edit& edit : std::vector<Edit>{
                 RemoveBall{3}, SetBall{}, SetWall{}, RemoveWall{}, AddWall{{{11, 0}, {12, 5}}},
                 AddBall{{{5, 5}, {}, 0}}, AddBall{{{std::nan(""), 5}, {}}}})
            QVERIFY_THROWS_EXCEPTION(InputError, edited(world, edit));
    }
};

QTEST_APPLESS_MAIN(SandboxSetupTest)
#include "sandbox_setup_test.moc"
