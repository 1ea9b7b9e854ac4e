#pragma once

#include <cmath>

namespace carom {

/// A point or a vector in the plane; y points up.
template <class Real>
struct Vector2 {
    Real x = 0;
    Real y = 0;

    /// In another precision.
    template <class Other>
    static constexpr Vector2 of(Vector2<Other> vector) {
        return {static_cast<Real>(vector.x), static_cast<Real>(vector.y)};
    }

    bool operator==(const Vector2&) const = default;
    constexpr Vector2& operator+=(Vector2 other) { return *this = *this + other; }
    constexpr Vector2& operator-=(Vector2 other) { return *this = *this - other; }

    friend constexpr Vector2 operator+(Vector2 a, Vector2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vector2 operator-(Vector2 a, Vector2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vector2 operator-(Vector2 a) { return {-a.x, -a.y}; }
    friend constexpr Vector2 operator*(Vector2 a, Real by) { return {a.x * by, a.y * by}; }
    friend constexpr Vector2 operator*(Real by, Vector2 a) { return a * by; }
    friend constexpr Vector2 operator/(Vector2 a, Real by) { return {a.x / by, a.y / by}; }
    friend constexpr Real dot(Vector2 a, Vector2 b) { return a.x * b.x + a.y * b.y; }
    friend constexpr Real cross(Vector2 a, Vector2 b) { return a.x * b.y - a.y * b.x; }
    friend Real length(Vector2 a) { return std::sqrt(dot(a, a)); }
};

using Vec2 = Vector2<double>;

} // namespace carom
