#include "core/scene/sections.h"

#include "core/scene/section_builder.h"

namespace carom {

Section topSection(const EngineNames& engines, std::string_view engineHelp) {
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

Section viewSection() {
    return SectionBuilder(viewKey, "Lesson", [](auto& scene) -> auto& { return scene.lesson; })
        .row(&Lesson::plots, {"plots", "Plots", "", "Those that the scene opens with."})
        .since(2)
        .row(&Lesson::overlays, {"overlays", "Overlays", "", "Those that the scene opens with."})
        .since(2)
        .row(&Lesson::controls, {"controls", "Controls", "", "The keys that the panel shows."})
        .since(2)
        .row(&Lesson::hide, {"hide", "Hidden", "", "For the class to find out."})
        .since(2)
        .done();
}

} // namespace carom
