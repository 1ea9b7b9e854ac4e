#pragma once

#include "core/run/script.h"
#include "ui/export/picture.h"

namespace carom::ui {

/// The blocks at their start, their paths with time running upwards, and the count.
Picture blocksThumbnail(const Script& script, double seconds, const Monitor& monitor);

} // namespace carom::ui
