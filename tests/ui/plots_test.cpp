#include "core/model/error.h"
#include "core/run/traced_run.h"
#include "tests/support/sandbox.h"
#include "tests/support/scenes.h"
#include "tests/support/window_driver.h"
#include "ui/document/scene_files.h"
#include "ui/plots/axis_scale.h"
#include "ui/plots/plot_export.h"
#include "ui/plots/plot_panel.h"
#include "ui/plots/plot_table.h"
#include "ui/plots/plot_view.h"
#include "ui/plots/read_out.h"
#include "ui/plots/rounding.h"

#include <QAction>
#include <QComboBox>
#include <QGraphicsTextItem>
#include <QLabel>
#include <QScrollArea>
#include <QScrollBar>
#include <QSettings>
#include <QSplitter>
#include <QTest>
#include <QToolButton>

using namespace carom;
using namespace carom::test;
using namespace carom::ui;

namespace {

View viewAt(const Scene& scene, const Goal& goal) {
    TracedRun run(Script::of(scene));
    run.seek(goal);
    return {run.run().script(), run.run().frame(), std::make_shared<Trace>(run.trace()),
            run.furthest()};
}

Figure figureOf(const QString& name, const View& view) {
    return findPlot(name, view).make(view);
}

const Curve& firstData(const Figure& figure) {
    return figure.curves.at(
        std::size_t(std::ranges::find_if(figure.curves, &Curve::isData) - figure.curves.begin()));
}

QStringList curveNames(const Figure& figure) {
    QStringList names;
    for (const Curve& curve : figure.curves)
        if (curve.isData())
            names.append(curve.name);
    return names;
}

/// The text items that Qt Charts shows left of the plot, bottom first, with their heights.
std::vector<std::pair<double, QString>> verticalLabels(const PlotView& plot) {
    std::vector<std::pair<double, QString>> labels;
    for (const QGraphicsItem* item : plot.scene()->items()) {
        const auto* text = dynamic_cast<const QGraphicsTextItem*>(item);
        const QPointF centre = item->sceneBoundingRect().center();
        if (text != nullptr && text->isVisible() && text->rotation() == 0 &&
            centre.x() < plot.canvas().area.left() && !text->toPlainText().isEmpty())
            labels.emplace_back(centre.y(), text->toPlainText().trimmed());
    }
    std::ranges::sort(labels, std::greater());
    return labels;
}

QStringList labelTexts(const Ruler& ruler) {
    QStringList texts;
    for (const Tick& tick : ruler.ticks)
        texts.append(tick.label);
    return texts;
}

Figure ramp(double top) {
    return {{"Time", "s"}, {"Drift"}, {{{}, Curve::Style::Line, Blue, {{0, 0}, {1, top}}}}};
}

QWidget* firstTile(const PlotPanel& panel) {
    return panel.findChild<QSplitter*>()->widget(0);
}

void moveMouse(QWidget& widget, QPointF at) {
    QMouseEvent move(QEvent::MouseMove, at, widget.mapToGlobal(at), Qt::NoButton, {}, {});
    QCoreApplication::sendEvent(&widget, &move);
}

/// The share of the pixels near a point that are far from white.
double inkNear(const QImage& image, QPointF centre, int reach) {
    int inked = 0;
    for (int x = -reach; x < reach; ++x)
        for (int y = -reach; y < reach; ++y)
            inked += qRed(image.pixel(centre.toPoint() + QPoint(x, y))) < 128 ? 1 : 0;
    return inked / (4.0 * reach * reach);
}

Scene withoutLesson(const QString& preset) {
    Scene scene = loadScene(preset);
    scene.lesson = {};
    return scene;
}

} // namespace

class PlotsTest : public QObject {
    Q_OBJECT

    TestHome home_;

private Q_SLOTS:
    void aPileAtRestIsOneSpotInPhaseSpace() {
        const Figure figure = figureOf("phase", viewAt(loadScene("ball-pit"), Goal::atTime(10)));
        const std::vector<QPointF>& dots = firstData(figure).points;
        QCOMPARE(dots.size(), 120U);
        const double width = fitViewport(figure).x.width();
        for (const QPointF dot : dots)
            QVERIFY(dot.manhattanLength() < width / 100);
    }

