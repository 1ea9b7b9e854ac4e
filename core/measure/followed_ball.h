#pragma once

#include "core/measure/measurement.h"

namespace carom::measure {

/// The ball that is followed in a run that starts as `start`: the chosen one, or else the first
/// that is no peg. Throws InputError if there is no such chosen one.
BallId followedIn(const balls::World& start, std::optional<BallId> chosen);

/// Where one ball ends, and how high it went.
class FollowedBall final : public Observer {
public:
    /// Finding the height means seeing every collision. Among more balls than this, that is done
    /// only for a ball that was chosen.
    static constexpr double fewBalls = 100;

    explicit FollowedBall(std::optional<BallId> chosen)
        : id_(chosen), watchesHeight_(chosen.has_value()) {}

    static void declare(Findings& findings);

    void begin(const Sight& start) override;
    [[nodiscard]] double nextLook(const Sight& now) const override;
    void look(const Sight& now) override;
    [[nodiscard]] bool wantsCollisions() const override { return watchesHeight_; }
    void collide(const BallCollision& row) override;

    void finish(const balls::World& end, Findings& findings);

private:
    void see(const balls::World& world);
    void moveTo(const Bearing& next);

    std::optional<BallId> id_;
    bool watchesHeight_;
    Lookout lookout_;
    Bearing bearing_;
    double highest_ = unknown;
};

} // namespace carom::measure
