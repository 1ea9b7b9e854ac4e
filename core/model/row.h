#pragma once

#include "core/model/number.h"
#include "core/model/text.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace carom {

/// The words of a parameter's row.
struct Wording {
    std::string_view key;
    std::string_view label;
    std::string_view unit;
    std::string_view help;
};

/// The values of a choice, with their spellings.
template <class Enum>
using Choices = std::vector<std::pair<std::string_view, Enum>>;

/// The numbers that a parameter allows.
struct Range {
    std::optional<double> least = std::nullopt;
    std::optional<double> most = std::nullopt;
    /// The smallest magnitude other than zero; zero itself is excluded if `positive`.
    double finest = 0;
    bool positive = false;
    bool whole = false;
    bool angle = false; ///< in degrees, so that one turn holds every direction

    /// What the number breaks, such as "must be above 0"; empty if it is allowed.
    [[nodiscard]] Text objection(const Number& number) const;
};

inline constexpr Range aboveZero{.positive = true};
inline constexpr Range notNegative{.least = 0.0};
inline constexpr Range anyAngle{.angle = true};
inline constexpr Range zeroToOne{.least = 0.0, .most = 1.0};

} // namespace carom
