#include "core/run/reference.h"

#include "core/balls/world.h"
#include "core/blocks/state.h"
#include "core/model/decimal_spelling.h"
#include "core/model/limits.h"
#include "core/scene/experiment_description.h"

#include <algorithm>
#include <cmath>

namespace carom {
namespace {

/// Nearly two digits better for a second-order method, at a cost that is still bearable.
constexpr int referenceRefinement = 8;

void measureErrors(const blocks::State& state, const Frame& end, const Frame& reference,
                   Errors& errors) {
    // Two runs have their last collision at different times, so the earlier one coasts.
    const Rational lead = end.report.time.exact() - reference.report.time.exact();
    Rational position;
    Rational velocity;
    for (const auto member : {&blocks::State::small, &blocks::State::big}) {
        const blocks::Block& mine = state.*member;
        const blocks::Block& truth = reference.blocks().*member;
        const Rational coasted = lead * (lead > 0 ? truth : mine).velocity.exact();
        position = std::max<Rational>(
            position, abs(mine.position.exact() - truth.position.exact() - coasted));
        velocity =
            std::max<Rational>(velocity, abs(mine.velocity.exact() - truth.velocity.exact()));
    }
    errors.position = Number::rounded(position);
    errors.velocity = Number::rounded(velocity);
}

void measureErrors(const balls::World& world, const Frame& /*end*/, const Frame& reference,
                   Errors& errors) {
    const Vec2 box = world.box.size();
    double position = 0;
    double velocity = 0;
    for (const balls::Ball& ball : world.balls) {
        const balls::Ball* truth = reference.balls().find(ball.id);
        if (truth == nullptr)
            return;
        Vec2 offset = ball.position - truth->position;
        if (world.box.edges == balls::Edges::Wrap)
            offset = {std::remainder(offset.x, box.x), std::remainder(offset.y, box.y)};
        const double distance = length(offset);
        const double speed = length(ball.velocity - truth->velocity);
        if (!std::isfinite(distance) || !std::isfinite(speed))
            return;
        position = std::max(position, distance);
        velocity = std::max(velocity, speed);
    }
    errors.position = position;
    errors.velocity = velocity;
}

void makeMostAccurate(blocks::Setup& /*setup*/, Settings& settings, const Goal& /*goal*/) {
    settings.engine = EngineKind::Exact;
}

void makeMostAccurate(balls::Setup& setup, Settings& settings, const Goal& goal) {
    settings.engine = EngineKind::Auto;
    const Rational finestAllowed =
        std::max<Rational>(goal.time.value_or(0) / toInteger(limits::steps), limits::shortestStep);
    setup.stepDt =
        exactNumber(std::max<Rational>(setup.stepDt.exact() / referenceRefinement, finestAllowed));
}

} // namespace

Scene referenceScene(Scene scene, const Goal& goal) {
    scene.settings.precision = Precision::Double;
    std::visit([&](auto& setup) { makeMostAccurate(setup, scene.settings, goal); }, scene.setup);
    return scene;
}

Goal referenceGoal(const Goal& goal, const Frame& end) {
    const bool stoppedEarly =
        !descriptionOf(end.experiment()).comesToAnEnd && end.report.outcome != Outcome::Time;
    return stoppedEarly ? Goal::atTime(end.place.time) : goal;
}

Errors errorsBetween(const Frame& end, const Frame& reference) {
    Errors errors;
    if (end.report.collisions && reference.report.collisions)
        errors.count = *end.report.collisions - *reference.report.collisions;
    std::visit([&](const auto& state) { measureErrors(*state, end, reference, errors); },
               end.state);
    return errors;
}

} // namespace carom
