#include "tests/bench/peers.h"

#include <chipmunk/chipmunk.h>

#include <vector>

namespace carom::bench {
namespace {

using balls::Ball;
using balls::Wall;
using balls::World;

class ChipmunkPeer final : public Peer {
public:
    explicit ChipmunkPeer(const World& world) : world_(world) {
        constexpr double cellInRadii = 6;
        constexpr int cellsPerBall = 10; // as Chipmunk's manual advises
        constexpr double wallRadius = 1; // thick, so that no ball is pressed through
        cpSpaceSetGravity(space_.get(), vector(world.conditions.forces.gravity.value()));
        cpSpaceUseSpatialHash(space_.get(), cellInRadii * world.balls.front().radius,
                              cellsPerBall * static_cast<int>(world.balls.size()));
        for (const Wall& wall : boxWalls(world, wallRadius))
            addShape(cpSegmentShapeNew(cpSpaceGetStaticBody(space_.get()), vector(wall.from),
                                       vector(wall.to), wallRadius));
        for (const Ball& ball : world.balls) {
            const double moment = cpMomentForCircle(ball.mass, 0, ball.radius, cpvzero);
            cpBody* body = bodies_.emplace_back(cpBodyNew(ball.mass, moment), cpBodyFree).get();
            cpBodySetPosition(body, vector(ball.position));
            cpBodySetVelocity(body, vector(ball.velocity));
            cpSpaceAddBody(space_.get(), body);
            addShape(cpCircleShapeNew(body, ball.radius, cpvzero));
        }
    }

    void step(int steps) override {
        for (int done = 0; done < steps; ++done)
            cpSpaceStep(space_.get(), peerStep);
        world_.time += steps * peerStep;
    }

    [[nodiscard]] World world() const override {
        World now = world_;
        for (std::size_t index = 0; index < bodies_.size(); ++index) {
            const cpVect position = cpBodyGetPosition(bodies_[index].get());
            const cpVect velocity = cpBodyGetVelocity(bodies_[index].get());
            now.balls[index].position = {position.x, position.y};
            now.balls[index].velocity = {velocity.x, velocity.y};
        }
        return now;
    }

private:
    template <class Object>
    using Owned = std::unique_ptr<Object, void (*)(Object*)>;

    static cpVect vector(Vec2 value) { return cpv(value.x, value.y); }

    void addShape(cpShape* shape) {
        shapes_.emplace_back(shape, cpShapeFree);
        cpShapeSetFriction(shape, 0);
        // Chipmunk multiplies the two shapes' elasticities.
        cpShapeSetElasticity(shape, std::sqrt(world_.conditions.restitution.bodies.value()));
        cpSpaceAddShape(space_.get(), shape);
    }

    World world_;
    std::vector<Owned<cpBody>> bodies_;
    std::vector<Owned<cpShape>> shapes_;
    Owned<cpSpace> space_{cpSpaceNew(), cpSpaceFree}; ///< last, since freeing it reads the bodies
};

} // namespace

std::unique_ptr<Peer> makeChipmunk(const World& world) {
    return std::make_unique<ChipmunkPeer>(world);
}

} // namespace carom::bench
