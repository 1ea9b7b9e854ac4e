// The window treats every scene here as a large one, whose checks and files are done off the GUI
// thread. No result comes before the event loop turns, so each test knows what is still under way.

#include "tests/support/window_workshop.h"
#include "ui/document/scene_files.h"
#include "ui/tasks/progress_dialog.h"

#include <QLabel>
#include <QListWidget>
#include <QPointer>
#include <QThread>
#include <QToolButton>

using namespace carom;
using namespace carom::ui;
using namespace carom::test;

namespace {

constexpr auto tenBalls = "[[fill]]\ncount = 10\n";

struct LargeWorkshop : Workshop {
    LargeWorkshop() : Workshop(tenBalls) { controller.backlog().setMostAtOnce(0); }

    [[nodiscard]] double filled() const { return document.scene().balls().fills[0].count.value(); }

    void saveAs(const QString& path) {
        expectFileDialog(path);
        trigger("saveAs");
    }

    /// Work that ends only when it is cancelled.
    void startEndlessChore() {
        const auto endless = [](const Monitor& monitor) {
            for (;; QThread::msleep(1))
                monitor.report(0.5);
        };
        controller.backlog().add([=] { return Backlog::Chore{"Endless", 1, endless}; },
                                 [](const std::exception*) {});
    }
};

double filledIn(const QString& path) {
    return loadScene(path).balls().fills.at(0).count.value();
}

} // namespace

class LargeSceneTest : public QObject {
    Q_OBJECT

    std::optional<TestHome> home_;

private Q_SLOTS:
    void init() { home_.emplace(); }
    void cleanup() { home_.reset(); }

    void changesAreTakenInOrderAndOneMayBeRefused() {
        LargeWorkshop shop;
        shop.type("fill.0.count", "12");
        shop.controller.changeScene([](Scene& scene) { setKey(scene, "box.width", "0.1"); }, "Bad");
        shop.controller.changeScene([](Scene& scene) { setKey(scene, "box.height", "20"); },
                                    "Good");
        QCOMPARE(shop.filled(), 10.0);
        shop.settle();
        QCOMPARE(shop.world().balls.size(), 12U);
        QVERIFY(shop.world().box.size() == (Vec2{10, 20}));
        QCOMPARE(shop.document.undoStack().count(), 2);
    }

    void aRefusedValueIsMarkedInItsForm() {
        LargeWorkshop shop;
        shop.type("fill.0.count", "5000");
        shop.settle();
        QVERIFY(!shop.shownError(shop.find("shortForm")).isEmpty());
        QCOMPARE(shop.filled(), 10.0);
        shop.type("fill.0.count", "11");
        shop.settle();
        QCOMPARE(shop.shownError(shop.find("shortForm")), QString());
    }

    void theNextValueIsTypedUndisturbed() {
        LargeWorkshop shop;
        shop.type("fill.0.count", "12");
        const QLineEdit& field = shop.startTyping("forces.gravity.y", "-3.");
        shop.settle();
        QCOMPARE(shop.filled(), 12.0);
        QCOMPARE(field.text(), QString("-3."));
    }

    void aDragChecksOnlyItsLatestValue() {
        LargeWorkshop shop;
        std::vector<double> checked;
        const Gesture drag = shop.document.newGesture();
        for (const double count : {11, 12, 13, 14})
            shop.controller.changeScene(
                [&, count](Scene& scene) {
                    scene.balls().fills[0].count = checked.emplace_back(count);
                },
                "Drag", drag);
        shop.settle();
        QCOMPARE(checked, (std::vector<double>{11, 14}));
        QCOMPARE(shop.filled(), 14.0);
        QCOMPARE(shop.document.undoStack().count(), 1);
    }

    void anUndoDuringTheCheckIsNotOverwritten() {
        LargeWorkshop shop;
        shop.controller.changeScene([](Scene& scene) { setKey(scene, "box.width", "30"); }, "Wide");
        shop.settle();
        shop.type("fill.0.count", "12");
        shop.document.undoStack().undo();
        shop.settle();
        QCOMPARE(shop.filled(), 12.0);
        QCOMPARE(shop.world().box.size().x, 10.0);
    }

