#include "core/balls/step/vector_solver.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace carom::balls::step {

void VectorSolver::reset(const Strips& strips) {
    strips_ = strips;
    velocities_.resize(std::size_t{strips.count()} * stride());
    for (std::vector<Vec2>* others : {&previous_, &rims_, &previousRims_})
        others->resize(velocities_.size());
    groups_.resize(strips.count() + 1);
}

std::size_t VectorSolver::pack(std::span<const double> inverseMasses,
                               std::span<const double> inverseRimMasses, const StripTask& before) {
    rough_ = !inverseRimMasses.empty();
    const bool sameBodies = std::ranges::equal(inverseMasses, inverseMasses_) &&
                            std::ranges::equal(inverseRimMasses, inverseRimMasses_);
    if (!sameBodies) {
        inverseMasses_.assign(inverseMasses.begin(), inverseMasses.end());
        inverseRimMasses_.assign(inverseRimMasses.begin(), inverseRimMasses.end());
    }
    const auto bodiesOf = [](const Constraint& constraint) {
        return std::pair(constraint.a, constraint.b);
    };
    count_ = sumInParallel(strips_.count(), [&](std::uint32_t strip) {
        if (before)
            before(strip);
        Group& group = groups_[strip];
        if (!sameBodies || !std::ranges::equal(group.constraints, group.seated, {}, bodiesOf)) {
            group.firstBody = strips_.begin(strip);
            group.seats.clear();
            group.distant.clear();
            group.seated.clear();
            const std::uint32_t reach = 2 * strips_.width();
            for (Constraint& constraint : group.constraints) {
                (constraint.b == Constraint::fixed || constraint.b - group.firstBody < reach
                     ? group.seats
                     : group.distant)
                    .push_back({&constraint, rough_ ? &group.grips[group.seated.size()] : nullptr});
                group.seated.push_back(bodiesOf(constraint));
            }
            arrange(group, reach);
        }
        fill(group);
        return group.constraints.size();
    });
    Group& last = groups_.back();
    last.firstBody = 0;
    last.seats.clear();
    for (const Group& group : std::span(groups_).first(strips_.count()))
        last.seats.insert(last.seats.end(), group.distant.begin(), group.distant.end());
    arrange(last, last.seats.empty() ? 0 : strips_.begin(strips_.count()));
    fill(last);

    unloaded_ = velocities_;
    if (rough_)
        unloadedRims_ = rims_;
    sumOverGroups([&](Group& group, bool /*first*/) {
        applyImpulses(batchesOf(group));
        return 0;
    });
    return count_;
}

// Colours the constraints among that many bodies so that none of a colour share a body, and seats
// them colour by colour: then neither a batch's lanes nor batches in a row wait for each other.
void VectorSolver::arrange(Group& group, std::uint32_t bodies) {
    // A giant among small balls runs out of colours: its further contacts get a batch each.
    constexpr std::size_t spare = 32;
    constexpr std::uint32_t lanes = Batch::lanes;
    std::array<std::uint32_t, spare + 1> places{};
    std::vector<std::uint32_t> used(bodies + 1); // each body's colours, as bits; the last is a wall
    for (Seat& seat : group.seats) {
        const bool pair = seat.constraint->b != Constraint::fixed;
        const std::uint32_t a = seat.constraint->a - group.firstBody;
        const std::uint32_t b = pair ? seat.constraint->b - group.firstBody : bodies;
        const std::uint32_t taken = used[a] | used[b];
        const std::uint32_t lowestFree = ~taken & (taken + 1);
        used[a] |= lowestFree;
        used[b] |= pair ? lowestFree : 0;
        seat.place = static_cast<std::uint32_t>(std::countr_one(taken));
        places[seat.place] += seat.place == spare ? lanes : 1;
    }

    std::uint32_t total = 0;
    for (std::uint32_t& place : places)
        total += (std::exchange(place, total) + lanes - 1) / lanes * lanes;
    const std::uint32_t wall = indexOf(group.firstBody) + strips_.width();

    Batch empty;
    empty.light.fill(2 * wall);
    empty.heavy.fill(2 * wall);
    group.batches.assign(total / lanes, empty);
    for (Seat& seat : group.seats) {
        const Slot a = seat.constraint->a;
        const Slot b = seat.constraint->b;
        const std::uint32_t colour = std::exchange(seat.place, places[seat.place]);
        places[colour] += colour == spare ? lanes : 1;
        const double ofA = inverseMasses_[a];
        const double ofB = b != Constraint::fixed ? inverseMasses_[b] : 0;
        const bool lightA = ofA >= ofB;
        seat.reducedMass = 1 / (ofA + ofB);
        seat.side = lightA ? 1 : -1;

        Batch& batch = group.batches[seat.place / lanes];
        const std::size_t lane = seat.place % lanes;
        batch.heavyShare[lane] = static_cast<float>(std::min(ofA, ofB) * seat.reducedMass);
        batch.light[lane] = 2 * indexOf(lightA ? a : b);
        if (b != Constraint::fixed)
            batch.heavy[lane] = 2 * indexOf(lightA ? b : a);
    }
    arrangeFriction(group);
}

