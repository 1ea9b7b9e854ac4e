#include "core/io/collision_csv.h"
#include "core/model/error.h"
#include "tests/cli/shell.h"
#include "tests/support/sandbox.h"
#include "tests/support/scenes.h"
#include "tests/support/window_driver.h"
#include "ui/document/scene_files.h"
#include "ui/export/export_dialogs.h"
#include "ui/plots/chart.h"
#include "ui/plots/figure_csv.h"
#include "ui/tasks/task.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QPainter>
#include <QPointer>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QSettings>
#include <QSpinBox>
#include <QSvgRenderer>
#include <QTest>
#include <QThread>
#include <QXmlStreamReader>

#include <fstream>

using namespace carom;
using namespace carom::test;
using namespace carom::ui;

namespace {

Figure namedLines() {
    return {{"<i>Time</i>", "s"},
            {"Speed", "m/s", 400},
            {{"=A1 <b>&</b>", Curve::Style::Line, Blue, {{0, 1.5}, {1, 3}}},
             {"other", Curve::Style::Line, Orange, {{0, 1}, {1, NAN}}},
             {"guide", Curve::Style::Guide, Grey, {{0, 0}, {1, 1}}}}};
}

QByteArray encoded(const Picture& picture, PictureFormat format) {
    StringSink sink;
    writePicture(picture, {{480, 360}, 96}, format, sink);
    return QByteArray::fromStdString(sink.text);
}

QStringList svgTexts(const QByteArray& svg) {
    QStringList texts;
    for (QXmlStreamReader xml(svg); !xml.atEnd();)
        if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"text")
            texts.append(xml.readElementText().trimmed());
    return texts;
}

/// The smallest rectangle round the first curve's blue.
QRect blueBounds(const QImage& image) {
    QRect bounds;
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            if (qBlue(image.pixel(x, y)) - qRed(image.pixel(x, y)) > 120)
                bounds |= QRect(x, y, 1, 1);
    return bounds;
}

