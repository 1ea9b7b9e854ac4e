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
};

/// What a pile's contacts take in a sub-step, by the speeds that their laws call for.
struct PileLoss {
    Braking closing;
    Braking friction;
    double fastest = 0; ///< m/s: of the closing speeds
    double span = 0;    ///< s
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
    SeatingPlan& plan;
    VectorSolver& solver;
    double span;                        ///< s
    std::span<const double> overshoots; ///< from findBed()
    std::span<Sketch> sketches;         ///< for the plan's slots
    std::span<double> strays; ///< m from the midpoints at which the gaps were measured, at most
    /// Whether each body is sure to touch nothing that it owns and the solver does not see to. It
    /// starts true for the piled ones.
    std::span<Flag> clear;
};

/// Where the body will be at the middle of the next sub-step, if its leg goes on.
inline Vec2 nextMidpointOf(const Body& body, double span) {
    return body.start.position + (body.start.velocity * 1.5 + body.acceleration * span) * span;
}

/// The contacts that one strip of a pile owns, on their way into the solver and out of it.
///
/// Few contacts come or go in a sub-step. So those that the screen knows are **resident**: they
/// keep their seats, and their loads stay there and not in the neighbour lists, for as long as
/// their owner keeps its mark. Any other is a **guest**, seated for one solution.
class alignas(64) PileContacts {
public:
    explicit PileContacts(std::uint32_t strip) : strip_(strip) {}

    /// Seats those that may touch within the sub-step, and releases the others. The seats' last
    /// impulses are in units of `newtons`.
    void gather(const PileWork& work, double newtons);
    /// Gives the guests the loads that the solver found, and the bodies their pressures. Returns
    /// Σ impulse × the speed of a driven piston, in J.
    [[nodiscard]] double keepLoads(const PileWork& work) const;
    /// Aims the seats at shifts in m that leave overlaps of `tolerated` radii at most at the middle
    /// of the next sub-step, where the Sketches now are.
    void aimAtShifts(const PileWork& work, double tolerated) const;
    /// Once the bodies have their legs: keeps them off the surfaces, and finds which are clear.
    void finish(const PileWork& work) const;
    void unseatGuests(SeatingPlan& plan) const;

    /// Writes the residents' loads into the lists, while no guest is seated.
    void writeLoads(const SeatingPlan& plan, Neighbours& neighbours, double newtons) const;

    [[nodiscard]] const PileOverlaps& overlaps() const { return overlaps_; }
    [[nodiscard]] std::size_t bytes() const { return bytesOf(guests_, apart_, waiting_, leaving_); }

private:
    struct Listed {
        Slot owner;
        std::uint32_t index; ///< among those that it owns

        [[nodiscard]] Contact& in(Neighbours& lists) const { return lists.owned(owner)[index]; }
    };
    struct Guest {
        Listed contact;
        SeatingPlan::Ticket ticket;
    };
    /// A contact that the solver does not see to.
    struct Apart {
        Listed contact;
        Slot other;
        bool screened;
        double gap; ///< m
    };
    /// One that has no seat yet.
    struct Waiting {
        Listed contact;
        Slot other;            ///< for the screen: the ground, unless it is plain
        bool released = false; ///< for sure, which spares reading the list
    };

    /// Makes the residents ready. Those that cannot stay lose their seats.
    void reviewResidents(const PileWork& work, double newtons);
    /// Adds the contacts that had no seats, and marks the owners.
    void listWaiting(const PileWork& work);
    /// Seats new residents or leaves contacts out. Those that it does not know go on waiting.
    void screenWaiting(const PileWork& work);
    /// Decides on any contact, in double precision.
    void consider(const PileWork& work, Listed listed);
    SeatingPlan::Ticket admit(const PileWork& work, Contact& contact, const ConstraintRow& row,
                              float slip) const;

    std::uint32_t strip_;
    std::vector<Guest> guests_;
    std::vector<Apart> apart_;
    PileOverlaps overlaps_;
    std::vector<Waiting> waiting_; ///< working space
    std::vector<Seat> leaving_;
};

} // namespace carom::balls::step
