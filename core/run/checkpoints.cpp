#include "core/run/checkpoints.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace carom {

bool isPast(const Place& place, const Goal& goal) {
    if (goal.time && place.time > *goal.time)
        return true;
    return goal.collisions &&
           (goal.time ? place.collisions > *goal.collisions : place.collisions >= *goal.collisions);
}

void Checkpoints::offer(const Engine& engine, std::size_t editsMade, std::int64_t work) {
    constexpr std::int64_t leastSpacing = 5'000'000; // some 50 ms of replay
    constexpr std::size_t mostCheckpoints = 200;
    workSinceLast_ += work;
    if (workSinceLast_ < leastSpacing)
        return;
    // A copy costs about a nanosecond a byte, so this spacing keeps copying under a tenth of the
    // run.
    const std::size_t size = engine.bytes();
    if (size > budgetBytes_ || workSinceLast_ < static_cast<std::int64_t>(size))
        return;
    workSinceLast_ = 0;

    const Place place = engine.place();
    while (saved_.size() >= mostCheckpoints || bytes() + size > budgetBytes_)
        dropLeastUseful(place);
    const auto later = std::ranges::find_if(saved_, [&](const Checkpoint& saved) {
        return place < saved.place || editsMade < saved.editsMade;
    });
    saved_.insert(later, {place, editsMade, engine.clone()});
}

const Checkpoint* Checkpoints::lastBefore(const Goal& goal) const {
    const auto past = std::ranges::partition_point(
        saved_, [&](const Checkpoint& saved) { return !isPast(saved.place, goal); });
    return past == saved_.begin() ? nullptr : &*std::prev(past);
}

void Checkpoints::dropFrom(const Place& place, std::size_t index) {
    std::erase_if(saved_, [&](const Checkpoint& saved) {
        return saved.editsMade > index || place < saved.place;
    });
}

std::size_t Checkpoints::bytes() const {
    std::size_t total = 0;
    for (const Checkpoint& saved : saved_)
        total += saved.engine->bytes();
    return total;
}

void Checkpoints::dropLeastUseful(const Place& present) {
    // Replay costs time steps or collisions, so distance along the run counts both.
    const Place& last = std::max(present, saved_.back().place);
    const double duration = std::max(last.time.get_d(), std::numeric_limits<double>::min());
    const double count = last.collisions.get_d() + 1;
    const auto along = [&](const Place& place) {
        return place.time.get_d() / duration + place.collisions.get_d() / count;
    };

    constexpr double neighbourhood = 0.05; // within this of the present, all are equally useful
    std::size_t leastUseful = 0;
    double leastLoss = std::numeric_limits<double>::infinity();
    for (std::size_t i = 0; i < saved_.size(); ++i) {
        const double gapLeft = along(i + 1 < saved_.size() ? saved_[i + 1].place : last) -
                               (i > 0 ? along(saved_[i - 1].place) : 0);
        const double loss =
            gapLeft / (std::abs(along(saved_[i].place) - along(present)) + neighbourhood);
        if (loss < leastLoss) {
            leastLoss = loss;
            leastUseful = i;
        }
    }
    saved_.erase(saved_.begin() + static_cast<std::ptrdiff_t>(leastUseful));
}

} // namespace carom
