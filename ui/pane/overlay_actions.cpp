#include "ui/pane/overlay_actions.h"

#include "ui/editor/experiment_editor.h"
#include "ui/text/labels.h"

#include <QActionGroup>

#include <map>

namespace carom::ui {

OverlayActions::OverlayActions(QObject* parent) : QObject(parent) {
    std::map<std::string_view, QActionGroup*> groups;
    for (const Experiment experiment : allExperiments)
        for (const Overlay& overlay : editorOf(experiment).overlays) {
            auto* action = actions_.emplace_back(new QAction(translated(overlay.text), this));
            action->setObjectName("overlay-" + toQString(overlay.key));
            action->setData(static_cast<int>(experiment));
            action->setProperty("unit", overlay.unit);
            action->setShortcut(overlay.shortcut);
            action->setCheckable(true);
            action->setChecked(overlay.onAtFirst);
            connect(action, &QAction::toggled, this, [this, key = overlay.key](bool on) {
                overlays_.set(key, on);
                Q_EMIT changed();
            });
            if (overlay.group.empty())
                continue;
            QActionGroup*& group = groups[overlay.group];
            if (group == nullptr)
                group = new QActionGroup(this);
            group->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
            group->addAction(action);
        }
}

void OverlayActions::showFor(Experiment experiment) {
    for (QAction* action : std::as_const(actions_))
        action->setVisible(action->data().toInt() == static_cast<int>(experiment));
}

void OverlayActions::keep(const Secrets& secrets) {
    for (QAction* action : std::as_const(actions_))
        action->setEnabled(!secrets.hidesUnit(action->property("unit").toString()));
}

} // namespace carom::ui
