#include "ui/plots/axes_dialog.h"

#include "core/model/error.h"
#include "ui/forms/optional_number.h"
#include "ui/text/labels.h"

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>

namespace carom::ui {
namespace {

QCheckBox* addTick(QFormLayout& form, const QString& name, const QString& text, bool on) {
    auto* box = new QCheckBox(text);
    box->setObjectName(name);
    box->setChecked(on);
    form.addRow(box);
    return box;
}

/// One axis's rows.
class ScaleRows {
public:
    ScaleRows(QFormLayout& form, const QString& axis, const FigureOptions::Scale& scale)
        : logarithmic_(addTick(form, axis + "Logarithmic", QObject::tr("Logarithmic &%1").arg(axis),
                               scale.logarithmic)),
          low_(form, {axis + "From", QObject::tr("%1 from").arg(axis), {}, {}, anyDouble, 0.0}),
          high_(form, {axis + "To", QObject::tr("%1 to").arg(axis), {}, {}, anyDouble, 1.0}) {
        low_.set(scale.limits.low);
        high_.set(scale.limits.high);
    }

    /// Throws InputError.
    [[nodiscard]] FigureOptions::Scale scale() const {
        return {logarithmic_->isChecked(), {low_.value(), high_.value()}};
    }

private:
    static constexpr Range anyDouble{.least = -1e300, .most = 1e300};

    QCheckBox* logarithmic_;
    OptionalNumber low_;
    OptionalNumber high_;
};

} // namespace

std::optional<FigureOptions> askFigureOptions(QWidget* parent, const FigureOptions& present) {
    QDialog dialog(parent);
    dialog.setObjectName("axesDialog");
    dialog.setWindowTitle(QObject::tr("Axes and Title"));
    dialog.setMinimumWidth(380);
    auto* form = new QFormLayout(&dialog);
    auto* title = new QLineEdit(present.title);
    title->setObjectName("plotTitle");
    form->addRow(QObject::tr("&Title"), title);
    const ScaleRows x(*form, "x", present.x);
    const ScaleRows y(*form, "y", present.y);
    const QCheckBox* equal =
        addTick(*form, "equalScales", QObject::tr("&One scale for both axes"), present.equalScale);
    auto* error = new ErrorLabel;
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(error);
    form->addRow(buttons);

    FigureOptions chosen;
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, [&] {
        try {
            chosen = {title->text(), x.scale(), y.scale(), equal->isChecked()};
            checkFigureOptions(chosen);
            dialog.accept();
        } catch (const InputError& fault) {
            error->setReason(reasonOf(fault));
        }
    });
    return dialog.exec() == QDialog::Accepted ? std::optional(chosen) : std::nullopt;
}

} // namespace carom::ui
