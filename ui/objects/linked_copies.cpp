#include "ui/objects/linked_copies.h"

#include "core/balls/space.h"
#include "core/balls/spelling.h"
#include "core/model/error.h"
#include "ui/objects/object_kind.h"

#include <map>
#include <set>

namespace carom::ui {
namespace {

/// The ball, and those that a chain of links leads to from it.
std::set<BallId> ballsJoinedTo(BallId ball, const balls::World& world) {
    std::set<BallId> joined{ball};
    for (std::size_t before = 0; std::exchange(before, joined.size()) != joined.size();)
        for (const balls::Link& link : world.links)
            if (link.other && (joined.contains(link.ball) || joined.contains(*link.other)))
                joined.insert({link.ball, *link.other});
    return joined;
}

/// In whole widths of the largest ball: sideways if possible, and as few as possible.
Vec2 shiftToRoom(const balls::BallList& copies, const balls::World& world) {
    constexpr int places = 101; // along each axis
    const auto outwards = [](int index) { return index % 2 == 1 ? (index + 1) / 2 : -index / 2; };
    const balls::Space space(world, world.balls);
    double step = 0;
    for (const balls::BallSetup& ball : copies)
        step = std::max(step, 2 * ball.radius.value());
    for (int row = 0; row < places; ++row)
        for (int column = 0; column < places; ++column) {
            const Vec2 shift{outwards(column) * step, outwards(row) * step};
            if (std::ranges::all_of(copies, [&](const balls::BallSetup& ball) {
                    const Vec2 centre = ball.position.value() + shift;
                    const double radius = ball.radius.value();
                    return space.isFree(centre, radius) && space.confined(centre, radius) == centre;
                }))
                return shift;
        }
    throw InputError(say("there is no room for the linked balls"));
}

} // namespace

std::vector<ObjectRef> copiedWith(const ObjectRef& object, const balls::World& world) {
    std::set<BallId> taken;
    if (ballOf(object))
        taken = {object.id};
    else if (object.kind == linkKind().key())
        taken = ballsJoinedTo(world.links.find(object.id)->ball, world);
    else
        return {object};
    std::vector<ObjectRef> all;
    all.reserve(taken.size());
    for (const BallId ball : taken)
        all.push_back({ObjectRef::ball, ball});
    for (const balls::Link& link : world.links)
        if (taken.contains(link.ball) && taken.contains(link.other.value_or(link.ball)))
            all.push_back({linkKind().key(), link.id});
    return all;
}

balls::Setup linkedCopy(const std::vector<ObjectRef>& objects, const balls::World& world) {
    balls::Setup copy;
    std::map<BallId, BallId> numbers;
    for (const ObjectRef& object : objects) {
        if (ballOf(object)) {
            numbers[object.id] = static_cast<BallId>(copy.balls.size());
            copy.balls.push_back(spelt(*world.find(object.id)));
            continue;
        }
        balls::Link link = *world.links.find(object.id);
        link.ball = numbers.at(link.ball);
        if (link.other)
            link.other = numbers.at(*link.other);
        copy.links.push_back(spelt(link));
    }
    return copy;
}

void placeLinkedCopy(balls::Setup& copy, const balls::World& world) {
    for (const balls::LinkSetup& link : copy.links)
        if (std::max(link.ball.value(), link.other.value_or(link.ball).value()) >=
            static_cast<double>(copy.balls.size()))
            throw InputError(say("the clipboard holds a link without its ball"));
    const Vec2 shift = shiftToRoom(copy.balls, world);
    for (balls::BallSetup ball : std::exchange(copy.balls, {})) {
        ball.position = balls::Point::of(ball.position.value() + shift);
        copy.balls.push_back(std::move(ball));
    }
    for (balls::LinkSetup& link : copy.links)
        if (!link.other)
            link.anchor = balls::Point::of(link.anchor.value() + shift);
}

} // namespace carom::ui
