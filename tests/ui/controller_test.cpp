#include "core/scene/parameter.h"
#include "tests/support/scenes.h"
#include "ui/worker/controller.h"

#include <QSignalSpy>
#include <QTest>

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
        Scene scene = controller.shownScene();
        setKey(scene, key, value);
        controller.changeScene(scene, "Change");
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
        QCOMPARE(lab.frame().balls->balls.size(), 6U);
        lab.document.undoStack().undo();
        QVERIFY(lab.settle());
        QCOMPARE(lab.frame().balls->balls.size(), 1U);
    }

    void laterEditsGoToTheLog() {
        Lab lab(oneBall());
        lab.controller.seek(Goal::atTime(1));
        QVERIFY(lab.settle());
        lab.set("forces.gravity", "[0,-2]");
        lab.controller.seek(Goal::atTime(2));
        QVERIFY(lab.settle());
        QCOMPARE(lab.frame().balls->balls[0].position.y, 4.0);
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
