#pragma once

#include "core/scene/scene.h"

#include <vector>

namespace carom {

/// Tells from its rate so far that a gas will pass a number of collisions by a time. No formula
/// counts balls' collisions, and running 10^8 of them takes minutes.
class GasForecast {
public:
    /// `until` is in s.
    GasForecast(const Scene& scene, double bound, double until);

    /// Takes the count so far, as the run goes on. Once the bound will clearly be passed, returns
    /// the count to expect. A scene that can lose its motion is never foretold.
    std::optional<double> observe(double collisions, double time);

private:
    struct Mark {
        double collisions, time;
    };

    bool keepsMoving_;
    double bound_;
    double until_;
    std::vector<Mark> marks_; ///< one each time the collisions since the first have doubled
};

} // namespace carom
