#include "core/balls/links.h"

#include "core/balls/allowed.h"
#include "core/balls/checks.h"
#include "core/balls/geometry.h"
#include "core/balls/link_path.h"
#include "core/balls/space.h"
#include "core/model/error.h"

#include <fmt/format.h>

#include <map>

namespace carom::balls {
namespace {

/// A misfit of this share of the length is a position typed to three digits, and is put right.
constexpr double typedMisfit = 1e-3;
/// Below this share the engine puts it right, at no cost in energy that shows.
constexpr double settledMisfit = 1e-6;
/// The radians that a spring may swing through in a sub-step. Its energy errs by an eighth of the
/// square of this.
constexpr double springTurn = 0.02;

/// m by which the ends are too far apart; for a rod, negative if they are too near.
double misfitOf(const Link& link, const World& world) {
    if (link.kind == LinkKind::Spring)
        return 0;
    const double excess = endsOf(link, world).distance() - *link.length;
    return link.kind == LinkKind::Rod ? excess : std::max(excess, 0.0);
}

bool allFit(const World& world, double share) {
    return std::ranges::all_of(world.links, [&](const Link& link) {
        return std::abs(misfitOf(link, world)) <= share * *link.length;
    });
}

/// Gives each link in turn its length. `kept` moves only if the link's other end cannot. `held` may
/// move although it is a peg, as a ball in the hand is.
void projectLinks(World& world, std::optional<BallId> kept, std::optional<BallId> held) {
    const auto movable = [&](std::optional<BallId> id) -> Ball* {
        const Ball* ball = id ? world.find(*id) : nullptr;
        return ball != nullptr && (!ball->fixed || id == held)
                   ? &world.balls[static_cast<std::size_t>(ball - world.balls.data())]
                   : nullptr;
    };
    for (const Link& link : world.links) {
        const LinkEnds ends = endsOf(link, world);
        const Vec2 direction =
            ends.to != ends.from ? (ends.to - ends.from) / ends.distance() : Vec2{0, 1};
        const Vec2 pull = direction * misfitOf(link, world);
        Ball* a = movable(link.ball);
        Ball* b = movable(link.other);
        const double shareOfA = b == nullptr || (a != nullptr && b->id == kept) ? 1
                                : a == nullptr || a->id == kept                 ? 0
                                                                                : 0.5;
        if (a != nullptr)
            a->position += pull * shareOfA;
        if (b != nullptr)
            b->position -= pull * (1 - shareOfA);
    }
}

/// Whether no ball that has moved by more than a typing error overlaps anything.
bool movedBallsAreFree(const World& before, const World& after) {
    Space space(after);
    std::vector<const Ball*> moved;
    for (std::size_t rank = 0; rank < after.balls.size(); ++rank) {
        const Ball& ball = after.balls[rank];
        if (length(ball.position - before.balls[rank].position) > 10 * typedMisfit * ball.radius)
            moved.push_back(&ball);
        else
            space.add(ball);
    }
    return std::ranges::all_of(moved, [&](const Ball* ball) {
        const bool free = space.isFree(ball->position, (1 - 10 * typedMisfit) * ball->radius);
        space.add(*ball);
        return free;
    });
}

} // namespace

LinkEnds endsOf(const Link& link, const World& world) {
    const Vec2 from = world.find(link.ball)->position;
    const Vec2 to = link.other ? world.find(*link.other)->position : link.anchor;
    return {from, world.box.edges == Edges::Wrap ? from + separation(world.box, from, to) : to};
}

double distanceTo(const Link& link, Vec2 point, const World& world) {
    const std::vector<Vec2> path = pathOf(link, world);
    // Across a wrapped edge, its far part lies beside the other end.
    const Vec2 image =
        point + path.back() - (link.other ? world.find(*link.other)->position : link.anchor);
    double nearest = length(point - path.front());
    for (std::size_t index = 1; index < path.size(); ++index)
        for (const Vec2 from : {point, image})
            nearest =
                std::min(nearest, distanceTo(Wall{path[index - 1], path[index]}, from, world));
    return nearest;
}

bool isInside(const Box& /*box*/, const Link& /*link*/) {
    return true; // nothing collides with it, so it may hang from anywhere
}

bool isAttached(const Link& link, const World& world) {
    return world.find(link.ball) != nullptr && (!link.other || world.find(*link.other) != nullptr);
}

Link checkedLink(Link link, const World& world, const std::string& key) {
    for (const auto& [name, id] :
         {std::pair("ball", std::optional(link.ball)), std::pair("other", link.other)})
        if (id && world.find(*id) == nullptr)
            throw InputError(say("{}.{} is {}, but there is no such ball: the scene has {}, "
                                 "counted from 0",
                                 key, name, *id, world.balls.size()),
                             fmt::format("{}.{}", key, name));
    if (link.other == link.ball)
        throw InputError(
            say("{} joins ball {} to itself; give another ball, or an anchor", key, link.ball),
            key + ".other");
    checkPoint(link.anchor, key, "anchor");
    if (!link.length && endsOf(link, world).distance() < allowedLength.least)
        throw InputError(say("{} has a length of 0: its two ends are the same point", key),
                         key + (link.other ? ".other" : ".anchor"));
    link.length = link.length.value_or(endsOf(link, world).distance());
    checkRange(*link.length, allowedLength, key, "length");
    if (const Vec2 size = world.box.size(); world.box.edges == Edges::Wrap)
        checkRange(*link.length, {0, 0.45 * std::min(size.x, size.y), " m"}, key, "length",
                   phrase("in this wrapped box, {}"));
    checkRange(link.stiffness, {0, allowedDrag.most, " N/m"}, key, "stiffness");
    checkRange(link.damping, allowedDrag, key, "damping");
    checkRange(link.restitution, allowedRestitution, key, "restitution");
    return link;
}

void checkFit(const Link& link, const World& world, const std::string& key) {
    if (std::abs(misfitOf(link, world)) > typedMisfit * *link.length)
        throw InputError(
            say("{}: they are {:.6g} m apart. Move one, or leave the length out",
                link.kind == LinkKind::Rod
                    ? say("{} is a rod of {} m, which does not fit its ends", key, *link.length)
                    : say("{} is a string of {} m, which does not reach its ends", key,
                          *link.length),
                endsOf(link, world).distance()),
            key + ".length");
}

bool linksFit(const World& world) {
    return allFit(world, typedMisfit);
}

bool settleLinks(World& world, std::optional<BallId> kept) {
    if (allFit(world, settledMisfit))
        return true;
    constexpr std::size_t mostProjections = 200'000;
    const std::size_t rounds = 20 + mostProjections / world.links.size();
    World settled = world;
    for (std::size_t round = 0; round < rounds && !allFit(settled, roundoff * 16); ++round)
        projectLinks(settled, round < rounds / 10 ? kept : std::nullopt, kept);
    if (!allFit(settled, typedMisfit) || !movedBallsAreFree(world, settled))
        return false;
    if (world.box.edges == Edges::Wrap)
        for (Ball& ball : settled.balls)
            ball.position = wrappedInto(ball.position, world.box.size());
    world = std::move(settled);
    return true;
}

double elasticEnergy(const World& world) {
    double energy = 0;
    for (const Link& link : world.links)
        if (link.kind == LinkKind::Spring)
            energy += link.energyAt(endsOf(link, world).distance());
    return energy;
}

// Gershgorin's bound on the fastest mode.
double springSpan(const World& world) {
    std::map<BallId, Vec2> rates; // of stiffness and damping over mass
    double fastest = 0;
    for (const Link& link : world.links) {
        for (const std::optional<BallId> id : {std::optional(link.ball), link.other}) {
            const Ball* ball = id ? world.find(*id) : nullptr;
            if (link.kind != LinkKind::Spring || ball == nullptr || ball->fixed)
                continue;
            Vec2& rate = rates[*id];
            rate += Vec2{link.stiffness, link.damping} * ((link.other ? 2 : 1) / ball->mass);
            fastest = std::max({fastest, std::sqrt(rate.x), rate.y});
        }
    }
    return springTurn / fastest;
}

} // namespace carom::balls
