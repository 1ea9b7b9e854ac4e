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
    account.withWall = kind == CollisionKind::Wall;
    account.heading = QStringLiteral("Collision %1, at %2 s%3")
                          .arg(countLabel(digitsOf(n, 10)), valueLabel(time, 6),
                               account.withWall ? ", with a wall" : "");
    account.impulse = impulse;
    account.bodies = std::move(bodies);
    account.total.name = "Total";
    for (const CollisionAccount::Body& body : account.bodies) {
        account.total.mass += body.mass;
        for (const auto side : {&CollisionAccount::Body::before, &CollisionAccount::Body::after}) {
            CollisionAccount::Side& sum = account.total.*side;
            sum = {{}, sum.momentum + (body.*side).momentum, sum.energy + (body.*side).energy};
        }
    }
    return account;
}

template <class Row>
CollisionAccount blocksAccount(const Row& row, const Integer& n, const blocks::Setup& setup) {
    const auto exact = [](const Number& value) { return value.exact(); };
    return accountOf(n, exact(row.time), row.kind, exact(row.impulse),
                     {bodyOf(0, "Small block", setup.small.mass.exact(), {exact(row.uSmall), 0},
                             {exact(row.vSmall), 0}),
                      bodyOf(1, "Big block", setup.big.mass.exact(), {exact(row.uBig), 0},
                             {exact(row.vBig), 0})});
}

/// A row has no masses. The ball's present one holds unless the user has set or erased it.
double massAt(const BallCollision& row, BallId id, Vec2 change, const View& view) {
    const balls::Ball* ball = view.frame.balls().find(id);
    const bool edited = std::ranges::any_of(view.script.log, [id](const auto& logged) {
        const auto* set = std::get_if<balls::SetBall>(&logged->edit);
        return set != nullptr && set->ball.id == id;
    });
    return ball != nullptr && (!edited || change == Vec2{}) ? ball->mass
                                                            : row.impulse / length(change);
}

std::optional<CollisionAccount> ballsAccount(const BallCollision& row, const View& view) {
    std::vector<CollisionAccount::Body> bodies;
    const auto add = [&](BallId id, Vec2 u, Vec2 v) {
        const double mass = massAt(row, id, v - u, view);
        if (!allFinite({mass, u.x, u.y, v.x, v.y, row.impulse}))
            return false;
        balls::Ball erased;
        erased.id = id;
        const balls::Ball* ball = view.frame.balls().find(id);
        bodies.push_back(
            bodyOf(id, ballName(ball != nullptr ? *ball : erased), mass, {u.x, u.y}, {v.x, v.y}));
        return true;
    };
    if (!add(row.a, row.uA, row.vA) ||
        (row.kind == CollisionKind::Pair && !add(row.b, row.uB, row.vB)))
        return std::nullopt;
    CollisionAccount account =
        accountOf(toInteger(row.n), row.time, row.kind, row.impulse, std::move(bodies));
    account.planar = std::ranges::any_of(account.bodies, [](const CollisionAccount::Body& body) {
        return body.before.velocity.y != 0 || body.after.velocity.y != 0;
    });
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
