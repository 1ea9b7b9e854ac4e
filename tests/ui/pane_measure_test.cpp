#include "tests/support/sandbox.h"
#include "tests/support/window_driver.h"
#include "tests/support/window_text.h"
#include "tests/ui/pane_rig.h"
#include "ui/balls/balls_drawing.h"
#include "ui/plots/ball_figures.h"
#include "ui/record/recorder.h"

#include <QToolButton>

using namespace carom;
using namespace carom::ui;
using test::sandboxScene;

namespace {

/// It peaks 5 m up at (7, 5.5) after 1 s, and lands at (13, 0.5) after 2 s.
Scene throwScene() {
    return sandboxScene("box = {width = 20, height = 8}\nforces = {gravity = [0, -10]}\n"
                        "restitution = {walls = 0.5}\n"
                        "[[ball]]\nposition = [1, 0.5]\nvelocity = [6, 10]\n");
}

/// m, at 45° and with that quadratic drag for each kg, by the midpoint rule.
double rangeInAir(double speed, double drag) {
    constexpr double dt = 1e-5;
    const auto pull = [&](Vec2 velocity) {
        return Vec2{0, -9.81} - velocity * (drag * length(velocity));
    };
    Vec2 position;
    for (Vec2 velocity = Vec2{1, 1} * (speed / std::sqrt(2)); position.y >= 0;) {
        const Vec2 midway = velocity + pull(velocity) * (dt / 2);
        position += midway * dt;
        velocity += pull(midway) * dt;
    }
    return position.x;
}

struct Measuring : test::PaneRig {
    using PaneRig::PaneRig;

    void key(Qt::Key key) { QTest::keyClick(&view, key); }
    [[nodiscard]] QPoint pixel(Vec2 at) const { return view.camera().toPixel(at).toPoint(); }
    /// Each end is missed by a few pixels, as by a hand.
    void drag(Vec2 from, Vec2 to) {
        QTest::mousePress(view.viewport(), Qt::LeftButton, {}, pixel(from) + QPoint(3, -2));
        QTest::mouseMove(view.viewport(), pixel(to) + QPoint(-2, 3));
        QTest::mouseRelease(view.viewport(), Qt::LeftButton, {}, pixel(to) + QPoint(-2, 3));
    }
    [[nodiscard]] QStringList lines() const { return test::paintedText(*view.viewport()); }
    [[nodiscard]] bool says(const QString& line) const { return lines().contains(line); }
    [[nodiscard]] const BallsDrawing& drawing() const {
        return dynamic_cast<const BallsDrawing&>(view.painter()->drawing());
    }
};

} // namespace

class PaneMeasureTest : public QObject {
    Q_OBJECT
    test::TestHome home_;

private Q_SLOTS:
    void theScaleBarTheGridAndThePointerAgreeWithTheCamera() {
        Measuring rig(throwScene());
        QVERIFY(rig.says("1 m") && !rig.says("20"));
        const QImage footer = rig.image().copy(0, rig.image().height() - 20, 60, 20);
        const QRect bar = test::extentOf(footer, rig.colours().ink);
        COMPARE_WITHIN(bar.width(), rig.view.camera().scale(), 2);
        rig.key(Qt::Key_G);
        QVERIFY(rig.says("0") && rig.says("8") && rig.says("20") && !rig.says("21"));

        QTest::mouseMove(rig.view.viewport(), rig.pixel({12.5, 3.25}));
        const QStringList words = rig.lines().last().split(' '); // x 12.5 m, y 3.25 m
        COMPARE_WITHIN(words.value(1).toDouble(), 12.5, 0.03);
        COMPARE_WITHIN(words.value(4).toDouble(), 3.25, 0.03);
    }

