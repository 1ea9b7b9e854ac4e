// The phases that begin and end a Stepper's sub-step.
#include "core/balls/checks.h"
#include "core/balls/forces/flocking.h"
#include "core/balls/step/parallel.h"
#include "core/balls/step/pile.h"
#include "core/balls/step/piston_contacts.h"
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
/// Sub-steps between two looks for clusters that have left the pile. A large one gets fewer.
constexpr std::uint64_t censusInterval = 8;

std::optional<Ending> stallOf(bool clockMoves, const Moments& moments, const Ledger& ledger) {
    if (!clockMoves)
        return Ending{Outcome::Stalled,
                      say("The time step is too small to change the clock at this "
                          "time. Choose a larger step.dt.")};
    if (!std::isfinite(moments.kinetic))
        return Ending{Outcome::Stalled,
                      say("A ball's speed has grown past the range of the engine's numbers.")};
    if (ledger.steps >= limits::steps)
        return Ending{Outcome::Stalled, say("The run has reached the limit of 10^9 steps.")};
    return std::nullopt;
}

} // namespace

void Stepper::open() {
    ending_ = stallOf(boundary(steps_ + 1) > startTime_, moments_, system_.ledger);
    if (ending_)
        return;
    open_ = true;
    const std::uint64_t interval = censusInterval * (system_.piled > cheapPile ? 4 : 1);
    if (system_.piled > 0 && substeps_ % interval == 0)
        releaseSmallClusters(system_, [&] { pileSolver_.handBack(system_.neighbours); });
    if (substeps_ == 0)
        beginRun();
    pistonLimit_ = takePistonLimits(system_, 4 * roundoff * (startTime_ + system_.dt));
    chooseSpan();
    drivePistons(system_, span_);
    if (!system_.pistons.empty())
        system_.gauge.setPerimeter(system_.pistons.wettedPerimeter(span_ / 2));
    refreshNeighbours();
    steer();
    forEachUnset(system_.calm, 0, static_cast<Slot>(system_.bodies.size()), [&](Slot slot) {
        if (system_.bodies[slot].until <= 0)
            plan(slot);
    });
    if (system_.piled > 0)
        solvePile();
    forecast_.start(system_, span_, pileLoss_ ? pileSolver_.clear() : std::span<const Flag>());
    ++substeps_;
}

void Stepper::beginRun() {
    const World& start = scenery_.start();
    if (system_.gravity != Vec2{} && system_.surfaces->count() == 0 && !needsTimeSteps(start) &&
        !system_.bodies.empty()) {
        frame_ = moments_.momentum / moments_.mass;
        system_.gravity = {};
    }
    for (Body& body : system_.bodies) {
        body.start.velocity -= frame_.value_or(Vec2{});
        body.steer(system_.gravity);
        body.until = system_.drag.acts() ? 0 : never;
    }
    chooseSpan();
    sortBodies(system_, start.box, span_, std::exchange(kept_, {}));
    holdRestingContacts(system_, span_);
}

void Stepper::solvePile() {
    chooseSpan();
    const Energies energies = energiesNow();
    solvedAt_ = energies;
    pileLoss_ = pileSolver_.solve(system_, span_, energies);
    while (haltIfCrushingPile(system_, span_)) {
        pileSolver_.forget(system_.neighbours);
        pileLoss_ = pileSolver_.solve(system_, span_, energies);
    }
    landingSpeed_ = std::max(pileLoss_->fastest, landingMemory * landingSpeed_);
    loaded_ = true;
}

