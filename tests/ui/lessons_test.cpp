#include "core/io/scene_file.h"
#include "tests/support/waiting.h"
#include "tests/support/window_driver.h"
#include "tests/support/window_text.h"
#include "ui/count/collision_counter.h"
#include "ui/document/presets.h"
#include "ui/document/scene_files.h"
#include "ui/document/secrets.h"
#include "ui/editor/lesson_names.h"
#include "ui/pane/pane.h"
#include "ui/pane/pane_view.h"
#include "ui/plots/plot_panel.h"

#include <QClipboard>
#include <QLabel>
#include <QPushButton>
#include <QSlider>
#include <QTableView>
#include <QTextBrowser>
#include <QToolButton>
#include <QTreeWidget>

using namespace carom;
using namespace carom::test;
using namespace carom::ui;

namespace {

/// The window as a teacher works it.
struct Classroom : WindowDriver {
    using WindowDriver::WindowDriver;

    void openFromGallery(const QString& preset) {
        press(Qt::CTRL | Qt::Key_P);
        type("gallerySearch", preset);
        click(find("gallery"), QDialogButtonBox::Open);
        settleOn(loadScene(preset).title);
    }

    [[nodiscard]] QWidget* surface() const { return find<PaneView>().viewport(); }
    [[nodiscard]] QPoint pixel(Vec2 at) const {
        QCoreApplication::processEvents(); // the layout may be about to change
        return find<PaneView>().camera().toPixel(at).toPoint();
    }
    void clickAt(Vec2 at) const { QTest::mouseClick(surface(), Qt::LeftButton, {}, pixel(at)); }
    void pointAt(Vec2 at) const {
        QTest::mouseMove(window.windowHandle(), surface()->mapTo(&window, pixel(at)));
    }
    void runTo(double seconds) {
        controller.seek(Goal::atTime(Rational(seconds)));
        settle();
    }
    void selectFirstCollision() {
        press(Qt::Key_F7);
        const auto& table = find<QTableView>({}, &find("collisionTable"));
        waitUntil([&] { return table.model()->rowCount() > 0; }, "the table has no row");
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                          table.visualRect(table.model()->index(0, 0)).center());
        waitUntil([&] { return find("copyCard").isVisible(); }, "no card came");
    }

    /// Types a value of the selection, and waits for the run to take it.
    void set(const QString& key, const QString& text) {
        const Script before = document.script();
        type("selected." + key, text);
        waitUntil([&] { return document.script() != before; }, "the edit was never made");
        settle();
    }
    [[nodiscard]] QString shown(const QString& key) const {
        return find<QLineEdit>({}, &find("selected." + key)).text();
    }
    [[nodiscard]] const balls::World& world() const { return controller.view()->frame.balls(); }

    /// Every word that can be read in the window.
    [[nodiscard]] QString allText() {
        QStringList lines{window.windowTitle()};
        for (QWidget* widget : window.findChildren<QWidget*>())
            if (widget->isVisible())
                lines << paintedText(*widget) << widget->toolTip();
        return lines.join('\n');
    }
    [[nodiscard]] QStringList plots() const { return find<PlotPanel>().shownPlots(); }
};

void tick(const QDialog& dialog, const QString& label, int column, Qt::CheckState state) {
    const auto rows = dialog.findChild<QTreeWidget*>()->findItems(label, Qt::MatchExactly);
    QCOMPARE(rows.size(), 1);
    rows.first()->setCheckState(column, state);
}

} // namespace

class LessonsTest : public QObject {
    Q_OBJECT
    TestHome home_;

private Q_SLOTS:
    void predictAndCheckACollision() {
        Classroom room;
        room.openFromGallery("unequal-masses");
        room.type("ball.1.mass", "7");
        room.settle();
        QVERIFY(room.allText().contains("7 kg, 0 m/s"));
        room.trigger("nextCollision");
        room.settle();
        room.selectFirstCollision();
        room.find<QToolButton>("copyCard").click();
        // (1 − 7) / 8 and 2 / 8 of 4 m/s.
        const QString card = QGuiApplication::clipboard()->text();
        QVERIFY2(card.contains("Velocity (m/s)\tafter\t-3\t1\n"), qPrintable(card));
        QVERIFY2(card.contains("\tafter\t-3\t7\t4\n"), qPrintable(card));
        QVERIFY(room.find("ball.1.mass").isVisible());
    }

