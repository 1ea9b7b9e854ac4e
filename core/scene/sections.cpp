#include "core/scene/sections.h"

#include "core/scene/section_builder.h"

namespace carom {

Section topSection(const EngineNames& engines, std::string_view engineHelp) {
    SectionBuilder top("", phrase("Scene"), [](auto& scene) -> auto& { return scene; });
    top.row(&Scene::title, {"title", phrase("Title"), "", phrase("Shown in the title bar.")})
        .row(&Scene::notes,
             {"notes", phrase("Notes"), "", phrase("Markdown, shown beside the scene.")})
        .markdown()
        .choice<EngineKind>([](auto& scene) -> auto& { return scene.settings.engine; },
                            {"engine", phrase("Engine"), "", engineHelp}, engines)
        .choice<Precision>(
            [](auto& scene) -> auto& { return scene.settings.precision; },
            {"precision", phrase("Precision"), "",
             phrase("The arithmetic of naive, and of the blocks' event engine: 16 digits or 7.")},
            {{"double", Precision::Double}, {"float", Precision::Float}});
    return top.done();
}

Section restitutionSection() {
    return SectionBuilder("restitution", phrase("Restitution"),
                          [](auto& scene) -> auto& { return scene.settings.restitution; })
        .row(&Restitution::bodies,
             {"bodies", phrase("Between bodies"), "",
              phrase("The share of the closing speed that a collision gives back: 1 is elastic, 0 "
                     "sticks.")},
             zeroToOne)
        .row(
            &Restitution::walls,
            {"walls", phrase("At walls"), "",
             phrase("The share of its speed that a body keeps when it hits a wall: 1 is elastic, 0 "
                    "sticks.")},
            zeroToOne)
        .done();
}

Section naiveSection() {
    using Naive = NaiveSettings;
    return SectionBuilder("naive", phrase("Naive engine"),
                          [](auto& scene) -> auto& { return scene.settings.naive; })
        .row(&Naive::dt,
             {"dt", phrase("Time step"), "s",
              phrase("How far one frame moves before it looks for overlaps.")},
             timeStep)
        .row(&Naive::substeps,
             {"substeps", phrase("Sub-steps"), "",
              phrase("Cuts each frame into this many equal steps.")},
             {.least = 1.0, .most = 1e6, .whole = true})
        .choice<Naive::Integrator>(&Naive::integrator,
                                   {"integrator", phrase("Integrator"), "",
                                    phrase("euler moves, then accelerates. semi-implicit-euler "
                                           "accelerates, then moves. verlet is of second order.")},
                                   {{"semi-implicit-euler", Naive::Integrator::SemiImplicitEuler},
                                    {"euler", Naive::Integrator::Euler},
                                    {"verlet", Naive::Integrator::Verlet}})
        .choice<Naive::Collide>(&Naive::collide,
                                {"collide", phrase("Collide"), "",
                                 phrase("When to look for overlaps: after, before or between the "
                                        "integrator's two updates.")},
                                {{"after", Naive::Collide::After},
                                 {"before", Naive::Collide::Before},
                                 {"between", Naive::Collide::Between}})
        .row(&Naive::repeat, {"repeat", phrase("Repeat"), "",
                              phrase("Look again within the step until nothing bounces.")})
        .choice<Naive::Response>(
            &Naive::response,
            {"response", phrase("Response"), "",
             phrase("impulse conserves momentum. swap exchanges whole velocities, whatever the "
                    "masses.")},
            {{"impulse", Naive::Response::Impulse}, {"swap", Naive::Response::Swap}})
        .row(&Naive::approachCheck, {"approach_check", phrase("Approach check"), "",
                                     phrase("Bounce only bodies that are closing.")})
        .row(&Naive::pushApart, {"push_apart", phrase("Push apart"), "",
                                 phrase("Undo the overlap, the lighter body moving more.")})
        .row(&Naive::pushExtra,
             {"push_extra", phrase("Extra push"), "m",
              phrase("Move each body this much further when pushing apart.")},
             notNegative)
        .done();
}

Section viewSection() {
    return SectionBuilder(viewKey, phrase("Lesson"),
                          [](auto& scene) -> auto& { return scene.lesson; })
        .row(&Lesson::plots,
             {"plots", phrase("Plots"), "", phrase("Those that the scene opens with.")})
        .since(2)
        .row(&Lesson::overlays,
             {"overlays", phrase("Overlays"), "", phrase("Those that the scene opens with.")})
        .since(2)
        .row(&Lesson::controls,
             {"controls", phrase("Controls"), "", phrase("The keys that the panel shows.")})
        .since(2)
        .row(&Lesson::hide, {"hide", phrase("Hidden"), "", phrase("For the class to find out.")})
        .since(2)
        .done();
}

} // namespace carom
