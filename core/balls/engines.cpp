#include "core/balls/engines.h"

#include "core/balls/auto_engine.h"
#include "core/balls/event/event_engine.h"
#include "core/balls/misplaced.h"
#include "core/balls/naive/naive_engine.h"
#include "core/balls/step/step_engine.h"

namespace carom::balls {

std::unique_ptr<BallEngine> makeEngine(const Setup& setup, const Settings& settings) {
    const World start = startWorld(setup, settings);
    switch (settings.engine) {
    case EngineKind::Event:
        return makeEventEngine(start);
    case EngineKind::Step:
        return std::make_unique<StepEngine>(start, setup.stepDt.value());
    case EngineKind::Naive:
        return makeNaiveEngine(start, settings);
    case EngineKind::Auto:
    case EngineKind::Exact: // refused by startWorld
        break;
    }
    return makeAutoEngine(start, setup.stepDt.value(), setup.allowOverlap && misplacedBody(start));
}

} // namespace carom::balls
