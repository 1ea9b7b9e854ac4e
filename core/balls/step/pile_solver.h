#pragma once

#include "core/balls/step/pile_contacts.h"

namespace carom::balls::step {

/// Gives the piled bodies their legs for one sub-step, by Moreau's midpoint rule: with the normals
/// at the middle of this sub-step, it finds the velocities at its end that leave no gap closed
/// further at the middle of the next.
class PileSolver {
public:
    /// `energies` are those at the start.
    PileLoss solve(System& system, double span, const Energies& energies);
    /// After that, for each body: whether it is sure to touch nothing new among what it owns.
    [[nodiscard]] std::span<const Flag> clear() const { return room_.value.clear; }

    /// Most loads of a large pile are kept here, and are out of date in the lists. This writes them
    /// there, or in a copy.
    void writeLoads(Neighbours& neighbours) const;
    /// Makes the next solution start from the lists alone.
    void forget(Neighbours& neighbours);
    /// Both, before bodies leave the pile or change their slots.
    void handBack(Neighbours& neighbours);
    [[nodiscard]] std::size_t bytes() const;

private:
    struct Room {
        VectorSolver solver;
        std::vector<Sketch> sketches;
        std::vector<double> overshoots;
        std::vector<double> strays;
        std::vector<Flag> clear;
    };

    /// At the end of the sub-step. `again` starts from the legs that were given before.
    PileLoss findVelocities(const PileWork& work, bool again);
    void giveLegs(const PileWork& work, bool again);

    /// Undoes as much of the overlaps as is worth the work and the energy.
    void easeOverlaps(const PileWork& work, const Energies& energies);
    /// Moves the bodies, without giving them speed, to leave overlaps of `tolerated` radii at most.
    /// It spends no more than `lift` J against gravity.
    void undoOverlaps(const PileWork& work, double tolerated, double lift);

    SeatingPlan plan_;
    std::vector<PileContacts> parts_; ///< one for each strip
    double newtons_ = 0;              ///< for each unit of the seats' last impulses
    Scratch<Room> room_;
};

} // namespace carom::balls::step
