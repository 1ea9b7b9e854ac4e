#include "ui/window/transport_bar.h"

#include "ui/forms/labels.h"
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

void addSpeedControl(QHBoxLayout& row, Controller& controller) {
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName("speed");
    slider->setAccessibleName(QObject::tr("Playback speed"));
    slider->setToolTip(QObject::tr("Playback speed ([ and ]). It never changes the result."));
    slider->setRange(speeds::slowest, speeds::fastest);
    slider->setPageStep(3);
    slider->setFixedWidth(96);
    QLabel* caption = plainLabel(QObject::tr("Speed"));
    caption->setForegroundRole(QPalette::PlaceholderText);
    QLabel* factor = plainLabel();
    factor->setObjectName("speedFactor");
    factor->setMinimumWidth(factor->fontMetrics().horizontalAdvance("0.0001×"));
    row.addWidget(caption);
    row.addSpacing(4);
    row.addWidget(slider);
    row.addSpacing(4);
    row.addWidget(factor);

    const auto refresh = [slider, factor, &controller] {
        const QSignalBlocker quiet(slider);
        slider->setValue(speeds::stepOf(controller.pace().speed));
        factor->setText(QString::number(controller.pace().speed) + "×");
    };
    QObject::connect(&controller, &Controller::paceChanged, slider, refresh);
    QObject::connect(slider, &QSlider::valueChanged, &controller, [&controller](int step) {
        controller.setPace({speeds::speedAt(step), controller.pace().followAction});
    });
    refresh();
}

} // namespace

TransportBar::TransportBar(Controller& controller, const PlaybackActions& actions, QWidget* parent)
    : QWidget(parent) {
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
    row->addSpacing(16);
    addSpeedControl(*row, controller);
    addButton(actions.followAction);
    addButton(actions.mute);
}

void TransportBar::addButton(QAction* action) {
    layout()->addWidget(actionButton(action));
}

} // namespace carom::ui
