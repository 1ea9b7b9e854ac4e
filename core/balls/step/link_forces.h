#pragma once

#include "core/balls/step/island.h"
#include "core/balls/step/sorting.h"

/// Links in the step engine. A string is a contact with the inside of a circle, a rod one that
/// also pulls, and a spring a force.
namespace carom::balls::step {

/// Adds the couplings of rods and strings, and appends the contacts that they make.
void addTies(System& system, const World& world, std::vector<KeptContact>& contacts);

/// s: the longest leg in which the island's ties keep time, and their directions settle.
double tieSpan(const System& system, const Island& island);

/// Adds a tie's part to the Swing of its bodies, which have just been given legs of `span` seconds.
void addSwing(System& system, Handle tie, double span);

/// An impact that rods and taut strings pass on at once. The bodies other than the contact's two
/// have their new velocities, and are still to be knocked.
struct LinkedImpact {
    Impact<double> impact; ///< with the contact's owner as `a`
    std::vector<Slot> others;
};
/// None if no such link takes part. The contact's bodies are up to date. At a thermal wall,
/// `thermalSpeed` is the speed along the normal with which the ball would leave if it were free.
std::optional<LinkedImpact> linkedImpact(System& system, Handle handle, double time,
                                         ContactSolver solver, std::optional<double> thermalSpeed);

/// A world's springs, which hold their forces constant for a sub-step. Taking them where the balls
/// would coast to by its middle makes that the leapfrog method, whose energy does not drift.
class Springs {
public:
    explicit Springs(const World& world);

    /// s: see springSpan().
    [[nodiscard]] double longestSpan() const { return longestSpan_; }
    /// Adds their forces to the bodies' steering.
    void pull(System& system, double span);
    /// W that their damping takes in this sub-step.
    [[nodiscard]] double dampingPower() const { return dampingPower_; }
    /// J, between two sub-steps.
    [[nodiscard]] double energy(const System& system) const;

private:
    struct Spring {
        Link link;
        std::uint32_t rank = 0;
        std::optional<std::uint32_t> other; ///< a rank; without one, the link's anchor holds
    };
    /// Of its ball from its other end, when both have coasted for `ahead` seconds.
    [[nodiscard]] static Flight offsetOf(const Spring& spring, const System& system, double ahead);

    std::vector<Spring> springs_;
    double longestSpan_;
    double dampingPower_ = 0;
};

/// Gives the world's links their tensions. Its balls are in their places.
void putTensions(const System& system, World& world);

} // namespace carom::balls::step
