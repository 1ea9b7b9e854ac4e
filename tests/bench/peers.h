#pragma once

#include "core/balls/world.h"

#include <array>
#include <memory>

namespace carom::bench {

/// The peers' time step, s.
inline constexpr double peerStep = 1.0 / 60;

/// A general rigid-body engine that holds a world's balls as frictionless discs, never asleep, in
/// the box's four walls. It has the world's gravity, and the bodies' restitution for every contact.
class Peer {
public:
    virtual ~Peer() = default;

    /// Takes that many steps of `peerStep`.
    virtual void step(int steps) = 0;
    /// The world it was given, with the peer's time, positions and velocities.
    [[nodiscard]] virtual balls::World world() const = 0;
};

/// The box's walls, moved outward by `margin`.
std::array<balls::Wall, 4> boxWalls(const balls::World& world, double margin);

/// Chipmunk 7, with a spatial hash whose cells are three diameters wide.
std::unique_ptr<Peer> makeChipmunk(const balls::World& world);

/// The Box2D that CMake found, as its manual advises: 2.4 with 8 and 3 iterations, or 3.1 and later
/// with 4 sub-steps. An elastic world bounces at any speed.
std::unique_ptr<Peer> makeBox2d(const balls::World& world);

} // namespace carom::bench
