#include "core/scene/entry_removal.h"

namespace carom {
namespace {

/// For the removal of `count` balls, numbered from `first` on.
void relinkWithout(std::vector<balls::LinkSetup>& links, double first, double count) {
    const auto isGone = [&](const Number& ball) {
        return ball.value() >= first && ball.value() < first + count;
    };
    std::erase_if(links, [&](const balls::LinkSetup& link) {
        return isGone(link.ball) || (link.other && isGone(*link.other));
    });
    for (balls::LinkSetup& link : links)
        for (Number* ball : {&link.ball, link.other ? &*link.other : nullptr})
            if (ball != nullptr && ball->value() >= first)
                *ball = ball->value() - count;
}

/// A fill's balls are numbered after the scene's own.
void relink(balls::Setup& setup, bool ofFills, const std::vector<bool>& doomed) {
    double first = ofFills ? static_cast<double>(setup.balls.size()) : 0;
    for (std::size_t index = 0; index < doomed.size(); ++index) {
        const double count = ofFills ? setup.fills[index].count.value() : 1;
        if (doomed[index])
            relinkWithout(setup.links, first, count);
        else
            first += count;
    }
}

} // namespace

void removeEntries(Scene& scene, const Section& list, const std::vector<bool>& doomed) {
    if (list.key == "ball" || list.key == "fill")
        relink(scene.balls(), list.key == "fill", doomed);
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

} // namespace carom
