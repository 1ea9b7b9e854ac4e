#include "tests/support/scenes.h"

#include "core/scene/parameter.h"

namespace carom::test {

Scene sceneWith(Experiment experiment, std::initializer_list<std::string_view> changes) {
    Scene scene = Scene::of(experiment);
    for (const std::string_view change : changes) {
        const std::size_t equals = change.find('=');
        setKey(scene, change.substr(0, equals), change.substr(equals + 1));
    }
    return scene;
}

Stop advanceFully(Engine& engine, const Goal& goal, CollisionRows* rows) {
    Stop stop = Stop::Budget;
    while (stop == Stop::Budget)
        stop = engine.advance(goal, {.rows = rows});
    return stop;
}

} // namespace carom::test
