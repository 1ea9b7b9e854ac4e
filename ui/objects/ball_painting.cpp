#include "ui/objects/ball_painting.h"

#include "ui/balls/discs.h"
#include "ui/text/value_text.h"

#include <QObject>

#include <numbers>

namespace carom::ui {
namespace {

/// Up to this many boids are darts; more are discs with a nose, which can be batched.
constexpr std::size_t mostDarts = 1'500;

/// Pixels. Few balls leave room to draw each at least so large, however small it is.
double leastRadiusAmong(std::size_t balls) {
    constexpr std::size_t handful = 8;
    constexpr std::size_t thinGas = 2'000;
    return balls <= handful ? 3.5 : balls <= thinGas ? 1.3 : 0;
}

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

/// Pixels. On a smaller ball the mark of its turn could not be seen.
constexpr float leastMarkedRadius = 2.5F;

/// In radii: the hole of a ring with that inertia, I / (m r²). A thin hoop is drawn thicker.
float holeOf(double inertia) {
    return static_cast<float>(std::sqrt(std::clamp(2 * inertia - 1, 0.0, 0.45)));
}

/// A dot that goes round with the ball, outside its hole.
Disc turnMark(const Disc& disc, double degrees, float hole) {
    const double angle = degrees * std::numbers::pi / 180;
    const double out = std::max(0.6F, (1 + hole) / 2) * disc.radius;
    const float size = std::min(0.22F, (1 - hole) / 3) * disc.radius;
    const bool pale = qGray(disc.colour) > 140;
    return {disc.x + static_cast<float>(out * std::cos(angle)),
            disc.y - static_cast<float>(out * std::sin(angle)), std::max(1.0F, size),
            pale ? qRgb(0x1d, 0x24, 0x30) : qRgb(0xff, 0xff, 0xff)};
}

/// The shift to a ball's image across a wrapped edge that it lies on, or zero.
double imageShift(double at, double radius, double size) {
    if (at < radius)
        return size;
    return at > size - radius ? -size : 0;
}

/// A ball that is more than one disc: with an outline, a nose, a hole or the mark of its turn.
void addDetailed(const SandboxCanvas& canvas, const balls::Ball& ball, const Disc& disc,
                 std::vector<Disc>& discs) {
    const bool flocks = canvas.world.conditions.flock.has_value();
    const double speed = flocks && !ball.fixed ? length(ball.velocity) : 0;
    if (ball.colour && canvas.colours.hides(disc.colour)) { // a cue ball needs its outline
        const auto rim = std::min(static_cast<float>(1.5 * canvas.weight()), disc.radius / 3);
        discs.push_back({disc.x, disc.y, disc.radius, canvas.inkOf(ball).rgb()});
        discs.push_back({disc.x, disc.y, disc.radius - rim, disc.colour});
    } else if (!std::isnormal(speed)) {
        discs.push_back(disc);
    } else if (canvas.world.balls.size() <= mostDarts) {
        paintDart(canvas, disc, ball.velocity / speed);
    } else {
        const Vec2 nose = ball.velocity * (std::max(1.0, 0.7 * disc.radius) / speed);
        discs.push_back(disc);
        discs.push_back({disc.x + static_cast<float>(nose.x), disc.y - static_cast<float>(nose.y),
                         0.45F * disc.radius, canvas.colours.ink.rgb()});
    }
    if (!canvas.census.turns || ball.fixed || std::isnormal(speed) ||
        disc.radius < leastMarkedRadius)
        return;
    const float hole = canvas.secrets.hidesAny("inertia") ? 0 : holeOf(ball.inertia);
    if (hole > 0)
        discs.push_back({disc.x, disc.y, hole * disc.radius, canvas.colours.background.rgb()});
    discs.push_back(turnMark(disc, ball.angle, hole));
}

/// Returns how many are outside the area. Of a plain ball it reads only the position.
std::size_t addLikeBalls(const SandboxCanvas& canvas, LikeBalls like, const QRectF& area,
                         std::vector<Disc>& discs) {
    const balls::World& world = canvas.world;
    const balls::Ball& first = like.front();
    const Camera camera = canvas.camera;
    const Vec2 box = world.box.size();
    const bool wraps = world.box.edges == balls::Edges::Wrap;
    const double leastRadius = leastRadiusAmong(world.balls.size()) * canvas.weight();
    const double radius = std::max(first.radius * camera.scale(), leastRadius);
    const QRectF reach = area.adjusted(-radius, -radius, radius, radius);
    const QRgb colour = canvas.ballColours.of(first);
    const bool ownColours = canvas.ballColours.followsMotion();
    const bool detailed = world.conditions.flock ||
                          (first.colour && (ownColours || canvas.colours.hides(colour))) ||
                          (canvas.census.turns && static_cast<float>(radius) >= leastMarkedRadius);
    std::size_t unseen = 0;
    for (const balls::Ball& ball : like) {
        const Vec2 shift = wraps ? Vec2{imageShift(ball.position.x, first.radius, box.x),
                                        imageShift(ball.position.y, first.radius, box.y)}
                                 : Vec2{};
        for (int row = 0; row <= int{shift.y != 0}; ++row)
            for (int column = 0; column <= int{shift.x != 0}; ++column) {
                const QPointF at =
                    camera.toPixel(ball.position + Vec2{column * shift.x, row * shift.y});
                if (!(at.x() > reach.left() && at.x() < reach.right() && at.y() > reach.top() &&
                      at.y() < reach.bottom())) {
                    unseen += row + column == 0 ? 1 : 0;
                    continue;
                }
                const Disc disc{static_cast<float>(at.x()), static_cast<float>(at.y()),
                                static_cast<float>(radius),
                                ownColours ? canvas.ballColours.of(ball) : colour};
                if (detailed)
                    addDetailed(canvas, ball, disc, discs);
                else
                    discs.push_back(disc);
            }
    }
    return unseen;
}

} // namespace

void paintBalls(const SandboxCanvas& canvas) {
    const QRectF area = canvas.ballArea();
    canvas.painter.save();
    canvas.painter.setClipRect(area, Qt::IntersectClip);
    std::vector<Disc> discs;
    discs.reserve(canvas.world.balls.size());
    std::size_t unseen = 0;
    for (const LikeBalls like : canvas.crowd)
        unseen += addLikeBalls(canvas, like, area, discs);
    paintDiscs(canvas, discs, area);
    canvas.painter.restore();
    if (unseen > 0)
        canvas.captions << QObject::tr("%1 out of view").arg(countLabel(QString::number(unseen)));
}

} // namespace carom::ui
