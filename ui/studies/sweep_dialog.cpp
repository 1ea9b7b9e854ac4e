#include "ui/studies/sweep_dialog.h"

#include "core/io/study_csv.h"
#include "core/model/error.h"
#include "core/scene/parameter.h"
#include "ui/editor/experiment_editor.h"
#include "ui/plots/axis_scale.h"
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
#include <QLineEdit>
#include <QPushButton>

namespace carom::ui {
namespace {

/// Of a scene's balls, walls and fills, only the first few are listed. Any key can be typed.
constexpr std::size_t mostEntriesListed = 4;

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

/// Values to start from, around the scene's own.
QString suggestedList(const Address& address, const Scene& scene) {
    const Parameter& parameter = *address.parameter;
    QStringList values;
    for (const std::string_view choice : parameter.choices)
        values.append(toQString(choice));
    const Value now = address.get(scene);
    if (parameter.kind == Parameter::Kind::Flag)
        return "false,true";
    if (parameter.range.most == 1)
        return "0.7..1:0.05";
    if (const auto* number = std::get_if<Number>(&now)) {
        if (number->value() == 0 || !number->fitsDouble())
            return "0..1:0.25";
        for (int times = 1; times <= 8; times *= 2)
            values.append(toQString(decimalText(number->exact() * times, 6)));
    }
    return values.isEmpty() ? toQString(valueText(now)) : values.join(',');
}

} // namespace

SweepDialog::SweepDialog(Controller& controller, QWidget* parent)
    : StudyDialog("sweep", parent), controller_(controller), scene_(new QComboBox),
      errors_(new QCheckBox(tr("Measure &errors"))), quantity_(new QComboBox),
      logX_(new QCheckBox(tr("Logarithmic &x"))), logY_(new QCheckBox(tr("Logarithmic &y"))) {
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
    addVariedRows(0, tr("&Vary"));
    addVariedRows(1, tr("&And"));
    form().addRow(helpLabel(tr("Values are a list, 1,100,1e4, or a range: 1..12, 0.5..1:0.05, or "
                               "1e-4..1e-1:log13 for 13 points.")));
    addUntilRow();
    errors_->setObjectName("sweepErrors");
    errors_->setToolTip(tr("Also run the most accurate engine, and report the differences"));
    form().addRow(errors_);
    addPlotTools();

    connect(scene_, &QComboBox::currentIndexChanged, this, &SweepDialog::listKeys);
    connect(&controller, &Controller::shownSceneChanged, this, [this] {
        if (isVisible() && scene_->currentIndex() == 0)
            listKeys();
    });
    listKeys();
    replot();
}

void SweepDialog::addVariedRows(std::size_t index, const QString& label) {
    VariedInputs& inputs = varied_.at(index) = {new QComboBox, new QLineEdit};
    inputs.key->setObjectName(QString("sweepKey%1").arg(index + 1));
    inputs.key->setEditable(true);
    inputs.key->setInsertPolicy(QComboBox::NoInsert);
    inputs.key->setMaxVisibleItems(24);
    inputs.key->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    inputs.key->lineEdit()->setPlaceholderText(index == 0 ? tr("a key") : tr("nothing else"));
    inputs.list->setObjectName(QString("sweepValues%1").arg(index + 1));
    inputs.list->setEnabled(false);
    connect(
        inputs.key, &QComboBox::currentTextChanged, inputs.list,
        [list = inputs.list](const QString& key) { list->setEnabled(!key.trimmed().isEmpty()); });
    connect(inputs.key, &QComboBox::activated, this, [this, &inputs] { suggestValues(inputs); });
    form().addRow(label, inputs.key);
    form().addRow(tr("over"), inputs.list);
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
}

void SweepDialog::showEvent(QShowEvent* event) {
    listKeys();
    StudyDialog::showEvent(event);
}

Scene SweepDialog::chosenScene() const {
    const int index = scene_->currentIndex();
    return index == 0 ? controller_.shownScene() : readySweeps().at(std::size_t(index - 1)).scene;
}

/// Keeps the keys that the scene still has.
void SweepDialog::listKeys() {
    const Scene scene = chosenScene();
    for (const VariedInputs& inputs : varied_) {
        const bool isFirst = &inputs == varied_.data();
        const QString before = inputs.key->currentText();
        inputs.key->clear();
        if (!isFirst)
            inputs.key->addItem({});
        for (const Section& section : sections(scene.experiment())) {
            const std::size_t entries = section.arity == Section::Arity::List
                                            ? std::min(section.count(scene), mostEntriesListed)
                                            : 1;
            for (std::size_t entry = 0; entry < entries; ++entry)
                for (const Parameter& parameter : section.parameters) {
                    if (parameter.kind == Parameter::Kind::Line ||
                        parameter.kind == Parameter::Kind::Markdown)
                        continue;
                    inputs.key->addItem(toQString(Address{&section, &parameter, entry}.key()));
                    inputs.key->setItemData(inputs.key->count() - 1,
                                            plainToolTip(toQString(parameter.help)),
                                            Qt::ToolTipRole);
                }
        }
        try {
            inputs.key->setCurrentIndex(
                inputs.key->findText(toQString(findKey(scene, before.toStdString()).key())));
            inputs.key->setCurrentText(before);
        } catch (const InputError&) {
            const QString usual = toQString(editorOf(scene.experiment()).sweptAtFirst);
            inputs.key->setCurrentIndex(isFirst ? inputs.key->findText(usual) : 0);
            suggestValues(inputs);
        }
    }
}

void SweepDialog::suggestValues(const VariedInputs& inputs) {
    const Scene scene = chosenScene();
    const std::string key = inputs.key->itemText(inputs.key->currentIndex()).toStdString();
    inputs.list->setText(key.empty() ? QString() : suggestedList(findKey(scene, key), scene));
}

void SweepDialog::runReady(std::size_t index) {
    const ReadySweep& ready = readySweeps()[index];
    scene_->setCurrentIndex(int(index) + 1);
    for (std::size_t which = 0; which < varied_.size(); ++which) {
        varied_[which].key->setCurrentIndex(varied_[which].key->findText(ready.varied[which].key));
        varied_[which].key->setCurrentText(ready.varied[which].key);
        varied_[which].list->setText(ready.varied[which].list);
        varied_[which].list->home(false);
    }
    setUntil(ready.until);
    errors_->setChecked(ready.quantity.endsWith("_error"));
    run();
    quantity_->setCurrentIndex(quantity_->findData(ready.quantity));
    logX_->setChecked(ready.logarithmic);
    logY_->setChecked(ready.logarithmic);
}

Job::Work SweepDialog::prepare() {
    Sweep sweep{chosenScene(), {}, {until(), errors_->isChecked() ? steadySeconds : nullptr}};
    QStringList headings;
    for (const VariedInputs& inputs : varied_) {
        const std::string key = inputs.key->currentText().trimmed().toStdString();
        if (key.empty())
            continue;
        sweep.variations.push_back(
            variationOf(sweep.scene, key, inputs.list->text().toStdString()));
        const Address address = findKey(sweep.scene, key);
        headings.append(
            titleWithUnit(toQString(address.key()), toQString(address.parameter->unit)));
    }
    if (sweep.variations.empty())
        throw InputError("choose a key to vary");

    sweep_ = std::make_shared<const Sweep>(std::move(sweep));
    inbox_ = std::make_shared<decltype(inbox_)::element_type>();
    rows_.clear();
    failures_ = 0;
    table().start(headings, sweepFields(sweep_->scene.experiment(), errors_->isChecked()));
    listQuantities();
    replot();
    return [sweep = sweep_, inbox = inbox_, fields = table().fields()](const Monitor& monitor) {
        const auto take = [&](SweepRow row) {
            QStringList inputs;
            for (const std::string& value : row.values)
                inputs.append(toQString(value));
            ResultRow shown = resultRow(inputs, row.summary, row.failure, fields);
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
            sweepFigure(*sweep_, table().rows(),
                        {*field, field - fields.begin(), logX_->isChecked(), logY_->isChecked()}));
}

} // namespace carom::ui
