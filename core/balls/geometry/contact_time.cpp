#include "core/balls/geometry/contact_time.h"

namespace carom::balls {
namespace {

struct ValueAndSlope {
    double value;
    double slope;
};

/// The root of a function that is monotonic between `positive` and `negative`, where it has those
/// signs: Newton's method, with bisection whenever that leaves the bracket.
template <class Function>
double rootBetween(double positive, double negative, Function function) {
    constexpr int enoughToBisectADouble = 200;
    double guess = (positive + negative) / 2;
    for (int round = 0; round < enoughToBisectADouble; ++round) {
        const auto [value, slope] = function(guess);
        (value > 0 ? positive : negative) = guess;
        double next = guess - value / slope;
        if (std::abs(next - guess) <= roundoff * guess)
            break;
        if (!(std::min(positive, negative) < next && next < std::max(positive, negative)))
            next = (positive + negative) / 2;
        if (next == positive || next == negative)
            break;
        guess = next;
    }
    return guess;
}

/// Half the rate at which the squared distance from the origin changes along a parabola: a cubic.
struct Recession {
    std::array<double, 4> terms; ///< from the constant up

    ValueAndSlope operator()(double t) const {
        return {((terms[3] * t + terms[2]) * t + terms[1]) * t + terms[0],
                (3 * terms[3] * t + 2 * terms[2]) * t + terms[1]};
    }

    /// Cuts [0, horizon] into three spans, some perhaps empty, on which the cubic is monotonic.
    [[nodiscard]] std::array<double, 4> monotonicSpans(double horizon) const {
        const double discriminant = terms[2] * terms[2] - 3 * terms[3] * terms[1];
        if (!(discriminant > 0))
            return {0, 0, 0, horizon};
        const double q = -(terms[2] + std::copysign(std::sqrt(discriminant), terms[2]));
        const double one = std::clamp(q / (3 * terms[3]), 0.0, horizon);
        const double other = std::clamp(terms[1] / q, 0.0, horizon);
        return {0, std::min(one, other), std::max(one, other), horizon};
    }
};

} // namespace

double timeToLine(const Flight& ball, Vec2 acceleration, double radius, Vec2 point, Vec2 normal) {
    double gap = dot(ball.position - point, normal) - radius;
    double rate = dot(ball.velocity, normal);
    if (std::abs(rate) <= speedNoise(ball.velocity))
        rate = 0;
    if (rate <= 0 && gap <= gapNoise(ball.position, radius))
        gap = std::min(gap, 0.0);
    return timeToClose(gap, rate, dot(acceleration, normal));
}

std::array<double, 2> timesToCircle(const Flight& ball, Vec2 acceleration, Vec2 centre,
                                    double reach, double side, double horizon) {
    const Flight relative{ball.position - centre, ball.velocity};
    const Vec2 offset = relative.position;
    const Vec2 velocity = relative.velocity;
    const double graze = -2 * reach * touchingGap(ball.position, reach);
    const double touching = 2 * reach * gapNoise(ball.position, reach);
    const bool sliding = !closing(offset, {}, velocity) && !closing(offset, velocity, {});
    const double receding = sliding ? 0 : dot(offset, velocity);
    if (acceleration == Vec2{} && side > 0) {
        const double miss = cross(offset, velocity);
        const bool deep = miss * miss < dot(velocity, velocity) * (reach * reach + graze);
        return {deep ? timeToBall(ball, {centre, {}}, reach) : never, never};
    }
    if (acceleration == Vec2{}) {
        const double room = reach * reach - dot(offset, offset);
        return {timeToClose(room > touching || receding < 0 ? room : 0, -2 * receding,
                            -2 * dot(velocity, velocity)),
                never};
    }

    // Both are positive while the ball is clear and gaining room.
    const auto excess = [&](double t) {
        const Flight then = relative.after(t, acceleration);
        return ValueAndSlope{side * (dot(then.position, then.position) - reach * reach),
                             side * 2 * dot(then.position, then.velocity)};
    };
    const Recession recession{
        {side * receding, side * (dot(velocity, velocity) + dot(offset, acceleration)),
         side * 1.5 * dot(velocity, acceleration), side * 0.5 * dot(acceleration, acceleration)}};
    // By then the ball has fallen well further than its speed can make up for.
    const double gone =
        timeToClose(length(offset) + 2 * reach, length(velocity), -length(acceleration));

    std::array<double, 2> times{never, never};
    std::size_t found = 0;
    bool past = false; // the last span ended beyond the circle, and still closing
    const auto cuts = recession.monotonicSpans(gone);
    for (std::size_t span = 0;
         span + 1 < cuts.size() && cuts[span] <= horizon && found < times.size(); ++span) {
        double from = cuts[span];
        double to = cuts[span + 1];
        const double first = recession(from).value;
        const double last = recession(to).value;
        if (from == to || (first >= 0 && last >= 0))
            continue;
        // Keep the part of the span in which the room shrinks.
        if (first > 0)
            from = rootBetween(from, to, recession);
        else if (last > 0)
            to = rootBetween(to, from, recession);
        const bool through = excess(to).value < graze;
        if (through && !(past && first <= 0))
            times[found++] = excess(from).value <= (from == 0 ? touching : 0)
                                 ? from
                                 : rootBetween(from, to, excess);
        past = through && last <= 0;
    }
    return times;
}

} // namespace carom::balls
