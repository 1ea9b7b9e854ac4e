#include "ui/window/timeline.h"

#include "ui/text/labels.h"
#include "ui/text/number_text.h"
#include "ui/text/value_text.h"
#include "ui/worker/controller.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QSlider>

namespace carom::ui {

Timeline::Timeline(Controller& controller, QWidget* parent)
    : QWidget(parent), controller_(controller), slider_(new QSlider(Qt::Horizontal)),
      extent_(plainLabel()), axis_(new QComboBox) {
    slider_->setObjectName("timeline");
    slider_->setAccessibleName(tr("Timeline"));
    slider_->setMinimumWidth(100);
    extent_->setForegroundRole(QPalette::PlaceholderText);
    extent_->setToolTip(tr("Where the timeline ends"));
    extent_->setMinimumWidth(fontMetrics().horizontalAdvance("000 s"));
    axis_->setObjectName("timelineAxis");
    axis_->setToolTip(tr("What the timeline measures"));
    axis_->addItems({tr("By time"), tr("By collision")}); // in TimelineAxis's order
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(slider_, 1);
    row->addWidget(extent_);
    row->addWidget(axis_);

    connect(slider_, &QSlider::valueChanged, this,
            [this](int notch) { controller_.seek(scale_.goalAt(notch)); });
    connect(slider_, &QSlider::sliderPressed, &controller, [this] {
        if (controller_.activity() == Controller::Activity::Playing)
            controller_.pause();
    });
    connect(slider_, &QSlider::sliderReleased, this, &Timeline::refresh);
    connect(axis_, &QComboBox::currentIndexChanged, this, &Timeline::refresh);
    connect(&controller, &Controller::viewChanged, this, &Timeline::refresh);
    connect(&controller, &Controller::provedChanged, this, &Timeline::refresh);
    connect(&controller, &Controller::activityChanged, this, &Timeline::refresh);
    refresh();
}

void Timeline::refresh() {
    const auto view = controller_.view();
    // The knob stays where the user put it until the run has caught up.
    if (!view || slider_->isSliderDown() || controller_.activity() == Controller::Activity::Seeking)
        return;
    const auto axis = static_cast<TimelineAxis>(axis_->currentIndex());
    scale_ = TimelineScale(axis, view->furthest, controller_.proved());
    const QSignalBlocker quiet(slider_);
    slider_->setRange(0, scale_.notches());
    slider_->setSingleStep(std::max(1, scale_.notches() / 400));
    slider_->setPageStep(std::max(1, scale_.notches() / 10));
    slider_->setValue(scale_.notchOf(view->frame.place));
    extent_->setText(axis == TimelineAxis::Time ? tr("%1 s").arg(valueLabel(scale_.extent(), 3))
                                                : countText(scale_.extent().get_num()));
}

} // namespace carom::ui
