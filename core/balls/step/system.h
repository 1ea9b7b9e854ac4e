#pragma once

#include "core/balls/contact/rotor.h"
#include "core/balls/contact/thermal_walls.h"
#include "core/balls/forces/drag.h"
#include "core/balls/step/coupling.h"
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

/// A leg holds its links' forces still, while in truth they turn. That evens out by its end, but an
/// impact before then must find the true velocity, or each would take a little energy.
struct Swing {
    Vec2 jerk; ///< m/s³
    double end = 0;
};

/// A contact, named so that it outlives the bodies' slots.
struct KeptContact {
    std::uint32_t rank = 0;
    std::uint32_t other = 0; ///< a rank, or a surface as in Contact
    Contact state = {};
};

/// The bodies, their contacts and the laws that they move by: what every phase works on.
struct System {
    System(const World& world, double step);

    /// A contact's geometry, with its bodies where `poseOf(slot)` says. A driven piston is as at
    /// `time`, but has coasted on for `ahead` seconds.
    template <class PoseOf>
    [[nodiscard]] Encounter encounter(Slot owner, const Contact& contact, PoseOf poseOf,
                                      double time = 0, double ahead = 0) const {
        const Pose& own = poseOf(owner);
        if (contact.coupling != 0) [[unlikely]] {
            const auto [position, velocity] = couplingOf(contact).groundAt(time);
            return coupledEncounter(owner, contact, own,
                                    contact.isPair() ? poseOf(contact.other)
                                                     : Pose{position + velocity * ahead, velocity});
        }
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
        return !contact.isSurface() || surfaces->covers(contact.surface(), centre);
    }
    /// Whether it is a thermal wall that throws the ball off, however slowly that comes.
    [[nodiscard]] bool isHot(Slot owner, const Contact& contact) const {
        if (!thermalWalls.any() || !contact.isSurface())
            return false;
        const double mass = bodies[owner].mass;
        const double least = std::max(hotSpeed, contact.load / mass * dt / 8);
        return thermalWalls.temperatureOf(contact.surface()) > mass * least * least;
    }
    [[nodiscard]] bool canLast(Slot owner, const Contact& contact, Vec2 centre) const {
        return covers(contact, centre) && !isHot(owner, contact);
    }
    [[nodiscard]] ContactLaw lawOf(Slot owner, const Contact& contact) const {
        if (contact.coupling != 0) [[unlikely]]
            return coupledLaw(owner, contact);
        if (contact.isPair() && materials.areAlike()) // spares fetching the bodies
            return materials.between(0, 0);
        return contact.isPair() ? materials.between(bodies[owner].rank, bodies[contact.other].rank)
                                : materials.between(bodies[owner].rank, contact.surface());
    }
    [[nodiscard]] const Coupling& couplingOf(const Contact& contact) const {
        return couplings[contact.coupling];
    }
    [[nodiscard]] bool isTie(const Contact& contact) const {
        return couplingOf(contact).kind == Coupling::Kind::Tie;
    }
    /// Whether it is between a ball and a piston.
    [[nodiscard]] bool isOnPiston(Slot owner, const Contact& contact) const {
        return contact.coupling != 0 && couplingOf(contact).kind == Coupling::Kind::Face &&
               !bodies[owner].piston;
    }
    /// A contact of two ranks, or of one and the ground, with that coupling.
    [[nodiscard]] KeptContact coupled(std::uint32_t rank, std::optional<std::uint32_t> other,
                                      std::size_t coupling) const;
    /// The other end, where that is no body.
    [[nodiscard]] Collider<double> groundOf(const Contact& contact, double time) const {
        return {couplingOf(contact).groundAt(time).velocity};
    }
    /// m/s at which a driven piston moves along the normal; 0 for any other contact.
    [[nodiscard]] double groundSpeed(const Contact& contact, double time) const {
        return contact.coupling == 0 || contact.isPair()
                   ? 0
                   : dot(groundOf(contact, time).velocity, couplingOf(contact).normal);
    }
    [[nodiscard]] Vec2 otherAcceleration(const Contact& contact) const {
        return contact.isPair() ? bodies[contact.other].acceleration
                                : couplingOf(contact).groundAcceleration;
    }
    [[nodiscard]] Collider<double> colliderOf(Slot slot) const {
        return {bodies[slot].start.velocity, bodies[slot].mass, rimOf(slot),
                spins.empty() ? 0.5 : spins[slot].rotor.inertia};
    }
    /// The air, which pistons do not feel.
    [[nodiscard]] const Drag<double>& dragOn(const Body& body) const {
        return body.piston ? vacuum_ : drag;
    }
    [[nodiscard]] Roughness roughness() const {
        return !rough                ? Roughness::Smooth
               : materials.rolling() ? Roughness::Rolling
                                     : Roughness::Sliding;
    }
    /// With no impulses yet.
    [[nodiscard]] Grip gripOf(Slot owner, const Contact& contact) const {
        const ContactLaw law = lawOf(owner, contact);
        Grip grip{{law.friction}, {law.rolling}};
        if (contact.isPair() &&
            law.rolling > 0) { // at the reduced radius, which is the ball's own on a wall
            const double other = bodies[contact.other].radius;
            grip.leverA = other / (bodies[owner].radius + other);
            grip.leverB = 1 - grip.leverA;
        }
        return grip;
    }
    /// m/s² at which the bodies' present legs close the gap.
    [[nodiscard]] double pressing(Handle handle, const Encounter& encounter) const;
    /// The closing speed up to which a touch is lasting contact: all the hops that would follow it
    /// are over within a step.
    [[nodiscard]] double slowSpeed(Handle handle, const Encounter& encounter) const;
    /// What a force on the contact adds to the pressure, or an impulse to its integral.
    [[nodiscard]] double pressureOf(Slot owner, const Contact& contact, double force) const;
    /// Books an impulse at the contact to the side that takes it, or a lasting one to the piston.
    void bookBound(Ledger& books, Slot owner, const Contact& contact, double impulse) const;

