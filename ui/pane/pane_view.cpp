#include "ui/pane/pane_view.h"

#include "ui/balls/grid.h"
#include "ui/worker/controller.h"

#include <QGraphicsItem>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QWheelEvent>

#include <algorithm>
#include <cmath>

namespace carom::ui {

class PaneView::Item final : public QGraphicsItem {
public:
    explicit Item(const PaneView& view) : view_(view) {}

    void resize(QSizeF size) {
        prepareGeometryChange();
        size_ = size;
    }
    [[nodiscard]] QRectF boundingRect() const override { return {QPointF(), size_}; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*) override {
        view_.draw(*painter);
    }

private:
    const PaneView& view_;
    QSizeF size_;
};

PaneView::PaneView(Controller& controller, QWidget* parent)
    : QGraphicsView(parent), controller_(controller), item_(new Item(*this)) {
    setObjectName("paneView");
    setAccessibleName(tr("The experiment"));
    setScene(new QGraphicsScene(this));
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    scene()->addItem(item_);
    setFrameShape(QFrame::NoFrame);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setAcceptDrops(false); // files dropped here are the window's to open
    setMinimumSize(240, 136);
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    viewport()->setAutoFillBackground(false);

    fader_.setSingleShot(true);
    fader_.setInterval(30); // longer than a frame, so that it adds no repaints while frames come
    sinceFade_.start();
    connect(&fader_, &QTimer::timeout, this, &PaneView::fade);
    connect(&controller, &Controller::viewChanged, this, &PaneView::showView);
}

void PaneView::startScene(PaneTools* tools, bool keepCamera) {
    const View& view = *controller_.view();
    const std::optional<Framing> steering =
        keepCamera && painter_ ? painter_->steering() : std::nullopt;
    if (tools_ != nullptr)
        tools_->detach();
    button_ = Qt::NoButton;
    scene_ = view.script.scene;
    painter_.emplace(*scene_, view.frame, overlays_);
    painter_->drawing().setTracks(tracks_);
    painter_->steer(steering);
    tools_ = tools;
    if (tools_ != nullptr)
        tools_->attach(painter_->drawing(), keepCamera);
    viewport()->update();
    chooseCursor();
}

void PaneView::showView() {
    if (!painter_)
        return;
    fade();
    const View& view = *controller_.view();
    if (std::exchange(scene_, view.script.scene) != view.script.scene)
        painter_->drawing().setScene(*scene_);
    painter_->show(view.frame);
    if (painter_->fade(0))
        fader_.start();
}

void PaneView::fade() {
    if (painter_->fade(static_cast<double>(sinceFade_.restart()) / 1000))
        fader_.start();
    viewport()->update();
}

void PaneView::setOverlays(const Overlays& overlays) {
    overlays_ = overlays;
    if (painter_)
        painter_->setOverlays(overlays);
    viewport()->update();
    chooseCursor();
}

void PaneView::setTracks(const ShownTracks& tracks) {
    tracks_ = tracks;
    if (painter_)
        painter_->drawing().setTracks(tracks_);
    viewport()->update();
}

void PaneView::setLargeType(bool large) {
    largeType_ = large;
    viewport()->update();
}

void PaneView::zoom(double factor) {
    if (painter_)
        painter_->zoom(factor, camera().view().center(), sheet());
    viewport()->update();
}

void PaneView::resetCamera() {
    if (painter_)
        painter_->steer(std::nullopt);
    viewport()->update();
}

Sheet PaneView::sheet() const {
    // In a small pane the type shrinks, so that labels stay inside and apart.
    const double fitting = std::min(viewport()->width() / 34.0, viewport()->height() / 16.0);
    return {viewport()->size(), std::clamp(fitting, 9.0, largeType_ ? 22.0 : 13.0)};
}

void PaneView::chooseCursor() {
    if (panning())
        viewport()->setCursor(Qt::ClosedHandCursor);
    else
        viewport()->setCursor(tools_ != nullptr ? tools_->cursor() : Qt::ArrowCursor);
}

void PaneView::draw(QPainter& painter) const {
    const Colours colours = Colours::of(palette());
    if (!painter_) {
        painter.fillRect(viewport()->rect(), colours.background);
        return;
    }
    const Canvas canvas{painter, camera(), colours, sheet().type,
                        painter_->steering() ? tr("Press 0 to fit the view") : QString()};
    painter_->paint(canvas);
    painter.setRenderHint(QPainter::Antialiasing);
    if (tools_ != nullptr)
        tools_->paint(canvas, hover_);
    if (hover_)
        painter_->drawing().paintPointer(canvas, *hover_);
}

void PaneView::resizeEvent(QResizeEvent* event) {
    item_->resize(viewport()->size());
    setSceneRect(item_->boundingRect());
    QGraphicsView::resizeEvent(event);
}

Pointer PaneView::pointerOf(const QMouseEvent& event) const {
    const Camera now = camera();
    // Digits far finer than a pixel mean nothing, and would fill dialogs and scene files.
    const double perMetre = std::pow(10.0, std::ceil(std::log10(2 * now.scale())));
    const Vec2 at = now.toWorld(event.position()) * perMetre;
    return {Vec2{std::round(at.x), std::round(at.y)} / perMetre, 1 / now.scale(),
            static_cast<double>(event.timestamp()) / 1000, gridCell(now, sheet().type)};
}

void PaneView::mousePressEvent(QMouseEvent* event) {
    if (!painter_ || button_ != Qt::NoButton)
        return;
    setFocus(Qt::MouseFocusReason);
    button_ = event->button();
    hover_ = event->position();
    const bool forTool =
        button_ == Qt::RightButton ||
        (button_ == Qt::LeftButton && !event->modifiers().testFlag(Qt::ShiftModifier));
    if (tools_ != nullptr && forTool)
        tools_->press(pointerOf(*event), button_);
    chooseCursor();
}

void PaneView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF before = hover_.value_or(event->position());
    hover_ = event->position();
    if (!painter_)
        return;
    if (panning())
        painter_->pan(*hover_ - before, sheet());
    else if (tools_ != nullptr)
        tools_->move(pointerOf(*event));
    // While frames come, the next one shows the pointer's coordinates.
    if (panning() || controller_.activity() == Controller::Activity::Paused)
        viewport()->update();
}

