#pragma once

#include "core/balls/naive/naive_bodies.h"

#include <optional>
#include <utility>

namespace carom::balls {

/// One look for overlaps, which can pause before any bounce. It does just what these loops would,
/// each test seeing the bounces and pushes before it:
///
///     for each ball a, for each later ball b
///     for each ball: the left, right, lower and upper edge, each wall, each peg
template <class Real>
class NaivePass {
public:
    explicit NaivePass(const NaiveSettings& settings);

    /// Goes on to the next overlap that calls for a bounce. False at the end of the pass.
    bool findNext(const NaiveBodies& bodies);
    /// Makes the bounce just found, and books it. The row lacks its number and time.
    BallCollision bounce(NaiveBodies& bodies);

    [[nodiscard]] bool hasBounced() const { return hasBounced_; }
    /// How many balls it has looked around, as a measure of work.
    [[nodiscard]] std::int64_t takeLooks() { return std::exchange(looks_, 0); }

private:
    using Vec = Vector2<Real>;

    struct Overlap {
        std::size_t other = 0; ///< the later ball of a pair, or a surface
        Vec normal;            ///< towards the ball
        Real depth = 0;
        Vec touching = {}; ///< where the ball would only touch the surface
    };

    void consider(const Overlap& overlap, Vec relativeVelocity);
    void considerBalls(const NaiveBodies& bodies, const Ball& ball);
    void considerSurfaces(const Surfaces& surfaces, const Ball& ball);
    void bouncePair(NaiveBodies& bodies, BallCollision& row) const;
    void bounceOffWall(NaiveBodies& bodies, BallCollision& row) const;

    NaiveSettings::Response response_;
    bool approachCheck_;
    bool pushApart_;
    Real pushExtra_;

    bool atPairs_ = true;
    std::size_t ball_ = 0;
    std::size_t firstOther_ = 0; ///< those before it have had their turn with this ball
    std::optional<Overlap> found_;
    bool hasBounced_ = false;
    std::int64_t looks_ = 0;
};

extern template class NaivePass<float>;
extern template class NaivePass<double>;

} // namespace carom::balls