    void aHiddenValueIsMaskedAsOtherLanguagesWriteIt() {
        const Secrets secrets(
            readScene("experiment = 'blocks'\nbig.mass = 10000\nrestitution.bodies = 0.66\n"
                      "view.hide = ['big.mass', 'restitution.bodies']",
                      "test"));
        QCOMPARE(secrets.masked("10\u202f000-mal, 66\u00a0%, 66 %, 0,66 und 10 kg"),
                 "?-mal, ?, ?, ? und 10 kg");
    }

    void findAHiddenRestitution() {
        Classroom room;
        room.openFromGallery("mystery-ball");
        room.runTo(4);
        // Falling 4 m takes √(8/g); the second peak is 2e + e² such falls later, at 4e⁴ m.
        QTRY_VERIFY(room.allText().contains("Height 2.25 m"));
        QVERIFY(room.allText().contains("Height 1.266 m"));
        QVERIFY(!room.allText().contains("0.75") && !room.allText().contains("0.5625"));
        room.pointAt({0.5 + std::sqrt(8 / 9.81) * (1 + 1.5 + 0.5625), 0.1 + 1.265625});
        QTRY_VERIFY(room.allText().contains("√0.5625 = 0.75"));

        room.find<QPushButton>("revealButton").click();
        QCOMPARE(room.find<QLineEdit>({}, &room.find("restitution.walls")).text(), "0.75");
        QVERIFY(room.find<QTextBrowser>("sceneNotes").toPlainText().contains("is 0.75"));
        QVERIFY(!room.document.isModified());
    }

    void buildARampAndHandItOut() {
        const QString path = home_.path("ramp.toml");
        {
            Classroom room;
            room.openFromGallery("build-a-ramp");
            room.press(Qt::Key_W);
            room.press(Qt::Key_N);
            QTest::mousePress(room.surface(), Qt::LeftButton, {}, room.pixel({1.1, 5.9}));
            QTest::mouseMove(room.surface(), room.pixel({5.1, 2.9}));
            QVERIFY(room.allText().contains("5 m at −36.9°"));
            QTest::mouseRelease(room.surface(), Qt::LeftButton, {}, room.pixel({5.1, 2.9}));
            QTRY_VERIFY(room.find("selectionForm").isVisible());
            room.set("angle", "-30");
            room.set("length", "10");
            room.trigger("overlay-velocity");

            room.press(Qt::CTRL | Qt::Key_L);
            auto& dialog = room.find<QDialog>("lessonDialog");
            room.type("title", "How steep?", &dialog);
            tick(dialog, "Gravity", 3, Qt::Checked);
            tick(dialog, "Slider mass", 2, Qt::Checked);
            tick(dialog, "Wall restitution", 2, Qt::Unchecked);
            room.expectFileDialog(path);
            room.find<QPushButton>("saveLesson").click();
            room.awaitDialogs();
            QTRY_COMPARE(room.document.path(), path);
        }
        Classroom pupil;
        pupil.window.open(path);
        pupil.settleOn("How steep?");
        QCOMPARE(pupil.plots(), QStringList({"energy", "energy-bars"}));
        QVERIFY(pupil.find<Pane>().overlays().has("velocity"));
        QVERIFY(pupil.find("ball.0.mass").isVisible());
        QVERIFY(pupil.window.findChild<QWidget*>("restitution.walls") == nullptr);
        QVERIFY(!pupil.allText().contains("9.81"));
        pupil.runTo(0.8);
        const double before = length(pupil.world().balls[0].velocity);
        pupil.runTo(1.3);
        // Half a second at g sin 30°.
        QVERIFY(std::abs(length(pupil.world().balls[0].velocity) - before - 9.81 / 4) < 0.01);
    }

    void presetsKnowEveryNameThatTheyUse() {
        for (const QString& name : presetNames())
            QCOMPARE(name + lessonWarnings(loadScene(name)).join(' '), name);
    }

