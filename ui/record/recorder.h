#pragma once

#include "core/model/monitor.h"
#include "core/run/pace.h"
#include "ui/document/file_path.h"
#include "ui/pane/overlays.h"
#include "ui/theme/colours.h"

#include <QSize>
#include <QStringList>

namespace carom::ui {

inline constexpr int shortestRecordedSide = 64; ///< pixels
inline constexpr int longestRecordedSide = 4096;
inline constexpr int mostFramesPerSecond = 120;
/// A GIF counts in hundredths of a second, and viewers slow down what is shorter than two.
inline constexpr int mostGifFramesPerSecond = 50;
inline constexpr int mostRecordedFrames = 100'000;

struct RecordOptions {
    /// Ends in .mp4, .gif or .png. Numbered PNGs go into a new folder, named as the file is without
    /// its suffix. They also stand in for a video when ffmpeg is not installed.
    FilePath path;
    QSize size{1280, 720}; ///< pixels; an MP4 rounds an odd side up
    int framesPerSecond = 30;
    /// s of the run. None: the blocks' last collision and a moment more, or 10 s of balls.
    std::optional<Rational> until = std::nullopt;
    Pace pace = {};
    QStringList plots = {}; ///< from plotNames(); they are drawn with the pane
    Overlays overlays = {};
    Colours colours = Colours::light();
};

struct Recording {
    FilePath path; ///< the video, or the folder of numbered PNGs
    int frames = 0;
    QStringList remarks = {}; ///< a sentence on each way in which it is not what was asked for
};

/// Plays a script from its start and draws every frame, however long each takes.
///
/// It needs a QApplication. On another thread than the GUI's, the GUI's event loop must be running,
/// since plots are drawn there. Throws InputError, Cancelled or std::runtime_error, and then
/// nothing has been written.
Recording record(const Script& script, RecordOptions options, const Monitor& monitor = {});

/// For the user: what was written, and where.
QString describe(const Recording& recording);

} // namespace carom::ui
