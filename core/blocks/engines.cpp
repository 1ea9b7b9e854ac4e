#include "core/blocks/engines.h"

#include "core/blocks/event_engine.h"
#include "core/blocks/exact/exact_engine.h"
#include "core/blocks/naive_engine.h"

namespace carom::blocks {

std::unique_ptr<Engine> makeEngine(const Setup& setup, const Settings& settings) {
    if (settings.engine == EngineKind::Event)
        return makeEventEngine(setup, settings);
    if (settings.engine == EngineKind::Naive)
        return makeNaiveEngine(setup, settings);
    return makeExactEngine(setup, settings);
}

} // namespace carom::blocks
