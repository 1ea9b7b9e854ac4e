#pragma once

#include "ui/record/recorder.h"

#include <QImage>

#include <memory>

namespace carom::ui {

/// Where a recording's frames go. Nothing appears at its path before finish(), and destroying it
/// earlier leaves nothing behind. Failures throw std::runtime_error with the cause.
class Film {
public:
    virtual ~Film() = default;

    /// Every frame has the options' size, in QImage::Format_RGB32.
    virtual void add(const QImage& frame) = 0;
    /// Returns the path of what it wrote.
    virtual FilePath finish() = 0;
};

/// Numbered PNGs in a new folder, named as `path` is without its suffix.
std::unique_ptr<Film> makePngFilm(const FilePath& path);

/// Empty when it is not installed.
QString findFfmpeg();

/// Mpeg4 is an MP4 for an ffmpeg that cannot encode H.264.
enum class VideoFormat { H264, OpenH264, Mpeg4, Gif };

/// The best that the installed ffmpeg can put into an MP4.
VideoFormat findMp4Format();

/// An MP4's sides must be even. The monitor's flag ends every wait for ffmpeg.
std::unique_ptr<Film> makeVideoFilm(VideoFormat format, const RecordOptions& options,
                                    const Monitor& monitor);

} // namespace carom::ui
