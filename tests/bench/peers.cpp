#include "tests/bench/peers.h"

#include <box2d/box2d.h>
#include <chipmunk/chipmunk.h>

#include <array>
#include <numbers>
#include <vector>

namespace carom::bench {
namespace {

using balls::Ball;
using balls::Segment;
using balls::World;

/// The box's walls, moved outward by `margin`.
std::array<Segment, 4> boxWalls(const World& world, double margin) {
    const Vec2 low{-margin, -margin};
    const Vec2 high = world.box.size() - low;
    return {{{low, {high.x, low.y}},
             {{high.x, low.y}, high},
             {high, {low.x, high.y}},
             {{low.x, high.y}, low}}};
}

class ChipmunkPeer final : public Peer {
public:
    explicit ChipmunkPeer(const World& world) : world_(world) {
        constexpr double cellInRadii = 6;
        constexpr int cellsPerBall = 10; // as Chipmunk's manual advises
        constexpr double wallRadius = 1; // thick, so that no ball is pressed through
        cpSpaceSetGravity(space_.get(), vector(world.conditions.forces.gravity.value()));
        cpSpaceUseSpatialHash(space_.get(), cellInRadii * world.balls.front().radius,
                              cellsPerBall * static_cast<int>(world.balls.size()));
        for (const Segment& wall : boxWalls(world, wallRadius))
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

class Box2dPeer final : public Peer {
public:
    explicit Box2dPeer(const World& world)
        : world_(world), space_(vector(world.conditions.forces.gravity.value())) {
        space_.SetAllowSleeping(false);
        b2FixtureDef fixture;
        fixture.friction = 0;
        fixture.restitution = static_cast<float>(world.conditions.restitution.bodies.value());
        if (fixture.restitution == 1)
            fixture.restitutionThreshold = 0;

        b2BodyDef definition;
        b2Body* ground = space_.CreateBody(&definition);
        b2EdgeShape edge;
        fixture.shape = &edge;
        for (const Segment& wall : boxWalls(world, 0)) {
            edge.SetTwoSided(vector(wall.from), vector(wall.to));
            ground->CreateFixture(&fixture);
        }

        definition.type = b2_dynamicBody;
        definition.fixedRotation = true;
        b2CircleShape circle;
        fixture.shape = &circle;
        for (const Ball& ball : world.balls) {
            definition.position = vector(ball.position);
            definition.linearVelocity = vector(ball.velocity);
            circle.m_radius = static_cast<float>(ball.radius);
            fixture.density =
                static_cast<float>(ball.mass / (std::numbers::pi * ball.radius * ball.radius));
            bodies_.emplace_back(space_.CreateBody(&definition))->CreateFixture(&fixture);
        }
    }

    void step(int steps) override {
        constexpr int velocityIterations = 8;
        constexpr int positionIterations = 3;
        for (int done = 0; done < steps; ++done)
            space_.Step(static_cast<float>(peerStep), velocityIterations, positionIterations);
        world_.time += steps * peerStep;
    }

    [[nodiscard]] World world() const override {
        World now = world_;
        for (std::size_t index = 0; index < bodies_.size(); ++index) {
            const b2Vec2 position = bodies_[index]->GetPosition();
            const b2Vec2 velocity = bodies_[index]->GetLinearVelocity();
            now.balls[index].position = {position.x, position.y};
            now.balls[index].velocity = {velocity.x, velocity.y};
        }
        return now;
    }

private:
    static b2Vec2 vector(Vec2 value) {
        return {static_cast<float>(value.x), static_cast<float>(value.y)};
    }

    World world_;
    b2World space_;
    std::vector<b2Body*> bodies_;
};

} // namespace

std::unique_ptr<Peer> makeChipmunk(const World& world) {
    return std::make_unique<ChipmunkPeer>(world);
}

std::unique_ptr<Peer> makeBox2d(const World& world) {
    return std::make_unique<Box2dPeer>(world);
}

} // namespace carom::bench
