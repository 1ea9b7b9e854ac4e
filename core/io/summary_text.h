#pragma once

#include "core/run/summary.h"

namespace carom {

/// One JSON object, with null for what is undefined. Counts are strings, since they pass 2^53.
std::string summaryJson(const Summary& summary);

/// Aligned lines for people. What is undefined is left out.
std::string summaryText(const Summary& summary);

} // namespace carom
