#include "tests/bench/peers.h"

#include <box2d/box2d.h>

#include <numbers>
#include <vector>

namespace carom::bench {
namespace {

using balls::Ball;
using balls::Wall;
using balls::World;

b2Vec2 box2dVector(Vec2 value) {
    return {static_cast<float>(value.x), static_cast<float>(value.y)};
}

float densityOf(const Ball& ball) {
    return static_cast<float>(ball.mass / (std::numbers::pi * ball.radius * ball.radius));
}

float frictionOf(const World& world) {
    return static_cast<float>(world.conditions.friction.bodies.value());
}

// Versions 2 and 3 have one package name and no API in common. Only 3 has this header.
#if __has_include(<box2d/id.h>)
class Box2dPeer final : public Peer {
public:
    explicit Box2dPeer(const World& world) : world_(world) {
        b2ShapeDef shape = b2DefaultShapeDef();
        shape.material.friction = frictionOf(world);
        shape.material.restitution =
            static_cast<float>(world.conditions.restitution.bodies.value());
        b2WorldDef settings = b2DefaultWorldDef();
        settings.gravity = box2dVector(world.conditions.forces.gravity.value());
        settings.enableSleep = false;
        if (shape.material.restitution == 1)
            settings.restitutionThreshold = 0;
        space_ = b2CreateWorld(&settings);

        b2BodyDef definition = b2DefaultBodyDef();
        const b2BodyId ground = b2CreateBody(space_, &definition);
        for (const Wall& wall : boxWalls(world, 0)) {
            const b2Segment edge{box2dVector(wall.from), box2dVector(wall.to)};
            b2CreateSegmentShape(ground, &shape, &edge);
        }

        definition.type = b2_dynamicBody;
        for (const Ball& ball : world.balls) {
            definition.position = box2dVector(ball.position);
            definition.linearVelocity = box2dVector(ball.velocity);
            shape.density = densityOf(ball);
            const b2Circle circle{{0, 0}, static_cast<float>(ball.radius)};
            b2CreateCircleShape(bodies_.emplace_back(b2CreateBody(space_, &definition)), &shape,
                                &circle);
        }
    }
    ~Box2dPeer() override { b2DestroyWorld(space_); }

    void step(int steps) override {
        constexpr int substeps = 4;
        for (int done = 0; done < steps; ++done)
            b2World_Step(space_, static_cast<float>(peerStep), substeps);
        world_.time += steps * peerStep;
    }

    [[nodiscard]] World world() const override {
        World now = world_;
        for (std::size_t index = 0; index < bodies_.size(); ++index) {
            const b2Vec2 position = b2Body_GetPosition(bodies_[index]);
            const b2Vec2 velocity = b2Body_GetLinearVelocity(bodies_[index]);
            now.balls[index].position = {position.x, position.y};
            now.balls[index].velocity = {velocity.x, velocity.y};
        }
        return now;
    }

private:
    World world_;
    b2WorldId space_{};
    std::vector<b2BodyId> bodies_;
};
#else
class Box2dPeer final : public Peer {
public:
    explicit Box2dPeer(const World& world)
        : world_(world), space_(box2dVector(world.conditions.forces.gravity.value())) {
        space_.SetAllowSleeping(false);
        b2FixtureDef fixture;
        fixture.friction = frictionOf(world);
        fixture.restitution = static_cast<float>(world.conditions.restitution.bodies.value());
        if (fixture.restitution == 1)
            fixture.restitutionThreshold = 0;

        b2BodyDef definition;
        b2Body* ground = space_.CreateBody(&definition);
        b2EdgeShape edge;
        fixture.shape = &edge;
        for (const Wall& wall : boxWalls(world, 0)) {
            edge.SetTwoSided(box2dVector(wall.from), box2dVector(wall.to));
            ground->CreateFixture(&fixture);
        }

        definition.type = b2_dynamicBody;
        definition.fixedRotation = fixture.friction == 0;
        b2CircleShape circle;
        fixture.shape = &circle;
        for (const Ball& ball : world.balls) {
            definition.position = box2dVector(ball.position);
            definition.linearVelocity = box2dVector(ball.velocity);
            circle.m_radius = static_cast<float>(ball.radius);
            fixture.density = densityOf(ball);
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
    World world_;
    b2World space_;
    std::vector<b2Body*> bodies_;
};
#endif

} // namespace

std::unique_ptr<Peer> makeBox2d(const World& world) {
    return std::make_unique<Box2dPeer>(world);
}

} // namespace carom::bench
