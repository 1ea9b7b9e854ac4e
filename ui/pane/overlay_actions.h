#pragma once

#include "core/model/experiment.h"
#include "ui/pane/overlays.h"

#include <QAction>

namespace carom::ui {

/// A switch for each overlay of each experiment, named "overlay-KEY".
class OverlayActions : public QObject {
    Q_OBJECT

public:
    explicit OverlayActions(QObject* parent);

    [[nodiscard]] const QList<QAction*>& actions() const { return actions_; }
    [[nodiscard]] const Overlays& overlays() const { return overlays_; }
    /// Hides the other experiment's.
    void showFor(Experiment experiment);
    /// Disables those that would give one away.
    void keep(const Secrets& secrets);

Q_SIGNALS:
    void changed();

private:
    QList<QAction*> actions_;
    Overlays overlays_;
};

} // namespace carom::ui
