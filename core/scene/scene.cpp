#include "core/scene/scene.h"

namespace carom {

Scene Scene::of(Experiment experiment) {
    Scene scene;
    if (experiment == Experiment::Balls)
        scene.setup.emplace<balls::Setup>();
    return scene;
}

std::string_view experimentName(Experiment experiment) {
    return experiment == Experiment::Blocks ? "blocks" : "balls";
}

} // namespace carom
