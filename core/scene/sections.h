#pragma once

#include "core/model/limits.h"
#include "core/scene/parameter.h"

/// The sections that every experiment has. A row has the range of its value alone; what an engine
/// can compute with is checked in core/blocks/setup.cpp and core/balls/checks.cpp.
namespace carom {

/// Any smaller, and one second would pass the limit on steps.
inline constexpr Range timeStep{.most = 1e6, .finest = 1.0 / limits::steps, .positive = true};

using EngineNames = std::vector<std::pair<std::string_view, EngineKind>>;

Section topSection(const EngineNames& engines, std::string_view engineHelp);
Section restitutionSection();
Section naiveSection();
Section viewSection();

inline constexpr std::string_view viewKey = "view";

} // namespace carom
