#include "core/balls/naive/naive_pass.h"

#include "core/balls/contact/impact.h"

#include <limits>

namespace carom::balls {
namespace {

/// A radius for searches in doubles that misses nothing which overlaps in Real.
template <class Real>
double searchRadius(const Ball& ball) {
    constexpr double rounding = 8 * std::numeric_limits<Real>::epsilon();
    return ball.radius +
           rounding * (ball.radius + std::abs(ball.position.x) + std::abs(ball.position.y));
}

template <class Real>
Collider<Real> colliderOf(const Ball& ball) {
    return {Vector2<Real>::of(ball.velocity), static_cast<Real>(ball.mass)};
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
        if (!ball.fixed && atPairs_)
            considerBalls(bodies, ball);
        else if (!ball.fixed)
            considerSurfaces(*bodies.surfaces, ball);
        ++looks_;
        if (!found_) {
            ++ball_;
            firstOther_ = 0;
        }
    }
    return true;
}

template <class Real>
void NaivePass<Real>::consider(const Overlap& overlap, Vec relativeVelocity) {
    if (overlap.other >= firstOther_ && (!found_ || overlap.other < found_->other) &&
        (!approachCheck_ || dot(relativeVelocity, overlap.normal) < 0))
        found_ = overlap;
}

template <class Real>
void NaivePass<Real>::considerBalls(const NaiveBodies& bodies, const Ball& ball) {
    bodies.ballIndex.anyNear(
        ball.position, searchRadius<Real>(ball), [&](std::size_t index, Vec2 shift) {
            const Ball& other = bodies.world.balls[index];
            const Vec apart = Vec::of(ball.position + shift) - Vec::of(other.position);
            const Real reach = static_cast<Real>(ball.radius) + static_cast<Real>(other.radius);
            if (index > ball_ && !other.fixed && dot(apart, apart) < reach * reach) {
                const Real distance = length(apart);
                consider({index, distance > 0 ? apart / distance : Vec{1, 0}, reach - distance},
                         Vec::of(ball.velocity) - Vec::of(other.velocity));
            }
            return false;
        });
}

template <class Real>
void NaivePass<Real>::considerSurfaces(const Surfaces& surfaces, const Ball& ball) {
    surfaces.forEachNear(ball.position, searchRadius<Real>(ball), [&](Surface surface) {
        const Separation apart = surfaces.separation(surface, ball.position);
        const Vec normal = Vec::of(apart.normal);
        // Measured from the rounded place, so that a ball put back there does not bounce again.
        const Vec touching = Vec::of(apart.point) + normal * static_cast<Real>(ball.radius);
        const Real depth = dot(touching - Vec::of(ball.position), normal);
        if (depth > 0 && surfaces.covers(surface, ball.position))
            consider({surface.index, normal, depth, touching}, Vec::of(ball.velocity));
    });
}

template <class Real>
BallCollision NaivePass<Real>::bounce(NaiveBodies& bodies) {
    const Ball& ball = bodies.world.balls[ball_];
    BallCollision row;
    row.a = ball.id;
    row.uA = ball.velocity;
    row.spinsA = {ball.spin, ball.spin};
    const double inside = atPairs_ ? found_->depth / 2 : found_->depth;
    row.contact = ball.position - Vec2::of(found_->normal) * (ball.radius - inside);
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
    const auto [other, normal, depth, touching] = *found_;
    Ball& a = world.balls[ball_];
    Ball& b = world.balls[other];
    row.b = b.id;
    row.uB = b.velocity;
    row.spinsB = {b.spin, b.spin};
    const Real total = static_cast<Real>(a.mass) + static_cast<Real>(b.mass);
    const Real shareOfA = static_cast<Real>(b.mass) / total;
    const Real shareOfB = static_cast<Real>(a.mass) / total;

    if (response_ == NaiveSettings::Response::Swap) {
        std::swap(a.velocity, b.velocity); // any energy that this makes is error, so none is booked
    } else {
        const Impact impact =
            collide<Real>(-normal, colliderOf<Real>(a), colliderOf<Real>(b),
                          bodies.materials.between(static_cast<std::uint32_t>(ball_),
                                                   static_cast<std::uint32_t>(other)));
        a.velocity = Vec2::of(impact.a.velocity);
        b.velocity = Vec2::of(impact.b.velocity);
        row.energyLost = impact.energyLost();
    }
    row.vB = b.velocity;
    world.ledger.pressureIntegral += bodies.gauge.ofPair(
        a.mass * dot(a.velocity - row.uA, Vec2::of(normal)), a.radius + b.radius - depth);
    if (pushApart_) {
        bodies.put(ball_, Vec::of(a.position) + normal * (depth * shareOfA + pushExtra_));
        bodies.put(other, Vec::of(b.position) - normal * (depth * shareOfB + pushExtra_));
    }
}

template <class Real>
void NaivePass<Real>::bounceOffWall(NaiveBodies& bodies, BallCollision& row) const {
    World& world = bodies.world;
    const auto [other, normal, depth, touching] = *found_;
    Ball& ball = world.balls[ball_];
    row.kind = CollisionKind::Wall;
    const Impact impact =
        collide<Real>(-normal, colliderOf<Real>(ball), {},
                      bodies.materials.between(static_cast<std::uint32_t>(ball_),
                                               Surface{static_cast<std::uint32_t>(other)}));
    ball.velocity = Vec2::of(impact.a.velocity);
    row.energyLost = impact.energyLost();
    if (other < bodies.surfaces->sides()) {
        world.ledger.pressureIntegral += bodies.gauge.ofSide(impact.impulse);
        world.ledger.sideImpulses[other] += impact.impulse;
    }
    if (pushApart_)
        bodies.put(ball_, touching);
}

template class NaivePass<float>;
template class NaivePass<double>;

} // namespace carom::balls
