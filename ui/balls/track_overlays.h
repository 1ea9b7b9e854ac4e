#pragma once

#include "ui/balls/sandbox_canvas.h"

namespace carom::ui {

/// The balls as they were at equal times.
void paintStrobe(const SandboxCanvas& canvas);
/// The followed ball's path.
void paintFollowedPath(const SandboxCanvas& canvas);
/// Its peaks and landings, and those of the held runs, with their labels.
void paintMarks(const SandboxCanvas& canvas);
void paintHeldPaths(const SandboxCanvas& canvas);

/// The marks that paintMarks() shows at that time.
std::vector<FlightMark> shownMarks(const ShownTracks& tracks, double now);
/// The centres that paintStrobe() shows.
std::vector<Vec2> shownFlashes(const ShownTracks& tracks, double now);
/// Where each tracked ball started.
std::vector<Vec2> trackStarts(const ShownTracks& tracks);

/// The last mark's height over that of its run's peak before. None unless it is a peak of another
/// height.
std::optional<double> shareOfLastPeak(std::span<const FlightMark> marks);
/// Its values, to that many digits.
Callout calloutOf(const FlightMark& mark, const Canvas& canvas, const QColor& colour, long digits);

} // namespace carom::ui
