#include "ui/studies/compare_dialog.h"

#include "core/io/study_csv.h"
#include "ui/document/preset_words.h"
#include "ui/plots/plot_view.h"
#include "ui/plots/rounding.h"
#include "ui/plots/trace_figure.h"
#include "ui/studies/result_table.h"
#include "ui/text/labels.h"
#include "ui/text/plain_words.h"
#include "ui/worker/controller.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>

#include <array>
#include <cmath>

namespace carom::ui {
namespace {

/// Drifts differ by sixteen powers of ten between engines, so only their logarithms show together.
/// The worst so far is plotted, since a drift that passes through zero has no logarithm there.
bool takeLogOfWorst(Curve& curve, long exponent) {
    double worst = 0;
    for (QPointF& point : curve.points) {
        worst = std::max(worst, std::abs(point.y()));
        point.setY(std::log10(worst) + double(exponent));
    }
    return worst > 0;
}

/// "naive, step 1/60 s" for "naive, dt 1/60".
QString engineLabel(const CompareRow& row) {
    const QString label = toQString(row.label);
    const QString step = label.section(" dt ", 1);
    return step.isEmpty() ? choiceLabel(label)
                          : QObject::tr("%1 step %2")
                                .arg(label.section(" dt ", 0, 0),
                                     valueWords(Number::parse(step.toStdString()), "s"));
}

Figure driftFigure(const std::vector<CompareRow>& rows, std::string_view against,
                   bool logarithmic) {
    constexpr std::array<std::size_t, 7> colours{Grey, Blue, Orange, Red, Green, Pink, Pale};
    const auto traced =
        std::ranges::find_if(rows, [](const CompareRow& row) { return row.trace.has_value(); });
    const Trace none(commonChannels());
    const Trace& scale = traced != rows.end() ? *traced->trace : none;
    Figure figure{channelAxis(scale, against), channelAxis(scale, "energy_drift")};
    QStringList driftless;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        if (!rows[index].trace)
            continue;
        Curve curve = channelCurve(*rows[index].trace, against, "energy_drift", figure);
        curve.name = engineLabel(rows[index]);
        curve.colour = colours[index % colours.size()];
        if (logarithmic && !takeLogOfWorst(curve, figure.y.exponent))
            driftless.append(curve.name);
        else
            figure.curves.push_back(std::move(curve));
    }
    if (logarithmic)
        figure.y = {QObject::tr("Largest energy drift so far"), {}, 0, true};
    else
        figure.roundingLevel = doubleRounding;
    if (!driftless.isEmpty())
        figure.caption = QObject::tr("No drift at all: %1").arg(driftless.join("; "));
    // A legend leaves a lone curve to the axis, which here does not name the engine.
    if (figure.curves.size() == 1)
        figure.y.label += ", " + figure.curves[0].name;
    return figure;
}

} // namespace

CompareDialog::CompareDialog(Controller& controller, QWidget* parent)
    : StudyDialog("compare", parent), controller_(controller), subject_(headingLabel({})),
      against_(new QComboBox), logarithmic_(new QCheckBox(tr("&Logarithmic"))) {
    setWindowTitle(tr("Compare Engines"));
    subject_->setWordWrap(true);
    form().addRow(subject_);
    form().addRow(
        helpLabel(tr("The open scene goes from its start through every engine. Errors are "
                     "measured against the most accurate one; for blocks, its count is proved.\n\n"
                     "Energy drift is the numerical error alone: what collisions and drag "
                     "really take is left out.")));
    addUntilRow();

    against_->setObjectName("compareAgainst");
    against_->setAccessibleName(tr("What to plot"));
    against_->addItem(tr("Energy drift against time"), "time");
    against_->addItem(tr("Energy drift against collisions"), "collisions");
    logarithmic_->setObjectName("compareLogarithmic");
    logarithmic_->setChecked(true);
    plotTools().addWidget(against_);
    plotTools().addWidget(logarithmic_);
    connect(against_, &QComboBox::currentIndexChanged, this, &CompareDialog::replot);
    connect(logarithmic_, &QCheckBox::toggled, this, &CompareDialog::replot);
}

void CompareDialog::bringUpToDate() {
    if (compared_ != controller_.shownScene() || (rows_.size() < engines_ && !isRunning()))
        run();
}

Job::Work CompareDialog::prepare() {
    Comparison comparison{controller_.shownScene(), {until(), steadySeconds}};
    compared_ = comparison.scene;
    engines_ = compareLabels(comparison.scene).size();
    subject_->setText(compared_->title.empty() ? tr("Untitled scene")
                                               : PresetWords(*compared_).shown(compared_->title));
    inbox_ = std::make_shared<Inbox<CompareRow>>();
    rows_.clear();
    constexpr std::array<std::string_view, 8> shown{
        "collisions", "count_error",    "energy_drift",   "run_seconds",
        "outcome",    "position_error", "velocity_error", "steps"};
    table().start({{tr("Engine")}}, fieldsNamed(shown));
    replot();
    return [comparison = std::move(comparison), inbox = inbox_](const Monitor& monitor) {
        runComparison(comparison, [&](CompareRow row) { inbox->post(std::move(row)); }, monitor);
    };
}

QString CompareDialog::collect() {
    for (CompareRow& row : inbox_->collect()) {
        table().append({resultRow({{engineLabel(row), toQString(row.label)}}, row.summary,
                                  row.failure, table().fields())});
        rows_.push_back(std::move(row));
        replot();
    }
    return tr("%1 of %2 engines done.").arg(rows_.size()).arg(engines_);
}

std::function<void(CsvWriter&)> CompareDialog::tableWriter() const {
    return [rows = rows_](CsvWriter& csv) {
        writeComparison(rows, csv);
        csv.flush();
    };
}

Figure CompareDialog::figure() const {
    return driftFigure(rows_, against_->currentData().toString().toStdString(),
                       logarithmic_->isChecked());
}

} // namespace carom::ui
