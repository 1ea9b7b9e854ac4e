#pragma once

#include "core/balls/ledger.h"

#include <deque>

namespace carom::measure {

/// How fast a running total has grown over the last moments. Between readings it is taken to grow
/// evenly, so there should be several in a window.
class RecentRate {
public:
    /// `window` is in s.
    explicit RecentRate(double window) : window_(window) {}

    /// A time before the last, as after a rewind, starts afresh.
    void add(double time, double total);
    /// Over the window, or as much of it as has been seen. NaN until some time has passed.
    [[nodiscard]] double value() const;

private:
    struct Reading {
        double time, total;
    };

    double window_;
    std::deque<Reading> readings_; ///< just the first may be older than the window
};

/// A pressure gauge and a thermometer that follow the last moments of a run.
class RecentGauge {
public:
    explicit RecentGauge(double window) : pressure_(window), temperature_(window) {}

    void add(double time, const balls::Ledger& ledger) {
        pressure_.add(time, ledger.pressureIntegral);
        temperature_.add(time, ledger.temperatureIntegral);
    }
    /// N/m; it means nothing with open edges.
    [[nodiscard]] double pressure() const { return pressure_.value(); }
    [[nodiscard]] double temperature() const { return temperature_.value(); } ///< J

private:
    RecentRate pressure_;
    RecentRate temperature_;
};

/// s: the window that suits a span of that length, unless the user chooses one.
inline double defaultWindow(double span) {
    return span / 20;
}

} // namespace carom::measure
