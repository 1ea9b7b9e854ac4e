#pragma once

#include "core/balls/world.h"
#include "core/measure/recent.h"

#include <QSizeF>

namespace carom::ui {

struct SandboxCanvas;

/// A thermometer and a pressure gauge that follow the last moments of a run.
class Gauges {
public:
    /// What they take under the dials, in heights of the type.
    static constexpr QSizeF room{10.5, 9.2};

    /// `hottest` is the J that the thermometer's scale should reach in any case.
    void show(const balls::World& world, const balls::Moments& moments, double hottest);
    void paint(const SandboxCanvas& canvas) const;

    /// A reading, which is NaN where there is none, on a scale from 0 that seldom changes.
    struct Reading {
        double value = 0;
        double fullScale = 0;

        void take(double fresh, double leastScale = 0);
    };

private:
    std::optional<measure::RecentRate> onSides_;
    Reading temperature_; ///< J
    Reading pressure_;    ///< N/m
};

/// Whether it has a thermal wall or a piston.
bool involvesHeat(const balls::World& world);

} // namespace carom::ui
