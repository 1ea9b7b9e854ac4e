#pragma once

#include "core/scene/parameter.h"

#include <QString>

namespace carom::ui {

/// A scheduled change as people read it: "Box temperature" and "200 J".
struct ChangeWords {
    /// None, and the words are as they were spelt, for a draft's change that the scene cannot take.
    std::optional<Address> address;
    QString what;
    QString value;

    static ChangeWords of(const Scene& scene, const balls::ScheduledChange& change);
};

} // namespace carom::ui