    void theUndoCommandTakesBackTheChangeThatIsBeingChecked() {
        LargeWorkshop shop;
        shop.controller.changeScene([](Scene& scene) { setKey(scene, "box.width", "30"); }, "Wide");
        shop.settle();
        shop.type("fill.0.count", "12");
        shop.trigger("undo");
        shop.settle();
        QCOMPARE(shop.filled(), 10.0);
        QCOMPARE(shop.world().box.size().x, 30.0);
        shop.trigger("redo");
        QCOMPARE(shop.filled(), 12.0);
    }

    void anEditDuringTheCheckIsKept() {
        LargeWorkshop shop;
        shop.type("fill.0.count", "12");
        shop.controller.edit(
            balls::AddBall{{.position = {0.1, 0.1}, .velocity = {}, .radius = 0.05}}, "Add");
        shop.settle();
        QCOMPARE(shop.world().balls.size(), 13U);
    }

    void aValueOfAFillThatIsGoneIsRefused() {
        LargeWorkshop shop;
        shop.controller.edit( // which makes the fill's balls the scene's own
            balls::AddBall{{.position = {0.1, 0.1}, .velocity = {}, .radius = 0.05}}, "Add");
        shop.type("fill.0.count", "12");
        shop.settle();
        QCOMPARE(shop.world().balls.size(), 11U);
    }

    void aChangeNeverReachesTheNextScene() {
        LargeWorkshop shop;
        shop.type("fill.0.count", "12");
        shop.document.open(sandboxScene("[[fill]]\ncount = 3\n"));
        shop.settle();
        QCOMPARE(shop.filled(), 3.0);
        QVERIFY(!shop.document.isModified());
    }

    void theSettingsStayOpenUntilTheyAreTaken() {
        LargeWorkshop shop;
        shop.trigger("sceneSettings");
        const QPointer dialog = &shop.find<QDialog>("settingsDialog");
        shop.find<QListWidget>("sections", dialog).setCurrentRow(1);
        shop.type("box.width", "0.1", dialog);
        click(*dialog, QDialogButtonBox::Ok);
        QVERIFY(dialog && dialog->isVisible());
        QVERIFY(!shop.shownError(*dialog).isEmpty());
        shop.find<QListWidget>("sections", dialog).setCurrentRow(1);
        shop.type("box.width", "30", dialog);
        click(*dialog, QDialogButtonBox::Ok);
        QVERIFY(!dialog || dialog->isHidden());
        QCOMPARE(shop.document.scene().balls().box.width.value(), 30.0);
    }

    void saveWaitsForTheValueJustTyped() {
        LargeWorkshop shop;
        shop.startTyping("fill.0.count", "12");
        shop.saveAs(home_->path("a.toml"));
        QVERIFY(shop.window.isWindowModified());
        shop.settle();
        QCOMPARE(filledIn(home_->path("a.toml")), 12.0);
        QVERIFY(!shop.window.isWindowModified());
    }

    void aChangeDuringSavingStaysUnsaved() {
        LargeWorkshop shop;
        shop.saveAs(home_->path("a.toml"));
        shop.type("fill.0.count", "12");
        shop.settle();
        QCOMPARE(filledIn(home_->path("a.toml")), 10.0);
        QCOMPARE(shop.filled(), 12.0);
        QVERIFY(shop.window.isWindowModified());

        shop.trigger("save");
        shop.document.undoStack().undo();
        shop.settle();
        QCOMPARE(filledIn(home_->path("a.toml")), 12.0);
        QVERIFY(shop.window.isWindowModified());
    }

