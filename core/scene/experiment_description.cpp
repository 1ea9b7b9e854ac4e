#include "core/scene/experiment_description.h"

namespace carom {

Contender::Contender(std::string name, const Settings& others, EngineKind engine)
    : label(std::move(name)), settings(others) {
    settings.engine = engine;
    if (engine != EngineKind::Naive)
        settings.precision = Precision::Double;
}

const ExperimentDescription& descriptionOf(Experiment experiment) {
    static const std::array all{describeBlocks(), describeBalls()};
    return all.at(static_cast<std::size_t>(experiment));
}

std::string_view experimentName(Experiment experiment) {
    return descriptionOf(experiment).name;
}

std::span<const Section> sections(Experiment experiment) {
    return descriptionOf(experiment).sections;
}

} // namespace carom
