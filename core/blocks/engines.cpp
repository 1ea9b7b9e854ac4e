#include "core/blocks/engines.h"

#include "core/blocks/event_engine.h"
#include "core/blocks/exact/exact_engine.h"
#include "core/blocks/naive_engine.h"

namespace carom::blocks {

std::unique_ptr<Engine> makeEngine(const Setup& setup, const Settings& settings) {
    switch (settings.engine) {
    case EngineKind::Event:
        return makeEventEngine(setup, settings);
    case EngineKind::Naive:
        return makeNaiveEngine(setup, settings);
    case EngineKind::Auto:
    case EngineKind::Exact:
    case EngineKind::Step: // refused by validate
        break;
    }
    return makeExactEngine(setup, settings);
}

} // namespace carom::blocks
