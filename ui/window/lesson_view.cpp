#include "ui/window/lesson_view.h"

#include "ui/editor/lesson_names.h"
#include "ui/pane/pane.h"
#include "ui/plots/plot_panel.h"
#include "ui/text/labels.h"
#include "ui/window/central_area.h"
#include "ui/worker/controller.h"

#include <QAction>
#include <QSettings>

namespace carom::ui {

LessonView::LessonView(Controller& controller, CentralArea& centre, QObject* parent)
    : QObject(parent), controller_(controller), centre_(centre) {
    connect(&controller.document(), &Document::scriptChanged, this,
            [this](Document::Source source) {
                if (source == Document::Source::Opened)
                    showLesson();
            });
}

void LessonView::showLesson() {
    const Scene& scene = controller_.document().scene();
    const Lesson& lesson = scene.lesson;
    centre_.plots().showLesson(scene.experiment(), lessonPlots(scene));
    const QSignalBlocker unremembered(plotsSwitch_);
    plotsSwitch_->setChecked(lesson.plots
                                 ? !lesson.plots->empty()
                                 : QSettings().value(plotsSwitch_->objectName(), true).toBool());
    centre_.setPlotsVisible(plotsSwitch_->isChecked());

    for (const auto& [action, on] : std::exchange(ownOverlays_, {}))
        action->setChecked(on);
    if (!lesson.overlays)
        return;
    for (const auto& [key, action] : overlaySwitches())
        ownOverlays_[action] = action->isChecked();
    for (const auto& [key, action] : overlaySwitches())
        action->setChecked(std::ranges::count(*lesson.overlays, key) > 0);
}

Lesson LessonView::asShown(Lesson lesson) const {
    lesson.plots.emplace();
    if (plotsSwitch_->isChecked())
        for (const QString& name : centre_.plots().shownPlots())
            lesson.plots->push_back(name.toStdString());
    std::vector<std::string> overlays;
    for (const auto& [key, action] : overlaySwitches())
        if (action->isChecked())
            overlays.push_back(key);
    if (!lesson.overlays || !std::ranges::is_permutation(*lesson.overlays, overlays))
        lesson.overlays = overlays;
    return lesson;
}

void LessonView::keepShown() {
    if (const Lesson& lesson = controller_.document().scene().lesson;
        !lesson.plots && !lesson.overlays)
        return;
    controller_.changeScene(
        [shown = asShown(controller_.document().scene().lesson)](Scene& scene) {
            for (const auto list : {&Lesson::plots, &Lesson::overlays})
                if (scene.lesson.*list)
                    scene.lesson.*list = shown.*list;
        },
        tr("Keep the Plots and Overlays"));
}

std::map<std::string, QAction*> LessonView::overlaySwitches() const {
    std::map<std::string, QAction*> switches;
    for (const Overlay& overlay : editorOf(controller_.document().scene().experiment()).overlays)
        for (QAction* action : centre_.pane().overlayActions())
            if (action->objectName() == "overlay-" + toQString(overlay.key))
                switches.emplace(overlay.key, action);
    return switches;
}

} // namespace carom::ui
