#pragma once

#include "core/balls/ledger.h"
#include "core/balls/setup.h"
#include "core/model/collision.h"

#include <algorithm>
#include <cstdint>
#include <vector>

namespace carom::balls {

/// Objects by rising id. The list gives the ids, so every copy of it knows which have been used.
template <class Object>
struct Numbered : std::vector<Object> {
    using Id = decltype(Object::id);
    using std::vector<Object>::vector;

    Id nextId = 0;

    /// Appends the object, with the next id.
    const Object& add(Object object) {
        object.id = nextId++;
        return this->emplace_back(object);
    }
    /// Null when that object has been erased.
    [[nodiscard]] const Object* find(Id id) const {
        const auto found = std::ranges::lower_bound(*this, id, {}, &Object::id);
        return found != this->end() && found->id == id ? &*found : nullptr;
    }
    bool operator==(const Numbered&) const = default;
};

/// What may change while a run goes on.
struct Conditions {
    Forces forces;
    Restitution restitution;
    std::optional<Flock> flock;
    Friction friction = {};
    Thermostat thermostat = {};

    bool operator==(const Conditions&) const = default;
};

/// The whole state of the sandbox at one moment: what a frame shows, an edit changes, and one
/// engine hands to the next.
struct World {
    double time = 0; ///< s
    std::uint64_t collisions = 0;
    Box box;
    Conditions conditions;
    std::vector<Ball> balls; ///< by rising id
    Numbered<Wall> walls;
    Numbered<Arc> arcs;
    Numbered<Piston> pistons;
    Numbered<Link> links;
    BallId nextId = 0;
    Ledger ledger;

    /// Null when that ball has been erased.
    [[nodiscard]] const Ball* find(BallId id) const;
    /// The first ball that is no peg; if there is none, the next to be added.
    [[nodiscard]] BallId firstMovingBall() const;
    /// Whether the box wraps, with no wall, arc or anchor in it.
    [[nodiscard]] bool isUnbounded() const;
    /// Whether balls feel nothing but each other, in a wrapped box.
    [[nodiscard]] bool conservesMomentum() const;
    bool operator==(const World&) const = default;
};

} // namespace carom::balls
