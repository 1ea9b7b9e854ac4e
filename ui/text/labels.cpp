#include "ui/text/labels.h"

#include "ui/text/plain_words.h"
#include "ui/theme/theme.h"

#include <QEvent>
#include <QScrollArea>
#include <QTextDocument>
#include <QTimer>

namespace carom::ui {
namespace {

void scaleLabelFont(QLabel& label, double scale, QFont::Weight weight) {
    QFont font = label.font();
    font.setPointSizeF(QFontInfo(font).pointSizeF() * scale);
    font.setWeight(weight);
    label.setFont(font);
}

constexpr double smallType = 0.92;

} // namespace

QString asSentence(QString message) {
    message = inPlainWords(message);
    // A file's name at the start keeps its spelling.
    const QString firstWord = message.section(' ', 0, 0);
    if (!firstWord.isEmpty() && std::all_of(firstWord.begin(), firstWord.end(),
                                            [](QChar letter) { return letter.isLetter(); }))
        message[0] = message[0].toUpper();
    return message;
}

QString onTwoLines(QString text) {
    qsizetype best = -1;
    for (qsizetype at = 0; at < text.size(); ++at)
        if (text[at] == ' ' && std::abs(2 * at - text.size()) < std::abs(2 * best - text.size()))
            best = at;
    return best < 0 ? '\n' + text : text.replace(best, 1, '\n');
}

QLabel* plainLabel(const QString& text, QWidget* parent) {
    auto* label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QLabel* helpLabel(const QString& text, QWidget* parent) {
    QLabel* label = plainLabel(text, parent);
    label->setWordWrap(true);
    label->setForegroundRole(QPalette::PlaceholderText);
    scaleLabelFont(*label, smallType, QFont::Normal);
    return label;
}

QLabel* headingLabel(const QString& text, double scale, QWidget* parent) {
    QLabel* label = plainLabel(text, parent);
    scaleLabelFont(*label, scale, QFont::DemiBold);
    return label;
}

QString plainToolTip(const QString& text) {
    return text.isEmpty() ? text : Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

ErrorLabel::ErrorLabel(QWidget* parent) : QLabel(parent) {
    setObjectName("error");
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QSizePolicy policy = sizePolicy();
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    scaleLabelFont(*this, smallType, QFont::Normal);
    hide();
}

void ErrorLabel::setReason(const QString& reason) {
    recolour();
    // A new reason scrolls into view, once the layouts around it have made room.
    constexpr int layoutMs = 50;
    if (!reason.isEmpty() && asSentence(reason) != text())
        QTimer::singleShot(layoutMs, this, [this] {
            for (QWidget* outer = this; outer != nullptr; outer = outer->parentWidget())
                if (auto* area = qobject_cast<QScrollArea*>(outer); area != nullptr && isVisible())
                    area->ensureWidgetVisible(this, 0, 0);
        });
    setText(asSentence(reason));
    setToolTip(plainToolTip(reason));
    setHidden(reason.isEmpty());
}

void ErrorLabel::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange)
        recolour();
    QLabel::changeEvent(event);
}

void ErrorLabel::recolour() {
    const QColor colour = errorColour(palette());
    if (palette().color(QPalette::WindowText) == colour)
        return;
    QPalette own;
    own.setColor(QPalette::WindowText, colour);
    setPalette(own);
}

} // namespace carom::ui
