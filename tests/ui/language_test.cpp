#include "tests/support/waiting.h"
#include "tests/support/window_driver.h"
#include "tests/support/window_pseudo_language.h"
#include "tests/support/window_text.h"
#include "ui/document/presets.h"
#include "ui/document/scene_files.h"
#include "ui/plots/plot_tile.h"
#include "ui/studies/study_dialog.h"
#include "ui/text/language.h"
#include "ui/tools/tool.h"

#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QMenuBar>
#include <QProcess>
#include <QPushButton>
#include <QTableView>

using namespace carom;
using namespace carom::test;
using namespace carom::ui;

namespace {

/// A language is set once in a process, so this program runs itself for the real ones. Such a run
/// finds its language as the window does, and writes its files to the folder that this names.
constexpr auto childFolder = "CAROM_LANGUAGE_TEST_FOLDER";

bool isPseudo() {
    return !qEnvironmentVariableIsSet(childFolder);
}

constexpr QSize laptopWindow(1366, 740); // 768 less a title bar

/// The window some seconds into a preset's run, and the faults that it has shown.
struct Laptop : WindowDriver {
    explicit Laptop(const QString& preset) : WindowDriver(loadScene(preset)) {
        window.resize(laptopWindow);
        playOn();
    }

    void playOn() {
        controller.seek(Goal::atTime(3));
        settle();
        for (const PlotTile* tile : window.findChildren<PlotTile*>())
            waitUntil([&] { return !tile->isBehind(*controller.view()); }, "a plot never came");
    }

    /// `scrolled` matches the faults of parts that are made to scroll.
    void read(QWidget& shown, const QString& scrolled = "^$") {
        const QRegularExpression harmless(scrolled);
        QStringList found;
        constexpr int layoutMs = 2000;
        QCoreApplication::processEvents();
        std::ignore = QTest::qWaitFor(
            [&] {
                found = faultsInText(shown);
                found.removeIf([&](const QString& fault) { return fault.contains(harmless); });
                return found.isEmpty();
            },
            layoutMs);
        faults << found;
        if (isPseudo())
            faults << untranslatedText(shown);
        if (shown.size().expandedTo(laptopWindow) != laptopWindow)
            faults << "too large: " + shown.objectName();
        faults.removeDuplicates();
    }

    void readDialog(const QString& action) {
        expectDialog([this](QDialog& dialog) {
            read(dialog);
            if (auto* pages = dialog.findChild<QListWidget*>("sections"))
                for (int page = 1; page < pages->count(); ++page) {
                    pages->setCurrentRow(page);
                    read(dialog, ", (clipped|scrolls)");
                }
            dialog.reject();
        });
        trigger(action);
        awaitDialogs();
    }

    [[nodiscard]] StudyDialog& finished(const QString& study) const {
        auto& dialog = find<StudyDialog>(study + "Dialog");
        waitUntil([&] { return !dialog.isRunning(); }, "the study never ended");
        return dialog;
    }

    /// Has `ask` bring up a file dialog, and waits for the file.
    void write(const QString& name, const std::function<void()>& ask) {
        const QString path = qEnvironmentVariable(childFolder) + '/' + name;
        expectFileDialog(path);
        ask();
        awaitDialogs();
        waitUntil([&] { return QFile::exists(path); }, "a file was never written");
    }

    void writeStudy(const QString& study, const QStringList& buttons) {
        for (const QString& button : buttons)
            write(study + '-' + button + ".csv",
                  [&] { find<QPushButton>(button, &finished(study)).click(); });
    }

    void writePlots(const QString& prefix) {
        auto& chooser = find<QComboBox>("plotChooser");
        for (int index = 0; index < chooser.count(); ++index) {
            chooser.setCurrentIndex(index);
            write(prefix + QString::number(index) + ".csv", [&] { trigger("exportPlotData"); });
        }
    }

    QStringList faults;
};

void verifyNone(const QStringList& faults) {
    for (const QString& fault : faults)
        qWarning("%s", qUtf8Printable(fault));
    QVERIFY2(faults.isEmpty(), qUtf8Printable(faults.value(0)));
}

QStringList sharedMnemonics(const QList<QAction*>& actions) {
    QStringList shared;
    QHash<QKeySequence, QString> taken;
    for (const QAction* action : actions) {
        if (action->menu() != nullptr)
            shared << sharedMnemonics(action->menu()->actions());
        const QKeySequence key = QKeySequence::mnemonic(action->text());
        if (taken.contains(key))
            shared << taken[key] + " and " + action->text();
        if (!key.isEmpty())
            taken[key] = action->text();
    }
    return shared;
}

QMap<QString, QByteArray> filesIn(const QString& folder) {
    QMap<QString, QByteArray> files;
    for (const QFileInfo& entry : QDir(folder).entryInfoList(QDir::Files))
        if (QFile file(entry.filePath()); file.open(QIODevice::ReadOnly))
            files[entry.fileName()] = file.readAll();
    return files;
}

} // namespace

