#include "ui/count/digits_view.h"

#include "ui/theme/colours.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollArea>
#include <QScrollBar>
#include <QStyle>

#include <algorithm>
#include <cmath>

namespace carom::ui {
namespace {

/// The space between groups, in digits.
constexpr double groupSpace = 0.4;
constexpr int mostRowsInView = 7;

/// Room is always left for its scroll bar, and for that of an area around it. If a bar's coming
/// changed the digits' height, the bar could go again, and so on without end.
int roomIn(const QWidget& view) {
    const int bar = view.style()->pixelMetric(QStyle::PM_ScrollBarExtent);
    const int room = view.width() - bar - 2;
    for (const QWidget* outer = view.parentWidget(); outer != nullptr;
         outer = outer->parentWidget())
        if (const auto* area = qobject_cast<const QScrollArea*>(outer); area && area->widget())
            return room + area->width() - bar - area->widget()->width();
    return room;
}

} // namespace

DigitsView::DigitsView(QWidget* parent) : QAbstractScrollArea(parent) {
    setFrameShape(QFrame::NoFrame);
    viewport()->setAutoFillBackground(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    setAccessibleName(QObject::tr("Collision count"));
    auto* action = new QAction(QObject::tr("Copy the Count"), this);
    connect(action, &QAction::triggered, this, &DigitsView::copy);
    addAction(action);
}

void DigitsView::setDigits(const QString& digits, int ofPi, bool restMarked) {
    if (digits == digits_ && ofPi == ofPi_ && restMarked == restMarked_)
        return;
    digits_ = digits;
    ofPi_ = ofPi;
    restMarked_ = restMarked;
    arrange();
}

void DigitsView::setTypeSize(int pixels) {
    if (pixels == typeSize_)
        return;
    typeSize_ = pixels;
    arrange();
}

void DigitsView::copy() const {
    QGuiApplication::clipboard()->setText(digits_);
}

void DigitsView::arrange() {
    const auto count = static_cast<int>(digits_.size());
    const bool letters = std::ranges::any_of(digits_, [](QChar digit) { return !digit.isDigit(); });
    const auto setSize = [&](double pixels) {
        type_ = font();
        type_.setPixelSize(std::max(1, static_cast<int>(pixels)));
        type_.setWeight(QFont::DemiBold);
        cell_ = QFontMetricsF(type_).horizontalAdvance(letters ? 'w' : '0');
    };
    const double room = roomIn(*this);
    setSize(typeSize_);
    const double shrink = room / (cell_ * std::max(count, 1) * (1 + groupSpace / 3));
    if (shrink >= 0.4) {
        setSize(typeSize_ * std::min(shrink, 1.0));
        group_ = count > 4 ? 3 : 4;
        missing_ = (group_ - count % group_) % group_;
        perRow_ = std::max(count, 1);
        rowHeight_ = 1.2 * typeSize_;
    } else {
        // Long counts are read as π is printed: in fives, from the left.
        setSize(std::max(13.0, typeSize_ * (count > 60 ? 0.27 : 0.36)));
        group_ = 5;
        missing_ = 0;
        perRow_ = group_ * std::max(1, static_cast<int>(room / (cell_ * (group_ + groupSpace))));
        rowHeight_ = 1.35 * type_.pixelSize();
    }
    const int rows = std::max(1, (count + perRow_ - 1) / perRow_);
    const int rowsInView = std::min(rows, mostRowsInView);
    setFixedHeight(static_cast<int>(std::ceil(rowsInView * rowHeight_)));
    verticalScrollBar()->setPageStep(rowsInView);
    verticalScrollBar()->setRange(0, rows - rowsInView);
    viewport()->update();
}

void DigitsView::paintEvent(QPaintEvent*) {
    const Colours colours = Colours::of(palette());
    QPainter painter(viewport());
    painter.setFont(type_);
    const QFontMetricsF metrics(type_);
    const int first = verticalScrollBar()->value() * perRow_;
    for (int index = first; index < digits_.size(); ++index) {
        const int row = (index - first) / perRow_;
        const int column = index % perRow_;
        const int groups = (column + missing_) / group_;
        const QPointF base((column + groups * groupSpace) * cell_,
                           (row + 0.5) * rowHeight_ + metrics.capHeight() / 2);
        if (row * rowHeight_ >= height())
            break;
        const QColor rest = restMarked_ ? colours.series[Red] : colours.ink;
        const QColor colour = index < ofPi_ ? colours.accent() : rest;
        painter.setPen(colour);
        painter.drawText(base + QPointF((cell_ - metrics.horizontalAdvance(digits_[index])) / 2, 0),
                         digits_.mid(index, 1));
        // Underlined, so that colour is not the only sign; many rows of that would be hard to read.
        if (index < ofPi_ && perRow_ >= digits_.size()) {
            const double thickness = std::ceil(type_.pixelSize() / 20.0);
            painter.fillRect(QRectF(base + QPointF(0, 2 * thickness), QSizeF(cell_, thickness)),
                             colour);
        }
    }
}

bool DigitsView::event(QEvent* event) {
    // Taken before the window's own Copy, while the digits have the focus.
    const bool key = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (key && static_cast<QKeyEvent*>(event)->matches(QKeySequence::Copy)) {
        if (event->type() == QEvent::KeyPress)
            copy();
        event->accept();
        return true;
    }
    const bool handled = QAbstractScrollArea::event(event);
    // Not in resizeEvent, where the viewport would miss the new height and hide the last rows.
    if (event->type() == QEvent::Resize)
        arrange();
    return handled;
}

} // namespace carom::ui
