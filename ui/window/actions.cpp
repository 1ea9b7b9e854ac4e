#include "ui/window/actions.h"

#include "ui/theme/icons.h"

#include <QAbstractSpinBox>
#include <QLineEdit>
#include <QToolButton>

namespace carom::ui {
namespace {

QAction* newWindowAction(QWidget& window, const ActionSpec& spec) {
    auto* action = new QAction(spec.text, &window);
    action->setObjectName(spec.name);
    action->setShortcut(spec.keys);
    if (spec.icon != nullptr)
        action->setIcon(themedIcon(spec.icon));
    if (!spec.keys.isEmpty())
        action->setToolTip(QString("%1 (%2)").arg(action->toolTip(),
                                                  spec.keys.toString(QKeySequence::NativeText)));
    window.addAction(action);
    return action;
}

} // namespace

void commitTyping(const QWidget& window) {
    if (auto* line = qobject_cast<QLineEdit*>(window.focusWidget()))
        Q_EMIT line->editingFinished();
    else if (auto* box = qobject_cast<QAbstractSpinBox*>(window.focusWidget()))
        box->interpretText();
}

QAction* addCommand(QWidget& window, const ActionSpec& spec, std::function<void()> run) {
    QAction* action = newWindowAction(window, spec);
    QObject::connect(action, &QAction::triggered, &window, [&window, run = std::move(run)] {
        commitTyping(window);
        run();
    });
    return action;
}

QAction* addSwitch(QWidget& window, const ActionSpec& spec, bool on,
                   std::function<void(bool)> set) {
    QAction* action = newWindowAction(window, spec);
    action->setCheckable(true);
    action->setChecked(on);
    action->setIconVisibleInMenu(false); // a tick is plainer
    QObject::connect(action, &QAction::toggled, &window, std::move(set));
    return action;
}

QToolButton* actionButton(QAction* action) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setAutoRaise(true);
    button->setIconSize({20, 20});
    button->setFocusPolicy(Qt::NoFocus);
    return button;
}

} // namespace carom::ui
