// How the table answers the keys, the mouse and its scroll bar.

#include "ui/forms/number_field.h"
#include "ui/table/collision_table.h"
#include "ui/table/fitted_table.h"
#include "ui/table/window_model.h"
#include "ui/text/number_text.h"
#include "ui/worker/controller.h"

#include <QCheckBox>
#include <QKeyEvent>
#include <QLabel>
#include <QScrollBar>

namespace carom::ui {
namespace {

constexpr long mostRowsCopied = 10'000;

bool isTableKey(const QKeyEvent& event) {
    const int key = event.key();
    return event.matches(QKeySequence::Copy) || event.matches(QKeySequence::SelectAll) ||
           (key >= Qt::Key_Home && key <= Qt::Key_PageDown) || key == Qt::Key_Return ||
           key == Qt::Key_Enter;
}

} // namespace

void CollisionTable::scrollTo(const Integer& first) {
    follow_->setChecked(false);
    failed_ = false;
    first_ = first;
    refresh();
}

void CollisionTable::scrollByBar(int action) {
    const Integer hidden = std::max<Integer>(0, totalRows() - rowsInView());
    if (action == QAbstractSlider::SliderSingleStepAdd ||
        action == QAbstractSlider::SliderSingleStepSub)
        scrollTo(first_ + (action == QAbstractSlider::SliderSingleStepAdd ? 1 : -1));
    else if (action == QAbstractSlider::SliderPageStepAdd ||
             action == QAbstractSlider::SliderPageStepSub)
        scrollTo(first_ + (action == QAbstractSlider::SliderPageStepAdd ? 1 : -1) * rowsInView());
    else
        scrollTo(1 + hidden * bar_->sliderPosition() / std::max(1, bar_->maximum()));
}

void CollisionTable::select(const Integer& number, bool extend) {
    selection_ = {extend && selection_ ? selection_->anchor : number, number};
    announced_ = false;
    notice_->clear();
    scrollTo(std::clamp<Integer>(model_->first(), number - rowsInView() + 1, number));
}

void CollisionTable::goToRow() {
    const Integer number(goTo_->number().exact());
    const auto& proved = controller_.proved();
    if (number <= totalRows()) {
        select(number, false);
    } else if (proved && (!proved->collisions || number <= *proved->collisions)) {
        // Blocks are known to get there, so the run goes on to it and the table follows.
        selection_ = {number, number};
        announced_ = false;
        follow_->setChecked(true);
        controller_.seek(Goal::atCollision(number));
    } else {
        goTo_->setError(
            proved ? tr("This run has %1 collisions.").arg(countText(*proved->collisions))
                   : tr("There have been %1 collisions so far.").arg(countText(totalRows())));
        notice_->setText(goTo_->error());
    }
}

bool CollisionTable::handleKey(const QKeyEvent& event) {
    const Integer total = totalRows();
    const int key = event.key();
    if (!isTableKey(event) || total == 0)
        return false;
    if (key == Qt::Key_Left || key == Qt::Key_Right) {
        view_->horizontalScrollBar()->triggerAction(key == Qt::Key_Left
                                                        ? QAbstractSlider::SliderSingleStepSub
                                                        : QAbstractSlider::SliderSingleStepAdd);
        return true;
    }
    const Integer current = selection_ ? selection_->current : model_->first();
    if (event.matches(QKeySequence::Copy)) {
        copySelection();
    } else if (event.matches(QKeySequence::SelectAll)) {
        selection_ = {total, 1};
        refresh();
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        controller_.seek(Goal::atCollision(current));
    } else {
        const Integer stride = key == Qt::Key_Home || key == Qt::Key_End ? total
                               : key == Qt::Key_Up || key == Qt::Key_Down
                                   ? Integer(selection_ ? 1 : 0)
                                   : Integer(rowsInView());
        const bool up = key == Qt::Key_Home || key == Qt::Key_Up || key == Qt::Key_PageUp;
        select(std::clamp<Integer>(current + (up ? -1 : 1) * stride, 1, total),
               event.modifiers().testFlag(Qt::ShiftModifier));
    }
    return true;
}

void CollisionTable::copySelection() {
    if (!selection_) {
        notice_->setText(tr("Select the rows to copy."));
        return;
    }
    const Integer count = abs(selection_->anchor - selection_->current) + 1;
    if (count > mostRowsCopied)
        notice_->setText(tr("Up to %1 rows can be copied. For more, use Export Collisions.")
                             .arg(countText(mostRowsCopied)));
    else
        copier_.request(std::min(selection_->anchor, selection_->current),
                        std::size_t(toUint64(count)));
}

bool CollisionTable::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::Resize) {
        refreshSoon();
    } else if (type == QEvent::ShortcutOverride && isTableKey(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    } else if (type == QEvent::KeyPress) {
        return handleKey(*static_cast<QKeyEvent*>(event));
    } else if (type == QEvent::Wheel) {
        const QPoint turn = static_cast<QWheelEvent*>(event)->angleDelta();
        if (std::abs(turn.x()) >= std::abs(turn.y()))
            return false;
        constexpr int turnPerRow = QWheelEvent::DefaultDeltasPerStep / 3;
        wheelRemainder_ += turn.y();
        scrollTo(model_->first() - wheelRemainder_ / turnPerRow);
        wheelRemainder_ %= turnPerRow;
        return true;
    } else if (watched == view_->viewport() &&
               (type == QEvent::MouseButtonPress || type == QEvent::MouseMove)) {
        const auto& mouse = *static_cast<QMouseEvent*>(event);
        const int row = view_->rowAt(mouse.position().toPoint().y());
        if (row >= 0 && mouse.buttons().testFlag(Qt::LeftButton))
            select(model_->first() + row,
                   type == QEvent::MouseMove || mouse.modifiers().testFlag(Qt::ShiftModifier));
    }
    return false;
}

} // namespace carom::ui
