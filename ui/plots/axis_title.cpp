#include "ui/plots/axis_title.h"

#include "ui/text/labels.h"

#include <QFontMetricsF>
#include <QPainter>

namespace carom::ui {

AxisTitle::AxisTitle(const QString& text, const QFont& font, double room) : font_(font) {
    if (text.isEmpty())
        return;
    constexpr double leastOnOneLine = 0.85; // of the type's size
    constexpr int smallestType = 6;         // px
    const auto fits = [&](const QString& lines, int least) {
        text_ = lines;
        for (int pixels = font.pixelSize(); pixels >= least; --pixels) {
            font_.setPixelSize(pixels);
            size_ = QFontMetricsF(font_).size(0, text_);
            if (size_.width() <= room)
                return true;
        }
        return false;
    };
    if (!fits(text, qRound(leastOnOneLine * font.pixelSize())))
        fits(onTwoLines(text).trimmed(), smallestType);
}

void AxisTitle::paint(QPainter& painter, QPointF centre, Qt::Orientation orientation) const {
    painter.save();
    painter.setFont(font_);
    painter.translate(centre.toPoint());
    if (orientation == Qt::Vertical)
        painter.rotate(-90);
    painter.drawText(QRectF(QPointF(size_.width(), size_.height()) / -2, size_),
                     Qt::AlignCenter | Qt::TextDontClip, text_);
    painter.restore();
}

} // namespace carom::ui
