#include "ui/balls/balls_drawing.h"

#include "core/scene/experiment_description.h"
#include "ui/balls/ball_overlays.h"
#include "ui/balls/force_dials.h"
#include "ui/balls/grid.h"
#include "ui/balls/margins.h"
#include "ui/balls/track_overlays.h"
#include "ui/objects/object_kind.h"

#include <algorithm>

namespace carom::ui {
namespace {

/// Labels keep off the balls while there are no more than this.
constexpr std::size_t mostBallsAvoided = 64;

void keepLabelsOffBalls(const SandboxCanvas& canvas) {
    if (canvas.world.balls.size() > mostBallsAvoided)
        return;
    for (const balls::Ball& ball : canvas.world.balls) {
        const Vec2 half = Vec2{1, 1} * (0.85 * ball.radius);
        canvas.callouts.avoid(canvas.camera.toPixels(ball.position - half, ball.position + half));
    }
}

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

BallsDrawing::BallsDrawing(const Scene& start, const Frame& frame)
    : startGroups_(start.balls()), groups_(startGroups_), startWarmth_(start.balls()),
      words_(start) {
    show(frame, Overlays());
}

void BallsDrawing::setScene(const Scene& scene) {
    startGroups_ = BallGroups(scene.balls());
    startWarmth_ = Warmth(scene.balls());
    words_ = PresetWords(scene);
}

void BallsDrawing::show(const Frame& frame, const Overlays& overlays) {
    world_ = std::get<std::shared_ptr<const balls::World>>(frame.state);
    freeBody_ = overlays.has("forces") ? frame.freeBody : nullptr;
    census_ = frame.census;
    crowd_ = startGroups_.sortOut(frame);
    groups_ = startGroups_.with(crowd_);
    showsMarks_ = overlays.has("marks");
    showsStrobe_ = overlays.has("strobe");
    if (overlays.has("trails"))
        trails_.add(*world_, ballOf(selection_));
    else
        trails_.clear();
    if (overlays.has("gauges"))
        gauges_.show(*world_, census_->moments, startWarmth_.in(*world_).highest());
    else
        gauges_ = {};
    if (!scaleHeld_)
        chooseScales();
}

void BallsDrawing::chooseScales() {
    const double mass = census_->moments.mass;
    const double twiceKinetic = 2 * census_->moments.kinetic;
    const double moving = census_->moments.count;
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
    QSizeF dials = roomForForces(world_->conditions.forces) * sheet.type;
    if (overlays.has("gauges"))
        dials = {Gauges::room.width() * sheet.type,
                 dials.height() + Gauges::room.height() * sheet.type};
    const QSizeF legend = BallColours::roomForLegend(colouringOf(overlays)) * sheet.type;
    const Vec2 span = world_->box.size() * 1.07;
    const QRectF view(QPointF(), sheet.size.expandedTo({1, 1}));
    const QSizeF numbers = overlays.has("grid") ? roomForGridNumbers * sheet.type : QSizeF(0, 0);
    const QRectF free =
        view.adjusted(numbers.width(), 0, 0, -footerHeight * sheet.type - numbers.height());
    const QRectF between = free.adjusted(0, dials.height(), 0, -legend.height());
    const QRectF beside = free.adjusted(0, 0, -std::max(dials.width(), legend.width()), 0);
    const auto scaleIn = [span](const QRectF& room) {
        return Camera({{}, span}, room.size()).scale();
    };
    const QRectF& room = scaleIn(beside) > scaleIn(between) ? beside : between;
    const double scale = scaleIn(room);

    // As near the middle of the view as the room allows.
    const QPointF half = QPointF(span.x, span.y) * scale / 2;
    const QPointF middle = view.center();
    const double x =
        std::max(std::min(middle.x(), room.right() - half.x()), room.left() + half.x());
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
    return colours.legible(
        BallColours(crowd_, groups_, colouringOf(overlays), typicalSpeed_, colours).of(*ball));
}

void BallsDrawing::paint(const Canvas& plain, const Overlays& overlays) const {
    const BallColours colours(crowd_, groups_, colouringOf(overlays), typicalSpeed_, plain.colours);
    QStringList captions;
    Callouts callouts;
    const BallId followed = ballOf(selection_).value_or(world_->firstMovingBall());
    const SandboxCanvas canvas{plain,           *world_,
                               *census_,        crowd_,
                               colours,         trails_,
                               tracks_,         followed,
                               arrowSeconds_,   typicalMass_,
                               typicalSpeed_,   captions,
                               callouts,        overlays.secrets(),
                               freeBody_.get(), startWarmth_.in(*world_),
                               gauges_,         words_};

    using enum BallOverlay::Layer;
    paintOverlays(canvas, overlays, {Backdrop});
    paintHeldPaths(canvas);
    paintOverlays(canvas, overlays, {Paths});
    for (const ObjectKind* kind : objectKinds())
        kind->paint(canvas);
    paintEdges(canvas, world_->box);
    paintThermalSides(canvas);
    if (tape_)
        paintTape(canvas, *tape_);
    paintOverlays(canvas, overlays, {ThickArrows, ThinArrows, Marks});
    if (selection_ && kindOf(*selection_).exists(*world_, selection_->id))
        kindOf(*selection_).paintSelected(canvas, selection_->id);
    callouts.forbid(paintForces(canvas, world_->conditions.forces, overlays.secrets()));
    paintMargins(canvas);
    paintOverlays(canvas, overlays, {Numbers});
    keepLabelsOffBalls(canvas);
    callouts.paint(canvas);
}

void BallsDrawing::paintPointer(const Canvas& canvas, QPointF pointer) const {
    paintCoordinates(canvas, pointer);
    double reach = 0.7 * canvas.type;
    const FlightMark* nearest = nullptr;
    const std::vector<FlightMark> shown = marks();
    for (const FlightMark& mark : shown)
        if (const double distance = QLineF(pointer, canvas.camera.toPixel(mark.position)).length();
            distance <= reach) {
            reach = distance;
            nearest = &mark;
        }
    if (nearest == nullptr)
        return;
    Callout callout = calloutOf(*nearest, canvas, canvas.colours.ink, 6);
    if (const std::optional<double> share = shareOfLastPeak({shown.data(), nearest + 1})) {
        callout.title += QObject::tr(", %1 of the last").arg(valueLabel(*share));
        callout.detail +=
            QStringLiteral("; √%1 = %2").arg(valueLabel(*share), valueLabel(std::sqrt(*share)));
    }
    Callouts alone;
    alone.add(callout);
    alone.paint(canvas);
}

std::vector<FlightMark> BallsDrawing::marks() const {
    return showsMarks_ ? shownMarks(tracks_, world_->time) : std::vector<FlightMark>();
}

std::optional<Vec2> BallsDrawing::pointNear(Vec2 point, double reach) const {
    std::optional<Vec2> nearest;
    const auto consider = [&](Vec2 candidate) {
        if (const double distance = length(candidate - point); distance <= reach) {
            reach = distance;
            nearest = candidate;
        }
    };
    for (const FlightMark& mark : marks())
        consider(mark.position);
    std::ranges::for_each(trackStarts(tracks_), consider);
    if (nearest) // they are fewer than the flashes among which they lie, and matter more
        return nearest;
    if (showsStrobe_)
        std::ranges::for_each(shownFlashes(tracks_, world_->time), consider);
    for (const ObjectEnd& end : objectEnds(*world_))
        consider(end.at);
    const Vec2 box = world_->box.size();
    std::ranges::for_each(std::array<Vec2, 4>{{{0, 0}, {box.x, 0}, {0, box.y}, box}}, consider);
    std::optional<Vec2> around;
    for (const balls::Ball& ball : world_->balls) {
        consider(ball.position);
        if (length(ball.position - point) < ball.radius)
            around = ball.position;
    }
    return nearest ? nearest : around;
}

} // namespace carom::ui
