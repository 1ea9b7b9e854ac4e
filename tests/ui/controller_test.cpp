#include "core/model/error.h"
#include "core/scene/parameter.h"
#include "tests/support/scenes.h"
#include "ui/worker/controller.h"

#include <QSignalSpy>
#include <QTest>
#include <fmt/format.h>

using namespace carom;
using namespace carom::ui;

namespace {

Scene oneBall() {
    Scene scene = Scene::of(Experiment::Balls);
    scene.balls().balls = {{{5.0, 5.0}, {1.0, 0.0}}};
    return scene;
}

/// A document being played.
struct Lab {
    explicit Lab(const Scene& scene) : document(scene) {}

    /// Waits until the worker has answered every command so far.
    [[nodiscard]] bool settle() {
        bool answered = false;
        const auto paused = [&] { return controller.activity() == Controller::Activity::Paused; };
        for (int round = 0; round < 3; ++round) {
            answered = false;
            controller.borrowRun(&controller,
                                 [&](const std::shared_ptr<Run>&) { answered = true; });
            if (!QTest::qWaitFor([&] { return answered && paused(); }, 60'000))
                return false;
        }
        return true;
    }
    [[nodiscard]] const Frame& frame() const { return controller.view()->frame; }
    void set(std::string_view key, std::string_view value) {
        controller.changeScene([&](Scene& scene) { setKey(scene, key, value); }, "Change", 0,
                               [](const std::exception* error) {
                                   if (error != nullptr)
                                       throw dynamic_cast<const InputError&>(*error);
                               });
    }

    Document document;
    Controller controller{document};
};

} // namespace

class ControllerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void speedNeverChangesTheCount() {
        for (const double speed : {10.0, 1000.0}) {
            Lab lab(test::sceneWith(Experiment::Blocks, {"big.mass=100^2", "engine=event"}));
            lab.controller.setPace({speed});
            lab.controller.play();
            QVERIFY(lab.settle());
            QCOMPARE(lab.frame().place.collisions.get_si(), 314);
            QTRY_VERIFY(lab.controller.proved());
            QVERIFY(lab.controller.proved()->collisions == 314);
        }
    }

    void aStartingValueRestartsAndUndoes() {
        Lab lab(Scene::of(Experiment::Blocks));
        lab.controller.runToEnd();
        QVERIFY(lab.settle());
        lab.controller.previousCollision();
        QVERIFY(lab.settle());
        QCOMPARE(lab.frame().place.collisions.get_si(), 30);

        lab.set("title", "Mine");
        QVERIFY(lab.settle());
        QCOMPARE(lab.frame().place.collisions.get_si(), 30);
        lab.set("big.mass", "1");
        QVERIFY(lab.settle());
        QVERIFY(lab.frame().place == Place{});

        QVERIFY(lab.document.isModified());
        lab.document.undoStack().setIndex(0);
        QVERIFY(!lab.document.isModified());
        QCOMPARE(lab.document.scene().blocks().big.mass.value(), 100.0);
    }

    void editsAtTheStartChangeTheScene() {
        Lab lab(oneBall());
        const Gesture pour = lab.document.newGesture();
        for (int i = 0; i < 5; ++i)
            lab.controller.edit(balls::AddBall{{.position = {2, 8}, .velocity = {}}}, "Pour", pour);
        QVERIFY(lab.settle());
        QCOMPARE(lab.document.scene().balls().balls.size(), 6U);
        QCOMPARE(lab.frame().balls().balls.size(), 6U);
        lab.document.undoStack().undo();
        QVERIFY(lab.settle());
        QCOMPARE(lab.frame().balls().balls.size(), 1U);
    }

    void laterEditsGoToTheLog() {
        Lab lab(oneBall());
        lab.controller.seek(Goal::atTime(1));
        QVERIFY(lab.settle());
        lab.set("forces.gravity", "[0,-2]");
        lab.controller.seek(Goal::atTime(2));
        QVERIFY(lab.settle());
        QCOMPARE(lab.frame().balls().balls[0].position.y, 4.0);
        QVERIFY(!lab.document.isModified());

        lab.document.undoStack().undo();
        QVERIFY(lab.settle());
        QVERIFY(lab.frame().place.time == 1);
        QCOMPARE(lab.controller.shownScene().balls().forces.gravity.y.value(), 0.0);
        lab.document.undoStack().redo();
        QVERIFY(lab.settle());
        QCOMPARE(lab.controller.shownScene().balls().forces.gravity.y.value(), -2.0);

        lab.controller.restart();
        QVERIFY(lab.settle());
        QVERIFY(lab.frame().place == Place{});
        QCOMPARE(lab.document.scene().balls().forces.gravity.y.value(), -2.0);
    }

