#pragma once

#include "core/blocks/exact/double_double.h"
#include "core/blocks/exact/solution.h"

namespace carom::blocks {

/// Neighbouring values that share no more leading bits than this are written as doubles.
inline constexpr Bits toldApartByDoubles = 48;

/// Steps from one collision to the rows after it, many times faster than a jump to each.
///
/// It gives a row only when it has proved that a jump would give the same: every value is the
/// nearest double, and doubles tell the row from both its neighbours.
class RowStepper {
public:
    /// `impact` is collision n, and another follows it.
    RowStepper(const CollisionSequence& sequence, const Rational& smallWidth, const Integer& n,
               const Impact& impact);

    /// None from the first row that it cannot vouch for.
    std::optional<ExactBlockCollision> next();

private:
    /// Just after a collision.
    struct Step {
        CollisionKind kind = CollisionKind::Pair;
        DoubleDouble time, room, xBig, vSmall, vBig, impulse, momentum, energy;
    };

    [[nodiscard]] std::optional<Step> stepFrom(const Step& last) const;
    void complete(Step& step) const;

    DoubleDouble smallMass_, bigMass_, smallWidth_, half_;
    DoubleDouble walls_;
    DoubleDouble smallShare_, bigShare_; ///< of the closing speed, by which each velocity changes
    DoubleDouble smallKept_, bigKept_;   ///< one less each share
    bool pairsLose_, wallLoses_;

    Integer n_;
    Step last_;                   ///< collision n
    std::optional<Step> present_; ///< collision n + 1
};

} // namespace carom::blocks
