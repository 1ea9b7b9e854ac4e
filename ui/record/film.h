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
    virtual QString finish() = 0;
};

/// Numbered PNGs in a new folder, named as `path` is without its suffix.
std::unique_ptr<Film> makePngFilm(const QString& path);

/// Empty when it is not installed.
QString findFfmpeg();

enum class VideoFormat { Mp4, Gif };

/// The monitor's flag ends every wait for ffmpeg.
std::unique_ptr<Film> makeVideoFilm(VideoFormat format, const RecordOptions& options,
                                    const Monitor& monitor);

} // namespace carom::ui
