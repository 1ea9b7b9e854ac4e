#pragma once

#include <cmath>

namespace carom {

/// A point or a vector in the plane; y points up.
struct Vec2 {
    double x = 0;
    double y = 0;

    bool operator==(const Vec2&) const = default;
    constexpr Vec2& operator+=(Vec2 other) { return *this = {x + other.x, y + other.y}; }
    constexpr Vec2& operator-=(Vec2 other) { return *this = {x - other.x, y - other.y}; }
};

constexpr Vec2 operator+(Vec2 a, Vec2 b) {
    return {a.x + b.x, a.y + b.y};
}
constexpr Vec2 operator-(Vec2 a, Vec2 b) {
    return {a.x - b.x, a.y - b.y};
}
constexpr Vec2 operator-(Vec2 a) {
    return {-a.x, -a.y};
}
constexpr Vec2 operator*(Vec2 a, double factor) {
    return {a.x * factor, a.y * factor};
}
constexpr Vec2 operator*(double factor, Vec2 a) {
    return a * factor;
}
constexpr Vec2 operator/(Vec2 a, double divisor) {
    return {a.x / divisor, a.y / divisor};
}
constexpr double dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}
constexpr double cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}
inline double length(Vec2 a) {
    return std::sqrt(dot(a, a));
}

} // namespace carom
