#pragma once

#include "core/balls/step/system.h"
#include "core/balls/step/vector_solver.h"

namespace carom::balls::step {

/// J that steady forces take during a sub-step, from speeds that change evenly.
struct Braking {
    double atStart = 0; ///< Σ impulse × speed
    double atEnd = 0;

    /// When that share of the sub-step is over.
    [[nodiscard]] double after(double share) const {
        return (atStart + (atEnd - atStart) * share / 2) * share;
    }
    Braking& operator+=(const Braking& other) {
        return *this = {atStart + other.atStart, atEnd + other.atEnd};
    }
};

/// What a pile's contacts take in a sub-step, by the speeds that their laws call for.
struct PileLoss {
    Braking closing;
    Braking friction;
    double fastest = 0; ///< m/s: of the closing speeds
    double span = 0;    ///< s

    PileLoss& operator+=(const PileLoss& other) {
        closing += other.closing;
        friction += other.friction;
        fastest = std::max(fastest, other.fastest);
        return *this;
    }
};

/// Gives the piled bodies their legs for one sub-step, by Moreau's midpoint rule: with the normals
/// at the middle of this sub-step, it finds the velocities at its end that leave no gap closed
/// further at the middle of the next. It holds only working memory.
class PileSolver {
public:
    /// `energies` are those at the start.
    PileLoss solve(System& system, double span, const Energies& energies);
    /// After that, for each body: above 0 if it is sure to touch nothing new among what it owns.
    [[nodiscard]] std::span<const double> clearances() const { return clearances_; }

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

    /// What the solver keeps beside a strip's constraints, and what it sums over them.
    struct alignas(64) Part {
        std::vector<Origin> origins;
        std::vector<Rubbing> rubbings; ///< at the start; empty without friction
        std::vector<Slot> grounded;    ///< the bodies that hold a surface
        Overlaps overlaps;
        PileLoss loss;
    };

    /// At the end of the sub-step. `again` starts from the legs that were given before.
    void findVelocities(System& system, double span, bool again,
                        const VectorSolver::StripTask& before,
                        const VectorSolver::StripTask& after);
    void gatherContacts(System& system, double span, std::uint32_t strip);
    void keepLoads(System& system, double span, std::uint32_t strip);
    /// Returns how far, in m, any strays from the midpoint at which the gaps were measured.
    double giveLegs(System& system, double span, bool again);

    /// Undoes as much of the overlaps as is worth the work and the energy. Returns whether any is.
    bool easeOverlaps(System& system, double span, const Overlaps& overlaps,
                      const Energies& energies);
    /// Moves the bodies, without giving them speed, to leave overlaps of `tolerated` radii at most.
    /// It spends no more than `lift` J against gravity.
    void undoOverlaps(System& system, double span, double tolerated, double lift);

    Strips strips_;
    VectorSolver solver_;
    std::vector<Pose> midpoints_; ///< with the velocity at the start; no radius unless piled
    std::vector<double> inverseMasses_;
    std::vector<double> inverseRimMasses_; ///< empty without friction
    std::vector<double> overshoots_;
    std::vector<double> clearances_; ///< m
    std::vector<Part> parts_;
    std::size_t contacts_ = 0;
};

} // namespace carom::balls::step