QByteArray commandLineRows(const Scene& scene, const RowSelection& rows) {
    StringSink sink;
    CsvWriter csv(sink);
    Run run(Script::of(scene));
    writeCollisions(run, rows, csv);
    csv.flush();
    return QByteArray::fromStdString(sink.text);
}

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

    TestHome home_;

    /// `choose` works the dialog before it is accepted.
    QByteArray exportedRows(WindowDriver& driver, const QString& name,
                            const std::function<void(QDialog&)>& choose) {
        driver.expectDialog([&](QDialog& dialog) {
            choose(dialog);
            click(dialog, QDialogButtonBox::Ok);
        });
        driver.expectFileDialog(home_.path(name));
        exportCollisions(&driver.window, driver.controller);
        return awaitFile(name);
    }

    QByteArray awaitFile(const QString& name) {
        const bool written =
            QTest::qWaitFor([&] { return QFile::exists(home_.path(name)); }, 30'000);
        return written ? home_.read(name) : QByteArray();
    }

private Q_SLOTS:
    void cleanup() { QLocale::setDefault(QLocale::c()); }

    void svgKeepsTextAsTextAndMatchesThePng() {
        const Picture picture = figurePicture(namedLines());
        const QByteArray svg = encoded(picture, PictureFormat::Svg);
        for (const char* text : {"<i>Time</i> (s)", "Speed (m/s)", "=A1 <b>&</b>", "2.0×10⁴⁰⁰"})
            QVERIFY2(svgTexts(svg).contains(text), text);
        const QString css = "font-family=\"'" + QFontInfo(QFont()).family() + "', sans-serif\"";
        QVERIFY(svg.contains(css.toUtf8()));
        QCOMPARE(svg.count("font-family="), svg.count("', sans-serif\""));

        QImage drawn(480, 360, QImage::Format_RGB32);
        QPainter painter(&drawn);
        QSvgRenderer(svg).render(&painter);
        const QRect inPng = blueBounds(QImage::fromData(encoded(picture, PictureFormat::Png)));
        QVERIFY(inPng.width() > 300 && inPng.height() > 200);
        QVERIFY((blueBounds(drawn).topLeft() - inPng.topLeft()).manhattanLength() <= 3);
        QVERIFY((blueBounds(drawn).bottomRight() - inPng.bottomRight()).manhattanLength() <= 3);
    }

    void pdfIsOnePageOfTheChosenSize() {
        const QByteArray pdf = encoded(figurePicture(namedLines()), PictureFormat::Pdf);
        QVERIFY(pdf.startsWith("%PDF-") && pdf.contains("/Count 1") && !pdf.contains("/Image\n"));
        QVERIFY(
            QString::fromLatin1(pdf).contains(QRegularExpression(R"(/MediaBox \[0 0 360\S* 270)")));
    }

    void refusesOtherFormatsAndHugePictures() {
        QCOMPARE(pictureFormat("a b/é.PDF"), PictureFormat::Pdf);
        QVERIFY_THROWS_EXCEPTION(InputError, pictureFormat("plot.jpg"));
        QVERIFY_THROWS_EXCEPTION(InputError, renderImage(figurePicture({}), {{8000, 8000}, 1200}));
    }

    void plotDataHasUnitsTrueScaleAndNoFormula() {
        StringSink sink;
        CsvWriter csv(sink, CsvDialect::Semicolon);
        writeFigure(namedLines(), csv);
        QCOMPARE(QString::fromStdString(sink.text),
                 QString("<i>Time</i> (s);Speed: =A1 <b>&</b> (m/s);Speed: other "
                         "(m/s)\r\n0;1,5e+400;1e+400\r\n1;3e+400;\r\n"));
    }

    void plotDataNamesItsChoices() {
        const Figure figure{{.label = "Integrator", .names = {"euler", "verlet"}},
                            {"Error"},
                            {{{}, Curve::Style::Points, Blue, {{0, 2}, {1, 3}}}}};
        StringSink sink;
        CsvWriter csv(sink);
        writeFigure(figure, csv);
        QCOMPARE(sink.text, "Integrator,Error\r\neuler,2\r\nverlet,3\r\n");
    }

    void savesCopiesAndExportsAPlotFromTheWindow() {
        WindowDriver driver(Scene::of(Experiment::Blocks));
        driver.controller.runToEnd();
        driver.settle();
        QString offered;
        QSettings().setValue("export/pictureFormat", "SVG"); // as someone might type it
        driver.expectDialog([&](QDialog& dialog) {
            auto& format = driver.find<QComboBox>("pictureFormat", &dialog);
            offered = format.currentData().toString();
            format.setCurrentIndex(format.findData("png"));
            driver.find<QSpinBox>("pictureWidth", &dialog).setValue(640);
            driver.find<QSpinBox>("pictureHeight", &dialog).setValue(320);
            driver.find<QSpinBox>("pictureDpi", &dialog).setValue(300);
            click(dialog, QDialogButtonBox::Ok);
        });
        driver.expectFileDialog(home_.path("my phase"));
        driver.trigger("savePlot");
        const QImage image = QImage::fromData(awaitFile("my phase.png"));
        QCOMPARE(offered, "svg");
        QCOMPARE(image.size(), QSize(2000, 1000));
        QCOMPARE(qRound(image.dotsPerMeterX() * 0.0254), 300);
        QCOMPARE(image.pixelColor(0, 0), QColor(Qt::white));
        QVERIFY(blueBounds(image).height() > 600);

        driver.trigger("copyPlot");
        QVERIFY(!blueBounds(QGuiApplication::clipboard()->image()).isEmpty());

        driver.expectFileDialog(home_.path("phase.csv"));
        driver.trigger("exportPlotData");
        const QList<QByteArray> lines = awaitFile("phase.csv").trimmed().split('\n');
        QCOMPARE(lines[0].trimmed(), "\uFEFFBig: √m·v (√J),Small: √m·v (√J)");
        QCOMPARE(lines.last().split(',')[1].toDouble(), 0.47786020820588593);
    }

    void everySaveGetsItsSuffixAndAsksAboutThatName_data() {
        QTest::addColumn<QString>("suffix");
        QTest::addColumn<bool>("hasOptions");
        QTest::newRow("saveAs") << ".toml" << false;
        QTest::newRow("saveMoment") << ".toml" << false;
        QTest::newRow("exportPlotData") << ".csv" << false;
        QTest::newRow("exportCollisions") << ".csv" << true;
        QTest::newRow("savePlot") << ".png" << true;
    }
    void everySaveGetsItsSuffixAndAsksAboutThatName() {
        QFETCH(QString, suffix);
        QFETCH(bool, hasOptions);
        const QString action = QTest::currentDataTag();
        home_.write(action + suffix, "old");
        WindowDriver driver;
        const auto saveOverTheOldFile = [&](QMessageBox::StandardButton answer, QString* question) {
            if (hasOptions)
                driver.expectDialog([](QDialog& dialog) { click(dialog, QDialogButtonBox::Ok); });
            driver.expectFileDialog(home_.path(action));
            driver.expectMessage(answer, question);
        };
        QString question;
        saveOverTheOldFile(QMessageBox::No, &question);
        driver.expectFileDialog(home_.path(action + " e=0.5"));
        driver.trigger(action);
        QVERIFY(!awaitFile(action + " e=0.5" + suffix).isEmpty());
        QVERIFY2(question.contains(action + suffix), qPrintable(question));
        QCOMPARE(home_.read(action + suffix), "old");

        saveOverTheOldFile(QMessageBox::Yes, nullptr);
        driver.trigger(action);
        QTRY_VERIFY(home_.read(action + suffix) != "old");
    }

    void theWindowOpensAndSavesAnyName() {
        namespace fs = std::filesystem;
        const fs::path before = fs::current_path();
        const fs::path folder = FilePath(home_.path("")).native() / "\xE9t\xE9";
        if (std::error_code refused; !fs::create_directory(folder, refused))
            QSKIP("this file system takes only UTF-8 names");
        const auto tidy = qScopeGuard([&] {
            fs::current_path(before);
            fs::remove_all(folder);
        });
        fs::current_path(folder);
        for (const char* name : {":a.toml", "caf\xE9.toml"}) {
            std::ofstream(name) << "experiment = 'blocks'\ntitle = 'Mine'\n";
            WindowDriver driver;
            driver.window.open(QString::fromLocal8Bit(name)); // as Qt reads the command line
            driver.settleOn("Mine");
            driver.type("big.mass", "7");
            QVERIFY(!driver.document.path().isEmpty());
            driver.trigger("save");
            QCOMPARE(loadScene(name).blocks().big.mass.value(), 7.0);
        }
        QCOMPARE(std::distance(fs::directory_iterator("."), {}), 2);

        fs::copy_file("caf\xE9.toml", "caf\xE8.toml");
        QVERIFY_THROWS_EXCEPTION(InputError, saveScene(firstScene(), QString("caf\uFFFD.toml")));
    }

    void theDesktopEntryOffersTheScenesType() {
        const Shell files;
        const QString desktop = CAROM_SOURCE_DIR "/resources/desktop/";
        QVERIFY(files.read(desktop + "carom.desktop")
                    .contains("\nMimeType=application/x-carom-scene;\n"));
        StringSink saved;
        for (const Experiment experiment : {Experiment::Blocks, Experiment::Balls}) {
            saved.text.clear();
            writeScene(Scene::of(experiment), saved);
            QByteArray line = QByteArray::fromStdString(saved.text).split('\n').value(1);
            QVERIFY(line.startsWith("experiment"));
            QVERIFY(files.read(desktop + "carom-mime.xml").contains(line.replace('"', "&quot;")));
        }
    }

    void collisionsAreTheCommandLinesBytesInAnyLocale() {
        QLocale::setDefault(QLocale(QLocale::German));
        const Scene scene = Scene::of(Experiment::Blocks);
        WindowDriver driver(scene);
        const QByteArray all = exportedRows(driver, "all.csv", [](QDialog&) {});
        QCOMPARE(all.count('\n'), 32);
        QCOMPARE(all, commandLineRows(scene, {}));

        const QByteArray range = exportedRows(driver, "range.csv", [&](QDialog& dialog) {
            driver.find<QAbstractButton>("exportRange", &dialog).click();
            driver.find<QAbstractButton>("exportSemicolons", &dialog).click();
            driver.type("exportFirst", "2", &dialog);
            driver.type("exportLast", "3", &dialog);
        });
        QCOMPARE(range.count('\n'), 3);
        QVERIFY(range.contains("\n2;2,005;wall;0;1,005;"));
        exportedRows(driver, "again.csv", [&](QDialog& dialog) {
            auto& remembered = driver.find<QAbstractButton>("exportSemicolons", &dialog);
            QVERIFY(remembered.isChecked());
            remembered.click();
        });
    }

    void ballsGoToTheFurthestTimePlayedOrAChosenOne() {
        const Scene scene = sandboxScene("[[ball]]\nposition = [5, 5]\nvelocity = [1, 0]\n");
        WindowDriver driver(scene);
        for (const int time : {14, 1}) {
            driver.controller.seek(Goal::atTime(time));
            driver.settle();
        }
        const QByteArray played = exportedRows(driver, "played.csv", [](QDialog&) {});
        QCOMPARE(played.count('\n'), 3);
        QCOMPARE(played, commandLineRows(scene, {.until = 14}));
        const QByteArray chosen = exportedRows(driver, "chosen.csv", [&](QDialog& dialog) {
            driver.find<QAbstractButton>("exportUntilChosen", &dialog).click();
            driver.type("exportUntil", "100", &dialog);
        });
        QCOMPARE(chosen.count('\n'), 12);
    }

    void warnsOfTooManyRowsBeforeWriting_data() {
        QTest::addColumn<QString>("change");
        QTest::addColumn<QString>("warning");
        QTest::newRow("spreadsheet") << "big.mass=100^6" << "1,048,576";
        QTest::newRow("limit") << "big.mass=100^50" << "smaller range";
        QTest::newRow("endless") << "restitution.bodies=0" << "endless";
    }
    void warnsOfTooManyRowsBeforeWriting() {
        QFETCH(QString, change);
        QFETCH(QString, warning);
        WindowDriver driver(sceneWith(Experiment::Blocks, {change.toStdString()}));
        QTRY_VERIFY(driver.controller.proved());
        QString said;
        driver.expectDialog([&](QDialog& dialog) {
            said = driver.find<QLabel>("exportNote", &dialog).text() +
                   WindowDriver::shownError(dialog);
            dialog.reject();
        });
        exportCollisions(&driver.window, driver.controller);
        QVERIFY2(said.contains(warning), qPrintable(said));
    }

    void aCancelledOrFailedWriteLeavesTheOldFile() {
        const QString path = home_.write("old.csv", "old");
        const QStringList before = home_.fileNames();
        QWidget parent;
        parent.show();
        bool done = false;
        std::atomic<bool> offTheGuiThread = false;
        startWriting(
            &parent, path,
            [&](Sink& sink, const Monitor& monitor) {
                offTheGuiThread = QThread::currentThread() != qApp->thread();
                for (sink.write("new");; QThread::msleep(1))
                    monitor.report(0.5);
            },
            [&] { done = true; });
        const QPointer progress = parent.findChild<QDialog*>("taskProgress");
        QTRY_VERIFY(progress->isVisible());
        click(*progress, QDialogButtonBox::Cancel);
        QTRY_VERIFY(!progress);
        QVERIFY(offTheGuiThread && !done && parent.findChild<QMessageBox*>() == nullptr);

        startWriting(&parent, path, [](Sink& sink, const Monitor&) {
            sink.write("new");
            throw std::runtime_error("The <b>disk</b> is full");
        });
        QTRY_VERIFY(parent.findChild<QMessageBox*>() != nullptr);
        QCOMPARE(parent.findChild<QMessageBox*>()->text(), QString("The <b>disk</b> is full"));
        QCOMPARE(parent.findChild<QMessageBox*>()->textFormat(), Qt::PlainText);
        QCOMPARE(home_.read("old.csv"), "old");
        QCOMPARE(home_.fileNames(), before);
    }
};

QTEST_MAIN(ExportTest)
#include "export_test.moc"
