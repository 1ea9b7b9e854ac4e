#include "ui/pane/overlay_actions.h"

#include <QActionGroup>

namespace carom::ui {

OverlayActions::OverlayActions(QObject* parent) : QObject(parent) {
    addSwitch("showMagnifier", tr("Magnify a Small Gap"), Qt::Key_Z, overlays_.magnifier);
    addSwitch("showVelocities", tr("Velocity Arrows"), Qt::Key_V, overlays_.velocities);
    addSwitch("showMomenta", tr("Momentum Arrows"), Qt::Key_U, overlays_.momenta);
    addSwitch("showTrails", tr("Trails"), Qt::Key_T, overlays_.trails);
    addSwitch("showCentreOfMass", tr("Centre of Mass"), Qt::Key_C, overlays_.centreOfMass);
    addSwitch("showGrid", tr("Grid"), Qt::Key_G, overlays_.grid);

    auto* colourings = new QActionGroup(this);
    colourings->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    QAction* bySpeed =
        colourings->addAction(add("colourBySpeed", tr("Colour by Speed"), Qt::Key_H));
    QAction* byMass = colourings->addAction(add("colourByMass", tr("Colour by Mass"), Qt::Key_K));
    for (QAction* action : {bySpeed, byMass})
        connect(action, &QAction::toggled, this, [this, bySpeed, byMass] {
            using enum Overlays::Colouring;
            overlays_.colouring = byMass->isChecked() ? Mass : Kind;
            if (bySpeed->isChecked())
                overlays_.colouring = Speed;
            Q_EMIT changed();
        });
}

QAction* OverlayActions::add(const QString& name, const QString& text, Qt::Key key) {
    auto* action = new QAction(text, this);
    action->setObjectName(name);
    action->setShortcut(key);
    action->setCheckable(true);
    actions_.append(action);
    return action;
}

void OverlayActions::addSwitch(const QString& name, const QString& text, Qt::Key key, bool& value) {
    QAction* action = add(name, text, key);
    action->setChecked(value);
    connect(action, &QAction::toggled, this, [this, &value](bool on) {
        value = on;
        Q_EMIT changed();
    });
}

void OverlayActions::showFor(Experiment experiment) {
    const QAction* magnifier = actions_.front();
    for (QAction* action : std::as_const(actions_))
        action->setVisible((action == magnifier) == (experiment == Experiment::Blocks));
}

} // namespace carom::ui
