#include "core/balls/channels.h"

#include "core/balls/links.h"
#include "core/balls/piston/axial_motion.h"

#include <limits>

namespace carom::balls {
namespace {

constexpr double undefined = std::numeric_limits<double>::quiet_NaN();

/// The first of the world's.
struct PistonSample {
    double place = undefined;
    double velocity = undefined;
    double width = undefined;

    static PistonSample of(const World& world) {
        if (world.pistons.empty())
            return {};
        const Piston& first = world.pistons.front();
        return {placeOf(first), velocityOf(first),
                componentOf(world.box.size(), across(first.axis))};
    }
};

/// N, in the first link that the ball has.
double tensionOn(BallId ball, const World& world) {
    const auto found = std::ranges::find_if(
        world.links, [&](const Link& link) { return link.ball == ball || link.other == ball; });
    return found != world.links.end() ? found->tension : undefined;
}

/// What channels are read from.
struct Sample {
    const World& world;
    Moments moments;
    Energies energies;
    Ball followed;
    PistonSample piston;
    double tension;
};

struct ChannelRow {
    Channel channel;
    double (*read)(const Sample&);
};

/// A key is a column of `--samples`: it must last, and a new row goes at the end.
const std::vector<ChannelRow>& channelRows() {
    using S = const Sample&;
    static const std::vector<Channel> common = commonChannels();
    static const std::vector<ChannelRow> rows{
        {common[TimeChannel], [](S s) { return s.world.time; }},
        {common[CollisionsChannel], [](S s) { return static_cast<double>(s.world.collisions); }},
        {common[KineticChannel], [](S s) { return s.energies.kinetic; }},
        {common[PotentialChannel], [](S s) { return s.energies.potential; }},
        {common[EnergyLostChannel], [](S s) { return s.world.ledger.lost.total(); }},
        {common[EnergyDriftChannel], [](S s) { return s.energies.drift(); }},
        {{"energy", phrase("Total energy"), "J"},
         [](S s) { return s.energies.kinetic + s.energies.potential; }},
        {{"momentum_x", phrase("Total momentum, x"), "kg·m/s"},
         [](S s) { return s.moments.momentum.x; }},
        {{"momentum_y", phrase("Total momentum, y"), "kg·m/s"},
         [](S s) { return s.moments.momentum.y; }},
        {{"temperature", phrase("Temperature"), "J"},
         [](S s) { return Gauge(s.world, s.moments.count).temperature(s.moments); }},
        {{"pressure", phrase("Mean pressure"), "N/m"}, [](S s) { return meanPressure(s.world); }},
        {{"balls", phrase("Moving balls"), ""}, [](S s) { return s.moments.count; }},
        {{"x", phrase("Ball's x"), "m"}, [](S s) { return s.followed.position.x; }},
        {{"y", phrase("Ball's y"), "m"}, [](S s) { return s.followed.position.y; }},
        {{"vx", phrase("Ball's vx"), "m/s"}, [](S s) { return s.followed.velocity.x; }},
        {{"vy", phrase("Ball's vy"), "m/s"}, [](S s) { return s.followed.velocity.y; }},
        {{"lost_impacts", phrase("Energy lost in impacts"), "J"},
         [](S s) { return s.world.ledger.lost.impacts; }},
        {{"lost_drag", phrase("Energy lost to drag"), "J"},
         [](S s) { return s.world.ledger.lost.drag; }},
        {{"lost_flocking", phrase("Energy lost to flocking"), "J"},
         [](S s) { return s.world.ledger.lost.flocking; }},
        {{"lost_edits", phrase("Energy lost to edits"), "J"},
         [](S s) { return s.world.ledger.lost.edits; }},
        {{"rotational", phrase("Rotational energy"), "J"},
         [](S s) { return s.moments.rotational; }},
        {{"translational", phrase("Translational energy"), "J"},
         [](S s) { return s.moments.kinetic; }},
        {{"lost_friction", phrase("Energy lost to friction"), "J"},
         [](S s) { return s.world.ledger.lost.friction; }},
        {{"spin", phrase("Ball's spin"), "rad/s"}, [](S s) { return s.followed.spin; }},
        {{"heat_in", phrase("Heat in"), "J"}, [](S s) { return 0.0 - s.world.ledger.lost.heat; }},
        {{"work_in", phrase("Work in"), "J"}, [](S s) { return 0.0 - s.world.ledger.lost.work; }},
        {{"piston_position", phrase("Piston's position"), "m"}, [](S s) { return s.piston.place; }},
        {{"piston_velocity", phrase("Piston's velocity"), "m/s"},
         [](S s) { return s.piston.velocity; }},
        {{"piston_pressure", phrase("Pressure on the piston"), "N/m"},
         [](S s) { return s.world.ledger.pistonForce.at(s.world.time) / s.piston.width; }},
        {{"area", phrase("Area"), "m²"}, [](S s) { return s.piston.place * s.piston.width; }},
        {{"piston_kinetic", phrase("Pistons' kinetic energy"), "J"},
         [](S s) { return s.moments.pistonKinetic; }},
        {{"elastic", phrase("Energy in springs"), "J"}, [](S s) { return elasticEnergy(s.world); }},
        {{"tension", phrase("Tension on the ball"), "N"}, [](S s) { return s.tension; }},
    };
    return rows;
}

} // namespace

std::vector<Channel> ballChannels() {
    std::vector<Channel> channels;
    for (const ChannelRow& row : channelRows())
        channels.push_back(row.channel);
    return channels;
}

Readings readingsOf(const World& now, BallId followed) {
    return readingsOf(now, momentsOf(now), followed);
}

Readings readingsOf(const World& now, const Moments& moments, BallId followed) {
    const Ball* ball = now.find(followed);
    const Sample sample{now,
                        moments,
                        Energies(moments, now.ledger, now.conditions.forces.gravity.value()),
                        ball != nullptr ? *ball
                                        : Ball{.position = {undefined, undefined},
                                               .velocity = {undefined, undefined},
                                               .spin = undefined},
                        PistonSample::of(now),
                        tensionOn(followed, now)};
    Readings readings;
    readings.reserve(channelRows().size());
    for (const ChannelRow& row : channelRows())
        readings.push_back(row.read(sample));
    return readings;
}

double meanPressure(const World& world) {
    return world.box.edges == Edges::Open || world.time == 0
               ? undefined
               : world.ledger.pressureIntegral / world.time;
}

} // namespace carom::balls
