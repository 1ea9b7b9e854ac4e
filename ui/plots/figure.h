#pragma once

#include "ui/theme/colours.h"

#include <QPointF>
#include <QStringList>

#include <algorithm>
#include <limits>
#include <optional>
#include <vector>

namespace carom::ui {

/// An interval of an axis's coordinates; at first it is empty.
struct Span {
    double low = std::numeric_limits<double>::infinity();
    double high = -std::numeric_limits<double>::infinity();

    [[nodiscard]] bool isEmpty() const { return !(low <= high); }
    [[nodiscard]] double width() const { return high - low; }
    [[nodiscard]] double middle() const { return low / 2 + high / 2; }
    /// 0 at the low end and 1 at the high end.
    [[nodiscard]] double fractionAt(double value) const { return (value - low) / width(); }
    [[nodiscard]] double valueAt(double fraction) const { return low + fraction * width(); }
    void include(double value) {
        low = std::min(low, value);
        high = std::max(high, value);
    }
    bool operator==(const Span&) const = default;
};

/// The part of the plane that a chart shows.
struct Viewport {
    Span x;
    Span y;

    bool operator==(const Viewport&) const = default;
};

/// Where an axis must end. An end without one follows the curves.
struct Limits {
    std::optional<double> low = std::nullopt;
    std::optional<double> high = std::nullopt;

    bool operator==(const Limits&) const = default;
};

struct Axis {
    QString label;
    QString unit = {};
    long exponent = 0;        ///< the true value is the coordinate times 10^exponent
    bool logarithmic = false; ///< coordinates are the true values' log10, so any magnitude fits
    Span atLeast = {};        ///< shown whatever the curves do
    double flatHalfWidth = 1; ///< the room either side of curves that are zero throughout
    QStringList names = {};   ///< if any, they stand at 0, 1, 2, ... in place of numbers
    Limits limits = {};

    bool operator==(const Axis&) const = default;
};

/// Where in its run a point was sampled.
struct Instant {
    double time = 0; ///< in the scale of the trace
    double collisions = 0;
};

/// An index of Colours::series, or a ball's own colour.
struct CurveColour {
    CurveColour(std::size_t index = 0) : series(index) {}

    [[nodiscard]] QColor in(const Colours& colours) const {
        return own ? colours.legible(*own) : colours.series[series % colours.series.size()];
    }
    bool operator==(const CurveColour&) const = default;

    std::size_t series;
    std::optional<QRgb> own;
    bool ringed = false; ///< a marker that must stand out among dots of its colour
};

struct Curve {
    enum class Style {
        Line,
        Points, ///< a line with a dot at each point
        Dots,
        Rows, ///< a level bar from x = 0 to each point, which has its name on the y axis
        Bars, ///< equally spaced, each centred on its point
        // The rest explain the data, and are left out of CSV, read-outs and held curves.
        Marker, ///< large dots
        Guide,  ///< a hairline behind the data
        Dashes, ///< a dashed line behind the data
        Stroke, ///< a thick line
        Area,   ///< a tinted polygon
        Fill,   ///< a solid polygon
    };

    QString name; ///< plain text; empty for none in the legend
    Style style = Style::Line;
    CurveColour colour = {};
    /// A point that is not finite is skipped, and breaks the line.
    std::vector<QPointF> points = {};
    /// The indices, rising, of points that the true path did not reach in a straight line.
    std::vector<std::size_t> jumps = {};
    int dashes = 0; ///< 0 for a solid line; each other number has a pattern of its own
    std::vector<Instant> instants = {};    ///< of each point, if the curve is a run's history
    std::vector<std::size_t> colours = {}; ///< of each point, for Rows
    bool inLegend = true;
    /// Data in several colours is one whole curve that is not drawn, and a part for each colour.
    enum class Share { All, Whole, Part } share = Share::All;
    /// Error bars: none, or one for each point, which may be empty.
    std::vector<Span> xErrors = {};
    std::vector<Span> yErrors = {};

    [[nodiscard]] bool isData() const { return style <= Style::Bars && share != Share::Part; }
};

/// All that a plot shows, as plain data.
struct Figure {
    Axis x;
    Axis y;
    std::vector<Curve> curves = {};
    QString caption = {};    ///< plain text, after the legend
    bool equalScale = false; ///< a unit is as long on both axes, so circles are round
    /// Show only the axes' `atLeast`, and let the curves run off the edges.
    bool cropped = false;
    /// Curves that stay this near y = 0 are rounding alone. Zero where that makes no sense.
    double roundingLevel = 0;
    QString title = {}; ///< plain text, above it all
};

} // namespace carom::ui
