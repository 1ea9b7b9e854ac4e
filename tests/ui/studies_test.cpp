#include "tests/support/sandbox.h"
#include "tests/support/scenes.h"
#include "tests/support/window_driver.h"
#include "ui/plots/plot_view.h"
#include "ui/studies/study_dialog.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPointer>
#include <QTableView>
#include <QTest>

using namespace carom;
using namespace carom::test;
using namespace carom::ui;

namespace {

/// The window, with a study's dialog opened from its menu.
struct StudyDriver : WindowDriver {
    StudyDriver(const QString& action, Scene scene) : WindowDriver(std::move(scene)) {
        trigger(action);
    }

    [[nodiscard]] StudyDialog& dialog() const { return find<StudyDialog>(); }
    void push(const QString& button) const { find<QAbstractButton>(button, &dialog()).click(); }
    [[nodiscard]] bool finish() const {
        return QTest::qWaitFor([this] { return !dialog().isRunning(); }, 120'000);
    }
    [[nodiscard]] bool run(const QString& button = "runStudy") const {
        push(button);
        return finish();
    }

    void vary(int which, const QString& key, const QString& values) const {
        find<QComboBox>(QString("sweepKey%1").arg(which)).setCurrentText(key);
        find<QLineEdit>(QString("sweepValues%1").arg(which)).setText(values);
    }

    [[nodiscard]] QStringList column(const QString& heading) const {
        const QAbstractItemModel& model = *find<QTableView>("studyTable").model();
        QStringList cells;
        for (int index = 0; index < model.columnCount(); ++index)
            for (int row = 0; row < model.rowCount(); ++row)
                if (model.headerData(index, Qt::Horizontal).toString().simplified() == heading)
                    cells.append(model.index(row, index).data().toString());
        return cells;
    }

    [[nodiscard]] const Figure& figure() const { return find<PlotView>({}, &dialog()).figure(); }
    /// As the legend gives it.
    [[nodiscard]] double slope(std::size_t curve) const {
        return figure().curves.at(curve).name.section("slope ", 1).toDouble();
    }
};

} // namespace

class StudiesTest : public QObject {
    Q_OBJECT

    TestHome home_;

private Q_SLOTS:
    void sweepsTheBigMassAndExportsTheTable() {
        StudyDriver study("sweep", Scene::of(Experiment::Blocks));
        study.vary(1, "big.mass", "1..12");
        QVERIFY(study.run());
        QCOMPARE(study.column("Collisions").join(' '),
                 QString("3 5 5 6 7 8 8 9 9 10 10 11")); // A331859
        QCOMPARE(study.figure().curves.at(0).points.at(11), QPointF(12, 11));

        study.expectFileDialog(home_.path("sweep.csv"));
        study.push("exportStudyTable");
        QTRY_COMPARE(home_.read("sweep.csv").count('\n'), 13);
        QVERIFY(home_.read("sweep.csv").contains("\n12,blocks,exact,separated,11,true,"));
    }

    void theReadySweepsShowTheKnownLaws() {
        StudyDriver study("sweep", Scene::of(Experiment::Balls));
        QVERIFY(study.run("sweepCount"));
        QCOMPARE(study.column("Collisions").last(), QString("3141592"));
        COMPARE_WITHIN(study.slope(1), 0.5, 0.01);

        QVERIFY(study.run("sweepError"));
        QVERIFY(study.figure().curves.at(2).name.contains("verlet"));
        COMPARE_WITHIN(study.slope(0), 1, 0.05);
        COMPARE_WITHIN(study.slope(1), 1, 0.05);
        COMPARE_WITHIN(study.slope(2), 2, 0.05);

        QVERIFY(study.run("sweepPressure"));
        const auto& pressures = study.figure().curves.at(0).points;
        const auto compressibility = [](QPointF point) {
            return point.y() * 50 * 50 / (point.x() * 4);
        };
        COMPARE_WITHIN(compressibility(pressures.at(1)), 1.1, 0.25);
        COMPARE_WITHIN(compressibility(pressures.back()), 1.85, 0.25);
    }

