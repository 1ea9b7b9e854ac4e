#include "ui/studies/sweep_dialog.h"

#include "core/io/study_csv.h"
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
#include <QFormLayout>
#include <QPushButton>

namespace carom::ui {
namespace {

std::vector<SummaryField> sweepFields(Experiment experiment, bool errors) {
    std::vector<std::string_view> keys{"collisions"};
    if (errors)
        keys.insert(keys.end(), {"count_error", "position_error", "velocity_error"});
    std::ranges::copy(editorOf(experiment).sweepResults, std::back_inserter(keys));
    keys.insert(keys.end(), {"outcome", "time", "energy_drift", "energy_initial", "energy_final",
                             "energy_lost", "engine", "certified"});
    if (errors)
        keys.insert(keys.end(), {"steps", "run_seconds"});
    return fieldsNamed(keys);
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
      errors_(new QCheckBox(tr("Measure &errors"))), quantity_(new QComboBox),
      logX_(new QCheckBox(tr("Logarithmic &x"))), logY_(new QCheckBox(tr("Logarithmic &y"))),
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
        scene_->addItem(toQString(ready.scene.title));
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
    form().addRow(errors_);
    addPlotTools();

    connect(scene_, &QComboBox::currentIndexChanged, this, &SweepDialog::showScene);
    connect(&controller, &Controller::shownSceneChanged, this, [this] {
        if (isVisible() && scene_->currentIndex() == 0)
            showScene();
    });
    showScene();
    replot();
}

void SweepDialog::addPlotTools() {
    quantity_->setObjectName("sweepQuantity");
    quantity_->setAccessibleName(tr("What to plot"));
    quantity_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    quantity_->addItem(tr("Collisions"), "collisions");
    logX_->setObjectName("sweepLogX");
    logY_->setObjectName("sweepLogY");
    plotTools().addWidget(quantity_);
    connect(quantity_, &QComboBox::currentIndexChanged, this, &SweepDialog::replot);
    for (QCheckBox* box : {logX_, logY_}) {
        plotTools().addWidget(box);
        connect(box, &QCheckBox::toggled, this, &SweepDialog::replot);
    }
    allColumns_->setObjectName("sweepAllColumns");
    allColumns_->setToolTip(tr("Show every result in the table, not only the main ones"));
    plotTools().addWidget(allColumns_);
    connect(allColumns_, &QCheckBox::toggled, this, &SweepDialog::chooseColumns);
    connect(quantity_, &QComboBox::currentIndexChanged, this, &SweepDialog::chooseColumns);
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
}

void SweepDialog::chooseColumns() {
    if (!sweep_)
        return;
    QStringList main{"collisions", "count_error",  "position_error",
                     "outcome",    "energy_drift", quantity_->currentData().toString()};
    for (const std::string_view key : editorOf(sweep_->scene.experiment()).sweepResults)
        main.append(toQString(key));
    table().showResults(allColumns_->isChecked() ? QStringList() : main);
}

void SweepDialog::runReady(std::size_t index) {
    const ReadySweep& ready = readySweeps()[index];
    scene_->setCurrentIndex(int(index) + 1);
    for (std::size_t which = 0; which < forms_.size(); ++which)
        forms_[which]->fill(ready.varied[which]);
    setUntil(ready.until);
    errors_->setChecked(ready.quantity.endsWith("_error"));
    run();
    quantity_->setCurrentIndex(quantity_->findData(ready.quantity));
    logX_->setChecked(ready.logarithmic);
    logY_->setChecked(ready.logarithmic);
}

Job::Work SweepDialog::prepare() {
    Sweep sweep{chosenScene(), {}, {until(), errors_->isChecked() ? steadySeconds : nullptr}};
    std::vector<Varied> varied;
    std::vector<InputColumn> headings;
    for (const VariationForm* form : forms_) {
        std::optional<Varied> one = form->varied();
        if (!one)
            continue;
        if (!varied.empty() && varied[0].variation.key == one->variation.key)
            throw InputError(one->variation.key + " is varied twice; a pair counts as one value");
        sweep.variations.push_back(one->variation);
        headings.push_back({titleWithUnit(one->label, one->unit), toQString(one->variation.key)});
        varied.push_back(std::move(*one));
    }

    varied_ = std::move(varied);
    sweep_ = std::make_shared<const Sweep>(std::move(sweep));
    inbox_ = std::make_shared<decltype(inbox_)::element_type>();
    rows_.clear();
    failures_ = 0;
    table().start(headings, sweepFields(sweep_->scene.experiment(), errors_->isChecked()));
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
    const QSignalBlocker quiet(quantity_);
    const QVariant before = quantity_->currentData();
    quantity_->clear();
    for (const SummaryField& field : table().fields())
        if (field.kind == SummaryField::Kind::Number || field.kind == SummaryField::Kind::Digits)
            quantity_->addItem(toQString(field.label), toQString(field.key));
    quantity_->setCurrentIndex(std::max(0, quantity_->findData(before)));
}

void SweepDialog::replot() {
    const auto& fields = table().fields();
    const auto field = std::ranges::find(fields, quantity_->currentData().toString().toStdString(),
                                         &SummaryField::key);
    if (field == fields.end())
        plot().setFigure({{{}, {}, 0, false, {0, 1}},
                          {{}, {}, 0, false, {0, 1}},
                          {},
                          tr("Choose a sweep, and its results appear here.")});
    else
        plot().setFigure(
            sweepFigure(varied_, table().rows(),
                        {*field, field - fields.begin(), logX_->isChecked(), logY_->isChecked()}));
}

} // namespace carom::ui
