#include "core/balls/naive/naive_pass.h"

#include <array>
#include <limits>

namespace carom::balls {
namespace {

constexpr std::size_t boxEdges = 4;

/// A radius for searches in doubles that misses nothing which overlaps in Real.
template <class Real>
double searchRadius(const Ball& ball) {
    constexpr double rounding = 8 * std::numeric_limits<Real>::epsilon();
    return ball.radius +
           rounding * (ball.radius + std::abs(ball.position.x) + std::abs(ball.position.y));
}

} // namespace

template <class Real>
NaivePass<Real>::NaivePass(const NaiveSettings& settings)
    : response_(settings.response), approachCheck_(settings.approachCheck),
      pushApart_(settings.pushApart), pushExtra_(static_cast<Real>(settings.pushExtra.value())) {}

template <class Real>
bool NaivePass<Real>::findNext(const NaiveBodies& bodies) {
    const std::vector<Ball>& balls = bodies.world.balls;
    while (!found_) {
        if (ball_ == balls.size()) {
            if (!std::exchange(atPairs_, false))
                return false;
            ball_ = 0;
            continue;
        }
        const Ball& ball = balls[ball_];
        if (ball.fixed) {
            metPeg_ = true;
        } else {
            if (!atPairs_) {
                considerEdges(bodies.world.box, ball);
                considerWalls(bodies, ball);
            }
            if (atPairs_ || metPeg_)
                considerBalls(bodies, ball);
        }
        ++looks_;
        if (!found_) {
            ++ball_;
            firstOther_ = 0;
        }
    }
    return true;
}

template <class Real>
void NaivePass<Real>::consider(std::size_t other, Vec apart, Real contactDistance,
                               Vec relativeVelocity) {
    const Real squared = apart.dot(apart);
    if (squared >= contactDistance * contactDistance || other < firstOther_ ||
        (found_ && found_->other <= other))
        return;
    const Real distance = std::sqrt(squared);
    const Vec normal = distance > 0 ? apart / distance : Vec{1, 0};
    if (!approachCheck_ || relativeVelocity.dot(normal) < 0)
        found_ = Overlap{other, normal, contactDistance - distance};
}

template <class Real>
void NaivePass<Real>::considerEdges(const Box& box, const Ball& ball) {
    if (box.edges != Edges::Walls)
        return;
    const Vec at = Vec::of(ball.position);
    const Vec size = Vec::of(box.size());
    const auto radius = static_cast<Real>(ball.radius);
    const std::array<Overlap, boxEdges> edges{{{0, {1, 0}, radius - at.x},
                                               {1, {-1, 0}, at.x - (size.x - radius)},
                                               {2, {0, 1}, radius - at.y},
                                               {3, {0, -1}, at.y - (size.y - radius)}}};
    for (const Overlap& edge : edges)
        if (!found_ && edge.other >= firstOther_ && edge.depth > 0 &&
            (!approachCheck_ || Vec::of(ball.velocity).dot(edge.normal) < 0))
            found_ = edge;
}

template <class Real>
void NaivePass<Real>::considerWalls(const NaiveBodies& bodies, const Ball& ball) {
    bodies.wallIndex.anyNear(
        ball.position, searchRadius<Real>(ball), [&](std::size_t wall, Vec2 shift) {
            const Vec2 centre = ball.position + shift;
            consider(boxEdges + wall,
                     Vec::of(centre) - Vec::of(nearestOn(bodies.world.walls[wall], centre)),
                     static_cast<Real>(ball.radius), Vec::of(ball.velocity));
            return false;
        });
}

template <class Real>
void NaivePass<Real>::considerBalls(const NaiveBodies& bodies, const Ball& ball) {
    const std::size_t firstPeg = boxEdges + bodies.world.walls.size();
    bodies.ballIndex.anyNear(
        ball.position, searchRadius<Real>(ball), [&](std::size_t index, Vec2 shift) {
            const Ball& other = bodies.world.balls[index];
            if (atPairs_ ? index > ball_ && !other.fixed : other.fixed)
                consider(atPairs_ ? index : firstPeg + index,
                         Vec::of(ball.position + shift) - Vec::of(other.position),
                         static_cast<Real>(ball.radius) + static_cast<Real>(other.radius),
                         Vec::of(ball.velocity) - Vec::of(other.velocity));
            return false;
        });
}

template <class Real>
BallCollision NaivePass<Real>::bounce(NaiveBodies& bodies) {
    const Ball& ball = bodies.world.balls[ball_];
    BallCollision row;
    row.a = ball.id;
    row.uA = ball.velocity;
    const double inside = atPairs_ ? found_->depth / 2 : found_->depth;
    row.contact = ball.position - found_->normal.wide() * (ball.radius - inside);
    if (bodies.world.box.edges == Edges::Wrap)
        row.contact = wrappedInto(row.contact, bodies.world.box.size());
    if (atPairs_)
        bouncePair(bodies, row);
    else
        bounceOffWall(bodies, row);
    row.vA = ball.velocity;
    row.impulse = ball.mass * length(row.vA - row.uA);
    bodies.world.ledger.lost.impacts += row.energyLost;

    firstOther_ = found_->other + 1;
    found_.reset();
    hasBounced_ = true;
    return row;
}

template <class Real>
void NaivePass<Real>::bouncePair(NaiveBodies& bodies, BallCollision& row) const {
    World& world = bodies.world;
    const auto [other, normal, depth] = *found_;
    Ball& a = world.balls[ball_];
    Ball& b = world.balls[other];
    row.b = b.id;
    row.uB = b.velocity;
    const Real total = static_cast<Real>(a.mass) + static_cast<Real>(b.mass);
    const Real shareOfA = static_cast<Real>(b.mass) / total;
    const Real shareOfB = static_cast<Real>(a.mass) / total;

    if (response_ == NaiveSettings::Response::Swap) {
        std::swap(a.velocity, b.velocity); // any energy that this makes is error, so none is booked
    } else {
        const double restitution = world.conditions.restitution.bodies.value();
        const Real closing = (Vec::of(b.velocity) - Vec::of(a.velocity)).dot(normal);
        const Real change = (1 + static_cast<Real>(restitution)) * closing;
        a.velocity = (Vec::of(a.velocity) + normal * (change * shareOfA)).wide();
        b.velocity = (Vec::of(b.velocity) - normal * (change * shareOfB)).wide();
        row.energyLost =
            a.mass * shareOfA * (1 - restitution * restitution) * closing * closing / 2;
    }
    row.vB = b.velocity;
    if (world.box.edges == Edges::Wrap) {
        const Vec2 size = world.box.size();
        world.ledger.pressureIntegral += a.mass * dot(a.velocity - row.uA, normal.wide()) *
                                         (a.radius + b.radius - depth) / (2 * size.x * size.y);
    }
    if (pushApart_) {
        bodies.put(ball_, Vec::of(a.position) + normal * (depth * shareOfA + pushExtra_));
        bodies.put(other, Vec::of(b.position) - normal * (depth * shareOfB + pushExtra_));
    }
}

template <class Real>
void NaivePass<Real>::bounceOffWall(NaiveBodies& bodies, BallCollision& row) const {
    World& world = bodies.world;
    const auto [other, normal, depth] = *found_;
    Ball& ball = world.balls[ball_];
    row.kind = CollisionKind::Wall;
    const double restitution = world.conditions.restitution.walls.value();
    const Real outward = Vec::of(ball.velocity).dot(normal);
    const Vec sideways = Vec::of(ball.velocity) - normal * outward;
    ball.velocity = (sideways - normal * (outward * static_cast<Real>(restitution))).wide();
    row.energyLost = ball.mass * (1 - restitution * restitution) * outward * outward / 2;

    Vec putBack = Vec::of(ball.position) + normal * depth;
    if (other < boxEdges) {
        const Vec2 size = world.box.size();
        world.ledger.pressureIntegral -=
            ball.mass * (1 + restitution) * outward / (2 * (size.x + size.y));
        // Exactly on the edge: rounding must not leave an overlap that bounces again.
        const auto radius = static_cast<Real>(ball.radius);
        const Vec farthest = Vec::of(size) - Vec{radius, radius};
        if (normal.x != 0)
            putBack.x = normal.x > 0 ? radius : farthest.x;
        else
            putBack.y = normal.y > 0 ? radius : farthest.y;
    }
    if (pushApart_)
        bodies.put(ball_, putBack);
}

template class NaivePass<float>;
template class NaivePass<double>;

} // namespace carom::balls
