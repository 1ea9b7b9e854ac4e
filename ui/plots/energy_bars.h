#pragma once

#include "core/model/text.h"
#include "ui/plots/figure.h"
#include "ui/worker/view.h"

namespace carom::ui {

/// One place where energy can be.
struct EnergyBar {
    std::string_view channel;
    std::string_view name; ///< a phrase()
    std::size_t colour;
    bool always = false;           ///< otherwise it shows once it has held some
    std::string_view without = {}; ///< a channel that is part of this one, and has its own bar
    bool gained = false;           ///< the channel counts what came in, and the bar what went out
};

/// Where the energy is now, from the top down, and the sum of all. The axis holds the whole run.
Figure energyBars(const View& view, std::span<const EnergyBar> bars);

} // namespace carom::ui
