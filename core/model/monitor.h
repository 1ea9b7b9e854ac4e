#pragma once

#include <atomic>
#include <functional>
#include <stdexcept>

namespace carom {

/// Thrown out of long work whose cancel flag was raised.
class Cancelled : public std::runtime_error {
public:
    Cancelled() : std::runtime_error("cancelled") {}
};

/// How long work reports progress and learns that it should stop. Both parts are optional.
struct Monitor {
    const std::atomic<bool>* cancel = nullptr;
    /// Called on the working thread, possibly very often, with the fraction done from 0 to 1.
    std::function<void(double)> progress = nullptr;

    /// Throws Cancelled if the flag is up.
    void check() const {
        if (cancel != nullptr && cancel->load(std::memory_order_relaxed))
            throw Cancelled();
    }

    void report(double fraction) const {
        check();
        if (progress)
            progress(fraction);
    }

    /// The same flag, for an inner task whose progress is not the whole's.
    [[nodiscard]] Monitor cancelOnly() const { return {cancel, nullptr}; }
};

} // namespace carom
