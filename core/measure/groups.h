#pragma once

#include "core/measure/measurement.h"

namespace carom::measure {

/// A scene's named groups: the names of its fills, and those that several of its balls share.
class Groups {
public:
    static constexpr std::size_t most = 32;

    explicit Groups(const balls::Setup& setup);

    [[nodiscard]] std::size_t size() const { return names_.size(); }
    /// Whether the scene has more than `most`, of which these are the first.
    [[nodiscard]] bool isCutShort() const { return cutShort_; }
    /// Its temperature, with the key "temperature_NAME".
    [[nodiscard]] Quantity quantityOf(std::size_t group) const;
    /// J for each, as the whole's is defined; unknown for one that has no balls left.
    [[nodiscard]] std::vector<double> temperaturesIn(const balls::World& world) const;

private:
    void add(balls::Name name);

    std::vector<balls::Name> names_;
    bool cutShort_ = false;
};

/// Each group's mean temperature, from snapshots.
class GroupAverages final : public Sampler {
public:
    GroupAverages(const Plan& plan, Groups groups);

    void finish(Findings& findings) const;

private:
    void sample(const Sight& now) override;

    Groups groups_;
    double ballCount_;
    Integer collisions_;       ///< at the last tick
    std::uint64_t stride_ = 1; ///< ticks from one snapshot to the next
    std::vector<std::vector<double>> series_;
};

} // namespace carom::measure
