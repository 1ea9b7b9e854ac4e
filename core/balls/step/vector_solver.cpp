#include "core/balls/step/vector_solver.h"

#include <algorithm>

namespace carom::balls::step {
namespace {

double powerOfTwoNear(double value) {
    return std::ldexp(1.0, std::ilogb(value));
}

/// Nesterov's momentum grows too slowly for this many sweeps or fewer. Those take much from the
/// start, and over-relax, which a longer run would not survive. The last one smooths the result.
constexpr int fewSweeps = 40;
constexpr float hurriedMomentum = 0.85F;
constexpr float hurriedRelaxation = 1.3F;

/// `streak` counts the sweeps since the last restart.
SweepFactors factorsOf(int sweep, int mostSweeps, double streak) {
    if (mostSweeps > fewSweeps)
        return {static_cast<float>(std::max(0.0, (streak - 1) / (streak + 2)))};
    return sweep + 1 < mostSweeps
               ? SweepFactors{streak < 2 ? 0 : hurriedMomentum, hurriedRelaxation}
               : SweepFactors{};
}

} // namespace

VectorSolver::Units::Units(double typicalSpeed, double typicalMass)
    : speed(powerOfTwoNear(typicalSpeed)), mass(powerOfTwoNear(typicalMass)), impulse(speed * mass),
      perSpeed(1 / speed), perImpulse(1 / impulse) {}

void VectorSolver::reset(SeatingPlan& plan, Roughness roughness, const Units& units) {
    plan_ = &plan;
    strips_ = plan.strips();
    roughness_ = roughness;
    units_ = units;
    scale_ = units.impulse;
    const std::size_t slots = plan.slots();
    movers_.resize(slots);
    pushes_.assign(slots, {});
    turners_.resize(roughness == Roughness::Smooth ? 0 : slots);
    twists_.assign(turners_.size(), 0);
    for (std::vector<Motion>* motions : {&motions_, &previous_}) {
        motions->resize(slots);
        for (std::uint32_t group = 0; group < plan.groups(); ++group)
            (*motions)[plan.groundOf(group) + 1].inverseMass = 1;
    }
}

GripRows VectorSolver::rowsOf(const ConstraintRow& row, const Grip& grip,
                              const Rubbing& speeds) const {
    const auto rounded = [](const Resistance& resistance, double a, double b, double speed) {
        return ResistanceRow{static_cast<float>(resistance.coefficient),
                             static_cast<float>(resistance.impulse), static_cast<float>(a),
                             static_cast<float>(b), static_cast<float>(speed)};
    };
    return {rounded(grip.sliding, turners_[row.a].inverseMass * units_.mass,
                    turners_[row.b].inverseMass * units_.mass, speeds.slip),
            rounded(grip.rolling, grip.leverA, -grip.leverB, speeds.roll)};
}

void VectorSolver::pack(const std::function<void(std::uint32_t group)>& prepare) {
    forEachGroup([&](std::uint32_t group) {
        prepare(group);
        exert(group, &Impulses::change);
    });
    takeMotions(motions_);
}

void VectorSolver::exert(std::uint32_t group, Change change) {
    step::exert(batchesOf(group), change, pushes_.data(), twists_.data());
}

void VectorSolver::takeMotions(std::vector<Motion>& motions) {
    const Units units = units_;
    const bool rough = roughness_ != Roughness::Smooth;
    forEachBody(strips_, [&](Slot body) {
        const auto [x, y] = Vector2<float>::of(velocity(body) * units.perSpeed);
        motions[body] = {x, y, rough ? static_cast<float>(rim(body) * units.perSpeed) : 0,
                         static_cast<float>(movers_[body].inverseMass * units.mass)};
        pushes_[body] = {};
        if (rough)
            twists_[body] = 0;
    });
}

VectorSolver::Works& VectorSolver::Works::operator+=(const Works& other) {
    return *this = {closing + other.closing, target + other.target,
                    frictionAtStart + other.frictionAtStart, frictionAtEnd + other.frictionAtEnd,
                    std::max(fastest, other.fastest)};
}

VectorSolver::Works VectorSolver::works() const {
    const double joules = units_.speed * scale_;
    return {works_.closing * joules, works_.target * joules, works_.frictionAtStart * joules,
            works_.frictionAtEnd * joules, works_.fastest * units_.speed};
}

void VectorSolver::addFriction(std::uint32_t group, Works& works) {
    const BatchSet seated = batchesOf(group);
    seated.forEachSeat([&](std::size_t index, std::size_t lane) {
        const auto resistanceOf = [&](const ResistanceBatch& row) {
            return Resistance{row.coefficient[lane], row.impulses.sum(lane)};
        };
        Grip grip{resistanceOf(seated.sliding[index]), {}};
        Rubbing start{seated.sliding[index].speed[lane]};
        if (!seated.rolling.empty()) {
            const ResistanceBatch& rolling = seated.rolling[index];
            grip = {grip.sliding, resistanceOf(rolling), rolling.a[lane], -rolling.b[lane]};
            start.roll = rolling.speed[lane];
        }
        works.frictionAtStart += start.powerAtStart(grip);
        const Batch& batch = seated.batches[index];
        const double impulse = batch.impulses.sum(lane);
        if (!grip.sliding.yields(impulse) && !grip.rolling.yields(impulse))
            return;
        const Motion a = motions_[batch.a[lane] / blockWords];
        const Motion b = motions_[batch.b[lane] / blockWords];
        works.frictionAtEnd += Rubbing::of(grip, {batch.normalX[lane], batch.normalY[lane]},
                                           {a.x - b.x, a.y - b.y}, a.rim, b.rim)
                                   .powerAtEnd(grip, impulse);
    });
}

void VectorSolver::unpack() {
    works_ = sumOverGroups([&](std::uint32_t group) {
        exert(group, &Impulses::change);
        const auto [closing, target, fastest] = exertionOf(batchesOf(group));
        Works works{.closing = closing, .target = target, .fastest = fastest};
        if (roughness_ != Roughness::Smooth)
            addFriction(group, works);
        return works;
    });
}

// The kinetic energy, less the work for the speeds that the laws call for, is a parabola in the
// factor.
double VectorSolver::bestFactor() const {
    const double work = works_.target - works_.frictionAtEnd;
    const auto [slope, curvature] = sumOverBodies(strips_, [&](Slot body) {
        const Vec2 push = pushes_[body];
        Vec2 sums{-dot(push, movers_[body].velocity), dot(push, push) * movers_[body].inverseMass};
        if (!twists_.empty())
            sums += Vec2{-turners_[body].rim, twists_[body] * turners_[body].inverseMass} *
                    twists_[body];
        return sums;
    });
    return curvature > 0 ? (slope + work * units_.speed) / (curvature * scale_) : 1;
}

int VectorSolver::solve(int mostSweeps, double tolerance, double softness) {
    const int sweeps = sweepUntil(mostSweeps, tolerance, softness);
    unpack();
    return sweeps;
}

int VectorSolver::solve(int usualSweeps, double tolerance) {
    constexpr int mostRounds = 3;
    // In a jam the impulses cancel, and say nothing about their size.
    constexpr double mostChange = 0.1;
    for (int sweeps = 0, round = 1;; ++round) {
        const int more = sweepUntil(round * usualSweeps, tolerance, 0);
        sweeps += more;
        unpack();
        if (more < round * usualSweeps)
            return sweeps;
        const double change = bestFactor() - 1;
        if (std::abs(change) < mostChange || round == mostRounds) {
            scale_ *= 1 + std::clamp(change, -mostChange, mostChange);
            return sweeps;
        }
        takeMotions(motions_);
    }
}

void VectorSolver::carryOn(std::uint32_t strip, float momentum) {
    const Slot first = strips_.begin(strip);
    const std::size_t bodies = strips_.end(strip) - first;
    const std::span<const Motion> last(&previous_[first], (bodies + extrapolatedAtOnce - 1) /
                                                              extrapolatedAtOnce *
                                                              extrapolatedAtOnce);
    if (momentum == 0) // whatever an earlier solve left behind
        std::ranges::copy(last, &motions_[first]);
    else
        extrapolate(last, {&motions_[first], last.size()}, momentum);
}

int VectorSolver::sweepUntil(int mostSweeps, double tolerance, double softness) {
    const double enough = tolerance * units_.perSpeed * tolerance * units_.perSpeed *
                          static_cast<double>(plan_->contacts());
    int sweeps = 0;
    double streak = 0; // sweeps since the last restart
    // With momentum near 1 a sweep can be unstable, and a mode that grows counts as progress. So
    // whenever the residual has risen this far above its least, the momentum is held lower.
    constexpr double mostRise = 100;
    double least = never;
    double longestStreak = mostSweeps;
    // Momentum also swells the rounding by which the motions stray from what the impulses give.
    constexpr int sweepsBetweenMends = 48;
    const auto mend = [&](std::vector<Motion>& motions, Change change) {
        forEachGroup([&](std::uint32_t group) { exert(group, change); });
        takeMotions(motions);
    };
    while (sweeps < mostSweeps) {
        if (sweeps > 0 && sweeps % sweepsBetweenMends == 0) {
            mend(previous_, &Impulses::previous);
            mend(motions_, &Impulses::change);
        }
        SweepFactors factors = factorsOf(sweeps, mostSweeps, streak);
        factors.softness = static_cast<float>(softness);
        const bool carrying = factors.momentum > 0 || streak == 1; // then the next one has some
        if (carrying)
            motions_.swap(previous_);
        const SweepSums sums = sumOverGroups([&](std::uint32_t group) {
            if (group % 2 == 0 && carrying) {
                carryOn(group, factors.momentum);
                carryOn(group + 1, factors.momentum);
            }
            return sweep(batchesOf(group), motions_.data(), factors);
        });
        ++sweeps;
        if (sums.residual <= enough)
            break;
        const bool unstable = sums.residual > mostRise * least;
        least = unstable ? sums.residual : std::min(least, sums.residual);
        if (unstable)
            longestStreak = std::min(longestStreak / 2, std::max(streak / 2, 8.0));
        streak = unstable || sums.progress < 0 ? 0 : std::min(streak + 1, longestStreak);
    }
    return sweeps;
}

} // namespace carom::balls::step
