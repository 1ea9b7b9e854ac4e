#pragma once

#include "core/blocks/setup.h"
#include "core/model/collision.h"

#include <optional>
#include <utility>

namespace carom::blocks {

/// The blocks as a tutorial's program holds them, and the statements of its loop.
template <class Real>
struct NaiveMotion {
    NaiveMotion(const Setup& setup, const Settings& settings, const Rational& stepLength)
        : xSmall(rounded(setup.small.position)), xBig(rounded(setup.big.position)),
          vSmall(rounded(setup.small.velocity)), vBig(rounded(setup.big.velocity)),
          smallWidth(rounded(setup.small.width)), bigWidth(rounded(setup.big.width)),
          smallShare(shareOf(setup.small, setup.big)), bigShare(shareOf(setup.big, setup.small)),
          bodies(rounded(settings.restitution.bodies)), walls(rounded(settings.restitution.walls)),
          step(static_cast<Real>(nearestDouble(stepLength))),
          pushExtra(rounded(settings.naive.pushExtra)), wall(setup.wall),
          repeat(settings.naive.repeat), approachCheck(settings.naive.approachCheck),
          pushApart(settings.naive.pushApart),
          swaps(settings.naive.response == NaiveSettings::Response::Swap) {}

    Real xSmall, xBig; ///< m, of the left faces
    Real vSmall, vBig; ///< m/s

    Real smallWidth, bigWidth;
    Real smallShare, bigShare; ///< of a push or a change of speed; the lighter block takes more
    Real bodies, walls;        ///< restitution
    Real step;                 ///< s
    Real pushExtra;            ///< m
    bool wall, repeat, approachCheck, pushApart, swaps;

    void move() {
        xSmall += vSmall * step;
        xBig += vBig * step;
    }

    [[nodiscard]] Real overlap() const { return xSmall + smallWidth - xBig; }
    [[nodiscard]] bool pairHits() const {
        return overlap() > 0 && (!approachCheck || vSmall > vBig);
    }
    [[nodiscard]] bool wallHits() const {
        return wall && xSmall < 0 && (!approachCheck || vSmall < 0);
    }

    /// A look tries the pair and then the wall.
    [[nodiscard]] std::optional<CollisionKind> firstHit() const {
        if (pairHits())
            return CollisionKind::Pair;
        return wallHits() ? std::optional(CollisionKind::Wall) : std::nullopt;
    }

    /// The next bounce of the same step.
    [[nodiscard]] std::optional<CollisionKind> hitAfter(CollisionKind last) const {
        if (last == CollisionKind::Pair && wallHits())
            return CollisionKind::Wall;
        return repeat ? firstHit() : std::nullopt;
    }

    void bounce(CollisionKind kind) {
        if (kind == CollisionKind::Wall) {
            xSmall = pushApart ? 0 : xSmall;
            vSmall *= -walls;
            return;
        }
        if (pushApart) {
            const Real depth = overlap();
            xSmall -= depth * smallShare + pushExtra;
            xBig += depth * bigShare + pushExtra;
        }
        if (swaps) {
            std::swap(vSmall, vBig);
            return;
        }
        const Real change = (1 + bodies) * (vSmall - vBig);
        vSmall -= change * smallShare;
        vBig += change * bigShare;
    }

    /// Whether, after a look, a block is wholly on the wrong side of something and still going.
    [[nodiscard]] bool hasEscaped() const {
        return (xSmall > xBig + bigWidth && vSmall > vBig) ||
               (wall && xSmall + smallWidth < 0 && vSmall < 0) ||
               (wall && xBig + bigWidth < 0 && vBig < 0);
    }

    [[nodiscard]] bool isParting() const { return vSmall <= vBig && (!wall || vSmall >= 0); }

private:
    static Real rounded(const Number& value) { return static_cast<Real>(value.value()); }
    static Real shareOf(const Block& own, const Block& other) {
        const Rational otherMass = other.mass.exact();
        return static_cast<Real>(nearestDouble(otherMass / (own.mass.exact() + otherMass)));
    }
};

} // namespace carom::blocks