void PaneView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != button_)
        return;
    if (!panning())
        tools_->move(pointerOf(*event));
    letGo();
}

void PaneView::letGo() {
    button_ = Qt::NoButton;
    if (tools_ != nullptr)
        tools_->release();
    chooseCursor();
}

void PaneView::mouseDoubleClickEvent(QMouseEvent* event) {
    letGo();
    if (tools_ == nullptr)
        resetCamera();
    else if (event->button() != Qt::LeftButton || !tools_->doubleClick())
        mousePressEvent(event);
}

void PaneView::wheelEvent(QWheelEvent* event) {
    constexpr double notch = 120;
    const double factor = std::pow(1.2, event->angleDelta().y() / notch);
    const bool taken = tools_ != nullptr && tools_->wheel(factor);
    if (!taken && painter_ && factor != 1)
        painter_->zoom(factor, event->position(), sheet());
    viewport()->update();
}

void PaneView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const Qt::KeyboardModifiers held = event->modifiers() & ~Qt::KeypadModifier;
    constexpr double stride = 40; // pixels
    const QPointF pan((key == Qt::Key_Left) - (key == Qt::Key_Right),
                      (key == Qt::Key_Up) - (key == Qt::Key_Down));
    if (tools_ != nullptr && held == Qt::NoModifier && tools_->key(key))
        return;
    if (painter_ && !pan.isNull()) {
        painter_->pan(pan * stride, sheet());
        viewport()->update();
    } else {
        event->ignore();
    }
}

void PaneView::focusOutEvent(QFocusEvent* event) {
    letGo(); // the release may never come
    QGraphicsView::focusOutEvent(event);
}

void PaneView::leaveEvent(QEvent*) {
    hover_.reset();
    viewport()->update();
}

} // namespace carom::ui
