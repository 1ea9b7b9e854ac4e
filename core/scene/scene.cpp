#include "core/scene/scene.h"

#include "core/balls/engines.h"
#include "core/balls/fixtures.h"
#include "core/model/user_text.h"
#include "core/scene/experiment_description.h"
#include "core/scene/schedule.h"

#include <fmt/format.h>

#include <charconv>

namespace carom {
namespace {

/// "ball.3.mass" as "ball.2.mass", once an earlier ball is gone; empty if its own object is.
std::string renumberedKey(const std::string& key, std::string_view list, const auto& objects) {
    if (!key.starts_with(fmt::format("{}.", list)))
        return key;
    balls::ObjectId id = 0;
    const auto [rest, error] =
        std::from_chars(key.data() + list.size() + 1, key.data() + key.size(), id);
    if (error != std::errc())
        return key;
    const auto found =
        std::ranges::find_if(objects, [id](const auto& object) { return object.id == id; });
    return found == objects.end() ? ""
                                  : fmt::format("{}.{}{}", list, found - objects.begin(), rest);
}

std::string renumberedKey(std::string key, const balls::World& world) {
    key = renumberedKey(key, "ball", world.balls);
    balls::forEachFixtureList(
        [&](const auto& list) { key = renumberedKey(key, list.key, world.*list.inWorld); });
    return key;
}

void renumberKeys(Names& keys, const balls::World& world) {
    if (!keys)
        return;
    for (std::string& key : *keys)
        key = renumberedKey(key, world);
    std::erase(*keys, "");
}

/// The fills have become balls of their own. What was hidden of them stays so, for every ball.
void dropFillKeys(Lesson& lesson) {
    const auto ofFill = [](const std::string& key) { return key.starts_with("fill."); };
    if (lesson.controls)
        std::erase_if(*lesson.controls, ofFill);
    if (!lesson.hide)
        return;
    for (std::string& key : *lesson.hide)
        if (ofFill(key) &&
            (key.ends_with(".mass") || key.ends_with(".radius") || key.ends_with(".speed")))
            key = "ball.*" + key.substr(key.rfind('.'));
    std::erase_if(*lesson.hide, ofFill);
}

} // namespace

Scene::Scene() = default;
Scene::Scene(const Scene& other) = default;
Scene::Scene(Scene&& other) noexcept = default;
Scene& Scene::operator=(const Scene& other) = default;
Scene& Scene::operator=(Scene&& other) noexcept = default;
Scene::~Scene() = default;
bool Scene::operator==(const Scene& other) const = default;

Scene Scene::of(Experiment experiment) {
    Scene scene;
    scene.setup = descriptionOf(experiment).defaults;
    return scene;
}

const ExperimentDescription& Scene::description() const {
    return descriptionOf(experiment());
}

void validate(const Scene& scene) {
    std::visit([&](const auto& setup) { validate(setup, scene.settings); }, scene.setup);
    if (scene.description().isSandbox)
        checkSchedule(scene);
}

balls::Conditions conditionsOf(const Scene& scene) {
    return {scene.balls().forces, scene.settings.restitution, scene.balls().flock,
            scene.balls().friction, scene.balls().thermostat};
}

void setConditions(Scene& scene, const balls::Conditions& conditions) {
    scene.balls().forces = conditions.forces;
    scene.balls().flock = conditions.flock;
    scene.balls().friction = conditions.friction;
    scene.balls().thermostat = conditions.thermostat;
    scene.settings.restitution = conditions.restitution;
}

void setBalls(Scene& scene, balls::BallList balls) {
    scene.balls().balls = std::move(balls);
    scene.balls().fills.clear();
    dropFillKeys(scene.lesson);
}

void setWorld(Scene& scene, const balls::World& world, const balls::Setup& original) {
    scene.setup = setupOf(world, original);
    renumberKeys(scene.lesson.controls, world);
    renumberKeys(scene.lesson.hide, world);
    for (balls::ScheduledChange& change : scene.balls().changes)
        change.key = renumberedKey(lowerCase(withoutBlanks(change.key)), world);
    std::erase_if(scene.balls().changes, [](const auto& change) { return change.key.empty(); });
    if (scene.balls().fills.empty())
        dropFillKeys(scene.lesson);
}

} // namespace carom
