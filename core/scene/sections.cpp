// The table of every parameter. A row has the range of its value alone; what an engine can compute
// with is checked in core/blocks/setup.cpp and core/balls/checks.cpp.

#include "core/model/limits.h"
#include "core/scene/section_builder.h"

namespace carom {
namespace {

constexpr Range aboveZero{.positive = true};
constexpr Range notNegative{.least = 0.0};
constexpr Range zeroToOne{.least = 0.0, .most = 1.0};
/// Any smaller, and one second would pass the limit on steps.
constexpr Range timeStep{.most = 1e6, .finest = 1.0 / limits::steps, .positive = true};

Section topSection(Experiment experiment) {
    const bool blocks = experiment == Experiment::Blocks;
    using Engines = std::vector<std::pair<std::string_view, EngineKind>>;
    const Engines engines = blocks ? Engines{{"auto", EngineKind::Auto},
                                             {"exact", EngineKind::Exact},
                                             {"event", EngineKind::Event},
                                             {"naive", EngineKind::Naive}}
                                   : Engines{{"auto", EngineKind::Auto},
                                             {"event", EngineKind::Event},
                                             {"step", EngineKind::Step},
                                             {"naive", EngineKind::Naive}};
    const std::string_view engineHelp =
        blocks
            ? "auto and exact prove the count at any mass ratio. event takes collisions one by one "
              "in floating point. naive moves by fixed steps, as tutorials do."
            : "event finds every collision's exact time. step handles piles, drag and flocks. auto "
              "changes between the two as needed. naive moves by fixed steps, as tutorials do.";

    SectionBuilder top("", "Scene", [](auto& scene) -> auto& { return scene; });
    top.row(&Scene::title, {"title", "Title", "", "Shown in the title bar."})
        .row(&Scene::notes, {"notes", "Notes", "", "Markdown, shown beside the scene."})
        .markdown()
        .choice<EngineKind>([](auto& scene) -> auto& { return scene.settings.engine; },
                            {"engine", "Engine", "", engineHelp}, engines)
        .choice<Precision>(
            [](auto& scene) -> auto& { return scene.settings.precision; },
            {"precision", "Precision", "",
             "The arithmetic of naive, and of the blocks' event engine: 16 digits or 7."},
            {{"double", Precision::Double}, {"float", Precision::Float}});
    if (!blocks) {
        top.row([](auto& scene) -> auto& { return scene.balls().allowOverlap; },
                {"allow_overlap", "Allow overlap", "",
                 "Accept balls that start overlapping, as in a saved pile."});
    }
    return top.done();
}

Section restitutionSection() {
    return SectionBuilder("restitution", "Restitution",
                          [](auto& scene) -> auto& { return scene.settings.restitution; })
        .row(
            &Restitution::bodies,
            {"bodies", "Between bodies", "",
             "The share of the closing speed that a collision gives back: 1 is elastic, 0 sticks."},
            zeroToOne)
        .row(&Restitution::walls,
             {"walls", "At walls", "",
              "The share of its speed that a body keeps when it hits a wall: 1 is elastic, 0 "
              "sticks."},
             zeroToOne)
        .done();
}

Section naiveSection() {
    using Naive = NaiveSettings;
    return SectionBuilder("naive", "Naive engine",
                          [](auto& scene) -> auto& { return scene.settings.naive; })
        .row(&Naive::dt,
             {"dt", "Time step", "s", "How far one frame moves before it looks for overlaps."},
             timeStep)
        .row(&Naive::substeps,
             {"substeps", "Sub-steps", "", "Cuts each frame into this many equal steps."},
             {.least = 1.0, .most = 1e6, .whole = true})
        .choice<Naive::Integrator>(&Naive::integrator,
                                   {"integrator", "Integrator", "",
                                    "euler moves, then accelerates. semi-implicit-euler "
                                    "accelerates, then moves. verlet is of second order."},
                                   {{"semi-implicit-euler", Naive::Integrator::SemiImplicitEuler},
                                    {"euler", Naive::Integrator::Euler},
                                    {"verlet", Naive::Integrator::Verlet}})
        .choice<Naive::Collide>(
            &Naive::collide,
            {"collide", "Collide", "",
             "When to look for overlaps: after, before or between the integrator's two updates."},
            {{"after", Naive::Collide::After},
             {"before", Naive::Collide::Before},
             {"between", Naive::Collide::Between}})
        .row(&Naive::repeat,
             {"repeat", "Repeat", "", "Look again within the step until nothing bounces."})
        .choice<Naive::Response>(
            &Naive::response,
            {"response", "Response", "",
             "impulse conserves momentum. swap exchanges whole velocities, whatever the masses."},
            {{"impulse", Naive::Response::Impulse}, {"swap", Naive::Response::Swap}})
        .row(&Naive::approachCheck,
             {"approach_check", "Approach check", "", "Bounce only bodies that are closing."})
        .row(&Naive::pushApart,
             {"push_apart", "Push apart", "", "Undo the overlap, the lighter body moving more."})
        .row(&Naive::pushExtra,
             {"push_extra", "Extra push", "m",
              "Move each body this much further when pushing apart."},
             notNegative)
        .done();
}

template <class Locate>
Section blockSection(std::string_view key, std::string_view label, Locate locate) {
    using blocks::Block;
    return SectionBuilder(key, label, locate)
        .row(&Block::mass,
             {"mass", "Mass", "kg", "A ratio of 100^N between the masses gives N + 1 digits of π."},
             aboveZero)
        .row(&Block::position,
             {"position", "Position", "m", "Of the block's left face. The wall is at 0."})
        .row(&Block::width,
             {"width", "Width", "m", "It may be 0. The count does not depend on it."}, notNegative)
        .row(&Block::velocity, {"velocity", "Velocity", "m/s", "Negative is towards the wall."})
        .done();
}

std::vector<Section> blockSections() {
    return {
        topSection(Experiment::Blocks),
        blockSection("small", "Small block",
                     [](auto& scene) -> auto& { return scene.blocks().small; }),
        blockSection("big", "Big block", [](auto& scene) -> auto& { return scene.blocks().big; }),
        SectionBuilder("track", "Track", [](auto& scene) -> auto& { return scene.blocks(); })
            .row(&blocks::Setup::wall,
                 {"wall", "Wall", "",
                  "Without it the two blocks are alone, and keep their momentum."})
            .done(),
        restitutionSection(),
        naiveSection()};
}

Section boxSection() {
    using balls::Box, balls::Edges;
    return SectionBuilder("box", "Box", [](auto& scene) -> auto& { return scene.balls().box; })
        .row(&Box::width, {"width", "Width", "m", "The box starts at x = 0."}, aboveZero)
        .row(&Box::height, {"height", "Height", "m", "The box starts at y = 0, and y points up."},
             aboveZero)
        .choice<Edges>(&Box::edges,
                       {"edges", "Edges", "",
                        "walls bounce. With wrap, what leaves one side enters the other. With "
                        "open, the box only frames the view."},
                       {{"walls", Edges::Walls}, {"wrap", Edges::Wrap}, {"open", Edges::Open}})
        .done();
}

Section forcesSection() {
    using balls::Forces;
    return SectionBuilder("forces", "Forces",
                          [](auto& scene) -> auto& { return scene.balls().forces; })
        .row(&Forces::gravity, {"gravity", "Gravity", "m/s²", "On Earth it is 0, −9.81."})
        .row(&Forces::wind,
             {"wind", "Wind", "m/s", "The air's velocity. It acts only through drag."})
        .row(&Forces::linearDrag,
             {"linear_drag", "Linear drag", "kg/s",
              "A force in proportion to the speed through the air."},
             notNegative)
        .row(&Forces::quadraticDrag,
             {"quadratic_drag", "Quadratic drag", "kg/m",
              "A force in proportion to the square of the speed through the air."},
             notNegative)
        .done();
}

Section flockSection() {
    using balls::Flock;
    return SectionBuilder("flock", "Flock",
                          [](auto& scene) -> auto& { return scene.balls().flock; })
        .row(&Flock::range, {"range", "Range", "m", "How far a boid sees its neighbours."},
             aboveZero)
        .row(&Flock::separation,
             {"separation", "Separation", "", "How hard it steers away from close neighbours."},
             notNegative)
        .row(&Flock::alignment,
             {"alignment", "Alignment", "", "How hard it matches its neighbours' velocity."},
             notNegative)
        .row(&Flock::cohesion,
             {"cohesion", "Cohesion", "", "How hard it steers towards its neighbours' centre."},
             notNegative)
        .row(&Flock::speed, {"speed", "Cruising speed", "m/s", "The speed that it returns to."},
             notNegative)
        .done();
}

Section ballSection() {
    using balls::BallSetup;
    return SectionBuilder("ball", "Balls", [](auto& scene) -> auto& { return scene.balls().balls; })
        .row(&BallSetup::position, {"position", "Position", "m", "Of the centre."})
        .required()
        .row(&BallSetup::velocity, {"velocity", "Velocity", "m/s", "y points up."})
        .row(&BallSetup::radius, {"radius", "Radius", "m", "Balls are frictionless discs."},
             aboveZero)
        .row(&BallSetup::mass, {"mass", "Mass", "kg", "It does not depend on the radius."},
             aboveZero)
        .row(&BallSetup::fixed,
             {"fixed", "Fixed", "", "A peg: it never moves, and bounces as a wall does."})
        .done();
}

Section wallSection() {
    using balls::WallSetup;
    return SectionBuilder("wall", "Walls", [](auto& scene) -> auto& { return scene.balls().walls; })
        .row(&WallSetup::from,
             {"from", "From", "m", "One end of a thin segment, solid on both sides."})
        .required()
        .row(&WallSetup::to, {"to", "To", "m", "Its other end."})
        .required()
        .done();
}

Section fillSection() {
    using balls::Fill;
    return SectionBuilder("fill", "Fills", [](auto& scene) -> auto& { return scene.balls().fills; })
        .row(&Fill::count, {"count", "Count", "", "How many balls to place, never overlapping."},
             {.least = 0.0, .most = static_cast<double>(limits::balls), .whole = true})
        .required()
        .row(&Fill::radius, {"radius", "Radius", "m", "Of each ball."}, aboveZero)
        .row(&Fill::mass, {"mass", "Mass", "kg", "Of each ball."}, aboveZero)
        .row(&Fill::speed,
             {"speed", "Speed", "m/s",
              "The standard deviation of each velocity component. Net momentum is removed."},
             notNegative)
        .row(&Fill::seed, {"seed", "Seed", "", "The same seed gives the same balls."},
             {.least = 0.0, .most = balls::largestSeed, .whole = true})
        .row(&Fill::region,
             {"region", "Region", "m", "Two opposite corners. Without them, the whole box."})
        .done();
}

std::vector<Section> ballSections() {
    return {
        topSection(Experiment::Balls),
        boxSection(),
        forcesSection(),
        restitutionSection(),
        flockSection(),
        SectionBuilder("step", "Step engine", [](auto& scene) -> auto& { return scene.balls(); })
            .row(&balls::Setup::stepDt,
                 {"dt", "Time step", "s", "Smaller is more accurate, and slower."}, timeStep)
            .done(),
        naiveSection(),
        ballSection(),
        wallSection(),
        fillSection()};
}

} // namespace

std::span<const Section> sections(Experiment experiment) {
    static const std::vector<Section> ofBlocks = blockSections();
    static const std::vector<Section> ofBalls = ballSections();
    return experiment == Experiment::Blocks ? ofBlocks : ofBalls;
}

} // namespace carom
