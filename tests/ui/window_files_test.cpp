#include "core/balls/world.h"
#include "tests/support/scenes.h"
#include "tests/support/waiting.h"
#include "tests/support/window_driver.h"
#include "ui/document/scene_files.h"
#include "ui/theme/colours.h"
#include "ui/window/recent_files.h"
#include "ui/window/recovery.h"

#include <QApplication>
#include <QDirIterator>
#include <QDropEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QPointer>
#include <QProcess>
#include <QScopeGuard>
#include <QTest>
#include <QWindow>

#include <clocale>

#include <fstream>

using namespace carom;
using namespace carom::ui;
using namespace carom::test;

namespace {

constexpr auto sceneText = "experiment = \"blocks\"\ntitle = \"<b>Mine</b>\"\n[big]\nmass = 16\n";

QStringList recoveryCopies() {
    QStringList copies;
    for (QDirIterator files(Recovery::home().path(), {"scene.toml"}, QDir::Files,
                            QDirIterator::Subdirectories);
         files.hasNext();)
        copies << files.next();
    return copies;
}

/// Leaves on disk what killing the window now would leave: its copy, with no living lock.
void leaveTheCopyBehind() {
    waitUntil([] { return recoveryCopies().size() == 1; }, "no copy was kept");
    const QString folder = QFileInfo(recoveryCopies().first()).path();
    if (!QDir().rename(folder, folder + "-crashed"))
        throw std::runtime_error("the copy cannot be renamed");
}

/// Ten seconds into an empty box, adds a ball and switches gravity on.
void changeTheRun(WindowDriver& driver) {
    driver.trigger("runToEnd");
    driver.settle();
    driver.controller.edit(balls::AddBall{{.position = {2, 3}, .velocity = {}}}, "Add");
    driver.type("forces.gravity.y", "-2");
    waitUntil([&] { return driver.document.script().log.size() == 2; }, "the edits never came");
    driver.settle();
}

/// Qt's and the C library's, until the guard goes. The latter is compiled into `home` if the system
/// lacks it.
auto useGermanLocale(const TestHome& home) {
    QLocale::setDefault(QLocale("de_DE"));
    if (std::setlocale(LC_ALL, "de_DE.UTF-8") == nullptr) {
        QDir().mkpath(home.path("locales"));
        QProcess::execute("localedef",
                          {"-i", "de_DE", "-f", "ISO-8859-1", home.path("locales/de_DE")});
        qputenv("LOCPATH", home.path("locales").toLocal8Bit());
        std::setlocale(LC_NUMERIC, "de_DE");
    }
    return qScopeGuard([] {
        std::setlocale(LC_NUMERIC, "C");
        qunsetenv("LOCPATH");
        QLocale::setDefault(QLocale::system());
    });
}

void exportThrough(WindowDriver& driver, QKeyCombination keys, const QString& path) {
    driver.expectDialog([](const QDialog& dialog) { click(dialog, QDialogButtonBox::Ok); });
    driver.expectFileDialog(path);
    driver.press(keys);
    driver.awaitDialogs();
}

/// Types a mass, uses the dialog, runs, and reads back a CSV, a picture and the scene.
void doTheMainJob(const TestHome& home, const QString& hundred) {
    WindowDriver driver;
    driver.type("big.mass", hundred);
    driver.expectDialog([&](QDialog& dialog) {
        driver.find<QListWidget>("sections", &dialog).setCurrentRow(1);
        driver.type("small.width", "0,50", &dialog);
        click(dialog, QDialogButtonBox::Ok);
    });
    driver.press(Qt::Key_F2);
    driver.awaitDialogs();
    driver.trigger("runToEnd");
    QCOMPARE(driver.count(), QString("31"));

    exportThrough(driver, Qt::CTRL | Qt::Key_E, home.path("rows.csv"));
    QTRY_VERIFY(QFile::exists(home.path("rows.csv")));
    const QStringList rows = QString(home.read("rows.csv")).split("\r\n", Qt::SkipEmptyParts);
    QCOMPARE(rows.size(), 32);
    QVERIFY2(rows[1].startsWith("1,1.5,pair,1,1.5,"), qPrintable(rows[1]));
    QCOMPARE(rows[31].section(',', 1, 1).toDouble(), 4.426374722791103);
    QCOMPARE(rows[31].section(',', 8, 8).toDouble(), 0.9988575955631185);

    exportThrough(driver, Qt::CTRL | Qt::Key_I, home.path("pane.png"));
    QTRY_VERIFY(QFile::exists(home.path("pane.png")));
    const QImage picture(home.path("pane.png"));
    QCOMPARE(picture.size(), QSize(1600, 1200));
    QCOMPARE(picture.pixelColor(picture.width() - 1, 0), QColor(Qt::white));
    QSet<QRgb> colours;
    for (int y = 0; y < picture.height(); y += 4) {
        for (int x = 0; x < picture.width(); x += 4)
            colours.insert(picture.pixel(x, y));
    }
    QVERIFY(colours.contains(Colours::light().series[Orange].rgb())); // the small block
    QVERIFY(colours.contains(Colours::light().series[Blue].rgb()));

    driver.expectFileDialog(home.path("scene.toml"));
    driver.trigger("save");
    QVERIFY(home.read("scene.toml").contains("width = 0.50"));
    QVERIFY(loadScene(home.path("scene.toml")) == driver.document.scene());
}

} // namespace

