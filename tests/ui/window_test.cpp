#include "core/balls/world.h"
#include "tests/support/scenes.h"
#include "tests/support/window_driver.h"
#include "ui/count/collision_counter.h"
#include "ui/document/presets.h"
#include "ui/document/scene_files.h"
#include "ui/plots/plot_panel.h"
#include "ui/plots/plot_view.h"
#include "ui/theme/colours.h"
#include "ui/theme/theme.h"

#include <QAction>
#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenuBar>
#include <QSettings>
#include <QSlider>
#include <QTableView>
#include <QTest>
#include <QTextBrowser>
#include <QToolButton>

using namespace carom;
using namespace carom::ui;
using namespace carom::test;

namespace {

void goTo(WindowDriver& driver, const QString& action, const QString& text) {
    driver.expectDialog([&](QDialog& dialog) {
        QTest::keyClicks(&driver.find<QLineEdit>({}, &dialog), text); // over the present value
        click(dialog, QDialogButtonBox::Ok);
    });
    driver.trigger(action);
    driver.awaitDialogs();
}

int distinctColours(const QImage& image) {
    QSet<QRgb> colours;
    for (int y = 4; y < image.height() - 4; ++y) {
        for (int x = 4; x < image.width() - 4; ++x)
            colours.insert(image.pixel(x, y));
    }
    return static_cast<int>(colours.size());
}

} // namespace

class WindowTest : public QObject {
    Q_OBJECT
    std::optional<TestHome> home_;

private Q_SLOTS:
    void init() { home_.emplace(); }

