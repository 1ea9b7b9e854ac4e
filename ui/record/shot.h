#pragma once

#include "ui/pane/pane_painter.h"
#include "ui/record/recorder.h"
#include "ui/worker/view.h"

#include <QImage>

namespace carom::ui {

/// One frame of a recording: the pane, with the plots under the blocks or beside the balls.
///
/// Any thread may call it. Charts belong to the GUI thread, so the plots are drawn there while this
/// one waits; the monitor's flag ends the wait.
QImage drawShot(const PanePainter& stage, const View& view, const RecordOptions& options,
                const Monitor& monitor);

} // namespace carom::ui
