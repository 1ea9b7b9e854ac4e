#pragma once

#include "core/scene/experiment_description.h"
#include "ui/export/picture.h"
#include "ui/pane/drawing.h"
#include "ui/plots/plot_table.h"
#include "ui/window/actions.h"

namespace carom::ui {

class Controller;
class PaneTools;

/// A value that the scene panel shows.
struct Control {
    std::string key;
    QString label;
    /// It shows because of a value, and stays until another scene opens even if that goes to zero.
    bool stays = false;

    bool operator==(const Control&) const = default;
};

/// All that the window needs to know of an experiment.
struct ExperimentEditor {
    QString title; ///< of a scene that has none
    ActionSpec newScene;

    std::unique_ptr<Drawing> (*makeDrawing)(const Scene&, const Frame&);
    std::vector<Overlay> overlays;
    /// Null if nothing is edited in the pane. The tools' strip offers the overlays too.
    PaneTools* (*makeTools)(Controller&, QWidget* pane, const QList<QAction*>& overlays) = nullptr;
    /// They go before those that every scene has.
    std::vector<Control> (*controls)(const Scene&);

    std::vector<PlotKind> plots;
    bool wide = false;     ///< its plots lie under the pane, not beside it
    bool countsPi = false; ///< its count is set, and read, in digits of π
    /// Runs the scene for that many seconds, and gives a small picture of all of them. Any thread
    /// may call it.
    Picture (*thumbnail)(const Script&, double seconds, const Monitor&);
    std::string_view sweptAtFirst;                   ///< a key
    std::vector<std::string_view> sweepResults = {}; ///< summary keys that only it has
};

const ExperimentEditor& editorOf(Experiment experiment);

ExperimentEditor blocksEditor();
ExperimentEditor ballsEditor();

} // namespace carom::ui
