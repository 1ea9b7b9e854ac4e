#pragma once

#include "core/balls/setup.h"
#include "core/blocks/setup.h"
#include "core/model/experiment.h"
#include "core/scene/lesson.h"

#include <string>
#include <variant>

namespace carom {

struct ExperimentDescription;
namespace balls {
struct Conditions;
struct World;
} // namespace balls

/// All that a scene file holds.
struct Scene {
    std::string title;
    std::string notes; ///< Markdown
    Settings settings;
    std::variant<blocks::Setup, balls::Setup> setup;
    Lesson lesson = {};

    // Not inline: they are long, and nearly every folder would compile them again.
    Scene();
    Scene(const Scene& other);
    Scene(Scene&& other) noexcept;
    Scene& operator=(const Scene& other);
    Scene& operator=(Scene&& other) noexcept;
    ~Scene();

    /// The defaults of that experiment.
    static Scene of(Experiment experiment);

    [[nodiscard]] Experiment experiment() const { return static_cast<Experiment>(setup.index()); }
    [[nodiscard]] const ExperimentDescription& description() const;
    [[nodiscard]] const blocks::Setup& blocks() const { return std::get<blocks::Setup>(setup); }
    [[nodiscard]] blocks::Setup& blocks() { return std::get<blocks::Setup>(setup); }
    [[nodiscard]] const balls::Setup& balls() const { return std::get<balls::Setup>(setup); }
    [[nodiscard]] balls::Setup& balls() { return std::get<balls::Setup>(setup); }

    bool operator==(const Scene& other) const;
};

/// "blocks" or "balls".
std::string_view experimentName(Experiment experiment);

/// Checks the values against each other; Address::set has checked each alone. Throws InputError
/// with the key at fault.
void validate(const Scene& scene);

/// Of a sandbox scene.
balls::Conditions conditionsOf(const Scene& scene);
void setConditions(Scene& scene, const balls::Conditions& conditions);
/// In place of its balls and fills.
void setBalls(Scene& scene, balls::BallList balls);
/// Gives `scene` the setup that starts as `world`, which came from `original`. A scene numbers its
/// objects afresh, so the lesson's keys follow the objects that they name.
void setWorld(Scene& scene, const balls::World& world, const balls::Setup& original);

} // namespace carom
