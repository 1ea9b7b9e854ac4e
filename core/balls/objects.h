#pragma once

#include "core/balls/appearance.h"
#include "core/model/polar.h"
#include "core/model/row.h"

#include <cstdint>
#include <variant>

/// The sandbox's objects. Each is declared once, for both of its forms: as a scene spells it, and
/// as a run computes with it. Its rows drive the file, the forms and the copy between the two.
namespace carom::balls {

/// A Vec2 as a scene spells it.
struct Point {
    Number x;
    Number y;

    static Point of(Vec2 vector) { return {vector.x, vector.y}; }
    [[nodiscard]] Vec2 value() const { return {x.value(), y.value()}; }
    bool operator==(const Point&) const = default;
};

/// A velocity as a scene spells it: by its components, or by a speed and a direction.
class Velocity {
public:
    Velocity() = default;
    Velocity(Number x, Number y) : components_{std::move(x), std::move(y)} {}
    Velocity(Point components) : components_(std::move(components)) {}
    explicit Velocity(const Polar& polar) : components_(Point::of(polar.value())), polar_(polar) {}

    [[nodiscard]] bool isPolar() const { return polar_.has_value(); }
    [[nodiscard]] const Point& components() const { return components_; }
    [[nodiscard]] Polar polar() const { return polar_ ? *polar_ : Polar::of(value()); }
    [[nodiscard]] Vec2 value() const { return components_.value(); }
    bool operator==(const Velocity&) const = default;

private:
    Point components_;
    std::optional<Polar> polar_;
};

/// An object's identity among its kind for a whole run: counted from 0 in scene order, and never
/// used again.
using ObjectId = std::uint32_t;
using WallId = ObjectId;

struct Spelt {
    using Real = Number;
    using Vector = Point;
    using Motion = Velocity;
    using Id = std::monostate; ///< its place in the scene's list serves
};
struct Computed {
    using Real = double;
    using Vector = Vec2;
    using Motion = Vec2;
    using Id = ObjectId;
};

/// A body's own coefficients, which override the scene's.
template <class Form>
struct MaterialOf {
    std::optional<typename Form::Real> restitution = std::nullopt;
    std::optional<typename Form::Real> friction = std::nullopt;

    /// `of` finds the material in an entry of the table.
    static void addRows(auto& table, auto of) {
        table
            .row([of](auto& body) -> auto& { return of(body).restitution; },
                 {"restitution", "Restitution", "",
                  "In place of the scene's. If both bodies have one, the smaller counts."},
                 zeroToOne)
            .since(2)
            .detail();
        table
            .row([of](auto& body) -> auto& { return of(body).friction; },
                 {"friction", "Friction", "",
                  "In place of the scene's. If both bodies have one, the smaller counts."},
                 notNegative)
            .since(2)
            .detail();
    }
    static void addRows(auto& table) {
        addRows(table, [](auto& body) -> auto& { return body.material; });
    }
    bool operator==(const MaterialOf&) const = default;
};
using Material = MaterialOf<Computed>;
using MaterialSetup = MaterialOf<Spelt>;

inline Material computedMaterial(const MaterialSetup& setup) {
    const auto valueOf = [](const std::optional<Number>& number) {
        return number ? std::optional(number->value()) : std::nullopt;
    };
    return {valueOf(setup.restitution), valueOf(setup.friction)};
}

/// The rows that a ball and a fill share.
void addSpinRows(auto& table) {
    table
        .row([](auto& body) -> auto& { return body.spin; },
             {"spin", "Spin", "rad/s", "Anticlockwise. Only friction changes it."})
        .since(2)
        .detail();
    table
        .row([](auto& body) -> auto& { return body.inertia; },
             {"inertia", "Inertia", "", "I / (m r²): 0.5 is a disc, 0.4 a solid sphere, 1 a hoop."},
             {.most = 1.0, .positive = true})
        .since(2)
        .detail();
}

template <class Form>
struct BallOf {
    typename Form::Vector position;   ///< m; in a run, inside the box when edges wrap
    typename Form::Motion velocity;   ///< m/s
    typename Form::Real radius = 0.5; ///< m
    typename Form::Real mass = 1.0;   ///< kg
    typename Form::Id id = {};
    bool fixed = false; ///< a peg: it never moves, has no energy, and bounces as a wall does
    Name name = {};
    std::optional<Colour> colour = std::nullopt; ///< none: the window chooses
    typename Form::Real angle = 0.0;   ///< degrees, anticlockwise, and counted on past a whole turn
    typename Form::Real spin = 0.0;    ///< rad/s, anticlockwise
    typename Form::Real inertia = 0.5; ///< I / (m r²)
    MaterialOf<Form> material = {};

