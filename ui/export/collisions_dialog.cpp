#include "core/io/collision_csv.h"
#include "core/model/error.h"
#include "ui/export/export_dialogs.h"
#include "ui/export/save_path.h"
#include "ui/forms/number_field.h"
#include "ui/tasks/task.h"
#include "ui/text/labels.h"
#include "ui/text/number_text.h"
#include "ui/text/value_text.h"
#include "ui/worker/controller.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QRadioButton>
#include <QSettings>
#include <QStyle>

namespace carom::ui {
namespace {

/// The header takes one of them.
constexpr long spreadsheetRows = 1'048'576;

QString spreadsheetNote() {
    return QObject::tr(
        "A spreadsheet opens only the first 1,048,576 rows. For one, export a range.");
}

/// Asks which collisions to write, and how.
class CollisionsDialog final : public QDialog {
public:
    CollisionsDialog(QWidget* parent, const Controller& controller, const View& view)
        : QDialog(parent), furthest_(view.furthest),
          needsEndTime_(!view.script.scene->description().comesToAnEnd) {
        setObjectName("collisionsDialog");
        setWindowTitle(tr("Export Collisions"));
        setMinimumWidth(420);
        const EngineKind engine = view.script.scene->settings.engine;
        if (const auto& proved = controller.proved();
            proved && !needsEndTime_ && engine != EngineKind::Naive) {
            total_ = proved->collisions;
            endless_ = !total_;
        }

        auto* form = new QFormLayout(this);
        if (needsEndTime_)
            addTimeChoice(*form);
        addRowChoice(*form);
        semicolons_->setObjectName("exportSemicolons");
        semicolons_->setChecked(QSettings().value("export/semicolons").toBool());
        note_->setObjectName("exportNote");
        buttons_->button(QDialogButtonBox::Ok)->setText(tr("Export…"));
        form->addRow(semicolons_);
        form->addRow(note_);
        form->addRow(error_);
        form->addRow(buttons_);
        connect(buttons_, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
        describe();
    }

    [[nodiscard]] RowSelection selection() const {
        RowSelection rows;
        if (range_->isChecked())
            rows = {Integer(first_->number().exact()), Integer(last_->number().exact())};
        if (needsEndTime_)
            rows.until = untilChosen_->isChecked() ? until_->number().exact() : furthest_.time;
        return rows;
    }

    [[nodiscard]] CsvDialect dialect() const {
        return semicolons_->isChecked() ? CsvDialect::Semicolon : CsvDialect::Standard;
    }

    /// None where only running the scene would tell.
    [[nodiscard]] std::optional<Integer> rowCount() const {
        const RowSelection rows = selection();
        std::optional<Integer> last = rows.until == furthest_.time ? furthest_.collisions : total_;
        if (rows.last && (endless_ || (last && *rows.last < *last)))
            last = rows.last;
        if (!last)
            return std::nullopt;
        return std::max<Integer>(0, *last - rows.first + 1);
    }

    void accept() override {
        bool valid = true;
        for (NumberField* field : findChildren<NumberField*>())
            if (field->isEnabled()) {
                field->commit();
                valid = valid && field->isValid();
            }
        if (!valid || !describe())
            return;
        QSettings().setValue("export/semicolons", semicolons_->isChecked());
        QDialog::accept();
    }

private:
    QRadioButton* addChoice(QButtonGroup& group, const QString& text, const QString& name) {
        auto* button = new QRadioButton(text);
        button->setObjectName(name);
        group.addButton(button);
        button->setChecked(group.buttons().size() == 1);
        connect(button, &QRadioButton::clicked, this, &CollisionsDialog::describe);
        return button;
    }

    NumberField* addField(QRadioButton& choice, const QString& name, Range range,
                          const Number& value) {
        auto* field = new NumberField;
        field->setObjectName(name);
        field->setRange(range);
        field->setNumber(value);
        field->setEnabled(false);
        choice.setMinimumHeight(field->sizeHint().height()); // so that the two line up
        connect(&choice, &QRadioButton::toggled, field, &QWidget::setEnabled);
        connect(field, &NumberField::edited, this, &CollisionsDialog::describe);
        return field;
    }

    void addTimeChoice(QFormLayout& form) {
        auto* group = new QButtonGroup(this);
        const QString played = valueLabel(furthest_.time, 6);
        form.addRow(addChoice(*group, tr("Up to the furthest time &played, %1 s").arg(played),
                              "exportPlayed"));
        untilChosen_ = addChoice(*group, tr("&Up to"), "exportUntilChosen");
        until_ = addField(*untilChosen_, "exportUntil",
                          {.least = 0, .most = std::numeric_limits<double>::max()}, 10.0);
        until_->setUnit("s");
        form.addRow(untilChosen_, until_);
        if (furthest_.time == 0)
            untilChosen_->setChecked(true);
    }

    void addRowChoice(QFormLayout& form) {
        auto* group = new QButtonGroup(this);
        form.addRow(addChoice(*group, tr("&All collisions"), "exportAll"));
        range_ = addChoice(*group, tr("&From number"), "exportRange");
        const Range counts{.least = 1, .whole = true};
        first_ = addField(*range_, "exportFirst", counts, 1.0);
        last_ = addField(*range_, "exportLast", counts, 1000.0);
        form.addRow(range_, first_);
        form.addRow(tr("&to number"), last_);
        form.labelForField(last_)->setContentsMargins(
            style()->pixelMetric(QStyle::PM_ExclusiveIndicatorWidth) +
                style()->pixelMetric(QStyle::PM_RadioButtonLabelSpacing),
            0, 0, 0);
    }

    /// Says how many rows are chosen; false if they cannot be written.
    bool describe() {
        const RowSelection rows = selection();
        const auto count = rowCount();
        QString fault;
        try {
            if (rows.last && *rows.last < rows.first)
                throw InputError(say("the last number is before the first."));
            if (endless_ && !rows.last)
                throw InputError(
                    say("the run collapses, so its collisions are endless; choose a range."));
            checkCsvRows(count.value_or(0), say("choose a smaller range."));
        } catch (const InputError& error) {
            fault = reasonOf(error);
        }
        QString note;
        if (count && fault.isEmpty())
            note = tr("Rows: %1. ").arg(countText(*count)) +
                   (*count >= spreadsheetRows ? spreadsheetNote() : QString());
        note_->setText(note);
        error_->setReason(fault);
        return fault.isEmpty();
    }

    Place furthest_;
    bool needsEndTime_;
    std::optional<Integer> total_;
    bool endless_ = false;
    QRadioButton* untilChosen_ = nullptr;
    QRadioButton* range_ = nullptr;
    NumberField* until_ = nullptr;
    NumberField* first_ = nullptr;
    NumberField* last_ = nullptr;
    QCheckBox* semicolons_ = new QCheckBox(tr("&Semicolons between cells, and decimal commas"));
    QLabel* note_ = helpLabel();
    ErrorLabel* error_ = new ErrorLabel;
    QDialogButtonBox* buttons_ =
        new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
};

} // namespace

void exportCollisions(QWidget* parent, Controller& controller) {
    const auto view = controller.view();
    if (!view)
        return;
    CollisionsDialog dialog(parent, controller, *view);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString title = dialog.windowTitle();
    const QString path = askExportPath(parent, title, "collisions", {"csv", "txt"});
    if (path.isEmpty())
        return;
    const auto written = std::make_shared<std::uint64_t>();
    const auto noteIfLong = [parent, title, written, foreseen = dialog.rowCount().has_value()] {
        if (!foreseen && *written >= spreadsheetRows)
            showWarning(
                parent, title,
                QObject::tr("All %1 rows were written. ").arg(countText(toInteger(*written))) +
                    spreadsheetNote());
    };
    controller.borrowRun(parent != nullptr ? static_cast<QObject*>(parent) : &controller,
                         [=, rows = dialog.selection(),
                          dialect = dialog.dialect()](const std::shared_ptr<Run>& run) {
                             startWriting(
                                 parent, path,
                                 [=](Sink& sink, const Monitor& monitor) {
                                     if (!run)
                                         throw Error(
                                             say("there is no run to export, or no memory for it"));
                                     CsvWriter csv(sink, dialect);
                                     *written = writeCollisions(*run, rows, csv, monitor);
                                     csv.flush();
                                 },
                                 noteIfLong);
                         });
}

} // namespace carom::ui
