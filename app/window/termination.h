#pragma once

class QObject;

namespace carom::ui {

/// From now on Ctrl+C, a closed terminal or a request to terminate first cancels the jobs of
/// these two, so that they remove their unfinished files. The signal then ends the program, which
/// leaves the recovery copy. A file size limit becomes a failed write that can be reported.
void tidyUpOnTermination(QObject& window, QObject& controller);

} // namespace carom::ui
