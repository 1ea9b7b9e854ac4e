#pragma once

#include "core/io/sink.h"
#include "core/model/monitor.h"
#include "core/model/text.h"
#include "core/scene/scene.h"

#include <cstdint>
#include <span>

namespace carom {

/// The newest scene format that this program reads. It writes the oldest that holds a scene.
inline constexpr int sceneFormat = 2;

enum class SceneChecks {
    All,
    EachValueAlone, ///< for a scene whose values are yet to be changed
};

/// Reads a scene file's UTF-8 text, applies overrides spelt KEY=VALUE, and validates the result.
/// Throws InputError, whose message opens with "name:line: " where the file is at fault.
Scene readScene(std::string_view text, std::string_view name,
                std::span<const std::string> overrides = {}, SceneChecks checks = SceneChecks::All,
                const Monitor& monitor = {});

/// Throws InputError, naming the file and the limit, if that is too long for a scene.
void checkSceneFileSize(std::int64_t bytes, const Text& name);

/// Writes TOML that reads back to an equal scene, every number spelt as it was.
void writeScene(const Scene& scene, Sink& sink, const Monitor& monitor = {});
/// A scene that has only its lists of objects.
void writeObjects(const Scene& scene, Sink& sink);

} // namespace carom
