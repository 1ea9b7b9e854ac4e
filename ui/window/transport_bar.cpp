#include "ui/window/transport_bar.h"

#include "ui/text/labels.h"
#include "ui/text/value_text.h"
#include "ui/window/actions.h"
#include "ui/window/playback_actions.h"
#include "ui/window/speed_steps.h"
#include "ui/window/timeline.h"
#include "ui/worker/controller.h"

#include <QHBoxLayout>
#include <QSlider>
#include <QToolButton>

namespace carom::ui {
namespace {

QWidget* speedControl(Controller& controller) {
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName("speed");
    slider->setAccessibleName(QObject::tr("Playback speed"));
    slider->setToolTip(QObject::tr("Playback speed ([ and ]). It never changes the result."));
    slider->setRange(speeds::slowest, speeds::fastest);
    slider->setPageStep(3);
    slider->setFixedWidth(96);
    QLabel* caption = plainLabel(QObject::tr("Speed", "of the playback"));
    caption->setForegroundRole(QPalette::PlaceholderText);
    QLabel* factor = plainLabel();
    factor->setObjectName("speedFactor");
    factor->setMinimumWidth(factor->fontMetrics().horizontalAdvance("0.0001×"));
    auto* control = new QWidget;
    auto* row = new QHBoxLayout(control);
    row->setContentsMargins(16, 0, 0, 0);
    row->setSpacing(5);
    row->addWidget(caption);
    row->addWidget(slider);
    row->addWidget(factor);

    const auto refresh = [slider, factor, &controller] {
        const QSignalBlocker quiet(slider);
        slider->setValue(speeds::stepOf(controller.pace().speed));
        factor->setText(valueLabel(controller.pace().speed) + "×");
    };
    QObject::connect(&controller, &Controller::paceChanged, slider, refresh);
    QObject::connect(slider, &QSlider::valueChanged, &controller, [&controller](int step) {
        controller.setPace({speeds::speedAt(step), controller.pace().followAction});
    });
    refresh();
    return control;
}

} // namespace

TransportBar::TransportBar(Controller& controller, const PlaybackActions& actions, QWidget* parent)
    : QWidget(parent), speed_(speedControl(controller)) {
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 4, 8, 4);
    row->setSpacing(1);
    for (QAction* action :
         {actions.restart, actions.previousCollision, actions.previousFrame, actions.play,
          actions.nextFrame, actions.nextCollision, actions.runToEnd}) {
        QToolButton* button = actionButton(action);
        if (action == actions.play)
            button->setIconSize({26, 26});
        row->addWidget(button);
    }
    row->addSpacing(10);
    auto* timeline = new Timeline(controller);
    timeline->layout()->setSpacing(8);
    row->addWidget(timeline, 1);
    row->addWidget(speed_);
    addButton(actions.followAction);
    addButton(actions.mute);
}

QSize TransportBar::minimumSizeHint() const {
    const int spare = speed_->isHidden() ? 0 : roomForSpeed();
    return QWidget::minimumSizeHint() - QSize(spare, 0);
}

void TransportBar::resizeEvent(QResizeEvent* /*event*/) {
    speed_->setVisible(width() >= minimumSizeHint().width() + roomForSpeed());
}

int TransportBar::roomForSpeed() const {
    return speed_->minimumSizeHint().width() + layout()->spacing();
}

void TransportBar::addButton(QAction* action) {
    layout()->addWidget(actionButton(action));
}

} // namespace carom::ui
