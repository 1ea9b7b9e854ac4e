#include "ui/balls/balls_drawing.h"

#include "core/scene/experiment_description.h"
#include "ui/balls/ball_overlays.h"
#include "ui/balls/force_dials.h"
#include "ui/objects/object_kind.h"

#include <algorithm>

namespace carom::ui {
namespace {

void paintEdges(const Canvas& canvas, const balls::Box& box) {
    const bool solid = box.edges == balls::Edges::Walls;
    const double width = solid ? 3 : 1;
    const Qt::PenStyle broken = box.edges == balls::Edges::Wrap ? Qt::DashLine : Qt::DotLine;
    // Sides far outside the view are brought near it: their dashes would all be worked out.
    const QRectF drawn =
        canvas.camera.toPixels({}, box.size()) & canvas.camera.view().adjusted(-9, -9, 9, 9);
    canvas.painter.setPen(QPen(canvas.colours.solid, width, solid ? Qt::SolidLine : broken,
                               Qt::FlatCap, Qt::MiterJoin));
    canvas.painter.setBrush(Qt::NoBrush);
    if (!drawn.isEmpty())
        canvas.painter.drawRect(drawn.adjusted(-width / 2, -width / 2, width / 2, width / 2));
}

} // namespace

BallsDrawing::BallsDrawing(const balls::Setup& start, const Frame& frame) : groups_(start) {
    show(frame, Overlays());
}

void BallsDrawing::show(const Frame& frame, const Overlays& overlays) {
    world_ = std::get<std::shared_ptr<const balls::World>>(frame.state);
    groups_.meet(*world_);
    if (overlays.has("trails"))
        trails_.add(*world_, ballOf(selection_));
    else
        trails_.clear();
    if (!scaleHeld_)
        chooseScales();
}

void BallsDrawing::chooseScales() {
    double mass = 0;
    double twiceKinetic = 0;
    double moving = 0;
    for (const balls::Ball& ball : world_->balls)
        if (!ball.fixed) {
            mass += ball.mass;
            twiceKinetic += ball.mass * dot(ball.velocity, ball.velocity);
            ++moving;
        }
    const Vec2 box = world_->box.size();
    // The run's peak and the speed of a fall, so that the scales hold at the top of a throw.
    const double fall = std::sqrt(length(world_->conditions.forces.gravity.value()) * box.y / 2);
    double peak = 0;
    if (moving > 0) {
        typicalMass_ = mass / moving;
        peak = std::sqrt(std::max(twiceKinetic, 2 * world_->ledger.peakKinetic) / mass);
    }
    const auto orOne = [](double speed) { return std::isnormal(speed) ? speed : 1; };
    const double reach =
        std::min(0.15 * std::max(box.x, box.y), 0.8 * std::sqrt(box.x * box.y / (moving + 1)));
    // A scale that followed every change would hide the change.
    const auto settle = [](double& scale, double wanted) {
        if (wanted > 2 * scale || wanted < scale / 2)
            scale = wanted;
    };
    // Without gravity, speed that is lost does not come back, so colours follow a gas as it cools.
    constexpr double cooledShare = 0.25;
    const double now = moving > 0 ? std::sqrt(twiceKinetic / mass) : 0;
    const bool cooled = fall == 0 && now > 0 && now < cooledShare * peak;
    settle(typicalSpeed_, cooled ? now : orOne(peak > 0 ? peak : fall));
    settle(arrowSeconds_, reach / orOne(std::max(peak, fall)));
}

Framing BallsDrawing::framing(const Sheet& sheet, const Overlays& overlays) const {
    const QSizeF dials = roomForForces(world_->conditions.forces) * sheet.type;
    const QSizeF legend = BallColours::roomForLegend(colouringOf(overlays)) * sheet.type;
    const Vec2 span = world_->box.size() * 1.07;
    const QRectF view(QPointF(), sheet.size.expandedTo({1, 1}));
    const QRectF between = view.adjusted(0, dials.height(), 0, -legend.height());
    const QRectF beside = view.adjusted(0, 0, -std::max(dials.width(), legend.width()), 0);
    const auto scaleIn = [span](const QRectF& room) {
        return Camera({{}, span}, room.size()).scale();
    };
    const QRectF& room = scaleIn(beside) > scaleIn(between) ? beside : between;
    const double scale = scaleIn(room);

    // As near the middle of the view as the room allows.
    const QPointF half = QPointF(span.x, span.y) * scale / 2;
    const QPointF middle = view.center();
    const double x = std::min(middle.x(), room.right() - half.x());
    const double y =
        std::max(std::min(middle.y(), room.bottom() - half.y()), room.top() + half.y());
    return {world_->box.size() / 2 + Vec2{middle.x() - x, y - middle.y()} / scale,
            Vec2{view.width(), view.height()} / scale};
}

bool BallsDrawing::keepsCameraFor(const Frame& start) const {
    return descriptionOf(start.experiment()).isSandbox && start.balls().box == world_->box;
}

QColor BallsDrawing::colourOf(BallId body, const Overlays& overlays, const Colours& colours) const {
    const balls::Ball* ball = world_->find(body);
    if (ball == nullptr)
        return colours.muted;
    return BallColours(*world_, groups_, colouringOf(overlays), typicalSpeed_, colours).of(*ball);
}

void BallsDrawing::paint(const Canvas& plain, const Overlays& overlays) const {
    const BallColours colours(*world_, groups_, colouringOf(overlays), typicalSpeed_,
                              plain.colours);
    QStringList captions;
    const SandboxCanvas canvas{plain,         *world_,      colours, trails_,
                               arrowSeconds_, typicalMass_, captions};

    using enum BallOverlay::Layer;
    paintOverlays(canvas, overlays, {Backdrop, Paths});
    for (const ObjectKind* kind : objectKinds())
        kind->paint(canvas);
    paintEdges(canvas, world_->box);
    paintOverlays(canvas, overlays, {ThickArrows, ThinArrows, Marks});
    if (selection_ && kindOf(*selection_).exists(*world_, selection_->id))
        kindOf(*selection_).paintSelected(canvas, selection_->id);
    paintForces(canvas, world_->conditions.forces);

    QPointF corner = canvas.camera.view().bottomLeft() + QPointF(0.4, -0.3) * canvas.type;
    for (const QString& caption : captions) {
        corner.ry() -= 1.6 * canvas.type;
        canvas.caption(corner, caption);
    }
}

} // namespace carom::ui
