#include "ui/plots/legend.h"

#include "ui/plots/sketch.h"

#include <QFontMetricsF>
#include <QObject>
#include <QPainter>

#include <cmath>

namespace carom::ui {
namespace {

constexpr double swatchWidth = 20;
constexpr double swatchGap = 5;
constexpr double entryGap = 12;

} // namespace

Legend::Legend(const Figure& figure, const QFont& font, const QRectF& room) : font_(font) {
    std::vector<Entry> all;
    for (const Curve& curve : figure.curves)
        if (!curve.name.isEmpty())
            all.push_back(
                {curve.name, {}, Curve{{}, curve.style, curve.colour, {}, {}, curve.dashes}});
    if (all.size() == 1 && all.front().look->isData())
        all.clear(); // the axis names it
    if (!figure.caption.isEmpty())
        all.push_back({figure.caption, {}, std::nullopt});

    const QFontMetricsF metrics(font);
    const double rowHeight = std::ceil(metrics.height()) + 1;
    QPointF at = room.topLeft();
    for (Entry& entry : all) {
        const double indent = entry.look ? swatchWidth + swatchGap : 0;
        entry.text =
            metrics.elidedText(entry.text.simplified(), Qt::ElideMiddle, room.width() - indent);
        const double width = indent + metrics.horizontalAdvance(entry.text);
        if (at.x() > room.left() && at.x() + width > room.right())
            at = {room.left(), at.y() + rowHeight};
        if (!entries_.empty() && at.y() + rowHeight > room.bottom()) {
            entries_.back().text = QObject::tr("and %1 more").arg(all.size() - entries_.size() + 1);
            entries_.back().look.reset();
            break;
        }
        entry.box = {at, QSizeF(width, rowHeight)};
        entries_.push_back(entry);
        height_ = entry.box.bottom() - room.top();
        at.rx() += width + entryGap;
    }
}

void Legend::paint(QPainter& painter, const Colours& colours) const {
    painter.setFont(font_);
    for (const Entry& entry : entries_) {
        QRectF box = entry.box;
        if (entry.look) {
            paintSwatch(painter, {box.topLeft(), QSizeF(swatchWidth, box.height())}, *entry.look,
                        colours);
            box.setLeft(box.left() + swatchWidth + swatchGap);
        }
        painter.setPen(entry.look ? colours.ink : colours.muted);
        painter.drawText(box, Qt::AlignVCenter | Qt::TextDontClip | Qt::TextSingleLine, entry.text);
    }
}

} // namespace carom::ui
