#pragma once

#include "ui/export/picture.h"
#include "ui/plots/thinning.h"

#include <memory>

class QGraphicsScene;

namespace carom::ui {

struct ChartLook {
    Colours colours = Colours::light();
    int fontPixels = 13;
    double pixel = 1;  ///< as PlotCanvas's
    bool live = false; ///< as PlotCanvas's
    double weight = 1; ///< as PlotCanvas's
};

/// Draws figures in a scene of its own. It is the one wrapper around Qt Charts. GUI thread only.
///
/// Qt's axes always run from 0 to 1 here, and carry our labels: their own go stale on spans under
/// 1e-12, and changing their range is slow. Light lines are Qt's series; what those cannot draw
/// quickly, or at all (crowds, gaps, tens of thousands of dots), is painted beside them.
class Chart {
public:
    explicit Chart(const ChartLook& look);
    ~Chart();

    [[nodiscard]] QGraphicsScene& scene();
    /// The viewport's spans are drawable. One of them is widened if the figure has equal scales.
    void draw(const Figure& figure, const Viewport& viewport, QSizeF size);
    /// Where the last figure was drawn.
    [[nodiscard]] const PlotCanvas& canvas() const;

private:
    class Parts;
    std::unique_ptr<Parts> parts_;
};

/// Without a viewport, the whole figure.
Picture figurePicture(Figure figure, const std::optional<Viewport>& viewport = std::nullopt);

} // namespace carom::ui
