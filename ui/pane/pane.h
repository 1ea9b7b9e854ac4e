#pragma once

#include "core/model/collision.h"
#include "core/scene/scene.h"
#include "ui/export/picture.h"
#include "ui/pane/overlays.h"
#include "ui/plots/held_runs.h"

#include <QList>
#include <QWidget>

#include <map>

class QAction;

namespace carom::ui {

class Controller;
class OverlayActions;
class PaneTools;
class PaneView;
class TrackFinder;

/// The run as it looks now, with its experiment's tools above it.
class Pane : public QWidget {
    Q_OBJECT

public:
    explicit Pane(Controller& controller, QWidget* parent = nullptr);

    /// The present frame with its count, as zoomed and with the overlays that are on.
    [[nodiscard]] Picture picture() const;
    [[nodiscard]] Overlays overlays() const;
    /// As Drawing::colourOf; there is a view.
    [[nodiscard]] QColor colourOf(BallId body) const;

    /// For the menus. Each is hidden while it does not apply to the experiment.
    [[nodiscard]] QList<QAction*> toolActions() const;
    [[nodiscard]] QList<QAction*> overlayActions() const;
    [[nodiscard]] QList<QAction*> cameraActions() const { return cameraActions_; }

    /// Their paths stay in the pane.
    void setHeldRuns(const HeldRuns& held);
    void setLargeType(bool large);

Q_SIGNALS:
    void overlaysChanged();

private:
    void makeCameraActions();
    void startScene();
    void showFor(Experiment shown);
    void passOverlays();

    Controller& controller_;
    OverlayActions* overlays_;
    std::map<Experiment, PaneTools*> tools_; ///< of those that have any
    PaneTools* shownTools_ = nullptr;
    PaneView* view_;
    TrackFinder* tracks_;
    QList<QAction*> cameraActions_;
    bool opened_ = true; ///< the next scene to start is another document's, not an edit of this one
};

} // namespace carom::ui
