#pragma once

#include "core/model/channel.h"

#include <optional>
#include <span>

namespace carom {

/// The history of every channel, in the order it happened, thinned to a bounded number of samples.
///
/// Samples lie on a time grid and just before and after collisions. Thinning keeps each channel's
/// extremes in every stretch of time and of collisions, so envelopes stay true. Two neighbours were
/// really joined by a straight piece of the path only if their collision counts differ by 0 or 1.
class Trace {
public:
    static constexpr std::size_t capacity = 12'000;

    explicit Trace(std::vector<Channel> channels) : channels_(std::move(channels)) {}

    [[nodiscard]] const std::vector<Channel>& channels() const { return channels_; }
    [[nodiscard]] std::optional<std::size_t> findChannel(std::string_view key) const;

    [[nodiscard]] std::size_t size() const { return values_.size() / channels_.size(); }
    /// One reading for each channel.
    [[nodiscard]] std::span<const double> sample(std::size_t index) const {
        return std::span(values_).subspan(index * channels_.size(), channels_.size());
    }

    void append(std::span<const double> readings);
    /// The history up to those readings, ending with them.
    [[nodiscard]] Trace upTo(std::span<const double> readings) const;
    /// Marks a channel's history as unknown.
    void forget(std::size_t channel);

private:
    void thin();

    std::vector<Channel> channels_;
    std::vector<double> values_; ///< sample after sample
};

} // namespace carom