class WindowFilesTest : public QObject {
    Q_OBJECT
    std::optional<TestHome> home_;

private Q_SLOTS:
    void init() { home_.emplace(); }

    void doesTheMainJob() { doTheMainJob(*home_, "100"); }

    void doesTheMainJobInGerman() {
        const auto german = useGermanLocale(*home_);
        if (std::localeconv()->decimal_point != std::string_view(","))
            QSKIP("This system has no German C locale, and cannot compile one.");
        doTheMainJob(*home_, "100,000"); // a hundred, with three decimals
    }

    void closingDuringAnExportLeavesTheOldFileWhole() {
        const QString path = home_->write("rows.csv", "old");
        {
            WindowDriver driver(sceneWith(Experiment::Blocks, {"big.mass=100^7"}));
            driver.expectDialog([](const QDialog& dialog) { click(dialog, QDialogButtonBox::Ok); });
            driver.expectFileDialog(path);
            driver.expectMessage(QMessageBox::Yes); // replace it
            driver.trigger("exportCollisions");
            QTRY_VERIFY(driver.window.findChild<QDialog*>("taskProgress") != nullptr);
            QTRY_VERIFY(driver.find("taskProgress").isVisible());
            QString question;
            driver.expectMessage(QMessageBox::Cancel, &question);
            QVERIFY(!driver.window.close());
            QVERIFY2(question.contains("Writing rows.csv"), qPrintable(question));
            driver.expectMessage(QMessageBox::Discard);
            QVERIFY(driver.window.close());
        }
        QCOMPARE(home_->fileNames(), QStringList{"rows.csv"});
        QCOMPARE(home_->read("rows.csv"), QByteArray("old"));
    }

    void savesAndOpensAgainFromTheRecentFiles() {
        WindowDriver driver;
        driver.find<QLineEdit>({}, &driver.find("big.mass")).setFocus();
        driver.find<QLineEdit>({}, &driver.find("big.mass")).setText("100^3"); // and no Enter
        driver.expectFileDialog(home_->path("mon été"));
        driver.press(Qt::CTRL | Qt::Key_S);
        QVERIFY(home_->read("mon été.toml").contains("mass = \"100^3\""));
        QVERIFY(!driver.window.isWindowModified());
        QVERIFY(driver.window.windowTitle().startsWith("mon été.toml"));

        driver.press(Qt::CTRL | Qt::SHIFT | Qt::Key_N);
        QCOMPARE(driver.document.scene().experiment(), Experiment::Balls);
        auto& recent = driver.find<RecentFiles>();
        Q_EMIT recent.aboutToShow();
        recent.actions().first()->trigger();
        driver.settleOn(firstScene().title);
        driver.trigger("runToEnd");
        QCOMPARE(driver.count(), QString("3141"));
    }

