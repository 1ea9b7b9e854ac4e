#include "ui/document/secrets.h"

#include "core/model/error.h"
#include "ui/document/preset_words.h"
#include "ui/text/labels.h"

#include <QLocale>
#include <QRegularExpression>

#include <fmt/format.h>

namespace carom::ui {

std::optional<Address> namedValue(const Scene& scene, const std::string& name) {
    try {
        return findKey(scene, toQString(name).replace(".*.", ".0.").toStdString());
    } catch (const InputError&) {
        return std::nullopt;
    }
}

Secrets::Secrets(const Scene& scene) {
    if (!scene.lesson.hide)
        return;
    for (const std::string& name : *scene.lesson.hide) {
        names_.insert(name);
        const std::size_t lastPart = name.rfind('.') + 1;
        keys_.insert(name.substr(lastPart));
        if (const std::optional<Address> address = namedValue(scene, name))
            addKey(scene, *address, name.substr(0, lastPart));
    }
    if (scene.description().isSandbox) {
        fillIds_ = {scene.balls().balls.size()};
        for (const balls::Fill& fill : scene.balls().fills)
            fillIds_.push_back(fillIds_.back() + static_cast<std::size_t>(fill.count.value()));
    }
}

void Secrets::addKey(const Scene& scene, const Address& address, const std::string& prefix) {
    const Parameter& own = *address.parameter;
    for (const Parameter& other : address.section->parameters)
        if (other.insteadOf == own.key || other.key == own.insteadOf)
            names_.insert(prefix + std::string(other.key));
    const Value value = address.get(scene);
    if (const auto* number = std::get_if<Number>(&value))
        magnitudes_.push_back(std::abs(number->value()));
    else if (const auto* point = std::get_if<balls::Point>(&value))
        for (const double part : {point->x.value(), point->y.value(), length(point->value())})
            if (part != 0)
                magnitudes_.push_back(std::abs(part));
}

bool Secrets::hides(const Address& address) const {
    return address.section->arity == Section::Arity::List
               ? hides(address.section->key, address.index, address.parameter->key)
               : hides(address.key());
}

bool Secrets::hides(std::string_view list, std::size_t id, std::string_view key) const {
    if (!any())
        return false;
    if (hides(fmt::format("{}.{}.{}", list, id, key)) || hides(fmt::format("{}.*.{}", list, key)))
        return true;
    const auto next = std::ranges::upper_bound(fillIds_, id);
    return list == "ball" && next != fillIds_.begin() && next != fillIds_.end() &&
           hides("fill", static_cast<std::size_t>(next - fillIds_.begin() - 1), key);
}

bool Secrets::hidesUnit(const QString& unit) const {
    static const QRegularExpression withMass("kg|J|N");
    static const QRegularExpression withSpeed("m/s(?!²)|J|N.s");
    return (hidesAny("mass") && unit.contains(withMass)) ||
           ((hidesAny("velocity") || hidesAny("speed")) && unit.contains(withSpeed));
}

bool Secrets::isHiddenNumber(QString word) const {
    const double unit = word.endsWith('%') ? 0.01 : 1;
    word.removeIf([](QChar each) { return each == '%' || each.isSpace(); });
    // A comma may group digits or be the decimal mark.
    for (const QString& spelling : {QString(word).remove(','), QString(word).replace(',', '.')}) {
        try {
            const double number = unit * Number::parse(spelling.toStdString()).value();
            constexpr double asRounded = 0.006; // 0.67 mentions 2/3
            if (std::ranges::any_of(magnitudes_, [&](double hidden) {
                    return number == hidden || std::abs(number / hidden - 1) <= asRounded;
                }))
                return true;
        } catch (const InputError&) {
            continue; // such as a version's 1.2.3
        }
    }
    return false;
}

QString Secrets::masked(QString line) const {
    static const QRegularExpression ofPi(R"(π|\bpi\b|\b3[.,]?14\d*)",
                                         QRegularExpression::CaseInsensitiveOption);
    // Many languages set a space before %, and a narrow or unbreakable one between thousands.
    static const QRegularExpression number(
        R"(\d+(?:[.,/^e]-?\d+|[\xa0\x{2009}\x{202f}]\d{3})*(?:\h?%)?)");
    if (hides(pi))
        line.replace(ofPi, "?");
    QRegularExpressionMatch match;
    for (qsizetype at = 0; !magnitudes_.empty() && (at = line.indexOf(number, at, &match)) >= 0;) {
        if (isHiddenNumber(match.captured()))
            line.replace(at, match.capturedLength(), "?");
        else
            at = match.capturedEnd();
    }
    return line;
}

QString Secrets::title(const Scene& scene) const {
    return hides("title") ? QString() : masked(PresetWords(scene).shown(scene.title));
}

QString Secrets::notes(const Scene& scene) const {
    QString whole = PresetWords(scene).shown(scene.notes);
    if (!any())
        return whole;
    static const QRegularExpression blankLine(R"(\n\s*\n)");
    QStringList paragraphs = whole.split(blankLine, Qt::SkipEmptyParts);
    if (paragraphs.removeIf([this](const QString& paragraph) {
            return hides("notes") || masked(paragraph) != paragraph;
        }) > 0)
        paragraphs.append(QObject::tr("*The reveal brings more notes.*"));
    return paragraphs.join("\n\n");
}

} // namespace carom::ui
