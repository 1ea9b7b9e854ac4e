#include "core/blocks/engines.h"

#include "core/blocks/event_engine.h"

namespace carom::blocks {

std::unique_ptr<Engine> makeEngine(const Setup& setup, const Settings& settings) {
    return makeEventEngine(setup, settings);
}

} // namespace carom::blocks
