#pragma once

#include "core/measure/findings.h"
#include "core/measure/odometer.h"

namespace carom::measure {

/// What a measurement is set up with.
struct Plan {
    const Scene& scene;
    double from = 0;              ///< s: the end of the warm-up
    double to = 0;                ///< s; before `from` if a chosen collision came first
    std::optional<double> window; ///< s: how far "recent" reaches back, and the longest lag

    [[nodiscard]] double span() const { return to - from; }
    [[nodiscard]] Ticks ticks(std::uint64_t parts) const { return Ticks::across(from, to, parts); }
    /// For averages over snapshots: fewer of them, the more balls each holds.
    [[nodiscard]] Ticks snapshots() const;
};

/// A sampler that fills a table.
class Measurement : public Sampler {
public:
    using Sampler::Sampler;

    /// Once the run is over. It also sets the quantities that its kind declares.
    virtual Table finish(const balls::World& end, Findings& findings) = 0;
};

/// One way to draw a measurement's table.
struct TablePlot {
    enum class Style { Line, Bars };

    std::string_view name; ///< as `--plot` takes it
    std::string_view title;
    Style style = Style::Line;
    std::size_t column = 0; ///< 0 for all but the first
};

struct MeasurementKind {
    std::vector<TablePlot> plots; ///< the first has the measurement's own name and title
    /// Throws InputError for a scene that it does not suit.
    std::unique_ptr<Measurement> (*start)(const Plan&);
    /// What it adds to the summary, with an error and a theory.
    std::optional<Quantity> result = std::nullopt;
    bool usesWindow = false;

    [[nodiscard]] std::string_view name() const { return plots.front().name; }
};

std::span<const MeasurementKind> measurementKinds();
/// In any letter case. Throws InputError that lists the names.
const MeasurementKind& findMeasurement(std::string_view name);

std::unique_ptr<Measurement> startDisplacements(const Plan& plan);
std::unique_ptr<Measurement> startPairs(const Plan& plan);
std::unique_ptr<Measurement> startProfileX(const Plan& plan);
std::unique_ptr<Measurement> startProfileY(const Plan& plan);
std::unique_ptr<Measurement> startSpeeds(const Plan& plan);
std::unique_ptr<Measurement> startFreePaths(const Plan& plan);
std::unique_ptr<Measurement> startCollisionRate(const Plan& plan);
std::unique_ptr<Measurement> startPressures(const Plan& plan);
std::unique_ptr<Measurement> startTemperatures(const Plan& plan);

} // namespace carom::measure
