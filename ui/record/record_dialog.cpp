#include "ui/record/record_dialog.h"

#include "ui/export/save_path.h"
#include "ui/forms/number_field.h"
#include "ui/plots/plot_table.h"
#include "ui/record/film.h"
#include "ui/tasks/task.h"
#include "ui/text/labels.h"
#include "ui/worker/controller.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QListWidget>
#include <QMessageBox>
#include <QPushButton>

namespace carom::ui {
namespace {

class RecordDialog final : public QDialog {
public:
    RecordDialog(QWidget* parent, const View& view, Pace pace);

    [[nodiscard]] QString suffix() const { return format_->currentData().toString(); }
    /// All but the path and the overlays.
    [[nodiscard]] RecordOptions options() const;

    void accept() override;

private:
    template <class Widget>
    Widget* addRow(const QString& name, const QString& label, Widget* widget) {
        widget->setObjectName(name);
        form_->addRow(label, widget);
        return widget;
    }
    NumberField* addNumber(const QString& name, const QString& label, const Number& value,
                           const Range& range, const QString& unit);

    QFormLayout* form_;
    QComboBox* format_;
    QComboBox* size_;
    NumberField* rate_;
    QCheckBox* toEnd_;
    NumberField* until_;
    NumberField* speed_;
    QCheckBox* follow_;
    QCheckBox* dark_;
    QListWidget* plots_;
};

RecordDialog::RecordDialog(QWidget* parent, const View& view, Pace pace)
    : QDialog(parent), form_(new QFormLayout(this)) {
    setObjectName("recordDialog");
    setWindowTitle(tr("Record"));
    const Experiment experiment = view.script.scene->experiment();
    const bool ends = descriptionOf(experiment).comesToAnEnd;
    form_->addRow(helpLabel(tr("Plays the run again from its start, with what you did on the way, "
                               "and draws every frame.")));

    format_ = addRow("recordFormat", tr("&Format"), new QComboBox);
    if (findFfmpeg().isEmpty()) {
        form_->addRow(QString(), helpLabel(tr("Install ffmpeg for MP4 and GIF.")));
    } else {
        format_->addItem(tr("MP4 video"), "mp4");
        format_->addItem(tr("Animated GIF"), "gif");
    }
    format_->addItem(tr("Numbered PNGs in a folder"), "png");
    size_ = addRow("recordSize", tr("Si&ze"), new QComboBox);
    for (const QSize size :
         {QSize(640, 360), QSize(960, 540), QSize(1280, 720), QSize(1920, 1080), QSize(3840, 2160)})
        size_->addItem(QStringLiteral("%1 × %2").arg(size.width()).arg(size.height()), size);
    const RecordOptions usual;
    size_->setCurrentIndex(size_->findData(usual.size));
    rate_ = addNumber("recordRate", tr("Frames a &second"), usual.framesPerSecond,
                      {.least = 1, .most = mostFramesPerSecond, .whole = true}, {});

    toEnd_ = addRow("recordToEnd", {}, new QCheckBox(tr("To the &last collision")));
    const bool played = view.furthest.time > 0;
    until_ = addNumber("recordUntil", tr("&Until"),
                       played ? Number::rounded(view.furthest.time, 4) : 10.0, {.least = 0}, "s");
    connect(toEnd_, &QCheckBox::toggled, until_, &QWidget::setDisabled);
    toEnd_->setChecked(ends);
    speed_ = addNumber("recordSpeed", tr("S&peed"), Number::rounded(pace.speed, 3),
                       {.least = 0, .positive = true}, "×");
    follow_ = addRow("recordFollow", {}, new QCheckBox(tr("Slow down where &collisions crowd")));
    follow_->setChecked(ends && pace.followAction);
    form_->setRowVisible(toEnd_, ends);
    form_->setRowVisible(follow_, ends);
    dark_ = addRow("recordDark", {}, new QCheckBox(tr("&Dark background")));

    plots_ = addRow("recordPlots", tr("Pl&ots"), new QListWidget);
    plots_->setMinimumHeight(110);
    for (const PlotKind& kind : plotKinds(experiment)) {
        auto* item = new QListWidgetItem(kind.title, plots_);
        item->setData(Qt::UserRole, kind.name);
        item->setCheckState(Qt::Unchecked);
    }

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("&Record…"));
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    form_->addRow(buttons);
}

NumberField* RecordDialog::addNumber(const QString& name, const QString& label, const Number& value,
                                     const Range& range, const QString& unit) {
    NumberField* field = addRow(name, label, new NumberField);
    field->setRange(range);
    field->setUnit(unit);
    field->setNumber(value);
    return field;
}

RecordOptions RecordDialog::options() const {
    RecordOptions options;
    options.size = size_->currentData().toSize();
    options.framesPerSecond = static_cast<int>(rate_->number().value());
    if (!toEnd_->isChecked())
        options.until = until_->number().exact();
    options.pace = {speed_->number().value(), follow_->isChecked()};
    options.colours = dark_->isChecked() ? Colours::dark() : Colours::light();
    for (int row = 0; row < plots_->count(); ++row)
        if (plots_->item(row)->checkState() == Qt::Checked)
            options.plots << plots_->item(row)->data(Qt::UserRole).toString();
    return options;
}

void RecordDialog::accept() {
    for (NumberField* field : {rate_, until_, speed_}) {
        field->commit();
        if (field->isEnabled() && !field->isValid()) {
            field->setFocus();
            return;
        }
    }
    if (suffix() == "gif" && rate_->number().value() > mostGifFramesPerSecond)
        rate_->setError(tr("A GIF has at most %1 frames a second.").arg(mostGifFramesPerSecond));
    else
        QDialog::accept();
}

} // namespace

void recordRun(QWidget* parent, Controller& controller, const Overlays& overlays) {
    const std::shared_ptr<const View> view = controller.view();
    if (!view)
        return;
    controller.pause();
    RecordDialog dialog(parent, *view, controller.pace());
    if (dialog.exec() != QDialog::Accepted)
        return;

    RecordOptions options = dialog.options();
    const QString path = askExportPath(parent, QObject::tr("Record To"), "recording",
                                       {dialog.suffix(), "mp4", "gif", "png"});
    if (path.isEmpty())
        return;
    options.path = path;
    options.overlays = overlays;
    const auto made = std::make_shared<Recording>();
    startTask(
        parent, QObject::tr("Recording"),
        [script = controller.document().script(), options, made](const Monitor& monitor) {
            *made = record(script, options, monitor);
        },
        [parent, made] {
            auto* box = new QMessageBox(QMessageBox::Information, QObject::tr("Recording"),
                                        describe(*made), QMessageBox::Ok, parent);
            box->setObjectName("recordingDone");
            box->setTextFormat(Qt::PlainText);
            box->setAttribute(Qt::WA_DeleteOnClose);
            box->open();
        });
}

} // namespace carom::ui
