#include "ui/forms/digits_field.h"

#include "core/blocks/pi.h"
#include "core/model/limits.h"
#include "ui/forms/window_keys.h"

#include <QHBoxLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace carom::ui {
namespace {

/// Digits. A longer mass is spelt as a power.
constexpr long longestPlainMass = 11;

class WholeNumberBox final : public QSpinBox {
public:
    WholeNumberBox(const QString& name, int least, int most) {
        setObjectName(name);
        setRange(least, most);
        setKeyboardTracking(false);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        lineEdit()->setTextMargins(3, 0, 0, 0);
        passWindowKeys(*this, *lineEdit(), [this] { interpretText(); });
    }
};

} // namespace

DigitsField::DigitsField(QWidget* parent)
    : QWidget(parent), digits_(new WholeNumberBox("digits", 0, limits::digits)),
      base_(new WholeNumberBox("base", 2, 36)) {
    digits_->setSpecialValueText("–");
    base_->setPrefix(tr("base "));
    base_->setAccessibleName(tr("Number base"));
    base_->setValue(10);
    base_->setMinimumWidth(base_->sizeHint().width());
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(4);
    for (QSpinBox* box : {digits_, base_}) {
        row->addWidget(box);
        connect(box, &QSpinBox::valueChanged, this, &DigitsField::edited);
    }
    setFocusProxy(digits_);
}

void DigitsField::load(const blocks::Setup& setup) {
    const QSignalBlocker quiet(this);
    digits_->setValue(static_cast<int>(blocks::digitsForRatio(setup, base()).value_or(0)));
}

void DigitsField::store(blocks::Setup& setup) const {
    if (digits_->value() == 0)
        return;
    const Number ratio = blocks::ratioForDigits(digits_->value(), base());
    const Rational mass = ratio.exact() * setup.small.mass.exact();
    const Number decimal = Number::rounded(mass, 30);
    if (setup.small.mass.exact() != 1 && decimal.exact() == mass) {
        setup.big.mass = decimal;
    } else {
        // No short decimal holds the product, and only the exact ratio gives the digits.
        setup.small.mass = 1.0;
        const bool isShort = ratio.exact() < powerOfTen(longestPlainMass);
        setup.big.mass = isShort ? Number(ratio.value()) : ratio;
    }
}

int DigitsField::base() const {
    return base_->value();
}

void DigitsField::setBase(int base) {
    const QSignalBlocker quiet(this);
    base_->setValue(base);
}

} // namespace carom::ui
