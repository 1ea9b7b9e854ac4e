#include "core/run/restart.h"

#include "core/balls/checks.h"
#include "core/balls/engines.h"
#include "core/balls/nouns.h"
#include "core/balls/space.h"
#include "core/model/error.h"
#include "core/run/live_changes.h"

#include <fmt/ranges.h>

#include <limits>
#include <map>
#include <set>

namespace carom {
namespace {

using balls::Ball;
using balls::World;

/// The ids of what a start lacks, by cause.
struct Losses {
    std::set<BallId> thrown, displaced, crowdedOut, ballsOverruled;
    std::map<std::string_view, std::set<balls::ObjectId>> outside, overruled; ///< fixtures, by kind
    std::set<balls::ObjectId> driven, misfits; ///< pistons, and links

    [[nodiscard]] std::vector<Text> phrases() const {
        std::vector<Text> all;
        const auto name = [&](const char* around, std::string_view kind, const auto& ids) {
            constexpr std::size_t mostListed = 5;
            if (ids.empty())
                return;
            const Text objects =
                ids.size() > mostListed ? balls::nameCount(kind, std::to_string(ids.size()))
                : ids.size() > 1 ? balls::nameSeveral(kind, fmt::to_string(fmt::join(ids, ", ")))
                                 : balls::nameOne(kind, *ids.begin());
            all.push_back(say(fmt::runtime(around), objects));
        };
        name(phrase("{} (no room at the start)"), "ball", crowdedOut);
        for (const auto& [kind, ids] : outside)
            name(phrase("{} (outside the box)"), kind, ids);
        name(phrase("the changes to {} (set anew)"), "ball", ballsOverruled);
        for (const auto& [kind, ids] : overruled)
            name(phrase("the changes to {} (set anew)"), kind, ids);
        name(phrase("the moves and throws of {}"), "ball", thrown);
        name(phrase("the moves of {}"), "piston", driven);
        name(phrase("{} (no fit at the start)"), "link", misfits);
        name(phrase("the exact place of {} (taken at the start)"), "ball", displaced);
        return all;
    }
};

/// Each object that the log touched, as it is to start; none if it was removed.
template <class Object>
using Built = std::map<decltype(Object::id), std::optional<Object>>;

/// A table that gives `target` the value of `source` in each row where two objects are `alike`, or
/// else in each where they differ.
template <class Object>
struct RowMerger {
    const Object& one;
    const Object& other;
    bool alike;
    const Object& source;
    Object& target;

