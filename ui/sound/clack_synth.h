#pragma once

#include <array>
#include <complex>
#include <span>

namespace carom::ui {

/// Makes the sound of collisions: each strikes a few damped modes, as of a hard wooden block.
/// Struck fast enough, they merge into a buzz whose pitch rises with the rate.
class ClackSynth {
public:
    explicit ClackSynth(int sampleRate);

    /// That many collisions have happened over that many seconds. Any number is safe.
    void strike(double collisions, double seconds);
    /// The next samples, each from −1 to 1.
    void render(std::span<float> samples);
    [[nodiscard]] bool isSilent() const;

private:
    struct Mode {
        std::complex<double> state;
        std::complex<double> turn; ///< one sample's rotation and decay
        double weight = 0;
    };

    double sampleRate_;
    std::array<Mode, 3> modes_;
    double waiting_ = 0; ///< clacks still to sound
    double spacing_ = 0; ///< samples between them
    double untilNext_ = 0;
    double force_ = 1;
};

} // namespace carom::ui
