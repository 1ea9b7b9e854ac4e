#include "ui/studies/ready_sweeps.h"

#include "core/io/scene_file.h"
#include "ui/studies/study_dialog.h"

namespace carom::ui {
namespace {

constexpr std::string_view twoBlocks = R"(
experiment = "blocks"
)";

// With drag, since Verlet is exact under gravity alone.
constexpr std::string_view thrownBall = R"(
experiment = "balls"
engine = "naive"
box = { width = 40, height = 40, edges = "open" }
forces = { gravity = [0, -9.81], linear_drag = 0.5 }
[[ball]]
position = [1, 1]
velocity = [10, 20]
)";

constexpr std::string_view boxOfGas = R"(
experiment = "balls"
box = { width = 50, height = 50 }
[[fill]]
count = 100
temperature = 4
)";

// It starts at x = 0 and rests on the wall, so its x at the first collision is its range.
constexpr std::string_view projectile = R"(
experiment = "balls"
box = { width = 45, height = 25, edges = "open" }
forces = { gravity = [0, -9.81] }
[[ball]]
position = [0, 0.1]
radius = 0.1
speed = 20
direction = 45
[[wall]]
from = [-5, 0]
to = [500, 0]
)";

SweepPlot powerLaw(const std::string& key) {
    return {{key, false, true}, {{}, false, true}, Fit::Power};
}

Scene readyScene(const char* title, std::string_view text) {
    Scene scene = readScene(text, "sweep");
    scene.title = title;
    return scene;
}

} // namespace

const std::vector<ReadySweep>& readySweeps() {
    static const std::vector<ReadySweep> all{
        {"sweepCount",
         QObject::tr("Count against mass ratio"),
         readyScene(phrase("Two blocks and a wall"), twoBlocks),
         {{{"big.mass", Spacing::Logarithmic, 1.0, Number::parse("1e12"), 12}, {}}},
         {},
         powerLaw("collisions")},
        {"sweepError",
         QObject::tr("Error against time step, by integrator"),
         readyScene(phrase("A ball thrown through air"), thrownBall),
         {{{"naive.dt", Spacing::Logarithmic, 0.001, 0.1, 6}, {"naive.integrator"}}},
         {2, steadySeconds},
         powerLaw("position_error")},
        {"sweepRange",
         QObject::tr("Range against angle, with and without drag"),
         readyScene(phrase("A ball launched at 20 m/s"), projectile),
         {{{"ball.0.direction", Spacing::Even, 5.0, 85.0, 16},
           {"forces.quadratic_drag", Spacing::Even, 0.0, 0.02, 1}}},
         {.untilCollision = 1},
         {{"x"}}},
        {"sweepPressure",
         QObject::tr("Pressure against number of balls"),
         readyScene(phrase("A gas in a box"), boxOfGas),
         {{{"fill.0.count", Spacing::Even, 50.0, 800.0, 15}, {}}},
         {.until = 100, .questions = {.after = 10}},
         {{"pressure"}}},
    };
    return all;
}

} // namespace carom::ui
