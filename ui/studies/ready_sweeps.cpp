#include "ui/studies/ready_sweeps.h"

#include "core/io/scene_file.h"

namespace carom::ui {
namespace {

constexpr std::string_view twoBlocks = R"(
experiment = "blocks"
title = "Two blocks and a wall"
)";

// With drag, since Verlet is exact under gravity alone.
constexpr std::string_view thrownBall = R"(
experiment = "balls"
title = "A ball thrown through air"
engine = "naive"
box = { width = 40, height = 40, edges = "open" }
forces = { gravity = [0, -9.81], linear_drag = 0.5 }
[[ball]]
position = [1, 1]
velocity = [10, 20]
)";

constexpr std::string_view boxOfGas = R"(
experiment = "balls"
title = "A gas in a box"
box = { width = 50, height = 50 }
[[fill]]
count = 100
speed = 2
)";

} // namespace

const std::vector<ReadySweep>& readySweeps() {
    static const std::vector<ReadySweep> all{
        {"sweepCount",
         "Count against mass ratio",
         readScene(twoBlocks, "sweep"),
         {{{"big.mass", Spacing::Logarithmic, 1.0, Number::parse("1e12"), 12}, {}}},
         std::nullopt,
         "collisions",
         true},
        {"sweepError",
         "Error against time step, by integrator",
         readScene(thrownBall, "sweep"),
         {{{"naive.dt", Spacing::Logarithmic, 0.001, 0.1, 6}, {"naive.integrator"}}},
         2,
         "position_error",
         true},
        {"sweepPressure",
         "Pressure against number of balls",
         readScene(boxOfGas, "sweep"),
         {{{"fill.0.count", Spacing::Even, 50.0, 800.0, 15}, {}}},
         50,
         "pressure",
         false},
    };
    return all;
}

} // namespace carom::ui
