#include "ui/pane/pane_export.h"

#include "ui/pane/pane_painter.h"

namespace carom::ui {

Picture panePicture(const Scene& scene, const Frame& frame) {
    return std::bind_front(&PanePainter::paintWithHeading, PanePainter(scene, frame));
}

} // namespace carom::ui