void Stepper::chooseSpan() {
    endTime_ = boundary(steps_ + 1);
    span_ = endTime_ - startTime_;
    double longest = std::min(springs_.longestSpan(), swingSpan(system_));
    if (longest * limits::substeps < system_.dt / 2) {
        noteFittingStep(longest * limits::substeps / 2);
        longest = system_.dt / limits::substeps;
    }
    if (system_.piled > 0) {
        const double suited = std::max(pileSpan(), system_.dt / mostSubsteps);
        if (suited > 2 * pileSpan())
            noteFittingStep(pileSpan());
        longest =
            std::min(longest, std::clamp(landingTravel * system_.typicalRadius / landingSpeed_,
                                         suited / mostLandingCuts, suited));
    }
    if (const double count = std::ceil(span_ / longest - countRounding); count > 1)
        endBy(span_ / count);
    endBy(pistonLimit_);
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
    if (enclosures_ > 1000 + enclosuresPerSort * bodies.size()) {
        pileSolver_.handBack(system_.neighbours);
        sortBodies(system_, start.box, span_, heldContacts(system_, system_.neighbours));
        enclosures_ = 0;
    }
    if (substeps_ % censusInterval == 0)
        system_.neighbours.compact();
    if (system_.piled == 0)
        return;
    forEachUnset(system_.calm, 0, system_.balls, [&](Slot slot) {
        system_.neighbours.fetchAfter(slot);
        const Body& body = bodies[slot];
        const double room = system_.neighbours.roomOf(slot, body.radius);
        const Vec2 offset = body.start.position - system_.neighbours.centreOf(slot);
        const Vec2 ahead = offset + body.start.velocity * (lookAheadSpans * span_);
        const bool leaving =
            dot(ahead, ahead) > room * room && dot(offset, body.start.velocity) > 0;
        // One that has come to rest in a large bubble has more neighbours than it needs.
        if (leaving || (room > ampleRoom * system_.typicalRadius && body.piled() &&
                        room > 3 * system_.roomWanted(body, body.start.velocity, span_))) {
            system_.enclose(slot, 0, span_);
            ++enclosures_;
        }
    });
}

void Stepper::steer() {
    if (const std::optional<Flock>& rules = scenery_.start().conditions.flock)
        flock(*rules);
    springs_.pull(system_, span_);
}

void Stepper::flock(const Flock& rules) {
    if (system_.dt > Flocking::longestSpan(rules))
        noteFittingStep(Flocking::longestSpan(rules) / 10);
    std::vector<Flight> boids;
    boids.reserve(system_.bodies.size());
    for (const Body& body : std::span(system_.bodies).first(system_.balls))
        boids.push_back({system_.surfaces->wrapped(body.start.position), body.start.velocity});
    const Flocking flocking(std::move(boids), rules, scenery_.start().box, span_);
    system_.flocking.resize(system_.balls);
    forEachBody(Strips(system_.balls), [&](Slot slot) {
        system_.bodies[slot].steering = system_.flocking[slot] = flocking.accelerationOf(slot);
        system_.bodies[slot].steer(system_.gravity);
    });
    constexpr std::int64_t boidWork = 40;
    system_.work += boidWork * std::ssize(system_.bodies);
}

void Stepper::close() {
    struct Sums {
        Moments moments;
        Ledger books;

        Sums& operator+=(const Sums& other) {
            moments += other.moments;
            books.addSums(other.books);
            return *this;
        }
    };
    const Flight frame = frameAt(endTime_);
    const Strips strips(system_.bodies.size());
    Sums sums = sumInParallel(strips.count(), [&](std::uint32_t strip) {
        Ledger books;
        Moments moments;
        const double span = span_;
        for (Slot slot = strips.begin(strip), end = strips.end(strip); slot < end; ++slot) {
            Body& body = system_.bodies[slot];
            assert(body.since <= span);
            system_.bringUpTo(slot, span, books);
            body.since = 0;
            body.lastImpact -= span;
            body.lastTouch = body.lastTouch == span ? 0 : -never;
            body.until = body.piled() || body.until == never ? never : 0;
            if (body.piston) {
                moments.pistonKinetic +=
                    0.5 * body.mass * dot(body.start.velocity, body.start.velocity);
                moments.stored -= body.mass * dot(system_.gravity, body.start.position);
                continue;
            }
            moments += Moments::of(
                body.mass, body.radius, body.start.position + frame.position,
                body.start.velocity + frame.velocity,
                system_.spins.empty() ? 0 : system_.spins[slot].rotor.energy(body.mass));
        }
        return Sums{moments, books};
    });

    Ledger& ledger = system_.ledger;
    ledger.addSums(sums.books);
    if (RecentForce& force = ledger.pistonForce; force.pending > 0)
        force.add(std::exchange(force.pending, 0), endTime_, 0);
    system_.pistons.restartClock(span_, 0);
    followPistons(system_, system_.pistons, 0);
    sums.moments.stored += springs_.energy(system_);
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
    ledger.lost.drag += springs_.dampingPower() * seconds;
    if (!pileLoss_)
        return;
    system_.bookClosing(ledger, pileLoss_->closing.after(seconds / pileLoss_->span));
    ledger.lost.friction += pileLoss_->friction.after(seconds / pileLoss_->span);
}

} // namespace carom::balls::step
