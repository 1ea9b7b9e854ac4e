#pragma once

#include "core/scene/parameter.h"

namespace carom {

/// Removes the marked entries of a list. The links of a ball go with it, and the other links keep
/// their balls, whose numbers change. So do scheduled changes and what they set.
void removeEntries(Scene& scene, const Section& list, const std::vector<bool>& doomed);

} // namespace carom
