#pragma once

#include "core/balls/contact/materials.h"
#include "core/balls/contact/rotor.h"
#include "core/balls/forces/drag.h"
#include "core/balls/step/neighbours.h"
#include "core/balls/step/reference_solver.h"

#include <memory>

namespace carom::balls::step {

using Handle = Neighbours::Handle;

/// A body as a contact's geometry sees it.
struct Pose {
    Vec2 position;
    Vec2 velocity;
    double radius = 0;
};

/// A contact's two ends at one moment.
struct Encounter {
    Vec2 normal;          ///< a unit vector, towards the owner
    double gap = 0;       ///< m; negative for an overlap
    double curvature = 0; ///< 1/m, of the path on which the gap would stay as it is
    Vec2 velocity;        ///< the owner's, less the other's
    double radius = 0;    ///< the smaller moving one's

    [[nodiscard]] double closingSpeed() const { return -dot(velocity, normal); }
    /// m/s² at which sliding on a curve opens the gap.
    [[nodiscard]] double turning() const {
        const double sliding = cross(velocity, normal);
        return curvature * sliding * sliding;
    }
};

/// A body's turning on its present leg.
struct Spin {
    Rotor rotor;
    double power = 0;     ///< W that friction takes at the contacts that it owns
    double powerRate = 0; ///< W/s

    void coast() { rotor.rimAcceleration = power = powerRate = 0; }
    [[nodiscard]] Spin after(double seconds) const {
        return {rotor.after(seconds), power + powerRate * seconds, powerRate};
    }
};

/// The bodies, their contacts and the laws that they move by: what every phase works on.
struct System {
    System(const World& world, double step);

    /// A contact's geometry, with its bodies where `poseOf(slot)` says.
    template <class PoseOf>
    [[nodiscard]] Encounter encounter(Slot owner, const Contact& contact, PoseOf poseOf) const {
        const Pose& own = poseOf(owner);
        if (!contact.isPair()) {
            const Separation apart = surfaces->separation(contact.surface(), own.position);
            return {apart.normal, apart.distance - own.radius, apart.curvature, own.velocity,
                    own.radius};
        }
        const Pose& other = poseOf(contact.other);
        Vec2 offset = own.position - other.position;
        if (contact.lap != Lap{})
            offset -= surfaces->shift(contact.lap);
        const double distance = length(offset);
        const double curvature = distance > 0 ? 1 / distance : 0;
        return {distance > 0 ? offset * curvature : anyNormal(contact.other),
                distance - (own.radius + other.radius), curvature, own.velocity - other.velocity,
                std::min(own.radius, other.radius)};
    }
    [[nodiscard]] Encounter encounterAt(Handle handle, double time) const;

    /// Whether its ends touch or overlap, at the start of the owner's leg.
    [[nodiscard]] bool touches(Handle handle, const Encounter& encounter) const;
    /// Whether the contact is the piece of its surface that a ball there would meet.
    [[nodiscard]] bool covers(const Contact& contact, Vec2 centre) const {
        return contact.isPair() || surfaces->covers(contact.surface(), centre);
    }
    [[nodiscard]] ContactLaw lawOf(Slot owner, const Contact& contact) const {
        return contact.isPair() ? materials.between(bodies[owner].rank, bodies[contact.other].rank)
                                : materials.between(bodies[owner].rank, contact.surface());
    }
    /// With no impulses yet.
    [[nodiscard]] Grip gripOf(Slot owner, const Contact& contact) const;
    /// m/s² at which the bodies' present legs close the gap.
    [[nodiscard]] double pressing(Handle handle, const Encounter& encounter) const;
    /// The closing speed up to which a touch is lasting contact: all the hops that would follow it
    /// are over within a step.
    [[nodiscard]] double slowSpeed(Handle handle, const Encounter& encounter) const;
    /// What a force on the contact adds to the pressure, or an impulse to its integral.
    [[nodiscard]] double pressureOf(Slot owner, const Contact& contact, double force) const;

    /// Where the body truly is.
    [[nodiscard]] Flight flightAt(const Body& body, double time) const;
    /// The same, with what the forces have done on its leg so far added to a ledger.
    Flight follow(Slot slot, double time, Ledger& books) const;
    /// Starts the body's leg afresh at that time, and books the part that is over.
    void bringUpTo(Slot slot, double time) { bringUpTo(slot, time, ledger); }
    void bringUpTo(Slot slot, double time, Ledger& books);
    /// Books what lasting contacts took as they closed, by Carnot's theorem. Elastic ones may take
    /// nothing, so there it stays in the drift.
    void bookClosing(Ledger& books, double energy) const;

    /// Makes the velocities jump, at the start of the body's leg.
    void deflect(Slot slot, Vec2 velocity, double rim);
    [[nodiscard]] double rimOf(Slot slot) const {
        return spins.empty() ? 0 : spins[slot].rotor.rim;
    }
    /// Notes that the body's path or contacts have changed, so that its next event is found again.
    void markChanged(Slot slot);
    /// Asks for a new leg at that time, after any impacts there.
    void replan(Slot slot, double time);
    /// Gives the body a bubble that suits its speed, in sub-steps of `span` seconds.
    void enclose(Slot slot, double time, double span);
    [[nodiscard]] double roomWanted(const Body& body, Vec2 velocity, double span) const;

    std::vector<Body> bodies;
    std::vector<Spin> spins; ///< beside the bodies; empty if none can spin
    Neighbours neighbours;
    std::vector<Slot> changed;
    std::size_t piled = 0; ///< how many bodies are
    /// W: a piled body keeps its contacts' force after an impact, which then does this false work.
    double falsePower = 0;
    double sunkBy = never;   ///< when a pile's new contact will have sunk too deep
    int collapses = 0;       ///< in this sub-step
    bool collapsing = false; ///< the pile has shown that impacts die out in it
    Ledger ledger;
    std::int64_t work = 0; ///< in the units of Slice::work

    std::shared_ptr<const Surfaces> surfaces;
    Vec2 gravity;
    Drag<double> drag;
    Materials materials;
    bool inelastic;
    bool rough;
    Gauge gauge;
    double dt;
    double typicalRadius = 0;      ///< the median
    double typicalRestitution = 0; ///< between balls: the mean

private:
    /// For centres that coincide. Varied, so that many balls on one spot do not line up.
    static Vec2 anyNormal(Slot slot);
};

/// How far, in radii, a ball may fall from rest (a t²) while a contact is left unsolved.
inline constexpr double harmlessFall = 0.015;

} // namespace carom::balls::step