    /// Qt's own axes keep their old labels once a span is 1e-12 or less.
    void labelItemsAreRightAtAnyMagnitude() {
        PlotView plot;
        plot.resize(500, 260);
        plot.show();
        for (const auto& [unit, power] :
             {std::pair{1e-13, "⁻¹³"}, {1e-16, "⁻¹⁶"}, {1e-200, "⁻²⁰⁰"}, {1e200, "²⁰⁰"}}) {
            plot.setFigure(ramp(4 * unit));
            QCoreApplication::processEvents();
            const auto labels = verticalLabels(plot);
            QCOMPARE(labels.size(), 5U);
            for (std::size_t index = 0; index < labels.size(); ++index) {
                QCOMPARE(labels[index].second,
                         index == 0 ? QString("0") : QString("%1×10%2").arg(index).arg(power));
                COMPARE_WITHIN(labels[index].first,
                               plot.canvas().toPixels({0, double(index) * unit}).y(), 1.5);
            }
        }
    }

    void plotsThatDoNotFitScrollIntoView() {
        WindowDriver driver(loadScene("ball-pit"));
        driver.settle();
        driver.window.resize(1280, 480);
        driver.trigger("addPlot");
        driver.trigger("addPlot");
        const auto& tiles = driver.find<QSplitter>({}, &driver.find<PlotPanel>());
        PlotView* last = &driver.find<PlotView>({}, tiles.widget(3));
        QScrollBar* bar =
            driver.find<QScrollArea>({}, &driver.find<PlotPanel>()).verticalScrollBar();
        QTRY_VERIFY(bar->isVisible() && last->isVisible());
        const auto atItsFootAfterScrolling = [&] {
            bar->setValue(bar->maximum());
            return driver.window.childAt(last->mapTo(&driver.window, last->rect().bottomLeft()));
        };
        QTRY_COMPARE(atItsFootAfterScrolling(), last->viewport());
    }

    void rulersStayShortAndTrue() {
        QCOMPARE(labelTexts(makeRuler({"x"}, {-0.08, 0.08}, 2)),
                 QStringList({"−0.05", "0", "0.05"}));
        QCOMPARE(labelTexts(makeRuler({"x"}, {-1, 1}, 4)),
                 QStringList({"−1.0", "−0.5", "0", "0.5", "1.0"}));
        QCOMPARE(labelTexts(makeRuler({"x", "J", 4000}, {0, 2}, 2)),
                 QStringList({"0", "1×10⁴⁰⁰⁰", "2×10⁴⁰⁰⁰"}));
        QCOMPARE(labelTexts(makeRuler({"x", {}, 0, true}, {-16.5, 0.5}, 4)),
                 QStringList({"10⁻¹⁵", "10⁻¹⁰", "10⁻⁵", "1"}));
        const Ruler close = makeRuler({"Time", "s"}, {2.5 - 0.5e-9, 2.5 + 2.5e-9}, 4);
        QCOMPARE(close.title, QString("Time − 2.5 (s)"));
        QCOMPARE(labelTexts(close), QStringList({"0", "1×10⁻⁹", "2×10⁻⁹"}));
        QCOMPARE(valueWithUnit({"E", "J", 400}, -12.345, 3), QString("−1.23×10⁴⁰¹ J"));
    }

    void axesFitAnyValuesAndHoldStill() {
        for (const double top : {0.0, 5e-324, 1.7e308, -1.7e308, double(NAN), double(INFINITY)}) {
            QVERIFY(isDrawable(fitViewport(ramp(top)).y));
            QCOMPARE(renderImage(figurePicture(ramp(top)), {{300, 200}, 96}).width(), 300);
        }
        Viewport shown = fitViewport(ramp(1));
        int changes = 0;
        for (int frame = 100; frame <= 1000; ++frame) {
            const Viewport next = fitViewport(ramp(frame / 100.0), shown);
            QVERIFY(next.y.high >= frame / 100.0);
            changes += std::exchange(shown, next) == next ? 0 : 1;
        }
        QVERIFY(changes < 12);
    }

