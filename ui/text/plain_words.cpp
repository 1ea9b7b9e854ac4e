#include "ui/text/plain_words.h"

#include "ui/text/labels.h"
#include "ui/text/value_text.h"

#include <QRegularExpression>

namespace carom::ui {
namespace {

/// Enough to tell apart the values that people type.
constexpr long typedDigits = 7;

QString labelUnder(const QString& owner, const Section& section, const Parameter& parameter) {
    const QString label = toQString(parameter.label);
    const bool standsAlone =
        section.key.empty() || section.key == "forces" || label.endsWith(' ' + owner.toLower());
    return standsAlone ? label : owner + ' ' + label.left(1).toLower() + label.mid(1);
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
                return QString(word).replace('.', ' ');
            for (const Parameter& parameter : section.parameters)
                if (const Address address{&section, &parameter, index}; address.key() == key)
                    return QStringLiteral("“%1”").arg(addressLabel(address));
        }
    return word;
}

} // namespace

QString entryLabel(const Section& section) {
    const QString key = toQString(section.key);
    return key.left(1).toUpper() + key.mid(1);
}

QString parameterLabel(const Section& section, const Parameter& parameter) {
    const bool listed = section.arity == Section::Arity::List;
    return labelUnder(listed ? entryLabel(section) : toQString(section.label), section, parameter);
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
        QObject::tr("%1\nKey in a file: %2").arg(toQString(address.parameter->help), key));
}

QString choiceLabel(QString choice) {
    return choice.replace("-euler", " Euler").replace("euler", "Euler").replace("verlet", "Verlet");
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
        R"(|(?<decimal>-?\d(?:\.\d+)?e[-+]\d{1,9}))(?=[.,:;)]?(?:\s|$))|[^\s"(]+)");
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
