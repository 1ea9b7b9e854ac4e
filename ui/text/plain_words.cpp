#include "ui/text/plain_words.h"

#include "core/balls/nouns.h"
#include "ui/text/labels.h"
#include "ui/text/value_text.h"

#include <QRegularExpression>

namespace carom::ui {
namespace {

/// Enough to tell apart the values that people type.
constexpr long typedDigits = 7;

struct Spelling {
    std::string_view key;
    std::string_view words;
};

constexpr auto entryNouns = std::to_array<Spelling>({
    {"ball", phrase("Ball")},
    {"wall", phrase("Wall")},
    {"arc", phrase("Arc")},
    {"piston", phrase("Piston")},
    {"link", phrase("Link")},
    {"fill", phrase("Fill")},
    {"change", phrase("Change")},
});

/// Engines and precisions are not among them: those go by their names in every language.
constexpr auto choiceWords = std::to_array<Spelling>({
    {"euler", "Euler"},
    {"verlet", "Verlet"},
    {"semi-implicit-euler", phrase("semi-implicit Euler")},
    {"time", phrase("time up")},
    {"none", phrase("none")},
    {"walls", phrase("walls")},
    {"wrap", phrase("wrap")},
    {"open", phrase("open")},
    {"string", phrase("string")},
    {"rod", phrase("rod")},
    {"spring", phrase("spring")},
    {"after", phrase("after")},
    {"before", phrase("before")},
    {"between", phrase("between")},
    {"impulse", phrase("impulse")},
    {"swap", phrase("swap")},
    {"pair", phrase("pair")},
    {"wall", phrase("wall")},
    {"piston", phrase("piston")},
    {"separated", phrase("separated")},
    {"collapsed", phrase("collapsed")},
    {"stalled", phrase("stalled")},
    {"escaped", phrase("escaped")},
    {"collision", phrase("collision")},
});

QString labelUnder(const QString& owner, const Section& section, const Parameter& parameter) {
    const QString label = translated(parameter.label);
    const bool standsAlone =
        section.key.empty() || section.key == "forces" ||
        toQString(parameter.label).endsWith(' ' + toQString(section.label).toLower()) ||
        parameter.key == "other";
    return standsAlone ? label : ownedLabel(owner, label);
}

QString numberWords(const Number& number) {
    constexpr qsizetype longestFraction = 9;
    QString spelling = toQString(number.spelling());
    const bool readsWell =
        spelling.contains('/') && !spelling.contains('^') && spelling.size() <= longestFraction;
    return readsWell ? spelling.replace('-', QChar(u'−')) : valueLabel(number.exact(), typedDigits);
}

QString pointWords(const balls::Point& point) {
    return QStringLiteral("(%1, %2)").arg(numberWords(point.x), numberWords(point.y));
}

/// For "big.mass", "ball.3.mass", "allow_overlap" or "fill.0"; any other word as it is.
QString keyWords(const QString& word) {
    const std::size_t index = word.section('.', 1, 1).toULongLong();
    const std::string key = word.toStdString();
    for (const Experiment experiment : allExperiments)
        for (const Section& section : sections(experiment)) {
            if (section.arity == Section::Arity::List &&
                key == std::string(section.key) + '.' + std::to_string(index))
                return shownText(balls::nameOne(section.key, index));
            for (const Parameter& parameter : section.parameters)
                if (const Address address{&section, &parameter, index}; address.key() == key)
                    return QObject::tr("“%1”").arg(addressLabel(address));
        }
    return word;
}

} // namespace

QString ownedLabel(const QString& owner, const QString& label) {
    //: Whose, then what: "Big block", "mass". Outside English the second keeps its capital.
    return QObject::tr("%1 %2", "an owner and its quantity")
        .arg(owner, speaksEnglish() ? label.left(1).toLower() + label.mid(1) : label);
}

QString entryLabel(const Section& section) {
    const auto noun = std::ranges::find(entryNouns, section.key, &Spelling::key);
    return translated(noun != entryNouns.end() ? noun->words : section.label);
}

QString parameterLabel(const Section& section, const Parameter& parameter) {
    const bool listed = section.arity == Section::Arity::List;
    return labelUnder(listed ? entryLabel(section) : translated(section.label), section, parameter);
}

QString addressLabel(const Address& address) {
    const Section& section = *address.section;
    if (section.arity != Section::Arity::List)
        return parameterLabel(section, *address.parameter);
    return labelUnder(entryLabel(section) + ' ' + QString::number(address.index), section,
                      *address.parameter);
}

QString parameterToolTip(const Address& address) {
    // One field may serve each entry of a list in turn.
    const QString key =
        toQString(Address{address.section, address.parameter}.key()).replace(".0.", ".N.");
    return plainToolTip(
        QObject::tr("%1\nKey in a file: %2").arg(translated(address.parameter->help), key));
}

QString choiceLabel(const QString& choice) {
    QStringList parts = choice.split(", ");
    for (QString& part : parts)
        if (const auto known = std::ranges::find(choiceWords, part.toStdString(), &Spelling::key);
            known != choiceWords.end())
            part = translated(known->words);
    return parts.join(", ");
}

QString valueWords(const Value& value, std::string_view unit) {
    const QString suffix = (unit.empty() || unit == "°" ? "" : " ") + toQString(unit);
    if (const auto* flag = std::get_if<bool>(&value))
        return *flag ? QObject::tr("yes") : QObject::tr("no");
    if (const auto* number = std::get_if<Number>(&value))
        return numberWords(*number) + suffix;
    if (const auto* point = std::get_if<balls::Point>(&value))
        return pointWords(*point) + suffix;
    if (const auto* region = std::get_if<std::optional<balls::Region>>(&value))
        return *region ? QObject::tr("%1 to %2%3")
                             .arg(pointWords((*region)->from), pointWords((*region)->to), suffix)
                       : QObject::tr("the whole box");
    return choiceLabel(toQString(valueText(value)));
}

QString inPlainWords(const QString& message) {
    static const QRegularExpression lineOfAFile(R"(^[^"]+?:\d+: )");
    // The last alternative passes over any other word whole, a file's name included.
    static const QRegularExpression piece(
        R"("[^"]*"|(?:(?<key>[a-z]+(?:[._][a-z0-9]+)+)|10\^(?<power>\d{1,9}))"
        R"(|(?<decimal>-?\d(?:\.\d+)?e[-+]\d{1,9}))(?=[.,:;)]?(?:\s|$))|[^\s"(]+)",
        QRegularExpression::UseUnicodePropertiesOption); // French has spaces that do not break
    if (message.contains(lineOfAFile))
        return message;
    QString plain;
    qsizetype done = 0;
    for (auto pieces = piece.globalMatch(message); pieces.hasNext();) {
        const auto match = pieces.next();
        plain += message.mid(done, match.capturedStart() - done);
        done = match.capturedEnd();
        if (match.hasCaptured(u"key"))
            plain += keyWords(match.captured());
        else if (match.hasCaptured(u"power"))
            plain += tenToThe(match.captured(u"power").toLong());
        else if (match.hasCaptured(u"decimal"))
            plain += decimalLabel(match.captured(), typedDigits);
        else
            plain += match.captured();
    }
    return plain + message.mid(done);
}

} // namespace carom::ui
