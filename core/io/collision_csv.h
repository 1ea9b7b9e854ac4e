#pragma once

#include "core/io/csv.h"
#include "core/io/row_selection.h"
#include "core/measure/observer.h"

namespace carom {

/// The header row: "n", "time", "kind", ...
std::vector<std::string_view> collisionColumns(Experiment experiment);

/// One row's cells, as the standard dialect spells them.
std::vector<std::string> collisionCells(const CollisionRow& row);

/// Streams the header and the rows, and returns how many rows there were. Throws InputError, as
/// early as it can be known, when they are endless or past the limit.
std::uint64_t writeCollisions(Run& run, const RowSelection& selection, CsvWriter& csv,
                              const Monitor& monitor = {});

/// The same header and rows, of a sandbox run that it observes.
class CollisionWriter final : public measure::Observer {
public:
    /// The monitor can cancel the count that it makes if the rows are on course for the limit.
    CollisionWriter(RowSelection selection, CsvWriter& csv, const Monitor& monitor);

    void begin(const measure::Sight& start) override;
    [[nodiscard]] bool wantsCollisions() const override { return true; }
    void collide(const BallCollision& row) override;
    /// Returns how many rows there were. Throws InputError if they are endless.
    std::uint64_t finish(const Report& report);

private:
    RowSelection selection_;
    CsvWriter& csv_;
    Monitor monitor_;
    Script script_;
    std::uint64_t first_;
    std::uint64_t last_;
    double until_; ///< s
    bool withinLimit_;
    std::uint64_t written_ = 0;
};

} // namespace carom
