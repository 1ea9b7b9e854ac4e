#pragma once

#include "core/balls/channels.h"
#include "core/model/engine.h"

namespace carom::balls {

/// An engine for the sandbox. Frames, reports and channels all follow from its World.
class BallEngine : public Engine {
public:
    struct Status {
        std::string_view engine;
        Outcome outcome = Outcome::Time;
        std::string explanation = {};
    };

    /// The state at the present place.
    [[nodiscard]] virtual World world() const = 0;
    /// Goes on from an edited world. Caches that still apply, such as a pile's impulses, may stay.
    virtual void load(const World& world) = 0;
    [[nodiscard]] virtual Status status() const = 0;

    [[nodiscard]] Frame frame() const final;
    [[nodiscard]] std::vector<Channel> channels() const final;
    [[nodiscard]] Readings readings(BallId followed) const final;
};

} // namespace carom::balls
