#include "core/balls/step/vector_solver.h"

#include <algorithm>
#include <numeric>

namespace carom::balls::step {
namespace {

double powerOfTwoNear(double value) {
    return std::ldexp(1.0, std::ilogb(value));
}

/// A guess with one of its changes, in double precision.
Lanes<double> sumOf(const Lanes<float>& guess, const Lanes<float>& change) {
    Lanes<double> sums{};
    for (std::size_t lane = 0; lane < batchLanes; ++lane)
        sums[lane] = double{guess[lane]} + double{change[lane]};
    return sums;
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

void VectorSolver::reset(const Strips& strips, Roughness roughness, const Units& units) {
    strips_ = strips;
    roughness_ = roughness;
    units_ = units;
    scale_ = units.impulse;
    groups_.resize(strips.count() + 1);
    const std::size_t slots = groundOf(strips.count() + 1);
    movers_.resize(slots);
    pushes_.assign(slots, {});
    turners_.resize(roughness == Roughness::Smooth ? 0 : slots);
    twists_.assign(turners_.size(), 0);
    for (std::vector<Motion>* motions : {&motions_, &previous_}) {
        motions->resize(slots);
        for (std::uint32_t group = 0; group < groups_.size(); ++group)
            (*motions)[groundOf(group) + 1].inverseMass = 1;
    }
}

Seat VectorSolver::defer(Group& group, const Leftover& leftover) {
    group.leftovers.push_back(leftover);
    return deferred + static_cast<Seat>(group.leftovers.size() - 1);
}

std::size_t VectorSolver::pack(const std::function<void(std::uint32_t strip)>& gather) {
    count_ = sumOverStrips([&](std::uint32_t strip) {
        Group& group = groups_[strip];
        const Slot first = strips_.begin(strip);
        group.seating.clear(first, strips_.end(strip) - first, strips_.end(strip + 1) - first,
                            groundOf(strip), roughness_);
        group.leftovers.clear();
        gather(strip);
        const std::size_t count = group.seating.finish() + group.leftovers.size();
        exert(strip, &Impulses::change);
        return count;
    });

    const std::uint32_t last = strips_.count();
    Seating& seating = groups_[last].seating;
    seating.clear(0, strips_.begin(last), 0, groundOf(last), roughness_);
    for (std::uint32_t strip = 0; strip < last; ++strip)
        for (auto& [row, grip, seat] : groups_[strip].leftovers) {
            row.b = row.b == groundOf(strip) ? groundOf(last) : row.b;
            seat = seating.seatInTurn(row.a, row.b);
            seating.put(seat, row);
            if (roughness_ != Roughness::Smooth)
                put(seating, seat, row, grip);
        }
    seating.finish();
    exert(last, &Impulses::change);
    takeMotions(motions_);
    return count_;
}

double VectorSolver::exert(std::uint32_t group, Change change) {
    const BatchSet work = groups_[group].seating.batches();
    const auto impulsesOf = [&](const auto& row) {
        return sumOf(row.impulses.guess, row.impulses.*change);
    };
    Vec2* const pushes = pushes_.data();
    double* const twists = twists_.data();
    Lanes<double> sums{};
    for (const auto [begin, end] : work.ranges)
        for (std::size_t index = begin; index < end; ++index) {
            const Batch& batch = work.batches[index];
            const Lanes<double> normal = impulsesOf(batch);
            Lanes<Vec2> push;
            for (std::size_t lane = 0; lane < batchLanes; ++lane) {
                push[lane] = Vec2{batch.normalX[lane], batch.normalY[lane]} * normal[lane];
                sums[lane] += normal[lane] * double{batch.target[lane]};
            }
            if (!work.sliding.empty()) {
                const Lanes<double> rub = impulsesOf(work.sliding[index]);
                for (std::size_t lane = 0; lane < batchLanes; ++lane)
                    push[lane] += Vec2{-batch.normalY[lane], batch.normalX[lane]} * rub[lane];
                for (std::size_t lane = 0; lane < batchLanes; ++lane) {
                    twists[batch.a[lane] / Motion::floats] -= rub[lane];
                    twists[batch.b[lane] / Motion::floats] -= rub[lane];
                }
            }
            if (!work.rolling.empty()) {
                const ResistanceBatch& rolling = work.rolling[index];
                const Lanes<double> torque = impulsesOf(rolling);
                for (std::size_t lane = 0; lane < batchLanes; ++lane) {
                    twists[batch.a[lane] / Motion::floats] +=
                        torque[lane] * double{rolling.a[lane]};
                    twists[batch.b[lane] / Motion::floats] +=
                        torque[lane] * double{rolling.b[lane]};
                }
            }
            for (std::size_t lane = 0; lane < batchLanes; ++lane) {
                const Vec2 each = push[lane];
                pushes[batch.a[lane] / Motion::floats] += each;
                pushes[batch.b[lane] / Motion::floats] -= each;
            }
        }
    return std::accumulate(sums.begin(), sums.end(), 0.0);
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

double VectorSolver::frictionPowerIn(std::uint32_t group) {
    Seating& seating = groups_[group].seating;
    const BatchSet work = seating.batches();
    double power = 0;
    for (const auto [begin, end] : work.ranges)
        for (Seat seat = begin * batchLanes; seat < end * batchLanes && !work.sliding.empty();
             ++seat) {
            const std::size_t index = seat / batchLanes;
            const std::size_t lane = seat % batchLanes;
            Grip grip{{work.sliding[index].coefficient[lane], seating.sliding(seat)}, {}};
            if (!work.rolling.empty()) {
                const ResistanceBatch& rolling = work.rolling[index];
                grip = {grip.sliding,
                        {rolling.coefficient[lane], seating.rolling(seat)},
                        rolling.a[lane],
                        -rolling.b[lane]};
            }
            const double impulse = seating.impulse(seat);
            if (!grip.sliding.yields(impulse) && !grip.rolling.yields(impulse))
                continue;
            const Batch& batch = work.batches[index];
            const Motion a = motions_[batch.a[lane] / Motion::floats];
            const Motion b = motions_[batch.b[lane] / Motion::floats];
            power += Rubbing::of(grip, {batch.normalX[lane], batch.normalY[lane]},
                                 {a.x - b.x, a.y - b.y}, a.rim, b.rim)
                         .powerAtEnd(grip, impulse);
        }
    return power;
}

double VectorSolver::unpack() {
    const auto [work, power] = sumOverGroups([&](std::uint32_t group) {
        return Vec2{exert(group, &Impulses::change), frictionPowerIn(group)};
    });
    frictionPower_ = power;
    return work - power;
}

// The kinetic energy less that work is a parabola in the factor.
double VectorSolver::bestFactor(double work) const {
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
        const double work = unpack();
        if (more < round * usualSweeps)
            return sweeps;
        const double change = bestFactor(work) - 1;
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
    const std::span<Motion> now(&motions_[first], (bodies + 1) / 2 * 2);
    if (momentum == 0) // whatever an earlier solve left behind
        std::ranges::copy(now, &previous_[first]);
    else
        extrapolate(now, {&previous_[first], now.size()}, momentum);
}

int VectorSolver::sweepUntil(int mostSweeps, double tolerance, double softness) {
    const double enough =
        tolerance * units_.perSpeed * tolerance * units_.perSpeed * static_cast<double>(count_);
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
        sumOverGroups([&](std::uint32_t group) { return exert(group, change); });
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
        const SweepSums sums = sumOverGroups([&](std::uint32_t group) {
            if (group % 2 == 0 && carrying) {
                carryOn(group, factors.momentum);
                carryOn(group + 1, factors.momentum);
            }
            return sweep(groups_[group].seating.batches(), motions_.data(), factors);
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
