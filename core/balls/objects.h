#pragma once

#include "core/balls/appearance.h"
#include "core/model/polar.h"
#include "core/model/row.h"

#include <cstdint>
#include <variant>
#include <vector>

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
    using Reference = Number;
};
struct Computed {
    using Real = double;
    using Vector = Vec2;
    using Motion = Vec2;
    using Id = ObjectId;
    using Reference = ObjectId; ///< to a ball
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
                 {"restitution", phrase("Restitution"), "",
                  phrase("In place of the scene's. If both bodies have one, the smaller counts.")},
                 zeroToOne)
            .since(2)
            .detail();
        table
            .row([of](auto& body) -> auto& { return of(body).friction; },
                 {"friction", phrase("Friction"), "",
                  phrase("In place of the scene's. If both bodies have one, the smaller counts.")},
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

/// For a surface whose temperature `field` finds.
void addTemperatureRow(auto& table, auto field) {
    table
        .row(field,
             {"temperature", phrase("Temperature"), "J",
              phrase("Makes it a thermal wall: balls leave it as from a gas this hot.")},
             notNegative)
        .since(2)
        .detail();
}

/// The rows that a ball and a fill share.
void addSpinRows(auto& table) {
    table
        .row([](auto& body) -> auto& { return body.spin; },
             {"spin", phrase("Spin"), "rad/s", phrase("Anticlockwise. Only friction changes it.")})
        .since(2)
        .detail();
    table
        .row([](auto& body) -> auto& { return body.inertia; },
             {"inertia", phrase("Inertia"), "",
              phrase("I / (m r²): 0.5 is a disc, 0.4 a solid sphere, 1 a hoop.")},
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
                 {"position", phrase("Position"), "m", phrase("Of the centre.")})
            .required();
        table.row([](auto& ball) -> auto& { return ball.velocity; },
                  {"velocity", phrase("Velocity"), "m/s", phrase("y points up.")});
        table.row([](auto& ball) -> auto& { return ball.radius; },
                  {"radius", phrase("Radius"), "m", phrase("Half its width.")}, aboveZero);
        table.row([](auto& ball) -> auto& { return ball.mass; },
                  {"mass", phrase("Mass"), "kg", phrase("It does not depend on the radius.")},
                  aboveZero);
        table.row([](auto& ball) -> auto& { return ball.fixed; },
                  {"fixed", phrase("Fixed"), "",
                   phrase("A peg: it never moves, and bounces as a wall does.")});
        table
            .row([](auto& ball) -> auto& { return ball.name; },
                 {"name", phrase("Name"), "", phrase("Shown on the ball, and in legends.")})
            .since(2);
        table
            .row([](auto& ball) -> auto& { return ball.colour; },
                 {"colour", phrase("Colour"), "", phrase("Without one, the window chooses.")})
            .since(2);
        table
            .row([](auto& ball) -> auto& { return ball.angle; },
                 {"angle", phrase("Turned by"), "°",
                  phrase("Anticlockwise. It only places the ball's mark.")})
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
    std::optional<typename Form::Real> temperature = std::nullopt; ///< J

    static void addRows(auto& table) {
        table
            .row([](auto& wall) -> auto& { return wall.from; },
                 {"from", phrase("From"), "m",
                  phrase("One end of a thin segment, solid on both sides.")})
            .required();
        table
            .row([](auto& wall) -> auto& { return wall.to; },
                 {"to", phrase("To"), "m", phrase("Its other end.")})
            .required();
        MaterialOf<Form>::addRows(table);
        addTemperatureRow(table, [](auto& wall) -> auto& { return wall.temperature; });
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
    std::optional<typename Form::Real> temperature = std::nullopt; ///< J

    static void addRows(auto& table) {
        table
            .row([](auto& arc) -> auto& { return arc.centre; },
                 {"centre", phrase("Centre"), "m",
                  phrase("Of a thin curved wall, solid on both sides.")})
            .since(2)
            .required();
        table
            .row([](auto& arc) -> auto& { return arc.radius; },
                 {"radius", phrase("Radius"), "m", phrase("Of the circle that it is part of.")},
                 aboveZero)
            .since(2)
            .required();
        table
            .row([](auto& arc) -> auto& { return arc.from; },
                 {"from", phrase("From"), "°",
                  phrase("It runs anticlockwise from here: 0 is right, 90 is up.")})
            .since(2);
        table
            .row([](auto& arc) -> auto& { return arc.to; },
                 {"to", phrase("To"), "°",
                  phrase("From 180 to 360 is a bowl, and from 0 to 360 a whole circle.")})
            .since(2);
        MaterialOf<Form>::addRows(table);
        addTemperatureRow(table, [](auto& arc) -> auto& { return arc.temperature; });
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

enum class Axis : std::uint8_t { X, Y };

inline std::size_t indexOf(Axis axis) {
    return static_cast<std::size_t>(axis);
}
inline Axis across(Axis axis) {
    return axis == Axis::X ? Axis::Y : Axis::X;
}
inline Vec2 directionOf(Axis axis) {
    return axis == Axis::X ? Vec2{1, 0} : Vec2{0, 1};
}
inline double componentOf(Vec2 vector, Axis axis) {
    return axis == Axis::X ? vector.x : vector.y;
}

/// A thin wall across the whole box, which slides along an axis. With a mass it is free, and
/// without one it is driven.
template <class Form>
struct PistonOf {
    Axis axis = Axis::X;
    typename Form::Real position = 0.0;                     ///< m, without the sine
    typename Form::Real velocity = 0.0;                     ///< m/s, likewise
    std::optional<typename Form::Real> mass = std::nullopt; ///< kg
    typename Form::Real load = 0.0;                         ///< N
    std::optional<typename Form::Real> stop = std::nullopt; ///< m
    typename Form::Real amplitude = 0.0;                    ///< m
    typename Form::Real frequency = 0.0;                    ///< Hz
    typename Form::Real phase = 0.0;                        ///< degrees
    typename Form::Id id = {};

    static void addRows(auto& table) {
        table
            .choice([](auto& piston) -> auto& { return piston.axis; },
                    {"axis", phrase("Slides along"), "", phrase("It spans the box the other way.")},
                    Choices<Axis>{{"x", Axis::X}, {"y", Axis::Y}})
            .since(2);
        table
            .row([](auto& piston) -> auto& { return piston.position; },
                 {"position", phrase("Position"), "m", phrase("Along its axis.")})
            .since(2)
            .required();
        table
            .row([](auto& piston) -> auto& { return piston.velocity; },
                 {"velocity", phrase("Velocity"), "m/s",
                  phrase("A driven piston keeps it, whatever hits it.")})
            .since(2);
        table
            .row([](auto& piston) -> auto& { return piston.mass; },
                 {"mass", phrase("Mass"), "kg",
                  phrase("With one it is free, and collisions move it. With none it is driven.")},
                 aboveZero)
            .since(2);
        table
            .row([](auto& piston) -> auto& { return piston.load; },
                 {"load", phrase("Load"), "N",
                  phrase("A constant force on a free piston, along its axis.")})
            .since(2);
        table
            .row([](auto& piston) -> auto& { return piston.stop; },
                 {"stop", phrase("Stop at"), "m", phrase("A driven piston halts here.")})
            .since(2);
        table
            .row([](auto& piston) -> auto& { return piston.amplitude; },
                 {"amplitude", phrase("Amplitude"), "m",
                  phrase("A driven piston swings this far each way, as a sine.")},
                 notNegative)
            .since(2);
        table
            .row([](auto& piston) -> auto& { return piston.frequency; },
                 {"frequency", phrase("Frequency"), "Hz", phrase("Of its swing.")}, notNegative)
            .since(2);
        table
            .row([](auto& piston) -> auto& { return piston.phase; },
                 {"phase", phrase("Phase"), "°", phrase("Where in its swing it starts.")})
            .since(2)
            .detail();
    }
    bool operator==(const PistonOf&) const = default;
};
using Piston = PistonOf<Computed>;
using PistonSetup = PistonOf<Spelt>;

enum class LinkKind : std::uint8_t { String, Rod, Spring };

/// Joins a ball's centre to a point or to another ball. It has no mass, and nothing hits it.
template <class Form>
struct LinkOf {
    LinkKind kind = LinkKind::String;
    typename Form::Reference ball = {};
    typename Form::Vector anchor = {}; ///< m; unused with `other`
    std::optional<typename Form::Reference> other = std::nullopt;
    std::optional<typename Form::Real> length = std::nullopt; ///< m; in a world, always set
    typename Form::Real stiffness = 10.0;                     ///< N/m
    typename Form::Real damping = 0.0;                        ///< N s/m
    typename Form::Real restitution = 0.0;
    typename Form::Id id = {};
    double tension = 0; ///< N, as an engine found it; negative where it pushes

    /// N in a spring whose ends are that far apart, and part at that rate.
    [[nodiscard]] double tensionAt(double distance, double rate) const {
        return stiffness * (distance - *length) + damping * rate;
    }
    /// J in a spring whose ends are that far apart.
    [[nodiscard]] double energyAt(double distance) const {
        return 0.5 * stiffness * (distance - *length) * (distance - *length);
    }

    static void addRows(auto& table) {
        constexpr Range anyBall{.least = 0.0, .most = 4e9, .whole = true};
        table
            .choice(
                [](auto& link) -> auto& { return link.kind; },
                {"kind", phrase("Kind"), "",
                 phrase("A rod keeps its length, a string can go slack, and a spring stretches.")},
                Choices<LinkKind>{{"string", LinkKind::String},
                                  {"rod", LinkKind::Rod},
                                  {"spring", LinkKind::Spring}})
            .since(2);
        table
            .row([](auto& link) -> auto& { return link.ball; },
                 {"ball", phrase("Ball"), "", phrase("Its number, counted from 0.")}, anyBall)
            .since(2)
            .required();
        table
            .row([](auto& link) -> auto& { return link.anchor; },
                 {"anchor", phrase("Anchor"), "m", phrase("The fixed point that it hangs from.")})
            .since(2)
            .required();
        table
            .row([](auto& link) -> auto& { return link.other; },
                 {"other", phrase("Other ball"), "", phrase("In place of an anchor.")}, anyBall)
            .since(2)
            .insteadOf("anchor");
        table
            .row([](auto& link) -> auto& { return link.length; },
                 {"length", phrase("Length"), "m",
                  phrase("A spring's at rest. Without one, the distance at the start.")},
                 aboveZero)
            .since(2);
        table
            .row([](auto& link) -> auto& { return link.stiffness; },
                 {"stiffness", phrase("Stiffness"), "N/m", phrase("Of a spring.")}, notNegative)
            .since(2);
        table
            .row([](auto& link) -> auto& { return link.damping; },
                 {"damping", phrase("Damping"), "N·s/m",
                  phrase("Of a spring: a force against its rate of stretching.")},
                 notNegative)
            .since(2);
        table
            .row([](auto& link) -> auto& { return link.restitution; },
                 {"restitution", phrase("Restitution"), "", phrase("Of a string that snaps taut.")},
                 zeroToOne)
            .since(2);
    }
    bool operator==(const LinkOf&) const = default;
};
using Link = LinkOf<Computed>;
using LinkSetup = LinkOf<Spelt>;

} // namespace carom::balls
