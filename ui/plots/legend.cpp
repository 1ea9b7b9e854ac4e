#include "ui/plots/legend.h"

#include "ui/plots/sketch.h"
#include "ui/text/language.h"

#include <QFontMetricsF>
#include <QObject>
#include <QPainter>

#include <cmath>

namespace carom::ui {
namespace {

constexpr double swatchWidth = 20;
constexpr double swatchGap = 5;
constexpr double entryGap = 12;
constexpr int legendFlags = int(Qt::AlignVCenter) | Qt::TextWordWrap | Qt::TextDontClip;

} // namespace

Legend::Legend(const Figure& figure, const QFont& font, QSizeF room) : font_(font) {
    std::vector<Entry> all;
    for (const Curve& curve : figure.curves)
        if (!curve.name.isEmpty() && curve.inLegend)
            all.push_back(
                {curve.name, {}, Curve{{}, curve.style, curve.colour, {}, {}, curve.dashes}});
    if (all.size() == 1 && all.front().look->isData())
        all.clear(); // the axis names it
    if (!figure.caption.isEmpty())
        all.push_back({figure.caption, {}, std::nullopt});

    constexpr double smallestShare = 0.7;
    while (!place(all, room) && font_.pixelSize() - 1 >= smallestShare * font.pixelSize())
        font_.setPixelSize(font_.pixelSize() - 1);
    if (entries_.size() < all.size()) {
        Entry& last = entries_.back();
        last.text = QObject::tr("and %1 more").arg(all.size() - entries_.size() + 1);
        last.look.reset();
    }
}

bool Legend::place(const std::vector<Entry>& all, QSizeF room) {
    const QFontMetricsF metrics(font_);
    entries_.clear();
    size_ = {0, 0};
    QPointF at;
    for (Entry entry : all) {
        const double indent = entry.look ? swatchWidth + swatchGap : 0;
        entry.text = entry.text.simplified();
        const QSizeF text =
            metrics.boundingRect(QRectF(0, 0, room.width() - indent, 0), legendFlags, entry.text)
                .size();
        const QSizeF size(std::ceil(indent + text.width()) + 1, std::ceil(text.height()) + 1);
        if (at.x() > 0 && at.x() + size.width() > room.width())
            at = {0, size_.height()};
        if (!entries_.empty() && at.y() + size.height() > room.height())
            return false;
        entry.box = {at, size};
        size_ = size_.expandedTo({entry.box.right(), entry.box.bottom()});
        entries_.push_back(std::move(entry));
        at.rx() += size.width() + entryGap;
    }
    return size_.height() <= room.height();
}

void Legend::paint(QPainter& painter, const Colours& colours, double weight) const {
    painter.setFont(font_);
    for (const Entry& entry : entries_) {
        QRectF box = entry.box.translated(corner_);
        if (entry.look) {
            paintSwatch(painter, {box.topLeft(), QSizeF(swatchWidth, box.height())}, *entry.look,
                        colours, weight);
            box.setLeft(box.left() + swatchWidth + swatchGap);
        }
        painter.setPen(entry.look ? colours.ink : colours.muted);
        painter.drawText(box, legendFlags, entry.text);
    }
}

} // namespace carom::ui
