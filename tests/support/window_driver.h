#pragma once

#include "ui/window/main_window.h"
#include "ui/worker/controller.h"

#include <QDialogButtonBox>
#include <QLineEdit>
#include <QMessageBox>
#include <QTemporaryDir>

#include <deque>

namespace carom::test {

/// While it lives, settings and recovery copies go to places of its own, and dialogs are Qt's.
class TestHome {
public:
    TestHome();
    ~TestHome();

    /// A path in an empty folder.
    [[nodiscard]] QString path(const QString& name) const { return files_.filePath(name); }
    [[nodiscard]] QStringList fileNames() const;
    QString write(const QString& name, const QByteArray& bytes) const;
    [[nodiscard]] QByteArray read(const QString& name) const;

private:
    QTemporaryDir settings_;
    QTemporaryDir files_;
};

/// The real window, shown, and worked as a user works it.
class WindowDriver {
public:
    explicit WindowDriver(Scene scene = ui::firstScene());

    ui::Document document;
    ui::Controller controller;
    ui::MainWindow window;

    /// By objectName, under `parent` or the window. Throws if there is none.
    template <class Widget = QWidget>
    Widget& find(const QString& name = {}, const QObject* parent = nullptr) const {
        auto* found = (parent != nullptr ? parent : &window)->findChild<Widget*>(name);
        if (found == nullptr)
            throw std::runtime_error("the window has no \"" + name.toStdString() + '"');
        return *found;
    }

    /// Sends the keys to the widget with the focus, so shortcuts work as they do for a user.
    void press(QKeyCombination keys);
    void trigger(const QString& action) const;
    /// Replaces the text of a field and leaves it, with Enter in the window or Tab in a dialog.
    void type(const QString& field, const QString& text, const QObject* parent = nullptr) const;
    /// The same, but stays in the field.
    QLineEdit& startTyping(const QString& field, const QString& text,
                           const QObject* parent = nullptr) const;
    /// The visible reason why a value under `parent` is bad; empty if there is none.
    [[nodiscard]] static QString shownError(const QWidget& parent);

    /// Waits until the run is paused and shows the document's scene. Throws if it never does.
    void settle() const;
    /// Waits for a scene with that title, and settles.
    void settleOn(const std::string& title) const;
    /// What the counter shows once the run has settled.
    [[nodiscard]] QString count() const;
    [[nodiscard]] Frame frame() const;

    /// Each of these deals with one modal dialog still to come, in the order of the calls.
    void expectDialog(std::function<void(QDialog&)> answer);
    void expectFileDialog(const QString& path);
    /// The box's text goes to `text`.
    void expectMessage(QMessageBox::StandardButton answer, QString* text = nullptr);
    /// Waits until every expected dialog has come. Throws if one never does.
    void awaitDialogs() const;

private:
    void answerDialog();

    std::deque<std::function<void(QDialog&)>> answers_;
};

/// Clicks a dialog's standard button.
void click(const QWidget& dialog, QDialogButtonBox::StandardButton button);

} // namespace carom::test