    void opensADroppedFileAndKeepsItsTitleText() {
        WindowDriver driver;
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(home_->write("mine.toml", sceneText))});
        // Through the native window, so that it lands on the pane as a real drop does.
        const QPoint overPane(600, 150);
        QDragEnterEvent enter(overPane, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(driver.window.windowHandle(), &enter);
        QDropEvent drop(overPane, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(driver.window.windowHandle(), &drop);
        driver.settleOn("<b>Mine</b>");
        QCOMPARE(driver.find<QLabel>("sceneTitle").textFormat(), Qt::PlainText);
        driver.trigger("runToEnd");
        QCOMPARE(driver.count(), QString("12"));
    }

    void aBadFileNamesItsLineAndCostsNothing() {
        WindowDriver driver;
        driver.type("big.mass", "5");
        QString message;
        driver.expectFileDialog(
            home_->write("bad.toml", "experiment = \"blocks\"\n[big]\nmas = 1"));
        driver.expectMessage(QMessageBox::Ok, &message);
        driver.press(Qt::CTRL | Qt::Key_O);
        driver.awaitDialogs();
        QVERIFY2(message.contains("bad.toml:3") && message.contains("big.mass"),
                 qPrintable(message));
        QCOMPARE(driver.document.scene().blocks().big.mass.value(), 5.0);
    }

    void asksBeforeLosingChanges() {
        WindowDriver driver;
        driver.window.open(home_->write("mine.toml", sceneText));
        driver.settleOn("<b>Mine</b>");
        driver.type("big.mass", "64");
        driver.expectMessage(QMessageBox::Cancel);
        QVERIFY(!driver.window.close());
        driver.expectMessage(QMessageBox::Save);
        driver.trigger("newBlocks");
        QCOMPARE(loadScene(home_->path("mine.toml")).blocks().big.mass.value(), 64.0);
        QVERIFY(driver.document.scene() == Scene::of(Experiment::Blocks));

        driver.type("big.mass", "4");
        driver.expectMessage(QMessageBox::Discard);
        QVERIFY(driver.window.close());
    }

    void aSaveThatFailsSaysWhyAndKeepsTheWindowOpen() {
        WindowDriver driver;
        QVERIFY(QDir().mkdir(home_->path("gone")));
        driver.window.open(home_->write("gone/mine.toml", sceneText));
        driver.settleOn("<b>Mine</b>");
        driver.type("big.mass", "64");
        QVERIFY(QDir(home_->path("gone")).removeRecursively());
        QString message;
        driver.expectMessage(QMessageBox::Save);
        driver.expectMessage(QMessageBox::Ok, &message);
        QVERIFY(!driver.window.close());
        driver.awaitDialogs();
        QVERIFY(message.contains("mine.toml"));
        QVERIFY(driver.document.isModified());
    }

    void savesAPileAsASceneThatOpensAgain() {
        Scene scene =
            sceneWith(Experiment::Balls, {"forces.gravity=[0,-9.81]", "title=Pile",
                                          "restitution.bodies=0.3", "restitution.walls=0.3"});
        scene.balls().fills = {{}};
        WindowDriver driver(scene);
        driver.trigger("runToEnd");
        const balls::World pile = driver.frame().balls();
        driver.expectFileDialog(home_->path("pile.toml"));
        driver.trigger("saveMoment");
        QTRY_COMPARE(RecentFiles::paths(), QStringList{home_->path("pile.toml")});
        QVERIFY(driver.document.scene() == scene);

        driver.window.open(home_->path("pile.toml"));
        QTRY_COMPARE(driver.document.path(), home_->path("pile.toml"));
        const balls::World opened = driver.frame().balls();
        QCOMPARE(opened.balls.size(), 30U);
        for (std::size_t index = 0; index < opened.balls.size(); ++index) {
            QVERIFY(opened.balls[index].position == pile.balls[index].position);
            QVERIFY(opened.balls[index].position.y < 4);
        }
    }

    void theRecoveryCopyFollowsTheScenesFile() {
        WindowDriver driver;
        driver.window.open(home_->write("mine.toml", sceneText));
        driver.settleOn("<b>Mine</b>");
        const std::shared_ptr<const Scene> opened = driver.document.script().scene;
        driver.type("big.mass", "1/3");
        QTRY_COMPARE(recoveryCopies().size(), 1);
        driver.document.noteSaved(opened, home_->path("other.toml")); // as a slow Save As ends
        const auto origin = [] {
            QFile file(QFileInfo(recoveryCopies().first()).dir().filePath("origin"));
            return file.open(QFile::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
        };
        QTRY_COMPARE(origin(), home_->path("other.toml"));
    }

    void offersTheUnsavedSceneBackAfterACrash() {
        const QString file = home_->write("mine.toml", sceneText);
        {
            WindowDriver driver;
            driver.window.open(file);
            driver.settleOn("<b>Mine</b>");
            driver.type("big.mass", "1/3");
            leaveTheCopyBehind();
        }
        {
            WindowDriver driver;
            driver.expectMessage(QMessageBox::Cancel); // later
            driver.window.offerRecovery();
        }
        {
            WindowDriver driver;
            QString question;
            driver.expectMessage(QMessageBox::Yes, &question);
            driver.window.offerRecovery();
            QVERIFY(question.contains("mine.toml"));
            QCOMPARE(driver.document.scene().blocks().big.mass.spelling(), "1/3");
            QCOMPARE(driver.document.path(), file);
            QVERIFY(driver.window.isWindowModified());
            QTRY_VERIFY(recoveryCopies().size() == 1 && !recoveryCopies()[0].contains("-crashed"));
            driver.trigger("save");
            QTRY_VERIFY(recoveryCopies().isEmpty());
        }
        QVERIFY(Recovery::home().isEmpty());
    }

    void aCopyThatAnEditorSavedStillKnowsItsFile() {
        const QString file = home_->write("mine.toml", sceneText);
        const QDir folder(Recovery::home().filePath("edited"));
        QVERIFY(folder.mkpath(".") && QFile::copy(file, folder.filePath("scene.toml")));
        std::ofstream(folder.filePath("origin").toStdString())
            << "\uFEFF" << file.toStdString() << " \r\n";
        WindowDriver driver;
        driver.expectMessage(QMessageBox::Yes);
        driver.window.offerRecovery();
        QCOMPARE(driver.document.path(), file);
    }

    void whatWasDoneDuringARunIsNotLost() {
        {
            WindowDriver driver(Scene::of(Experiment::Balls));
            changeTheRun(driver);
            QVERIFY(driver.window.isWindowModified());
            leaveTheCopyBehind();
            driver.expectMessage(QMessageBox::Save);
            driver.expectMessage(QMessageBox::Yes); // this moment
            driver.expectFileDialog(home_->path("moment.toml"));
            QVERIFY(driver.window.close());
        }
        const Scene moment = loadScene(home_->path("moment.toml"));
        QVERIFY(moment.balls().balls.at(0).position.value() == (Vec2{2, 3}));
        QCOMPARE(moment.balls().forces.gravity.y.value(), -2.0);
        WindowDriver driver;
        driver.expectMessage(QMessageBox::Yes);
        driver.window.offerRecovery();
        QVERIFY(driver.document.scene() == moment);
    }

    void aMomentBeforeTheLastChangeDoesNotCountAsSaved() {
        WindowDriver driver(Scene::of(Experiment::Balls));
        changeTheRun(driver);
        driver.controller.seek(Goal::atTime(3));
        driver.settle();
        QString warning;
        driver.expectMessage(QMessageBox::Yes, &warning); // this moment
        driver.expectFileDialog(home_->path("moment.toml"));
        driver.trigger("save");
        QVERIFY2(warning.contains("past 10 s"), qPrintable(warning));
        QVERIFY(loadScene(home_->path("moment.toml")).balls().balls.empty());
        QVERIFY(driver.window.isWindowModified());
    }

    void settingsOfOneSceneNeverReachTheNext() {
        WindowDriver driver;
        driver.trigger("sceneSettings");
        const QPointer dialog = &driver.find("settingsDialog");
        driver.document.open(Scene::of(Experiment::Balls));
        QVERIFY(dialog.isNull() || dialog->isHidden());
    }

    void theStartIsSavedAsRestartGivesIt() {
        WindowDriver driver(Scene::of(Experiment::Balls));
        changeTheRun(driver);
        driver.expectMessage(QMessageBox::No); // the start
        driver.expectFileDialog(home_->path("start.toml"));
        driver.trigger("save");
        Scene built = sceneWith(Experiment::Balls, {"forces.gravity=[0,-2]"});
        built.balls().balls = {{{2.0, 3.0}, {}}};
        QVERIFY(loadScene(home_->path("start.toml")) == built);
        QVERIFY(driver.document.scene() == built);
        QVERIFY(!driver.window.isWindowModified());
    }

    void leavesALivingWindowsCopyAlone() {
        WindowDriver first;
        first.type("big.mass", "9");
        QTRY_COMPARE(recoveryCopies().size(), 1);
        {
            WindowDriver second;
            QString question;
            second.expectMessage(QMessageBox::Discard, &question);
            second.window.offerRecovery();
            QCOMPARE(question, QString());
        }
        QCOMPARE(recoveryCopies().size(), 1);
    }
};

QTEST_MAIN(WindowFilesTest)
#include "window_files_test.moc"
