#include "core/blocks/exact/row_stepper.h"

#include <algorithm>

namespace carom::blocks {
namespace {

DoubleDouble constant(const Rational& value) {
    constexpr Bits precision = 128;
    return DoubleDouble(Interval(value, precision));
}

/// With a bit to spare, since a jump judges the same thing from rough sizes.
bool areToldApart(const DoubleDouble& one, const DoubleDouble& other) {
    constexpr auto parts = static_cast<double>(std::int64_t{1} << (toldApartByDoubles - 1));
    const double a = one.nearest();
    const double b = other.nearest();
    return std::abs(a - b) * parts > std::max(std::abs(a), std::abs(b));
}

} // namespace

RowStepper::RowStepper(const CollisionSequence& sequence, const Rational& smallWidth,
                       const Integer& n, const Impact& impact)
    : smallMass_(constant(sequence.smallMass)), bigMass_(constant(sequence.bigMass)),
      smallWidth_(constant(smallWidth)), half_(constant(Rational(1, 2))),
      walls_(constant(sequence.walls)), pairsLose_(sequence.bodies != 1),
      wallLoses_(sequence.walls != 1), n_(n) {
    const Rational perMass = (1 + sequence.bodies) / (sequence.smallMass + sequence.bigMass);
    smallShare_ = constant(perMass * sequence.bigMass);
    bigShare_ = constant(perMass * sequence.smallMass);
    smallKept_ = constant(1 - perMass * sequence.bigMass);
    bigKept_ = constant(1 - perMass * sequence.smallMass);
    last_.kind = impact.kind;
    last_.time = DoubleDouble(impact.after.time);
    last_.room = DoubleDouble(impact.after.big);
    last_.vSmall = DoubleDouble(impact.after.velocity.small);
    last_.vBig = DoubleDouble(impact.after.velocity.big);
    complete(last_);
    if (last_.vSmall.rounds() && last_.vBig.rounds())
        present_ = stepFrom(last_);
}

void RowStepper::complete(Step& step) const {
    const DoubleDouble pSmall = smallMass_ * step.vSmall;
    const DoubleDouble pBig = bigMass_ * step.vBig;
    step.xBig = step.room + smallWidth_;
    step.momentum = pSmall + pBig;
    step.energy = (pSmall * step.vSmall + pBig * step.vBig) * half_;
}

std::optional<RowStepper::Step> RowStepper::stepFrom(const Step& last) const {
    const bool pair = last.kind == CollisionKind::Wall;
    const DoubleDouble closing = last.vSmall - last.vBig;
    const DoubleDouble speed = pair ? closing : -last.vSmall;
    if (!speed.rounds() || speed.nearest() <= 0)
        return std::nullopt;
    const DoubleDouble wait = last.room / speed;
    const DoubleDouble change = pair ? smallShare_ * closing : speed + walls_ * speed;

    Step step;
    step.kind = pair ? CollisionKind::Pair : CollisionKind::Wall;
    step.time = last.time + wait;
    step.room = last.room + last.vBig * wait;
    // Each velocity appears once in each sum; twice would triple its radius at every step.
    step.vSmall = pair ? smallKept_ * last.vSmall + smallShare_ * last.vBig : walls_ * speed;
    step.vBig = pair ? bigKept_ * last.vBig + bigShare_ * last.vSmall : last.vBig;
    step.impulse = smallMass_ * change;
    complete(step);

    const bool rounds = step.time.rounds() && step.room.rounds() && step.xBig.rounds() &&
                        step.vSmall.rounds() && step.vBig.rounds() && step.impulse.rounds() &&
                        step.momentum.rounds() && step.energy.rounds();
    const bool apart =
        areToldApart(last.time, step.time) && areToldApart(last.xBig, step.xBig) &&
        areToldApart(last.vSmall, step.vSmall) &&
        (pair ? areToldApart(last.vBig, step.vBig) : areToldApart(last.momentum, step.momentum)) &&
        (!(pair ? pairsLose_ : wallLoses_) || areToldApart(last.energy, step.energy));
    return rounds && apart ? std::optional(step) : std::nullopt;
}

std::optional<ExactBlockCollision> RowStepper::next() {
    const std::optional<Step> following = present_ ? stepFrom(*present_) : std::nullopt;
    if (!following)
        return std::nullopt;
    const Step& step = *present_;
    ExactBlockCollision row{.n = ++n_,
                            .time = step.time.nearest(),
                            .kind = step.kind,
                            .xSmall = step.kind == CollisionKind::Pair ? step.room.nearest() : 0.0,
                            .xBig = step.xBig.nearest(),
                            .uSmall = last_.vSmall.nearest(),
                            .uBig = last_.vBig.nearest(),
                            .vSmall = step.vSmall.nearest(),
                            .vBig = step.vBig.nearest(),
                            .impulse = step.impulse.nearest(),
                            .momentum = step.momentum.nearest(),
                            .energy = step.energy.nearest()};
    last_ = step;
    present_ = following;
    return row;
}

} // namespace carom::blocks
