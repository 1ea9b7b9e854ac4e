#include "core/blocks/collapse.h"

#include "core/model/error.h"

#include <fmt/format.h>

namespace carom::blocks {

bool leadsToCollapse(const Course& course, const Goal& goal, const Slice& slice) {
    if (!course.collapseTime)
        return false;
    if (!goal.collisions)
        return !goal.time || course.collapsedBy(*goal.time);
    return goal.time && slice.rows == nullptr &&
           *goal.collisions >= toInteger(course.collapseHorizon()) &&
           course.collapsedBy(*goal.time);
}

void checkHasEnd(const Course& course, const Goal& goal) {
    if (course.endless && !course.collapseTime && !goal.time && !goal.collisions)
        throw InputError("these blocks have no last collision: they go on colliding for all time, "
                         "ever more gently; give a time to stop at (--until)");
}

std::string collapseExplanation(const Course& course) {
    return fmt::format("Inelastic collapse: infinitely many collisions fit in before {} s, and "
                       "leave both blocks at rest against the wall.",
                       decimalText(*course.collapseTime, 10));
}

} // namespace carom::blocks
