#include "tests/ui/pane_rig.h"
#include "ui/balls/balls_drawing.h"
#include "ui/forms/number_field.h"

#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QSignalSpy>
#include <QSlider>

using namespace carom;
using namespace carom::ui;

namespace {

/// m: a little more than one pixel of the rig's pane.
constexpr double onePixel = 0.03;

Scene sandbox(std::vector<balls::BallSetup> bodies = {}, std::vector<balls::WallSetup> walls = {}) {
    Scene scene = Scene::of(Experiment::Balls);
    scene.balls().balls = std::move(bodies);
    scene.balls().walls = std::move(walls);
    return scene;
}

bool isNear(Vec2 a, Vec2 b, double within = onePixel) {
    return length(a - b) <= within;
}

void typeInto(const QWidget& parent, const QString& name, const QString& text) {
    auto* field = parent.findChild<NumberField*>(name);
    QVERIFY2(field, qPrintable(name));
    auto* line = field->findChild<QLineEdit*>();
    line->selectAll();
    QTest::keyClicks(line, text);
    field->commit();
}

struct Sandbox : test::PaneRig {
    using PaneRig::PaneRig;

    [[nodiscard]] const balls::World& world() const { return controller.view()->frame.balls(); }
    [[nodiscard]] QPoint pixel(Vec2 at) const { return view.camera().toPixel(at).toPoint(); }
    [[nodiscard]] int steps() { return document.undoStack().index(); }

    void key(Qt::Key key) { QTest::keyClick(&view, key); }
    void press(Vec2 at, Qt::MouseButton button = Qt::LeftButton) {
        QTest::mousePress(view.viewport(), button, {}, pixel(at));
    }
    /// The delay, in ms, is only stamped on the event.
    void move(Vec2 at, int delay = 1) { QTest::mouseMove(view.viewport(), pixel(at), delay); }
    void release(Vec2 at, Qt::MouseButton button = Qt::LeftButton, int delay = 1) {
        QTest::mouseRelease(view.viewport(), button, {}, pixel(at), delay);
    }
    void click(Vec2 at) {
        press(at);
        release(at);
    }
    void drag(Vec2 from, Vec2 to, Qt::MouseButton button = Qt::LeftButton) {
        press(from, button);
        move(to);
        release(to, button);
    }
    void playAWhile() {
        controller.play();
        QTRY_VERIFY(world().time > 0);
    }
};

} // namespace

class PaneToolsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void clickAddsABallWithTheToolsValues() {
        Sandbox box(sandbox());
        typeInto(box.pane, "toolRadius", "0.25");
        typeInto(box.pane, "toolMass", "3");
        typeInto(box.pane, "toolVy", "-2");
        box.click({2, 7});
        QTRY_COMPARE(box.world().balls.size(), 1U);
        const balls::Ball ball = box.world().balls[0];
        QVERIFY(isNear(ball.position, {2, 7}));
        QCOMPARE(ball, (balls::Ball{ball.position, {0, -2}, 0.25, 3}));
        QTRY_COMPARE(box.document.scene().balls().balls.size(), 1U);
    }

    void holdingPoursWithoutOverlapAsOneStep() {
        Sandbox box(sandbox());
        box.playAWhile();
        box.press({5, 5});
        QTRY_VERIFY(box.world().balls.size() >= 8);
        box.release({5, 5});
        box.controller.pause();
        QTRY_COMPARE(box.document.script().log.size(), box.world().balls.size());
        for (const balls::Ball& a : box.world().balls)
            for (const balls::Ball& b : box.world().balls)
                QVERIFY(a.id == b.id || length(a.position - b.position) > 1 - 1e-9);
        QCOMPARE(box.steps(), 1);
        box.document.undoStack().undo();
        QTRY_VERIFY(box.world().balls.empty());
    }

    void pouringStopsWhenThereIsNoRoom() {
        Sandbox box(sandbox());
        const QSignalSpy refusals(&box.controller, &Controller::refused);
        typeInto(box.pane, "toolRadius", "4");
        box.press({5, 5});
        QTRY_VERIFY(!refusals.empty());
        box.awaitWorker();
        const qsizetype soFar = refusals.size();
        QTest::qWait(200);
        box.release({5, 5});
        QCOMPARE(refusals.size(), soFar);
        QCOMPARE(box.world().balls.size(), 1U);
    }

    void eachToolShowsItsFieldsAndTheirFaults() {
        Sandbox box(sandbox());
        const int paneHeight = box.view.height();
        for (const char* tool : {"fillTool", "moveTool", "addTool"}) {
            box.action(tool).trigger();
            QCoreApplication::processEvents();
            QCOMPARE(box.view.height(), paneHeight);
        }
        QVERIFY(!box.pane.findChild<QWidget*>("toolVy")->visibleRegion().isEmpty());
        QVERIFY(!box.pane.findChild<QWidget*>("toolCount")->isVisible());
        typeInto(box.pane, "toolRadius", "-1");
        const auto* reason = box.pane.findChild<QWidget*>("toolStrip")
                                 ->findChild<QLabel*>("error", Qt::FindDirectChildrenOnly);
        QVERIFY(reason->isVisible() && reason->text().contains("above 0"));
    }

    void clickSelectsAndDeleteRemoves() {
        Sandbox box(sandbox({{{2.0, 2.0}, {}}, {{6.0, 6.0}, {}}}));
        box.click({6.2, 6});
        QCOMPARE(box.controller.selection(), (ObjectRef{"ball", 1}));
        QCOMPARE(box.steps(), 0);
        box.key(Qt::Key_Delete);
        QTRY_COMPARE(box.world().balls.size(), 1U);
        QCOMPARE(box.world().balls[0].position, (Vec2{2, 2}));
        QVERIFY(!box.controller.selection());
    }

    void rightButtonErasesAlongItsWayWithAVisibleBrush() {
        Sandbox box(sandbox({{{3.0, 5.0}, {}}, {{6.0, 5.0}, {}}, {{5.0, 8.0}, {}}},
                            {{{8.0, 4.0}, {8.0, 6.0}}}));
        const QPoint beside = box.pixel({1, 5}) + QPoint(10, 0);
        box.press({1, 5}, Qt::RightButton);
        QVERIFY(box.image().pixelColor(beside) != box.colours().background);
        box.move({9, 5});
        box.release({9, 5}, Qt::RightButton);
        QTRY_VERIFY(box.world().balls.size() == 1 && box.world().walls.empty());
        QTRY_COMPARE(box.steps(), 1);

        box.drag({5, 6}, {5, 6}, Qt::RightButton);
        box.pane.findChild<QSlider*>("toolBrush")->setValue(100);
        box.drag({5, 6}, {5, 6}, Qt::RightButton);
        QTRY_VERIFY(box.world().balls.empty());
        QTRY_COMPARE(box.steps(), 2); // the small brush's miss is no step
    }

    void keysPointGravity() {
        Sandbox box(sandbox({{{5.0, 5.0}, {}}}));
        const auto gravity = [&] { return box.world().conditions.forces.gravity.value(); };
        const QImage off = box.image();
        box.key(Qt::Key_Down);
        QTRY_COMPARE(gravity(), (Vec2{0, -9.81}));
        QVERIFY(box.image() != off);
        box.playAWhile();
        box.key(Qt::Key_Left);
        QTRY_COMPARE(gravity(), (Vec2{-9.81, 0}));
        box.key(Qt::Key_Return);
        QTRY_COMPARE(gravity(), Vec2{});
        QCOMPARE(box.controller.activity(), Controller::Activity::Playing);

        box.document.open(test::sceneWith(Experiment::Balls, {"forces.gravity=[0,-1.62]"}));
        QTRY_COMPARE(gravity(), (Vec2{0, -1.62}));
        box.key(Qt::Key_Up);
        QTRY_COMPARE(gravity(), (Vec2{0, 1.62}));
    }

    void dragMovesAPausedBallAndKeepsItsVelocity() {
        Sandbox box(sandbox({{{2.0, 2.0}, {1.0, 0.0}}}));
        box.press({2, 2});
        box.move({4, 4});
        QTRY_VERIFY(isNear(box.world().balls[0].position, {4, 4}, 2 * onePixel));
        box.move({7, 3});
        box.release({7, 3});
        QTRY_VERIFY(isNear(box.world().balls[0].position, {7, 3}, 2 * onePixel));
        QCOMPARE(box.world().balls[0].velocity, (Vec2{1, 0}));
        QTRY_COMPARE(box.steps(), 1);
    }

    void throwGivesTheHandsVelocityAndNoDrift() {
        Scene scene = sandbox({{{2.0, 5.0}, {}}});
        scene.balls().box.edges = balls::Edges::Open;
        Sandbox box(scene);
        box.playAWhile();
        box.press({2, 5});
        box.move({3, 5}, 200);
        QTRY_VERIFY(box.world().balls[0].fixed);
        box.move({4, 5}, 40);
        box.release({5, 5}, Qt::LeftButton, 40);
        QTRY_VERIFY(!box.world().balls[0].fixed);
        QVERIFY(isNear(box.world().balls[0].velocity, {25, 0}, 1)); // 2 m in 0.08 s
        QVERIFY(box.world().ledger.lost.total() < -250);
        QVERIFY(std::abs(balls::energyDrift(box.world())) < 1e-12);
        QTRY_COMPARE(box.steps(), 1);
    }

    void losingTheFocusLetsGo() {
        Sandbox box(sandbox({{{2.0, 5.0}, {}}}));
        box.playAWhile();
        box.press({2, 5});
        box.move({3, 5});
        QTRY_VERIFY(box.world().balls[0].fixed);
        box.view.clearFocus();
        QTRY_VERIFY(!box.world().balls[0].fixed);
        box.release({3, 5});
    }

    void dragsTheVelocityArrowByItsTip() {
        Sandbox box(sandbox({{{5.0, 5.0}, {2.0, 0.0}}}));
        box.key(Qt::Key_A);
        const double reach =
            2 * dynamic_cast<const BallsDrawing&>(box.view.painter()->drawing()).arrowSeconds();
        box.drag({5 + reach, 5}, {5, 5 + 2 * reach});
        QTRY_VERIFY(isNear(box.world().balls[0].velocity, {0, 4}, 0.1));
        QCOMPARE(box.world().balls[0].position, (Vec2{5, 5}));
    }

    void drawsAWallPlacesAPegAndFillsARegion() {
        Sandbox box(sandbox());
        box.key(Qt::Key_W);
        box.click({1, 1}); // no length, so no wall
        box.drag({1, 2}, {8, 1});
        QTRY_COMPARE(box.world().walls.size(), 1U);
        QVERIFY(isNear(box.world().walls[0].from, {1, 2}) &&
                isNear(box.world().walls[0].to, {8, 1}));
        box.key(Qt::Key_S);
        box.drag({8, 1}, {9, 2});
        QTRY_VERIFY(isNear(box.world().walls[0].to, {9, 2}));
        QVERIFY(isNear(box.world().walls[0].from, {1, 2}));

        box.key(Qt::Key_P);
        box.click({5, 3});
        QTRY_COMPARE(box.world().balls.size(), 1U);
        QVERIFY(box.world().balls[0].fixed);

        box.key(Qt::Key_F);
        typeInto(box.pane, "toolCount", "12");
        box.drag({9, 9}, {1, 5});
        QTRY_COMPARE(box.world().balls.size(), 13U);
        for (const balls::Ball& ball : box.world().balls)
            QVERIFY(ball.fixed || (ball.position.y > 5 && ball.position.y < 9));
        QTRY_COMPARE(box.steps(), 4);
    }

    void wallsSnapToTheGrid() {
        Sandbox box(sandbox());
        box.action("wallTool").trigger();
        box.action("snapToGrid").trigger();
        QVERIFY(box.action("overlay-grid").isChecked());
        box.drag({1.1, 5.85}, {7.9, 2.2});
        QTRY_COMPARE(box.world().walls.size(), 1U);
        QVERIFY(box.world().walls[0] == (balls::Wall{{1, 6}, {8, 2}}));
        QVERIFY(box.controller.selection() == (ObjectRef{"wall", 0}));
        box.key(Qt::Key_Delete);
        QTRY_VERIFY(box.world().walls.empty());
    }

    void twoQuickClicksAddTwoBalls() {
        Sandbox box(sandbox());
        box.click({2, 2});
        QTest::mouseDClick(box.view.viewport(), Qt::LeftButton, {}, box.pixel({2, 2}));
        box.release({2, 2});
        QTRY_COMPARE(box.world().balls.size(), 2U);
    }

    void anotherSceneEndsTheStroke() {
        Sandbox box(sandbox());
        box.press({5, 5});
        box.document.open(Scene::of(Experiment::Blocks));
        QTRY_VERIFY(box.controller.view()->frame.experiment() == Experiment::Blocks);
        box.move({2, 0});
        box.release({2, 0});
        QCOMPARE(box.document.scene(), Scene::of(Experiment::Blocks));
    }
};

QTEST_MAIN(PaneToolsTest)
#include "pane_tools_test.moc"
