#include "core/run/run.h"
#include "core/scene/parameter.h"
#include "tests/ui/pane_rig.h"
#include "ui/blocks/blocks_drawing.h"
#include "ui/blocks/magnifier.h"
#include "ui/pane/pane_export.h"
#include "ui/text/value_text.h"

#include <QApplication>
#include <QWheelEvent>

#include <numbers>

using namespace carom;
using namespace carom::ui;
using test::extentOf;
using test::PaneRig;
using test::sceneWith;

namespace {

Scene blocksScene(const QStringList& changes) {
    Scene scene = Scene::of(Experiment::Blocks);
    for (const QString& change : changes)
        setKey(scene, change.section('=', 0, 0).toStdString(),
               change.section('=', 1).toStdString());
    return scene;
}

Frame frameAt(const Scene& scene, const Goal& goal) {
    Run run(Script::of(scene));
    run.seek(goal);
    return run.frame();
}

BlocksDrawing::Layout layoutOf(const Scene& scene, const Frame& frame) {
    const BlocksDrawing stage(scene.blocks(), frame);
    return stage.layout({stage.framing({}, {}), {800, 400}});
}

QImage imageOf(const Scene& scene, const Frame& frame) {
    return renderImage(panePicture(scene, frame), {.dpi = 96});
}

Scene oneBall(const balls::BallSetup& ball, std::initializer_list<std::string_view> changes = {}) {
    Scene scene = sceneWith(Experiment::Balls, changes);
    scene.balls().balls = {ball};
    return scene;
}

} // namespace

class PaneTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { QLocale::setDefault(QLocale::c()); }

    void labelsAnyMagnitude() {
        QCOMPARE(valueLabel(0.0), "0");
        QCOMPARE(valueLabel(-0.47786), "−0.4779");
        QCOMPARE(valueLabel(9.99996), "10");
        QCOMPARE(valueLabel(0.00012), "0.00012");
        QCOMPARE(valueLabel(10'000.0), "10\u202f000");
        QCOMPARE(valueLabel(3.2e-50), "3.2×10⁻⁵⁰");
        QCOMPARE(valueLabel(Number::parse("100^9999").exact()), "10¹⁹⁹⁹⁸");
        QCOMPARE(valueLabel(std::nan("")), "?");
    }

    void keepsBlocksApartAndInView_data() {
        QTest::addColumn<QStringList>("changes");
        QTest::newRow("default") << QStringList();
        QTest::newRow("no width") << QStringList{"small.width=0", "big.width=0"};
        QTest::newRow("heavy") << QStringList{"big.mass=100^50"};
        QTest::newRow("no wall") << QStringList{"track.wall=false", "big.mass=3"};
        QTest::newRow("collapse") << QStringList{"restitution.bodies=0.5"};
        QTest::newRow("past a double")
            << QStringList{"small.position=1e400", "big.position=3e400", "big.velocity=-1e400"};
    }
    void keepsBlocksApartAndInView() {
        QFETCH(QStringList, changes);
        const Scene scene = blocksScene(changes);
        for (const double time : {0.0, 1.5, 2.005, 2.5, 3.0, 4.4, 1e3, 1e9}) {
            const Frame frame = frameAt(scene, Goal::atTime(time));
            const BlocksDrawing::Layout at = layoutOf(scene, frame);
            QVERIFY(!scene.blocks().wall || (at.wall > 0 && at.wall <= at.small.left()));
            QVERIFY(at.small.left() > 0 && at.small.width() > 4);
            QVERIFY(at.small.right() <= at.big.left());
            QVERIFY(at.big.width() > 4 && at.big.right() < 800);
        }
        const QImage image = imageOf(scene, frameAt(scene, Goal::atTime(1)));
        QVERIFY(extentOf(image, Colours::light().series[Orange]).height() > 50);
        QVERIFY(extentOf(image, Colours::light().series[Blue]).height() > 50);
    }

    void showsABlockThatReallyEscaped() {
        const Scene scene = blocksScene({});
        Frame frame = frameAt(scene, Goal::atTime(0));
        blocks::State escaped = frame.blocks();
        escaped.small.position = -2.0;
        escaped.gap = 4.5;
        frame.state = std::make_shared<blocks::State>(escaped);
        const BlocksDrawing::Layout at = layoutOf(scene, frame);
        QVERIFY(at.small.left() > 0 && at.small.right() < at.wall);
    }

    void magnifiesAGapFarBelowADouble() {
        // At the turn, all the energy is the small block's: the room is x √(m/M) = 1e-50 m.
        const Scene scene = blocksScene({"big.mass=100^50"});
        const Integer half("157079632679489661923132169163975144209858469968755");
        const Frame frame = frameAt(scene, Goal::atCollision(half));
        const Magnified spaces = Magnified::of(frame.blocks());
        const double room = (spaces.toWall + spaces.toBig) * spaces.span.get_d();
        QVERIFY(std::abs(room / 1e-50 - 1) < 1e-6);
        QVERIFY(spaces.toWall + spaces.toBig > 0.3);
        // The inset, at the right, has a small block of its own.
        QVERIFY(extentOf(imageOf(scene, frame), Colours::light().series[Orange]).right() > 400);
    }

    void flashesAtAnImpactAndFades() {
        const Scene scene = blocksScene({});
        PanePainter stage(scene, frameAt(scene, Goal::atCollision(1)));
        const auto image = [&] {
            return renderImage(std::bind_front(&PanePainter::paintWithHeading, stage), {.dpi = 96});
        };
        stage.show(frameAt(scene, Goal::atCollision(2)));
        const QImage flashing = image();
        QVERIFY(stage.fade(0.1));
        QVERIFY(!stage.fade(1));
        const QImage calm = image();
        QVERIFY(flashing.copy(0, 0, 100, 600) != calm.copy(0, 0, 100, 600)); // at the wall
        QCOMPARE(flashing.copy(150, 0, 650, 600), calm.copy(150, 0, 650, 600));
    }

    void zoomsAboutThePointerPansAndFits() {
        PaneRig rig(blocksScene({}));
        QWidget* viewport = rig.view.viewport();
        const Camera fitted = rig.view.camera();
        const QPointF pointer(200, 300);
        QWheelEvent wheel(pointer, viewport->mapToGlobal(pointer), {}, {0, 360}, {}, {},
                          Qt::NoScrollPhase, false);
        QApplication::sendEvent(viewport, &wheel);
        QVERIFY(rig.view.camera().scale() > 1.5 * fitted.scale());
        QCOMPARE(rig.view.camera().toWorld(pointer).x, fitted.toWorld(pointer).x);

        QTest::mousePress(viewport, Qt::LeftButton, {}, {200, 300});
        QTest::mouseMove(viewport, {260, 300});
        QTest::mouseRelease(viewport, Qt::LeftButton, {}, {260, 300});
        QCOMPARE(rig.view.camera().toWorld({260, 300}).x, fitted.toWorld(pointer).x);

        QTest::keyClick(&rig.view, Qt::Key_0);
        QCOMPARE(rig.view.camera().scale(), fitted.scale());
        QTest::keyClick(&rig.view, Qt::Key_Minus);
        QVERIFY(rig.view.camera().scale() < fitted.scale());
    }

    void offersOnlyTheExperimentsActions() {
        PaneRig rig(blocksScene({}));
        QVERIFY(rig.action("overlay-magnifier").isVisible());
        QVERIFY(!rig.action("wallTool").isVisible() && !rig.action("overlay-trails").isVisible());
        rig.document.open(Scene::of(Experiment::Balls));
        QTRY_VERIFY(rig.action("wallTool").isVisible() && rig.action("overlay-trails").isVisible());
        QVERIFY(!rig.action("overlay-magnifier").isVisible());
    }

    void everyOverlayChangesThePicture() {
        Scene scene = sceneWith(Experiment::Balls, {});
        scene.balls().fills = {{.count = 6.0}, {.count = 4.0, .mass = 5.0}};
        PaneRig rig(scene);
        for (const auto key : {Qt::Key_V, Qt::Key_U, Qt::Key_C, Qt::Key_G, Qt::Key_H, Qt::Key_K}) {
            const QImage before = rig.image();
            QTest::keyClick(&rig.view, key);
            QVERIFY(rig.image() != before);
            QTest::keyClick(&rig.view, key);
            QCOMPARE(rig.image(), before);
        }
        QTest::keyClick(&rig.view, Qt::Key_T);
        rig.seek(Goal::atTime(0.5));
        rig.seek(Goal::atTime(1));
        const QImage trailing = rig.image();
        QTest::keyClick(&rig.view, Qt::Key_T);
        QVERIFY(rig.image() != trailing);
    }

    void aTrailFollowsAThrowAcrossAJump() {
        // From (1, 0.5) at (2, 10) m/s under 10 m/s², the top is (3, 5.5) and the landing (5, 0.5).
        PaneRig rig(oneBall({{1.0, 0.5}, {2.0, 10.0}}, {"forces.gravity=[0,-10]"}));
        const auto inked = [&](Vec2 at) {
            const QPoint centre = rig.view.camera().toPixel(at).toPoint();
            const QImage patch = rig.image().copy(centre.x() - 3, centre.y() - 3, 7, 7);
            QImage blank = patch;
            blank.fill(rig.colours().background);
            return patch != blank;
        };
        QTest::keyClick(&rig.view, Qt::Key_T);
        rig.controller.nextCollision();
        QTRY_VERIFY(rig.controller.view()->frame.place.collisions == 1);
        QVERIFY(inked({3, 5.5}) && inked({2, 4.25}) && inked({4, 4.25}));
        QVERIFY(!inked({3, 0.5}));
    }

    void aTrailStartsAfreshWhereAJumpHidesBounces() {
        // It bounces off the right side at x = 9.5, and ends at (7, 8).
        const Scene scene = oneBall({{2.0, 2.0}, {5.0, 3.0}});
        const auto image = [&](bool trails) {
            Overlays overlays;
            overlays.set("trails", trails);
            PanePainter painter(scene, frameAt(scene, Goal::atTime(0)), overlays);
            for (const double time : {0.0, 0.5, 2.0})
                painter.show(frameAt(scene, Goal::atTime(time)));
            return renderImage(std::bind_front(&PanePainter::paintWithHeading, painter),
                               {.dpi = 96});
        };
        QCOMPARE(image(true), image(false));
    }

    void keepsTheBoxClearOfTheDialsAndTheLegend() {
        PaneRig rig(
            oneBall({{5.0, 5.0}, {1.0, 0.0}}, {"forces.gravity=[0,-9.81]", "forces.wind=[2,0]"}));
        QTest::keyClick(&rig.view, Qt::Key_H);
        for (const QSize size : {QSize(700, 500), QSize(600, 700), QSize(1200, 400)}) {
            rig.pane.resize(size);
            QCoreApplication::processEvents();
            const QImage image = rig.image();
            const QRect box = rig.view.camera().toPixels({}, {10, 10}).toRect();
            QVERIFY(image.rect().contains(box));
            for (int y = box.top(); y <= box.bottom(); ++y)
                QCOMPARE(image.pixelColor(box.right() + 2, y), rig.colours().solid);
        }
    }

    void drawsACrowdWhereTheBallsAre() {
        Scene scene = sceneWith(Experiment::Balls, {"box.width=40", "box.height=40"});
        scene.balls().fills = {{.count = 500.0}};
        PaneRig rig(scene);
        const QImage image = rig.image();
        const Camera camera = rig.view.camera();
        for (const balls::Ball& ball : rig.controller.view()->frame.balls().balls)
            QCOMPARE(image.pixelColor(camera.toPixel(ball.position).toPoint()),
                     rig.colours().accent());

        // The discs cover their own area: the blue's red channel is 0, and the white's 255.
        const QRect box = camera.toPixels({}, {40, 40}).toRect().adjusted(1, 1, -1, -1);
        double covered = 0;
        for (int y = box.top(); y <= box.bottom(); ++y)
            for (int x = box.left(); x <= box.right(); ++x)
                covered += 1 - qRed(image.pixel(x, y)) / 255.0;
        const double area = 500 * std::numbers::pi * std::pow(0.5 * camera.scale(), 2);
        QVERIFY(std::abs(covered / area - 1) < 0.02);

        StringSink svg;
        writePicture(rig.pane.picture(), {}, PictureFormat::Svg, svg);
        QVERIFY(svg.text.find("<image") == std::string::npos);
        const QByteArray text = QByteArray::fromStdString(svg.text);
        QVERIFY(text.count("<circle") + text.count("<ellipse") >= 500);
    }

    void drawsABallOnAWrappedEdgeTwice() {
        PaneRig rig(oneBall({{0.1, 5.0}, {}}, {"box.edges=wrap"}));
        const QImage image = rig.image();
        const auto colourAt = [&](Vec2 at) {
            return image.pixelColor(rig.view.camera().toPixel(at).toPoint());
        };
        QCOMPARE(colourAt({0.3, 5}), rig.colours().accent());
        QCOMPARE(colourAt({9.8, 5}), rig.colours().accent());
        QCOMPARE(colourAt({-0.2, 5}), rig.colours().background);
    }

    void pointsABoidWhereItFlies() {
        PaneRig rig(oneBall({{5.0, 5.0}, {0.0, 2.0}, 1.0}, {"flock.range=2"}));
        const QImage image = rig.image();
        const auto colourAt = [&](Vec2 at) {
            return image.pixelColor(rig.view.camera().toPixel(at).toPoint());
        };
        QCOMPARE(colourAt({5, 6.1}), rig.colours().accent());
        QCOMPARE(colourAt({5, 4.2}), rig.colours().background);
    }
};

QTEST_MAIN(PaneTest)
#include "pane_test.moc"
