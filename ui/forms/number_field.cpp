#include "ui/forms/number_field.h"

#include "core/model/error.h"
#include "core/model/limits.h"
#include "ui/forms/window_keys.h"
#include "ui/text/labels.h"
#include "ui/text/number_text.h"
#include "ui/theme/flat_style.h"
#include "ui/theme/theme.h"

#include <QFocusEvent>
#include <QLineEdit>
#include <QPainter>
#include <QVBoxLayout>

namespace carom::ui {

/// A line edit with muted notes at its right end.
class NumberField::Line final : public QLineEdit {
public:
    void setNotes(const QString& understood, const QString& unit, bool marked) {
        understood_ = understood;
        unit_ = unit;
        marked_ = marked;
        makeRoom();
        setAccessibleDescription((understood + " " + unit).trimmed());
        update();
    }

    [[nodiscard]] QSize sizeHint() const override {
        return {widthOf("0000000000" + unit_) + 3 * gap, QLineEdit::sizeHint().height()};
    }
    [[nodiscard]] QSize minimumSizeHint() const override {
        return {widthOf("0000" + unit_) + 3 * gap, sizeHint().height()};
    }

protected:
    void resizeEvent(QResizeEvent* event) override {
        QLineEdit::resizeEvent(event);
        makeRoom();
    }

    void focusOutEvent(QFocusEvent* event) override {
        QLineEdit::focusOutEvent(event);
        if (event->reason() != Qt::PopupFocusReason &&
            event->reason() != Qt::ActiveWindowFocusReason)
            setCursorPosition(0); // the sign and the leading digits matter most
    }

    void paintEvent(QPaintEvent* event) override {
        QLineEdit::paintEvent(event);
        QPainter painter(this);
        const QString both = (understood_ + " " + unit_).trimmed();
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(rect().adjusted(0, 0, -gap, 0), Qt::AlignRight | Qt::AlignVCenter,
                         fits(both)    ? both
                         : fits(unit_) ? unit_
                                       : QString());
        if (marked_)
            drawRoundedPanel(painter, rect(), Qt::transparent, errorColour(palette()));
    }

private:
    static constexpr int gap = 6; // px
    [[nodiscard]] int widthOf(const QString& text) const {
        return fontMetrics().horizontalAdvance(text);
    }
    /// Notes give way to the number.
    [[nodiscard]] bool fits(const QString& note) const {
        return widthOf(text()) + widthOf(note) + 5 * gap / 2 <= width();
    }
    void makeRoom() {
        setTextMargins(gap / 2, 0, unit_.isEmpty() || !fits(unit_) ? 0 : widthOf(unit_) + gap, 0);
    }

    QString understood_;
    QString unit_;
    bool marked_ = false;
};

NumberField::NumberField(QWidget* parent)
    : QWidget(parent), line_(new Line), errorLabel_(new ErrorLabel) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(line_);
    column->addWidget(errorLabel_);
    setFocusProxy(line_);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Maximum);
    // Past any number that the parser takes, so that it refuses what the line would cut short.
    line_->setMaxLength(8 * limits::decimalExponent);
    passWindowKeys(*line_, *line_, [this] { commit(); });

    connect(line_, &QLineEdit::textChanged, this, [this] {
        read();
        setError({});
    });
    connect(line_, &QLineEdit::editingFinished, this, &NumberField::commit);
    setNumber(0.0);
}

NumberField::~NumberField() {
    // ~QWidget takes the focus away, and the line must not then commit to a field that is gone.
    line_->disconnect(this);
}

void NumberField::setNumber(const Number& number) {
    typed_ = committed_ = number;
    const QString spelling = fieldText(number);
    if (line_->text() != spelling) {
        line_->setText(spelling);
        line_->setCursorPosition(0); // a long number shows its leading digits
    }
    line_->setModified(false);
    setError({});
}

void NumberField::setRange(Range range) {
    range_ = range;
    read();
}

void NumberField::setUnit(const QString& unit) {
    unit_ = unit;
    annotate();
}

void NumberField::setError(const QString& reason) {
    const bool changed = std::exchange(error_, reason) != reason;
    errorLabel_->setReason(compact_ ? QString() : reason);
    annotate();
    if (changed)
        Q_EMIT errorChanged();
}

void NumberField::setCompact(bool compact) {
    compact_ = compact;
    setError(error_);
}

void NumberField::selectAll() {
    line_->selectAll();
}

void NumberField::commit() {
    if (!isValid()) {
        setError(fault_);
    } else if (line_->isModified() || typed_ != committed_) {
        setNumber(typed_);
        Q_EMIT edited();
    }
}

void NumberField::read() {
    try {
        const Number number = readTypedNumber(line_->text(), locale());
        const Text objection = range_.objection(number);
        fault_ = objection.empty() ? QString() : tr("It %1.").arg(shownText(objection));
        if (isValid())
            typed_ = number;
    } catch (const InputError& error) {
        fault_ = reasonOf(error);
    }
}

void NumberField::annotate() {
    QString understood = isValid() ? understoodText(typed_) : QString();
    // Plain digits say it themselves.
    const QString text = line_->text().trimmed();
    if (understood.mid(2).remove(QChar(0x202f)) == text ||
        text == QString::number(typed_.value(), 'f', QLocale::FloatingPointShortest))
        understood.clear();
    line_->setNotes(understood, unit_, !error_.isEmpty());
    line_->setToolTip(plainToolTip(error_.isEmpty() ? understood : asSentence(error_)));
}

} // namespace carom::ui