    void opensCalmlyAndSpacePlaysTo314() {
        WindowDriver driver;
        QCOMPARE(driver.count(), QString("0"));
        QVERIFY(!driver.document.isModified());
        QVERIFY(!driver.find("tableDock").isVisible());
        const QSize least = driver.window.minimumSizeHint();
        QVERIFY(least.width() <= 1280 && least.height() <= 660); // with room for a title bar

        for (int step = 0; step < 3; ++step)
            driver.press(Qt::Key_BracketRight);
        QCOMPARE(driver.controller.pace().speed, 10.0);
        driver.press(Qt::Key_Space);
        QTRY_COMPARE_WITH_TIMEOUT(driver.find<CollisionCounter>().text(), QString("314"), 60'000);
        QCOMPARE(driver.find<QLabel>("engineAtWork").text(), QString("Engine: exact (auto)"));
    }

    void theStatusBarKeepsTheTimeThatWasStepped() {
        Scene scene = sceneWith(Experiment::Balls, {"forces.linear_drag=0.1"});
        scene.balls().balls = {{{5.0, 5.0}, {1.0, 0.0}}};
        WindowDriver driver(scene);
        const auto& engine = driver.find<QLabel>("engineAtWork");
        QCOMPARE(engine.text(), QString("Engine: step (auto)"));
        driver.controller.seek(Goal::atTime(2));
        driver.settle();
        driver.type("forces.linear_drag", "0");
        driver.controller.seek(Goal::atTime(30));
        driver.settle();
        QVERIFY2(engine.text().startsWith("Engine: event (auto), 2.") &&
                     engine.text().endsWith(" s in time steps"),
                 qPrintable(engine.text()));
    }

    void typingAMassRestartsAndUndoes() {
        WindowDriver driver;
        driver.press(Qt::Key_End);
        QCOMPARE(driver.count(), QString("314"));
        driver.type("big.mass", "100^3");
        QCOMPARE(driver.count(), QString("0"));
        QVERIFY(driver.window.isWindowModified());
        driver.trigger("runToEnd");
        QCOMPARE(driver.count(), QString("3141"));

        // These keys reach the window although the field still has the focus.
        driver.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(driver.document.scene().blocks().big.mass.value(), 1e4);
        QVERIFY(!driver.window.isWindowModified());
        driver.press(Qt::CTRL | Qt::Key_Y);
        QCOMPARE(driver.document.scene().blocks().big.mass.spelling(), "100^3");
        driver.find<QLineEdit>({}, &driver.find("big.mass")).setText("7");
        driver.press(Qt::Key_Space);
        QCOMPARE(driver.document.scene().blocks().big.mass.value(), 7.0);
        QCOMPARE(driver.controller.activity(), Controller::Activity::Playing);
    }

    void stepsByCollisionAndByFrame() {
        WindowDriver driver(Scene::of(Experiment::Blocks));
        driver.press(Qt::Key_Period);
        QVERIFY(driver.frame().place == (Place{1, Rational(3, 2)}));
        driver.press(Qt::Key_Period);
        QCOMPARE(driver.count(), QString("2"));
        QCOMPARE(driver.find<QLabel>("time").text(), QString("t = 2.0050 s"));
        driver.press(Qt::Key_Comma);
        QCOMPARE(driver.count(), QString("1"));
        driver.press(Qt::Key_Home);
        QVERIFY(driver.frame().place == Place{});
        driver.press(Qt::CTRL | Qt::Key_Period);
        QVERIFY(std::abs(nearestDouble(driver.frame().place.time) - 1.0 / 60) < 1e-9);
    }

    void timelineScrubsCountsOfAnyLength() {
        WindowDriver driver(sceneWith(Experiment::Blocks, {"big.mass=100^20"}));
        QTRY_VERIFY(driver.controller.proved().has_value());
        driver.find<QComboBox>("timelineAxis").setCurrentText("By collision");
        auto& slider = driver.find<QSlider>("timeline");
        slider.setValue(slider.maximum());
        QCOMPARE(driver.count(), QString("314159265358979323846"));
        slider.setValue(slider.maximum() / 2);
        QCOMPARE(driver.count(), QString("157079632679489661923"));
        goTo(driver, "goToCollision", "10^20");
        QCOMPARE(driver.count(), "1" + QString(20, '0'));
        goTo(driver, "goToTime", "3");
        QCOMPARE(driver.count(), QString("314159265358979323844"));

        driver.expectDialog([&](QDialog& dialog) {
            driver.type("destination", "10^21", &dialog);
            click(dialog, QDialogButtonBox::Ok);
            QVERIFY(WindowDriver::shownError(dialog).contains("collide only"));
            dialog.reject();
        });
        driver.trigger("goToCollision");
        driver.awaitDialogs();
    }

    void timelineRewindsInelasticBalls() {
        Scene scene = sceneWith(Experiment::Balls, {"restitution.bodies=0.5"});
        scene.balls().balls = {{{3.0, 5.0}, {1.0, 0.0}}, {{5.0, 5.0}, {}}};
        WindowDriver driver(scene);
        auto& slider = driver.find<QSlider>("timeline"); // 10 s long
        for (int pass = 0; pass < 2; ++pass) {
            slider.setValue(slider.maximum() / 5);
            QCOMPARE(driver.count(), QString("1"));
            QCOMPARE(driver.frame().balls().balls[0].position.x, 4.25);
            QCOMPARE(driver.frame().balls().balls[1].position.x, 5.75);
            slider.setValue(slider.maximum() / 20);
            QCOMPARE(driver.count(), QString("0"));
            QCOMPARE(driver.frame().balls().balls[0].velocity.x, 1.0);
            QCOMPARE(driver.frame().balls().balls[1].velocity.x, 0.0);
        }
    }

    void aLongRunShowsProgressAndCancels() {
        WindowDriver driver(sceneWith(Experiment::Blocks, {"engine=event", "big.mass=100^10"}));
        driver.press(Qt::Key_End);
        QTRY_VERIFY(driver.find("seekProgress").isVisible());
        driver.find<QToolButton>("cancelSeek").click();
        QVERIFY(driver.frame().place.collisions < Integer("31415926535"));
        QVERIFY(!driver.find("seekProgress").isVisible());
    }

    void statusBarGivesTheRealTimeFactorWhilePhysicsLags() {
        // 3×10^10 collisions, one by one, in an instant: no machine keeps up.
        WindowDriver driver(sceneWith(Experiment::Blocks, {"engine=event", "big.mass=100^10"}));
        const QLabel& factor = driver.find<QLabel>("realTimeFactor");
        driver.settle();
        QCOMPARE(factor.text(), QString());
        driver.controller.setPace({10, false});
        driver.press(Qt::Key_Space);
        QTRY_VERIFY_WITH_TIMEOUT(factor.text().endsWith("× real time"), 60'000);
        bool isNumber = false;
        const double shown = factor.text().section(": ", 1).section("×", 0, 0).toDouble(&isNumber);
        QVERIFY(isNumber && shown >= 0 && shown < 10);
        driver.press(Qt::Key_Space);
        QTRY_COMPARE(factor.text(), QString());
    }

    void statusBarGivesTheReasonForARefusal() {
        WindowDriver driver(Scene::of(Experiment::Balls));
        driver.controller.edit(balls::AddFill{{.count = 5000.0}}, "Fill");
        QTRY_VERIFY(driver.find("refusal").isVisible());
        QVERIFY(driver.find<QLabel>("refusal").text().contains("fit"));
    }

    void aCommandTakesWhatIsStillBeingTyped() {
        WindowDriver driver;
        driver.startTyping("big.mass", "100");
        driver.trigger("runToEnd");
        QCOMPARE(driver.count(), QString("31"));

        driver.startTyping("digits", "4");
        driver.trigger("runToEnd");
        QCOMPARE(driver.count(), QString("3141"));

        driver.startTyping("big.mass", "16");
        driver.expectDialog([](const QDialog& dialog) { click(dialog, QDialogButtonBox::Ok); });
        driver.trigger("sceneSettings");
        driver.awaitDialogs();
        QCOMPARE(driver.document.scene().blocks().big.mass.value(), 16.0);
    }

    void escapeTakesBackABadValue() {
        WindowDriver driver;
        driver.type("big.mass", "-1");
        QVERIFY(!driver.shownError(driver.find("shortForm")).isEmpty());
        driver.press(Qt::Key_Escape);
        QCOMPARE(driver.shownError(driver.find("shortForm")), QString());
        QCOMPARE(driver.find<QLineEdit>({}, &driver.find("big.mass")).text(), QString("10000"));
    }

    void galleryShowsEveryPresetAndOpensOne() {
        WindowDriver driver;
        driver.press(Qt::CTRL | Qt::Key_P);
        auto& list = driver.find<QListWidget>("presets");
        QCOMPARE(list.count(), std::ssize(presets()));
        for (int row = 0; row < list.count(); ++row) {
            const auto thumbnail = [&] { return list.item(row)->icon().pixmap(list.iconSize()); };
            QTRY_VERIFY_WITH_TIMEOUT(distinctColours(thumbnail().toImage()) > 1, 60'000);
        }
        const auto picture = [&](int row) {
            return list.item(row)->icon().pixmap(list.iconSize()).toImage();
        };
        for (int row = 0; row < list.count(); ++row)
            for (int other = 0; other < row; ++other)
                QVERIFY2(picture(row) != picture(other), qPrintable(list.item(row)->text()));

        auto& topics = driver.find<QListWidget>("galleryTopics");
        topics.setCurrentItem(topics.findItems("Gases", Qt::MatchExactly).value(0));
        QCOMPARE(list.currentItem()->text(), "Ideal gas");
        QVERIFY(list.isRowHidden(0));
        driver.type("gallerySearch", "newtons-cradle");
        const std::string title = list.currentItem()->text().toStdString();
        QVERIFY(title.starts_with("Newton"));
        click(driver.find("gallery"), QDialogButtonBox::Open);
        driver.settleOn(title);
        QCOMPARE(driver.document.path(), QString());
        QCOMPARE(driver.find<QLabel>("sceneTitle").text().toStdString(), title);
        QVERIFY(driver.find("ball.0.mass").isVisible());
    }

    void presentingFillsTheScreenAndComesBack() {
        WindowDriver driver;
        driver.press(Qt::Key_F7);
        const int usualHeight = driver.find<CollisionCounter>().sizeHint().height();
        driver.press(Qt::Key_F11);
        QVERIFY(driver.window.isFullScreen());
        QVERIFY(!driver.window.menuBar()->isVisible() && !driver.find("tableDock").isVisible());
        QTRY_VERIFY(driver.find<CollisionCounter>().sizeHint().height() > usualHeight);
        driver.press(Qt::Key_Period);
        QCOMPARE(driver.count(), QString("1"));
        driver.press(Qt::Key_Escape);
        QVERIFY(!driver.window.isFullScreen());
        QVERIFY(driver.find("tableDock").isVisible() && driver.find("shortForm").isVisible());
    }

    void presentingFitsATinyScreen() {
        for (const char* preset : {"pi-blocks", "pool-break"}) {
            WindowDriver driver(loadScene(preset));
            driver.settle();
            driver.press(Qt::Key_F11);
            const QSize screen(640, 380);
            QTRY_COMPARE(driver.window.minimumSizeHint().expandedTo(screen), screen);
        }
    }

    void tableAndCardFitASmallScreen() {
        for (const char* preset : {"pi-blocks", "pool-break"}) {
            WindowDriver driver(loadScene(preset));
            driver.press(Qt::Key_End);
            driver.settle();
            driver.press(Qt::Key_F7);
            auto& table = driver.find<QTableView>({}, &driver.find("tableDock"));
            QTRY_VERIFY(!table.model()->index(0, 1).data().toString().isEmpty());
            QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, {20, 10});
            QTRY_VERIFY(driver.find("cardDock").isVisible());
            QCoreApplication::processEvents();
            QVERIFY(!driver.find("sceneTitle").visibleRegion().isEmpty());
            QVERIFY(!driver.find("sceneDock")
                         .geometry()
                         .intersects(driver.find("cardDock").geometry()));
            const QSize least = driver.window.minimumSizeHint();
            QCOMPARE(least.expandedTo({1280, 700}), QSize(1280, 700));
        }
    }

    void helpIsBuiltInAndSearchable() {
        WindowDriver driver;
        driver.press(Qt::Key_F1);
        const auto& text = driver.find<QTextBrowser>("helpText");
        QVERIFY(text.toPlainText().startsWith("User guide"));
        Q_EMIT driver.find<QTextBrowser>("helpText").anchorClicked(QUrl("keys.md#playback"));
        QVERIFY(text.toPlainText().startsWith("Keys"));
        driver.type("helpSearch", "after a crash");
        QCOMPARE(text.textCursor().selectedText().toLower(), QString("after a crash"));
    }

    void everyKeyHasOneActionAndIsInTheManual() {
        WindowDriver driver;
        QFile manual(":/docs/keys.md");
        QVERIFY(manual.open(QIODevice::ReadOnly));
        const QString listed = manual.readAll();
        QSet<QString> taken;
        for (const QAction* action : driver.window.findChildren<QAction*>()) {
            for (const QKeySequence& keys : action->shortcuts()) {
                const QString name = keys.toString();
                QVERIFY2(listed.contains("`" + name + "`"), qPrintable(name));
                if (action->shortcutContext() != Qt::WindowShortcut)
                    continue;
                QVERIFY2(!taken.contains(name), qPrintable(name));
                taken.insert(name);
            }
        }
        QVERIFY(taken.contains("Ctrl+Q"));
    }

    void aSecondWindowOpensOnTheSavedDocks() {
        {
            WindowDriver first;
            first.press(Qt::Key_F7);
            first.press(Qt::Key_F8);
            QTRY_VERIFY(first.find("cardDock").isVisible());
            QVERIFY(first.window.close());
        }
        WindowDriver second(loadScene("pool-break"));
        for (const QSize size : {QSize(1280, 720), QSize(1400, 900)}) {
            second.window.resize(size);
            QCoreApplication::processEvents();
            QVERIFY(second.find("tableDock").isVisible() && second.find("cardDock").isVisible());
            second.press(Qt::Key_F11);
            second.press(Qt::Key_Escape);
        }
        // The layout was saved with the blocks' plots side by side; the balls' are stacked.
        const QList<PlotView*> plots = second.window.findChildren<PlotView*>();
        QCOMPARE(plots.size(), 2);
        QTRY_COMPARE(plots[0]->mapToGlobal(QPoint()).x(), plots[1]->mapToGlobal(QPoint()).x());
    }

    void remembersItsLayoutAndTheme() {
        {
            WindowDriver driver;
            driver.press(Qt::Key_F7);
            driver.press(Qt::Key_F9);
            driver.trigger("themeDark");
            QTRY_COMPARE(Colours::of(driver.window.palette()).ink, Colours::dark().ink);
            driver.press(Qt::CTRL | Qt::Key_Q);
            QVERIFY(!driver.window.isVisible());
        }
        QCOMPARE(chosenTheme(), Theme::Dark);
        {
            WindowDriver driver;
            driver.window.resize(1200, 700); // lays the restored docks out again
            QCoreApplication::processEvents();
            QVERIFY(driver.find("tableDock").isVisible() && !driver.find<PlotPanel>().isVisible());
            driver.trigger("resetLayout");
            QVERIFY(!driver.find("tableDock").isVisible() && driver.find<PlotPanel>().isVisible());
        }
        QSettings().setValue("layout/version", -1);
        const WindowDriver driver;
        QVERIFY(!driver.find("tableDock").isVisible());
    }
};

QTEST_MAIN(WindowTest)
#include "window_test.moc"
