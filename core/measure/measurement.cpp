#include "core/measure/measurement.h"

#include "core/model/error.h"
#include "core/model/user_text.h"

#include <fmt/ranges.h>

namespace carom::measure {

Ticks Plan::snapshots() const {
    constexpr double ballsInAll = 1e6;
    constexpr double fewest = 16;
    constexpr double most = 1024;
    return ticks(static_cast<std::uint64_t>(
        std::clamp(ballsInAll / balls::ballCount(scene.balls()), fewest, most)));
}

std::span<const MeasurementKind> measurementKinds() {
    using enum TablePlot::Style;
    static const std::vector<MeasurementKind> kinds{
        {{{"msd", phrase("Mean squared displacement")}},
         startDisplacements,
         Quantity{"diffusion", say("Diffusion constant"), "m²/s"},
         true},
        {{{"pairs", phrase("Pair distribution g(r)")}},
         startPairs,
         Quantity{"g_contact", say("g at contact")}},
        {{{"profile-x", phrase("Density along x"), Line, 1},
          {"profile-x-temperature", phrase("Temperature along x"), Line, 2}},
         startProfileX},
        {{{"profile-y", phrase("Density along y"), Line, 1},
          {"profile-y-temperature", phrase("Temperature along y"), Line, 2}},
         startProfileY},
        {{{"speeds", phrase("Speeds"), Bars}}, startSpeeds},
        {{{"free-paths", phrase("Free paths"), Bars}},
         startFreePaths,
         Quantity{"mean_free_path", say("Mean free path"), "m"}},
        {{{"collision-rate", phrase("Collision rate")}}, startCollisionRate, std::nullopt, true},
        {{{"pressures", phrase("Pressure on each side")}}, startPressures, std::nullopt, true},
        {{{"temperatures", phrase("Temperature of each group")}},
         startTemperatures,
         std::nullopt,
         true},
    };
    return kinds;
}

const MeasurementKind& findMeasurement(std::string_view name) {
    std::vector<std::string_view> names;
    for (const MeasurementKind& kind : measurementKinds()) {
        if (kind.name() == lowerCase(name))
            return kind;
        names.push_back(kind.name());
    }
    throw InputError(say("there is no measurement {}; choose one of: {}", inQuotes(name),
                         fmt::to_string(fmt::join(names, ", "))));
}

} // namespace carom::measure
