#include "core/scene/entry_removal.h"

#include "core/model/error.h"
#include "core/scene/experiment_description.h"

namespace carom {
namespace {

/// For the removal of `count` balls, numbered from `first` on. Marks the links that lose one.
void relinkWithout(std::vector<balls::LinkSetup>& links, double first, double count,
                   std::vector<bool>& loose) {
    for (std::size_t index = 0; index < links.size(); ++index) {
        balls::LinkSetup& link = links[index];
        for (Number* ball : {&link.ball, link.other ? &*link.other : nullptr}) {
            if (ball == nullptr || ball->value() < first)
                continue;
            if (ball->value() < first + count)
                loose[index] = true;
            else
                *ball = ball->value() - count;
        }
    }
}

/// Returns which links lose a ball. A fill's balls are numbered after the scene's own.
std::vector<bool> relink(balls::Setup& setup, bool ofFills, const std::vector<bool>& doomed) {
    std::vector<bool> loose(setup.links.size());
    double first = ofFills ? static_cast<double>(setup.balls.size()) : 0;
    for (std::size_t index = 0; index < doomed.size(); ++index) {
        const double count = ofFills ? setup.fills[index].count.value() : 1;
        if (doomed[index])
            relinkWithout(setup.links, first, count, loose);
        else
            first += count;
    }
    return loose;
}

std::optional<Address> targetOf(const balls::ScheduledChange& change, const Scene& scene) {
    try {
        return findKey(scene, change.key);
    } catch (const InputError&) {
        return std::nullopt; // a draft's, which is refused when it is applied
    }
}

void renumberChanges(Scene& scene, const Section& list, const std::vector<bool>& doomed) {
    std::vector<balls::ScheduledChange> kept;
    for (balls::ScheduledChange change : scene.balls().changes) {
        if (std::optional<Address> target = targetOf(change, scene);
            target && target->section == &list && target->index < doomed.size()) {
            if (doomed[target->index])
                continue;
            const auto place = doomed.begin() + static_cast<std::ptrdiff_t>(target->index);
            target->index = static_cast<std::size_t>(std::count(doomed.begin(), place, false));
            change.key = target->key();
        }
        kept.push_back(std::move(change));
    }
    scene.balls().changes = std::move(kept);
}

void removeAlone(Scene& scene, const Section& list, const std::vector<bool>& doomed) {
    renumberChanges(scene, list, doomed);
    std::size_t kept = 0;
    for (std::size_t index = 0; index < doomed.size(); ++index) {
        if (doomed[index])
            continue;
        if (kept != index) {
            for (const Parameter& parameter : list.parameters)
                if (!parameter.chosen || parameter.chosen(scene, index))
                    parameter.store(scene, kept, parameter.get(scene, index));
        }
        ++kept;
    }
    list.resize(scene, kept);
}

} // namespace

void removeEntries(Scene& scene, const Section& list, const std::vector<bool>& doomed) {
    if (list.key == "ball" || list.key == "fill")
        removeAlone(scene, *std::ranges::find(scene.description().sections, "link", &Section::key),
                    relink(scene.balls(), list.key == "fill", doomed));
    removeAlone(scene, list, doomed);
}

} // namespace carom
