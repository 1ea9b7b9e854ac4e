#include "ui/forms/window_keys.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QMainWindow>

namespace carom::ui {
namespace {

class WindowKeyFilter final : public QObject {
public:
    WindowKeyFilter(QWidget& field, const QLineEdit& line, std::function<void()> commit)
        : QObject(&field), line_(line), commit_(std::move(commit)) {}

    bool eventFilter(QObject* /*field*/, QEvent* event) override {
        if (event->type() != QEvent::ShortcutOverride ||
            qobject_cast<QMainWindow*>(line_.window()) == nullptr)
            return false;
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->key() == Qt::Key_Space) {
            commit_();
            return true;
        }
        // On X11 a line edit claims some of the window's shortcuts, such as Ctrl+E, as Emacs keys.
        if (key->modifiers() == Qt::ControlModifier &&
            (key->matches(QKeySequence::MoveToEndOfLine) ||
             key->matches(QKeySequence::DeleteEndOfLine) ||
             key->matches(QKeySequence::DeleteCompleteLine) ||
             key->matches(QKeySequence::Delete))) {
            commit_();
            return true;
        }
        return !line_.isModified() &&
               (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo));
    }

private:
    const QLineEdit& line_;
    std::function<void()> commit_;
};

} // namespace

void passWindowKeys(QWidget& field, const QLineEdit& line, std::function<void()> commit) {
    field.installEventFilter(new WindowKeyFilter(field, line, std::move(commit)));
}

} // namespace carom::ui
