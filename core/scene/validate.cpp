#include "core/scene/scene.h"

namespace carom {

void validate(const Scene& scene) {
    std::visit([&](const auto& setup) { validate(setup, scene.settings); }, scene.setup);
}

} // namespace carom
