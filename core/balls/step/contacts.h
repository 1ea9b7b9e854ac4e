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
    float noise = 0;       ///< m/s: how wrong the held bodies' velocities may be
    std::int64_t work = 0; ///< in the units of Slice::work
};

/// What the contact phase needs of a body, packed for its many links.
struct Outline {
    Vec2 start; ///< of its last leg
    Vec2 end;   ///< where it is taken to end
    Vec2 velocity;
    double radius = 0;
    double mass = 0;
};

/// The contact phase's working memory.
struct ContactRoom {
    Solver solver;
    std::vector<Outline> outlines;
    std::vector<std::uint8_t> marks;
};

/// The second phase of a sub-step: lasting contact, for every link with a held body.
///
/// It corrects each motion's end twice. Impulses first stop the contacts from closing. What overlap
/// remains is then undone by moving bodies, which gives them no speed. `supports` receives the
/// number of loaded contacts of each body.
ContactResult solveContacts(Substep& substep, const ContactBudget& budget, ContactRoom& room,
                            std::vector<std::uint32_t>& supports);

} // namespace carom::balls::step
