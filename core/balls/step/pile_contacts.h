#pragma once

#include "core/balls/step/screen.h"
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

struct PileOverlaps {
    double deepest = 0; ///< in radii
    double energy = 0;  ///< J that undoing them against their loads would take

    PileOverlaps& operator+=(const PileOverlaps& other) {
        return *this = {std::max(deepest, other.deepest), energy + other.energy};
    }
};

/// What all the strips of a pile work on in one sub-step.
struct PileWork {
    System& system;
    VectorSolver& solver;
    double span;                        ///< s
    std::span<const double> overshoots; ///< from findBed()
    std::span<const Sketch> sketches;   ///< beside the bodies, and then a blank one
    /// Whether each body is sure to touch nothing that it owns and the solver does not see to. It
    /// starts true for the piled ones.
    std::span<std::uint8_t> clear;
};

/// The contacts that one strip of a pile owns, on their way into the solver and out of it.
class alignas(64) PileContacts {
public:
    /// Adds to the solver those that may touch within the sub-step, and releases the others.
    void gather(const PileWork& work, const Strips& strips, std::uint32_t strip);
    /// Gives them the loads that the solver found.
    PileLoss keepLoads(const PileWork& work) const;
    /// Adds them to the solver again, for shifts in m that leave overlaps of `tolerated` radii at
    /// most at the middle of the next sub-step.
    void addForShifts(const PileWork& work, double tolerated) const;

    /// Once the bodies have their legs, which stray so far in m from their midpoints: keeps them
    /// off the surfaces, and finds which are clear.
    void finish(const PileWork& work, std::span<const double> strays) const;

    [[nodiscard]] const PileOverlaps& overlaps() const { return overlaps_; }

private:
    /// Of a contact, in the solver's unit.
    struct Speeds {
        float closing, closingAtEnd;
        float slip, roll; ///< at the start
    };
    /// What a seat in the solver stands for.
    struct Origin {
        Contact* contact;
        Slot owner;
        Seat seat;
        Speeds speeds;
    };

    /// A contact that the solver does not see to.
    struct Apart {
        Slot owner, other;
        double gap; ///< m
    };

    void leaveOut(Slot owner, Contact& contact, double gap);
    template <bool rough>
    PileLoss keepEach(const PileWork& work) const;
    template <bool rough>
    void takeScreened(const PileWork& work, Screening& screening,
                      std::span<Contact* const> contacts);
    /// Decides on any contact, in double precision.
    void consider(const PileWork& work, Slot owner, Contact& contact);
    template <bool rough>
    void admit(const PileWork& work, Contact& contact, const ConstraintRow& row, Speeds speeds);

    std::uint32_t strip_ = 0;
    std::vector<Origin> origins_;
    std::vector<Handle> bounds_; ///< those of the origins that are not between two balls
    std::vector<Apart> apart_;
    PileOverlaps overlaps_;
};

} // namespace carom::balls::step
