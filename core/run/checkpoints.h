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

/// Checkpoints spread over a run, within a fixed amount of memory.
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
    void thin();

    std::size_t budgetBytes_;
    std::vector<Checkpoint> saved_;
    std::int64_t workSinceLast_ = 0;
    std::int64_t spacing_ = 5'000'000; ///< work between checkpoints: at first some 50 ms of replay
};

/// Whether a run at `place` has gone further than the goal.
bool isPast(const Place& place, const Goal& goal);

} // namespace carom
