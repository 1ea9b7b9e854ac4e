#pragma once

#include "core/model/text.h"

#include <cstdint>

/// What messages call a sandbox's objects. `kind` is the key of a scene's list, or "peg".
namespace carom::balls {

/// "ball 3".
Text nameOne(std::string_view kind, std::uint64_t id);
/// "balls 3, 4".
Text nameSeveral(std::string_view kind, const std::string& ids);
/// "7 balls".
Text nameCount(std::string_view kind, const Text& count);

} // namespace carom::balls
