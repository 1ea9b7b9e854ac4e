#include "tests/support/window_driver.h"

#include <QComboBox>
#include <QDir>
#include <QPushButton>
#include <QTableView>
#include <QTest>

using namespace carom;
using namespace carom::test;

namespace {

/// The cells under that heading, once the study has run.
QStringList studyColumn(const WindowDriver& driver, const QWidget& dialog, const QString& heading) {
    const QWidget& cancel = driver.find("cancelStudy", &dialog);
    if (!QTest::qWaitFor([&] { return !cancel.isEnabled(); }, 60'000))
        return {};
    const QAbstractItemModel& model = *driver.find<QTableView>("studyTable", &dialog).model();
    QStringList cells;
    for (int column = 0; column < model.columnCount(); ++column) {
        if (model.headerData(column, Qt::Horizontal).toString().simplified() != heading)
            continue;
        for (int row = 0; row < model.rowCount(); ++row)
            cells << model.index(row, column).data().toString();
    }
    return cells;
}

} // namespace

/// From a question to a figure, by way of the window's own menus.
class WindowStudiesTest : public QObject {
    Q_OBJECT
    TestHome home_;

private Q_SLOTS:
    void sweepsTheBigMass() {
        WindowDriver driver;
        driver.press(Qt::Key_F4);
        const QWidget& dialog = driver.find("sweepDialog");
        QCOMPARE(driver.find<QComboBox>("sweepKey1").currentText(), "Big block mass");
        driver.type("sweepFrom1", "1");
        driver.type("sweepTo1", "12");
        driver.type("sweepSteps1", "11");
        driver.find<QPushButton>("runStudy", &dialog).click();
        QCOMPARE(studyColumn(driver, dialog, "Collisions").join(' '),
                 QString("3 5 5 6 7 8 8 9 9 10 10 11"));
        driver.trigger("sweep");
        QCOMPARE(driver.window.findChildren<QDialog*>("sweepDialog").size(), 1);
    }

    void comparesTheEngines() {
        WindowDriver driver;
        driver.press(Qt::Key_F3);
        const QWidget& dialog = driver.find("compareDialog");
        driver.find<QPushButton>("runStudy", &dialog).click();
        QCOMPARE(studyColumn(driver, dialog, "Collisions").mid(0, 2).join(' '), QString("314 314"));
    }

    void holdsACurveWhileTheNextRuns() {
        WindowDriver driver;
        driver.trigger("runToEnd");
        QCOMPARE(driver.count(), QString("314"));
        driver.trigger("holdCurves");
        driver.type("big.mass", "1");
        driver.trigger("runToEnd");
        QCOMPARE(driver.count(), QString("3"));
        driver.expectFileDialog(home_.path("held.csv"));
        driver.trigger("exportPlotData");
        QTRY_VERIFY(QFile::exists(home_.path("held.csv")));
        QVERIFY(home_.read("held.csv").contains("Big mass = 10")); // as in the legend
    }

    void recordsFrames() {
        WindowDriver driver;
        driver.expectDialog([&](QDialog& dialog) {
            auto& format = driver.find<QComboBox>("recordFormat");
            format.setCurrentIndex(format.findData("png"));
            driver.find<QComboBox>("recordSize").setCurrentIndex(0);
            driver.find<QAbstractButton>("recordToEnd").setChecked(false);
            driver.type("recordUntil", "1");
            driver.type("recordRate", "4");
            click(dialog, QDialogButtonBox::Ok);
        });
        driver.expectFileDialog(home_.path("film.png"));
        driver.expectMessage(QMessageBox::Ok);
        driver.press(Qt::CTRL | Qt::Key_R);
        driver.awaitDialogs();
        const QFileInfoList frames = QDir(home_.path("film")).entryInfoList({"*.png"});
        QCOMPARE(frames.size(), 5);
        QCOMPARE(QImage(frames.first().filePath()).size(), QSize(640, 360));
        QVERIFY(QImage(frames.first().filePath()) != QImage(frames.last().filePath()));
    }
};

QTEST_MAIN(WindowStudiesTest)
#include "window_studies_test.moc"
