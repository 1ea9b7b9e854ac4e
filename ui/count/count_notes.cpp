#include "ui/count/count_notes.h"

#include "core/blocks/pi.h"
#include "core/model/limits.h"
#include "ui/text/language.h"
#include "ui/text/plain_words.h"
#include "ui/text/value_text.h"

#include <algorithm>

namespace carom::ui {
namespace {

QString endingNote(const Report& report) {
    if (!report.explanation.empty())
        return inPlainWords(shownText(report.explanation));
    return report.outcome == Outcome::Separated ? QObject::tr("The blocks never meet again.")
                                                : QString();
}

QString distanceNote(const Report& report, const Report& proved, int base) {
    if (!proved.collisions)
        return report.collisions
                   ? QObject::tr("In truth the collisions are endless: the blocks collapse.")
                   : QString();
    const QString truth = countLabel(digitsOf(*proved.collisions, base));
    if (!report.collisions)
        return QObject::tr("The proved count is %1.").arg(truth);
    const Integer error = *report.collisions - *proved.collisions;
    if (error == 0)
        return QObject::tr("This equals the proved count.");
    return (error < 0 ? QObject::tr("%1 short of the proved count, %2.")
                      : QObject::tr("%1 more than the proved count, %2."))
        .arg(countLabel(digitsOf(abs(error), base)), truth);
}

} // namespace

PiFacts PiFacts::of(const Scene& scene, int base) {
    const blocks::Setup& setup = scene.blocks();
    PiFacts facts;
    facts.base = base;
    facts.ratio = Number::rounded(setup.big.mass.exact() / setup.small.mass.exact());
    facts.powerRatio = blocks::digitsForRatio(setup, base).has_value();
    facts.classicStart = setup.small.velocity.exact() == 0 && setup.big.velocity.exact() < 0;
    facts.predicted = blocks::predictedCount(setup, scene.settings);
    if (facts.predicted)
        facts.predictedDigits = digitsOf(*facts.predicted, base);
    constexpr long fewestDigits = 64;
    const long count = std::clamp(static_cast<long>(facts.predictedDigits.size()), fewestDigits,
                                  limits::digits + 1);
    facts.pi = QString::fromStdString(blocks::piDigits(count, base));
    return facts;
}

QString digitsOf(const Integer& count, int base) {
    return QString::fromStdString(count.get_str(base));
}

int agreementWithPi(const QString& digits, const PiFacts& facts) {
    if (!facts.predicted || digits.size() != facts.predictedDigits.size())
        return 0;
    return static_cast<int>(std::ranges::mismatch(digits, facts.pi).in1 - digits.begin());
}

bool missesPi(const QString& digits, const Report& report, const PiFacts& facts) {
    return report.certified && report.outcome == Outcome::Separated && facts.predicted &&
           facts.powerRatio && facts.classicStart &&
           agreementWithPi(digits, facts) < std::min(digits.size(), facts.pi.size());
}

QString predictionLine(const PiFacts& facts) {
    if (!facts.predicted)
        return {};
    const QChar before = facts.predictedDigits.size() > 9 ? '\n' : ' ';
    return QObject::tr("Prediction by formula:") + before + countLabel(facts.predictedDigits);
}

QStringList countNotes(const QString& digits, const Report& report,
                       const std::optional<Report>& proved, const PiFacts& facts) {
    QStringList notes{endingNote(report)};
    if (proved && report.engine != "exact" && report.outcome != Outcome::Time)
        notes << distanceNote(report, *proved, facts.base);
    if (missesPi(digits, report, facts)) {
        const int agreed = agreementWithPi(digits, facts);
        notes << QObject::tr("The count is right, but it ends in %1 where π has %2: it is π/θ, "
                             "and θ is only nearly √(m/M).")
                     .arg(countLabel(digits.mid(agreed)),
                          countLabel(facts.pi.mid(agreed, digits.size() - agreed)));
    }
    if (facts.predicted && facts.classicStart && !facts.powerRatio) {
        const Rational ratio = facts.ratio.exact();
        notes << QObject::tr("The mass ratio is no power of %1, so the count need not spell π: %2.")
                     .arg(facts.base * facts.base)
                     .arg(ratio > 1 ? QObject::tr("it is about %1")
                                          .arg("π\u00a0×\u00a0√" + valueLabel(ratio, 7))
                                    : QObject::tr("the lighter block just bounces off"));
    }
    notes.removeAll(QString());
    return notes;
}

} // namespace carom::ui
