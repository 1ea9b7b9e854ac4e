#pragma once

#include "core/scene/scene.h"

#include <QString>

namespace carom::ui {

/// Shows a scene's title, notes and names. A preset's are translated, for as long as the scene has
/// that preset's notes; whatever a user wrote stays as it is.
class PresetWords {
public:
    PresetWords() = default;
    explicit PresetWords(const Scene& scene);

    [[nodiscard]] QString shown(std::string_view words) const;

private:
    const std::vector<std::string>* own_ = nullptr; ///< all the words of the scene's preset
};

} // namespace carom::ui
