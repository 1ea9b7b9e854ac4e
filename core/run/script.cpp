#include "core/run/script.h"

#include "core/balls/engines.h"

#include <algorithm>

namespace carom {
namespace {

/// Both lists are by rising id, and new objects come last.
template <class Object>
std::vector<Change<Object>> differences(const std::vector<Object>& before,
                                        const std::vector<Object>& after) {
    std::vector<Change<Object>> found;
    auto next = after.begin();
    for (const Object& old : before) {
        if (next == after.end() || next->id != old.id)
            found.push_back({old, std::nullopt});
        else if (const Object& now = *next++; now != old)
            found.push_back({old, now});
    }
    for (; next != after.end(); ++next)
        found.push_back({std::nullopt, *next});
    return found;
}

} // namespace

Changes Changes::between(const balls::World& before, const balls::World& after) {
    Changes changes{differences(before.balls, after.balls), {}};
    balls::forEachFixtureList([&](const auto& list) {
        for (const auto& change : differences(before.*list.inWorld, after.*list.inWorld))
            changes.fixtures.emplace_back(change);
    });
    return changes;
}

bool Changes::removesAny() const {
    const auto removes = [](const auto& change) { return !change.after; };
    return std::ranges::any_of(balls, removes) ||
           std::ranges::any_of(fixtures,
                               [&](const auto& change) { return std::visit(removes, change); });
}

bool runAlike(const Scene& one, const Scene& other) {
    return &one == &other || (one.settings == other.settings && one.setup == other.setup);
}

Scene sceneAt(const Scene& scene, const Frame& frame) {
    Scene moment = scene;
    moment.setup = {};
    scene.description().startAt(moment, scene, frame);
    return moment;
}

Scene editedScene(const Scene& scene, const balls::Edit& edit) {
    Scene result = scene;
    // The first two leave the scene's fills as they are. Any other edit could move a fill's balls,
    // so those become balls of their own.
    if (const auto* change = std::get_if<balls::SetConditions>(&edit)) {
        setConditions(result, change->conditions);
    } else if (const auto* addition = std::get_if<balls::AddFill>(&edit)) {
        result.balls().fills.push_back(addition->fill);
    } else {
        const balls::World world = edited(startWorld(scene.balls(), scene.settings), edit);
        setWorld(result, world, scene.balls());
    }
    validate(result);
    return result;
}

} // namespace carom