/// At 1366×768 a language a third longer than English fits, and no text is left out of it. Each
/// real language fits too, and writes the same files.
class LanguageTest : public QObject {
    Q_OBJECT
    TestHome home_;

    /// The files of a run on a system that wishes for that language.
    QMap<QString, QByteArray> runIn(const QString& wish, const QStringList& tests) {
        const QString folder = home_.path(wish);
        QDir().mkpath(folder);
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(childFolder, folder);
        environment.insert("LANGUAGE", wish);
        QProcess child;
        child.setProcessEnvironment(environment);
        child.start(QCoreApplication::applicationFilePath(), QStringList{"-silent"} + tests);
        if (!child.waitForFinished(-1) || child.exitCode() != 0)
            QTest::qFail((wish.toUtf8() + ": " + child.readAll()).constData(), __FILE__, __LINE__);
        return filesIn(folder);
    }

private Q_SLOTS:
    void initTestCase() {
        if (isPseudo())
            applyTranslation(std::make_unique<PseudoLanguage>());
        else
            applyLanguage(chosenLanguage());
    }

    void bothKindsOfFaultAreFound() {
        QWidget window;
        window.resize(400, 200);
        (new QLabel("Never marked", &window))->setGeometry(0, 0, 300, 20);
        auto* tight = new QLabel("a tight fit", &window);
        tight->setGeometry({{0, 30}, tight->sizeHint()});
        tight->setText(tr("a tight fit"));
        window.show();
        QCOMPARE(untranslatedText(window), QStringList{"Never marked"});
        QCOMPARE(faultsInText(window), QStringList{", clipped: " + tight->text()});
    }

