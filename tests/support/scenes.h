#pragma once

#include "core/model/engine.h"
#include "core/scene/scene.h"

#include <initializer_list>
#include <string_view>

namespace carom::test {

/// An experiment's defaults with some KEY=VALUE changes: sceneWith(Blocks, {"big.mass=100^2"}).
Scene sceneWith(Experiment experiment, std::initializer_list<std::string_view> changes);

/// Advances slice after slice until the goal or the end.
Stop advanceFully(Engine& engine, const Goal& goal, CollisionRows* rows = nullptr);

} // namespace carom::test
