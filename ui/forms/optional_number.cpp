#include "ui/forms/optional_number.h"

#include "core/model/error.h"
#include "ui/forms/number_field.h"
#include "ui/text/labels.h"
#include "ui/text/plain_words.h"

#include <QCheckBox>
#include <QFormLayout>

namespace carom::ui {

OptionalNumber::OptionalNumber(QFormLayout& form, const Spec& spec)
    : form_(&form), given_(new QCheckBox(spec.label)), field_(new NumberField), unit_(spec.unit) {
    given_->setObjectName(spec.name + "Given");
    given_->setToolTip(spec.help);
    field_->setObjectName(spec.name);
    field_->setAccessibleName(QString(spec.label).remove('&'));
    field_->setUnit(spec.unit);
    field_->setRange(spec.range);
    field_->setNumber(spec.first);
    field_->setEnabled(false);
    given_->setMinimumHeight(field_->sizeHint().height()); // so that the two line up
    QObject::connect(given_, &QCheckBox::toggled, field_, &QWidget::setEnabled);
    form.addRow(given_, field_);
}

std::optional<Number> OptionalNumber::number() const {
    if (!given_->isChecked() || !form_->isRowVisible(field_))
        return std::nullopt;
    field_->commit();
    if (!field_->isValid())
        throw InputError(QObject::tr("%1: %2")
                             .arg(field_->accessibleName(), asSentence(field_->error()))
                             .toStdString());
    return field_->number();
}

std::optional<double> OptionalNumber::value() const {
    const std::optional<Number> given = number();
    return given ? std::optional(given->value()) : std::nullopt;
}

QString OptionalNumber::words() const {
    if (!given_->isChecked() || !form_->isRowVisible(field_))
        return {};
    return field_->accessibleName() + ' ' + valueWords(field_->number(), unit_.toStdString());
}

void OptionalNumber::set(std::optional<double> value) const {
    given_->setChecked(value.has_value());
    if (value)
        field_->setNumber(*value);
}

void OptionalNumber::setVisible(bool visible) const {
    form_->setRowVisible(field_, visible);
}

} // namespace carom::ui
