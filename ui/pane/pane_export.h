#pragma once

#include "core/model/frame.h"
#include "core/scene/scene.h"
#include "ui/export/picture.h"

namespace carom::ui {

/// The pane's drawing of a frame, framed by the automatic camera and with its collision count.
Picture panePicture(const Scene& scene, const Frame& frame);

} // namespace carom::ui
