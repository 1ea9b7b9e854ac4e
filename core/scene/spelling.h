#pragma once

#include <span>
#include <string>
#include <string_view>

namespace carom {

/// Keys and choices are ASCII, and match in any letter case.
std::string lowerCase(std::string_view text);

/// The candidate that is the fewest typing mistakes away. There is at least one.
std::string nearestSpelling(std::string_view text, std::span<const std::string> candidates);

} // namespace carom
