#pragma once

#include <array>

namespace carom {

/// In the order of the alternatives of Scene::setup and Frame::state.
enum class Experiment { Blocks, Balls };
inline constexpr std::array allExperiments{Experiment::Blocks, Experiment::Balls};

} // namespace carom
