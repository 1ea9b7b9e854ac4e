#include "ui/pane/camera.h"

#include <algorithm>

namespace carom::ui {

Camera::Camera(const Framing& framing, QSizeF size)
    : centre_(framing.centre), size_(size.expandedTo({1, 1})),
      scale_(1 / std::max(framing.span.x / size_.width(), framing.span.y / size_.height())) {}

} // namespace carom::ui
