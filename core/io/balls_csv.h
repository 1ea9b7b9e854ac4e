#pragma once

#include "core/model/error.h"
#include "core/model/text.h"
#include "core/scene/scene.h"

namespace carom {

/// What is known of a table of balls once they are in a scene.
struct BallImport {
    std::string name;              ///< of the file
    std::vector<std::size_t> rows; ///< each ball's, as a spreadsheet numbers them
    std::vector<Text> warnings;    ///< on what was left out

    /// The scene's fault, with the row and the column of the ball that it lies with, if any.
    [[nodiscard]] InputError located(const InputError& error) const;
};

/// Puts the balls of a UTF-8 table with the columns of `--state` in place of the scene's balls and
/// fills, in the order of their ids. The scene is still to be validated. Throws InputError, which
/// names the row and the column of a bad cell, and then the scene is as it was.
BallImport importBalls(Scene& scene, std::string_view text, std::string_view name);

} // namespace carom
