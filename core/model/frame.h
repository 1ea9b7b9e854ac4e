#pragma once

#include "core/model/channel.h"
#include "core/model/experiment.h"
#include "core/model/place.h"
#include "core/model/report.h"

#include <memory>
#include <variant>

namespace carom {

namespace blocks {
struct State;
}
namespace balls {
struct Census;
struct FreeBody;
struct World;
} // namespace balls

/// A run at one place. Immutable, so any thread may hold it.
struct Frame {
    Place place;
    Report report;
    std::variant<std::shared_ptr<const blocks::State>, std::shared_ptr<const balls::World>> state;
    std::shared_ptr<const balls::Census> census = nullptr; ///< null for blocks
    /// Of one ball, in a frame that is made to be drawn.
    std::shared_ptr<const balls::FreeBody> freeBody = nullptr;

    [[nodiscard]] Experiment experiment() const { return static_cast<Experiment>(state.index()); }
    [[nodiscard]] const blocks::State& blocks() const { return *std::get<0>(state); }
    [[nodiscard]] const balls::World& balls() const { return *std::get<1>(state); }
};

} // namespace carom
