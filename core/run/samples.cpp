#include "core/run/samples.h"

#include "core/model/error.h"
#include "core/model/limits.h"

#include <fmt/format.h>

namespace carom {

std::uint64_t sampleCount(const Rational& every, const Rational& until) {
    if (every <= 0)
        throw InputError(
            say("the time between samples is {} s, and must be above 0", decimalText(every, 6)));
    const Integer count = Integer(until / every) + 1;
    if (count > toInteger(limits::csvRows))
        throw InputError(say("a sample every {} s for {} s is past the limit of 10^8 "
                             "(100,000,000) CSV rows; choose a larger --every",
                             decimalText(every, 6), decimalText(until, 6)));
    return toUint64(count);
}

void sampleRun(Run& run, const Rational& every, const Rational& until,
               const std::function<void(const Run&)>& look, const Monitor& monitor) {
    const std::uint64_t count = sampleCount(every, until);
    const Monitor inner = monitor.cancelOnly();
    Rational time = 0;
    for (std::uint64_t index = 0; index < count; ++index, time += every) {
        if (run.seek(Goal::atTime(time), inner) == Stop::Ended && run.place().time < time)
            return;
        look(run);
        monitor.report(static_cast<double>(index + 1) / static_cast<double>(count));
    }
}

} // namespace carom
