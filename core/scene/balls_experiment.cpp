#include "core/balls/engines.h"
#include "core/scene/experiment_description.h"
#include "core/scene/schedule.h"
#include "core/scene/section_builder.h"
#include "core/scene/sections.h"

namespace carom {
namespace {

constexpr Range anySeed{.least = 0.0, .most = balls::largestSeed, .whole = true};

Section ballsTopSection() {
    Section top = topSection(
        {{"auto", EngineKind::Auto},
         {"event", EngineKind::Event},
         {"step", EngineKind::Step},
         {"naive", EngineKind::Naive}},
        phrase(
            "event finds every collision's exact time. step handles piles, drag and flocks. auto "
            "changes between the two as needed. naive moves by fixed steps, as tutorials do."));
    const Section own =
        SectionBuilder("", "", [](auto& scene) -> auto& { return scene.balls(); })
            .row(&balls::Setup::allowOverlap,
                 {"allow_overlap", phrase("Allow overlap"), "",
                  phrase("Accept balls that start overlapping, as in a saved pile.")})
            .done();
    std::ranges::copy(own.parameters, std::back_inserter(top.parameters));
    return top;
}

Section boxSection() {
    using balls::Edges;
    SectionBuilder section("box", phrase("Box"),
                           [](auto& scene) -> auto& { return scene.balls(); });
    section
        .row([](auto& setup) -> auto& { return setup.box.width; },
             {"width", phrase("Width"), "m", phrase("The box starts at x = 0.")}, aboveZero)
        .row([](auto& setup) -> auto& { return setup.box.height; },
             {"height", phrase("Height"), "m", phrase("The box starts at y = 0, and y points up.")},
             aboveZero)
        .choice<Edges>(
            [](auto& setup) -> auto& { return setup.box.edges; },
            {"edges", phrase("Edges"), "",
             phrase("walls bounce. With wrap, what leaves one side enters the other. With "
                    "open, the box only frames the view.")},
            {{"walls", Edges::Walls}, {"wrap", Edges::Wrap}, {"open", Edges::Open}});
    balls::addTemperatureRow(section,
                             [](auto& setup) -> auto& { return setup.thermostat.temperature; });
    return section
        .row([](auto& setup) -> auto& { return setup.thermostat.seed; },
             {"seed", phrase("Seed"), "",
              phrase("The same seed gives the same draws at thermal walls.")},
             anySeed)
        .since(2)
        .detail()
        .done();
}

template <std::size_t side>
Section sideSection(std::string_view label) {
    SectionBuilder section(balls::sideKeys[side], label,
                           [](auto& scene) -> auto& { return scene.balls(); });
    balls::MaterialSetup::addRows(section,
                                  [](auto& setup) -> auto& { return setup.box.sides[side]; });
    balls::addTemperatureRow(section,
                             [](auto& setup) -> auto& { return setup.thermostat.sides[side]; });
    return section.done();
}

Section ballsRestitutionSection() {
    Section section = restitutionSection();
    const Section own =
        SectionBuilder("", "", [](auto& scene) -> auto& { return scene.settings.restitution; })
            .row(&Restitution::tangential,
                 {"tangential", phrase("Tangential restitution"), "",
                  phrase("The share of a slip that friction can reverse in a collision: 1 is a "
                         "superball.")},
                 zeroToOne)
            .since(2)
            .detail()
            .done();
    std::ranges::copy(own.parameters, std::back_inserter(section.parameters));
    return section;
}

Section frictionSection() {
    using balls::Friction;
    return SectionBuilder("friction", phrase("Friction"),
                          [](auto& scene) -> auto& { return scene.balls().friction; })
        .row(&Friction::bodies,
             {"bodies", phrase("Between bodies"), "",
              phrase("Coulomb's coefficient, static and sliding alike: 0 is smooth, 1 grips like "
                     "rubber.")},
             notNegative)
        .since(2)
        .row(&Friction::walls,
             {"walls", phrase("At walls"), "",
              phrase("The same against walls, arcs, pegs and the box.")},
             notNegative)
        .since(2)
        .row(&Friction::rolling,
             {"rolling", phrase("Rolling friction"), "",
              phrase("The torque that resists rolling is this times the normal force times the "
                     "radius.")},
             notNegative)
        .since(2)
        .detail()
        .done();
}

Section forcesSection() {
    using balls::Forces;
    return SectionBuilder("forces", phrase("Forces"),
                          [](auto& scene) -> auto& { return scene.balls().forces; })
        .row(&Forces::gravity,
             {"gravity", phrase("Gravity"), "m/s²", phrase("On Earth it is 0, −9.81.")})
        .row(&Forces::wind, {"wind", phrase("Wind"), "m/s",
                             phrase("The air's velocity. It acts only through drag.")})
        .row(&Forces::linearDrag,
             {"linear_drag", phrase("Linear drag"), "kg/s",
              phrase("A force in proportion to the speed through the air.")},
             notNegative)
        .row(&Forces::quadraticDrag,
             {"quadratic_drag", phrase("Quadratic drag"), "kg/m",
              phrase("A force in proportion to the square of the speed through the air.")},
             notNegative)
        .done();
}

Section flockSection() {
    using balls::Flock;
    return SectionBuilder("flock", phrase("Flock"),
                          [](auto& scene) -> auto& { return scene.balls().flock; })
        .row(&Flock::range,
             {"range", phrase("Range"), "m", phrase("How far a boid sees its neighbours.")},
             aboveZero)
        .row(&Flock::separation,
             {"separation", phrase("Separation"), "",
              phrase("How hard it steers away from close neighbours.")},
             notNegative)
        .row(&Flock::alignment,
             {"alignment", phrase("Alignment"), "",
              phrase("How hard it matches its neighbours' velocity.")},
             notNegative)
        .row(&Flock::cohesion,
             {"cohesion", phrase("Cohesion"), "",
              phrase("How hard it steers towards its neighbours' centre.")},
             notNegative)
        .row(&Flock::speed,
             {"speed", phrase("Cruising speed"), "m/s", phrase("The speed that it returns to.")},
             notNegative)
        .done();
}

Section fillSection() {
    using balls::Fill;
    SectionBuilder section("fill", phrase("Fills"),
                           [](auto& scene) -> auto& { return scene.balls().fills; });
    section
        .row(&Fill::count,
             {"count", phrase("Count"), "", phrase("How many balls to place, never overlapping.")},
             {.least = 0.0, .most = static_cast<double>(limits::balls), .whole = true})
        .required()
        .row(&Fill::radius, {"radius", phrase("Radius"), "m", phrase("Of each ball.")}, aboveZero)
        .row(&Fill::mass, {"mass", phrase("Mass"), "kg", phrase("Of each ball.")}, aboveZero)
        .row(
            &Fill::speed,
            {"speed", phrase("Speed"), "m/s",
             phrase("The standard deviation of each velocity component. Net momentum is removed.")},
            notNegative)
        .row(&Fill::seed,
             {"seed", phrase("Seed"), "", phrase("The same seed gives the same balls.")}, anySeed)
        .row(&Fill::region, {"region", phrase("Region"), "m",
                             phrase("Two opposite corners. Without them, the whole box.")})
        .row(&Fill::name,
             {"name", phrase("Name"), "", phrase("Of the group, in legends and columns.")})
        .since(2)
        .row(&Fill::colour,
             {"colour", phrase("Colour"), "", phrase("Without one, the window chooses.")})
        .since(2);
    balls::addSpinRows(section);
    balls::MaterialSetup::addRows(section);
    return section
        .row(&Fill::temperature,
             {"temperature", phrase("Temperature"), "J",
              phrase("In place of the speed: they start at exactly this.")},
             notNegative)
        .since(2)
        .insteadOf("speed")
        .row(&Fill::velocity,
             {"velocity", phrase("Drift velocity"), "m/s", phrase("Added to every ball.")})
        .since(2)
        .detail()
        .done();
}

Section changeSection() {
    using Change = balls::ScheduledChange;
    return SectionBuilder("change", phrase("Scheduled changes"),
                          [](auto& scene) -> auto& { return scene.balls().changes; })
        .row(&Change::time, {"time", phrase("Time"), "s", phrase("When the value is set.")},
             {.least = 0.0, .most = limits::ballSeconds})
        .since(2)
        .required()
        .row(&Change::key,
             {"key", phrase("What"), "", phrase("Any value that can change during a run.")})
        .since(2)
        .required()
        .row(&Change::value,
             {"value", phrase("New value"), "", phrase("none takes an optional one away.")})
        .since(2)
        .required()
        .anyValue()
        .done();
}

/// A list of objects, with the rows that they declare in core/balls/objects.h.
template <auto list>
Section objectSection(std::string_view key, std::string_view label) {
    SectionBuilder section(key, label, [](auto& scene) -> auto& { return scene.balls().*list; });
    using List = std::remove_cvref_t<decltype(balls::Setup().*list)>;
    List::value_type::addRows(section);
    return section.done();
}

std::vector<Section> ballSections() {
    return {
        ballsTopSection(),
        boxSection(),
        sideSection<0>(phrase("Left side")),
        sideSection<1>(phrase("Right side")),
        sideSection<2>(phrase("Bottom side")),
        sideSection<3>(phrase("Top side")),
        forcesSection(),
        ballsRestitutionSection(),
        frictionSection(),
        flockSection(),
        SectionBuilder("step", phrase("Step engine"),
                       [](auto& scene) -> auto& { return scene.balls(); })
            .row(&balls::Setup::stepDt,
                 {"dt", phrase("Time step"), "s", phrase("Smaller is more accurate, and slower.")},
                 aboveZero)
            .done(),
        naiveSection(),
        objectSection<&balls::Setup::balls>("ball", phrase("Balls")),
        objectSection<&balls::Setup::walls>("wall", phrase("Walls")),
        objectSection<&balls::Setup::arcs>("arc", phrase("Arcs")),
        objectSection<&balls::Setup::pistons>("piston", phrase("Pistons")),
        objectSection<&balls::Setup::links>("link", phrase("Links")),
        fillSection(),
        changeSection(),
        viewSection()};
}

std::vector<Contender> ballContenders(const Scene& scene) {
    using enum NaiveSettings::Integrator;
    std::vector<Contender> all{{"event", scene.settings, EngineKind::Event},
                               {"step", scene.settings, EngineKind::Step}};
    for (const auto& [label, integrator] :
         {std::pair("naive, euler", Euler),
          std::pair("naive, semi-implicit-euler", SemiImplicitEuler),
          std::pair("naive, verlet", Verlet)})
        all.emplace_back(label, scene.settings, EngineKind::Naive).settings.naive.integrator =
            integrator;
    return all;
}

} // namespace

ExperimentDescription describeBalls() {
    return {
        .name = "balls",
        .defaults = balls::Setup(),
        .sections = ballSections(),
        .collisionColumns = {"n",
                             "time",
                             "kind",
                             "a",
                             "b",
                             "x",
                             "y",
                             "ux_a",
                             "uy_a",
                             "ux_b",
                             "uy_b",
                             "vx_a",
                             "vy_a",
                             "vx_b",
                             "vy_b",
                             "impulse",
                             "energy_lost",
                             "spin_a_before",
                             "spin_a_after",
                             "spin_b_before",
                             "spin_b_after",
                             "impulse_tangential"},
        .isSandbox = true,
        .startEngine = [](const Scene& scene) -> std::unique_ptr<Engine> {
            return withSchedule(makeEngine(scene.balls(), scene.settings), scene);
        },
        .startAt =
            [](Scene& moment, const Scene& scene, const Frame& frame) {
                setWorld(moment, frame.balls(), scene.balls());
                moment.settings.restitution = frame.balls().conditions.restitution;
            },
        .predictedCount = [](const Scene&) { return std::optional<Integer>(); },
        .contenders = ballContenders,
        .bodyCount = [](const Frame& frame) { return frame.balls().balls.size(); },
        .firstMovingBody = [](const Frame& frame) { return frame.balls().firstMovingBall(); },
    };
}

} // namespace carom
