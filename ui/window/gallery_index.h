#pragma once

#include "ui/document/presets.h"

namespace carom::ui {

/// A preset's place in the gallery.
struct Exhibit {
    const Preset* preset;
    QString topic;
    double seconds; ///< of its run that its thumbnail shows
};

/// Every preset once, topic by topic, the simplest of each first.
const std::vector<Exhibit>& exhibits();

} // namespace carom::ui