    void theUsersOwnViewComesBack() {
        Classroom room(Scene::of(Experiment::Balls));
        room.trigger("overlay-grid");
        room.document.open(loadScene("two-ball-collision"));
        QCOMPARE(room.plots().first(), "momentum");
        QVERIFY(room.find<Pane>().overlays().has("momentum") &&
                !room.find<Pane>().overlays().has("grid"));
        room.document.open(loadScene("ideal-gas"));
        QCOMPARE(room.plots().first(), "speeds");
        room.trigger("newBalls");
        QCOMPARE(room.plots(), QStringList({"phase", "energy-drift"}));
        QVERIFY(!room.find<Pane>().overlays().has("momentum") &&
                room.find<Pane>().overlays().has("grid"));
    }

    void anUnknownNameIsAWarning() {
        const std::vector<std::string> view{"view.plots=speds,energy", "view.overlays=sparks",
                                            "view.controls=ball.9.mass,engine", "view.hide=spin"};
        Classroom room(loadScene("ideal-gas", view));
        QCOMPARE(room.plots(), QStringList("energy"));
        QVERIFY(room.find("engine").isVisible());
        QCOMPARE(lessonWarnings(room.document.scene()).size(), 4);
        QVERIFY(room.find<QLabel>("lessonWarnings").text().contains(R"(name is "speeds")"));
    }

    void aHiddenMassShowsNowhere() {
        const std::vector<std::string> view{"ball.1.mass=4.37", "view.hide=ball.1.mass",
                                            "title=Is it 4.37 kg?", "notes=Guess.\n\nIt is 4,37."};
        Classroom room(loadScene("unequal-masses", view));
        room.clickAt({8.2, 3});
        room.trigger("overlay-colour-mass");
        room.runTo(2);
        room.selectFirstCollision();
        QTRY_VERIFY(room.allText().contains("Hidden until the reveal"));
        const QString text = room.allText();
        QVERIFY(text.contains("Is it ? kg?") && text.contains("Guess.") && text.contains("? kg, "));
        // The mass, the total mass, and the impulse 2 × 4.37 / 5.37 × 4.
        for (const char* secret : {"4.37", "4,37", "5.37", "6.51"})
            QVERIFY2(!text.contains(secret), secret);

        room.expectMessage(QMessageBox::Cancel);
        room.trigger("sceneSettings");
        QVERIFY(room.document.secrets().any());
        room.trigger("reveal");
        for (const char* secret : {"4.37 kg, ", "4,37", "5.37", "6.51"})
            QTRY_VERIFY2(room.allText().contains(secret), secret);
    }

    void hidingAMassTakesItOutOfTheTools() {
        Classroom room(loadScene("unequal-masses"));
        const auto& mass = room.find<QLineEdit>({}, &room.find("toolMass"));
        QCOMPARE(mass.text(), "3");
        room.trigger("prepareLesson");
        tick(room.find<QDialog>("lessonDialog"), "Blue mass", 3, Qt::Checked);
        click(room.find("lessonDialog"), QDialogButtonBox::Ok);
        QCOMPARE(mass.text(), "1");
    }

    void hidingReachesHeldRunsAndAnOpenSweep() {
        Classroom room(loadScene("mystery-ball"));
        room.trigger("reveal");
        room.runTo(2);
        room.trigger("holdCurves");
        room.trigger("restart");
        room.settle();
        room.type("restitution.walls", "0.5");
        room.runTo(1);
        room.trigger("sweep");
        const QWidget& sweep = room.find("sweepDialog");
        QTRY_VERIFY(room.allText().contains("Wall restitution = 0.75"));

        room.trigger("reveal");
        QVERIFY(sweep.isHidden());
        QTRY_VERIFY(!room.allText().contains("= 0.75"));
        QVERIFY(room.allText().contains("Wall restitution = ?"));
        room.trigger("reveal");
        QVERIFY(sweep.isVisible());
    }

    void aClassCanGuessPi() {
        Classroom room(loadScene("pi-blocks", std::vector<std::string>{"view.hide=pi"}));
        room.controller.runToEnd();
        QCOMPARE(room.count(), "31");
        for (const char* secret : {"π", "Prediction", "314"})
            QCOMPARE(room.allText().split('\n').filter(secret).join('|'), "");
        QCOMPARE(room.find<CollisionCounter>().digitsOfPi(), 0);
        room.trigger("reveal");
        QTRY_COMPARE(room.find<CollisionCounter>().digitsOfPi(), 2);
        QVERIFY(room.window.windowTitle().startsWith("π from"));
    }

