#pragma once

#include "ui/tools/tool.h"

namespace carom::ui {

/// Lays the tape out, or moves one of its ends. A click takes it away.
Tool tapeTool();

} // namespace carom::ui
