#pragma once

#include <limits>
#include <optional>
#include <span>
#include <vector>

namespace carom::measure {

inline constexpr double unknown = std::numeric_limits<double>::quiet_NaN();

/// A value with one standard error. Either may be `unknown`.
struct Estimate {
    double value = unknown;
    double error = unknown;
};

/// A run's averages are taken over this many blocks of time, or more.
inline constexpr std::size_t blockCount = 64;

double meanOf(std::span<const double> values);

/// The standard error of the mean of successive blocks, which may be correlated. Zero if they
/// differ by rounding alone. Unknown if they are fewer than `blockCount`, or still drift over times
/// that are not short beside the whole.
double blockError(std::span<const double> blocks);

/// Of the ratio of two such means.
Estimate blockRatio(std::span<const double> above, std::span<const double> below);

/// The mean of independent values, with its standard error.
Estimate meanAndError(std::span<const double> values);

struct DataPoint {
    double x = 0;
    double y = 0;
    double error = unknown; ///< of y
};

/// y = intercept + slope x.
struct LineFit {
    Estimate slope;
    Estimate intercept;
    /// χ² for each degree of freedom; unknown unless the points were weighted.
    double reducedChiSquared = unknown;
};

/// By least squares, over the points that are finite; none without two different x. If every point
/// has an error they are weighted, and the fit's errors follow from theirs, enlarged where the
/// points scatter more than those allow. Otherwise they follow from the scatter alone.
std::optional<LineFit> fitLine(std::vector<DataPoint> points);

/// Counts values from 0 up, in bins that widen to take whatever comes.
class Histogram {
public:
    /// What is not finite is left out.
    void add(double value);

    [[nodiscard]] double total() const { return total_; }
    /// The bins' middles and their probability densities, up to the last that is not empty.
    [[nodiscard]] std::pair<std::vector<double>, std::vector<double>> densities() const;

private:
    static constexpr std::size_t binCount = 80;

    std::vector<double> counts_ = std::vector<double>(binCount);
    double width_ = 0; ///< a power of two, or 0 while every value has been
    double total_ = 0;
};

} // namespace carom::measure
