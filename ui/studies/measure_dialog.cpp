#include "ui/studies/measure_dialog.h"

#include "core/io/table_csv.h"
#include "core/model/error.h"
#include "ui/export/save_path.h"
#include "ui/plots/plot_view.h"
#include "ui/studies/result_table.h"
#include "ui/text/labels.h"
#include "ui/text/plain_words.h"
#include "ui/text/value_text.h"
#include "ui/theme/icons.h"
#include "ui/worker/controller.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFormLayout>
#include <QPushButton>

namespace carom::ui {
namespace {

/// Long enough for the presets' gases to have error bars.
constexpr double firstMeasuredSeconds = 100;

/// A summary's numbers by rows: each with its error and its theory.
struct AverageRow {
    SummaryField field;
    std::array<std::string, 3> cells;
};

std::vector<AverageRow> averageRows(const Summary& summary) {
    const std::vector<SummaryField> fields = summaryFields(summary);
    const auto valueOf = [&](const std::string& key) {
        const auto found = std::ranges::find(fields, key, &SummaryField::key);
        return found != fields.end() ? found->value.value_or("") : "";
    };
    std::vector<AverageRow> rows;
    for (const SummaryField& field : fields)
        if (field.value && field.kind == SummaryField::Kind::Number && !isCompanion(field) &&
            (field.measured || field.key == "temperature" || field.key == "pressure"))
            rows.push_back({field,
                            {*field.value, valueOf(measure::errorKey(field.key)),
                             valueOf(measure::theoryKey(field.key))}});
    // What has an error is what a report quotes.
    std::ranges::stable_partition(rows, [&](const AverageRow& row) {
        return std::ranges::count(fields, measure::errorKey(row.field.key), &SummaryField::key) > 0;
    });
    return rows;
}

} // namespace

MeasureDialog::MeasureDialog(Controller& controller, QWidget* parent)
    : StudyDialog("measure", parent), controller_(controller), what_(new QComboBox),
      note_(plainLabel()),
      exportAverages_(new QPushButton(themedIcon("export"), tr("Export &Averages…"))) {
    setWindowTitle(tr("Measure"));
    form().addRow(
        helpLabel(tr("The open scene runs from its start, with the changes that you made "
                     "on the way. The table gives each average with one standard error.")));
    what_->setObjectName("measureWhat");
    what_->setMaxVisibleItems(20);
    for (const MeasuredPlot& one : measuredPlots()) {
        what_->addItem(translated(one.plot->title), toQString(one.plot->name));
        what_->setItemData(what_->count() - 1,
                           tr("Name in a command: %1").arg(toQString(one.plot->name)),
                           Qt::ToolTipRole);
    }
    what_->setAccessibleName(tr("What to measure"));
    form().addRow(what_);
    addUntilRow();
    setUntil(firstMeasuredSeconds);
    questions_.emplace(form());
    if (const auto view = controller.view(); view && view->selected)
        questions_->setFollowed(*view->selected);
    note_->setObjectName("measureNote");
    note_->setWordWrap(true);
    form().addRow(note_);
    exportAverages_->setObjectName("exportAverages");
    exportAverages_->setAutoDefault(false);
    exportAverages_->setEnabled(false);
    form().addRow(exportAverages_);

    connect(exportAverages_, &QPushButton::clicked, this, &MeasureDialog::exportAverages);
    connect(what_, &QComboBox::currentIndexChanged, this, [this] {
        if (isRunning() || (summary_ && !summary_->findings.findTable(chosen().kind->name())))
            run();
        replot();
    });
    replot();
}

MeasuredPlot MeasureDialog::chosen() const {
    return findMeasuredPlot(what_->currentData().toString()).value();
}

Job::Work MeasureDialog::prepare() {
    const Script script = controller_.document().script();
    if (!script.scene->description().isSandbox)
        throw InputError(say("measurements are of balls, and the open scene is of blocks."));
    SummaryOptions options{until()};
    questions_->addTo(options);
    options.questions.measurements = {std::string(chosen().kind->name())};
    endGoal(*script.scene, options.until);
    checkOptions(*script.scene, options);

    summary_.reset();
    inbox_ = std::make_shared<Inbox<Summary>>();
    replot();
    showAverages();
    return [script, options, inbox = inbox_](const Monitor& monitor) {
        Run run(script);
        const RunEnd end = findEnd(run, options, monitor);
        inbox->post(summarize(run, end, options, {}, monitor));
    };
}

QString MeasureDialog::collect() {
    for (Summary& summary : inbox_->collect()) {
        summary_ = std::move(summary);
        replot();
        showAverages();
    }
    return summary_ ? tr("Ran for %1 s.").arg(valueLabel(summary_->report.time.exact(), 6))
                    : QString();
}

Figure MeasureDialog::figure() const {
    if (summary_ && summary_->findings.findTable(chosen().kind->name()) != nullptr)
        return measuredFigure(chosen(), summary_->findings);
    return {{{}, {}, 0, false, {0, 1}},
            {{}, {}, 0, false, {0, 1}},
            {},
            tr("The measurement appears here once it has run.")};
}

void MeasureDialog::showAverages() {
    using Kind = SummaryField::Kind;
    table().start({{tr("Quantity")}}, {{"value", say("Value"), "", Kind::Number, {}},
                                       {"error", say("Standard error"), "", Kind::Number, {}},
                                       {"theory", say("Theory"), "", Kind::Number, {}}});
    exportAverages_->setEnabled(summary_.has_value());
    note_->clear();
    if (!summary_)
        return;
    std::vector<ResultRow> rows;
    for (const auto& [field, cells] : averageRows(*summary_)) {
        const QString title = titleWithUnit(shownText(field.label), toQString(field.unit));
        rows.push_back({{{title, title}},
                        {toQString(cells[0]), toQString(cells[1]), toQString(cells[2])},
                        {}});
    }
    table().append(std::move(rows));
    // The table's own note is in the plot.
    QString note = shownText(summary_->report.explanation + " " + summary_->findings.note);
    note_->setText(
        inPlainWords(note.remove(shownText(summary_->findings.tables.front().note))).trimmed());
}

std::function<void(CsvWriter&)> MeasureDialog::tableWriter() const {
    return [table = summary_.value().findings.tables.front()](CsvWriter& csv) {
        writeTable(table, csv);
        csv.flush();
    };
}

void MeasureDialog::exportAverages() {
    saveCsvAs(this, "averages", [rows = averageRows(summary_.value())](CsvWriter& csv) {
        csv.header(std::to_array<std::string_view>({"key", "unit", "value", "error", "theory"}));
        for (const auto& [field, cells] : rows) {
            csv.text(field.key);
            csv.text(field.unit);
            for (const std::string& cell : cells)
                csv.digits(cell);
            csv.endRow();
        }
        csv.flush();
    });
}

} // namespace carom::ui