    RowMerger& row(auto field, const Wording& /*wording*/, const Range& /*range*/ = {}) {
        if ((field(one) == field(other)) == alike)
            field(target) = field(source);
        return *this;
    }
    RowMerger& choice(auto field, const Wording& wording, const auto& /*choices*/) {
        return row(field, wording);
    }
    RowMerger& insteadOf(std::string_view /*key*/) { return *this; }
    RowMerger& required() { return *this; }
    RowMerger& since(int /*format*/) { return *this; }
    RowMerger& detail() { return *this; }
};

template <class Object>
void mergeRows(RowMerger<Object> merger) {
    Object::addRows(merger);
}

/// Of an object of the start, only what the edits changed counts. Its other values may have been
/// changed by the schedule, or by a halt, and will be again.
template <class Object>
Built<Object> builtFixtures(const Script& script, const balls::Numbered<Object>& start) {
    Built<Object> built;
    std::map<balls::ObjectId, Object> met; // as its first edit found each
    for (const auto& logged : script.log)
        for (const auto& ofAnyKind : logged->changes.fixtures) {
            const auto* change = std::get_if<Change<Object>>(&ofAnyKind);
            if (change == nullptr)
                continue;
            const auto& [before, after] = *change;
            const Object* first = start.find(change->id());
            if (first == nullptr || !after) {
                built[change->id()] = after;
                continue;
            }
            met.try_emplace(first->id, *before);
            mergeRows<Object>({*before, *after, false, *after,
                               *built.try_emplace(first->id, *first).first->second});
        }
    // What was put back, as a dragged piston's load is, has not changed either.
    for (const auto& [id, found] : met)
        if (std::optional<Object>& object = built.at(id))
            mergeRows<Object>({found, *object, true, *start.find(id), *object});
    return built;
}

/// A piston starts moving as it first did, unless it has since been freed or given a drive.
void rewindPistons(Built<balls::Piston>& built, const Script& script, const World& start,
                   Losses& losses) {
    std::map<balls::ObjectId, balls::Piston> launched;
    for (const auto& logged : script.log) {
        for (const auto& ofAnyKind : logged->changes.fixtures) {
            const auto* change = std::get_if<Change<balls::Piston>>(&ofAnyKind);
            if (change == nullptr || !change->after)
                continue;
            const auto& [before, after] = *change;
            const balls::Piston* first = start.pistons.find(after->id);
            launched.try_emplace(after->id, first != nullptr ? *first : *after);
            if (before &&
                (after->velocity != before->velocity || after->stop != before->stop ||
                 (after->position != before->position && after->amplitude == before->amplitude)))
                losses.driven.insert(after->id);
        }
    }
    for (auto& [id, piston] : built) {
        if (!piston) {
            losses.driven.erase(id);
            continue;
        }
        const balls::Piston& first = launched.at(id);
        const bool alike = first.mass.has_value() == piston->mass.has_value();
        piston->axis = first.axis;
        piston->position = first.position;
        piston->phase = first.phase;
        piston->velocity = alike ? first.velocity : 0;
        piston->stop = alike ? first.stop : std::nullopt;
    }
}

/// The balls that were added during the run come after those that the start has gained.
void renumberLinks(Built<balls::Link>& built, const World& old, const World& start) {
    const auto gained =
        static_cast<BallId>(start.balls.size() - std::min(start.balls.size(), old.balls.size()));
    const auto renumbered = [&](BallId id) { return id < old.balls.size() ? id : id + gained; };
    for (auto& [id, link] : built) {
        if (link)
            link->ball = renumbered(link->ball);
        if (link && link->other)
            link->other = renumbered(*link->other);
    }
}

/// Keeps the links that the balls, where they start, can be brought to fit.
void fitLinks(World& world, Losses& losses) {
    const std::vector<balls::Link> wanted = world.links;
    const auto isAttachedHere = [&](const balls::Link& link) { return isAttached(link, world); };
    if (std::ranges::all_of(wanted, isAttachedHere) && settleLinks(world))
        return;
    world.links.clear();
    for (const balls::Link& link : wanted) {
        world.links.push_back(link);
        if (!isAttachedHere(link) || !settleLinks(world)) {
            losses.misfits.insert(link.id);
            world.links.pop_back();
        }
    }
}

Built<Ball> builtBalls(const Script& script, const World& start, Losses& losses) {
    Built<Ball> built;
    std::map<BallId, Ball> launched; // as each was added, or freed if it was a peg
    std::map<BallId, const Place*> addedAt;
    for (const auto& logged : script.log)
        for (const Change<Ball>& change : logged->changes.balls) {
            const auto& [before, after] = change;
            const BallId id = change.id();
            if (before && after && !std::holds_alternative<balls::SetBall>(logged->edit))
                continue; // a wall pushed it aside
            built[id] = after;
            if (!after)
                continue;
            if (!before)
                addedAt[id] = &logged->place;
            else if (const Ball* first = start.find(id))
                launched.try_emplace(id, *first);
            const bool justAdded = addedAt.contains(id) && *addedAt[id] == logged->place;
            if (justAdded || launched[id].fixed)
                launched[id] = *after;
            else if (after->position != before->position || after->velocity != before->velocity ||
                     after->spin != before->spin)
                losses.thrown.insert(id);
        }
    for (auto& [id, ball] : built) {
        if (ball && !ball->fixed) {
            ball->position = launched[id].position;
            ball->velocity = launched[id].velocity;
            ball->angle = launched[id].angle;
            ball->spin = launched[id].spin;
        } else {
            losses.thrown.erase(id);
        }
    }
    return built;
}

/// `now` with what was built on `old`. An object that differs between the two stays as it is now.
template <class Object, class Id>
std::vector<Object> withBuilt(const std::vector<Object>& now, const std::vector<Object>& old,
                              const Built<Object>& built, std::set<Id>& overruled) {
    // At a start, an object's id is its index.
    std::vector<std::optional<Object>> slots(now.begin(), now.end());
    const std::size_t shift = now.size() - std::min(now.size(), old.size());
    for (auto [id, object] : built) {
        if (id < old.size() && id < now.size() && now[id] == old[id]) {
            slots[id] = object;
        } else if (id < old.size()) {
            overruled.insert(id);
        } else if (object) {
            object->id += static_cast<Id>(shift);
            slots.push_back(object);
        }
    }
    std::vector<Object> all;
    for (const std::optional<Object>& slot : slots)
        if (slot)
            all.push_back(*slot);
    return all;
}

template <class Object>
std::vector<Object> changedSince(const balls::Numbered<Object>& start,
                                 const balls::Numbered<Object>& now) {
    std::vector<Object> changed;
    std::ranges::copy_if(now, std::back_inserter(changed), [&](const Object& object) {
        const Object* old = start.find(object.id);
        return old == nullptr || *old != object;
    });
    return changed;
}

/// Walls, arcs and pegs keep their places. So do the balls of `start`, unless one of those is in
/// their way. The other balls take the nearest free place.
void makeRoom(World& world, const World& start, Losses& losses) {
    const auto isNew = [&](const Ball& ball) {
        const Ball* old = start.find(ball.id);
        return old == nullptr || old->position != ball.position || old->radius < ball.radius ||
               old->fixed != ball.fixed;
    };
    // The start may allow overlap, so its own balls are tested against what is new alone.
    balls::Space novelties(world.box, changedSince(start.walls, world.walls),
                           changedSince(start.arcs, world.arcs),
                           changedSince(start.pistons, world.pistons));
    balls::Space taken(world);
    for (Ball& peg : world.balls) {
        if (peg.fixed && isNew(peg)) {
            if (!balls::isInside(world.box, peg.position))
                losses.displaced.insert(peg.id);
            peg.position = taken.confined(peg.position, peg.radius);
            novelties.add(peg);
        }
    }
    std::vector<Ball*> unplaced;
    for (Ball& ball : world.balls) {
        const auto obstacle = ball.fixed ? std::nullopt : novelties.obstacleTo(ball);
        if (ball.fixed ||
            (!isNew(ball) && (!obstacle || obstacle->kind == balls::Obstacle::Kind::Edge)))
            taken.add(ball);
        else
            unplaced.push_back(&ball);
    }
    std::erase_if(unplaced, [&](const Ball* ball) {
        const bool fits = !taken.obstacleTo(*ball);
        if (fits)
            taken.add(*ball);
        return fits;
    });
    constexpr double endless = std::numeric_limits<double>::infinity();
    double tooLarge = endless; // a search that fails is dear, and would fail again
    for (Ball* ball : unplaced) {
        const auto place = ball->radius < tooLarge
                               ? taken.nearestFree(ball->position, ball->radius, endless)
                               : std::nullopt;
        (place ? losses.displaced : losses.crowdedOut).insert(ball->id);
        if (place) {
            ball->position = *place;
            taken.add(*ball);
        } else {
            tooLarge = std::min(tooLarge, ball->radius);
        }
    }
    std::erase_if(world.balls,
                  [&](const Ball& ball) { return losses.crowdedOut.contains(ball.id); });
}

} // namespace

Restart restartOf(const Script& script) {
    try {
        return restartOf(script, withConditionsAsSet(script));
    } catch (const InputError& error) {
        // A flock's range, say, that suits the balls as they have spread but not as they start.
        Restart restart = restartOf(script, *script.scene);
        restart.notKept.push_back(say("the forces ({})", error.message()));
        return restart;
    }
}

Restart restartOf(const Script& script, const Scene& changed) {
    const bool nothingBuilt = std::ranges::all_of(script.log, [](const auto& logged) {
        return logged->changes.balls.empty() && logged->changes.fixtures.empty();
    });
    if (nothingBuilt || changed.experiment() != script.scene->experiment()) {
        validate(changed);
        return {changed};
    }
    const World old = startWorld(script.scene->balls(), script.scene->settings);
    const World start = startWorld(changed.balls(), changed.settings);

    Losses losses;
    World world = start;
    world.balls =
        withBuilt(start.balls, old.balls, builtBalls(script, old, losses), losses.ballsOverruled);
    balls::forEachFixtureList([&]<class List>(const List& list) {
        using Object = typename List::Object;
        (world.*list.inWorld).clear();
        Built<Object> built = builtFixtures(script, old.*list.inWorld);
        if constexpr (std::is_same_v<Object, balls::Piston>)
            rewindPistons(built, script, old, losses);
        if constexpr (std::is_same_v<Object, balls::Link>)
            renumberLinks(built, old, start);
        for (const Object& object : withBuilt<Object>(start.*list.inWorld, old.*list.inWorld, built,
                                                      losses.overruled[list.key])) {
            if (changed.balls().allowOverlap || isInside(world.box, object))
                (world.*list.inWorld).push_back(object);
            else
                losses.outside[list.key].insert(object.id);
        }
    });
    makeRoom(world, start, losses);
    fitLinks(world, losses);

    Restart restart{changed, losses.phrases()};
    setWorld(restart.scene, world, changed.balls());
    try {
        validate(restart.scene);
    } catch (const InputError& error) {
        return {changed, {say("what was built during the run ({})", error.message())}};
    }
    return restart;
}

} // namespace carom
