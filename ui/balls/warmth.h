#pragma once

#include "core/balls/world.h"

#include <QPolygonF>

namespace carom::ui {

struct SandboxCanvas;

/// J for each moving ball at the start; for a fill with a speed, as expected. None without any.
std::optional<double> startTemperature(const balls::Setup& setup);

/// Tells hot walls from cold ones, by the middle of a scene's temperatures: its gas's at the start,
/// its walls' and its schedule's. So a wall keeps its look while the gas catches up with it.
class Warmth {
public:
    enum class Level { Cold, Even, Hot };

    explicit Warmth(const balls::Setup& start);
    /// With the temperatures that the walls have there, too.
    [[nodiscard]] Warmth in(const balls::World& world) const;

    [[nodiscard]] Level levelOf(double temperature) const;
    /// J; zero if there is none.
    [[nodiscard]] double highest() const { return highest_; }

private:
    void include(std::optional<double> temperature);

    std::optional<double> lowest_;
    double highest_ = 0;
};

/// Over a wall or an arc with that temperature, whose line is in pixels: a zigzag if it is hot,
/// stars if it is cold, and otherwise beads.
void paintThermalWall(const SandboxCanvas& canvas, const QPolygonF& line, double temperature);
/// The same, outside each side of the box that has a temperature.
void paintThermalSides(const SandboxCanvas& canvas);

} // namespace carom::ui
