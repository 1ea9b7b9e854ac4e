#include "core/scene/scene.h"

#include "core/balls/world.h"
#include "core/scene/experiment_description.h"

namespace carom {

Scene Scene::of(Experiment experiment) {
    return {{}, {}, {}, descriptionOf(experiment).defaults};
}

const ExperimentDescription& Scene::description() const {
    return descriptionOf(experiment());
}

void validate(const Scene& scene) {
    std::visit([&](const auto& setup) { validate(setup, scene.settings); }, scene.setup);
}

balls::Conditions conditionsOf(const Scene& scene) {
    return {scene.balls().forces, scene.settings.restitution, scene.balls().flock};
}

void setConditions(Scene& scene, const balls::Conditions& conditions) {
    scene.balls().forces = conditions.forces;
    scene.balls().flock = conditions.flock;
    scene.settings.restitution = conditions.restitution;
}

} // namespace carom
