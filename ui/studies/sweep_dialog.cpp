#include "ui/studies/sweep_dialog.h"

#include "core/io/study_csv.h"
#include "core/measure/measurement.h"
#include "core/model/error.h"
#include "ui/editor/experiment_editor.h"
#include "ui/plots/plot_view.h"
#include "ui/studies/ready_sweeps.h"
#include "ui/studies/sweep_figure.h"
#include "ui/text/labels.h"
#include "ui/text/value_text.h"
#include "ui/worker/controller.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>

namespace carom::ui {
namespace {

std::vector<SummaryField> sweepFields(const Sweep& sweep) {
    const Experiment experiment = sweep.scene.experiment();
    const bool errors = sweep.options.errorsClock != nullptr;
    std::vector<std::string_view> keys{"collisions"};
    if (errors)
        keys.insert(keys.end(), {"count_error", "position_error", "velocity_error"});
    std::ranges::copy(editorOf(experiment).sweepResults, std::back_inserter(keys));
    keys.insert(keys.end(), {"outcome", "time", "energy_drift", "energy_initial", "energy_final",
                             "energy_lost", "engine", "certified"});
    if (errors)
        keys.insert(keys.end(), {"steps", "run_seconds"});
    std::vector<SummaryField> fields = fieldsNamed(keys);
    for (SummaryField& field : summaryFields(blankSummary(sweep.scene, sweep.options))) {
        if (!field.measured || !isPlottable(field))
            continue;
        const auto value = std::ranges::find_if(fields, [&](const SummaryField& other) {
            return measure::errorKey(other.key) == field.key;
        });
        fields.insert(value != fields.end() ? value + 1 : value, std::move(field));
    }
    return fields;
}

std::size_t runsIn(const Sweep& sweep) {
    std::size_t runs = 1;
    for (const Variation& variation : sweep.variations)
        runs *= variation.values.size();
    return runs;
}

} // namespace

SweepDialog::SweepDialog(Controller& controller, QWidget* parent)
    : StudyDialog("sweep", parent), controller_(controller), scene_(new QComboBox),
      forms_{new VariationForm(1), new VariationForm(2)},
      errors_(new QCheckBox(tr("Measure &errors"))), asked_(helpLabel()),
      measurement_(new QComboBox), fit_(new QComboBox),
      allColumns_(new QCheckBox(tr("All colu&mns"))) {
    setWindowTitle(tr("Sweep"));
    scene_->setObjectName("sweepScene");
    scene_->addItem(tr("The open scene"));
    form().addRow(headingLabel(tr("Ready to run")));
    for (std::size_t index = 0; index < readySweeps().size(); ++index) {
        const ReadySweep& ready = readySweeps()[index];
        auto* button = new QPushButton(ready.question);
        button->setObjectName(ready.name);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, [this, index] { runReady(index); });
        form().addRow(button);
        scene_->addItem(translated(ready.scene.title));
    }
    QLabel* own = headingLabel(tr("Or ask your own"));
    own->setContentsMargins(0, 10, 0, 0);
    form().addRow(own);
    form().addRow(tr("Sce&ne"), scene_);
    form().addRow(tr("&Vary"), forms_[0]);
    form().addRow(tr("&And"), forms_[1]);
    addUntilRow();
    errors_->setObjectName("sweepErrors");
    errors_->setToolTip(tr("Also run the most accurate engine, and report the differences"));
    addQuestions();
    addPlotTools();

    connect(scene_, &QComboBox::currentIndexChanged, this, &SweepDialog::showScene);
    connect(&controller, &Controller::shownSceneChanged, this, [this] {
        if (isVisible() && scene_->currentIndex() == 0)
            showScene();
    });
    showScene();
    replot();
}

void SweepDialog::addQuestions() {
    auto* dialog = new QDialog(this);
    dialog->setObjectName("questionsDialog");
    dialog->setWindowTitle(tr("More Questions"));
    auto* more = new QPushButton(tr("More &Questions…"));
    more->setObjectName("sweepMore");
    more->setAutoDefault(false);
    more->setToolTip(tr("Stop at a collision, follow a ball, leave out a warm-up or measure more"));
    auto* row = new QHBoxLayout;
    row->addWidget(errors_);
    row->addWidget(more);
    form().addRow(row);
    asked_->setObjectName("sweepAsked");
    form().addRow(asked_);

    moreForm_ = new QFormLayout(dialog);
    questions_.emplace(*moreForm_);
    measurement_->setObjectName("sweepMeasurement");
    measurement_->addItem(tr("Nothing more"));
    for (const measure::MeasurementKind& kind : measure::measurementKinds())
        if (kind.result)
            measurement_->addItem(shownText(kind.result->label), toQString(kind.name()));
    moreForm_->addRow(tr("&Also find"), measurement_);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok);
    moreForm_->addRow(buttons);
    connect(more, &QPushButton::clicked, dialog, &QDialog::open);
    connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    connect(dialog, &QDialog::finished, this, &SweepDialog::showQuestions);
}

