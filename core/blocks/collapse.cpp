#include "core/blocks/collapse.h"

#include "core/model/error.h"

#include <fmt/format.h>

namespace carom::blocks {

bool leadsToCollapse(const CollisionSequence& sequence, const Goal& goal, const Slice& slice) {
    if (!sequence.collapseTime)
        return false;
    if (!goal.collisions)
        return !goal.time || sequence.collapsedBy(*goal.time);
    return goal.time && slice.rows == nullptr &&
           *goal.collisions >= toInteger(sequence.collapseHorizon()) &&
           sequence.collapsedBy(*goal.time);
}

void checkHasEnd(const CollisionSequence& sequence, const Goal& goal) {
    if (sequence.endless && !sequence.collapseTime && !goal.time && !goal.collisions)
        throw InputError(
            say("these blocks have no last collision: they go on colliding for all time, "
                "ever more gently; give a time to stop at (--until)"));
}

Text collapseExplanation(const CollisionSequence& sequence) {
    return say("Inelastic collapse: infinitely many collisions fit in before {} s, and "
               "leave both blocks at rest against the wall.",
               decimalText(*sequence.collapseTime, 10));
}

} // namespace carom::blocks
