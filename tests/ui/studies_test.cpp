#include "core/io/table_csv.h"
#include "tests/support/sandbox.h"
#include "tests/support/scenes.h"
#include "tests/support/window_driver.h"
#include "ui/plots/plot_view.h"
#include "ui/studies/study_dialog.h"
#include "ui/studies/variation_form.h"
#include "ui/text/labels.h"

#include <QAbstractButton>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPointer>
#include <QSpinBox>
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

    void choose(int which, const QString& label) const {
        auto& chooser = find<QComboBox>(QString("sweepKey%1").arg(which));
        chooser.setCurrentIndex(chooser.findText(label));
    }
    void space(int which, Spacing spacing) const {
        find<QComboBox>(QString("sweepSpacing%1").arg(which)).setCurrentIndex(int(spacing));
    }
    void vary(int which, const QString& label, const QString& values) const {
        choose(which, label);
        space(which, Spacing::List);
        find<QLineEdit>(QString("sweepValues%1").arg(which)).setText(values);
    }
    void range(const QString& from, const QString& to, const QString& steps) const {
        type("sweepFrom1", from);
        type("sweepTo1", to);
        type("sweepSteps1", steps);
    }

    [[nodiscard]] QStringList column(const QString& heading, int role = Qt::DisplayRole) const {
        const QAbstractItemModel& model = *find<QTableView>("studyTable").model();
        QStringList cells;
        for (int index = 0; index < model.columnCount(); ++index)
            for (int row = 0; row < model.rowCount(); ++row)
                if (model.headerData(index, Qt::Horizontal).toString().simplified() == heading)
                    cells.append(model.index(row, index).data(role).toString());
        return cells;
    }

    [[nodiscard]] const Figure& figure() const { return find<PlotView>({}, &dialog()).figure(); }
    /// As the legend gives it.
    [[nodiscard]] double slope(std::size_t curve) const {
        return figure()
            .curves.at(curve)
            .name.section("exponent ", 1)
            .section(' ', 0, 0)
            .remove(',')
            .toDouble();
    }
};

} // namespace

class StudiesTest : public QObject {
    Q_OBJECT

    TestHome home_;

private Q_SLOTS:
    void sweepsTheBigMassAndExportsTheTable() {
        StudyDriver study("sweep", Scene::of(Experiment::Blocks));
        study.vary(1, "Big block mass", "1..12");
        QVERIFY(study.run());
        QCOMPARE(study.column("Collisions").join(' '),
                 QString("3 5 5 6 7 8 8 9 9 10 10 11")); // A331859
        QCOMPARE(study.figure().curves.at(0).points.at(11), QPointF(12, 11));

        study.find<QComboBox>("sweepQuantity").setCurrentText("Energy drift");
        QCOMPARE(study.figure().caption, "No drift at all");

        study.expectFileDialog(home_.path("sweep.csv"));
        study.push("exportStudyTable");
        QTRY_COMPARE(home_.read("sweep.csv").count('\n'), 13);
        QVERIFY(home_.read("sweep.csv").contains("\n12,blocks,exact,separated,11,true,"));
    }

    void aRangeHasFromToAndSteps() {
        StudyDriver study("sweep", sandboxScene("[[ball]]\nposition = [5, 5]\n[[ball]]\n"
                                                "position = [2, 2]\nvelocity = [0, 2]\n"));
        const auto preview = [&] { return study.find<QLabel>("sweepPreview1").text(); };
        study.choose(1, "Ball velocity, x");
        study.find<QSpinBox>("sweepEntry1").setValue(1);
        study.range("-1", "0,5", "3");
        QCOMPARE(preview(), "4 values: −1, −0.5, 0, 0.5");
        QVERIFY(study.run());
        QCOMPARE(study.column("Ball 1 velocity, x (m/s)").join(' '), "−1 −0.5 0 0.5");
        QCOMPARE(study.column("Initial energy (J)").join(' '), "2.5 2.125 2 2.125"); // ½ m v²
        QCOMPARE(study.figure().curves.at(0).points.at(1).x(), -0.5);

        study.space(1, Spacing::Logarithmic);
        QVERIFY(preview().contains("one sign"));
        study.range("1", "1e6", "6");
        QCOMPARE(preview(), "7 values: 1, 10, 100, …, 1\u202f000\u202f000");
        study.choose(1, "Naive engine sub-steps");
        study.range("1", "3", "7");
        QCOMPARE(preview(), "3 values: 1, 2, 3");
        study.range("1", "3", "0");
        QVERIFY(study.run());
        QCOMPARE(study.find<QLabel>("studyError").text(), "Steps: It must be from 1 to 10000.");
    }

