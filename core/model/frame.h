#pragma once

#include "core/model/channel.h"
#include "core/model/place.h"
#include "core/model/report.h"

#include <memory>

namespace carom {

namespace blocks {
struct State;
}
namespace balls {
struct World;
}

/// A run at one place. Immutable, so any thread may hold it. One of `blocks` and `balls` is set.
struct Frame {
    Place place;
    Report report;
    std::shared_ptr<const blocks::State> blocks;
    std::shared_ptr<const balls::World> balls;
};

} // namespace carom
