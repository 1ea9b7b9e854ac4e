#pragma once

#include "core/run/script.h"
#include "ui/export/picture.h"

namespace carom::ui {

/// The box after that many seconds, with the paths that led there if the balls are few.
Picture ballsThumbnail(const Script& script, double seconds, const Monitor& monitor);

} // namespace carom::ui
