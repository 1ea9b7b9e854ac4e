#include "ui/blocks/blocks_drawing.h"
#include "ui/blocks/blocks_thumbnail.h"
#include "ui/editor/experiment_editor.h"

namespace carom::ui {
namespace {

std::vector<Control> blockControls(const Scene& /*scene*/) {
    return {{"big.mass", QObject::tr("Big mass")},
            {"small.mass", QObject::tr("Small mass")},
            {"big.velocity", QObject::tr("Big velocity")},
            {"small.velocity", QObject::tr("Small velocity")}};
}

} // namespace

ExperimentEditor blocksEditor() {
    return {
        .title = QObject::tr("Blocks"),
        .newScene = {"newBlocks", QObject::tr("New &Blocks Scene"), Qt::CTRL | Qt::Key_N, "new"},
        .makeDrawing = [](const Scene& scene, const Frame& frame) -> std::unique_ptr<Drawing> {
            return std::make_unique<BlocksDrawing>(scene.blocks(), frame);
        },
        .overlays = {magnifierOverlay},
        .controls = blockControls,
        .plots = blockPlots(),
        .wide = true,
        .countsPi = true,
        .thumbnail = blocksThumbnail,
        .sweptAtFirst = "big.mass",
    };
}

} // namespace carom::ui
