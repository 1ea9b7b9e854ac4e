#pragma once

#include "core/model/engine.h"

#include <vector>

namespace carom {

/// A copy of an engine that a run can go back to.
struct Checkpoint {
    Place place;
    std::size_t editsMade = 0; ///< how many of the log's edits it holds
    std::shared_ptr<const Engine> engine;
};

/// Checkpoints within a fixed amount of memory: close together where the run has just been, so that
/// stepping back is quick, and further apart elsewhere.
class Checkpoints {
public:
    explicit Checkpoints(std::size_t budgetBytes) : budgetBytes_(budgetBytes) {}

    /// Counts work done, and copies the engine once enough has gone by since the last checkpoint.
    void offer(const Engine& engine, std::size_t editsMade, std::int64_t work);

    /// The last one that is not past the goal; null if there is none.
    [[nodiscard]] const Checkpoint* lastBefore(const Goal& goal) const;

    /// Drops those that an edit at `place`, the log's entry number `index`, makes untrue.
    void dropFrom(const Place& place, std::size_t index);

    [[nodiscard]] std::size_t bytes() const;

private:
    void dropLeastUseful(const Place& present);

    std::size_t budgetBytes_;
    std::vector<Checkpoint> saved_;
    std::int64_t workSinceLast_ = 0;
};

/// Whether a run at `place` may have gone further than the goal. A place does not say whether it
/// has coasted on since its last collision, so one at a goal's count, with no time given, counts as
/// past.
bool isPast(const Place& place, const Goal& goal);

} // namespace carom
