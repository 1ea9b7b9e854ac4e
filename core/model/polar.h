#pragma once

#include "core/model/number.h"
#include "core/model/vec2.h"

namespace carom {

/// A vector by its length and direction. MPFR converts it, so every processor gives the same bits,
/// and a multiple of 90° gives an exact zero.
struct Polar {
    Number length;
    Number degrees; ///< anticlockwise from +x

    /// With an angle from −180° to 180°. What is a short decimal but for rounding is given as one.
    static Polar of(Vec2 vector);
    [[nodiscard]] Vec2 value() const;
    bool operator==(const Polar&) const = default;
};

} // namespace carom
