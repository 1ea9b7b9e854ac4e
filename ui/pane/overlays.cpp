#include "ui/pane/overlays.h"
#include "ui/editor/experiment_editor.h"

namespace carom::ui {

Overlays::Overlays() {
    for (const Experiment experiment : allExperiments)
        for (const Overlay& overlay : editorOf(experiment).overlays)
            set(overlay.key, overlay.onAtFirst);
}

bool Overlays::needTracks() const {
    for (const Experiment experiment : allExperiments)
        for (const Overlay& overlay : editorOf(experiment).overlays)
            if (overlay.tracked && has(overlay.key))
                return true;
    return false;
}

void Overlays::keep(const Secrets& secrets) {
    secrets_ = secrets;
    for (const Experiment experiment : allExperiments)
        for (const Overlay& overlay : editorOf(experiment).overlays)
            if (secrets.hidesUnit(overlay.unit))
                set(overlay.key, false);
}

void Overlays::set(std::string_view key, bool on) {
    if (on)
        keys_.emplace(key);
    else
        keys_.erase(std::string(key));
}

} // namespace carom::ui
