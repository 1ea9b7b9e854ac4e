#pragma once

#include "core/balls/step/pile_contacts.h"

namespace carom::balls::step {

/// Gives the piled bodies their legs for one sub-step, by Moreau's midpoint rule: with the normals
/// at the middle of this sub-step, it finds the velocities at its end that leave no gap closed
/// further at the middle of the next. It holds only working memory.
class PileSolver {
public:
    /// `energies` are those at the start.
    PileLoss solve(System& system, double span, const Energies& energies);
    /// After that, for each body: whether it is sure to touch nothing new among what it owns.
    [[nodiscard]] std::span<const std::uint8_t> clear() const { return clear_; }

private:
    /// At the end of the sub-step. `again` starts from the legs that were given before.
    PileLoss findVelocities(const PileWork& work, bool again);
    void giveLegs(System& system, double span, bool again);

    /// Undoes as much of the overlaps as is worth the work and the energy.
    void easeOverlaps(const PileWork& work, const Energies& energies);
    /// Moves the bodies, without giving them speed, to leave overlaps of `tolerated` radii at most.
    /// It spends no more than `lift` J against gravity.
    void undoOverlaps(const PileWork& work, double tolerated, double lift);

    Strips strips_;
    VectorSolver solver_;
    std::vector<Sketch> sketches_;
    std::vector<double> overshoots_;
    std::vector<double> strays_; ///< m from the midpoints at which the gaps were measured, at most
    std::vector<std::uint8_t> clear_;
    std::vector<PileContacts> parts_; ///< one for each strip
    std::size_t contacts_ = 0;
};

} // namespace carom::balls::step