    void quittingAndOpeningWaitForTheSave() {
        LargeWorkshop shop;
        shop.set("fill.0.count", "12");
        shop.saveAs(home_->path("a.toml"));
        shop.trigger("newBalls");
        QCOMPARE(filledIn(home_->path("a.toml")), 12.0);
        QCOMPARE(shop.document.path(), QString());

        shop.window.open(home_->path("a.toml"));
        QTRY_COMPARE(shop.document.path(), home_->path("a.toml"));
        shop.settle();
        shop.type("fill.0.count", "13");
        shop.expectMessage(QMessageBox::Save);
        QVERIFY(shop.window.close());
        QCOMPARE(filledIn(home_->path("a.toml")), 13.0);
    }

    void aFailedSaveKeepsTheWindowOpen() {
        LargeWorkshop shop;
        QVERIFY(QDir().mkpath(home_->path("gone")));
        shop.document.open(sandboxScene(tenBalls), home_->path("gone/a.toml"));
        shop.settle();
        QVERIFY(QDir().rmdir(home_->path("gone")));
        shop.set("fill.0.count", "12");
        QString warning;
        shop.expectMessage(QMessageBox::Save);
        shop.expectMessage(QMessageBox::Ok, &warning);
        QVERIFY(!shop.window.close());
        shop.awaitDialogs();
        QVERIFY2(warning.contains("a.toml"), qPrintable(warning));
        QVERIFY(shop.window.isWindowModified());
    }

    void aChangedRunIsSavedAsItsStart() {
        LargeWorkshop shop;
        shop.runTo(1);
        shop.controller.edit(
            balls::AddBall{{.position = {0.1, 0.1}, .velocity = {}, .radius = 0.05}}, "Add");
        shop.expectMessage(QMessageBox::No); // the start
        shop.saveAs(home_->path("a.toml"));
        shop.settle();
        QCOMPARE(ballCount(loadScene(home_->path("a.toml")).balls()), 11.0);
        QVERIFY(!shop.window.isWindowModified());
    }

    void aSceneThatOpensDuringAQuestionIsNotSavedOverTheLast() {
        LargeWorkshop shop;
        const QString path = home_->write("a.toml", "old");
        shop.document.open(sandboxScene(tenBalls), path);
        shop.runTo(1);
        shop.set("forces.gravity.y", "-2");
        shop.expectDialog([&](QDialog& question) {
            shop.document.open(sandboxScene("[[fill]]\ncount = 3\n"));
            dynamic_cast<QMessageBox&>(question).button(QMessageBox::No)->click(); // the start
        });
        shop.trigger("save");
        shop.awaitDialogs();
        shop.settle();
        QCOMPARE(home_->read("a.toml"), QByteArray("old"));
    }

    void longWorkShowsAndCanBeCancelled() {
        LargeWorkshop shop;
        shop.startEndlessChore();
        shop.type("fill.0.count", "12");
        QTRY_VERIFY(shop.shows("cancelWork"));
        QCOMPARE(shop.find<QLabel>("longWork").text(), QString("Endless"));
        shop.find<QToolButton>("cancelWork").click();
        shop.settle();
        QCOMPARE(shop.filled(), 12.0);
        QTRY_VERIFY(!shop.shows("longWork"));
    }

    void cancellingTheWaitCancelsTheCommand() {
        LargeWorkshop shop;
        shop.startEndlessChore();
        QTimer::singleShot(0, &shop.window, [&] {
            click(shop.find<ProgressDialog>("unfinishedChanges"), QDialogButtonBox::Cancel);
        });
        QVERIFY(!shop.window.close());
        shop.settle();
    }

    void aCancelledSaveLeavesTheOldFile() {
        const QString path = home_->write("a.toml", "old");
        const std::atomic<bool> cancel = true;
        QVERIFY_THROWS_EXCEPTION(Cancelled, saveScene(sandboxScene(tenBalls), path, {&cancel}));
        QCOMPARE(home_->read("a.toml"), QByteArray("old"));
        QCOMPARE(home_->fileNames(), QStringList{"a.toml"});
    }
};

QTEST_MAIN(LargeSceneTest)
#include "large_scene_test.moc"
