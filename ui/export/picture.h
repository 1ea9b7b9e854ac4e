#pragma once

#include "core/io/sink.h"
#include "core/model/monitor.h"
#include "ui/theme/colours.h"

#include <QImage>
#include <QSizeF>

#include <functional>

class QPainter;

namespace carom::ui {

/// Something that can draw itself at any size, in logical pixels of 1/96 inch: a plot or the pane.
/// It holds its own data, and is called on the GUI thread.
using Picture = std::function<void(QPainter& painter, QSizeF size, const Colours& colours)>;

struct PictureOptions {
    QSize size{800, 600}; ///< logical pixels; a PNG has dpi / 96 times as many
    int dpi = 192;
    Colours colours = Colours::light();
};

enum class PictureFormat { Png, Svg, Pdf };

/// By the suffix, in any letter case. Throws InputError for another.
PictureFormat pictureFormat(const QString& path);

/// A PNG's size in pixels. Throws InputError if that is more than viewers can open.
QSize pixelSize(const PictureOptions& options);

/// Throws as pixelSize() does.
QImage renderImage(const Picture& picture, const PictureOptions& options);

/// Draws the picture now, and returns the slow rest, encoding and writing, for any thread to do.
std::function<void(Sink&, const Monitor&)>
preparePicture(const Picture& picture, const PictureOptions& options, PictureFormat format);

/// Throws std::runtime_error.
void writePicture(const Picture& picture, const PictureOptions& options, PictureFormat format,
                  Sink& sink);

} // namespace carom::ui
