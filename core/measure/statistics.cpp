#include "core/measure/statistics.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <utility>

namespace carom::measure {
namespace {

/// Relative to their mean: blocks that differ less are differences of one rounded sum.
constexpr double roundingSpread = 1e-9;

/// The slow modes give the error, to about 1 / √(2 × 16) of itself. The fast ones judge them.
constexpr int slowModes = 16;
constexpr int fastModes = 32;
/// Uncorrelated blocks pass this ratio of slow power to fast once in 800 runs. Where correlations
/// raise it this far, the error comes out a tenth too small.
constexpr double steepestSpectrum = 3.5;

/// A run that lasts fewer correlation times than this would have too small an error.
constexpr double leastCorrelationTimes = 60;

/// Judged by how alike neighbouring blocks are, as if that died away exponentially.
bool outlastsItsMemory(std::span<const double> blocks, double mean) {
    double squares = 0;
    double products = 0;
    for (double last = 0; const double block : blocks) {
        squares += (block - mean) * (block - mean);
        products += (block - mean) * std::exchange(last, block - mean);
    }
    return products <=
           squares * std::exp(-leastCorrelationTimes / static_cast<double>(blocks.size()));
}

/// The mean square of the blocks' cosine modes `first` to `last`. For uncorrelated blocks, each
/// mode's square is on average the variance of their mean.
double modePower(std::span<const double> blocks, double mean, int first, int last) {
    const auto count = static_cast<double>(blocks.size());
    double power = 0;
    for (int mode = first; mode <= last; ++mode) {
        double sum = 0;
        for (double middle = 0.5; const double block : blocks)
            sum += (block - mean) * std::cos(std::numbers::pi * mode * middle++ / count);
        power += 2 * (sum / count) * (sum / count);
    }
    return power / (last - first + 1);
}

} // namespace

double meanOf(std::span<const double> values) {
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

// The variance of a mean is the spectrum at zero frequency, which the slowest modes estimate. The
// plain scatter of blocks would count sound waves in a walled box,
// which cancel from one block to the next.
double blockError(std::span<const double> blocks) {
    if (blocks.size() < blockCount)
        return unknown;
    const double mean = meanOf(blocks);
    const auto [least, most] = std::ranges::minmax(blocks);
    if (!std::isfinite(mean))
        return unknown;
    if (most - least <= roundingSpread * std::abs(mean))
        return 0;
    const double slow = modePower(blocks, mean, 1, slowModes);
    const double fast = modePower(blocks, mean, slowModes + 1, slowModes + fastModes);
    return slow <= steepestSpectrum * fast && outlastsItsMemory(blocks, mean) ? std::sqrt(slow)
                                                                              : unknown;
}

Estimate blockRatio(std::span<const double> above, std::span<const double> below) {
    const double divisor = meanOf(below);
    const double ratio = meanOf(above) / divisor;
    std::vector<double> linearised(above.size());
    for (std::size_t block = 0; block < above.size(); ++block)
        linearised[block] = ratio + (above[block] - ratio * below[block]) / divisor;
    return {ratio, blockError(linearised)};
}

Estimate meanAndError(std::span<const double> values) {
    const double mean = meanOf(values);
    const auto count = static_cast<double>(values.size());
    double squares = 0;
    for (const double value : values)
        squares += (value - mean) * (value - mean);
    return {mean, std::sqrt(squares / (count * (count - 1)))};
}

std::optional<LineFit> fitLine(std::vector<DataPoint> points) {
    std::erase_if(points, [](const DataPoint& point) { return !std::isfinite(point.x + point.y); });
    if (std::ranges::all_of(points, [&](const DataPoint& point) { return point.x == points[0].x; }))
        return std::nullopt;
    const bool weighted = std::ranges::all_of(
        points, [](const DataPoint& point) { return std::isnormal(point.error * point.error); });
    const auto sum = [&](const auto& term) {
        double total = 0;
        for (const DataPoint& point : points)
            total += term(point) / (weighted ? point.error * point.error : 1);
        return total;
    };
    using P = const DataPoint&;
    const double weight = sum([](P) { return 1.0; });
    const double meanX = sum([](P p) { return p.x; }) / weight;
    const double meanY = sum([](P p) { return p.y; }) / weight;
    const double spread = sum([&](P p) { return (p.x - meanX) * (p.x - meanX); });
    const double slope = sum([&](P p) { return (p.x - meanX) * (p.y - meanY); }) / spread;
    const double misfit =
        sum([&](P p) { return std::pow(p.y - meanY - slope * (p.x - meanX), 2); });

    const double reduced =
        points.size() > 2 ? misfit / static_cast<double>(points.size() - 2) : unknown;
    const double scale = weighted ? std::fmax(reduced, 1) : reduced;
    return LineFit{
        {slope, std::sqrt(scale / spread)},
        {meanY - slope * meanX, std::sqrt(scale * (1 / weight + meanX * meanX / spread))},
        weighted ? reduced : unknown};
}

void Histogram::add(double value) {
    if (!std::isfinite(value))
        return;
    if (width_ == 0 && std::isnormal(value / binCount))
        width_ = std::exp2(std::ceil(std::log2(value / binCount)));
    while (width_ > 0 && value / width_ >= binCount) {
        for (std::size_t bin = 0; bin < binCount; ++bin)
            counts_[bin] = 2 * bin < binCount ? counts_[2 * bin] + counts_[2 * bin + 1] : 0;
        width_ *= 2;
    }
    ++counts_[width_ > 0 ? static_cast<std::size_t>(value / width_) : 0];
    ++total_;
}

std::pair<std::vector<double>, std::vector<double>> Histogram::densities() const {
    std::vector<double> middles;
    std::vector<double> densities;
    double counted = 0;
    for (std::size_t bin = 0; width_ > 0 && counted < total_; counted += counts_[bin++]) {
        middles.push_back((static_cast<double>(bin) + 0.5) * width_);
        densities.push_back(counts_[bin] / (total_ * width_));
    }
    return {middles, densities};
}

} // namespace carom::measure
