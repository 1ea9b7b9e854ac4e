#pragma once

#include "tests/support/scenes.h"

#include <string>

/// Blocks scenes from one line of changes: "engine=event big.mass=100^2".
namespace carom::test {

Scene blocksScene(const std::string& changes);

/// Throws InputError if the scene is not valid.
std::unique_ptr<Engine> blocksEngine(const std::string& changes);

Frame blocksFrame(const std::string& changes, const Goal& goal = Goal::end());

/// The rows on the way to a goal, in one type whichever engine made them.
std::vector<ExactBlockCollision> blocksRows(Engine& engine, const Goal& goal);

} // namespace carom::test
