// Any text is either refused with an InputError, or is a scene that saves and opens again
// unchanged.

#include "core/io/scene_file.h"
#include "core/model/error.h"

#include <cstdint>
#include <cstdlib>
#include <optional>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    std::optional<carom::Scene> scene;
    try {
        scene = carom::readScene({reinterpret_cast<const char*>(data), size}, "input");
    } catch (const carom::InputError&) {
        return 0;
    }
    carom::StringSink saved;
    writeScene(*scene, saved);
    if (carom::readScene(saved.text, "saved") != *scene)
        std::abort();
    return 0;
}
