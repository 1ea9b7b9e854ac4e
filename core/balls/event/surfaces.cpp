#include "core/balls/event/surfaces.h"

#include "core/balls/event/contact_time.h"

#include <array>

namespace carom::balls::event {
namespace {

constexpr std::array<Vec2, 4> wallNormals{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};
constexpr std::array<std::string_view, 4> wallNames{"the left wall", "the right wall", "the floor",
                                                    "the ceiling"};

enum class Part : Surface { LeftSide, RightSide, FromEnd, ToEnd };

/// What the surfaces after the box's walls stand for, in the order of their numbers.
struct Piece {
    static constexpr Surface parts = 4;
    static constexpr Surface laps = 3;

    std::uint32_t obstacle;
    Lap lap;
    Part part;

    static Piece of(Surface number) {
        const Surface image = number / parts;
        return {
            image / laps / laps,
            Lap::of(static_cast<int>(image % laps) - 1, static_cast<int>(image / laps % laps) - 1),
            static_cast<Part>(number % parts)};
    }
    [[nodiscard]] Surface number() const {
        const Surface image = (obstacle * laps + static_cast<Surface>(lap.y + 1)) * laps +
                              static_cast<Surface>(lap.x + 1);
        return image * parts + static_cast<Surface>(part);
    }
};

Vec2 sideNormal(const Obstacle& obstacle, Part side) {
    const Vec2 left{-obstacle.direction.y, obstacle.direction.x};
    return side == Part::LeftSide ? left : -left;
}

/// Whether the ball stays clear of a disc for that long, by a test far cheaper than the quartic:
/// a parabola strays from its chord by at most g t² / 8.
bool staysClear(const Flight& ball, double reach, Vec2 gravity, Vec2 centre, double seconds) {
    const Vec2 chord = ball.after(seconds, gravity).position - ball.position;
    const Vec2 offset = centre - ball.position;
    const Vec2 miss = offset - chord * std::clamp(dot(offset, chord) / dot(chord, chord), 0.0, 1.0);
    constexpr double roundingAllowance = 1.001;
    const double margin = roundingAllowance * (reach + taxicab(gravity) * seconds * seconds / 8);
    return dot(miss, miss) > margin * margin;
}

} // namespace

Surfaces::Surfaces(const World& world) : edges_(world.box.edges), size_(world.box.size()) {
    for (const Wall& wall : world.walls) {
        const Vec2 along = wall.to - wall.from;
        const double span = length(along);
        obstacles_.push_back({wall.from, wall.to, 0, span > 0 ? along / span : Vec2{}});
    }
    for (const Ball& ball : world.balls)
        if (ball.fixed)
            obstacles_.push_back({ball.position, ball.position, ball.radius, {}});
}

Obstacle Surfaces::image(std::uint32_t index, Lap lap) const {
    Obstacle obstacle = obstacles_[index];
    obstacle.from += shift(lap);
    obstacle.to += shift(lap);
    return obstacle;
}

void Surfaces::offerBoxWalls(const Body& body, SurfaceSearch& search) const {
    for (Surface wall = 0; wall < boxWalls; ++wall) {
        const Vec2 corner = wall % 2 == 0 ? Vec2{} : size_;
        search.offer(body.time + timeToLine(body.flight, body.radius, search.acceleration, corner,
                                            wallNormals[wall]),
                     wall);
    }
}

void Surfaces::offerObstacle(const Body& body, std::uint32_t index, Lap lap,
                             SurfaceSearch& search) const {
    if (std::abs(lap.x) > 1 || std::abs(lap.y) > 1)
        return;
    const Obstacle obstacle = image(index, lap);
    const Flight& ball = body.flight;
    const Vec2 gravity = search.acceleration;
    const auto offer = [&](double seconds, Part part) {
        search.offer(body.time + seconds, boxWalls + Piece{index, lap, part}.number());
    };
    const auto offsetAfter = [&](double seconds, Vec2 point) {
        return ball.after(seconds, gravity).position - point;
    };
    // A side and an end both answer for this much of their seam, so that nothing slips between.
    const double seam = 4 * (gapNoise(obstacle.from, body.radius) + gapNoise(obstacle.to, 0));
    const auto offerEnd = [&](Vec2 end, Vec2 inward, Part part) {
        const double reach = body.radius + obstacle.radius;
        if (staysClear(ball, reach, gravity, end, search.time - body.time))
            return;
        const double seconds = timeToDisc(ball, reach, gravity, end);
        if (seconds < never && dot(offsetAfter(seconds, end), inward) <= seam)
            offer(seconds, part);
    };

    offerEnd(obstacle.from, obstacle.direction, Part::FromEnd);
    if (obstacle.direction == Vec2{})
        return;
    offerEnd(obstacle.to, -obstacle.direction, Part::ToEnd);
    for (const Part side : {Part::LeftSide, Part::RightSide}) {
        const Vec2 normal = sideNormal(obstacle, side);
        const double seconds = timeToLine(ball, body.radius, gravity, obstacle.from, normal);
        if (seconds == never)
            continue;
        const Vec2 offset = offsetAfter(seconds, obstacle.from);
        if (dot(offset, normal) >= 0 && dot(offset, obstacle.direction) >= -seam &&
            dot(offsetAfter(seconds, obstacle.to), obstacle.direction) <= seam)
            offer(seconds, side);
    }
}

Surfaces::Touch Surfaces::touch(Surface surface, Vec2 centre) const {
    if (isBoxWall(surface))
        return {wallNormals[surface]};
    const Piece piece = Piece::of(surface - boxWalls);
    const Obstacle obstacle = image(piece.obstacle, piece.lap);
    if (piece.part == Part::LeftSide || piece.part == Part::RightSide)
        return {sideNormal(obstacle, piece.part)};
    const Vec2 offset = centre - (piece.part == Part::FromEnd ? obstacle.from : obstacle.to);
    const double distance = length(offset);
    // A ball on a peg's very centre has no nearest way out, so any will do.
    return distance > 0 ? Touch{offset / distance, 1 / distance} : Touch{{0, 1}};
}

std::string_view Surfaces::nameOf(Surface surface) const {
    if (isBoxWall(surface))
        return wallNames[surface];
    return obstacles_[Piece::of(surface - boxWalls).obstacle].radius > 0 ? "a peg" : "a wall";
}

} // namespace carom::balls::event
