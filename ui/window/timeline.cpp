#include "ui/window/timeline.h"

#include "ui/text/change_words.h"
#include "ui/text/labels.h"
#include "ui/text/number_text.h"
#include "ui/text/value_text.h"
#include "ui/window/timeline_slider.h"
#include "ui/worker/controller.h"

#include <QComboBox>
#include <QHBoxLayout>

namespace carom::ui {

Timeline::Timeline(Controller& controller, QWidget* parent)
    : QWidget(parent), controller_(controller), slider_(new TimelineSlider), extent_(plainLabel()),
      axis_(new QComboBox) {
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
    connect(&controller.document(), &Document::secretsChanged, this, &Timeline::markChanges);
    connect(&controller.document(), &Document::scriptChanged, this,
            [this](Document::Source, const Script& before) {
                if (before.scene != controller_.document().script().scene)
                    markChanges();
            });
    connect(axis_, &QComboBox::currentIndexChanged, this, &Timeline::markChanges);
    markChanges();
    refresh();
}

void Timeline::markChanges() {
    constexpr double farthestReached = 600; // s: a later one would leave no room to scrub in
    const Document& document = controller_.document();
    const Scene& scene = document.scene();
    std::vector<TimelineSlider::Mark> marks;
    lastChange_ = 0;
    if (scene.description().isSandbox &&
        static_cast<TimelineAxis>(axis_->currentIndex()) == TimelineAxis::Time) {
        for (const balls::ScheduledChange& change : scene.balls().changes) {
            const double time = change.time.value();
            const ChangeWords words = ChangeWords::of(scene, change);
            const bool hidden = words.address && document.secrets().hides(*words.address);
            const QString value = hidden ? QStringLiteral("?") : words.value;
            const QString effect =
                value == "none" && words.address && words.address->parameter->optional
                    ? tr("is switched off")
                    : tr("becomes %1").arg(value);
            marks.push_back({time, tr("At %1 s: %2 %3").arg(valueLabel(time), words.what, effect)});
            if (time <= farthestReached)
                lastChange_ = std::max(lastChange_, time);
        }
    }
    slider_->setMarks(std::move(marks));
}

void Timeline::refresh() {
    const auto view = controller_.view();
    // The knob stays where the user put it until the run has caught up.
    if (!view || slider_->isSliderDown() || controller_.activity() == Controller::Activity::Seeking)
        return;
    const auto axis = static_cast<TimelineAxis>(axis_->currentIndex());
    const Place reach{view->furthest.collisions,
                      std::max(view->furthest.time, Rational(lastChange_))};
    scale_ = TimelineScale(axis, reach, controller_.proved());
    slider_->setExtent(nearestDouble(scale_.extent()));
    const QSignalBlocker quiet(slider_);
    slider_->setRange(0, scale_.notches());
    slider_->setSingleStep(std::max(1, scale_.notches() / 400));
    slider_->setPageStep(std::max(1, scale_.notches() / 10));
    slider_->setValue(scale_.notchOf(view->frame.place));
    extent_->setText(axis == TimelineAxis::Time ? tr("%1 s").arg(valueLabel(scale_.extent(), 3))
                                                : countText(scale_.extent().get_num()));
}

} // namespace carom::ui
