#include "ui/editor/experiment_editor.h"

namespace carom::ui {

const ExperimentEditor& editorOf(Experiment experiment) {
    static const std::array all{blocksEditor(), ballsEditor()};
    return all.at(static_cast<std::size_t>(experiment));
}

} // namespace carom::ui
