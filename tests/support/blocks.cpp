#include "tests/support/blocks.h"

#include "core/blocks/engines.h"
#include "core/scene/parameter.h"

#include <sstream>

namespace carom::test {

Scene blocksScene(const std::string& changes) {
    Scene scene = Scene::of(Experiment::Blocks);
    std::istringstream words(changes);
    for (std::string key, value; std::getline(words >> std::ws, key, '=') && words >> value;)
        setKey(scene, key, value);
    return scene;
}

std::unique_ptr<Engine> blocksEngine(const std::string& changes) {
    const Scene scene = blocksScene(changes);
    validate(scene);
    return makeEngine(scene.blocks(), scene.settings);
}

Frame blocksFrame(const std::string& changes, const Goal& goal) {
    const std::unique_ptr<Engine> engine = blocksEngine(changes);
    advanceFully(*engine, goal);
    return engine->frame();
}

std::vector<ExactBlockCollision> blocksRows(Engine& engine, const Goal& goal) {
    CollisionRows rows;
    advanceFully(engine, goal, &rows);
    std::vector<ExactBlockCollision> result;
    for (const CollisionRow& any : rows) {
        if (const auto* row = std::get_if<BlockCollision>(&any))
            result.push_back({toInteger(row->n), row->time, row->kind, row->xSmall, row->xBig,
                              row->uSmall, row->uBig, row->vSmall, row->vBig, row->impulse,
                              row->momentum, row->energy});
        else
            result.push_back(std::get<ExactBlockCollision>(any));
    }
    return result;
}

} // namespace carom::test
