// Fires seeded random actions at the real window while it runs. MONKEY_SEED and MONKEY_ACTIONS
// choose another run; the actions repeat, though how far the worker has come at each does not.

#include "tests/support/window_driver.h"
#include "ui/document/presets.h"
#include "ui/document/scene_files.h"
#include "ui/pane/pane.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QGraphicsView>
#include <QLineEdit>
#include <QRandomGenerator>
#include <QSlider>
#include <QTest>
#include <QTimer>

#include <set>

using namespace carom;
using namespace carom::ui;
using namespace carom::test;

namespace {

int setting(const char* name, int otherwise) {
    return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : otherwise;
}

class Monkey {
public:
    Monkey(WindowDriver& driver, const TestHome& home, int seed)
        : driver_(driver), home_(home), random_(static_cast<quint32>(seed)) {}

    /// One action, in the modal dialog if one is up. It may not return until that is answered.
    void act() {
        if (QWidget* popup = QApplication::activePopupWidget())
            popup->close();
        if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget()))
            answer(*dialog);
        else if (auto* other = pickShown<QDialog>(driver_.window); other != nullptr && chance(40))
            answer(*other);
        else if (chance(35))
            triggerAnAction();
        else if (chance(45))
            workAControl(driver_.window);
        else if (chance(85))
            useThePane();
        else if (chance(80))
            driver_.controller.play();
        else
            driver_.window.open(presets()[random_.bounded(quint32(presets().size()))].path);
    }

