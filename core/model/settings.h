#pragma once

#include "core/model/number.h"

namespace carom {

enum class EngineKind { Auto, Exact, Event, Step, Naive };
enum class Precision { Double, Float };

/// The share of the closing speed that a collision gives back, from 0 to 1.
struct Restitution {
    Number bodies = 1.0;
    Number walls = 1.0;      ///< pegs bounce as walls do
    Number tangential = 0.0; ///< the share of a slip that friction may reverse: Walton's β

    bool operator==(const Restitution&) const = default;
};

/// The switches of the tutorials' method: move by dt, then look for overlaps.
struct NaiveSettings {
    enum class Integrator { SemiImplicitEuler, Euler, Verlet };
    /// When to look for overlaps, relative to the integrator's two updates.
    enum class Collide { After, Before, Between };
    enum class Response { Impulse, Swap };

    Number dt = Number::parse("1/60"); ///< s
    Number substeps = 1.0;             ///< a whole number
    Integrator integrator = Integrator::SemiImplicitEuler;
    Collide collide = Collide::After;
    bool repeat = false; ///< look again within the step until nothing bounces
    Response response = Response::Impulse;
    bool approachCheck = true; ///< bounce only bodies that are closing
    bool pushApart = true;     ///< undo the overlap, the lighter body moving more
    Number pushExtra = 0.0;    ///< m; and move each this much further

    bool operator==(const NaiveSettings&) const = default;
};

/// The part of a scene that both experiments have.
struct Settings {
    EngineKind engine = EngineKind::Auto;
    Precision precision = Precision::Double; ///< for naive, and for the blocks' event engine
    Restitution restitution;
    NaiveSettings naive;

    bool operator==(const Settings&) const = default;
};

} // namespace carom
