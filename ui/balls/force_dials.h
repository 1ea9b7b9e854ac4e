#pragma once

#include "core/balls/setup.h"
#include "ui/document/secrets.h"
#include "ui/pane/canvas.h"

namespace carom::ui {

/// Dials at the top right: gravity always, and the wind when there is one.
/// Returns the area that they took.
QRectF paintForces(const Canvas& canvas, const balls::Forces& forces, const Secrets& secrets);
/// The corner that the dials take, in heights of the type. It holds still while gravity changes.
QSizeF roomForForces(const balls::Forces& forces);

} // namespace carom::ui
