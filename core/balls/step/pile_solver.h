#pragma once

#include "core/balls/step/system.h"
#include "core/balls/step/vector_solver.h"

namespace carom::balls::step {

/// J that a pile's contacts take as they close during a sub-step: each one's force times the way
/// that it closes, at a speed which falls evenly to its target.
struct ClosingLoss {
    double atStart = 0; ///< Σ impulse × closing speed
    double atEnd = 0;
    double span = 0;    ///< s
    double fastest = 0; ///< m/s: of the closing speeds

    [[nodiscard]] double after(double seconds) const {
        const double share = seconds / span;
        return (atStart + (atEnd - atStart) * share / 2) * share;
    }
    ClosingLoss& operator+=(const ClosingLoss& other) {
        return *this = {atStart + other.atStart, atEnd + other.atEnd, span,
                        std::max(fastest, other.fastest)};
    }
};

/// Gives the piled bodies their legs for one sub-step, by Moreau's midpoint rule: with the normals
/// at the middle of this sub-step, it finds the velocities at its end that leave no gap closed
/// further at the middle of the next. It holds only working memory.
class PileSolver {
public:
    /// `energies` are those at the start.
    ClosingLoss solve(System& system, double span, const Energies& energies);

private:
    /// What a constraint stands for.
    struct Origin {
        Contact* contact;
        double closingSpeed; ///< m/s, at the start
    };
    struct Overlaps {
        double deepest = 0; ///< in radii
        double energy = 0;  ///< J that undoing them against their loads would take

        Overlaps& operator+=(const Overlaps& other) {
            return *this = {std::max(deepest, other.deepest), energy + other.energy};
        }
    };

    void findMidpoints(const System& system, double span);
    Overlaps gatherContacts(System& system, double span, std::uint32_t strip);
    /// `again` starts from the accelerations that it found before.
    void findAccelerations(System& system, double span, bool again);
    ClosingLoss keepLoads(System& system, double span, std::uint32_t strip);

    /// Undoes as much of the overlaps as is worth the work and the energy.
    void easeOverlaps(System& system, double span, const Overlaps& overlaps,
                      const Energies& energies);
    /// Moves the bodies, without giving them speed, to leave overlaps of `tolerated` radii at most.
    /// It spends no more than `lift` J against gravity.
    void undoOverlaps(System& system, double span, double tolerated, double lift);

    Strips strips_;
    VectorSolver solver_;
    std::vector<Pose> midpoints_; ///< with the velocity at the start; no radius unless piled
    std::vector<double> inverseMasses_;
    std::vector<double> overshoots_;
    std::vector<std::vector<Origin>> origins_; ///< beside each strip's constraints
    std::size_t contacts_ = 0;
};

} // namespace carom::balls::step
