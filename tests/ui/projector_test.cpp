#include "tests/support/waiting.h"
#include "tests/support/window_driver.h"
#include "tests/support/window_text.h"
#include "ui/document/scene_files.h"
#include "ui/plots/plot_tile.h"
#include "ui/plots/plot_view.h"
#include "ui/studies/study_dialog.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QSplitter>
#include <QTableView>

using namespace carom;
using namespace carom::test;
using namespace carom::ui;

#define VERIFY_READABLE(window) QTRY_COMPARE(faultsInText(window).join(" | "), "")

namespace {

/// The window at 1280×720, some seconds into a preset's run.
struct Projector : WindowDriver {
    Projector(const QString& preset, bool presenting) : WindowDriver(loadScene(preset)) {
        if (presenting) {
            press(Qt::Key_F11);
            window.setWindowState(Qt::WindowNoState); // the test's own screen has another size
        }
        window.resize(1280, presenting ? 720 : 700); // less a title bar
        playOn();
    }

    void playOn() {
        controller.seek(Goal::atTime(3));
        settle();
        for (const PlotTile* tile : window.findChildren<PlotTile*>())
            waitUntil([&] { return !tile->isBehind(*controller.view()); }, "a plot never came");
    }

    [[nodiscard]] PlotTile& firstTile() const {
        return *static_cast<PlotTile*>(find<QSplitter>({}, &find("plotPanel")).widget(0));
    }
};

} // namespace

/// At 1280×720 all text can be read, and none of it is a file's key.
class ProjectorTest : public QObject {
    Q_OBJECT
    TestHome home_;

private Q_SLOTS:
    void eachKindOfFaultIsFound() {
        QWidget window;
        window.resize(400, 200);
        (new QLabel("Far too long for its room", &window))->setGeometry(0, 0, 60, 20);
        (new QLabel("forces.wind", &window))->setGeometry(0, 30, 200, 20);
        (new QLabel("Energy dri…", &window))->setGeometry(0, 60, 200, 20);
        (new QLabel("Half outside", &window))->setGeometry(370, 90, 200, 20);
        (new QPushButton("Save…", &window))->setGeometry(0, 120, 200, 30);
        window.show();
        QCOMPARE(faultsInText(window),
                 QStringList({", clipped: Far too long for its room", ", raw: forces.wind",
                              ", elided: Energy dri…", ", clipped: Half outside"}));
    }

    void theWindowAndEveryPlot_data() {
        QTest::addColumn<QString>("preset");
        QTest::addColumn<bool>("presenting");
        for (const char* preset : {"pi-blocks", "tutorial-blocks-once", "pool-break",
                                   "projectile-in-wind", "boyles-law"}) {
            QTest::addRow("%s", preset) << preset << false;
            QTest::addRow("%s, presented", preset) << preset << true;
        }
    }
    void theWindowAndEveryPlot() {
        QFETCH(QString, preset);
        QFETCH(bool, presenting);
        Projector projector(preset, presenting);
        VERIFY_READABLE(projector.window);
        auto& tile = projector.firstTile();
        auto& chooser = projector.find<QComboBox>("plotChooser", &tile);
        for (int index = 0; index < chooser.count(); ++index) {
            chooser.setCurrentIndex(index);
            VERIFY_READABLE(projector.window);
            const QString painted = paintedText(*tile.plot().viewport()).join(' ');
            for (const Axis& axis : {tile.plot().figure().x, tile.plot().figure().y})
                QVERIFY2(axis.unit.isEmpty() || painted.contains('(' + axis.unit + ')'),
                         qPrintable(painted));
        }
    }

    void theCountsNotesArePresentedWhole() {
        Projector projector("tutorial-blocks-once", true);
        projector.controller.runToEnd();
        QTRY_VERIFY(projector.find<QLabel>("countNotes").text().contains("the proved count"));
        VERIFY_READABLE(projector.window);
    }

    void fourPlotsWithHeldRuns() {
        for (const bool presenting : {false, true}) {
            Projector projector("pi-blocks", presenting);
            projector.trigger("addPlot");
            projector.trigger("addPlot");
            for (const double mass : {1e4, 1e6}) {
                projector.trigger("holdCurves");
                Scene scene = projector.document.scene();
                scene.blocks().big.mass = mass;
                projector.controller.changeScene([&](Scene& shown) { shown = scene; }, "Mass");
                projector.settle();
                projector.playOn();
            }
            VERIFY_READABLE(projector.window);
            for (const PlotTile* tile : projector.window.findChildren<PlotTile*>())
                QVERIFY(!paintedText(*tile->plot().viewport()).join(' ').contains(" more"));
        }
    }

