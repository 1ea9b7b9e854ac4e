#include "ui/balls/balls_drawing.h"

#include "ui/balls/ball_overlays.h"
#include "ui/balls/discs.h"
#include "ui/text/value_text.h"

#include <algorithm>

namespace carom::ui {
namespace {

/// Up to this many boids are darts; more are discs with a nose, which can be batched.
constexpr std::size_t mostDarts = 1'500;

void paintDart(const Canvas& canvas, const Disc& disc, Vec2 heading) {
    const double size = std::max(4.0, static_cast<double>(disc.radius));
    const QPointF centre(disc.x, disc.y);
    const QPointF along(heading.x * size, -heading.y * size);
    const QPointF across(-along.y(), along.x());
    const std::array corners{centre + 1.3 * along, centre - along + 0.8 * across,
                             centre - 0.5 * along, centre - along - 0.8 * across};
    canvas.painter.setPen(Qt::NoPen);
    canvas.painter.setBrush(QColor(disc.colour));
    canvas.painter.drawPolygon(corners.data(), static_cast<int>(corners.size()));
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

/// The shift to a ball's image across a wrapped edge that it lies on, or zero.
double imageShift(double at, double radius, double size) {
    if (at < radius)
        return size;
    return at > size - radius ? -size : 0;
}

} // namespace

BallsDrawing::BallsDrawing(const balls::Setup& start, const Frame& frame) : kinds_(start) {
    show(frame, {});
}

void BallsDrawing::show(const Frame& frame, const Overlays& overlays) {
    world_ = std::get<1>(frame.state);
    kinds_.meet(*world_);
    if (overlays.trails)
        trails_.add(*world_, selected_);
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
    const QSizeF legend = BallColours::roomForLegend(overlays.colouring) * sheet.type;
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

void BallsDrawing::paint(const Canvas& canvas, const Overlays& overlays) const {
    const balls::World& world = *world_;
    const Camera& camera = canvas.camera;
    const BallColours colours(world, kinds_, overlays.colouring, typicalSpeed_, canvas.colours);
    QStringList captions;
    if (overlays.grid)
        captions << paintGrid(canvas, world);

    // `naive` lets balls leave a walled box, so only wrapped edges cut them off.
    const bool wraps = world.box.edges == balls::Edges::Wrap;
    const QRectF area =
        wraps ? camera.toPixels({}, world.box.size()) & camera.view() : camera.view();
    canvas.painter.save();
    canvas.painter.setClipRect(area, Qt::IntersectClip);
    if (overlays.trails)
        trails_.paint(canvas, world, colours);
    const std::size_t unseen = paintBalls(canvas, colours, area);
    canvas.painter.restore();

    paintEdges(canvas, world.box);
    for (const balls::Wall& wall : world.walls)
        canvas.line(camera.toPixel(wall.from), camera.toPixel(wall.to), canvas.colours.solid, 2.5);
    if (overlays.momenta)
        paintMomenta(canvas, world, arrowSeconds_ / typicalMass_);
    if (overlays.velocities)
        paintVelocities(canvas, world, arrowSeconds_);
    if (overlays.centreOfMass)
        paintCentreOfMass(canvas, world);
    paintSelection(canvas);
    paintForces(canvas, world.conditions.forces);
    colours.paintLegend(canvas);

    if (overlays.trails && trails_.partial())
        captions << QStringLiteral("Trails of the first %1 balls").arg(Trails::mostBalls);
    if (unseen > 0)
        captions << countLabel(QString::number(unseen)) + " out of view";
    if (const balls::Ball* ball = selected())
        captions << (ball->fixed
                         ? QStringLiteral("Ball %1: fixed").arg(ball->id)
                         : QStringLiteral("Ball %1: %2 kg, %3 m/s")
                               .arg(ball->id)
                               .arg(valueLabel(ball->mass), valueLabel(length(ball->velocity), 3)));
    QPointF corner = camera.view().bottomLeft() + QPointF(0.4, -0.3) * canvas.type;
    for (const QString& caption : captions) {
        corner.ry() -= 1.6 * canvas.type;
        canvas.caption(corner, caption);
    }
}

std::size_t BallsDrawing::paintBalls(const Canvas& canvas, const BallColours& colours,
                                     const QRectF& area) const {
    const balls::World& world = *world_;
    const Camera& camera = canvas.camera;
    const Vec2 box = world.box.size();
    const bool wraps = world.box.edges == balls::Edges::Wrap;
    const bool flocks = world.conditions.flock.has_value();
    const QRgb ink = canvas.colours.ink.rgb();
    std::vector<Disc> discs;
    discs.reserve(world.balls.size());

    const auto add = [&](const balls::Ball& ball, Vec2 shift) {
        const QPointF at = camera.toPixel(ball.position + shift);
        const double radius = ball.radius * camera.scale();
        if (!(at.x() + radius > area.left() && at.x() - radius < area.right() &&
              at.y() + radius > area.top() && at.y() - radius < area.bottom()))
            return false;
        const Disc disc{static_cast<float>(at.x()), static_cast<float>(at.y()),
                        static_cast<float>(radius), colours.of(ball)};
        const double speed = flocks && !ball.fixed ? length(ball.velocity) : 0;
        if (!std::isnormal(speed)) {
            discs.push_back(disc);
        } else if (world.balls.size() <= mostDarts) {
            paintDart(canvas, disc, ball.velocity / speed);
        } else {
            const Vec2 nose = ball.velocity * (std::max(1.0, 0.7 * radius) / speed);
            discs.push_back(disc);
            discs.push_back({disc.x + static_cast<float>(nose.x),
                             disc.y - static_cast<float>(nose.y), 0.45F * disc.radius, ink});
        }
        return true;
    };
    std::size_t unseen = 0;
    for (const balls::Ball& ball : world.balls) {
        if (!add(ball, {}))
            ++unseen;
        if (!wraps)
            continue;
        const Vec2 shift{imageShift(ball.position.x, ball.radius, box.x),
                         imageShift(ball.position.y, ball.radius, box.y)};
        if (shift.x != 0)
            add(ball, {shift.x, 0});
        if (shift.y != 0)
            add(ball, {0, shift.y});
        if (shift.x != 0 && shift.y != 0)
            add(ball, shift);
    }
    paintDiscs(canvas, discs, area);
    return unseen;
}

void BallsDrawing::paintSelection(const Canvas& canvas) const {
    const balls::Ball* ball = selected();
    if (ball == nullptr)
        return;
    const QPointF centre = canvas.camera.toPixel(ball->position);
    const double radius = std::max(3.0, ball->radius * canvas.camera.scale()) + 2.5;
    if (!canvas.camera.view().adjusted(-radius, -radius, radius, radius).contains(centre))
        return;
    canvas.ring(centre, radius, canvas.colours.ink, 2);
    if (!ball->fixed)
        canvas.arrow(centre, centre + canvas.camera.toPixelOffset(ball->velocity * arrowSeconds_),
                     canvas.colours.ink);
}

} // namespace carom::ui
