#include "core/balls/step/solver.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace carom::balls::step {

void Solver::reset(const Strips& strips) {
    strips_ = strips;
    velocities_.resize(std::size_t{strips.count()} * stride());
    previous_.resize(velocities_.size());
    groups_.resize(strips.count() + 1);
}

void Solver::fill(std::uint32_t strip, std::span<const Constraint> constraints) {
    groups_[strip].firstBody = strips_.begin(strip);
    arrange(groups_[strip], constraints, 2 * strips_.width());
}

std::size_t Solver::close() {
    std::vector<Constraint> distant;
    count_ = 0;
    for (const Group& group : std::span(groups_).first(strips_.count())) {
        distant.insert(distant.end(), group.distant.begin(), group.distant.end());
        count_ += group.seats.size() + group.distant.size();
    }
    groups_.back().firstBody = 0;
    arrange(groups_.back(), distant, distant.empty() ? 0 : strips_.end(strips_.count() - 1));
    return count_;
}

// Colours the constraints among that many bodies so that none of a colour share a body, and seats
// them colour by colour: then neither a batch's lanes nor batches in a row wait for each other.
void Solver::arrange(Group& group, std::span<const Constraint> constraints, std::uint32_t bodies) {
    // A giant among small balls runs out of colours: its further contacts get a batch each.
    constexpr std::size_t spare = 32;
    constexpr std::uint32_t lanes = Batch::lanes;
    std::array<std::uint32_t, spare + 1> places{};
    std::vector<std::uint32_t> used(bodies + 1); // each body's colours, as bits; the last is a wall
    group.seats.clear();
    group.distant.clear();
    for (std::uint32_t index = 0; index < constraints.size(); ++index) {
        const Constraint& constraint = constraints[index];
        const bool pair = constraint.heavy != Constraint::fixed;
        const std::uint32_t light = constraint.light - group.firstBody;
        const std::uint32_t heavy = pair ? constraint.heavy - group.firstBody : bodies;
        if (light >= bodies || (pair && heavy >= bodies)) {
            group.distant.push_back(constraint);
            continue;
        }
        const std::uint32_t taken = used[light] | used[heavy];
        const std::uint32_t lowestFree = ~taken & (taken + 1);
        used[light] |= lowestFree;
        used[heavy] |= pair ? lowestFree : 0;
        const auto colour = static_cast<std::uint32_t>(std::countr_one(taken));
        places[colour] += colour == spare ? lanes : 1;
        group.seats.push_back({index, colour});
    }

    std::uint32_t total = 0;
    for (std::uint32_t& place : places)
        total += (std::exchange(place, total) + lanes - 1) / lanes * lanes;
    const std::uint32_t wallSlot = slotOf(group.firstBody) + strips_.width();
    velocities_[wallSlot] = {};
    Batch empty;
    empty.light.fill(2 * wallSlot);
    empty.heavy.fill(2 * wallSlot);
    group.batches.assign(total / lanes, empty);
    for (Seat& seat : group.seats) {
        const auto [index, colour] = seat;
        const Constraint& constraint = constraints[index];
        seat = {constraint.link, places[colour]};
        places[colour] += colour == spare ? lanes : 1;
        Batch& batch = group.batches[seat.place / lanes];
        const std::size_t lane = seat.place % lanes;
        batch.impulse[lane] = constraint.impulse;
        batch.normalX[lane] = constraint.normalX;
        batch.normalY[lane] = constraint.normalY;
        batch.heavyShare[lane] = constraint.heavyShare;
        batch.target[lane] = constraint.target;
        batch.light[lane] = 2 * slotOf(constraint.light);
        if (constraint.heavy != Constraint::fixed)
            batch.heavy[lane] = 2 * slotOf(constraint.heavy);
    }
}

void Solver::applyGuesses() {
    sumOverGroups([&](Group& group, bool /*first*/) {
        applyImpulses(group.batches, velocities_.data());
        return 0;
    });
}

void Solver::carryOn(std::uint32_t strip, double momentum) {
    const std::size_t bodies = strips_.end(strip) - strips_.begin(strip);
    if (bodies == 0)
        return;
    const std::size_t from = std::size_t{strip} * stride();
    const std::span<Vec2> now(&velocities_[from], (bodies + padding - 1) / padding * padding);
    // What an earlier solve left behind must not show, even in the sign of a zero.
    if (momentum == 0)
        std::ranges::copy(now, &previous_[from]);
    else
        extrapolate(now, {&previous_[from], now.size()}, momentum);
}

int Solver::solve(int mostSweeps, double tolerance, double softness) {
    const double enough = tolerance * tolerance * static_cast<double>(count_);
    int sweeps = 0;
    double streak = 0; // sweeps since the last restart
    while (sweeps < mostSweeps) {
        const double momentum = std::max(0.0, (streak - 1) / (streak + 2));
        const SweepSums sums = sumOverGroups([&](Group& group, bool first) {
            if (first) {
                const std::uint32_t strip = strips_.of(group.firstBody);
                carryOn(strip, momentum);
                carryOn(strip + 1, momentum);
            }
            return sweep(group.batches, velocities_.data(), momentum, softness);
        });
        ++sweeps;
        if (sums.residual <= enough)
            break;
        streak = sums.progress < 0 ? 0 : streak + 1;
    }
    return sweeps;
}

} // namespace carom::balls::step
