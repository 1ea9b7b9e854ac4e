#include "core/model/error.h"
#include "ui/export/export_dialogs.h"
#include "ui/export/save_path.h"
#include "ui/tasks/task.h"
#include "ui/text/labels.h"

#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QGuiApplication>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>

namespace carom::ui {
namespace {

/// Asks for a picture's format, size and colours, and remembers them.
class PictureDialog final : public QDialog {
public:
    explicit PictureDialog(QWidget* parent) : QDialog(parent) {
        setObjectName("pictureDialog");
        setWindowTitle(tr("Save Picture"));
        format_->setObjectName("pictureFormat");
        format_->addItem(tr("PNG image"), "png");
        format_->addItem(tr("SVG drawing"), "svg");
        format_->addItem(tr("PDF document"), "pdf");
        const QString lastFormat = settings_.value("export/pictureFormat").toString().toLower();
        format_->setCurrentIndex(std::max(0, format_->findData(lastFormat)));
        background_->setObjectName("pictureBackground");
        background_->addItems({tr("White"), tr("Dark")});
        buttons_->button(QDialogButtonBox::Ok)->setText(tr("Save…"));

        form_->addRow(tr("&Format"), format_);
        const PictureOptions usual;
        width_ = addSpinBox(tr("&Width"), "pictureWidth", {240, 8000}, usual.size.width(), " px");
        height_ =
            addSpinBox(tr("&Height"), "pictureHeight", {180, 8000}, usual.size.height(), " px");
        dpi_ = addSpinBox(tr("&Resolution"), "pictureDpi", {48, 1200}, usual.dpi, " dpi");
        form_->addRow(tr("&Background"), background_);
        form_->addRow(result_);
        form_->addRow(error_);
        form_->addRow(buttons_);
        setMinimumWidth(360);

        connect(format_, &QComboBox::currentIndexChanged, this, &PictureDialog::describe);
        connect(buttons_, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
        describe();
    }

    [[nodiscard]] QString suffix() const { return format_->currentData().toString(); }
    [[nodiscard]] PictureOptions options() const {
        return {{width_->value(), height_->value()},
                dpi_->value(),
                background_->currentIndex() == 0 ? Colours::light() : Colours::dark()};
    }

    void accept() override {
        settings_.setValue("export/pictureFormat", suffix());
        for (const QSpinBox* box : {width_, height_, dpi_})
            settings_.setValue("export/" + box->objectName(), box->value());
        QDialog::accept();
    }

private:
    QSpinBox* addSpinBox(const QString& label, const QString& name, std::pair<int, int> range,
                         int usual, const QString& unit) {
        auto* box = new QSpinBox;
        box->setObjectName(name);
        box->setRange(range.first, range.second);
        box->setSuffix(unit);
        box->setValue(settings_.value("export/" + name, usual).toInt());
        form_->addRow(label, box);
        connect(box, &QSpinBox::valueChanged, this, &PictureDialog::describe);
        return box;
    }

    void describe() {
        constexpr double centimetresPerPixel = 2.54 / 96;
        const bool raster = suffix() == "png";
        dpi_->setEnabled(raster);
        const QSizeF paper = QSizeF(options().size) * centimetresPerPixel;
        QString text =
            tr("%1 × %2 cm on paper").arg(paper.width(), 0, 'f', 1).arg(paper.height(), 0, 'f', 1);
        QString fault;
        try {
            if (const QSize pixels = raster ? pixelSize(options()) : QSize(); raster)
                text += tr(", in %1 × %2 dots").arg(pixels.width()).arg(pixels.height());
        } catch (const InputError& error) {
            fault = reasonOf(error);
        }
        result_->setText(text);
        error_->setReason(fault);
        buttons_->button(QDialogButtonBox::Ok)->setEnabled(fault.isEmpty());
    }

    QSettings settings_;
    QFormLayout* form_ = new QFormLayout(this);
    QComboBox* format_ = new QComboBox;
    QSpinBox* width_ = nullptr;
    QSpinBox* height_ = nullptr;
    QSpinBox* dpi_ = nullptr;
    QComboBox* background_ = new QComboBox;
    QLabel* result_ = helpLabel();
    ErrorLabel* error_ = new ErrorLabel;
    QDialogButtonBox* buttons_ =
        new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
};

} // namespace

void savePictureAs(QWidget* parent, const Picture& picture, const QString& name) {
    PictureDialog dialog(parent);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString path =
        askExportPath(parent, dialog.windowTitle(), name, {dialog.suffix(), "png", "svg", "pdf"});
    if (path.isEmpty())
        return;
    try {
        startWriting(parent, path, preparePicture(picture, dialog.options(), pictureFormat(path)));
    } catch (const std::runtime_error& error) {
        showWarning(parent, dialog.windowTitle(), reasonOf(error));
    }
}

void copyPicture(const Picture& picture) {
    QGuiApplication::clipboard()->setImage(renderImage(picture, {}));
}

} // namespace carom::ui
