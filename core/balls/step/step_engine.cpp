#include "core/balls/step/step_engine.h"

#include "core/balls/step/stepper.h"

namespace carom::balls {

StepEngine::StepEngine(const World& world, double dt, step::ContactSolver solver)
    : stepper_(std::make_unique<step::Stepper>(world, dt, solver)) {}

StepEngine::StepEngine(const StepEngine& other)
    : BallEngine(other), stepper_(std::make_unique<step::Stepper>(*other.stepper_)) {}

StepEngine::~StepEngine() = default;

std::unique_ptr<Engine> StepEngine::clone() const {
    return std::make_unique<StepEngine>(*this);
}

std::size_t StepEngine::bytes() const {
    return stepper_->bytes();
}

Stop StepEngine::advance(const Goal& goal, const Slice& slice) {
    const step::ThreadTeam team(stepper_->usefulThreads());
    Slice left = slice;
    return advanceByEvents(*stepper_, goal, left, [] { return false; });
}

Stop StepEngine::advanceOneStep(const Goal& goal, Slice& slice) {
    const step::ThreadTeam team(stepper_->usefulThreads());
    return advanceByEvents(*stepper_, goal, slice, [&] { return atBoundary(); });
}

Place StepEngine::place() const {
    return {toInteger(stepper_->collisions()), Rational(stepper_->time())};
}

World StepEngine::world() const {
    return stepper_->world();
}

void StepEngine::load(const World& world) {
    stepper_ = std::make_unique<step::Stepper>(world, *stepper_);
}

BallEngine::Status StepEngine::status() const {
    const std::optional<Ending>& ending = stepper_->ending();
    return ending ? Status{"step", ending->outcome, ending->explanation} : Status{"step"};
}

std::vector<ContactForce> StepEngine::contactForces(BallId ball) const {
    return stepper_->contactForces(ball);
}

bool StepEngine::atBoundary() const {
    return stepper_->atBoundary();
}

bool StepEngine::inFreeFlight() const {
    return stepper_->inFreeFlight();
}

} // namespace carom::balls
