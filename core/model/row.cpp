#include "core/model/row.h"

#include <fmt/format.h>

#include <cmath>

namespace carom {
namespace {

/// The sign of number − bound. The doubles decide, unless they are equal.
int compareWith(const Number& number, double bound) {
    if (number.value() != bound)
        return number.value() < bound ? -1 : 1;
    return cmp(number.exact(), Number(bound).exact());
}

} // namespace

std::string Range::objection(const Number& number) const {
    if (positive && compareWith(number, 0) <= 0)
        return "must be above 0";
    const bool inside =
        (!least || compareWith(number, *least) >= 0) && (!most || compareWith(number, *most) <= 0);
    if (!inside && least && most)
        return fmt::format("must be from {} to {}", *least, *most);
    if (!inside)
        return least ? fmt::format("must be at least {}", *least)
                     : fmt::format("must be at most {}", *most);
    if (std::abs(number.value()) < finest && number.exact() != 0)
        return fmt::format("must not be smaller than {}", finest);
    if (whole && number.exact().get_den() != 1)
        return "must be a whole number";
    return {};
}

} // namespace carom
