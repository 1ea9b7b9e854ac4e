#include "core/model/report.h"

#include <array>

namespace carom {

std::string_view outcomeName(Outcome outcome) {
    constexpr std::array<std::string_view, 6> names{"time",    "separated", "collapsed",
                                                    "stalled", "escaped",   "collision"};
    return names.at(static_cast<std::size_t>(outcome));
}

} // namespace carom
