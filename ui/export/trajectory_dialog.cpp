#include "core/io/trajectory.h"
#include "core/model/error.h"
#include "core/run/samples.h"
#include "core/run/summary.h"
#include "ui/export/export_dialogs.h"
#include "ui/export/save_path.h"
#include "ui/forms/number_field.h"
#include "ui/tasks/task.h"
#include "ui/text/labels.h"
#include "ui/text/value_text.h"
#include "ui/worker/controller.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>

namespace carom::ui {
namespace {

/// Asks for how long, how often and in which format to write every ball.
class TrajectoryDialog final : public QDialog {
public:
    TrajectoryDialog(QWidget* parent, const View& view)
        : QDialog(parent), scene_(view.script.scene), form_(new QFormLayout(this)) {
        setObjectName("trajectoryDialog");
        setWindowTitle(tr("Export Trajectories"));
        setMinimumWidth(420);
        const Rational& played = view.furthest.time;
        until_ = addField(tr("&Up to"), "trajectoryUntil", notNegative,
                          played > 0 ? Number::rounded(played, 6) : Number(defaultBallSeconds));
        every_ = addField(tr("&Every"), "trajectoryEvery", aboveZero, 0.1);
        format_->setObjectName("trajectoryFormat");
        format_->addItems({tr("CSV"), tr("CSV with semicolons and decimal commas"),
                           tr("Extended XYZ, for ASE and OVITO")});
        note_->setObjectName("trajectoryNote");
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        buttons->button(QDialogButtonBox::Ok)->setText(tr("Export…"));
        form_->addRow(tr("&Format"), format_);
        form_->addRow(note_);
        form_->addRow(error_);
        form_->addRow(buttons);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        describe();
    }

    [[nodiscard]] Rational until() const { return until_->number().exact(); }
    [[nodiscard]] Rational every() const { return every_->number().exact(); }
    [[nodiscard]] TrajectoryFormat format() const {
        return format_->currentIndex() == 2 ? TrajectoryFormat::ExtendedXyz : TrajectoryFormat::Csv;
    }
    [[nodiscard]] CsvDialect dialect() const {
        return format_->currentIndex() == 1 ? CsvDialect::Semicolon : CsvDialect::Standard;
    }

    void accept() override {
        until_->commit();
        every_->commit();
        if (until_->isValid() && every_->isValid() && describe())
            QDialog::accept();
    }

private:
    NumberField* addField(const QString& label, const QString& name, Range range,
                          const Number& value) {
        auto* field = new NumberField;
        field->setObjectName(name);
        field->setUnit("s");
        field->setRange(range);
        field->setNumber(value);
        form_->addRow(label, field);
        connect(field, &NumberField::edited, this, &TrajectoryDialog::describe);
        return field;
    }

    /// Says how much is chosen; false if that cannot be written.
    bool describe() {
        try {
            endGoal(*scene_, until());
            checkTrajectory(*scene_, every(), until());
        } catch (const InputError& error) {
            note_->clear();
            error_->setReason(reasonOf(error));
            return false;
        }
        note_->setText(
            tr("Frames: %1, each with a row for every ball. A ball that crosses a wrapped "
               "edge goes on beyond the box.")
                .arg(inThrees(QString::number(sampleCount(every(), until())))));
        error_->setReason({});
        return true;
    }

    std::shared_ptr<const Scene> scene_;
    QFormLayout* form_;
    NumberField* until_ = nullptr;
    NumberField* every_ = nullptr;
    QComboBox* format_ = new QComboBox;
    QLabel* note_ = helpLabel();
    ErrorLabel* error_ = new ErrorLabel;
};

} // namespace

void exportTrajectories(QWidget* parent, Controller& controller) {
    const auto view = controller.view();
    if (!view)
        return;
    TrajectoryDialog dialog(parent, *view);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString path =
        askExportPath(parent, dialog.windowTitle(), "trajectories",
                      dialog.format() == TrajectoryFormat::Csv ? QStringList{"csv", "txt"}
                                                               : QStringList{"xyz", "extxyz"});
    if (path.isEmpty())
        return;
    startWriting(parent, path,
                 [script = view->script, until = dialog.until(), every = dialog.every(),
                  format = dialog.format(),
                  dialect = dialog.dialect()](Sink& sink, const Monitor& monitor) {
                     Run run(script);
                     TrajectoryWriter writer(*script.scene, every, until, format, sink, dialect);
                     const std::array<measure::Observer*, 1> observers{&writer};
                     observe(run, Goal::atTime(until), observers, monitor);
                     writer.flush();
                 });
}

} // namespace carom::ui
