#pragma once

#include "ui/pane/pane_painter.h"
#include "ui/tools/sandbox_tools.h"

#include <QGraphicsView>

namespace carom::ui {

/// Shows the PanePainter as one item, whose coordinates are the viewport's, and takes the mouse and
/// keys. An item for each ball would take over a second a frame at 10,000.
class PaneView : public QGraphicsView {
    Q_OBJECT

public:
    PaneView(Controller& controller, QWidget* parent);

    /// None until the first view has come.
    [[nodiscard]] const std::optional<PanePainter>& stage() const { return stage_; }
    /// There is a stage.
    [[nodiscard]] Camera camera() const { return stage_->camera(sheet()); }

    /// Shows the controller's view as the first of a scene.
    void startScene(bool keepCamera);
    void setOverlays(const Overlays& overlays);
    void setToolValues(const ToolValues& values);
    void setLargeType(bool large);

    /// About the middle.
    void zoom(double factor);
    void resetCamera();

Q_SIGNALS:
    /// The wheel asks for a larger or a smaller brush.
    void brushWheeled(double factor);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    class Item;

    [[nodiscard]] BallsDrawing* sandbox() { return stage_ ? stage_->balls() : nullptr; }
    [[nodiscard]] Pointer pointerOf(const QMouseEvent& event) const;
    void showView();
    void showSelection();
    void fade();
    void letGo();
    [[nodiscard]] Sheet sheet() const;
    void chooseCursor();
    void draw(QPainter& painter) const;

    Controller& controller_;
    Item* item_;
    SandboxTools hand_;
    std::optional<PanePainter> stage_;
    Overlays overlays_;
    bool largeType_ = false;
    std::optional<QPointF> hover_;
    Qt::MouseButton button_ = Qt::NoButton; ///< the one that is panning or making a stroke
    QTimer fader_;
    QElapsedTimer sinceFade_;
};

} // namespace carom::ui
