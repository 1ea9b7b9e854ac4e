#include "ui/window/run_status.h"

#include "ui/tasks/task.h"
#include "ui/text/labels.h"
#include "ui/text/value_text.h"
#include "ui/worker/controller.h"

#include <QHBoxLayout>
#include <QProgressBar>
#include <QToolButton>

namespace carom::ui {
namespace {

using namespace std::chrono_literals;

/// Below this share of the speed asked for, the delay is more than a late frame.
constexpr double noticeablyBehind = 0.9;

QString statusTime(const Rational& time) {
    const double seconds = nearestDouble(time);
    const bool everyday = time == 0 || (seconds >= 0.1 && seconds < 1e6);
    return everyday ? QString::number(seconds, 'f', 4) : valueLabel(time);
}

} // namespace

RunStatus::RunStatus(Controller& controller, QWidget* parent)
    : QStatusBar(parent), controller_(controller), refusal_(new ErrorLabel), seek_(new QWidget),
      progress_(new QProgressBar), lag_(plainLabel()), time_(plainLabel()), engine_(plainLabel()) {
    setSizeGripEnabled(false);
    setContentsMargins(6, 0, 6, 0);
    refusal_->setObjectName("refusal");
    addWidget(refusal_, 1);
    refusal_->hide();

    auto* cancel = new QToolButton;
    cancel->setObjectName("cancelSeek");
    cancel->setText(tr("Cancel"));
    cancel->setToolTip(tr("Stop where the run is now (Space)"));
    cancel->setAutoRaise(true);
    progress_->setObjectName("seekProgress");
    progress_->setFixedSize(160, 10);
    progress_->setTextVisible(false);
    auto* row = new QHBoxLayout(seek_);
    row->setContentsMargins({});
    row->addWidget(progress_);
    row->addWidget(cancel);
    engine_->setMinimumHeight(cancel->sizeHint().height()); // so that the bar keeps its height
    addPermanentWidget(seek_);
    seek_->hide();

    lag_->setObjectName("realTimeFactor");
    time_->setObjectName("time");
    time_->setMinimumWidth(fontMetrics().horizontalAdvance(tr("t = %1 s").arg("000.0000")) + 16);
    engine_->setObjectName("engineAtWork");
    for (QLabel* label : {lag_, time_, engine_}) {
        label->setContentsMargins(8, 0, 4, 0);
        addPermanentWidget(label);
    }

    seekDelay_.setSingleShot(true);
    seekDelay_.setInterval(250ms); // a quick seek ends without a bar flashing by
    refusalLife_.setSingleShot(true);
    refusalLife_.setInterval(15s);
    connect(&seekDelay_, &QTimer::timeout, seek_, &QWidget::show);
    connect(&refusalLife_, &QTimer::timeout, this, [this] { showRefusal({}); });
    connect(cancel, &QToolButton::clicked, &controller, &Controller::pause);
    connect(&controller, &Controller::viewChanged, this, &RunStatus::showView);
    connect(&controller, &Controller::activityChanged, this, &RunStatus::showActivity);
    connect(&controller, &Controller::refused, this, &RunStatus::showRefusal);
    connect(&controller, &Controller::sceneStarted, this, [this] { showRefusal({}); });
    connect(&controller, &Controller::progressed, progress_,
            [this](double fraction) { showProgress(*progress_, fraction); });
    showView();
    showMessage(tr("Press Space to play, or F1 for help."));
    connect(&controller, &Controller::activityChanged, this, &QStatusBar::clearMessage,
            Qt::SingleShotConnection);
}

void RunStatus::announce(const QString& news) {
    showRefusal({});
    showMessage(news, newsMilliseconds);
}

void RunStatus::showView() {
    const auto view = controller_.view();
    if (!view)
        return;
    const Frame& frame = view->frame;
    time_->setText(tr("t = %1 s").arg(statusTime(frame.place.time)));
    const bool automatic = view->script.scene->settings.engine == EngineKind::Auto;
    QString engine = (automatic ? tr("Engine: %1 (auto)") : tr("Engine: %1"))
                         .arg(toQString(frame.report.engine));
    if (frame.report.steppedTime > 0 && std::isfinite(frame.report.steppedTime))
        engine += tr(", %1 s in time steps").arg(statusTime(Rational(frame.report.steppedTime)));
    engine_->setText(engine);
    const bool behind = controller_.activity() == Controller::Activity::Playing &&
                        view->keepingUp < noticeablyBehind;
    lag_->setText(behind ? tr("Physics cannot keep up: %1× real time")
                               .arg(valueLabel(view->keepingUp * controller_.pace().speed, 2))
                         : QString());
}

void RunStatus::showActivity() {
    if (controller_.activity() == Controller::Activity::Seeking) {
        showProgress(*progress_, -1);
        seekDelay_.start();
    } else {
        seekDelay_.stop();
        seek_->hide();
    }
    showView();
}

void RunStatus::showRefusal(const QString& reason) {
    if (!reason.isEmpty()) {
        clearMessage();
        refusalLife_.start();
    }
    refusal_->setReason(reason);
}

} // namespace carom::ui
