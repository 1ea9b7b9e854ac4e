#pragma once

#include <cstddef>

namespace carom::balls::step {

/// How deep, in radii, a pile's contact may sink before the solver has it.
inline constexpr double harmlessDepth = 0.04;
/// A pile's contacts are solved for up to this gap, in radii, as they may close at any moment.
inline constexpr double nearGap = 0.05;
/// Overlaps deeper than this, in radii, are left to the pile, which eases them apart.
inline constexpr double notableOverlap = 0.005;

/// A pile of up to this many bodies can afford every care.
inline constexpr std::size_t cheapPile = 300;

} // namespace carom::balls::step
