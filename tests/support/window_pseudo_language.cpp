#include "tests/support/window_pseudo_language.h"

#include "tests/support/window_text.h"

#include <QAction>
#include <QComboBox>
#include <QLineEdit>
#include <QRegularExpression>
#include <QTextDocumentFragment>
#include <QWidget>

namespace carom::test {
namespace {

QString pseudoLetters(QChar letter) {
    // None reaches higher or further out than the real languages' letters.
    constexpr QStringView lower = u"áƀĉđéƒĝħíĵƙŀɱñóþɋʀšŧúṽŵẋýž";
    constexpr QStringView upper = u"ΑΒСDΕϜǤΗΙЈΚĿΜΝΟΡQЯЅΤƱѴԜΧΥΖ";
    if (letter.unicode() > u'z' || !letter.isLetter())
        return letter;
    const int place = letter.toLower().unicode() - u'a';
    const QChar accented = lower[place];
    const QString first = letter.isUpper() ? upper[place] : accented;
    return QStringView(u"aeiou").contains(letter.toLower()) ? first + accented : first;
}

bool hasPlainWord(QString text) {
    static const QRegularExpression sameEverywhere(
        R"(\b(auto|exact|event|step|naive|double|float|Euler|Verlet|Enskog|Maxwell|Boltzmann)"
        R"(|Carom|rad|dpi|log)\b)");
    static const QRegularExpression word("[A-Za-z]{3}");
    return text.remove(sameEverywhere).contains(word);
}

/// Without the keys that many of them give.
QString toolTipWords(const QString& tip) {
    static const QRegularExpression key(R"((^|: )[a-z][\w.*-]*$|\b[a-z]+\.[\w.]+)");
    return QTextDocumentFragment::fromHtml(tip).toPlainText().remove(key);
}

QStringList wordsOf(QWidget& widget) {
    QStringList texts{widget.accessibleName(), toolTipWords(widget.toolTip())};
    // A field has what is typed, and a file holds.
    const bool field =
        widget.inherits("QLineEdit") || widget.parentWidget()->inherits("QPlainTextEdit");
    if (const auto* line = qobject_cast<const QLineEdit*>(&widget))
        texts << line->placeholderText();
    if (widget.isVisible() && !field)
        texts << paintedText(widget);
    if (const auto* box = qobject_cast<const QComboBox*>(&widget))
        for (int item = 0; item < box->count(); ++item)
            texts << box->itemText(item)
                  << toolTipWords(box->itemData(item, Qt::ToolTipRole).toString());
    for (const QAction* action : widget.actions())
        if (!action->objectName().startsWith("language-")) // each is in its own
            texts << action->text() << toolTipWords(action->toolTip());
    return texts;
}

} // namespace

QString PseudoLanguage::translate(const char* /*context*/, const char* source,
                                  const char* /*disambiguation*/, int /*count*/) const {
    // Placeholders, tags, file patterns and keys stay, as a translator leaves them.
    static const QRegularExpression piece(
        R"((%L?[\dn]|\{[^}]*\}|<[^>]*>|\*\.\w+|\b[a-z]+[._][a-z._]*[a-z]|^QT_\w+)|.)",
        QRegularExpression::DotMatchesEverythingOption);
    QString words;
    for (const QRegularExpressionMatch& match : piece.globalMatch(QString::fromUtf8(source)))
        words += match.hasCaptured(1) ? match.captured() : pseudoLetters(match.captured().front());
    return words;
}

QStringList untranslatedText(QWidget& window) {
    QStringList texts{window.windowTitle()};
    for (QWidget* widget : window.findChildren<QWidget*>())
        if (widget->window() == &window || widget->inherits("QMenu"))
            texts << wordsOf(*widget);
    texts.removeIf([](const QString& text) { return !hasPlainWord(text); });
    texts.removeDuplicates();
    return texts;
}

} // namespace carom::test
