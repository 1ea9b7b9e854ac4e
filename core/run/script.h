#pragma once

#include "core/balls/edit.h"
#include "core/model/frame.h"
#include "core/scene/experiment_description.h"

#include <memory>
#include <vector>

namespace carom {

/// One object on both sides of an edit. It is missing on one side if it was added or removed.
template <class Object>
struct Change {
    std::optional<Object> before;
    std::optional<Object> after;

    [[nodiscard]] auto id() const { return (before ? before : after)->id; }
};

/// What an edit did to the world that it met, which the edit alone does not tell.
struct Changes {
    std::vector<Change<balls::Ball>> balls;
    std::vector<balls::EachFixture<Change>> fixtures;

    static Changes between(const balls::World& before, const balls::World& after);
    [[nodiscard]] bool removesAny() const;
};

struct LoggedEdit {
    Place place;
    balls::Edit edit;
    Changes changes = {};
};

/// All that decides a run: its start, and what the user did on the way. Its parts are immutable and
/// shared, so it is cheap to copy and to hand to another thread.
struct Script {
    std::shared_ptr<const Scene> scene;
    std::vector<std::shared_ptr<const LoggedEdit>> log; ///< in the order of their places

    static Script of(Scene scene) { return {std::make_shared<const Scene>(std::move(scene)), {}}; }
    /// Equal when made of the very same parts.
    bool operator==(const Script&) const = default;
};

/// Whether two scenes differ in their title, notes and lesson at most.
bool runAlike(const Scene& one, const Scene& other);

/// A scene that starts where a frame of `scene` is.
Scene sceneAt(const Scene& scene, const Frame& frame);

/// The scene after an edit made before anything has moved. Throws InputError.
Scene editedScene(const Scene& scene, const balls::Edit& edit);

} // namespace carom
