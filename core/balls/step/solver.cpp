#include "core/balls/step/solver.h"

#include <algorithm>
#include <bit>

namespace carom::balls::step {

void Solver::Group::reset(std::uint32_t first, std::uint32_t slots, std::uint32_t fixed) {
    batches.clear();
    seats.clear();
    distant.clear();
    open.fill(none);
    coloursUsed.assign(slots, 0);
    firstSlot = first;
    fixedSlot = fixed;
    count = 0;
}

void Solver::Group::seat(const Constraint& constraint, std::uint32_t light, std::uint32_t heavy) {
    std::uint32_t& lightColours = coloursUsed[light - firstSlot];
    std::uint32_t& heavyColours = coloursUsed[heavy - firstSlot];
    const auto colour = static_cast<std::size_t>(std::countr_one(lightColours | heavyColours));
    // A giant among small balls runs out of colours: its further contacts get a batch each.
    std::uint32_t alone = none;
    std::uint32_t& index = colour < colours ? open[colour] : alone;
    if (colour < colours) {
        lightColours |= 1U << colour;
        if (heavy != fixedSlot)
            heavyColours |= 1U << colour;
    }
    if (index == none) {
        index = static_cast<std::uint32_t>(batches.size());
        Batch& fresh = batches.emplace_back();
        fresh.light.fill(fixedSlot);
        fresh.heavy.fill(fixedSlot);
        seats.emplace_back();
    }
    Seats& row = seats[index];
    const Lane lane{batches[index], row.taken++, constraint.link};
    if (row.taken == Batch::lanes)
        index = none;
    row.links[lane.at] = constraint.link;
    lane.aim(constraint.normal, constraint.target);
    lane.impulse() = constraint.impulse;
    lane.batch.heavyShare[lane.at] = static_cast<float>(constraint.heavyShare);
    lane.batch.light[lane.at] = light;
    lane.batch.heavy[lane.at] = heavy;
    ++count;
}

void Solver::reset(const Strips& strips) {
    strips_ = strips;
    const std::uint32_t slots = strips.count() * stride();
    velocities_.resize(slots);
    previous_.resize(slots);
    groups_.resize(strips.count() + 1);
    inParallel(strips.count(), [&](std::uint32_t strip) {
        const std::uint32_t first = strip * stride();
        groups_[strip].reset(first, 2 * stride(), first + strips.width());
        velocities_[first + strips.width()] = {};
    });
    groups_.back().reset(0, slots, strips.width());
}

void Solver::seat(Group& group, const Constraint& constraint) {
    group.seat(constraint, slotOf(constraint.light),
               constraint.heavy == Constraint::fixed ? group.fixedSlot : slotOf(constraint.heavy));
}

void Solver::add(std::uint32_t strip, const Constraint& constraint) {
    const auto nearby = [&](std::uint32_t body) {
        return body == Constraint::fixed || strips_.of(body) == strip ||
               strips_.of(body) == strip + 1;
    };
    if (nearby(constraint.light) && nearby(constraint.heavy))
        seat(groups_[strip], constraint);
    else
        groups_[strip].distant.push_back(constraint);
}

std::size_t Solver::close() {
    count_ = 0;
    for (const Group& group : groups_) {
        for (const Constraint& constraint : group.distant)
            seat(groups_.back(), constraint);
        count_ += group.count;
    }
    return count_;
}

int Solver::solve(int mostSweeps, double tolerance) {
    const double enough = tolerance * tolerance * static_cast<double>(count_);
    int sweeps = 0;
    double streak = 0; // sweeps since the last restart
    while (sweeps < mostSweeps) {
        const double momentum = std::max(0.0, (streak - 1) / (streak + 2));
        const SweepSums sums = sumOverGroups([&](Group& group, bool first) {
            if (first) {
                const std::uint32_t strip = group.firstSlot / stride();
                for (std::uint32_t covered : {strip, strip + 1}) {
                    const std::size_t bodies = strips_.end(covered) - strips_.begin(covered);
                    const std::size_t slots = (bodies + padding - 1) / padding * padding;
                    const std::size_t from = std::size_t{covered} * stride();
                    if (bodies > 0)
                        extrapolate({&velocities_[from], slots}, {&previous_[from], slots},
                                    momentum);
                }
            }
            return sweep(group.batches, velocities_.data(), momentum);
        });
        ++sweeps;
        if (sums.residual <= enough)
            break;
        streak = sums.progress < 0 ? 0 : streak + 1;
    }
    return sweeps;
}

} // namespace carom::balls::step
