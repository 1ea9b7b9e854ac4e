#include "ui/studies/study_dialog.h"

#include "core/model/error.h"
#include "ui/export/save_path.h"
#include "ui/plots/plot_view.h"
#include "ui/studies/result_table.h"
#include "ui/tasks/task.h"
#include "ui/text/labels.h"
#include "ui/theme/icons.h"

#include <QBoxLayout>
#include <QFormLayout>
#include <QHideEvent>
#include <QProgressBar>
#include <QPushButton>
#include <QSplitter>
#include <QToolButton>

#include <chrono>

namespace carom::ui {
namespace {

QPushButton* studyButton(const QString& name, const QString& text, const QString& icon = {}) {
    auto* button = new QPushButton(icon.isEmpty() ? QIcon() : themedIcon(icon), text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    return button;
}

} // namespace

double steadySeconds() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch())
        .count();
}

StudyDialog::StudyDialog(const QString& name, QWidget* parent)
    : QDialog(parent), form_(new QFormLayout), plotTools_(new QHBoxLayout), plot_(new PlotView),
      table_(new ResultTable), run_(studyButton("runStudy", tr("&Run"))),
      cancel_(studyButton("cancelStudy", tr("Cancel"))), progress_(new QProgressBar),
      status_(helpLabel()), error_(new ErrorLabel) {
    setObjectName(name + "Dialog");
    auto* columns = new QHBoxLayout;
    columns->setSpacing(16);
    columns->addWidget(buildControls());
    columns->addWidget(buildResults(), 1);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(columns, 1);
    layout->addLayout(buildButtons(name));
    resize(speaksEnglish() ? 1200 : 1280, 650); // others' words are longer
    showRunning(false);

    connect(run_, &QPushButton::clicked, this, &StudyDialog::run);
    connect(cancel_, &QPushButton::clicked, &job_, &Job::cancel);
    connect(&job_, &Job::progressed, this, [this](double fraction) {
        showProgress(*progress_, fraction);
        status_->setText(collect());
    });
    connect(&job_, &Job::stopped, this, [this](bool cancelled) {
        status_->setText(cancelled ? tr("Cancelled. %1").arg(collect()) : collect());
        showRunning(false);
    });
    connect(&job_, &Job::failed, error_, &ErrorLabel::setReason);
}

QWidget* StudyDialog::buildControls() {
    error_->setObjectName("studyError");
    auto* controls = new QWidget;
    controls->setFixedWidth(fontMetrics().height() * (speaksEnglish() ? 22 : 28));
    auto* layout = new QVBoxLayout(controls);
    layout->setContentsMargins({});
    form_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    layout->addLayout(form_);
    layout->addWidget(error_);
    layout->addStretch();
    return controls;
}

QWidget* StudyDialog::buildResults() {
    auto* reset = new QToolButton;
    reset->setDefaultAction(plot_->resetZoomAction());
    reset->setAutoRaise(true);
    auto* header = new QHBoxLayout;
    header->addLayout(plotTools_);
    header->addStretch();
    header->addWidget(plot_->makeMagnifyButton(this));
    QPushButton* axes = studyButton("studyAxes", tr("Axes…"));
    axes->setToolTip(tr("The plot's title, scales and limits"));
    connect(axes, &QPushButton::clicked, plot_, &PlotView::editAxes);
    header->addWidget(reset, 0, Qt::AlignTop);
    header->addWidget(axes, 0, Qt::AlignTop);
    auto* upper = new QWidget;
    auto* layout = new QVBoxLayout(upper);
    layout->setContentsMargins({});
    layout->addLayout(header);
    layout->addWidget(plot_, 1);

    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->setChildrenCollapsible(false);
    splitter->setHandleWidth(8);
    splitter->addWidget(upper);
    splitter->addWidget(table_);
    splitter->setSizes({370, 210});
    return splitter;
}

QLayout* StudyDialog::buildButtons(const QString& name) {
    run_->setDefault(true);
    progress_->setObjectName("studyProgress");
    progress_->setTextVisible(false);
    progress_->setFixedWidth(fontMetrics().height() * 8);
    status_->setObjectName("studyStatus");
    auto* row = new QHBoxLayout;
    row->addWidget(run_);
    row->addWidget(cancel_);
    row->addWidget(progress_);
    row->addWidget(status_, 1);
    const auto add = [&](QPushButton* button, const std::function<void()>& act) {
        connect(button, &QPushButton::clicked, this, act);
        row->addWidget(button);
        return button;
    };
    exports_ = {
        add(studyButton("exportStudyTable", tr("Export &Table…"), "export"),
            [this, name] { saveCsvAs(this, name, tableWriter()); }),
        add(studyButton("exportStudyPlotData", tr("Export Plot's &Data…"), "export"),
            [this, name] { plot_->exportData(name + "-plot", [this] { return figure(); }); }),
        add(studyButton("saveStudyPlot", tr("&Save Plot…"), "image"),
            [this, name] { plot_->savePicture(name); }),
        add(studyButton("copyStudyPlot", tr("&Copy Plot"), "copy"),
            [this] { plot_->copyPicture(); })};
    row->addSpacing(16);
    add(studyButton("closeStudy", tr("Close")), [this] { reject(); });
    return row;
}

void StudyDialog::addUntilRow() {
    until_.emplace(
        *form_,
        OptionalNumber::Spec{"studyUntil", tr("&Until"),
                             tr("Otherwise blocks run to their last collision, and balls for 10 s"),
                             "s", notNegative, 10.0});
}

std::optional<Rational> StudyDialog::until() const {
    const std::optional<Number> seconds = until_->number();
    return seconds ? std::optional(seconds->exact()) : std::nullopt;
}

void StudyDialog::setUntil(std::optional<double> seconds) {
    until_->set(seconds);
}

void StudyDialog::replot() {
    plot_->setFigure(figure());
}

void StudyDialog::run() {
    try {
        job_.start(prepare());
    } catch (const InputError& error) {
        error_->setReason(reasonOf(error));
        return;
    }
    error_->setReason({});
    status_->setText(collect());
    showProgress(*progress_, -1);
    showRunning(true);
}

void StudyDialog::showRunning(bool running) {
    cancel_->setEnabled(running);
    progress_->setVisible(running);
    for (QPushButton* button : std::as_const(exports_))
        button->setEnabled(!running && !table_->rows().empty());
}

void StudyDialog::hideEvent(QHideEvent* event) {
    if (!event->spontaneous()) // rather than minimised
        job_.cancel();
    QDialog::hideEvent(event);
}

} // namespace carom::ui