    void marksAreTheSameHoweverTheRunIsWatched() {
        Measuring jumped(throwScene());
        jumped.seek(Goal::atTime(30));
        jumped.key(Qt::Key_X);
        jumped.key(Qt::Key_O);
        jumped.seek(Goal::atTime(2.6));
        QTRY_VERIFY(jumped.says("Range 12 m"));
        for (const char* line : {"Height 5 m", "at 1 s, range 6 m", "lands at 2 s", "Height 1.25 m",
                                 "Strobe: every 0.1 s"})
            QVERIFY2(jumped.says(line), line);
        QCOMPARE(jumped.drawing().marks().size(), 3U);

        Measuring played(throwScene());
        played.key(Qt::Key_X);
        played.controller.setPace({7});
        played.controller.play();
        QTRY_VERIFY(played.drawing().marks().size() > 3);
        played.seek(Goal::atTime(2.6));
        QVERIFY(played.drawing().marks() == jumped.drawing().marks());
        played.seek(Goal::atTime(0.9));
        QVERIFY(played.drawing().marks().empty());
    }

    void marksFollowAnEditAndItsUndoing() {
        Measuring rig(throwScene());
        rig.key(Qt::Key_X);
        rig.seek(Goal::atTime(0.5));
        rig.controller.edit(balls::SetBall{{{4, 0.5}, {-1, 5}}}, "Throw");
        rig.seek(Goal::atTime(1.6));
        QTRY_VERIFY(rig.says("lands at 1.5 s") && rig.says("Range 1 m"));
        rig.document.undoStack().undo();
        rig.seek(Goal::atTime(2.1));
        QTRY_VERIFY(rig.says("Range 12 m") && !rig.says("Range 1 m"));
    }

    void aRecordingHasTheMarks() {
        RecordOptions options;
        options.path = FilePath(home_.path("throw.png"));
        options.size = {640, 360};
        options.framesPerSecond = 1;
        options.until = 2;
        options.overlays.set("marks", true);
        record(Script::of(throwScene()), options, {});
        // The path is in the ball's blue, from x = 1 m to 13 m of the box's 20.
        const QImage last(home_.path("throw/000003.png"));
        int left = last.width();
        for (int y = 0; y < last.height(); ++y)
            for (int x = 0; x < left; ++x)
                if (qBlue(last.pixel(x, y)) > qRed(last.pixel(x, y)) + 80)
                    left = x;
        QVERIFY(left > 0 && left < 0.1 * last.width());
    }

    void aCrowdTooLargeToTrackSaysSo() {
        Measuring rig(sandboxScene("box = {width = 200, height = 200}\n[[fill]]\ncount = 5001\n"));
        rig.key(Qt::Key_O);
        QVERIFY(rig.says("No marks among more than 5000 balls"));
    }

    void theTapeSnapsToBodiesAndMarks() {
        Scene scene = throwScene();
        scene.balls().balls.push_back({{16.0, 3.0}, {}, 0.5, 1.0, {}, true});
        scene.balls().walls.push_back({{19.0, 7.0}, {19.0, 6.0}});
        Measuring rig(scene);
        rig.key(Qt::Key_R);
        rig.drag({16.2, 3.1}, {19, 7});
        QVERIFY(rig.says("5 m at 53.13°") && rig.lines().join("").contains("Δx 3 m, Δy 4 m"));

        rig.key(Qt::Key_X);
        rig.seek(Goal::atTime(2.2));
        QTRY_VERIFY(rig.says("Range 12 m"));
        rig.drag({7, 5.5}, {1, 0.5});
        QVERIFY(rig.says("7.81 m at −140.2°"));
        rig.drag({7, 5.5}, {13, 0.5}); // by its end
        QVERIFY(rig.says("12 m at 180°"));
        rig.controller.restart();
        QTRY_VERIFY(rig.controller.view()->frame.balls().time == 0);
        QVERIFY(rig.says("12 m at 180°"));
        QTest::mouseClick(rig.view.viewport(), Qt::LeftButton, {}, rig.pixel({4, 7}));
        QVERIFY(!rig.drawing().tape());
        QCOMPARE(rig.document.undoStack().count(), 0);
    }

