#include "ui/pane/pane_export.h"

#include "ui/pane/stage.h"

namespace carom::ui {

Picture panePicture(const Scene& scene, const Frame& frame) {
    return std::bind_front(&Stage::paintWithHeading, Stage(scene, frame));
}

} // namespace carom::ui
