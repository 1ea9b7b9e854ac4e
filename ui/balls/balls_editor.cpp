#include "core/balls/own_materials.h"
#include "ui/balls/ball_overlays.h"
#include "ui/balls/balls_drawing.h"
#include "ui/balls/balls_thumbnail.h"
#include "ui/editor/experiment_editor.h"
#include "ui/tools/sandbox_tools.h"

namespace carom::ui {
namespace {

std::vector<Control> ballControls(const Scene& scene) {
    std::vector<Control> controls{{"forces.gravity", QObject::tr("Gravity")},
                                  {"forces.wind", QObject::tr("Wind")},
                                  {"forces.linear_drag", QObject::tr("Linear drag")},
                                  {"box.edges", QObject::tr("Edges")}};
    if (scene.balls().fills.size() == 1)
        controls.insert(controls.begin(), {"fill.0.count", QObject::tr("Balls in the fill")});
    constexpr bool stays = true;
    const balls::Thermostat& thermostat = scene.balls().thermostat;
    const std::array sides{QObject::tr("Left temperature"), QObject::tr("Right temperature"),
                           QObject::tr("Floor temperature"), QObject::tr("Top temperature")};
    for (std::size_t side = sides.size(); side-- > 0;)
        if (thermostat.sides[side])
            controls.insert(controls.begin(), {std::string(balls::sideKeys[side]) + ".temperature",
                                               sides[side], stays});
    if (thermostat.temperature || !scene.balls().pistons.empty())
        controls.insert(controls.begin(),
                        {"box.temperature", QObject::tr("Box temperature"), stays});
    if (hasFriction(scene.balls()))
        controls.insert(controls.end(), {{"friction.bodies", QObject::tr("Friction"), stays},
                                         {"friction.walls", QObject::tr("Wall friction"), stays}});
    if (scene.balls().friction.rolling.value() > 0)
        controls.push_back({"friction.rolling", QObject::tr("Rolling friction"), stays});
    if (scene.settings.restitution.tangential.value() > 0)
        controls.push_back({"restitution.tangential", QObject::tr("Slip reversed"), stays});
    return controls;
}

} // namespace

ExperimentEditor ballsEditor() {
    return {
        .title = QObject::tr("Balls"),
        .newScene = {"newBalls", QObject::tr("&New Balls Scene"), Qt::CTRL | Qt::SHIFT | Qt::Key_N},
        .makeDrawing = [](const Scene& scene, const Frame& frame) -> std::unique_ptr<Drawing> {
            return std::make_unique<BallsDrawing>(scene, frame);
        },
        .overlays = {ballOverlays().begin(), ballOverlays().end()},
        .makeTools = [](Controller& controller, QWidget* pane, const QList<QAction*>& overlays)
            -> PaneTools* { return new SandboxTools(controller, pane, overlays); },
        .controls = ballControls,
        .plots = ballPlots(),
        .thumbnail = ballsThumbnail,
        .sweptAtFirst = "restitution.bodies",
        .sweepResults = {"pressure", "temperature"},
    };
}

} // namespace carom::ui