    void thinningKeepsEverySpikeAndStaysInside() {
        const PlotCanvas canvas{{{0, 1}, {-2, 2}}, {10, 10, 200, 100}};
        Curve noise;
        for (int index = 0; index < 100'000; ++index)
            noise.points.emplace_back(index / 100'000.0, index == 54'321 ? 1.6 : std::sin(index));
        const Strokes thinned = thinLine(noise, canvas);
        QCOMPARE(thinned.lines.size(), 1U);
        QVERIFY(thinned.lines[0].size() <= 4 * 200 + 4);
        COMPARE_WITHIN(std::ranges::min(thinned.lines[0], {}, &QPointF::y).y(), 20, 1e-9);

        const Curve broken{{},
                           Curve::Style::Line,
                           Blue,
                           {{-1e50, 0}, {0.5, 0}, {0.5, 9}, {NAN, 0}, {0.75, 0}, {0.25, 1}, {1, 1}},
                           {5}};
        const Strokes pieces = thinLine(broken, canvas);
        QCOMPARE(pieces.lines, (std::vector<std::vector<QPointF>>{{{10, 60}, {110, 60}, {110, 10}},
                                                                  {{60, 35}, {210, 35}}}));
        QCOMPARE(pieces.dots, (std::vector<QPointF>{{160, 60}}));
    }

    void thePhaseCircleIsRoundAndCutIntoEqualArcs() {
        const Figure figure = figureOf("phase", viewAt(Scene::of(Experiment::Blocks), Goal::end()));
        for (const QPointF point : firstData(figure).points)
            COMPARE_WITHIN(std::hypot(point.x(), point.y()), 10, 1e-9);
        std::size_t arcs = 0;
        for (const Curve& curve : figure.curves)
            arcs += curve.style == Curve::Style::Stroke ? curve.jumps.size() : 0;
        QCOMPARE(arcs, 31U);
        const auto zone = std::ranges::find(figure.curves, "End zone", &Curve::name);
        QVERIFY(QPolygonF(QList(zone->points.begin(), zone->points.end()))
                    .containsPoint(0.99 * firstData(figure).points.back(), Qt::OddEvenFill));

        PlotView plot;
        plot.show();
        for (const QSize size : {QSize(700, 250), QSize(300, 500)}) {
            plot.resize(size);
            plot.setFigure(figure);
            const QPointF corner =
                plot.canvas().toPixels({10, -10}) - plot.canvas().toPixels({0, 0});
            COMPARE_WITHIN(corner.x(), corner.y(), 0.5);
        }
    }

    void millionsOfCollisionsFillAsMuchOfTheCircleAsTheyCover() {
        PlotView plot;
        plot.resize(500, 400);
        plot.show();
        const Scene scene = sceneWith(Experiment::Blocks, {"big.mass=100^7"});
        plot.setFigure(figureOf("phase", viewAt(scene, Goal::atCollision(15'707'963))));
        const QImage image = plot.grab().toImage();
        QVERIFY(inkNear(image, plot.canvas().toPixels({-3e6, 3e6}), 20) > 0.99);
        QVERIFY(inkNear(image, plot.canvas().toPixels({3e6, 3e6}), 20) < 0.01);
    }

    void theUnfoldedPathIsStraight_data() {
        QTest::addColumn<QString>("change");
        QTest::addColumn<QPointF>("heading"); // √mass × velocity at the start
        QTest::newRow("blocks meet first") << "small.velocity=0" << QPointF(-10, 0);
        QTest::newRow("wall first") << "small.velocity=-3" << QPointF(-10, -3);
        QTest::newRow("heavy") << "big.mass=100^3" << QPointF(-1000, 0);
    }
    void theUnfoldedPathIsStraight() {
        QFETCH(QString, change);
        QFETCH(QPointF, heading);
        const Scene scene = sceneWith(Experiment::Blocks, {change.toStdString()});
        const Figure figure = figureOf("unfolded", viewAt(scene, Goal::end()));
        const auto& points = firstData(figure).points;
        QVERIFY(points.size() > 50 && points.back().x() < 0);
        for (const QPointF point : points)
            COMPARE_WITHIN(point.y(), 1 + (point.x() - points[0].x()) * heading.y() / heading.x(),
                           1e-6);
    }

    void aGasFollowsMaxwellBoltzmann() {
        const Scene gas =
            sandboxScene("box = {width = 200, height = 200}\n[[fill]]\ncount = 4000\nspeed = 2\n");
        const Figure figure = figureOf("speeds", viewAt(gas, Goal::atTime(0)));
        const auto& bars = figure.curves.at(0).points;
        const auto law = [](double speed) { return speed / 4 * std::exp(-speed * speed / 8); };
        double whole = 0;
        for (const QPointF bar : bars) {
            whole += bar.y() * (bars[1].x() - bars[0].x());
            COMPARE_WITHIN(bar.y(), law(bar.x()), 0.06);
        }
        COMPARE_WITHIN(whole, 1, 1e-9);
        for (const QPointF point : figure.curves.at(1).points)
            COMPARE_WITHIN(point.y(), law(point.x()), 0.015);
    }

    void speedsLeaveOutOnlyAConservedMotion() {
        // Speeds 5 and 3 m/s, each 1 m/s from the centre of mass.
        const std::string pair = "box = {edges = 'wrap'}\n"
                                 "[[ball]]\nposition = [2, 2]\nvelocity = [5, 0]\n"
                                 "[[ball]]\nposition = [2, 8]\nvelocity = [3, 0]\n";
        for (const auto& [more, meanSquare] :
             {std::pair("", 1.0),
              {"[[ball]]\nposition = [5, 5]\nfixed = true\n", 17.0},
              {"[[wall]]\nfrom = [4, 5]\nto = [6, 5]\n", 17.0}}) {
            const Figure figure =
                figureOf("speeds", viewAt(sandboxScene(pair + more), Goal::atTime(0)));
            const auto meanSquareOf = [](const Curve& density) {
                double sum = 0;
                for (const QPointF point : density.points)
                    sum += point.x() * point.x() * point.y();
                return sum * (density.points[1].x() - density.points[0].x());
            };
            const double halfABin = figure.curves.at(0).points.at(0).x();
            COMPARE_WITHIN(std::sqrt(meanSquareOf(figure.curves.at(0))), std::sqrt(meanSquare),
                           halfABin + 1e-9);
            COMPARE_WITHIN(meanSquareOf(figure.curves.at(1)) / meanSquare, 1, 0.01);
        }
    }

    void everyPlotDrawsOddScenes() {
        const std::vector<View> views{
            viewAt(sceneWith(Experiment::Blocks, {"big.velocity=0"}), Goal::end()),
            viewAt(sceneWith(Experiment::Blocks, {"restitution.bodies=0"}), Goal::end()),
            viewAt(sceneWith(Experiment::Blocks, {"track.wall=false", "big.mass=1e-400"}),
                   Goal::atTime(3)),
            viewAt(sceneWith(Experiment::Blocks, {"big.mass=100^400"}), Goal::end()),
            viewAt(Scene::of(Experiment::Balls), Goal::atTime(1)),
            viewAt(sandboxScene("[[ball]]\nposition = [5, 5]\n"), Goal::atTime(0))};
        for (const View& view : views)
            for (const QString& name : plotNames(view.script.scene->experiment())) {
                const QImage image = renderImage(plotPicture(name, view), {{320, 240}, 96});
                QVERIFY2(inkNear(image, {160, 120}, 119) > 0, qPrintable(name));
            }
        QVERIFY_THROWS_EXCEPTION(InputError, plotPicture("speeds", views[0]));
        QVERIFY_THROWS_EXCEPTION(InputError, checkChannelPair("vx:time", Experiment::Blocks));
        QVERIFY_THROWS_NO_EXCEPTION(checkChannelPair("vx:time", Experiment::Balls));
    }

    void zoomsResetsAndReadsOut() {
        PlotView plot;
        plot.resize(500, 300);
        plot.show();
        plot.setFigure(
            {{"Time", "s"},
             {"Speed", "m/s"},
             {{"<b>Mine</b>", Curve::Style::Line, Blue, {{0, 0}, {2.5, 1e-16}, {10, 4e-16}}}}});
        const PlotCanvas whole = plot.canvas();
        moveMouse(*plot.viewport(), whole.toPixels({2.5, 1e-16}) + QPointF(2, 2));
        const auto* readOut = plot.findChild<QLabel*>("plotReadOut");
        QVERIFY(readOut->isVisible() && readOut->textFormat() == Qt::PlainText);
        QCOMPARE(readOut->text(), QString("<b>Mine</b>\nTime: 2.5 s\nSpeed: 1×10⁻¹⁶ m/s"));

        QTest::mousePress(plot.viewport(), Qt::LeftButton, {},
                          whole.toPixels({2, 3e-16}).toPoint());
        QTest::mouseRelease(plot.viewport(), Qt::LeftButton, {},
                            whole.toPixels({4, 1e-16}).toPoint());
        plot.updateFigure(plot.figure());
        COMPARE_WITHIN(plot.canvas().viewport.x.low, 2, 0.05);
        COMPARE_WITHIN(plot.canvas().viewport.y.high, 3e-16, 0.05e-16);
        for (int press = 0; press < 200; ++press) // far past what doubles can show
            QTest::keyClick(&plot, Qt::Key_Plus);
        QVERIFY(plot.canvas().viewport.x.width() < 1e-11 && verticalLabels(plot).size() >= 2);
        QTest::mouseDClick(plot.viewport(), Qt::LeftButton);
        QVERIFY(plot.canvas().viewport == whole.viewport);
    }

    void theReadOutSnapsToPeaksAndCollisions() {
        // Dropped from 2 m above rest at e = 0.8: it lands at √(2h/g), and rises to e² h.
        const Scene scene =
            sandboxScene("forces = {gravity = [0, -10]}\nrestitution = {walls = 0.8}\n"
                         "[[ball]]\nposition = [1, 2.5]\nvelocity = [1, 0]\n");
        const View view = viewAt(scene, Goal::atTime(2));
        const auto readNear = [&](const QString& plot, QPointF point) {
            const Figure figure = figureOf(plot, view);
            const PlotCanvas canvas{fitViewport(figure), {0, 0, 600, 300}};
            return readOutAt(figure, canvas, canvas.toPixels(point) + QPointF(9, 5)).text;
        };
        QCOMPARE(readNear("y:time", {1.138, 1.78}), "Peak\nTime: 1.13842 s\nBall's y: 1.78 m");
        QCOMPARE(readNear("y:x", {2.138, 1.78}), "Peak\nBall's x: 2.13842 m\nBall's y: 1.78 m");
        QCOMPARE(readNear("y:time", {0.632, 0.5}),
                 "Collision 1\nTime: 0.632456 s\nBall's y: 0.5 m");
        QCOMPARE(readNear("vy:time", {0.632, -6.32}),
                 "Just before collision 1\nTime: 0.632456 s\nBall's vy: −6.32456 m/s");
        QCOMPARE(readNear("vy:time", {0.632, 5.06}),
                 "Just after collision 1\nTime: 0.632456 s\nBall's vy: 5.05964 m/s");
        QVERIFY(readNear("energy:time", {0.3, 25.5}).startsWith("Time"));
    }

    void roundingIsFlatUntilItIsMagnified() {
        WindowDriver driver(loadScene("two-ball-collision"));
        QWidget* tile = driver.find<QSplitter>({}, &driver.find<PlotPanel>()).widget(1);
        auto& chooser = driver.find<QComboBox>("plotChooser", tile);
        QTRY_VERIFY(chooser.count() > 0);
        chooser.setCurrentText("Energy drift");
        const auto& plot = driver.find<PlotView>({}, tile);
        auto& magnify = driver.find<QToolButton>("magnify", tile);
        QVERIFY(!magnify.isVisible());
        driver.controller.runToEnd();
        QTRY_VERIFY(plot.figure().caption.startsWith("Flat: at rounding level"));
        QVERIFY(magnify.isVisible() && plot.canvas().viewport.y.width() > 0.01);
        magnify.click();
        QVERIFY(plot.figure().caption.startsWith("Magnified"));
        QVERIFY(plot.canvas().viewport.y.width() < 1e-13);

        const Figure gain =
            figureOf("energy-drift", viewAt(loadScene("energy-gain"), Goal::atTime(3)));
        QVERIFY(withRoundingExplained(gain).caption.isEmpty());
    }

    void barsShowWhereTheEnergyIs() {
        const auto barsAt = [](const Scene& scene, double time) {
            const Figure figure = figureOf("energy-bars", viewAt(scene, Goal::atTime(time)));
            QMap<QString, double> bars;
            for (const QPointF bar : figure.curves.at(0).points)
                bars[figure.y.names.at(int(bar.y()))] = bar.x();
            return bars;
        };
        // It lands after 1 s with 50 J, keeps a quarter of them, and rises for 0.2 s.
        auto bars =
            barsAt(sandboxScene("forces = {gravity = [0, -10]}\nrestitution = {walls = 0.5}\n"
                                "[[ball]]\nposition = [5, 5.5]\n"),
                   1.2);
        QCOMPARE(bars.size(), 4);
        COMPARE_WITHIN(bars["Kinetic"], 4.5, 1e-9);
        COMPARE_WITHIN(bars["Height"], 13, 1e-9);
        COMPARE_WITHIN(bars["Lost in impacts"], 37.5, 1e-9);
        COMPARE_WITHIN(bars["Sum of all"], 55, 1e-9);

        bars = barsAt(sandboxScene("forces = {linear_drag = 1}\n[[ball]]\nposition = [2, 5]\n"
                                   "velocity = [2, 0]\n"),
                      1);
        QVERIFY(!bars.contains("Height"));
        COMPARE_WITHIN(bars["Lost to drag"], 2 * (1 - std::exp(-2.0)), 1e-4);
        QCOMPARE(bars["Lost in impacts"], 0.0);
        COMPARE_WITHIN(barsAt(loadScene("sticking-together"), 10)["Lost in impacts"], 0.375, 1e-12);
    }

    void thePanelFollowsTheRunAndRestsWhileHidden() {
        WindowDriver driver(Scene::of(Experiment::Blocks));
        auto& panel = driver.find<PlotPanel>();
        QCOMPARE(panel.shownPlots(), QStringList({"phase", "energy-drift"}));
        const auto& plot = driver.find<PlotView>({}, firstTile(panel));
        QTRY_VERIFY(!plot.figure().curves.empty());
        panel.hide();
        driver.controller.runToEnd();
        QCOMPARE(driver.count(), QString("31"));
        QTest::qWait(100);
        QCOMPARE(firstData(plot.figure()).points.back().x(), -10.0);
        panel.show();
        QTRY_COMPARE(firstData(plot.figure()).points.back(),
                     QPointF(9.988575955631185, 0.47786020820588593));
    }

    void holdsCurvesOfAnyTwoChannelsAndRemembersThePlots() {
        WindowDriver driver(Scene::of(Experiment::Blocks));
        auto& panel = driver.find<PlotPanel>();
        const auto& plot = driver.find<PlotView>({}, firstTile(panel));
        auto& chooser = driver.find<QComboBox>("plotChooser", firstTile(panel));
        QTRY_VERIFY(chooser.count() > 0);
        chooser.setCurrentText("Any two quantities");
        auto& vertical = driver.find<QComboBox>("plotYChannel", firstTile(panel));
        vertical.setCurrentIndex(vertical.findData("v_big"));
        driver.controller.runToEnd();
        driver.settle();
        driver.trigger("holdCurves");
        driver.type("big.mass", "1");
        driver.settle();
        QTRY_COMPARE(curveNames(plot.figure()), QStringList({"Big mass = 100 kg", "This run"}));
        QCOMPARE(firstData(plot.figure()).points.back(), QPointF(31, 0.9988575955631185));
        driver.trigger("clearHeldCurves");
        QTRY_COMPARE(curveNames(plot.figure()).size(), 1);

        driver.trigger("addPlot");
        const QStringList three{"v_big:collisions", "energy-drift", "position"};
        QCOMPARE(panel.shownPlots(), three);
        QSettings settings(home_.path("layout.ini"), QSettings::IniFormat);
        panel.saveLayout(settings);
        driver.trigger("removePlot");
        panel.restoreLayout(settings);
        QCOMPARE(panel.shownPlots(), three);
        settings.setValue("blocksTiles", "nonsense");
        panel.restoreLayout(settings);
        QCOMPARE(panel.shownPlots(), three);
    }

    void eachExperimentKeepsItsOwnPlots() {
        WindowDriver driver(withoutLesson("ideal-gas"));
        auto& panel = driver.find<PlotPanel>();
        auto& chooser = driver.find<QComboBox>("plotChooser", firstTile(panel));
        QTRY_VERIFY(chooser.count() > 0);
        chooser.setCurrentText("Speeds");
        const auto plotsIn = [&](const QString& preset) {
            driver.document.open(withoutLesson(preset));
            driver.settle();
            return panel.shownPlots();
        };
        QCOMPARE(plotsIn("pi-blocks"), QStringList({"phase", "energy-drift"}));
        QCOMPARE(plotsIn("two-gases"), QStringList({"speeds", "energy-drift"}));

        QSettings released(home_.path("released.ini"), QSettings::IniFormat);
        released.setValue("plots", QByteArray("speeds temperature momentum\n"));
        panel.restoreLayout(released);
        QCOMPARE(panel.shownPlots(), QStringList({"speeds", "temperature", "momentum"}));
        QCOMPARE(plotsIn("pi-blocks"), QStringList({"phase", "energy-drift", "momentum"}));
    }

    void heldCurvesStayWithTheirScene() {
        WindowDriver driver(withoutLesson("thrown-ball"));
        const auto& drift = driver.find<PlotView>(
            {}, driver.find<QSplitter>({}, &driver.find<PlotPanel>()).widget(1));
        driver.trigger("holdCurves");
        driver.document.open(withoutLesson("thrown-ball"));
        driver.settle();
        QTRY_COMPARE(curveNames(drift.figure()), QStringList({"Held 1", "This run"}));
        driver.document.open(withoutLesson("ideal-gas"));
        driver.settle();
        QTRY_COMPARE(curveNames(drift.figure()).size(), 1);
        QVERIFY(!driver.find<QAction>("clearHeldCurves").isEnabled());
    }

    void noLineCrossesTheBoxWhereABallWraps() {
        // The faster ball goes round more than once between two samples.
        for (const double vx : {3.0, 730.0}) {
            Scene scene = sceneWith(Experiment::Balls, {"box.edges=wrap"});
            scene.balls().balls = {{{1.0, 1.5}, {vx, 1.0}}};
            const View view = viewAt(scene, Goal::atTime(10));
            for (const auto& [name, slope] :
                 {std::pair("y:x", 1 / vx), {"position", vx}, {"time:x", 1 / vx}}) {
                const Curve curve = firstData(figureOf(name, view));
                QVERIFY(vx > 3 || curve.jumps.size() == (QString(name) == "y:x" ? 4U : 3U));
                for (std::size_t index = 1; index < curve.points.size(); ++index) {
                    const QPointF step = curve.points[index] - curve.points[index - 1];
                    if (!std::ranges::binary_search(curve.jumps, index))
                        COMPARE_WITHIN(step.y(), slope * step.x(), 1e-6);
                }
            }
        }
    }
};

QTEST_MAIN(PlotsTest)
#include "plots_test.moc"