void SweepDialog::showQuestions() {
    const Scene scene = chosenScene();
    questions_->showFor(scene);
    moreForm_->setRowVisible(measurement_, scene.description().isSandbox);
    QStringList asked = questions_->words();
    if (scene.description().isSandbox && measurement_->currentIndex() > 0)
        asked.append(measurement_->currentText());
    asked_->setText(asked.join("; "));
}

SweepDialog::AxisTools SweepDialog::addAxisTools(QHBoxLayout& row, const QString& axis) {
    const AxisTools tools{new QComboBox, new QCheckBox(tr("1 / %1").arg(axis)),
                          new QCheckBox(tr("Logarithmic &%1").arg(axis))};
    tools.quantity->setMaxVisibleItems(25);
    tools.quantity->setMinimumContentsLength(22);
    tools.quantity->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    tools.reciprocal->setObjectName("sweepReciprocal" + axis.toUpper());
    tools.logarithmic->setObjectName("sweepLog" + axis.toUpper());
    row.addWidget(plainLabel(axis));
    row.addWidget(tools.quantity);
    row.addWidget(tools.reciprocal);
    row.addWidget(tools.logarithmic);
    connect(tools.quantity, &QComboBox::currentIndexChanged, this, &SweepDialog::chooseColumns);
    connect(tools.quantity, &QComboBox::currentIndexChanged, this, &SweepDialog::replot);
    for (const QCheckBox* box : {tools.reciprocal, tools.logarithmic})
        connect(box, &QCheckBox::toggled, this, &SweepDialog::replot);
    return tools;
}

void SweepDialog::addPlotTools() {
    auto* upper = new QHBoxLayout;
    auto* lower = new QHBoxLayout;
    y_ = addAxisTools(*upper, "y");
    x_ = addAxisTools(*lower, "x");
    y_.quantity->setObjectName("sweepQuantity");
    y_.quantity->setAccessibleName(tr("What to plot"));
    y_.quantity->setPlaceholderText(tr("A result"));
    x_.quantity->setPlaceholderText(tr("What is varied"));
    x_.quantity->setObjectName("sweepAgainst");
    x_.quantity->setAccessibleName(tr("What to plot it against"));
    fit_->setObjectName("sweepFit");
    fit_->setAccessibleName(tr("What to fit"));
    fit_->addItems({tr("No fit"), tr("Fit a line"), tr("Fit a power law")});
    allColumns_->setObjectName("sweepAllColumns");
    allColumns_->setToolTip(tr("Show every result in the table, not only the main ones"));
    upper->addWidget(fit_);
    lower->addWidget(allColumns_);
    auto* rows = new QVBoxLayout;
    for (QHBoxLayout* row : {upper, lower}) {
        row->addStretch();
        rows->addLayout(row);
    }
    plotTools().addLayout(rows);
    connect(fit_, &QComboBox::currentIndexChanged, this, &SweepDialog::replot);
    connect(allColumns_, &QCheckBox::toggled, this, &SweepDialog::chooseColumns);
}

void SweepDialog::showEvent(QShowEvent* event) {
    showScene();
    StudyDialog::showEvent(event);
}

Scene SweepDialog::chosenScene() const {
    const int index = scene_->currentIndex();
    return index == 0 ? controller_.shownScene() : readySweeps().at(std::size_t(index - 1)).scene;
}

void SweepDialog::showScene() {
    for (VariationForm* form : forms_)
        form->setScene(chosenScene());
    showQuestions();
}

void SweepDialog::chooseColumns() {
    if (!sweep_)
        return;
    QStringList main{"collisions", "count_error", "position_error", "outcome", "energy_drift"};
    for (const AxisTools& axis : {y_, x_}) {
        const std::string key = axis.quantity->currentData().toString().toStdString();
        main << toQString(key) << toQString(measure::errorKey(key));
    }
    for (const std::string_view key : editorOf(sweep_->scene.experiment()).sweepResults)
        main.append(toQString(key));
    table().showResults(allColumns_->isChecked() ? QStringList() : main);
}

void SweepDialog::runReady(std::size_t index) {
    const ReadySweep& ready = readySweeps()[index];
    scene_->setCurrentIndex(int(index) + 1);
    for (std::size_t which = 0; which < forms_.size(); ++which)
        forms_[which]->fill(ready.varied[which]);
    const SummaryOptions& options = ready.options;
    setUntil(options.until ? std::optional(options.until->get_d()) : std::nullopt);
    errors_->setChecked(options.errorsClock != nullptr);
    questions_->fill(options);
    measurement_->setCurrentIndex(0);
    showQuestions();
    run();
    for (const auto& [tools, axis] : {std::pair(y_, ready.plot.y), std::pair(x_, ready.plot.x)}) {
        tools.quantity->setCurrentIndex(std::max(0, tools.quantity->findData(toQString(axis.key))));
        tools.reciprocal->setChecked(axis.reciprocal);
        tools.logarithmic->setChecked(axis.logarithmic);
    }
    fit_->setCurrentIndex(int(ready.plot.fit));
}