    void theWindowAndEveryPlot_data() {
        QTest::addColumn<QString>("preset");
        for (const char* preset : {"pi-blocks", "tutorial-blocks-once", "pool-break",
                                   "projectile-in-wind", "boyles-law", "spring-bumper"})
            QTest::newRow(preset) << preset;
    }
    void theWindowAndEveryPlot() {
        QFETCH(QString, preset);
        Laptop laptop(preset);
        auto& chooser = laptop.find<QComboBox>("plotChooser");
        for (int index = 0; index < chooser.count(); ++index) {
            chooser.setCurrentIndex(index);
            laptop.read(laptop.window);
        }
        chooser.setCurrentIndex(0);
        laptop.press(Qt::Key_F7);
        const auto& table = laptop.find<QTableView>("collisionRows");
        QTRY_VERIFY(table.model()->index(0, 1).data(Qt::ToolTipRole).isValid());
        laptop.read(laptop.window);
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, {20, 10}); // opens its card
        QTRY_VERIFY(laptop.find("copyCard").isVisible());
        laptop.read(laptop.window);
        verifyNone(laptop.faults);
    }

    void theToolsTheOverlaysAndASelection() {
        Laptop laptop("spring-bumper");
        for (const Tool& tool : sandboxTools()) {
            laptop.press(tool.key);
            laptop.read(laptop.window);
        }
        for (const char* kind : {"ball", "link"}) {
            laptop.controller.select(ObjectRef{kind, 0});
            laptop.read(laptop.window);
        }
        for (QAction* overlay :
             laptop.window.findChildren<QAction*>(QRegularExpression("^overlay-"))) {
            overlay->toggle();
            laptop.read(laptop.window);
            overlay->toggle();
        }
        verifyNone(laptop.faults);
    }

    void theCoresMessages() {
        Laptop blocks("tutorial-blocks-once");
        blocks.controller.runToEnd();
        blocks.settle();
        blocks.read(blocks.window);
        Laptop balls("ideal-gas");
        for (const auto& [field, text, good] : {std::tuple("fill.0.radius", "-2", "0.05"),
                                                std::tuple("fill.0.count", "100000", "100")}) {
            balls.type(field, text);
            QTRY_VERIFY(!WindowDriver::shownError(balls.window).isEmpty());
            balls.read(balls.window);
            balls.type(field, good);
        }
        const QStringList faults = blocks.faults + balls.faults;
        verifyNone(faults);
    }

    void theDialogs() {
        Laptop blocks("pi-blocks");
        for (const char* action : {"sceneSettings", "exportCollisions", "savePane", "record",
                                   "goToTime", "prepareLesson", "plotAxes", "showGallery"})
            blocks.readDialog(action);
        Laptop balls("carnot-cycle");
        for (const char* action : {"sceneSettings", "exportTrajectories"})
            balls.readDialog(action);
        balls.faults.removeAll("Gas"); // the list of fills has the name that the file holds
        verifyNone(blocks.faults + balls.faults);
    }

    void theStudies() {
        Laptop laptop("ideal-gas");
        laptop.trigger("measure");
        laptop.type("studyUntil", "1", &laptop.find("measureDialog"));
        laptop.find<QPushButton>("runStudy").click();
        auto& chooser = laptop.find<QComboBox>("measureWhat");
        for (int index = 0; index < chooser.count(); ++index) {
            chooser.setCurrentIndex(index);
            laptop.read(laptop.finished("measure"));
        }
        laptop.window.open("pi-blocks");
        laptop.settleOn("π from colliding blocks");
        const QString table = "^studyTable, (clipped|scrolls)";
        laptop.trigger("sweep");
        for (const char* ready : {"sweepCount", "sweepError", "sweepRange"}) {
            laptop.find<QPushButton>(ready).click();
            laptop.read(laptop.finished("sweep"), table);
        }
        laptop.trigger("compareEngines");
        laptop.read(laptop.finished("compare"), table);
        laptop.faults.removeIf(
            [](const QString& fault) { return fault.contains(" Disc"); }); // a column's name
        verifyNone(laptop.faults);
    }

    void aLessonKeepsItsSecret() {
        for (const Preset& preset : presets()) {
            if (preset.name == "mystery-ball" || preset.name == "guess-the-count")
                QVERIFY(!preset.notes.contains("75") && !preset.notes.contains("π"));
        }
    }

    void theSystemsLanguage() {
        if (isPseudo())
            QSKIP("for the real languages");
        const QString wish = qEnvironmentVariable("LANGUAGE");
        const Laptop laptop("pi-blocks");
        QCOMPARE(laptop.window.menuBar()->actions().first()->text() == "&File",
                 wish.startsWith("en"));
        QCOMPARE(laptop.window.windowTitle().contains("colliding"), wish.startsWith("en"));
        if (wish.contains("de_AT"))
            QCOMPARE(QDialogButtonBox(QDialogButtonBox::Yes).buttons().first()->text(), "&Ja");
        QCOMPARE(sharedMnemonics(laptop.window.menuBar()->actions()).join(" | "), "");
    }

    void writeFiles() {
        if (isPseudo())
            QSKIP("for the real languages");
        Laptop blocks("tutorial-blocks-once");
        blocks.write("blocks.toml", [&] { blocks.trigger("saveAs"); });
        blocks.expectDialog([](QDialog& dialog) { click(dialog, QDialogButtonBox::Ok); });
        blocks.write("collisions.csv", [&] { blocks.trigger("exportCollisions"); });
        blocks.trigger("holdCurves");
        blocks.type("big.mass", "1e10");
        blocks.playOn();
        blocks.writePlots("blocks");
        blocks.trigger("compareEngines");
        blocks.writeStudy("compare", {"exportStudyPlotData"}); // its table has run times
        blocks.trigger("sweep");
        blocks.find<QPushButton>("sweepRange").click();
        blocks.writeStudy("sweep", {"exportStudyTable", "exportStudyPlotData"});

        Laptop balls("spring-bumper");
        balls.write("moment.toml", [&] { balls.trigger("saveMoment"); });
        balls.writePlots("balls");

        Laptop gas("two-gases");
        gas.trigger("measure");
        gas.type("studyUntil", "1", &gas.find("measureDialog"));
        gas.find<QPushButton>("runStudy").click();
        gas.writeStudy("measure", {"exportStudyTable", "exportStudyPlotData", "exportAverages"});
    }

    void eachLanguageFitsAndWritesTheSameBytes() {
        const auto english = runIn("en_GB:de", {"theSystemsLanguage", "writeFiles"});
        QVERIFY(english.size() > 30);
        for (const QString& language : languages().mid(1)) {
            // The first wish that Carom can meet counts, whatever its country.
            const auto files =
                runIn(language == "de" ? "haw:de_AT:fr" : language,
                      {"theSystemsLanguage", "writeFiles", "aLessonKeepsItsSecret",
                       "theWindowAndEveryPlot:pi-blocks", "theWindowAndEveryPlot:pool-break",
                       "theToolsTheOverlaysAndASelection", "theDialogs"});
            QCOMPARE(files.keys(), english.keys());
            for (const QString& name : english.keys())
                QVERIFY2(files[name] == english[name], qPrintable(language + ' ' + name));
        }
    }
};

QTEST_MAIN(LanguageTest)
#include "language_test.moc"
