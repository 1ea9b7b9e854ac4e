#pragma once

#include "core/model/engine.h"
#include "core/scene/parameter.h"

namespace carom {

/// One way to run a scene, among those that are compared.
struct Contender {
    std::string label;
    Settings settings;

    /// With that engine, which unless it is `naive` computes in double precision.
    Contender(std::string name, const Settings& others, EngineKind engine);
};

/// All that the rest of the core needs to know of an experiment.
struct ExperimentDescription {
    std::string_view name; ///< as a scene file spells it
    decltype(Scene::setup) defaults;
    std::vector<Section> sections; ///< in file order
    std::vector<std::string_view> collisionColumns;

    /// Its collisions come in one burst, which ends. So a run needs no end time, and `exact` can
    /// prove its count.
    bool comesToAnEnd = false;
    /// Its values and times are rationals of any size, not doubles.
    bool anyMagnitude = false;
    /// Between collisions every body keeps its velocity.
    bool uniformMotion = false;
    /// Its frames hold a balls::World, which takes edits while it runs.
    bool isSandbox = false;

    /// Throws InputError for a scene that is not valid.
    std::unique_ptr<Engine> (*startEngine)(const Scene&);
    /// Makes `moment`, which has the title, notes, lesson and settings of `scene`, start at the
    /// frame.
    void (*startAt)(Scene& moment, const Scene& scene, const Frame&);
    /// A closed formula's count for the whole run, where there is one.
    std::optional<Integer> (*predictedCount)(const Scene&);
    std::vector<Contender> (*contenders)(const Scene&);
    std::size_t (*bodyCount)(const Frame&);
    /// The body that samples and plots follow until another is chosen.
    BallId (*firstMovingBody)(const Frame&);
};

const ExperimentDescription& descriptionOf(Experiment experiment);

ExperimentDescription describeBlocks();
ExperimentDescription describeBalls();

} // namespace carom
