#pragma once

#include "core/balls/step/solver.h"
#include "core/balls/step/substep.h"

#include <cstdint>
#include <vector>

namespace carom::balls::step {

/// What the contact phase may use.
struct ContactBudget {
    double travel = 0;   ///< m that a contact may push a ball at rest in the sub-step
    double lift = 0;     ///< J that undoing overlaps may spend against gravity
    double stepPart = 1; ///< the sub-step's share of a whole step
};

struct ContactResult {
    double pressure = 0;   ///< ∫ pressure dt
    std::int64_t work = 0; ///< in the units of Slice::work
};

/// The second phase of a sub-step: lasting contact, for every link with a held body.
///
/// It corrects each motion's end twice. Impulses first stop the contacts from closing. What overlap
/// remains is then undone by moving bodies, which gives them no speed. `supports` receives the
/// number of loaded contacts of each body.
ContactResult solveContacts(Substep& substep, const ContactBudget& budget, Solver& solver,
                            std::vector<std::uint32_t>& supports);

} // namespace carom::balls::step
