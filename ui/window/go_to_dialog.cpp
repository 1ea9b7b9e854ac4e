#include "ui/window/go_to_dialog.h"

#include "ui/forms/number_field.h"
#include "ui/text/labels.h"
#include "ui/text/number_text.h"
#include "ui/worker/controller.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QVBoxLayout>

namespace carom::ui {
namespace {

/// None when it is not known, or when the engine at work may count otherwise.
std::optional<Integer> lastCollision(const Controller& controller) {
    const auto view = controller.view();
    if (!view || view->frame.report.engine != "exact" || !controller.proved())
        return std::nullopt;
    return controller.proved()->collisions;
}

} // namespace

void askWhereToGo(QWidget* parent, Controller& controller, TimelineAxis axis) {
    const bool byTime = axis == TimelineAxis::Time;
    auto* dialog = new QDialog(parent);
    dialog->setObjectName("goToDialog");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(byTime ? QObject::tr("Go to Time") : QObject::tr("Go to Collision"));
    dialog->setMinimumSize(380, 120);

    auto* field = new NumberField;
    field->setObjectName("destination");
    // Balls keep time in a double, which after 1e9 s is coarser than a tenth of a microsecond.
    const bool exact = controller.document().scene().description().anyMagnitude;
    field->setRange(byTime ? Range{.least = 0, .most = exact ? 1e300 : 1e9}
                           : Range{.least = 0, .whole = true});
    field->setUnit(byTime ? "s" : "");
    if (const auto view = controller.view())
        field->setNumber(byTime ? Number::rounded(view->frame.place.time, 6)
                                : Number::parse(view->frame.place.collisions.get_str()));
    QString help = byTime ? QObject::tr("A time in the past or the future, such as 2.5 or 1/60.")
                          : QObject::tr("A number of any length, such as 157 or 10^40.");
    if (const auto last = lastCollision(controller); last && !byTime)
        help += QObject::tr(" The last is %1.").arg(countText(*last));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(helpLabel(help));
    column->addWidget(field);
    column->addStretch();
    column->addWidget(buttons);

    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, [=, &controller] {
        field->commit();
        if (!field->isValid())
            return;
        const Rational value = field->number().exact();
        if (const auto last = lastCollision(controller); !byTime && last && value > *last) {
            field->setError(QObject::tr("The blocks collide only %1 times.").arg(countText(*last)));
            return;
        }
        controller.seek(byTime ? Goal::atTime(value) : Goal::atCollision(value.get_num()));
        dialog->accept();
    });
    dialog->open();
    field->selectAll();
}

} // namespace carom::ui
