// What the Schedule's pistons will meet next.
#include "core/balls/event/schedule.h"

namespace carom::balls::event {
namespace {

/// How far a piston may move before its cells are chosen again, in the reach of a resident.
constexpr double leastLeeway = 0.5;

} // namespace

AxialMotion Schedule::axialMotionOf(Slot slot, Axis axis) const {
    const Body& body = bodies_[slot];
    const auto resting = resting_.find(slot);
    return {body.time, componentOf(body.flight.position, axis),
            componentOf(body.flight.velocity, axis),
            componentOf(resting != resting_.end() ? resting->second.acceleration : gravity_, axis)};
}

void Schedule::tryPiston(Slot slot, std::size_t piston, double now) {
    PistonPlan& plan = pistonPlans_[piston];
    const Body& body = bodies_[slot];
    const AxialMotion ball = axialMotionOf(slot, pistons_[piston].axis);
    const AxialMotion& motion = pistons_.motionOf(piston);
    const double clearance = pistons_.clearanceOf(body.radius);
    const bool above = ball.at(now).place >= motion.at(now).place;
    const Meeting when = above ? meetingOf(motion, ball, clearance, now, plan.when.time)
                               : meetingOf(ball, motion, clearance, now, plan.when.time);
    if (when.time < plan.when.time) {
        plan.when = when;
        plan.meets = PistonPlan::Ball;
        plan.face = above ? Pistons::Upper : Pistons::Lower;
        plan.slot = slot;
        plan.turns = body.turns;
    }
}

void Schedule::tryPistons(Slot slot, double now) {
    const Cell cell = plans_[slot].cell;
    for (std::size_t piston = 0; piston < pistons_.size(); ++piston) {
        const PistonPlan& plan = pistonPlans_[piston];
        const int along = pistons_[piston].axis == Axis::X ? cell.column : cell.row;
        if ((plan.firstCell <= along && along <= plan.lastCell) ||
            grid_.isWide(bodies_[slot].radius))
            tryPiston(slot, piston, now);
    }
}

void Schedule::predictPiston(std::size_t piston, double now) {
    const bool sideways = pistons_[piston].axis == Axis::X;
    const GridAxis& cells = sideways ? grid_.columns() : grid_.rows();
    const AxialMotion& motion = pistons_.motionOf(piston);
    const double reach = grid_.residentRadius() + 2 * grid_.overshoot();
    const double place = motion.at(now).place;
    PistonPlan& plan = pistonPlans_[piston];
    plan = {.firstCell = cells.firstCellOf(place - (1 + leastLeeway) * reach),
            .lastCell = cells.lastCellOf(place + (1 + leastLeeway) * reach)};
    if (plan.firstCell > 0)
        plan.when = meetingOf({.position = cells.high(plan.firstCell - 1)}, motion, reach, now);
    if (plan.lastCell + 1 < cells.cells())
        plan.when.time =
            std::min(plan.when.time, meetingOf(motion, {.position = cells.low(plan.lastCell + 1)},
                                               reach, now, plan.when.time)
                                         .time);

    const auto expect = [&](Meeting when, PistonPlan::Meets meets,
                            std::optional<Pistons::Side> face) {
        if (when.time <= plan.when.time)
            plan = {plan.firstCell, plan.lastCell, when, meets, face};
    };
    if (pistons_[piston].mass) {
        expect(meetingOf(pistons_.motionBeside(piston, Pistons::Lower), motion, 0, now,
                         plan.when.time),
               PistonPlan::Neighbour, Pistons::Lower);
        expect(meetingOf(motion, pistons_.motionBeside(piston, Pistons::Upper), 0, now,
                         plan.when.time),
               PistonPlan::Neighbour, Pistons::Upper);
    } else {
        const Pistons::Limit limit = pistons_.nextLimit(piston, now);
        expect(limit.when, PistonPlan::Limit, limit.face);
    }

    Slot* end = copied_.data();
    const int length = (sideways ? grid_.rows() : grid_.columns()).cells();
    for (int along = plan.firstCell; along <= plan.lastCell; ++along)
        for (int other = 0; other < length; ++other)
            end = grid_.copyResidents(
                grid_.indexOf(sideways ? Cell{along, other} : Cell{other, along}), end);
    end = std::ranges::copy(wide_, end).out;
    for (const Slot slot : std::span(copied_.data(), end))
        tryPiston(slot, piston, now);
    charge(length + 2 * (end - copied_.data()));
}

Schedule::Event Schedule::nextOfPistons() const {
    const auto first = std::ranges::min_element(
        pistonPlans_, {}, [](const PistonPlan& plan) { return plan.when.time; });
    return {first->when.time, Kind::Piston, first->slot,
            static_cast<std::uint32_t>(first - pistonPlans_.begin())};
}

Schedule::PistonPlan Schedule::planOf(std::size_t piston) const {
    PistonPlan plan = pistonPlans_[piston];
    if (!plan.when.sure ||
        (plan.meets == PistonPlan::Ball && bodies_[plan.slot].turns != plan.turns))
        plan.meets = PistonPlan::Nothing;
    return plan;
}

} // namespace carom::balls::event
