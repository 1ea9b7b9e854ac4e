#pragma once

#include "core/scene/scene.h"
#include "ui/pane/overlays.h"

#include <QAction>

namespace carom::ui {

/// The switches behind Overlays.
class OverlayActions : public QObject {
    Q_OBJECT

public:
    explicit OverlayActions(QObject* parent);

    [[nodiscard]] const QList<QAction*>& actions() const { return actions_; }
    [[nodiscard]] const Overlays& overlays() const { return overlays_; }
    /// Hides the other experiment's.
    void showFor(Experiment experiment);

Q_SIGNALS:
    void changed();

private:
    QAction* add(const QString& name, const QString& text, Qt::Key key);
    void addSwitch(const QString& name, const QString& text, Qt::Key key, bool& value);

    QList<QAction*> actions_;
    Overlays overlays_;
};

} // namespace carom::ui
