#include "core/blocks/engines.h"
#include "core/blocks/pi.h"
#include "core/blocks/state.h"
#include "core/model/decimal_spelling.h"
#include "core/scene/experiment_description.h"
#include "core/scene/section_builder.h"
#include "core/scene/sections.h"

namespace carom {
namespace {

template <class Locate>
Section blockSection(std::string_view key, std::string_view label, Locate locate) {
    using blocks::Block;
    return SectionBuilder(key, label, locate)
        .row(&Block::mass,
             {"mass", phrase("Mass"), "kg",
              phrase("The greater the ratio of the masses, the more collisions.")},
             aboveZero)
        .row(&Block::position, {"position", phrase("Position"), "m",
                                phrase("Of the block's left face. The wall is at 0.")})
        .row(&Block::width,
             {"width", phrase("Width"), "m",
              phrase("It may be 0. The count does not depend on it.")},
             notNegative)
        .row(&Block::velocity,
             {"velocity", phrase("Velocity"), "m/s", phrase("Negative is towards the wall.")})
        .done();
}

std::vector<Section> blockSections() {
    return {
        topSection(
            {{"auto", EngineKind::Auto},
             {"exact", EngineKind::Exact},
             {"event", EngineKind::Event},
             {"naive", EngineKind::Naive}},
            phrase("auto and exact prove the count at any mass ratio. event takes collisions one "
                   "by one in floating point. naive moves by fixed steps, as tutorials do.")),
        blockSection("small", phrase("Small block"),
                     [](auto& scene) -> auto& { return scene.blocks().small; }),
        blockSection("big", phrase("Big block"),
                     [](auto& scene) -> auto& { return scene.blocks().big; }),
        SectionBuilder("track", phrase("Track"),
                       [](auto& scene) -> auto& { return scene.blocks(); })
            .row(&blocks::Setup::wall,
                 {"wall", phrase("Wall"), "",
                  phrase("Without it the two blocks are alone, and keep their momentum.")})
            .done(),
        restitutionSection(),
        naiveSection(),
        viewSection()};
}

blocks::Setup blocksAt(const blocks::State& state, blocks::Setup setup) {
    setup.small = state.small;
    setup.big = state.big;
    if (setup.wall && setup.small.position.exact() < 0)
        setup.small.position = 0.0;
    // The gap may be far below the last digit of the big block's position, so it is added anew.
    const Rational gap = std::max(state.gap.exact(), Rational(0));
    setup.big.position =
        exactNumber(setup.small.position.exact() + setup.small.width.exact() + gap);
    return setup;
}

std::vector<Contender> blockContenders(const Scene& scene) {
    const Settings& settings = scene.settings;
    std::vector<Contender> all{{"exact", settings, EngineKind::Exact},
                               {"event, double", settings, EngineKind::Event},
                               {"event, float", settings, EngineKind::Event}};
    all.back().settings.precision = Precision::Float;
    for (const int refinement : {1, 10, 100, 1000}) {
        const Rational dt = settings.naive.dt.exact() / refinement;
        constexpr std::size_t longestFraction = 10;
        const bool readsWell = dt.get_num() == 1 && dt.get_str().size() <= longestFraction;
        const Number step = readsWell ? Number::parse(dt.get_str()) : Number::rounded(dt);
        all.emplace_back("naive, dt " + step.spelling(), settings, EngineKind::Naive);
        all.back().settings.naive.dt = step;
    }
    return all;
}

} // namespace

ExperimentDescription describeBlocks() {
    return {
        .name = "blocks",
        .defaults = blocks::Setup(),
        .sections = blockSections(),
        .collisionColumns = {"n", "time", "kind", "x_small", "x_big", "u_small", "u_big", "v_small",
                             "v_big", "impulse", "momentum", "energy"},
        .comesToAnEnd = true,
        .anyMagnitude = true,
        .uniformMotion = true,
        .startEngine =
            [](const Scene& scene) {
                validate(scene);
                return makeEngine(scene.blocks(), scene.settings);
            },
        .startAt =
            [](Scene& moment, const Scene& scene, const Frame& frame) {
                moment.setup = blocksAt(frame.blocks(), scene.blocks());
            },
        .predictedCount =
            [](const Scene& scene) { return predictedCount(scene.blocks(), scene.settings); },
        .contenders = blockContenders,
        .bodyCount = [](const Frame&) { return std::size_t{2}; },
        .firstMovingBody = [](const Frame&) { return BallId{0}; },
    };
}

} // namespace carom