    void aBallHasItsLabelAndOneColour() {
        Measuring rig(sandboxScene("[[ball]]\nposition = [2, 5]\nvelocity = [3, 4]\nmass = 0.17\n"
                                   "name = '<b>Cue'\ncolour = '#ffffff'\n"
                                   "[[ball]]\nposition = [5, 2]\ncolour = '#c00000'\n"
                                   "[[ball]]\nposition = [8, 2]\n"));
        const QColor outline = rig.pane.colourOf(0);
        QCOMPARE(rig.image().pixelColor(rig.pixel({2, 5})), QColor(Qt::white));
        QVERIFY(outline.lightness() < 180);
        COMPARE_WITHIN(test::extentOf(rig.image(), outline).width(), rig.view.camera().scale(), 3);
        QCOMPARE(rig.image().pixelColor(rig.pixel({5, 2})), QColor(0xc00000));
        rig.key(Qt::Key_L);
        QVERIFY(rig.says("<b>Cue") && rig.says("0.17 kg, 5 m/s") && rig.says("Ball 1"));

        rig.controller.select(ObjectRef{ObjectRef::ball, 1});
        rig.awaitWorker();
        QTRY_VERIFY(rig.controller.view()->selected);
        QMap<QString, QColor> plotted;
        for (const Curve& curve : ballVelocities(*rig.controller.view()).curves)
            plotted[curve.name] = curve.colour.in(rig.colours());
        QCOMPARE(plotted["<b>Cue"], outline);
        QCOMPARE(plotted["Followed ball"], QColor(0xc00000));
        QCOMPARE(plotted["Ball 2"], rig.image().pixelColor(rig.pixel({8, 2})));
    }

    void aClassFindsTheRangeWithAndWithoutDrag() {
        test::WindowDriver driver;
        const auto says = [&](const QString& text) {
            return test::paintedText(*driver.find<PaneView>().viewport()).join('|').contains(text);
        };
        driver.press(Qt::CTRL | Qt::Key_P);
        driver.type("gallerySearch", "range of a projectile");
        test::click(driver.find("gallery"), QDialogButtonBox::Open);
        driver.settleOn("Range of a projectile");
        driver.window.activateWindow();
        driver.type("ball.0.speed", "20");
        driver.type("ball.0.direction", "45");
        driver.settle();
        driver.trigger("runToEnd");
        QTRY_VERIFY(says("Range 40.77 m|lands at 2.883 s")); // v²/g, and √2 v/g
        QVERIFY(says("Height 10.19 m"));                     // v²/4g

        driver.settle();
        driver.trigger("holdCurves");
        driver.trigger("restart");
        driver.settle();
        driver.type("forces.quadratic_drag", "0.02");
        driver.settle();
        driver.trigger("runToEnd");
        const QString range = QString("Range %1 m").arg(rangeInAir(20, 0.02), 0, 'g', 4);
        QTRY_VERIFY2(says(range), qPrintable(range));
        QTRY_VERIFY(says("Range 40.77 m") && says("Quadratic drag = 0"));
        driver.trigger("clearHeldCurves");
        QVERIFY(says(range) && !says("Range 40.77 m"));
    }

    void labelsStayInsideAndApartOnAProjector() {
        for (const char* preset : {"bouncing-to-rest", "projectile-in-wind", "pool-break"})
            for (const bool large : {false, true}) {
                Measuring rig(test::sandboxPreset(preset));
                rig.pane.resize(large ? QSize(845, 650) : QSize(640, 590));
                rig.pane.setLargeType(large);
                for (const auto key : {Qt::Key_L, Qt::Key_X, Qt::Key_O, Qt::Key_G, Qt::Key_H})
                    rig.key(key);
                rig.seek(Goal::atTime(5));
                QTRY_VERIFY(rig.lines().join(' ').contains("Strobe"));
                QCOMPARE(test::faultsInText(rig.pane).join(" | "), "");
                rig.key(Qt::Key_Plus);
                QCOMPARE(test::faultsInText(rig.pane).join(" | "), "");
                for (const QToolButton* button : rig.pane.findChildren<QToolButton*>())
                    QCOMPARE(button->toolButtonStyle(), Qt::ToolButtonTextUnderIcon);
            }
    }
};

QTEST_MAIN(PaneMeasureTest)
#include "pane_measure_test.moc"
