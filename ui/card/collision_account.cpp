#include "ui/card/collision_account.h"

#include "ui/balls/ball_labels.h"
#include "ui/count/count_notes.h"
#include "ui/text/value_text.h"

#include <algorithm>

namespace carom::ui {
namespace {

bool allFinite(std::initializer_list<double> values) {
    return std::ranges::all_of(values, [](double value) { return std::isfinite(value); });
}

CollisionAccount::Body bodyOf(BallId id, const QString& name, const Rational& mass,
                              const ExactVector& before, const ExactVector& after) {
    const auto side = [&](const ExactVector& v) {
        return CollisionAccount::Side{
            v, {mass * v.x, mass * v.y}, mass * (v.x * v.x + v.y * v.y) / 2};
    };
    return {id, name, mass, side(before), side(after)};
}

CollisionAccount accountOf(const Integer& n, const Rational& time, CollisionKind kind,
                           const Rational& impulse, std::vector<CollisionAccount::Body> bodies) {
    CollisionAccount account;
    account.withPiston = kind == CollisionKind::Piston;
    account.withWall = kind == CollisionKind::Wall || (account.withPiston && bodies.size() == 1);
    account.heading = (account.withPiston ? QObject::tr("Collision %1, at %2 s, with a piston")
                       : account.withWall ? QObject::tr("Collision %1, at %2 s, with a wall")
                                          : QObject::tr("Collision %1, at %2 s"))
                          .arg(countLabel(digitsOf(n, 10)), valueLabel(time, 6));
    account.impulse = impulse;
    account.bodies = std::move(bodies);
    account.total.name = QObject::tr("Total");
    for (const CollisionAccount::Body& body : account.bodies) {
        account.total.mass += body.mass;
        for (const auto side : {&CollisionAccount::Body::before, &CollisionAccount::Body::after}) {
            CollisionAccount::Side& sum = account.total.*side;
            sum = {{},
                   sum.momentum + (body.*side).momentum,
                   sum.energy + (body.*side).energy,
                   0,
                   sum.rotational + (body.*side).rotational};
        }
    }
    return account;
}

template <class Row>
CollisionAccount blocksAccount(const Row& row, const Integer& n, const blocks::Setup& setup) {
    const auto exact = [](const Number& value) { return value.exact(); };
    return accountOf(n, exact(row.time), row.kind, exact(row.impulse),
                     {bodyOf(0, QObject::tr("Small block"), setup.small.mass.exact(),
                             {exact(row.uSmall), 0}, {exact(row.vSmall), 0}),
                      bodyOf(1, QObject::tr("Big block"), setup.big.mass.exact(),
                             {exact(row.uBig), 0}, {exact(row.vBig), 0})});
}

/// A row has no masses. This is the ball as the user's edits had left it by then.
std::optional<balls::Ball> ballAt(const BallCollision& row, BallId id, const View& view) {
    std::optional<balls::Ball> last;
    for (const auto& logged : view.script.log)
        for (const Change<balls::Ball>& change : logged->changes.balls) {
            if (change.id() != id)
                continue;
            if (logged->place.collisions >= toInteger(row.n))
                return change.before;
            last = change.after;
        }
    const balls::Ball* present = view.frame.balls().find(id);
    return last || present == nullptr ? last : *present;
}

void addSpin(CollisionAccount::Side& side, const balls::Ball& ball, double spin) {
    const Rational rim = Rational(spin) * Rational(ball.radius);
    side.spin = spin;
    side.rotational = Rational(ball.inertia) * Rational(ball.mass) * rim * rim / 2;
    side.energy += side.rotational;
}

std::optional<CollisionAccount> ballsAccount(const BallCollision& row, const View& view) {
    std::vector<CollisionAccount::Body> bodies;
    const auto add = [&](BallId id, Vec2 u, Vec2 v, BallCollision::Spins spins) {
        const std::optional<balls::Ball> then = ballAt(row, id, view);
        if (!then || !allFinite({u.x, u.y, v.x, v.y, spins.before, spins.after, row.impulse,
                                 row.impulseTangential}))
            return false;
        const balls::Ball* now = view.frame.balls().find(id);
        CollisionAccount::Body& body = bodies.emplace_back(
            bodyOf(id, ballName(now != nullptr ? *now : *then, PresetWords(*view.script.scene)),
                   then->mass, {u.x, u.y}, {v.x, v.y}));
        addSpin(body.before, *then, spins.before);
        addSpin(body.after, *then, spins.after);
        return true;
    };
    if (!add(row.a, row.uA, row.vA, row.spinsA) ||
        (row.kind == CollisionKind::Pair && !add(row.b, row.uB, row.vB, row.spinsB)))
        return std::nullopt;
    // Only a free piston recoils, and the recoil gives its mass.
    if (const double mass = row.impulse / length(row.vB - row.uB);
        row.kind == CollisionKind::Piston && allFinite({mass, length(row.uB)}))
        bodies.push_back(bodyOf(
            std::numeric_limits<BallId>::max(), QObject::tr("Piston %1").arg(row.b),
            QString::number(mass, 'g', 10).toDouble(), {row.uB.x, row.uB.y}, {row.vB.x, row.vB.y}));
    if (bodies.front().name == bodies.back().name && bodies.size() > 1) // as in a fill
        for (CollisionAccount::Body& body : bodies)
            body.name += ' ' + QString::number(body.id);
    CollisionAccount account =
        accountOf(toInteger(row.n), row.time, row.kind, row.impulse, std::move(bodies));
    account.planar = std::ranges::any_of(account.bodies, [](const CollisionAccount::Body& body) {
        return body.before.velocity.y != 0 || body.after.velocity.y != 0;
    });
    account.frictionImpulse = row.impulseTangential;
    account.spins = account.total.before.rotational != 0 || account.total.after.rotational != 0;
    return account;
}

} // namespace

std::optional<CollisionAccount> CollisionAccount::of(const CollisionRow& row, const View& view) {
    const auto* ball = std::get_if<BallCollision>(&row);
    if ((ball != nullptr) != view.script.scene->description().isSandbox)
        return std::nullopt;
    if (ball != nullptr)
        return ballsAccount(*ball, view);
    const blocks::Setup& setup = view.script.scene->blocks();
    if (const auto* exact = std::get_if<ExactBlockCollision>(&row))
        return blocksAccount(*exact, exact->n, setup);
    const auto& plain = std::get<BlockCollision>(row);
    if (!allFinite({plain.time, plain.impulse, plain.uSmall, plain.uBig, plain.vSmall, plain.vBig}))
        return std::nullopt;
    return blocksAccount(plain, toInteger(plain.n), setup);
}

} // namespace carom::ui
