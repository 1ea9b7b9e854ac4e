// The phases that begin and end a Stepper's sub-step.
#include "core/balls/checks.h"
#include "core/balls/forces/flocking.h"
#include "core/balls/step/pile.h"
#include "core/balls/step/stepper.h"
#include "core/model/limits.h"

#include <cassert>

namespace carom::balls::step {
namespace {

/// A pile that needs more sub-steps than this has a step that is far too long.
constexpr double mostSubsteps = 256;
/// Bodies that land on a pile are braked well if they travel no more than this many radii in a
/// sub-step. Each sub-step remembers this share of the last one's landing speed.
constexpr double landingTravel = 0.24;
constexpr double landingMemory = 0.9;
constexpr double mostLandingCuts = 8;
/// A remainder this close to a whole number of sub-steps is that number.
constexpr double countRounding = 1e-6;
/// Bodies are sorted again when each has had about this many new bubbles.
constexpr std::size_t enclosuresPerSort = 16;
/// Sub-steps between two looks for clusters that have left the pile.
constexpr std::uint64_t censusInterval = 8;
/// To be braked in time, a body must know its neighbours for this many sub-steps' travel ahead.
constexpr double lookAheadSpans = 1.5;

std::optional<Ending> stallOf(bool clockMoves, const Moments& moments, const Ledger& ledger) {
    if (!clockMoves)
        return Ending{Outcome::Stalled, "The time step is too small to change the clock at this "
                                        "time. Choose a larger step.dt."};
    if (!std::isfinite(moments.kinetic))
        return Ending{Outcome::Stalled,
                      "A ball's speed has grown past the range of the engine's numbers."};
    if (ledger.steps >= limits::steps)
        return Ending{Outcome::Stalled, "The run has reached the limit of 10^9 steps."};
    return std::nullopt;
}

} // namespace

void Stepper::open() {
    ending_ = stallOf(boundary(steps_ + 1) > startTime_, moments_, system_.ledger);
    if (ending_)
        return;
    open_ = true;
    if (system_.piled > 0 && substeps_ % censusInterval == 0)
        releaseSmallClusters(system_);
    chooseSpan();
    refreshNeighbours();
    steer();
    for (Slot slot = 0; slot < system_.bodies.size(); ++slot)
        if (system_.bodies[slot].until <= 0)
            plan(slot);
    if (system_.piled > 0) {
        chooseSpan();
        const Energies energies = energiesNow();
        energyScale_ = energies.scale;
        pileLoss_ = pileSolver_.value.solve(system_, span_, energies);
        landingSpeed_ = std::max(pileLoss_->fastest, landingMemory * landingSpeed_);
        loaded_ = true;
    }
    forecast_.start(system_, span_);
    ++substeps_;
}

void Stepper::chooseSpan() {
    endTime_ = boundary(steps_ + 1);
    span_ = endTime_ - startTime_;
    if (system_.piled == 0)
        return;
    double longest = std::max(pileSpan(), system_.dt / mostSubsteps);
    if (longest > 2 * pileSpan())
        noteFittingStep(pileSpan());
    longest = std::clamp(landingTravel * system_.typicalRadius / landingSpeed_,
                         longest / mostLandingCuts, longest);
    if (const double count = std::ceil(span_ / longest - countRounding); count > 1)
        endBy(span_ / count);
}

bool Stepper::endBy(double time) {
    const double end = std::max(startTime_ + time, time_);
    if (end >= endTime_ || end - startTime_ < now_)
        return false;
    endTime_ = end;
    span_ = end - startTime_;
    return true;
}

double Stepper::pileSpan() const {
    return std::min(system_.dt,
                    std::sqrt(harmlessFall * system_.typicalRadius / length(system_.gravity)));
}

void Stepper::noteFittingStep(double dt) {
    system_.ledger.fittingStep = std::min(dt, system_.ledger.fittingStep.value_or(never));
}

void Stepper::refreshNeighbours() {
    const World& start = scenery_.start();
    std::vector<Body>& bodies = system_.bodies;
    if (substeps_ == 0) {
        if (system_.gravity != Vec2{} && system_.surfaces->count() == 0 &&
            !needsTimeSteps(start.conditions) && !bodies.empty()) {
            frame_ = moments_.momentum / moments_.mass;
            system_.gravity = {};
        }
        for (Body& body : bodies) {
            body.start.velocity -= frame_.value_or(Vec2{});
            body.acceleration = system_.gravity;
            body.until = system_.drag.acts() ? 0 : never;
        }
        sortBodies(system_, start.box, span_, std::exchange(kept_, {}));
        holdRestingContacts(system_, span_);
    } else if (enclosures_ > 1000 + enclosuresPerSort * bodies.size()) {
        sortBodies(system_, start.box, span_, heldContacts(system_));
        enclosures_ = 0;
    }
    if (substeps_ % censusInterval == 0)
        system_.neighbours.compact();
    if (system_.piled == 0)
        return;
    for (Slot slot = 0; slot < bodies.size(); ++slot) {
        const Body& body = bodies[slot];
        const double room = system_.neighbours.roomOf(slot, body.radius);
        const Vec2 offset = body.start.position - system_.neighbours.centreOf(slot);
        const Vec2 ahead = offset + body.start.velocity * (lookAheadSpans * span_);
        const bool leaving =
            dot(ahead, ahead) > room * room && dot(offset, body.start.velocity) > 0;
        // One that has come to rest in a large bubble has more neighbours than it needs.
        if (leaving || (room > system_.typicalRadius / 2 && body.piled() &&
                        room > 3 * system_.roomWanted(body, body.start.velocity, span_))) {
            system_.enclose(slot, 0, span_);
            ++enclosures_;
        }
    }
}

void Stepper::steer() {
    const std::optional<Flock>& flock = scenery_.start().conditions.flock;
    if (!flock)
        return;
    if (system_.dt > Flocking::longestSpan(*flock))
        noteFittingStep(Flocking::longestSpan(*flock) / 10);
    std::vector<Flight> boids;
    boids.reserve(system_.bodies.size());
    for (const Body& body : system_.bodies)
        boids.push_back({system_.surfaces->wrapped(body.start.position), body.start.velocity});
    const Flocking flocking(std::move(boids), *flock, scenery_.start().box, span_);
    forEachBody(Strips(system_.bodies.size()), [&](Slot slot) {
        Body& body = system_.bodies[slot];
        const Vec2 steering = flocking.accelerationOf(slot);
        body.acceleration =
            body.regime == Regime::Flying ? system_.gravity + steering : body.acceleration;
        body.steering = steering;
    });
    constexpr std::int64_t boidWork = 40;
    system_.work += boidWork * std::ssize(system_.bodies);
}

void Stepper::close() {
    struct Sums {
        Moments moments;
        Losses lost;
        double pressureIntegral = 0;

        Sums& operator+=(const Sums& other) {
            moments += other.moments;
            lost += other.lost;
            pressureIntegral += other.pressureIntegral;
            return *this;
        }
    };
    const Flight frame = frameAt(endTime_);
    const Strips strips(system_.bodies.size());
    const Sums sums = sumInParallel(strips.count(), [&](std::uint32_t strip) {
        Ledger books;
        Moments moments;
        for (Slot slot = strips.begin(strip); slot < strips.end(strip); ++slot) {
            Body& body = system_.bodies[slot];
            assert(body.since <= span_);
            system_.bringUpTo(slot, span_, books);
            body.since = 0;
            body.lastImpact -= span_;
            body.lastTouch = body.lastTouch == span_ ? 0 : -never;
            body.until = body.piled() || body.until == never ? never : 0;
            moments += Moments::of(
                body.mass, body.radius, body.start.position + frame.position,
                body.start.velocity + frame.velocity,
                system_.spins.empty() ? 0 : system_.spins[slot].rotor.energy(body.mass));
        }
        return Sums{moments, books.lost, books.pressureIntegral};
    });

    Ledger& ledger = system_.ledger;
    ledger.lost += sums.lost;
    ledger.pressureIntegral += sums.pressureIntegral;
    bookSpan(ledger, span_, sums.moments);
    moments_ = sums.moments;
    energiesNow().bookPeaks(ledger);
    system_.work += 50 + 2 * std::ssize(system_.bodies);

    open_ = false;
    startTime_ = endTime_;
    now_ = 0;
    events_ = 0;
    system_.falsePower = 0;
    system_.sunkBy = never;
    system_.collapses = 0;
    pileLoss_.reset();
    if (endTime_ == boundary(steps_ + 1)) {
        ++steps_;
        ++ledger.steps;
        freeFlight_ = !std::exchange(loaded_, false);
    }
}

Energies Stepper::energiesNow() const {
    return {moments_, system_.ledger, scenery_.start().conditions.forces.gravity.value()};
}

void Stepper::bookSpan(Ledger& ledger, double seconds, const Moments& moments) const {
    const Gauge& gauge = system_.gauge;
    gauge.bookTime(ledger, (gauge.temperature(moments_) + gauge.temperature(moments)) / 2, seconds);
    if (!pileLoss_)
        return;
    system_.bookClosing(ledger, pileLoss_->closing.after(seconds / pileLoss_->span));
    ledger.lost.friction += pileLoss_->friction.after(seconds / pileLoss_->span);
}

} // namespace carom::balls::step
