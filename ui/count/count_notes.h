#pragma once

#include "core/model/report.h"
#include "core/scene/scene.h"

#include <QStringList>

namespace carom::ui {

/// What is known of a blocks scene's count without running it.
struct PiFacts {
    int base = 10;
    Number ratio;              ///< of the masses
    bool powerRatio = false;   ///< the ratio is a power of base²
    bool classicStart = false; ///< the big block runs into the small one at rest
    std::optional<Integer> predicted;
    QString predictedDigits; ///< in the base
    QString pi;              ///< in the base, without the point; as long as the prediction, or more

    /// Slow at thousands of digits, and safe on any thread.
    static PiFacts of(const Scene& scene, int base);
};

QString digitsOf(const Integer& count, int base);

/// How many leading digits are π's. A count that is still shorter than predicted has none: its 31
/// is not the 31 of 31415.
int agreementWithPi(const QString& digits, const PiFacts& facts);

/// Whether the count is proved and final, at a ratio that should spell π, and yet does not.
bool missesPi(const QString& digits, const Report& report, const PiFacts& facts);

/// The closed formula's count, labelled as such; empty where the formula does not hold.
QString predictionLine(const PiFacts& facts);

/// Sentences on why the count is what it is. `proved` is the exact engine's report of the whole
/// run.
QStringList countNotes(const QString& digits, const Report& report,
                       const std::optional<Report>& proved, const PiFacts& facts);

} // namespace carom::ui
