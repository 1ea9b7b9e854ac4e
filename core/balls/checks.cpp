#include "core/balls/checks.h"

#include "core/balls/allowed.h"
#include "core/balls/contact/thermal_walls.h"
#include "core/balls/edit.h"
#include "core/balls/geometry.h"
#include "core/balls/links.h"
#include "core/balls/nouns.h"
#include "core/model/error.h"
#include "core/model/limits.h"

#include <fmt/format.h>

#include <cmath>

namespace carom::balls {
namespace {

constexpr Allowed allowedStep{limits::shortestStep, 1e12, " s"};
/// The shortest reaches the limit on steps in a default run of 10 s.
constexpr Allowed allowedNaiveStep{10.0 / limits::steps, 1e6, " s"};
/// Coordinates this many radii long still give a ball's surface to six digits.
constexpr double mostRadiiAcross = 1e10;

void checkWhole(const Number& number, const std::string& key) {
    if (number.value() < 0 || number.exact().get_den() != 1)
        throw InputError(
            say("{} is {}, but must be a whole number, 0 or more", key, number.spelling()), key);
}

bool computesInFloats(const Settings& settings) {
    return settings.engine == EngineKind::Naive && settings.precision == Precision::Float;
}

/// It must not round to zero. No allowed value is too large for a float.
void checkFitsFloat(const Number& number, std::string_view entry, std::string_view name) {
    if (number.value() == 0 || static_cast<float>(number.value()) != 0)
        return;
    const std::string key = fmt::format("{}.{}", entry, name);
    throw InputError(
        say("{} has {}, which is outside the range of float precision", key, number.spelling()),
        key);
}

void checkFitsFloat(const Point& point, std::string_view entry, std::string_view name) {
    checkFitsFloat(point.x, entry, name);
    checkFitsFloat(point.y, entry, name);
}

/// `farthest` is a place where the ball may be.
void checkRadius(double radius, const Box& box, Vec2 farthest, const std::string& entry) {
    checkRange(radius, allowedLength, entry, "radius");
    const auto refuse = [&](const Text& why) {
        return InputError(say("{}.radius is {} m, but {}", entry, radius, why), entry + ".radius");
    };
    const Vec2 size = box.size();
    const double narrowest = std::min(size.x, size.y);
    if (box.edges == Edges::Walls && 2 * radius > narrowest)
        throw refuse(say("the box is only {} m across", narrowest));
    if (box.edges == Edges::Wrap && 4 * radius >= narrowest)
        throw refuse(say("a wrapped box must be more than two diameters across, and this "
                         "one is {} m",
                         narrowest));
    const double extent = std::max({size.x, size.y, std::abs(farthest.x), std::abs(farthest.y)});
    if (radius * mostRadiiAcross < extent)
        throw refuse(say("rounding would swallow a ball under {:g} m in a scene {:g} m across",
                         extent / mostRadiiAcross, extent));
}

void checkMaterial(const Material& material, std::string_view entry) {
    checkRange(material.restitution.value_or(1), allowedRestitution, entry, "restitution");
    checkRange(material.friction.value_or(0), allowedFactor, entry, "friction");
}

void checkRotation(double spin, double inertia, double radius, const std::string& entry) {
    checkRange(inertia, allowedInertia, entry, "inertia");
    if (!(std::abs(spin) * radius <= allowedSpeed.most))
        throw InputError(
            say("{}.spin is {} rad/s, so the rim would move faster than light", entry, spin),
            entry + ".spin");
}

void checkNoOwnFriction(const World& world) {
    const auto refuse = [](const Text& body) {
        return InputError(say("the naive engine has no friction, but {} has some of its "
                              "own; choose auto, event or step",
                              body),
                          "engine");
    };
    const auto check = [&](const auto& objects, std::string_view noun) {
        for (const auto& object : objects)
            if (object.material.friction > 0.0)
                throw refuse(nameOne(noun, object.id));
    };
    check(world.balls, "ball");
    check(world.walls, "wall");
    check(world.arcs, "arc");
    for (std::size_t side = 0; side < sideKeys.size(); ++side)
        if (computedMaterial(world.box.sides[side]).friction > 0.0)
            throw refuse(std::string(sideKeys[side]));
}

} // namespace

void checkRange(double value, const Allowed& allowed, std::string_view entry, std::string_view name,
                const char* aspect) {
    if (value >= allowed.least && value <= allowed.most)
        return;
    const std::string key = fmt::format("{}.{}", entry, name);
    throw InputError(say("{} is {}{}, but must be from {:.9g} to {:.9g}",
                         say(fmt::runtime(aspect), key), value, allowed.unit, allowed.least,
                         allowed.most),
                     key);
}

void checkMagnitude(Vec2 vector, const Allowed& allowed, std::string_view entry,
                    std::string_view name) {
    checkRange(std::hypot(vector.x, vector.y), allowed, entry, name, phrase("the magnitude of {}"));
}

void checkPoint(Vec2 point, std::string_view entry, std::string_view name) {
    checkRange(point.x, allowedCoordinate, entry, name, phrase("x of {}"));
    checkRange(point.y, allowedCoordinate, entry, name, phrase("y of {}"));
}

std::optional<Vec2> pointOutside(const Box& box, const Arc& arc) {
    if (box.edges == Edges::Open)
        return std::nullopt;
    const double rounding = 1e-12 * (length(box.size()) + arc.radius);
    for (const Vec2 point : extremesOf(arc))
        if (length(clampedInto(point, {}, box.size()) - point) > rounding)
            return point;
    return std::nullopt;
}

bool isInside(const Box& box, Vec2 point) {
    return box.edges == Edges::Open || clampedInto(point, {}, box.size()) == point;
}

bool isInside(const Box& box, const Wall& wall) {
    return isInside(box, wall.from) && isInside(box, wall.to);
}

bool isInside(const Box& box, const Arc& arc) {
    return !pointOutside(box, arc);
}

bool needsTimeSteps(const World& world) {
    return needsTimeSteps(world.conditions) || !world.links.empty();
}

bool needsTimeSteps(const Conditions& conditions) {
    return conditions.forces.linearDrag.value() != 0 ||
           conditions.forces.quadraticDrag.value() != 0 || conditions.flock.has_value();
}

void checkBox(const Box& box) {
    checkRange(box.width.value(), allowedLength, "box", "width");
    checkRange(box.height.value(), allowedLength, "box", "height");
    for (std::size_t side = 0; side < sideKeys.size(); ++side)
        checkMaterial(computedMaterial(box.sides[side]), sideKeys[side]);
}

void checkTimeSteps(const Setup& setup, const Settings& settings) {
    checkRange(setup.stepDt.value(), allowedStep, "step", "dt");
    if (settings.engine != EngineKind::Naive)
        return;
    const NaiveSettings& naive = settings.naive;
    checkRange(naive.dt.value(), allowedNaiveStep, "naive", "dt");
    checkWhole(naive.substeps, "naive.substeps");
    checkRange(naive.substeps.value(),
               {1, std::round(naive.dt.value() / allowedNaiveStep.least), ""}, "naive", "substeps",
               phrase("at this dt, {}"));
    checkRange(naive.pushExtra.value(), {0, allowedLength.most, " m"}, "naive", "push_extra");
}

void checkFloatRange(const Setup& setup, const Settings& settings) {
    if (!computesInFloats(settings))
        return;
    checkFitsFloat(settings.naive.pushExtra, "naive", "push_extra");
    for (std::size_t index = 0; index < setup.balls.size(); ++index)
        checkFitsFloat(setup.balls[index].velocity.components(), fmt::format("ball.{}", index),
                       "velocity");
    for (std::size_t index = 0; index < setup.fills.size(); ++index)
        checkFitsFloat(setup.fills[index].speed, fmt::format("fill.{}", index), "speed");
}

void checkBallCount(double count, const std::string& key) {
    if (count > limits::balls)
        throw InputError(say("that makes {:.10g} balls, but the limit is 1,000,000", count), key);
}

void checkBall(const Ball& ball, const Box& box, const std::string& key) {
    checkPoint(ball.position, key, "position");
    checkMagnitude(ball.velocity, allowedSpeed, key, "velocity");
    checkRadius(ball.radius, box, ball.position, key);
    checkRange(ball.mass, allowedMass, key, "mass");
    checkRange(ball.angle, allowedTurn, key, "angle");
    checkRotation(ball.spin, ball.inertia, ball.radius, key);
    checkMaterial(ball.material, key);
}

void checkWall(const Wall& wall, const std::string& key) {
    checkPoint(wall.from, key, "from");
    checkPoint(wall.to, key, "to");
    if (length(wall.to - wall.from) < allowedLength.least)
        throw InputError(say("{} has no length: its two ends are the same point", key),
                         key + ".to");
    checkMaterial(wall.material, key);
    checkRange(wall.temperature.value_or(0), allowedTemperature, key, "temperature");
}

void checkArc(const Arc& arc, const std::string& key) {
    checkPoint(arc.centre, key, "centre");
    checkRange(arc.radius, allowedLength, key, "radius");
    checkRange(arc.from, allowedArcAngle, key, "from");
    checkRange(arc.to, allowedArcAngle, key, "to");
    if (arc.radius * sweepOf(arc) * std::numbers::pi / 180 < allowedLength.least)
        throw InputError(say("{} has no length: it runs from {}° to {}°. A whole circle "
                             "runs from 0° to 360°",
                             key, arc.from, arc.to),
                         key + ".to");
    checkMaterial(arc.material, key);
    checkRange(arc.temperature.value_or(0), allowedTemperature, key, "temperature");
}

void checkFill(const Fill& fill, const Box& box, const std::string& key) {
    checkWhole(fill.count, key + ".count");
    checkWhole(fill.seed, key + ".seed");
    checkRange(fill.seed.value(), {0, largestSeed, ""}, key, "seed");
    checkRange(fill.mass.value(), allowedMass, key, "mass");
    checkRange(fill.speed.value(), allowedSpeed, key, "speed");
    checkMagnitude(fill.velocity.value(), allowedSpeed, key, "velocity");
    if (fill.temperature) {
        checkRange(fill.temperature->value(), allowedTemperature, key, "temperature");
        checkRange(std::sqrt(fill.temperature->value() / fill.mass.value()), allowedSpeed, key,
                   "temperature", phrase("the speed at {}"));
    }
    const Region region = fill.region.value_or(Region{});
    for (const Vec2 corner : {region.from.value(), region.to.value()}) {
        checkPoint(corner, key, "region");
        if (!isInside(box, corner))
            throw InputError(say("{}.region reaches ({}, {}), outside the {} × {} m box", key,
                                 corner.x, corner.y, box.width.value(), box.height.value()),
                             key + ".region");
        checkRadius(fill.radius.value(), box, corner, key);
    }
    checkRotation(fill.spin.value(), fill.inertia.value(), fill.radius.value(), key);
    checkMaterial(computedMaterial(fill.material), key);
}

void checkConditionValues(const Conditions& conditions) {
    const Forces& forces = conditions.forces;
    checkMagnitude(forces.gravity.value(), allowedGravity, "forces", "gravity");
    checkMagnitude(forces.wind.value(), allowedSpeed, "forces", "wind");
    checkRange(forces.linearDrag.value(), allowedDrag, "forces", "linear_drag");
    checkRange(forces.quadraticDrag.value(), allowedDrag, "forces", "quadratic_drag");
    checkRange(conditions.restitution.bodies.value(), allowedRestitution, "restitution", "bodies");
    checkRange(conditions.restitution.walls.value(), allowedRestitution, "restitution", "walls");
    checkRange(conditions.restitution.tangential.value(), allowedRestitution, "restitution",
               "tangential");
    checkRange(conditions.friction.bodies.value(), allowedFactor, "friction", "bodies");
    checkRange(conditions.friction.walls.value(), allowedFactor, "friction", "walls");
    checkRange(conditions.friction.rolling.value(), allowedFactor, "friction", "rolling");
    if (const std::optional<Flock>& flock = conditions.flock) {
        checkRange(flock->range.value(), allowedLength, "flock", "range");
        checkRange(flock->separation.value(), allowedFactor, "flock", "separation");
        checkRange(flock->alignment.value(), allowedFactor, "flock", "alignment");
        checkRange(flock->cohesion.value(), allowedFactor, "flock", "cohesion");
        checkRange(flock->speed.value(), allowedSpeed, "flock", "speed");
    }
}

void checkThermostat(const Thermostat& thermostat, const Box& box) {
    const auto check = [&](const std::optional<Number>& temperature, std::string_view entry) {
        if (!temperature)
            return;
        checkRange(temperature->value(), allowedTemperature, entry, "temperature");
        if (box.edges != Edges::Walls)
            throw InputError(
                say(R"({}.temperature needs a box with sides, so box.edges must be "walls")",
                    entry),
                fmt::format("{}.temperature", entry));
    };
    check(thermostat.temperature, "box");
    for (std::size_t side = 0; side < sideKeys.size(); ++side)
        check(thermostat.sides[side], sideKeys[side]);
    checkWhole(thermostat.seed, "box.seed");
    checkRange(thermostat.seed.value(), {0, largestSeed, ""}, "box", "seed");
}

void checkFixtureCounts(const World& world) {
    for (const auto& [key, count, most] :
         {std::tuple("piston", std::ssize(world.pistons), limits::pistons),
          std::tuple("link", std::ssize(world.links), limits::links)})
        if (count > most)
            throw InputError(say("that makes {}, but the limit is {}",
                                 nameCount(key, std::to_string(count)), most),
                             key);
}

void checkEngineSuits(const World& world, const Settings& settings, double stepDt) {
    if (!world.links.empty() &&
        (settings.engine == EngineKind::Event || settings.engine == EngineKind::Naive))
        throw InputError(settings.engine == EngineKind::Event
                             ? say("the event engine has no links, as it needs balls to fly freely "
                                   "between collisions; choose auto or step")
                             : say("the naive engine has no links; choose auto or step"),
                         "engine");
    if (const double fitting = limits::substeps * springSpan(world); stepDt > fitting)
        throw InputError(say("the springs are too stiff, or too strongly damped, for a step "
                             "of {:.3g} s; set step.dt to {:.1g} s or less",
                             stepDt, fitting / 2),
                         "step.dt");
    if (settings.engine != EngineKind::Naive)
        return;
    if (hasThermalWalls(world) || !world.pistons.empty())
        throw InputError(
            world.pistons.empty()
                ? say("the naive engine has no thermal walls; choose auto, event or step")
                : say("the naive engine has no pistons; choose auto, event or step"),
            "engine");
    checkNoOwnFriction(world);
}

void checkConditions(const Conditions& conditions, const Settings& settings) {
    checkConditionValues(conditions);
    if (computesInFloats(settings)) {
        checkFitsFloat(conditions.forces.gravity, "forces", "gravity");
        checkFitsFloat(conditions.forces.wind, "forces", "wind");
        checkFitsFloat(conditions.forces.linearDrag, "forces", "linear_drag");
        checkFitsFloat(conditions.forces.quadraticDrag, "forces", "quadratic_drag");
        checkFitsFloat(conditions.restitution.bodies, "restitution", "bodies");
        checkFitsFloat(conditions.restitution.walls, "restitution", "walls");
    }
    const EngineKind engine = settings.engine;
    if (engine == EngineKind::Exact)
        throw InputError(
            say("the exact engine is for blocks; balls take auto, event, step or naive"), "engine");
    if (conditions.flock && (engine == EngineKind::Event || engine == EngineKind::Naive))
        throw InputError(say("the {} engine has no flocking; choose auto or step",
                             engine == EngineKind::Event ? "event" : "naive"),
                         "engine");
    const Friction& friction = conditions.friction;
    if (engine == EngineKind::Naive &&
        friction.bodies.value() + friction.walls.value() + friction.rolling.value() > 0)
        throw InputError(say("the naive engine has no friction; choose auto, event or step"),
                         "engine");
    if (engine == EngineKind::Event && needsTimeSteps(conditions))
        throw InputError(say("the event engine has no drag or wind; choose auto, step or naive"),
                         conditions.forces.linearDrag.value() != 0 ? "forces.linear_drag"
                                                                   : "forces.quadratic_drag");
}

} // namespace carom::balls