    static void addRows(auto& table) {
        table
            .row([](auto& ball) -> auto& { return ball.position; },
                 {"position", "Position", "m", "Of the centre."})
            .required();
        table.row([](auto& ball) -> auto& { return ball.velocity; },
                  {"velocity", "Velocity", "m/s", "y points up."});
        table.row([](auto& ball) -> auto& { return ball.radius; },
                  {"radius", "Radius", "m", "Half its width."}, aboveZero);
        table.row([](auto& ball) -> auto& { return ball.mass; },
                  {"mass", "Mass", "kg", "It does not depend on the radius."}, aboveZero);
        table.row([](auto& ball) -> auto& { return ball.fixed; },
                  {"fixed", "Fixed", "", "A peg: it never moves, and bounces as a wall does."});
        table
            .row([](auto& ball) -> auto& { return ball.name; },
                 {"name", "Name", "", "Shown on the ball, and in legends."})
            .since(2);
        table
            .row([](auto& ball) -> auto& { return ball.colour; },
                 {"colour", "Colour", "", "Without one, the window chooses."})
            .since(2);
        table
            .row([](auto& ball) -> auto& { return ball.angle; },
                 {"angle", "Turned by", "°", "Anticlockwise. It only places the ball's mark."})
            .since(2)
            .detail();
        addSpinRows(table);
        MaterialOf<Form>::addRows(table);
    }
    bool operator==(const BallOf&) const = default;
};
using Ball = BallOf<Computed>;
using BallSetup = BallOf<Spelt>;
static_assert(std::is_trivially_copyable_v<Ball>, "a frame copies up to a million");

/// A thin segment, solid on both sides and at its ends.
template <class Form>
struct WallOf {
    typename Form::Vector from; ///< m
    typename Form::Vector to;   ///< m
    typename Form::Id id = {};
    MaterialOf<Form> material = {};

    static void addRows(auto& table) {
        table
            .row([](auto& wall) -> auto& { return wall.from; },
                 {"from", "From", "m", "One end of a thin segment, solid on both sides."})
            .required();
        table.row([](auto& wall) -> auto& { return wall.to; }, {"to", "To", "m", "Its other end."})
            .required();
        MaterialOf<Form>::addRows(table);
    }
    bool operator==(const WallOf&) const = default;
};
using Wall = WallOf<Computed>;
using WallSetup = WallOf<Spelt>;

/// A thin curved wall, solid on both sides and at its ends.
template <class Form>
struct ArcOf {
    typename Form::Vector centre;     ///< m
    typename Form::Real radius = 1.0; ///< m
    typename Form::Real from = 0.0;   ///< degrees; it runs anticlockwise from here
    typename Form::Real to = 360.0;
    typename Form::Id id = {};
    MaterialOf<Form> material = {};

    static void addRows(auto& table) {
        table
            .row([](auto& arc) -> auto& { return arc.centre; },
                 {"centre", "Centre", "m", "Of a thin curved wall, solid on both sides."})
            .since(2)
            .required();
        table
            .row([](auto& arc) -> auto& { return arc.radius; },
                 {"radius", "Radius", "m", "Of the circle that it is part of."}, aboveZero)
            .since(2)
            .required();
        table
            .row([](auto& arc) -> auto& { return arc.from; },
                 {"from", "From", "°", "It runs anticlockwise from here: 0 is right, 90 is up."})
            .since(2);
        table
            .row([](auto& arc) -> auto& { return arc.to; },
                 {"to", "To", "°", "From 180 to 360 is a bowl, and from 0 to 360 a whole circle."})
            .since(2);
        MaterialOf<Form>::addRows(table);
    }
    bool operator==(const ArcOf&) const = default;
};
using Arc = ArcOf<Computed>;
using ArcSetup = ArcOf<Spelt>;

/// The degrees that it spans: above 0 unless `from` is `to`, and 360 at most.
inline double sweepOf(const Arc& arc) {
    const double sweep = arc.to - arc.from;
    return sweep >= 0 ? std::min(sweep, 360.0) : 360 + std::fmod(sweep, 360.0);
}
inline Vec2 pointOn(const Arc& arc, double degrees) {
    return arc.centre + Polar{1.0, degrees}.value() * arc.radius;
}

} // namespace carom::balls
