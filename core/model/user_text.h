#pragma once

#include <span>
#include <string>
#include <string_view>

/// What people write: keys, choices and values, on their way in and in messages.
namespace carom {

std::string_view withoutBlanks(std::string_view text);

/// For a message: in quotes, and cut short if it is long.
std::string inQuotes(std::string_view text);

/// Keys and choices are ASCII, and match in any letter case.
std::string lowerCase(std::string_view text);

/// The candidate that is the fewest typing mistakes away. There is at least one.
std::string nearestSpelling(std::string_view text, std::span<const std::string> candidates);

} // namespace carom
