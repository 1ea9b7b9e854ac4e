#include "core/balls/engines.h"

#include "core/balls/naive/naive_engine.h"
#include "core/model/error.h"

namespace carom::balls {

std::unique_ptr<BallEngine> makeEngine(const Setup& setup, const Settings& settings) {
    const World start = startWorld(setup, settings);
    if (settings.engine != EngineKind::Naive && settings.engine != EngineKind::Auto)
        throw InputError("balls take the engines auto and naive", "engine");
    return makeNaiveEngine(start, settings);
}

} // namespace carom::balls
