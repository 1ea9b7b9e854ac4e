#include "core/io/row_selection.h"

#include "core/blocks/collapse.h"
#include "core/io/csv.h"
#include "core/model/error.h"
#include "core/model/limits.h"
#include "core/run/gas_forecast.h"

#include <fmt/format.h>

namespace carom {
namespace {

constexpr std::string_view rangeAdvice = phrase("choose some of them with --range FIRST:LAST");

/// Whether the blocks' event engine, which takes collisions one by one, would never run out of
/// them.
bool eventsAreEndless(const Scene& scene, const std::optional<Rational>& until) {
    return scene.description().comesToAnEnd && scene.settings.engine == EngineKind::Event &&
           leadsToCollapse(blocks::CollisionSequence(scene.blocks(), scene.settings.restitution),
                           {until, std::nullopt}, {});
}

} // namespace

void checkSelection(const RowSelection& selection, const Scene& scene) {
    if (selection.first < 1 || (selection.last && *selection.last < selection.first))
        throw InputError(say("rows are counted from 1, and the last is not before the first"));
    if (selection.last > toInteger(limits::blockEventCollisions) &&
        eventsAreEndless(scene, selection.until))
        throw InputError(
            say("those rows of the collapse are past the event engine's limit of 10^11 "
                "collisions; use the exact engine"));
}

std::uint64_t countRows(Run run, const RowSelection& selection, const Monitor& monitor) {
    const Scene& scene = *run.script().scene;
    const Integer tooFar = selection.first + toInteger(limits::csvRows);
    Goal goal{selection.until, std::nullopt};
    if (run.randomAccess() == nullptr && !eventsAreEndless(scene, selection.until))
        goal.collisions = tooFar;

    GasForecast forecast(scene, tooFar.get_d(), selection.until.value_or(0).get_d());
    const bool unedited = run.script().log.empty(); // an edit may yet empty the box
    run.approach(goal);
    while (run.advance(goal, {.monitor = monitor.cancelOnly()}) == Stop::Budget) {
        monitor.check();
        const Place place = run.place();
        const auto expected = forecast.observe(place.collisions.get_d(), place.time.get_d());
        if (expected && unedited)
            throw InputError(say("at its steady rate the run has {:.2g} collisions, past "
                                 "the limit of 10^8 CSV rows; {}",
                                 *expected, Text::of(rangeAdvice)));
    }

    std::optional<Integer> last = run.frame().report.collisions;
    if (!last && !selection.last)
        refuseEndlessRows();
    if (!last || (selection.last && *selection.last < *last))
        last = selection.last;
    const Integer rows = *last - selection.first + 1;
    checkCsvRows(rows, Text::of(rangeAdvice));
    return toUint64(rows);
}

void refuseEndlessRows() {
    throw InputError(say("the run collapses, so its collisions are endless and no file can "
                         "hold their rows; {}",
                         Text::of(rangeAdvice)));
}

} // namespace carom
