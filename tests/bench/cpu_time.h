#pragma once

#include <functional>

namespace carom::bench {

/// Processor seconds that `work` takes, on all threads. Other programs' load barely moves it.
double cpuSeconds(const std::function<void()>& work);

/// Seconds on the wall clock that `work` takes.
double wallSeconds(const std::function<void()>& work);

} // namespace carom::bench
