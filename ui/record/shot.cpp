#include "ui/record/shot.h"

#include "core/model/error.h"
#include "ui/editor/experiment_editor.h"
#include "ui/plots/plot_export.h"

#include <QCoreApplication>

#include <future>

namespace carom::ui {
namespace {

/// Every size is laid out as if it were about this high, so that type and lines keep in proportion.
constexpr double layoutHeight = 720;

QImage onGuiThread(std::function<QImage()> draw, const Monitor& monitor) {
    const auto task = std::make_shared<std::packaged_task<QImage()>>(std::move(draw));
    std::future<QImage> drawn = task->get_future();
    QMetaObject::invokeMethod(QCoreApplication::instance(), [task] { (*task)(); });
    while (drawn.wait_for(std::chrono::milliseconds(10)) != std::future_status::ready)
        monitor.check();
    return drawn.get();
}

QImage drawn(const Picture& picture, QSize pixels, double scale, const Colours& colours) {
    QImage image(pixels, QImage::Format_RGB32);
    if (image.isNull())
        throw Error(say("there is not enough memory for a frame"));
    image.fill(colours.background);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(scale, scale);
    picture(painter, QSizeF(pixels) / scale, colours);
    return image;
}

} // namespace

QImage drawShot(const PanePainter& stage, const View& view, const RecordOptions& options,
                const Monitor& monitor) {
    const QSize size = options.size;
    const double scale = size.height() / layoutHeight;
    const auto plots = static_cast<int>(options.plots.size());
    const bool beside = !editorOf(view.frame.experiment()).wide;
    QSize pane = size;
    if (plots > 0)
        (beside ? pane.rwidth() : pane.rheight()) /= 2;

    QImage shot = drawn(
        [&](QPainter& painter, QSizeF, const Colours& colours) {
            stage.paintWithHeading(painter, QSizeF(pane) / scale, colours);
        },
        size, scale, options.colours);
    if (plots == 0)
        return shot;

    const int lanes = plots > 3 ? 2 : 1;
    const int each = (plots + lanes - 1) / lanes;
    const int columns = beside ? lanes : each;
    const QSize cell(pane.width() / columns, pane.height() / (beside ? each : lanes));
    const QPoint corner = beside ? QPoint(pane.width(), 0) : QPoint(0, pane.height());
    QPainter painter(&shot);
    for (int index = 0; index < plots; ++index)
        painter.drawImage(
            corner + QPoint(index % columns * cell.width(), index / columns * cell.height()),
            onGuiThread(
                [view, cell, scale, name = options.plots[index], colours = options.colours,
                 secrets = options.overlays.secrets()] {
                    return drawn(plotPicture(name, view, secrets), cell, scale, colours);
                },
                monitor));
    return shot;
}

} // namespace carom::ui
