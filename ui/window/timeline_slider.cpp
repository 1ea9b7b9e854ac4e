#include "ui/window/timeline_slider.h"

#include "ui/theme/colours.h"

#include <QHelpEvent>
#include <QPainter>
#include <QStyleOptionSlider>
#include <QToolTip>

namespace carom::ui {

void TimelineSlider::setMarks(std::vector<Mark> marks) {
    marks_ = std::move(marks);
    update();
}

void TimelineSlider::setExtent(double seconds) {
    if (std::exchange(extent_, seconds) != seconds)
        update();
}

QStringList TimelineSlider::textsAt(double x) const {
    constexpr double reach = 6; // pixels
    constexpr qsizetype mostLines = 8;
    const QLineF line = travel();
    QStringList texts;
    for (const Mark& mark : marks_)
        if (mark.time <= extent_ && std::abs(line.pointAt(mark.time / extent_).x() - x) <= reach)
            texts << mark.text;
    if (const qsizetype more = texts.size() - mostLines; more > 0)
        texts = texts.first(mostLines) << tr("And %1 more.").arg(more);
    return texts;
}

bool TimelineSlider::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QSlider::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const QString text = textsAt(help->pos().x()).join('\n').toHtmlEscaped();
    QToolTip::showText(help->globalPos(),
                       text.isEmpty() ? text : "<p style='white-space:pre'>" + text + "</p>", this);
    return true;
}

void TimelineSlider::paintEvent(QPaintEvent* event) {
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(Colours::of(palette()).series[Red]);
        const QLineF line = travel();
        int last = -1;
        for (const Mark& mark : marks_) {
            if (mark.time > extent_)
                continue;
            const QPointF tip = line.pointAt(mark.time / extent_) - QPointF(0, 2);
            if (std::exchange(last, qRound(tip.x())) != qRound(tip.x()))
                painter.drawPolygon(QPolygonF{tip, tip + QPointF(-4, -7), tip + QPointF(4, -7)});
        }
    }
    QSlider::paintEvent(event);
}

QLineF TimelineSlider::travel() const {
    QStyleOptionSlider option;
    initStyleOption(&option);
    const auto knobAt = [&](int position) {
        option.sliderPosition = position;
        return QRectF(style()->subControlRect(QStyle::CC_Slider, &option, QStyle::SC_SliderHandle,
                                              this))
            .center();
    };
    return {knobAt(minimum()), knobAt(maximum())};
}

} // namespace carom::ui