    void theSelectionIsEditedInThePanel() {
        Classroom room(loadScene("two-ball-collision"));
        room.clickAt({7, 5.6});
        room.set("direction", "45"); // it has no speed yet
        room.set("speed", "20");
        QVERIFY(room.world().balls[1].velocity == (Vec2{std::sqrt(200.0), std::sqrt(200.0)}));
        QCOMPARE(room.shown("velocity.x"), "14.1421");
        room.set("velocity.y", "0");
        QVERIFY(room.world().balls[1].velocity == (Vec2{std::sqrt(200.0), 0}));
        QCOMPARE(room.shown("direction"), "0");
        room.set("name", "cue");
        room.set("colour", "#FFF");
        const balls::BallSetup& ball = room.document.scene().balls().balls[1];
        QCOMPARE(ball.name.text() + ball.colour->text(), "cue#ffffff");

        room.runTo(0.25);
        room.set("mass", "7/2");
        QCOMPARE(room.world().balls[1].mass, 3.5);
        QCOMPARE(room.world().balls[1].position.x, 7 + std::sqrt(200.0) / 4);
        room.find<QToolButton>("removeSelected").click();
        QTRY_COMPARE(room.world().balls.size(), 1U);
        QVERIFY(!room.find("selectionForm").isVisible());
    }

    void aBadValueKeepsItsFieldAndItsMessageWhole() {
        Classroom room(loadScene("newtons-cradle", std::vector<std::string>{"view.controls="}));
        room.clickAt({2, 2.5});
        const int height = room.find("selected.mass").height();
        for (const auto& [key, text, cause] : {std::tuple("mass", "-1", "above 0"),
                                               {"radius", "50", "box is only"},
                                               {"colour", "reddish", "#d55e00"}}) {
            const QWidget& field = room.find(QString("selected.") + key);
            room.type(field.objectName(), text);
            QTRY_VERIFY(WindowDriver::shownError(*field.parentWidget()).contains(cause));
        }
        QCoreApplication::processEvents();
        for (const QLabel* error : room.find("selectionForm").findChildren<QLabel*>("error"))
            QTRY_VERIFY(!error->isVisible() ||
                        error->height() >= error->heightForWidth(error->width()));
        QCOMPARE(room.find("selected.mass").height(), height);
        QVERIFY(!room.document.isModified());
    }

    void aSlidersDragIsOneUndoStep() {
        Classroom room;
        auto& slider = room.find<QSlider>("restitution.bodies.slider");
        slider.setSliderDown(true);
        for (const int stop : {90, 75, 57})
            slider.setSliderPosition(stop);
        slider.setSliderDown(false);
        QCOMPARE(room.document.scene().settings.restitution.bodies.spelling(), "0.57");
        QCOMPARE(room.document.undoStack().count(), 1);
    }

    void aCopyIsPastedBesideItsOriginalOrIntoAnotherScene() {
        Classroom room(loadScene("unequal-masses"));
        room.clickAt({8.2, 3});
        room.press(Qt::CTRL | Qt::Key_C);
        room.press(Qt::CTRL | Qt::Key_V);
        QTRY_COMPARE(room.world().balls.size(), 3U);
        const balls::Ball copy = room.world().balls[2];
        QVERIFY(copy.mass == 3 && copy.name.text() == "Blue" &&
                length(copy.position - Vec2{8.2, 3}) >= 1.4 - 1e-9);
        QVERIFY(room.controller.selection() == (ObjectRef{"ball", 2}));

        room.document.open(Scene::of(Experiment::Balls));
        room.settle();
        room.trigger("paste");
        QTRY_COMPARE(room.world().balls.size(), 1U);
        QVERIFY(room.world().balls[0].position == (Vec2{8.2, 3}));
        QGuiApplication::clipboard()->setText("a shopping list");
        room.trigger("paste");
        QVERIFY(room.find<QLabel>("refusal").text().startsWith("Nothing was pasted"));
    }
};

QTEST_MAIN(LessonsTest)
#include "lessons_test.moc"
