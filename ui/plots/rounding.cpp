#include "ui/plots/rounding.h"

#include "core/scene/experiment_description.h"
#include "ui/text/value_text.h"

#include <QObject>

#include <cmath>

namespace carom::ui {
namespace {

/// That of some hundred last digits of a float.
constexpr double floatRounding = 1e-5;
/// A drift of 1% would be seen in the motion.
constexpr double flatReach = 0.01;

double largestSize(const Figure& figure) {
    double largest = 0;
    for (const Curve& curve : figure.curves)
        if (curve.isData())
            for (const QPointF point : curve.points)
                largest = std::max(largest, std::abs(point.y()));
    return largest;
}

} // namespace

double roundingLevelOf(const View& view) {
    const Scene& scene = *view.script.scene;
    const bool heedsPrecision =
        scene.settings.engine == EngineKind::Naive ||
        (scene.settings.engine == EngineKind::Event && !scene.description().isSandbox);
    return heedsPrecision && scene.settings.precision == Precision::Float ? floatRounding
                                                                          : doubleRounding;
}

bool isOnlyRounding(const Figure& figure) {
    const double size = figure.roundingLevel > 0 ? largestSize(figure) : 0;
    return size > 0 && size <= figure.roundingLevel;
}

Figure withRoundingExplained(Figure figure, bool magnified) {
    if (figure.roundingLevel == 0 || figure.curves.empty())
        return figure;
    const double size = largestSize(figure);
    if (size > figure.roundingLevel)
        return figure;
    const bool flat = !magnified || size == 0;
    if (flat)
        figure.y.atLeast = {-flatReach, flatReach};
    const QString words = size == 0 ? QObject::tr("No drift at all")
                          : flat
                              ? QObject::tr("Flat: at rounding level, %1").arg(valueLabel(size, 1))
                              : QObject::tr("Magnified: at rounding level");
    figure.caption = figure.caption.isEmpty() ? words : words + ". " + figure.caption;
    return figure;
}

} // namespace carom::ui