    void messagesGiveLabelsForKeys() {
        QCOMPARE(asSentence("forces.linear_drag is 1e+40, but must be from 0 to 1e+36"),
                 "“Linear drag” is 10⁴⁰, but must be from 0 to 10³⁶");
        QCOMPARE(asSentence("fill.2: past 10^9 steps; set allow_overlap or ball.12.mass."),
                 "Fill 2: past 10⁹ steps; set “Allow overlap” or “Ball 12 mass”.");
        for (const char* kept :
             {"my.toml:3: big.mass is missing", "No \"big.mass 1e+9\" here",
              "Cannot read /a/big.mass or box.width.toml", "Like 1e12 or 100^50"})
            QCOMPARE(asSentence(kept), kept);
    }

    void theReadySweepsShowTheKnownLaws() {
        StudyDriver study("sweep", Scene::of(Experiment::Balls));
        QVERIFY(study.run("sweepCount"));
        QCOMPARE(study.column("Collisions").last(), QString("3141592"));
        COMPARE_WITHIN(study.slope(1), 0.5, 0.01);

        QVERIFY(study.run("sweepError"));
        QVERIFY(study.figure().curves.at(2).name.startsWith("Verlet"));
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

    void rangeAgainstAngleIsOneSweep() {
        StudyDriver study("sweep", Scene::of(Experiment::Blocks));
        QVERIFY(study.run("sweepRange"));
        const auto best = [&](std::size_t curve) {
            return std::ranges::max(study.figure().curves.at(curve).points, {}, &QPointF::y);
        };
        QCOMPARE(best(0).x(), 45.0);
        COMPARE_WITHIN(best(0).y(), 400 / 9.81, 1e-9);
        QVERIFY(best(1).x() < 45 && best(1).y() < 30);
        QCOMPARE(study.column("Outcome").first(), "collision");
        QCOMPARE(study.find<QLabel>("sweepAsked").text(), "Stop at collision 1");

        study.expectDialog([&](QDialog& dialog) {
            study.type("studyCollision", "2", &dialog);
            click(dialog, QDialogButtonBox::Ok);
        });
        study.push("sweepMore");
        study.awaitDialogs();
        QVERIFY(study.run());
        COMPARE_WITHIN(best(0).y(), 800 / 9.81, 1e-9);
    }

    void aResultIsFittedAgainstAnothersReciprocal() {
        StudyDriver study("sweep", sandboxScene("fill = [{count = 50, radius = 0.06}]"));
        study.vary(1, "Box width", "10,20,30,40");
        study.push("studyUntilGiven");
        study.type("studyUntil", "2000");
        QVERIFY(study.run());
        study.find<QComboBox>("sweepQuantity").setCurrentText("Pressure");
        study.find<QComboBox>("sweepAgainst").setCurrentText("Area");
        study.push("sweepReciprocalX");
        study.find<QComboBox>("sweepFit").setCurrentText("Fit a power law");
        const Curve& data = study.figure().curves.at(0);
        QCOMPARE(study.figure().x.unit, "1/m²");
        QCOMPARE(data.points.at(1).x(), 1 / 200.0);
        COMPARE_WITHIN(data.yErrors.at(1).width() / 2,
                       study.column("Pressure, error (N/m)", Qt::EditRole).at(1).toDouble(), 1e-12);
        COMPARE_WITHIN(study.slope(1), 1, 0.1); // Boyle

        study.expectDialog([&](QDialog& dialog) {
            study.find<QLineEdit>("plotTitle", &dialog).setText("Boyle's law");
            study.find<QCheckBox>("yLogarithmic", &dialog).click();
            study.find<QCheckBox>("yToGiven", &dialog).click();
            study.type("yTo", "100", &dialog);
            click(dialog, QDialogButtonBox::Ok);
        });
        study.push("studyAxes");
        QCOMPARE(study.figure().title, "Boyle's law");
        QCOMPARE(study.find<PlotView>({}, &study.dialog()).canvas().viewport.y.high, 2.0);
    }

    void measuresTheOpenScene() {
        const Scene scene = sandboxScene("box = {width = 40, height = 40, edges = 'wrap'}\n"
                                         "fill = [{count = 200}]");
        StudyDriver study("measure", scene);
        study.push("studyAfterGiven");
        QVERIFY(study.run());
        QVERIFY(study.figure().caption.startsWith("Diffusion constant: "));
        study.find<QComboBox>("measureWhat").setCurrentText("Free paths");
        QVERIFY(study.finish());
        QCOMPARE(study.figure().x.label, "Free path");

        const Summary same = summarize(
            scene, {.until = 100, .questions = {.after = 5, .measurements = {"free-paths"}}});
        const qsizetype row = study.column("Quantity").indexOf("Mean free path (m)");
        QCOMPARE(study.column("Standard error", Qt::EditRole).at(row).toDouble(),
                 same.findings.valueOf("mean_free_path_error"));
        StringSink table;
        CsvWriter csv(table);
        writeTable(same.findings.tables.at(0), csv);
        csv.flush();
        study.expectFileDialog(home_.path("paths.csv"));
        study.push("exportStudyTable");
        QTRY_COMPARE(home_.read("paths.csv").toStdString(), table.text);
        study.expectFileDialog(home_.path("averages.csv"));
        study.push("exportAverages");
        QTRY_VERIFY(home_.read("averages.csv").contains("\nmean_free_path,m,2."));
    }

    void importsBallsAndExportsTheirTrajectories() {
        WindowDriver driver(sandboxScene("box.edges = 'wrap'\nfill = [{count = 5}]"));
        QString message;
        driver.expectFileDialog(home_.write("bad.csv", "x;y\n1;1\n2;two\n"));
        driver.expectMessage(QMessageBox::Ok, &message);
        driver.trigger("importBalls");
        driver.awaitDialogs();
        QVERIFY2(message.contains("row 3, column y"), qPrintable(message));

        driver.expectFileDialog(home_.write("balls.csv", "\xEF\xBB\xBFX;Y;VX\r\n1,5;2;3\r\n"));
        driver.trigger("importBalls");
        QTRY_VERIFY(driver.document.scene().balls().fills.empty());
        driver.settle();
        driver.expectDialog([](QDialog& dialog) { click(dialog, QDialogButtonBox::Ok); });
        driver.expectFileDialog(home_.path("paths.txt"));
        driver.trigger("exportTrajectories");
        QTRY_VERIFY(home_.read("paths.txt").contains("\n10,0,31.5,2,3,0,"));
        driver.trigger("undo");
        QCOMPARE(driver.document.scene().balls().fills.size(), 1U);
    }

    void aFailedRunIsARowWithItsReason() {
        StudyDriver study("sweep", Scene::of(Experiment::Blocks));
        study.vary(1, "Big block mass", "1,-1,100^400");
        QVERIFY(study.run());
        const QStringList counts = study.column("Collisions");
        QCOMPARE(counts.size(), 3);
        QVERIFY2(counts[1].startsWith("“Big block mass” is"), qPrintable(counts[1]));
        QVERIFY(counts[2].startsWith("31415926…"));
        QCOMPARE(study.find<QLabel>("studyStatus").text(), QString("3 of 3 runs done; 1 failed."));
        study.push("sweepLogY");
        COMPARE_WITHIN(study.figure().curves.at(0).points.at(2).y(), 400.4971499, 1e-6);
        QVERIFY(study.figure().caption.startsWith("Not shown: 1"));

        study.vary(1, "Big block mass", "1,,3");
        QVERIFY(study.run());
        QVERIFY(study.find<QLabel>("studyError").text().contains("empty value"));
        QCOMPARE(study.column("Collisions"), counts);

        study.choose(1, "Engine");
        for (auto* box : study.find<VariationForm>().findChildren<QCheckBox*>())
            box->setChecked(box->text() == "exact" || box->text() == "event");
        study.vary(2, "Big block mass", "1,100");
        QVERIFY(study.run());
        QCOMPARE(study.column("Collisions").join(' '), QString("3 31 3 31"));
        QCOMPARE(study.figure().x.names, QStringList({"exact", "event"}));
    }

    void cancellingOrClosingStopsALongSweep() {
        StudyDriver study("sweep", sceneWith(Experiment::Blocks, {"engine=event"}));
        study.vary(1, "Big block mass", "100,100^10");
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
                 QStringList({"exact", "event, double", "event, float", "naive, step 1/60 s"}));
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
        const QStringList drifts = study.column("Energy drift", Qt::EditRole);
        QCOMPARE(study.column("Engine").at(2), QString("naive, Euler"));
        COMPARE_WITHIN(drifts.at(0).toDouble(), 0, 1e-12);
        QVERIFY(drifts.at(2).toDouble() > 0.01);
    }
};

QTEST_MAIN(StudiesTest)
#include "studies_test.moc"
