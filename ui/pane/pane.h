#pragma once

#include "core/scene/scene.h"
#include "ui/export/picture.h"
#include "ui/pane/overlays.h"

#include <QList>
#include <QWidget>

class QAction;

namespace carom::ui {

class Controller;
class OverlayActions;
class PaneView;
class ToolStrip;

/// The run as it looks now, with the sandbox's tools beside it.
class Pane : public QWidget {
    Q_OBJECT

public:
    explicit Pane(Controller& controller, QWidget* parent = nullptr);

    /// The present frame with its count, as zoomed and with the overlays that are on.
    [[nodiscard]] Picture picture() const;
    [[nodiscard]] Overlays overlays() const;

    /// For the menus. Each is hidden while it does not apply to the experiment.
    [[nodiscard]] QList<QAction*> toolActions() const;
    [[nodiscard]] QList<QAction*> overlayActions() const;
    [[nodiscard]] QList<QAction*> cameraActions() const { return cameraActions_; }

    void setLargeType(bool large);

private:
    void makeCameraActions();
    void startScene();
    void showFor(Experiment experiment);
    void passSettings();

    Controller& controller_;
    OverlayActions* overlays_;
    ToolStrip* strip_;
    PaneView* view_;
    QList<QAction*> cameraActions_;
    bool opened_ = true; ///< the next scene to start is another document's, not an edit of this one
};

} // namespace carom::ui
