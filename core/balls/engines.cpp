#include "core/balls/engines.h"

#include "core/balls/checks.h"
#include "core/balls/event/event_engine.h"
#include "core/balls/naive/naive_engine.h"
#include "core/model/error.h"

namespace carom::balls {

std::unique_ptr<BallEngine> makeEngine(const Setup& setup, const Settings& settings) {
    const World start = startWorld(setup, settings);
    if (settings.engine == EngineKind::Step)
        throw InputError("balls take the engines auto, event and naive", "engine");
    if (settings.engine != EngineKind::Naive && !needsTimeSteps(start.conditions))
        return makeEventEngine(start);
    return makeNaiveEngine(start, settings);
}

} // namespace carom::balls
