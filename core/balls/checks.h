#pragma once

#include "core/balls/world.h"

#include <string>

/// The values that the sandbox's engines can compute with, whether from a scene or from an edit.
/// Each check throws InputError. A `key` names the entry: "ball.3".
namespace carom::balls {

void checkBox(const Box& box);
void checkTimeSteps(const Setup& setup, const Settings& settings);
/// Of the start alone; checkConditions has the forces.
void checkFloatRange(const Setup& setup, const Settings& settings);
void checkBallCount(double count, const std::string& key);
void checkBall(const Ball& ball, const Box& box, const std::string& key);
void checkWall(const Wall& wall, const std::string& key);
void checkArc(const Arc& arc, const std::string& key);
void checkFill(const Fill& fill, const Box& box, const std::string& key);
void checkConditionValues(const Conditions& conditions);
void checkThermostat(const Thermostat& thermostat, const Box& box);
void checkFixtureCounts(const World& world);
/// Whether the engine, with that step in s, can compute these objects. checkConditions has the
/// rest.
void checkEngineSuits(const World& world, const Settings& settings, double stepDt);

/// Whether the point is in the box or on its edge. Open edges leave no outside.
bool isInside(const Box& box, Vec2 point);
bool isInside(const Box& box, const Wall& wall);
bool isInside(const Box& box, const Arc& arc);
/// A point of the arc that lies outside by more than rounding, if it has one.
std::optional<Vec2> pointOutside(const Box& box, const Arc& arc);

/// Whether there is drag (wind acts through it) or flocking, which exact events cannot follow.
bool needsTimeSteps(const Conditions& conditions);
/// Those, or links.
bool needsTimeSteps(const World& world);

} // namespace carom::balls