    void aFailedRunIsARowWithItsReason() {
        StudyDriver study("sweep", Scene::of(Experiment::Blocks));
        study.vary(1, "big.mass", "1,-1,100^400");
        QVERIFY(study.run());
        const QStringList counts = study.column("Collisions");
        QCOMPARE(counts.size(), 3);
        QVERIFY2(counts[1].contains("above 0"), qPrintable(counts[1]));
        QVERIFY(counts[2].startsWith("31415926…"));
        QCOMPARE(study.find<QLabel>("studyStatus").text(), QString("3 of 3 runs done; 1 failed."));
        study.push("sweepLogY");
        COMPARE_WITHIN(study.figure().curves.at(0).points.at(2).y(), 400.4971499, 1e-6);
        QVERIFY(study.figure().caption.startsWith("Not shown: 1"));

        study.vary(1, "big.mas", "1..3");
        QVERIFY(study.run());
        QVERIFY(study.find<QLabel>("studyError").text().contains("big.mass"));
        QCOMPARE(study.column("Collisions"), counts);

        study.vary(1, "engine", "exact,event");
        study.vary(2, "big.mass", "1,100");
        QVERIFY(study.run());
        QCOMPARE(study.column("Collisions").join(' '), QString("3 31 3 31"));
        QCOMPARE(study.figure().x.names, QStringList({"exact", "event"}));
    }

    void cancellingOrClosingStopsALongSweep() {
        StudyDriver study("sweep", sceneWith(Experiment::Blocks, {"engine=event"}));
        study.vary(1, "big.mass", "100,100^10");
        study.push("runStudy");
        QTRY_COMPARE(study.column("Collisions"), QStringList{"31"});
        QVERIFY(study.run("cancelStudy"));
        QCOMPARE(study.find<QLabel>("studyStatus").text(), QString("Cancelled. 1 of 2 runs done."));
        study.push("runStudy");
        const QPointer dialog = &study.dialog();
        study.push("closeStudy");
        QTRY_VERIFY(!dialog || !dialog->isRunning());
    }

    void comparesAgainOnceTheSceneHasChanged() {
        StudyDriver study("compareEngines", Scene::of(Experiment::Blocks));
        QVERIFY(study.finish());
        study.document.open(sceneWith(Experiment::Blocks, {"big.mass=1"}));
        study.trigger("compareEngines");
        QVERIFY(study.finish());
        QCOMPARE(study.column("Collisions").at(0), QString("3"));
    }

    void comparesTheBlocksEngines() {
        StudyDriver study("compareEngines", sceneWith(Experiment::Blocks, {"big.mass=100^4"}));
        QVERIFY(study.finish());
        QCOMPARE(study.column("Engine").first(4),
                 QStringList({"exact", "event, double", "event, float", "naive, dt 1/60"}));
        QCOMPARE(study.column("Collisions").first(2), QStringList(2, "31415"));
        QCOMPARE(study.column("Count error").at(3).toInt(),
                 study.column("Collisions").at(3).toInt() - 31415);
        QCOMPARE(study.figure().caption, QString("No drift at all: exact"));
        QVERIFY(study.figure().curves.at(0).points.back().y() < -11); // log10, in doubles
        QVERIFY(study.figure().curves.at(1).points.back().y() > -8);  // and in floats

        study.expectFileDialog(home_.path("engines.csv"));
        study.push("exportStudyTable");
        QTRY_COMPARE(home_.read("engines.csv").count('\n'), 8);
        study.expectDialog([](QDialog& dialog) { click(dialog, QDialogButtonBox::Ok); });
        study.expectFileDialog(home_.path("engines.svg"));
        study.push("saveStudyPlot");
        QTRY_VERIFY(home_.read("engines.svg").contains("event, float"));
    }

    void comparesTheBallsEngines() {
        StudyDriver study(
            "compareEngines",
            sandboxScene("forces = {gravity = [0, -9.81]}\n[[ball]]\nposition = [5, 5]\n"));
        QVERIFY(study.finish());
        const QStringList drifts = study.column("Energy drift");
        QCOMPARE(study.column("Engine").at(2), QString("naive, euler"));
        COMPARE_WITHIN(drifts.at(0).toDouble(), 0, 1e-12);
        QVERIFY(drifts.at(2).toDouble() > 0.01);
    }
};

QTEST_MAIN(StudiesTest)
#include "studies_test.moc"
