#include "tests/support/window_driver.h"

#include "tests/support/waiting.h"
#include "ui/count/collision_counter.h"
#include "ui/theme/theme.h"

#include <QApplication>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QPushButton>
#include <QSettings>
#include <QStandardPaths>
#include <QTest>
#include <QTimer>

namespace carom::test {
namespace {

constexpr auto answeredProperty = "answeredByDriver";

} // namespace

TestHome::TestHome() {
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QCoreApplication::setOrganizationName("carom-tests");
    QCoreApplication::setApplicationName(QDir(settings_.path()).dirName().right(6));
    QStandardPaths::setTestModeEnabled(true);
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings_.path());
    QSettings().setValue("muted", true);
    ui::applyTheme(ui::Theme::Light);
}

TestHome::~TestHome() {
    QDir(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation))
        .removeRecursively();
}

QStringList TestHome::fileNames() const {
    return QDir(files_.path()).entryList(QDir::Files | QDir::Hidden);
}

QString TestHome::write(const QString& name, const QByteArray& bytes) const {
    QFile file(path(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        throw std::runtime_error("cannot write " + name.toStdString());
    return file.fileName();
}

QByteArray TestHome::read(const QString& name) const {
    QFile file(path(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

WindowDriver::WindowDriver(Scene scene)
    : document(std::move(scene)), controller(document), window(controller) {
    window.setWindowState(Qt::WindowNoState);
    window.resize(1280, 720);
    window.show();
    settle();
}

void WindowDriver::press(QKeyCombination keys) {
    window.activateWindow();
    waitUntil([this] { return QApplication::activeWindow() == &window; }, "no active window");
    QTest::keyClick(window.focusWidget() != nullptr ? window.focusWidget() : &window, keys.key(),
                    keys.keyboardModifiers());
}

void WindowDriver::trigger(const QString& action) const {
    find<QAction>(action).trigger();
}

void WindowDriver::type(const QString& field, const QString& text, const QObject* parent) const {
    QLineEdit& line = startTyping(field, text, parent);
    QTest::keyClick(&line, line.window() == &window ? Qt::Key_Return : Qt::Key_Tab);
}

QLineEdit& WindowDriver::startTyping(const QString& field, const QString& text,
                                     const QObject* parent) const {
    QWidget& widget = find(field, parent);
    auto* line = qobject_cast<QLineEdit*>(&widget);
    if (line == nullptr)
        line = &find<QLineEdit>({}, &widget);
    widget.window()->activateWindow();
    waitUntil([&] { return QApplication::activeWindow() == widget.window(); }, "no active window");
    line->setFocus();
    line->selectAll();
    QTest::keyClick(line, Qt::Key_Delete);
    QTest::keyClicks(line, text);
    return *line;
}

QString WindowDriver::shownError(const QWidget& parent) {
    for (const QLabel* label : parent.findChildren<QLabel*>("error")) {
        if (label->isVisible())
            return label->text();
    }
    return {};
}

void WindowDriver::settle() const {
    waitUntil(
        [this] {
            const auto view = controller.view();
            return view && controller.activity() == ui::Controller::Activity::Paused &&
                   !controller.hasUnfinishedChanges() && *view->script.scene == document.scene() &&
                   view->script.log == document.script().log;
        },
        "the run never settled");
}

void WindowDriver::settleOn(const std::string& title) const {
    waitUntil([&] { return document.scene().title == title; }, "the scene never opened");
    settle();
}

QString WindowDriver::count() const {
    settle();
    return find<ui::CollisionCounter>().text();
}

Frame WindowDriver::frame() const {
    settle();
    return controller.view()->frame;
}

void WindowDriver::expectDialog(std::function<void(QDialog&)> answer) {
    answers_.push_back(std::move(answer));
    if (answers_.size() == 1)
        QTimer::singleShot(0, &window, [this] { answerDialog(); });
}

void WindowDriver::expectFileDialog(const QString& path) {
    expectDialog([this, path](QDialog& dialog) {
        find<QListView>("listView", &dialog).clearSelection(); // as typing does
        find<QLineEdit>("fileNameEdit", &dialog).setText(path);
        dialog.accept();
        dialog.setProperty(answeredProperty, dialog.isVisible()); // once closed, it may come back
    });
}

void WindowDriver::expectMessage(QMessageBox::StandardButton answer, QString* text) {
    expectDialog([answer, text](QDialog& dialog) {
        const auto& box = dynamic_cast<QMessageBox&>(dialog);
        if (text != nullptr)
            *text = box.text();
        box.button(answer)->click();
    });
}

void WindowDriver::awaitDialogs() const {
    waitUntil([this] { return answers_.empty(); }, "a dialog never came");
}

void WindowDriver::answerDialog() {
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    std::function<void(QDialog&)> answer;
    // A wait for long work needs no answer.
    if (dialog != nullptr && !dialog->property(answeredProperty).toBool() &&
        dialog->objectName() != "unfinishedChanges") {
        dialog->setProperty(answeredProperty, true);
        answer = std::move(answers_.front());
        answers_.pop_front();
    }
    // Set before the answer is given, which may open the next dialog and wait for it.
    if (!answers_.empty())
        QTimer::singleShot(5, &window, [this] { answerDialog(); });
    if (answer)
        answer(*dialog);
}

void click(const QWidget& dialog, QDialogButtonBox::StandardButton button) {
    dialog.findChild<QDialogButtonBox*>()->button(button)->click();
}

} // namespace carom::test
