#pragma once

#include "core/balls/objects.h"
#include "core/model/collision.h"

namespace carom::ui {

/// One object of the sandbox.
struct ObjectRef {
    static constexpr std::string_view ball = "ball";

    std::string_view kind; ///< the key of its list in a scene: "ball", "wall"
    balls::ObjectId id = 0;

    bool operator==(const ObjectRef&) const = default;
};

/// None unless it is a ball or a peg.
inline std::optional<BallId> ballOf(const std::optional<ObjectRef>& object) {
    return object && object->kind == ObjectRef::ball ? std::optional(object->id) : std::nullopt;
}

} // namespace carom::ui