Job::Work SweepDialog::prepare() {
    Sweep sweep{chosenScene(), {}, {until(), errors_->isChecked() ? steadySeconds : nullptr}};
    questions_->addTo(sweep.options);
    if (sweep.scene.description().isSandbox && measurement_->currentIndex() > 0)
        sweep.options.questions.measurements = {
            measurement_->currentData().toString().toStdString()};
    std::vector<SummaryField> results = sweepFields(sweep);
    std::vector<Varied> varied;
    std::vector<Varied> english;
    std::vector<InputColumn> headings;
    for (const VariationForm* form : forms_) {
        std::optional<Varied> one = form->varied();
        if (!one)
            continue;
        if (!varied.empty() && varied[0].variation.key == one->variation.key)
            throw InputError(
                say("{} is varied twice; a pair counts as one value", one->variation.key));
        sweep.variations.push_back(one->variation);
        headings.push_back({titleWithUnit(one->label, one->unit), toQString(one->variation.key)});
        varied.push_back(std::move(*one));
        english.push_back(inEnglish([form] { return form->varied().value(); }));
    }

    varied_ = std::move(varied);
    variedInEnglish_ = std::move(english);
    sweep_ = std::make_shared<const Sweep>(std::move(sweep));
    inbox_ = std::make_shared<decltype(inbox_)::element_type>();
    rows_.clear();
    failures_ = 0;
    table().start(headings, std::move(results));
    listQuantities();
    chooseColumns();
    replot();
    return [sweep = sweep_, varied = varied_, inbox = inbox_,
            fields = table().fields()](const Monitor& monitor) {
        std::size_t taken = 0;
        const auto take = [&](SweepRow row) {
            std::vector<Input> inputs(varied.size());
            std::size_t rest = taken++; // the last one changes fastest
            for (std::size_t which = varied.size(); which-- > 0;) {
                inputs[which] = varied[which].values[rest % varied[which].values.size()];
                rest /= varied[which].values.size();
            }
            ResultRow shown = resultRow(std::move(inputs), row.summary, row.failure, fields);
            inbox->post({std::move(row), std::move(shown)});
        };
        runSweep(*sweep, take, monitor);
    };
}

QString SweepDialog::collect() {
    std::vector<ResultRow> shown;
    for (auto& [row, result] : inbox_->collect()) {
        failures_ += row.summary ? 0U : 1U;
        rows_.push_back(std::move(row));
        shown.push_back(std::move(result));
    }
    if (!shown.empty()) {
        table().append(std::move(shown));
        replot();
    }
    const QString done = tr("%1 of %2 runs done").arg(rows_.size()).arg(runsIn(*sweep_));
    return failures_ == 0 ? done + "." : tr("%1; %2 failed.").arg(done).arg(failures_);
}

std::function<void(CsvWriter&)> SweepDialog::tableWriter() const {
    return [sweep = sweep_, rows = rows_](CsvWriter& csv) {
        writeSweepHeader(*sweep, csv);
        for (const SweepRow& row : rows)
            writeSweepRow(*sweep, row, csv);
        csv.flush();
    };
}

void SweepDialog::listQuantities() {
    for (QComboBox* box : {y_.quantity, x_.quantity}) {
        const QSignalBlocker quiet(box);
        const QVariant before = box->currentData();
        box->clear();
        if (box == x_.quantity)
            for (const Varied& varied : varied_)
                box->addItem(varied.label, box->count() > 0 ? toQString(varied.variation.key) : "");
        for (const SummaryField& field : table().fields())
            if (isPlottable(field) && !isCompanion(field))
                box->addItem(shownText(field.label), toQString(field.key));
        box->setCurrentIndex(std::max(0, box->findData(before)));
    }
}

Figure SweepDialog::figure() const {
    if (!sweep_)
        return {{{}, {}, 0, false, {0, 1}},
                {{}, {}, 0, false, {0, 1}},
                {},
                tr("Choose a sweep, and its results appear here.")};
    const auto axisOf = [](const AxisTools& tools) {
        return SweepAxis{tools.quantity->currentData().toString().toStdString(),
                         tools.reciprocal->isChecked(), tools.logarithmic->isChecked()};
    };
    return sweepFigure(speaksEnglish() ? variedInEnglish_ : varied_, table().fields(),
                       table().rows(), {axisOf(y_), axisOf(x_), Fit(fit_->currentIndex())})
        .figure;
}

} // namespace carom::ui
