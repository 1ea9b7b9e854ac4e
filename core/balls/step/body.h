#pragma once

#include "core/balls/event_queue.h"

/// The step engine. Times in this namespace count from the start of the present sub-step.
namespace carom::balls::step {

/// What decides a body's path.
enum class Regime : std::uint8_t {
    Flying,    ///< the forces alone; with drag, its parabola is only a forecast
    Supported, ///< its island's contacts, solved exactly whenever one of them changes
    Piled,     ///< the pile's contacts, solved once a sub-step
};

/// A moving ball or a free piston on its present leg: a stretch of path at constant acceleration.
struct Body {
    Flight start;
    Vec2 acceleration;
    double since = 0;
    double radius = 0;
    double mass = 0;

    double until = never; ///< when it needs a new leg
    double pressure = 0;  ///< N/m that its contacts add on this leg
    Vec2 drag;            ///< N: the mean on this leg, unless it is flying
    Vec2 steering;        ///< m/s² from flocking and springs, or from a piston's load and guides

    double lastImpact = 0;
    double lastTouch = -never; ///< until time has gone on from here, it lets go of no contact
    std::uint32_t rank = 0;
    std::uint32_t turns = 0; ///< legs so far; a prediction made at another count is stale
    std::uint32_t impacts = 0;
    Regime regime = Regime::Flying;
    bool bedded = false;  ///< in a pile's bed or about to land on it, where nothing bounces
    bool borne = false;   ///< by other bodies of the pile, and unchanged since that was solved
    bool changed = false; ///< listed in System::changed
    bool piston = false;
    bool linked = false; ///< by a rod or a string

    [[nodiscard]] Flight at(double time) const { return start.after(time - since, acceleration); }
    [[nodiscard]] bool piled() const { return regime == Regime::Piled; }
    /// Takes up a new steering. A body with contacts does so when they are solved.
    void steer(Vec2 gravity) {
        acceleration = regime == Regime::Flying ? gravity + steering : acceleration;
    }
};

} // namespace carom::balls::step