private:
    bool chance(int percent) { return random_.bounded(100) < percent; }

    template <class Item>
    Item pick(const QList<Item>& items) {
        return items.isEmpty() ? Item() : items[random_.bounded(items.size())];
    }

    template <class Widget>
    Widget* pickShown(const QWidget& parent) {
        QList<Widget*> widgets = parent.findChildren<Widget*>();
        widgets.removeIf([](Widget* each) { return !each->isVisible() || !each->isEnabled(); });
        return pick(widgets);
    }

    void triggerAnAction() {
        // These rebuild much of the window, so they come seldom.
        static const QStringList slow{"showGallery", "themeSystem", "themeLight", "themeDark",
                                      "help",        "helpOnPi",    "helpOnKeys", "present"};
        QList<QAction*> actions = driver_.window.findChildren<QAction*>();
        actions.removeIf([](const QAction* each) {
            return each->objectName().isEmpty() || each->objectName().startsWith("_q_") ||
                   each->objectName() == "quit" || !each->isEnabled();
        });
        QAction* action =
            chance(20) ? &driver_.find<QAction>(chance(60) ? "undo" : "redo") : pick(actions);
        if (!slow.contains(action->objectName()) || chance(20))
            action->trigger();
    }

    void answer(QDialog& dialog) {
        if (auto* files = qobject_cast<QFileDialog*>(&dialog)) {
            // Never the dialog's own folder: the monkey writes only in its home.
            const QString name = QString("file-%1").arg(random_.bounded(4));
            const QString suffix = QFileInfo(files->selectedFiles().value(0)).suffix();
            files->findChild<QLineEdit*>("fileNameEdit")
                ->setText(home_.path(name + "." + (suffix.isEmpty() ? "toml" : suffix)));
            dialog.accept();
            if (dialog.isVisible())
                dialog.reject();
        } else if (chance(25)) {
            dialog.close();
        } else if (chance(50) || qobject_cast<QMessageBox*>(&dialog) != nullptr) {
            clickAButton(dialog);
        } else {
            workAControl(dialog);
        }
    }

    void clickAButton(const QWidget& parent) {
        auto* button = pickShown<QAbstractButton>(parent);
        if (button != nullptr)
            button->click();
    }

    void workAControl(const QWidget& parent) {
        static const QStringList texts{"0",  "1",    "2",     "-1",  "0,5",    "0.9",
                                       "12", "1/60", "1e-9",  "100", "100^20", "1e400",
                                       "",   "x",    "-9.81", "1e3", "0.1",    "10^10^10"};
        const int kind = random_.bounded(6);
        if (auto* line = kind < 2 ? pickShown<QLineEdit>(parent) : nullptr) {
            line->selectAll();
            line->insert(pick(texts));
            QTest::keyClick(line, Qt::Key_Return);
        } else if (auto* slider = kind == 2 ? pickShown<QSlider>(parent) : nullptr) {
            slider->setValue(random_.bounded(slider->minimum(), slider->maximum() + 1));
        } else if (auto* box = kind == 3 ? pickShown<QComboBox>(parent) : nullptr) {
            const int index = random_.bounded(std::max(1, box->count()));
            box->setCurrentIndex(index);
            Q_EMIT box->activated(index);
        } else if (auto* view = kind == 4 ? pickShown<QAbstractItemView>(parent) : nullptr) {
            QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, pointIn(*view->viewport()));
        } else {
            clickAButton(parent);
        }
    }

    QPoint pointIn(const QWidget& widget) {
        return {random_.bounded(widget.width() + 1), random_.bounded(widget.height() + 1)};
    }

    void useThePane() {
        auto& view = driver_.find<QGraphicsView>({}, &driver_.find<Pane>());
        QWidget* surface = view.viewport();
        if (chance(20)) {
            QTest::keyClick(&view, pick<Qt::Key>({Qt::Key_Left, Qt::Key_Down, Qt::Key_Up,
                                                  Qt::Key_Return, Qt::Key_Delete}));
        } else if (chance(10)) {
            QTest::mouseDClick(surface, Qt::LeftButton, {}, pointIn(*surface));
        } else {
            const Qt::MouseButton button = chance(80) ? Qt::LeftButton : Qt::RightButton;
            const QPoint end = pointIn(*surface);
            QTest::mousePress(surface, button, {}, pointIn(*surface));
            QTest::mouseMove(surface, end);
            QTest::mouseRelease(surface, button, {}, end);
        }
    }

    WindowDriver& driver_;
    const TestHome& home_;
    QRandomGenerator random_;
};

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theWindowSurvivesAndStillCounts() {
        const TestHome home;
        WindowDriver driver;
        Monkey monkey(driver, home, setting("MONKEY_SEED", 314));
        int left = setting("MONKEY_ACTIONS", 2000);

        std::set<std::string_view> enginesSeen;
        connect(&driver.controller, &Controller::viewChanged, this,
                [&] { enginesSeen.insert(driver.controller.view()->frame.report.engine); });

        // Each step books the next before it acts, since acting may wait in a dialog's own loop.
        bool finished = false;
        std::function<void()> step = [&] {
            auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
            QWidget* popup = QApplication::activePopupWidget();
            // A scene that is still being read would replace the one opened below.
            auto* task = driver.window.findChild<QDialog*>("taskProgress");
            finished = left <= 0 && dialog == nullptr && popup == nullptr && task == nullptr;
            if (finished)
                return;
            QTimer::singleShot(1, &driver.window, step);
            if (left-- > 0)
                monkey.act();
            else if (popup != nullptr)
                popup->close();
            else
                (dialog != nullptr ? dialog : task)->reject();
        };
        QTimer::singleShot(0, &driver.window, step);
        QTRY_VERIFY_WITH_TIMEOUT(finished, 550'000);

        driver.controller.disconnect(this);
        QVERIFY(enginesSeen.size() >= 2); // it did not spend its time in one dialog

        // Every step of the history is a valid scene, and every scene written opens.
        for (QUndoStack& history = driver.document.undoStack(); history.canUndo(); history.undo())
            validate(driver.document.scene());
        for (const QString& name : home.fileNames().filter(QRegularExpression(R"(\.toml$)")))
            loadScene(home.path(name));
        driver.document.open(firstScene());
        driver.trigger("runToEnd");
        QCOMPARE(driver.count(), QString("314"));
    }
};

QTEST_MAIN(MonkeyTest)
#include "monkey_test.moc"