void VectorSolver::arrangeFriction(Group& group) {
    const bool rolls = rough_ && std::ranges::any_of(group.seats, [](const Seat& seat) {
                           return seat.grip->rolling.coefficient > 0;
                       });
    group.sliding.assign(rough_ ? group.batches.size() : 0, {});
    group.rolling.assign(rolls ? group.batches.size() : 0, {});
    if (!rough_)
        return;
    for (const auto& [constraint, grip, reducedMass, place, side] : group.seats) {
        const double spinA = inverseRimMasses_[constraint->a] * reducedMass;
        const double spinB =
            constraint->b != Constraint::fixed ? inverseRimMasses_[constraint->b] * reducedMass : 0;
        const auto seat = [place = place, lightA = side > 0](std::vector<ResistanceBatch>& batches,
                                                             double yield, double onA, double onB) {
            ResistanceBatch& batch = batches[place / Batch::lanes];
            const std::size_t lane = place % Batch::lanes;
            batch.perSpeed[lane] = 1 / static_cast<float>(yield);
            batch.light[lane] = static_cast<float>(lightA ? onA : onB);
            batch.heavy[lane] = static_cast<float>(lightA ? onB : onA);
        };
        seat(group.sliding, 1 + spinA + spinB, spinA, spinB);
        if (rolls)
            seat(group.rolling,
                 grip->leverA * grip->leverA * spinA + grip->leverB * grip->leverB * spinB,
                 grip->leverA, -grip->leverB);
    }
}

void VectorSolver::fill(Group& group) {
    const std::uint32_t wall = indexOf(group.firstBody) + strips_.width();
    velocities_[wall] = rims_[wall] = {};
    for (const auto& [constraint, grip, reducedMass, place, side] : group.seats) {
        const std::size_t index = place / Batch::lanes;
        const std::size_t lane = place % Batch::lanes;
        const double perMass = 1 / reducedMass;
        Batch& batch = group.batches[index];
        batch.impulse[lane] = constraint->impulse * perMass;
        batch.normalX[lane] = static_cast<float>(constraint->normal.x) * side;
        batch.normalY[lane] = static_cast<float>(constraint->normal.y) * side;
        batch.target[lane] = static_cast<float>(constraint->target);
        const auto seat = [&](std::vector<ResistanceBatch>& batches, const Resistance& resistance) {
            batches[index].impulse[lane] = resistance.impulse * perMass;
            batches[index].coefficient[lane] = static_cast<float>(resistance.coefficient);
        };
        if (!group.sliding.empty())
            seat(group.sliding, grip->sliding);
        if (!group.rolling.empty())
            seat(group.rolling, grip->rolling);
    }
}

void VectorSolver::readImpulses(const Group& group) const {
    for (const Seat& seat : group.seats) {
        const auto impulseIn = [&](const auto& batches) {
            return batches.empty()
                       ? 0
                       : batches[seat.place / Batch::lanes].impulse[seat.place % Batch::lanes] *
                             seat.reducedMass;
        };
        seat.constraint->impulse = impulseIn(group.batches);
        if (rough_) {
            seat.grip->sliding.impulse = impulseIn(group.sliding);
            seat.grip->rolling.impulse = impulseIn(group.rolling);
        }
    }
}

