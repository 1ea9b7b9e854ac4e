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

/// A bar and a Cancel button. Quick work ends without them flashing by.
class RunStatus::Progress : public QWidget {
public:
    Progress() {
        cancel->setText(RunStatus::tr("Cancel"));
        cancel->setAutoRaise(true);
        bar->setFixedSize(160, 10);
        bar->setTextVisible(false);
        title->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins({});
        row->addWidget(title);
        row->addWidget(bar);
        row->addWidget(cancel);
        delay_.setSingleShot(true);
        delay_.setInterval(250ms);
        connect(&delay_, &QTimer::timeout, this, &QWidget::show);
    }

    void setUnderWay(bool underWay) {
        if (!underWay) {
            delay_.stop();
            hide();
        } else if (isHidden() && !delay_.isActive()) {
            showProgress(*bar, -1);
            delay_.start();
        }
    }

    QLabel* title = plainLabel();
    QProgressBar* bar = new QProgressBar;
    QToolButton* cancel = new QToolButton;

private:
    QTimer delay_;
};

RunStatus::RunStatus(Controller& controller, QWidget* parent)
    : QStatusBar(parent), controller_(controller), refusal_(new ErrorLabel), seek_(new Progress),
      work_(new Progress), lag_(plainLabel()), time_(plainLabel()), engine_(plainLabel()) {
    setSizeGripEnabled(false);
    setContentsMargins(6, 0, 6, 0);
    refusal_->setObjectName("refusal");
    addWidget(refusal_, 1);
    refusal_->hide();

    seek_->cancel->setObjectName("cancelSeek");
    seek_->cancel->setToolTip(tr("Stop where the run is now (Space)"));
    seek_->bar->setObjectName("seekProgress");
    work_->title->setObjectName("longWork");
    work_->cancel->setObjectName("cancelWork");
    engine_->setMinimumHeight(
        seek_->cancel->sizeHint().height()); // so that the bar keeps its height
    for (Progress* progress : {work_, seek_}) {
        addPermanentWidget(progress);
        progress->hide();
    }

    lag_->setObjectName("realTimeFactor");
    time_->setObjectName("time");
    time_->setMinimumWidth(fontMetrics().horizontalAdvance(tr("t = %1 s").arg("000.0000")) + 16);
    engine_->setObjectName("engineAtWork");
    for (QLabel* label : {lag_, time_, engine_}) {
        label->setContentsMargins(8, 0, 4, 0);
        addPermanentWidget(label);
    }

    refusalLife_.setSingleShot(true);
    refusalLife_.setInterval(15s);
    connect(&refusalLife_, &QTimer::timeout, this, [this] { showRefusal({}); });
    connect(seek_->cancel, &QToolButton::clicked, &controller, &Controller::pause);
    connect(work_->cancel, &QToolButton::clicked, &controller.backlog(), &Backlog::cancel);
    connect(&controller, &Controller::longWorkChanged, this, &RunStatus::showLongWork);
    connect(&controller, &Controller::viewChanged, this, &RunStatus::showView);
    connect(&controller, &Controller::activityChanged, this, &RunStatus::showActivity);
    connect(&controller, &Controller::refused, this, &RunStatus::showRefusal);
    connect(&controller, &Controller::sceneStarted, this, [this] { showRefusal({}); });
    connect(&controller, &Controller::progressed, this,
            [this](double fraction) { showProgress(*seek_->bar, fraction); });
    connect(&controller.backlog(), &Backlog::progressed, this,
            [this](double fraction) { showProgress(*work_->bar, fraction); });
    showView();
    showLongWork();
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
    showLongWork();
    showView();
}

void RunStatus::showLongWork() {
    const QString title = controller_.longWork();
    if (title != work_->title->text())
        showProgress(*work_->bar, -1);
    work_->title->setText(title);
    work_->cancel->setVisible(controller_.backlog().isBusy());
    work_->setUnderWay(!title.isEmpty());
    // One bar at a time, or they would widen the window.
    seek_->setUnderWay(title.isEmpty() && controller_.activity() == Controller::Activity::Seeking);
}

void RunStatus::showRefusal(const QString& reason) {
    if (!reason.isEmpty()) {
        clearMessage();
        refusalLife_.start();
    }
    refusal_->setReason(reason);
}

} // namespace carom::ui