    /// Where the body truly is.
    [[nodiscard]] Flight flightAt(Slot slot, double time) const;
    /// The same, with what the forces have done on its leg so far added to a ledger.
    Flight follow(Slot slot, double time, Ledger& books) const;
    /// Starts the body's leg afresh at that time, and books the part that is over.
    void bringUpTo(Slot slot, double time) { bringUpTo(slot, time, ledger); }
    void bringUpTo(Slot slot, double time, Ledger& books) {
        Body& body = bodies[slot];
        const double seconds = time - body.since;
        if (seconds == 0)
            return;
        if (hasOnlyFrictionToBook(body)) { // as most of a pile has
            body.start = body.at(time);
            bookFriction(slot, seconds, books);
        } else {
            body.start = follow(slot, time, books);
        }
        if (!spins.empty())
            spins[slot] = spins[slot].after(seconds);
        if (body.linked)
            swings[slot] = {};
        body.since = time;
    }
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
    /// Notes that more than the pile's other bodies may be acting on it.
    void unsettle(Slot slot) {
        bodies[slot].borne = false;
        calm[slot] = {};
    }
    /// Gives the body a bubble that suits its speed, in sub-steps of `span` seconds.
    void enclose(Slot slot, double time, double span);
    [[nodiscard]] double roomWanted(const Body& body, Vec2 velocity, double span) const;

    std::vector<Body> bodies; ///< the balls, then the free pistons
    Slot balls = 0;           ///< how many of them are
    std::vector<Slot> slots;  ///< by rank
    std::uint32_t firstPistonRank;
    std::vector<Vec2> flocking;         ///< m/s², beside the balls; empty without a flock
    std::vector<Swing> swings;          ///< likewise; empty without rods or strings
    std::vector<Coupling> couplings{1}; ///< the first stands for none
    Pistons pistons;
    std::vector<Spin> spins; ///< beside the bodies; empty if none can spin
    Neighbours neighbours;
    std::vector<Slot> changed;
    /// Beside the bodies: those that are borne, and whose bubbles will suit them through the next
    /// sub-step. Most of a pile is, and most phases can then leave the body itself unread.
    std::vector<Flag> calm;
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
    ThermalWalls thermalWalls;
    bool inelastic;
    bool rough;
    Gauge gauge;
    double dt;
    double typicalRadius = 0;      ///< the median
    double middleMass = 1;         ///< the geometric mean of the least and the greatest
    double typicalRestitution = 0; ///< between balls: the mean
    double hotSpeed = 0;           ///< m/s: slower hops on a thermal wall are too short to follow

private:
    /// For centres that coincide. Varied, so that many balls on one spot do not line up.
    static Vec2 anyNormal(Slot slot);
    [[nodiscard]] Encounter coupledEncounter(Slot owner, const Contact& contact, const Pose& own,
                                             const Pose& other) const;
    [[nodiscard]] ContactLaw coupledLaw(Slot owner, const Contact& contact) const;
    /// Books what the body's loads on sides and pistons have done on its leg so far.
    void bookLoads(Slot slot, double time, Ledger& books) const;
    void bookFriction(Slot slot, double seconds, Ledger& books) const {
        if (rough)
            books.lost.friction += spins[slot].after(seconds / 2).power * seconds;
    }
    [[nodiscard]] bool hasOnlyFrictionToBook(const Body& body) const {
        return body.pressure == 0 && !body.linked && !body.piston && !drag.acts() &&
               flocking.empty();
    }

    Drag<double> vacuum_{Forces()};
};

/// To be braked in time, a body must know its neighbours for this many sub-steps' travel ahead.
inline constexpr double lookAheadSpans = 1.5;
/// A bubble with more room than this, in typical radii, may bring in more neighbours than a slow
/// body needs.
inline constexpr double ampleRoom = 0.5;
/// How far, in radii, a ball may fall from rest (a t²) while a contact is left unsolved.
inline constexpr double harmlessFall = 0.015;

} // namespace carom::balls::step
