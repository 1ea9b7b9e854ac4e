#pragma once

#include "core/balls/world.h"
#include "ui/pane/canvas.h"

namespace carom::ui {

/// Returns a caption that gives the cells' size.
QString paintGrid(const Canvas& canvas, const balls::World& world);

/// Each arrow reaches as far as its ball would go in that many seconds.
void paintVelocities(const Canvas& canvas, const balls::World& world, double seconds);
void paintMomenta(const Canvas& canvas, const balls::World& world, double secondsPerKilogram);

void paintCentreOfMass(const Canvas& canvas, const balls::World& world);

/// Dials at the top right: gravity always, and the wind when there is one.
void paintForces(const Canvas& canvas, const balls::Forces& forces);
/// The corner that the dials take, in heights of the type. It holds still while gravity changes.
QSizeF roomForForces(const balls::Forces& forces);

} // namespace carom::ui