// The kinetic energy less Σ impulse × target is a parabola in the factor. A contact that slips has
// its present speed as its target.
Vec2 VectorSolver::lineSearchSums(std::uint32_t strip) {
    const Group& group = groups_[strip];
    Vec2 sums;
    for (std::size_t index = 0; index < group.constraints.size(); ++index) {
        const Constraint& constraint = group.constraints[index];
        sums.x += constraint.impulse * constraint.target;
        if (rough_)
            sums.x -= frictionPower(constraint, group.grips[index]);
    }
    for (Slot body = strips_.begin(strip); body < strips_.end(strip); ++body) {
        const Vec2 unloaded = unloaded_[indexOf(body)];
        const Vec2 change = velocity(body) - unloaded;
        sums += Vec2{-dot(change, unloaded), dot(change, change)} / inverseMasses_[body];
        if (rough_) {
            const double before = unloadedRims_[indexOf(body)].x;
            sums += Vec2{-before, rim(body) - before} *
                    ((rim(body) - before) / inverseRimMasses_[body]);
        }
    }
    return sums;
}

void VectorSolver::unpack(bool rescale, const StripTask& after) {
    readImpulses(groups_.back());
    const auto [slope, curvature] = sumInParallel(strips_.count(), [&](std::uint32_t strip) {
        readImpulses(groups_[strip]);
        return rescale ? lineSearchSums(strip) : Vec2{};
    });
    // In a jam the impulses cancel, and say nothing about their size.
    constexpr double mostChange = 0.1;
    const double factor =
        curvature > 0 ? std::clamp(slope / curvature, 1 - mostChange, 1 + mostChange) : 1;
    forEachBody(strips_, [&](Slot body) {
        velocity(body) += (velocity(body) - unloaded_[indexOf(body)]) * (factor - 1);
        if (rough_)
            rim(body) += (rim(body) - unloadedRims_[indexOf(body)].x) * (factor - 1);
    });
    inParallel(strips_.count(), [&](std::uint32_t strip) {
        for (Constraint& constraint : groups_[strip].constraints)
            constraint.impulse *= factor;
        for (Grip& grip : groups_[strip].grips) {
            grip.sliding.impulse *= factor;
            grip.rolling.impulse *= factor;
        }
        if (after)
            after(strip);
    });
}

void VectorSolver::carryOn(std::uint32_t strip, double momentum) {
    const std::size_t bodies = strips_.end(strip) - strips_.begin(strip);
    if (bodies == 0)
        return;
    const std::size_t from = std::size_t{strip} * stride();
    const auto carry = [&](std::vector<Vec2>& values, std::vector<Vec2>& previous) {
        const std::span<Vec2> now(&values[from], (bodies + padding - 1) / padding * padding);
        // What an earlier solve left behind must not show, even in the sign of a zero.
        if (momentum == 0)
            std::ranges::copy(now, &previous[from]);
        else
            extrapolate(now, {&previous[from], now.size()}, momentum);
    };
    carry(velocities_, previous_);
    if (rough_)
        carry(rims_, previousRims_);
}

int VectorSolver::solve(int mostSweeps, double tolerance, double softness) {
    const double enough = tolerance * tolerance * static_cast<double>(count_);
    int sweeps = 0;
    double streak = 0; // sweeps since the last restart
    // With momentum near 1 a sweep can be unstable, and a mode that grows counts as progress. So
    // whenever the residual has risen this far above its least, the momentum is held lower.
    constexpr double mostRise = 100;
    double least = never;
    double longestStreak = mostSweeps;
    while (sweeps < mostSweeps) {
        const double momentum = std::max(0.0, (streak - 1) / (streak + 2));
        const SweepSums sums = sumOverGroups([&](Group& group, bool first) {
            if (first) {
                const std::uint32_t strip = strips_.of(group.firstBody);
                carryOn(strip, momentum);
                carryOn(strip + 1, momentum);
            }
            return sweep(batchesOf(group), momentum, softness);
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