    void aLabelAtTheAxisEndClearsTheTitle() {
        QWidget window;
        auto* plot = new PlotView(&window);
        Figure figure{{"Time", "s", 0, false, {0, 476'200}}, {"Height", "m"}};
        window.resize(520, 300);
        window.show();
        for (const int height : {120, 300}) {
            plot->resize(520, height);
            plot->setFigure(figure);
            QVERIFY(paintedText(*plot->viewport()).contains("500000"));
            QCOMPARE(faultsInText(window).join(" | "), "");
        }
    }

    void thePhaseCircleUsesItsRoom() {
        for (const bool presenting : {false, true}) {
            const Projector projector("pi-blocks", presenting);
            const PlotView& plot = projector.firstTile().plot();
            const auto diameter = [&] {
                const Span circle = plot.figure().y.atLeast;
                return plot.canvas().toPixels({0, circle.low}).y() -
                       plot.canvas().toPixels({0, circle.high}).y();
            };
            QTRY_VERIFY2(diameter() > 0.78 * plot.height() && diameter() > 220,
                         qPrintable(QString::number(diameter())));
        }
    }

    void theTableKeepsItsLastColumn() {
        for (const char* preset : {"pi-blocks", "pool-break", "ideal-gas"}) {
            Projector projector(preset, false);
            projector.press(Qt::Key_F7);
            const auto& table = projector.find<QTableView>("collisionRows");
            QTRY_VERIFY(table.model()->index(0, 1).data().toString().toDouble() > 0);
            VERIFY_READABLE(projector.window);
            QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, {20, 10}); // opens its card
            QTRY_VERIFY(projector.find("cardDock").isVisible());
            int last = table.model()->columnCount() - 1;
            while (table.isColumnHidden(last))
                --last;
            QTRY_VERIFY(table.columnViewportPosition(last) + table.columnWidth(last) <=
                        table.viewport()->width());
        }
    }

    void theTableLeavesBothPlotsWhole() {
        for (const char* preset : {"energy-gain", "tutorial-small-screen"}) {
            Projector projector(preset, false);
            projector.controller.seek(Goal::atTime(10));
            QTRY_VERIFY(projector.find("countNotes").isVisible());
            projector.press(Qt::Key_F7);
            QTRY_VERIFY(projector.find("collisionRows").isVisible());
            VERIFY_READABLE(projector.window);
            const auto& plots = projector.find<QScrollArea>({}, &projector.find("plotPanel"));
            QTRY_COMPARE(plots.verticalScrollBar()->maximum(), 0);
        }
    }

    void aCardWithALongHeadingKeepsItsRowsWhole() {
        Projector projector("pool-break", false);
        projector.press(Qt::Key_F7);
        const auto& table = projector.find<QTableView>("collisionRows");
        const auto wall = [&] {
            return table.model()->match(table.model()->index(0, 2), Qt::DisplayRole, "wall");
        };
        QTRY_VERIFY(!wall().isEmpty());
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                          table.visualRect(wall().first()).center());
        QTRY_VERIFY(projector.find<QLabel>("cardHeading").text().endsWith("with a wall"));
        QTRY_VERIFY(projector.find("copyCard").isVisible());
        for (const QLabel* label : projector.find("collisionCard").findChildren<QLabel*>())
            QTRY_VERIFY2(label->height() >= label->heightForWidth(label->width()) &&
                             label->height() >= label->fontMetrics().height(),
                         qPrintable(label->text()));
    }

    void aLongRefusalAndTheSlowestSpeed() {
        Projector projector("pool-break", false);
        projector.controller.setPace({1e-6, false});
        Q_EMIT projector.controller.refused(
            "100000 s would take 1e+10 steps, past the limit of 10^9 in one run; choose a larger "
            "step.dt, an earlier end, or the event engine, which takes no steps");
        QVERIFY(projector.find("refusal").toolTip().contains("step.dt"));
        VERIFY_READABLE(projector.window);
    }

    void theDialogs() {
        for (const char* preset : {"pi-blocks", "pool-break"}) {
            Projector projector(preset, false);
            for (const char* action : {"exportCollisions", "savePane", "record", "sceneSettings"}) {
                QStringList faults;
                QSize size;
                projector.expectDialog([&](QDialog& dialog) {
                    QCoreApplication::processEvents();
                    faults = faultsInText(dialog);
                    size = dialog.size();
                    dialog.reject();
                });
                projector.trigger(action);
                projector.awaitDialogs();
                QCOMPARE(faults.join(" | "), "");
                QCOMPARE(size.expandedTo({1280, 690}), QSize(1280, 690));
            }
        }
    }

    void theMeasurements() {
        Projector projector("two-gases", false);
        projector.trigger("measure");
        auto& dialog = projector.find<StudyDialog>("measureDialog");
        projector.type("studyUntil", "2", &dialog);
        projector.find<QPushButton>("runStudy").click();
        auto& chooser = projector.find<QComboBox>("measureWhat");
        for (int index = 0; index < chooser.count(); ++index) {
            chooser.setCurrentIndex(index);
            waitUntil([&] { return !dialog.isRunning(); }, "the measurement never ended");
            VERIFY_READABLE(dialog);
        }
        QCOMPARE(dialog.size().expandedTo({1280, 690}), QSize(1280, 690));
    }

    void theStudiesAndTheGallery() {
        Projector projector("pi-blocks", false);
        const auto finished = [&](const QString& name) -> QWidget& {
            auto& dialog = projector.find<StudyDialog>(name);
            waitUntil([&] { return !dialog.isRunning(); }, "the study never ended");
            return dialog;
        };
        projector.trigger("sweep");
        for (const char* ready : {"sweepCount", "sweepError", "sweepRange"}) {
            projector.find<QPushButton>(ready).click();
            VERIFY_READABLE(finished("sweepDialog"));
        }
        projector.trigger("compareEngines");
        VERIFY_READABLE(finished("compareDialog"));
        projector.press(Qt::CTRL | Qt::Key_P);
        VERIFY_READABLE(projector.find("gallery"));
        for (const char* name : {"sweepDialog", "compareDialog", "gallery"})
            QCOMPARE(projector.find(name).size().expandedTo({1280, 690}), QSize(1280, 690));
    }
};

QTEST_MAIN(ProjectorTest)
#include "projector_test.moc"
