#pragma once

#include "core/balls/fixtures.h"

#include <variant>

namespace carom::balls {

/// A ball or a peg, put in the nearest free place. It gets the next id.
struct AddBall {
    Ball ball;
};
/// New values for the ball with this id, in the nearest free place.
struct SetBall {
    Ball ball;
    /// For a ball that may have moved on since its values were read.
    bool keepsPosition = false; ///< and its angle
    bool keepsVelocity = false;
    bool keepsSpin = false;
};
struct RemoveBall {
    BallId id = 0;
};
/// Removes every object that the brush touches.
struct Erase {
    Vec2 centre;
    double radius = 0;
};
/// It gets the next id. Balls in its way move to the nearest free place, and those on a link to
/// where it fits.
template <class Object>
struct AddFixture {
    Object object;
};
/// New values for the fixture of this kind with this id.
template <class Object>
struct SetFixture {
    Object object;
};
template <>
struct SetFixture<Piston> {
    Piston object;
    /// For a piston that may have moved on since its values were read.
    bool keepsPosition = false; ///< and its place in its swing
    bool keepsVelocity = false;
    /// In place of a velocity: it reaches its stop in this time, from wherever it has got to.
    std::optional<double> secondsToStop = std::nullopt;
};
template <class Object>
struct RemoveFixture {
    ObjectId id = 0;
};
using AddWall = AddFixture<Wall>;
using SetWall = SetFixture<Wall>;
using RemoveWall = RemoveFixture<Wall>;
struct AddFill {
    Fill fill;
};
struct SetConditions {
    Conditions conditions;
};

using OtherEdit = std::variant<AddBall, SetBall, RemoveBall, Erase, AddFill, SetConditions>;
/// Something a user does to the sandbox.
using Edit =
    EachFixture<RemoveFixture, EachFixture<SetFixture, EachFixture<AddFixture, OtherEdit>>>;

/// The world after the edit, with the energy that it put in booked in the ledger. Throws InputError
/// when there is no room or a value is not allowed.
World edited(World world, const Edit& edit);

/// Throws InputError if that engine cannot apply those conditions: `event` has no drag or flocking.
void checkConditions(const Conditions& conditions, const Settings& settings);

} // namespace carom::balls
