#pragma once

#include "core/balls/ball_list.h"
#include "core/balls/objects.h"
#include "core/model/settings.h"

#include <array>
#include <optional>
#include <vector>

namespace carom::balls {

/// A rectangle, by two opposite corners.
struct Region {
    Point from;
    Point to;

    bool operator==(const Region&) const = default;
};

enum class Edges { Walls, Wrap, Open };

/// The keys of the box's sides in a scene, in the order of Box::sides.
inline constexpr std::array<std::string_view, 4> sideKeys{"box.left", "box.right", "box.bottom",
                                                          "box.top"};

/// The box spans (0, 0) to (width, height), in m.
struct Box {
    Number width = 10.0;
    Number height = 10.0;
    Edges edges = Edges::Walls;
    std::array<MaterialSetup, 4> sides = {}; ///< left, right, bottom, top

    [[nodiscard]] Vec2 size() const { return {width.value(), height.value()}; }
    bool operator==(const Box&) const = default;
};

/// With u = velocity − wind, the drag force is −(linearDrag + quadraticDrag |u|) u.
struct Forces {
    Point gravity;        ///< m/s²
    Point wind;           ///< m/s
    Number linearDrag;    ///< kg/s
    Number quadraticDrag; ///< kg/m

    bool operator==(const Forces&) const = default;
};

struct Friction {
    Number bodies; ///< Coulomb's coefficient, static and sliding alike
    Number walls;
    Number rolling; ///< the resisting torque over normal force × radius

    bool operator==(const Friction&) const = default;
};

/// The temperatures of the box's sides, in J. A side with none bounces as any wall does.
struct Thermostat {
    std::optional<Number> temperature = std::nullopt; ///< of each side that has none of its own
    std::array<std::optional<Number>, 4> sides = {};  ///< as in Box::sides
    Number seed = 1.0;                                ///< of every thermal wall's draws

    [[nodiscard]] std::optional<double> ofSide(std::size_t side) const {
        const std::optional<Number>& given = sides[side] ? sides[side] : temperature;
        return given ? std::optional(given->value()) : std::nullopt;
    }
    [[nodiscard]] bool any() const { return ofSide(0) || ofSide(1) || ofSide(2) || ofSide(3); }
    bool operator==(const Thermostat&) const = default;
};

/// Boids. The three rules' weights are pure numbers.
struct Flock {
    Number range = 2.0; ///< m
    Number separation = 1.0;
    Number alignment = 1.0;
    Number cohesion = 1.0;
    Number speed = 2.0; ///< m/s, cruising

    bool operator==(const Flock&) const = default;
};

inline constexpr double largestSeed = 9'007'199'254'740'992.0; ///< 2^53: every seed is a double

/// Many balls, never overlapping. The generator and the placement belong to the file format.
struct Fill {
    Number count = 30.0;
    Number radius = 0.5;
    Number mass = 1.0;
    Number speed = 1.0; ///< m/s: the standard deviation of each velocity component
    Number seed = 1.0;
    std::optional<Region> region = std::nullopt; ///< none: the whole box
    Name name = {};
    std::optional<Colour> colour = std::nullopt;
    Number spin = 0.0; ///< rad/s
    Number inertia = 0.5;
    MaterialSetup material = {};
    std::optional<Number> temperature = std::nullopt; ///< J, in place of `speed`
    Point velocity = {};                              ///< m/s, added to every ball

    bool operator==(const Fill&) const = default;
};

/// A key that is set during the run.
struct ScheduledChange {
    Number time; ///< s
    std::string key;
    std::string value; ///< as `--set` spells it

    bool operator==(const ScheduledChange&) const = default;
};

/// The start of the balls experiment.
struct Setup {
    bool allowOverlap = false;
    Box box;
    Forces forces;
    std::optional<Flock> flock;
    Number stepDt = Number::parse("1/60"); ///< s
    BallList balls;
    std::vector<WallSetup> walls;
    std::vector<ArcSetup> arcs;
    std::vector<Fill> fills;
    Friction friction;
    Thermostat thermostat;
    std::vector<PistonSetup> pistons;
    std::vector<LinkSetup> links;
    std::vector<ScheduledChange> changes;

    bool operator==(const Setup&) const = default;
};

/// With those of the fills.
double ballCount(const Setup& setup);

/// Throws InputError, with the key, for what no single value shows: bodies that overlap or lie
/// outside, fills that do not fit, too many balls, a wrapped box that is too narrow, and forces
/// that the chosen engine cannot apply.
void validate(const Setup& setup, const Settings& settings);

} // namespace carom::balls
