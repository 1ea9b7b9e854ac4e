#pragma once

#include <optional>
#include <string>
#include <vector>

namespace carom {

/// A list of names. None leaves the choice to the window, which an empty list does not.
using Names = std::optional<std::vector<std::string>>;

/// How the window opens a scene: a file's `[view]`. It never changes a result, and may hold names
/// that this program does not know.
struct Lesson {
    Names plots;
    Names overlays;
    Names controls; ///< the keys that the scene panel shows
    Names hide;     ///< keys, plots or "pi"; "ball.*.mass" is every ball's

    bool operator==(const Lesson&) const = default;
};

} // namespace carom
