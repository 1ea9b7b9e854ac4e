#pragma once

#include "ui/pane/pane_painter.h"
#include "ui/pane/pane_tools.h"

#include <QElapsedTimer>
#include <QGraphicsView>
#include <QTimer>

namespace carom::ui {

class Controller;

/// Shows the run as one item, whose coordinates are the viewport's, and takes the mouse and
/// keys. An item for each ball would take over a second a frame at 10,000.
class PaneView : public QGraphicsView {
    Q_OBJECT

public:
    PaneView(Controller& controller, QWidget* parent);

    /// None until the first view has come.
    [[nodiscard]] const std::optional<PanePainter>& painter() const { return painter_; }
    /// There is a painter.
    [[nodiscard]] Camera camera() const { return painter_->camera(sheet()); }

    /// Shows the controller's view as the first of a scene. `tools` may be null.
    void startScene(PaneTools* tools, bool keepCamera);
    /// Also takes the chosen tool's cursor.
    void setOverlays(const Overlays& overlays);

    void setTracks(const ShownTracks& tracks);

    void setLargeType(bool large);

    /// About the middle.
    void zoom(double factor);
    void resetCamera();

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

    [[nodiscard]] bool panning() const {
        return button_ != Qt::NoButton && (tools_ == nullptr || !tools_->busy());
    }
    [[nodiscard]] Pointer pointerOf(const QMouseEvent& event) const;
    void showView();
    void fade();
    void letGo();
    [[nodiscard]] Sheet sheet() const;
    void chooseCursor();
    void draw(QPainter& painter) const;

    Controller& controller_;
    Item* item_;
    PaneTools* tools_ = nullptr; ///< of the scene shown
    std::optional<PanePainter> painter_;
    std::shared_ptr<const Scene> scene_; ///< that the painter knows
    Overlays overlays_;
    ShownTracks tracks_;
    bool largeType_ = false;
    std::optional<QPointF> hover_;
    Qt::MouseButton button_ = Qt::NoButton; ///< the one that is panning or making a stroke
    QTimer fader_;
    QElapsedTimer sinceFade_;
};

} // namespace carom::ui
