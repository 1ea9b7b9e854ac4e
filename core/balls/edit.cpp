#include "core/balls/edit.h"

#include "core/balls/checks.h"
#include "core/balls/crowding.h"
#include "core/balls/fill.h"
#include "core/balls/geometry.h"
#include "core/balls/nouns.h"
#include "core/balls/piston/axial_motion.h"
#include "core/balls/space.h"
#include "core/model/error.h"

#include <fmt/format.h>

#include <limits>

namespace carom::balls {
namespace {

constexpr double anyDistance = std::numeric_limits<double>::infinity();

Vec2 roomFor(const Ball& ball, const Space& space) {
    if (const auto place = space.nearestFree(ball.position, ball.radius, anyDistance))
        return *place;
    throw InputError(say("there is no room for a ball of radius {} m", ball.radius));
}

Ball checkedBall(Ball ball, const Box& box) {
    if (ball.fixed) {
        ball.velocity = {};
        ball.spin = 0;
    }
    checkBall(ball, box, fmt::format("ball.{}", ball.id));
    return ball;
}

std::vector<Ball>::iterator existingBall(World& world, BallId id) {
    const Ball* found = world.find(id);
    if (found == nullptr)
        throw InputError(say("there is no {}", nameOne("ball", id)));
    return world.balls.begin() + (found - world.balls.data());
}

template <class Object>
auto existing(Numbered<Object>& objects, std::string_view noun, ObjectId id) {
    const Object* found = objects.find(id);
    if (found == nullptr)
        throw InputError(say("there is no {}", nameOne(noun, id)));
    return objects.begin() + (found - objects.data());
}

// Each kind of fixture has an admitted(), which gives what the world takes of it or throws, and a
// clearWayFor().

/// The part of the wall that is inside the box (Liang and Barsky's clipping).
Wall admitted(const Wall& wall, const World& world, const std::string& key) {
    const Box& box = world.box;
    checkWall(wall, key);
    if (isInside(box, wall))
        return wall;
    const Vec2 along = wall.to - wall.from;
    double first = 0;
    double last = 1;
    for (const auto axis : {&Vec2::x, &Vec2::y}) {
        const double start = wall.from.*axis;
        const double size = box.size().*axis;
        if (along.*axis != 0) {
            const double low = -start / along.*axis;
            const double high = (size - start) / along.*axis;
            first = std::max(first, std::min(low, high));
            last = std::min(last, std::max(low, high));
        } else if (start < 0 || start > size) {
            last = 0;
        }
    }
    if (first >= last)
        throw InputError(say("that wall lies outside the box"), key + ".from");
    Wall inside = wall;
    inside.from = clampedInto(wall.from + along * first, {}, box.size());
    inside.to = clampedInto(wall.from + along * last, {}, box.size());
    checkWall(inside, key);
    return inside;
}

Arc admitted(const Arc& arc, const World& world, const std::string& key) {
    checkArc(arc, key);
    if (const std::optional<Vec2> point = pointOutside(world.box, arc))
        throw InputError(
            say("that arc would reach ({:g}, {:g}), outside the box", point->x, point->y),
            key + ".radius");
    return arc;
}

Piston admitted(const Piston& piston, const World& world, const std::string& key) {
    checkPiston(piston, world.box, key);
    return piston;
}

Link admitted(const Link& link, const World& world, const std::string& key) {
    return checkedLink(link, world, key);
}

/// Moves the balls that the fixtures of `fresh` cross.
void clearWayFor(const Space& fresh, World& world) {
    Space space(world);
    std::vector<Ball*> inTheWay;
    for (Ball& ball : world.balls) {
        if (!ball.fixed && fresh.wallAt(ball.position, ball.radius))
            inTheWay.push_back(&ball);
        else
            space.add(ball);
    }
    for (Ball* ball : inTheWay) {
        ball->position = roomFor(*ball, space);
        space.add(*ball);
    }
}

void clearWayFor(const Wall& wall, World& world) {
    clearWayFor(Space(world.box, {&wall, 1}, {}), world);
}

void clearWayFor(const Arc& arc, World& world) {
    clearWayFor(Space(world.box, {}, {&arc, 1}), world);
}

void clearWayFor(const Piston& piston, World& world) {
    clearWayFor(Space(world.box, {}, {}, {&piston, 1}), world);
}

void clearWayFor(const Link& /*link*/, World& /*world*/) {} // every edit ends by settling them

void makeEdit(World& world, const AddBall& edit) {
    checkBallCount(static_cast<double>(world.balls.size() + 1), "ball");
    Ball ball = edit.ball;
    ball.id = world.nextId++;
    ball = checkedBall(ball, world.box);
    ball.position = roomFor(ball, Space(world, world.balls));
    world.balls.push_back(ball);
}

void setBall(World& world, const SetBall& edit) {
    Ball ball = edit.ball;
    Ball& before = *existingBall(world, ball.id);
    if (edit.keepsPosition) {
        ball.position = before.position;
        ball.angle = before.angle;
    }
    if (edit.keepsSpin)
        ball.spin = before.spin;
    if (edit.keepsVelocity)
        ball.velocity = before.velocity;
    ball = checkedBall(ball, world.box);
    // Its own place counts as free, although a pile's balls overlap a little. So a ball that is
    // dragged in a crowd can always stay, and never ends farther from the pointer than it was.
    const bool mayStay =
        ball.radius <= before.radius &&
        (ball.fixed || !before.fixed || !Space(world).wallAt(before.position, ball.radius));
    if (mayStay && ball.position == before.position) {
        before = ball;
        return;
    }
    Space space(world);
    for (const Ball& other : world.balls)
        if (other.id != ball.id)
            space.add(other);
    if (mayStay) {
        const Vec2 target = space.confined(ball.position, ball.radius);
        const double reach = length(separation(world.box, target, before.position));
        ball.position = space.nearestFree(target, ball.radius, reach).value_or(before.position);
    } else {
        ball.position = roomFor(ball, space);
    }
    before = ball;
}

/// A ball goes only as far as its links let it.
void makeEdit(World& world, const SetBall& edit) {
    const Vec2 before = existingBall(world, edit.ball.id)->position;
    setBall(world, edit);
    if (settleLinks(world, edit.ball.id))
        return;
    SetBall inPlace = edit;
    inPlace.ball.position = before;
    setBall(world, inPlace);
}

void makeEdit(World& world, const RemoveBall& edit) {
    world.balls.erase(existingBall(world, edit.id));
}

void makeEdit(World& world, const Erase& edit) {
    forEachFixtureList([&](const auto& list) {
        std::erase_if(world.*list.inWorld, [&](const auto& fixture) {
            return distanceTo(fixture, edit.centre, world) <= edit.radius;
        });
    });
    std::erase_if(world.balls, [&](const Ball& ball) {
        return length(separation(world.box, edit.centre, ball.position)) <=
               edit.radius + ball.radius;
    });
}

template <class Object>
void makeEdit(World& world, const AddFixture<Object>& edit) {
    const auto& list = listOf(edit.object);
    Numbered<Object>& objects = world.*list.inWorld;
    const std::string key = fmt::format("{}.{}", list.key, objects.nextId);
    clearWayFor(objects.add(admitted(edit.object, world, key)), world);
    checkFixtureCounts(world);
}

template <class Object>
void makeEdit(World& world, const SetFixture<Object>& edit) {
    const auto& list = listOf(edit.object);
    Object& object = *existing(world.*list.inWorld, list.key, edit.object.id);
    object = admitted(edit.object, world, fmt::format("{}.{}", list.key, object.id));
    clearWayFor(object, world);
}

void makeEdit(World& world, const SetFixture<Piston>& edit) {
    Piston piston = edit.object;
    Piston& before = *existing(world.pistons, "piston", piston.id);
    if (edit.keepsVelocity)
        piston.velocity = before.velocity;
    if (edit.keepsPosition) {
        piston.position = before.position;
        piston.phase = before.amplitude != 0 ? before.phase : 0;
        piston.position += placeOf(before) - placeOf(piston); // a new amplitude makes no jump
    }
    if (edit.secondsToStop && piston.stop)
        piston.velocity = (*piston.stop - piston.position) / *edit.secondsToStop;
    // Set going from its stop, it is meant to leave it.
    if (piston.velocity != before.velocity && piston.stop == before.position &&
        piston.stop == before.stop)
        piston.stop.reset();
    const bool moved = piston.axis != before.axis || !edit.keepsPosition;
    const auto isPassed = [&](const Ball& ball) {
        const double along = componentOf(ball.position, piston.axis);
        return !ball.fixed && (along > placeOf(before)) != (along > placeOf(piston));
    };
    if (world.time > 0 && piston.axis == before.axis && std::ranges::any_of(world.balls, isPassed))
        throw InputError(say("the piston would jump past balls; drag it there, or give it a "
                             "velocity and a stop"),
                         fmt::format("piston.{}.position", piston.id));
    before = admitted(piston, world, fmt::format("piston.{}", piston.id));
    if (moved)
        clearWayFor(before, world);
}

template <class Object>
void makeEdit(World& world, const RemoveFixture<Object>& edit) {
    const auto list = listOf(Object());
    (world.*list.inWorld).erase(existing(world.*list.inWorld, list.key, edit.id));
}

void makeEdit(World& world, const AddFill& edit) {
    Fill fill = edit.fill;
    checkBallCount(static_cast<double>(world.balls.size()) + fill.count.value(), "fill.0.count");
    if (fill.region && world.box.edges != Edges::Open)
        for (Point* corner : {&fill.region->from, &fill.region->to})
            *corner = Point::of(clampedInto(corner->value(), {}, world.box.size()));
    placeFills(world, {&fill, 1});
}

void makeEdit(World& world, const SetConditions& edit) {
    checkConditionValues(edit.conditions);
    checkThermostat(edit.conditions.thermostat, world.box);
    const std::optional<Flock>& before = world.conditions.flock;
    if (const std::optional<Flock>& flock = edit.conditions.flock;
        flock && (!before || flock->range.value() > before->range.value()))
        checkFlockSize(world, *flock);
    world.conditions = edit.conditions;
}

} // namespace

World edited(World world, const Edit& edit) {
    const double kineticBefore = kineticEnergy(world);
    const double potentialBefore = potentialEnergy(world);
    const bool linksFitted = linksFit(world); // in a pile they stretch a little
    std::visit([&](const auto& change) { makeEdit(world, change); }, edit);
    std::erase_if(world.links, [&](const Link& link) { return !isAttached(link, world); });
    if (linksFitted && !settleLinks(world))
        throw InputError(
            say("there is no room for the balls where their links would then put them"));
    const double kinetic = kineticEnergy(world);
    Ledger& ledger = world.ledger;
    ledger.lost.edits -= (kinetic - kineticBefore) + (potentialEnergy(world) - potentialBefore);
    ledger.peakKinetic = std::max({ledger.peakKinetic, kineticBefore, kinetic});
    return world;
}

} // namespace carom::balls
