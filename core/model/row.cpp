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

Text Range::objection(const Number& number) const {
    if (positive && compareWith(number, 0) <= 0)
        return say("must be above 0");
    const bool inside =
        (!least || compareWith(number, *least) >= 0) && (!most || compareWith(number, *most) <= 0);
    if (!inside && least && most)
        return say("must be from {} to {}", *least, *most);
    if (!inside)
        return least ? say("must be at least {}", *least) : say("must be at most {}", *most);
    if (std::abs(number.value()) < finest && number.exact() != 0)
        return say("must not be smaller than {}", finest);
    if (whole && number.exact().get_den() != 1)
        return say("must be a whole number");
    return {};
}

} // namespace carom