    void restartingKeepsWhatWasBuiltAndNamesTheRest() {
        for (const bool byANewValue : {false, true}) {
            Lab lab(oneBall());
            const QSignalSpy notices(&lab.controller, &Controller::noticed);
            lab.controller.seek(Goal::atTime(1));
            QVERIFY(lab.settle());
            lab.controller.edit(balls::AddWall{{{1, 1}, {4, 1}}}, "Wall");
            lab.controller.edit(balls::SetBall{{{7, 7}, {0, 1}, 0.5, 3}}, "Throw");
            QVERIFY(lab.settle());
            if (byANewValue)
                lab.set("box.width", "12");
            else
                lab.controller.restart();
            QVERIFY(lab.settle());
            QVERIFY(lab.frame().place == Place{});
            QCOMPARE(lab.frame().balls().walls.size(), 1U);
            QVERIFY(lab.frame().balls().balls.at(0) == (balls::Ball{{5, 5}, {1, 0}, 0.5, 3}));
            QVERIFY(notices.at(0).at(0).toString().contains("throws of ball 0"));

            lab.document.undoStack().undo();
            QVERIFY(lab.settle());
            QVERIFY(lab.frame().balls().balls.at(0).position == (Vec2{7, 7}));
        }
    }

    void redoGoesToTheEditThatItMakes() {
        Lab lab(oneBall());
        for (const int time : {1, 2, 4, 3}) { // the last starts a new future, without the one at 4
            lab.controller.seek(Goal::atTime(time));
            QVERIFY(lab.settle());
            lab.set("forces.wind", fmt::format("[{},0]", time));
            if (time == 4)
                lab.set("forces.wind", "[5,0]");
            QVERIFY(lab.settle());
        }
        lab.document.undoStack().undo();
        QVERIFY(lab.settle());
        QVERIFY(lab.frame().place.time == 4);
        lab.document.undoStack().redo();
        QVERIFY(lab.settle());
        QVERIFY(lab.frame().place.time == 3);
    }

    void theSelectionNeverPassesToAnotherBall() {
        Scene scene = Scene::of(Experiment::Balls);
        scene.balls().balls = {{{2.0, 5.0}, {}}, {{5.0, 5.0}, {}}, {{8.0, 5.0}, {}}};
        Lab lab(scene);
        lab.controller.select(ObjectRef{"ball", 1});
        lab.controller.edit(balls::AddBall{{.position = {2, 8}, .velocity = {}}}, "Add");
        QVERIFY(lab.settle());
        QCOMPARE(lab.controller.selection(), (ObjectRef{"ball", 1}));
        lab.controller.edit(balls::RemoveBall{0}, "Remove");
        QVERIFY(lab.settle());
        QCOMPARE(lab.controller.selection(), std::nullopt);
    }

    void aSelectedWallOutlastsChangesToOtherKindsOnly() {
        Scene scene = oneBall();
        scene.balls().walls = {{{1.0, 1.0}, {2.0, 1.0}}, {{3.0, 1.0}, {4.0, 1.0}}};
        Lab lab(scene);
        lab.controller.select(ObjectRef{"wall", 1});
        lab.controller.edit(balls::RemoveBall{0}, "Remove");
        QVERIFY(lab.settle());
        QCOMPARE(lab.controller.selection(), (ObjectRef{"wall", 1}));
        lab.controller.edit(balls::RemoveWall{0}, "Remove");
        QVERIFY(lab.settle());
        QCOMPARE(lab.controller.selection(), std::nullopt);
    }

    void theFollowedBallIsNoPeg() {
        Scene scene = oneBall();
        scene.balls().balls = {{.position = {1.0, 1.0}, .velocity = {}, .fixed = true},
                               scene.balls().balls[0]};
        Lab lab(scene);
        QVERIFY(lab.settle());
        const Trace& trace = *lab.controller.view()->trace;
        QCOMPARE(trace.sample(0)[trace.findChannel("vx").value()], 1.0);
    }

    void theOldestUndoStepsGoWhenMemoryIsShort() {
        Document document(oneBall());
        document.setHistoryBytes(10 * sizeof(balls::BallSetup));
        const QSignalSpy trims(&document, &Document::historyTrimmed);
        const auto mass = [&] { return document.scene().balls().balls[0].mass.value(); };
        for (int step = 1; step <= 11; ++step) {
            Scene scene = document.scene();
            scene.balls().balls[0].mass = mass() + 1;
            document.change(Script::of(scene), "Change", Document::Source::Edited);
        }
        QCOMPARE(trims.size(), 1);
        QCOMPARE(document.undoStack().count(), 5);
        QCOMPARE(mass(), 12.0);
        document.undoStack().setIndex(0);
        QCOMPARE(mass(), 7.0);
        document.undoStack().setIndex(5);
        QCOMPARE(mass(), 12.0);
    }

    void aLiveChangeIsCheckedAsAFileWouldBe() {
        Lab lab(test::sceneWith(Experiment::Balls, {"engine=naive", "precision=float"}));
        lab.controller.seek(Goal::atTime(1));
        QVERIFY(lab.settle());
        QVERIFY_THROWS_EXCEPTION(InputError, lab.set("forces.linear_drag", "1e-50"));
    }

    void anEditThatCannotBeMadeIsRefused() {
        Lab lab(oneBall());
        const QSignalSpy refusals(&lab.controller, &Controller::refused);
        lab.controller.edit(balls::AddFill{{.count = 5000.0}}, "Fill");
        QVERIFY(lab.settle());
        QCOMPARE(refusals.size(), 1);
        QCOMPARE(lab.document.undoStack().count(), 0);
    }
};

QTEST_GUILESS_MAIN(ControllerTest)
#include "controller_test.moc"
