#include "ui/export/picture.h"

#include "core/model/error.h"

#include <QBuffer>
#include <QFileInfo>
#include <QFontInfo>
#include <QPainter>
#include <QPdfWriter>
#include <QPicture>
#include <QRegularExpression>
#include <QSvgGenerator>
#include <fmt/format.h>

namespace carom::ui {
namespace {

constexpr int logicalDpi = 96;
/// 256 MB of pixels, past which Qt's own image reader refuses a file.
constexpr double mostPixels = 64e6;
/// QPainter's coordinates are good up to this.
constexpr double longestSide = 32'767;

void paintWhole(QPainter& painter, const Picture& picture, const PictureOptions& options) {
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing |
                           QPainter::SmoothPixmapTransform);
    painter.fillRect(QRect(QPoint(), options.size), options.colours.background);
    picture(painter, options.size, options.colours);
}

/// The device has logicalDpi.
void replay(QPicture drawing, QPaintDevice& device) {
    QPainter painter;
    if (!painter.begin(&device))
        throw Error(say("The picture could not be drawn."));
    // QPicture rescales from the screen's dpi to the device's, but its units are logical already.
    painter.scale(double(drawing.logicalDpiX()) / logicalDpi,
                  double(drawing.logicalDpiY()) / logicalDpi);
    drawing.play(&painter);
}

/// Qt names a font as it was asked for, such as "Sans Serif". CSS needs the family that the text
/// was laid out in, and a generic one for readers who lack it.
QString withCssFonts(QString svg) {
    static const QRegularExpression attribute(R"re(font-family="([^"]*)")re");
    QSet<QString> names;
    for (const QRegularExpressionMatch& match : attribute.globalMatch(svg))
        names.insert(match.captured(1));
    for (const QString& name : names) {
        const QString family = QFontInfo(QFont(name)).family().remove('\'').toHtmlEscaped();
        svg.replace(QString(R"(font-family="%1")").arg(name),
                    QString(R"(font-family="'%1', sans-serif")").arg(family));
    }
    return svg;
}

void encodeSvg(const QPicture& drawing, QSize size, QIODevice& output) {
    QBuffer drawn;
    QSvgGenerator svg;
    svg.setOutputDevice(&drawn);
    svg.setResolution(logicalDpi);
    svg.setSize(size);
    svg.setViewBox(QRect(QPoint(), size));
    svg.setTitle("Carom");
    svg.setDescription("Drawn by Carom");
    replay(drawing, svg);
    output.write(withCssFonts(QString::fromUtf8(drawn.data())).toUtf8());
}

void encodePdf(const QPicture& drawing, QSize size, QIODevice& output) {
    QPdfWriter pdf(&output);
    pdf.setCreator("Carom");
    pdf.setResolution(logicalDpi);
    pdf.setPageSize(
        QPageSize(QSizeF(size) / logicalDpi, QPageSize::Inch, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
    replay(drawing, pdf);
}

/// Encodes into memory first: a sink reports failure by throwing, which must not cross Qt's code.
std::function<void(Sink&, const Monitor&)> buffered(std::function<void(QIODevice&)> encode) {
    return [encode = std::move(encode)](Sink& sink, const Monitor& monitor) {
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        encode(buffer);
        constexpr std::size_t chunk = 1 << 20;
        const std::string_view bytes(buffer.data().constData(), std::size_t(buffer.size()));
        for (std::size_t done = 0; done < bytes.size(); done += chunk) {
            monitor.report(double(done) / double(bytes.size()));
            sink.write(bytes.substr(done, chunk));
        }
    };
}

} // namespace

PictureFormat pictureFormat(const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == "png")
        return PictureFormat::Png;
    if (suffix == "svg")
        return PictureFormat::Svg;
    if (suffix == "pdf")
        return PictureFormat::Pdf;
    throw InputError(
        say("\"{}\": a picture's name must end in .png, .svg or .pdf", path.toStdString()));
}

QSize pixelSize(const PictureOptions& options) {
    const QSizeF pixels = QSizeF(options.size) * options.dpi / logicalDpi;
    if (pixels.width() < 1 || pixels.height() < 1)
        throw InputError(say("A picture must be at least one pixel wide and high."));
    if (pixels.width() * pixels.height() > mostPixels ||
        std::max(pixels.width(), pixels.height()) > longestSide)
        throw InputError(say("{:.0f} × {:.0f} pixels is too large: the limit is {} million "
                             "pixels, and {} on a side.",
                             pixels.width(), pixels.height(), mostPixels / 1e6, longestSide));
    return pixels.toSize();
}

QImage renderImage(const Picture& picture, const PictureOptions& options) {
    QImage image(pixelSize(options), QImage::Format_RGB32);
    if (image.isNull())
        throw Error(say("There is not enough memory for the picture."));
    image.fill(options.colours.background);
    QPainter painter(&image);
    const double scale = double(options.dpi) / logicalDpi;
    painter.scale(scale, scale);
    paintWhole(painter, picture, options);
    painter.end();
    // Only now, or fonts sized in points would be scaled twice.
    constexpr double metresPerInch = 0.0254;
    image.setDotsPerMeterX(qRound(options.dpi / metresPerInch));
    image.setDotsPerMeterY(image.dotsPerMeterX());
    return image;
}

std::function<void(Sink&, const Monitor&)>
preparePicture(const Picture& picture, const PictureOptions& options, PictureFormat format) {
    if (format == PictureFormat::Png)
        return buffered([image = renderImage(picture, options)](QIODevice& output) {
            if (!image.save(&output, "PNG"))
                throw Error(say("The picture could not be encoded as PNG."));
        });
    QPicture drawing;
    QPainter painter(&drawing);
    paintWhole(painter, picture, options);
    painter.end();
    return buffered([drawing, size = options.size, format](QIODevice& output) {
        (format == PictureFormat::Svg ? encodeSvg : encodePdf)(drawing, size, output);
    });
}

void writePicture(const Picture& picture, const PictureOptions& options, PictureFormat format,
                  Sink& sink) {
    preparePicture(picture, options, format)(sink, {});
}

} // namespace carom::ui
