#pragma once

#include "core/model/text.h"
#include "core/run/summary.h"

namespace carom {

/// One varied key and its values, each spelt as `--set` takes it.
struct Variation {
    std::string key;
    std::vector<std::string> values;
};

/// Expands `1,100,1e4`, `euler,verlet`, `1..67`, `0.5..1:0.05` or `1e-4..1e-1:log13`. Values are
/// exact, but for the irrational points of a logarithmic range, which get 12 digits or, with
/// `whole`, the nearest whole number. Throws InputError.
std::vector<std::string> expandList(std::string_view list, bool whole = false);

/// A key of that scene with its expanded list. Throws InputError.
Variation variationOf(const Scene& scene, std::string_view key, std::string_view list);

struct Sweep {
    Scene scene;
    std::vector<Variation> variations; ///< the last one changes fastest
    SummaryOptions options;
};

struct SweepRow {
    std::vector<std::string> values; ///< one for each variation
    std::optional<Summary> summary;  ///< none when the run failed
    Text failure;                    ///< why it did
};

/// Runs every combination on all threads. `take` gets the rows in order, one call at a time.
/// Throws InputError, before any run, for an unknown key or options that cannot be met.
void runSweep(const Sweep& sweep, const std::function<void(SweepRow)>& take,
              const Monitor& monitor = {});

} // namespace carom
