#pragma once

#include "core/balls/step/island.h"
#include "core/balls/step/sorting.h"

/// Pistons in the step engine. A free one is a body after the balls. A driven one is the moving
/// ground of its faces' Couplings.
namespace carom::balls::step {

/// Adds the bodies and couplings, and appends the contacts that they make.
void addPistons(System& system, std::vector<KeptContact>& contacts);

/// Between two sub-steps: takes the stops and halts that are due. `rounding` is the clock's, in s.
/// Returns the time of the next.
double takePistonLimits(System& system, double rounding);
/// s: the longest sub-step that follows their swings.
double swingSpan(const System& system);
/// Gives the driven ones their paths for a sub-step.
void drivePistons(System& system, double span);
/// Tells system.pistons where the free ones are.
void followPistons(const System& system, Pistons& pistons, double time);

/// Halts a driven piston, to spare what it would crush.
void haltPiston(System& system, std::size_t piston, double time);
/// Does so for each that would advance on an island with no way out.
void haltIfCrushing(System& system, const Island& island, ContactSolver solver);
/// And for each that a pile, as just solved, resists far harder than its weight and inertia
/// explain. Returns whether any was, which leaves the pile to be solved again.
bool haltIfCrushingPile(System& system, double span);

} // namespace carom::balls::step
