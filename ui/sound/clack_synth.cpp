#include "ui/sound/clack_synth.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace carom::ui {
namespace {

/// Up to this many a second, every collision has its own clack. Beyond, the pitch rises by this
/// much for each tenfold rate, up to the highest.
constexpr double distinctRate = 200;
constexpr double hertzPerDecade = 90;
constexpr double highestPitch = 900;
/// Sound never lags the picture by more than this many seconds of waiting clacks.
constexpr double longestBacklog = 0.1;
/// Under half the last bit of a 16-bit sample.
constexpr double inaudible = 1e-5;

} // namespace

ClackSynth::ClackSynth(int sampleRate) : sampleRate_(sampleRate) {
    const auto mode = [this](double hertz, double decaySeconds, double weight) {
        return Mode{{},
                    std::polar(std::exp(-1 / (decaySeconds * sampleRate_)),
                               2 * std::numbers::pi * hertz / sampleRate_),
                    weight};
    };
    modes_ = {mode(1130, 0.006, 0.20), mode(2470, 0.004, 0.22), mode(3810, 0.002, 0.12)};
}

void ClackSynth::strike(double collisions, double seconds) {
    seconds = std::clamp(seconds, 0.001, longestBacklog);
    double rate = collisions / seconds;
    if (rate > distinctRate)
        rate =
            std::min(highestPitch, distinctRate + hertzPerDecade * std::log10(rate / distinctRate));
    spacing_ = sampleRate_ / rate;
    untilNext_ = std::min(untilNext_, spacing_);
    waiting_ =
        std::min(waiting_ + std::max(1.0, rate * seconds), std::max(1.0, rate * longestBacklog));
    force_ = 1 / std::sqrt(1 + rate / 60); // a buzz is no louder than a clack
}

void ClackSynth::render(std::span<float> samples) {
    for (float& sample : samples) {
        untilNext_ = std::max(untilNext_ - 1, -1.0);
        const bool struck = waiting_ >= 1 && untilNext_ <= 0;
        if (struck) {
            waiting_ -= 1;
            untilNext_ += spacing_;
        }
        double sum = 0;
        for (Mode& mode : modes_) {
            mode.state = mode.state * mode.turn + (struck ? force_ : 0);
            sum += mode.weight * mode.state.imag();
        }
        sample = static_cast<float>(std::tanh(sum));
    }
}

bool ClackSynth::isSilent() const {
    return waiting_ < 1 &&
           std::ranges::all_of(
               modes_, [](const Mode& mode) { return std::abs(mode.state) < inaudible; });
}

} // namespace carom::ui
