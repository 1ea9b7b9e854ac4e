#include "core/balls/fill.h"

#include "core/balls/checks.h"
#include "core/balls/random.h"
#include "core/balls/space.h"
#include "core/model/error.h"

#include <fmt/format.h>

#include <cmath>
#include <numbers>

namespace carom::balls {
namespace {

/// Rows of sites, each of which can take one ball anywhere within `play` of it.
struct FillLattice {
    double columns = 0;
    double rows = 0;
    Vec2 pitch;
    Vec2 play;
    double stagger = 0; ///< of every second row

    [[nodiscard]] double sites() const { return columns * rows; }
};

/// How many `part`s fit in `whole`; 0.3 holds three of 0.1, although the doubles do not.
double timesIn(double whole, double part) {
    constexpr double rounding = 1e-15;
    return std::floor(whole / part * (1 + rounding));
}

/// About `wanted` equal cells, as square as can be and no smaller than a ball.
FillLattice cellLattice(Vec2 size, double diameter, double wanted) {
    const double mostColumns = timesIn(size.x, diameter);
    const double mostRows = timesIn(size.y, diameter);
    const double squareRows = std::ceil(std::sqrt(wanted * size.y / size.x));
    const double columns =
        std::min(mostColumns, std::ceil(wanted / std::min({squareRows, mostRows, wanted})));
    const double rows = std::min(mostRows, std::ceil(wanted / columns));
    const Vec2 pitch{size.x / columns, size.y / rows};
    return {columns,
            rows,
            pitch,
            {std::max(0.0, pitch.x - diameter), std::max(0.0, pitch.y - diameter)}};
}

/// Close packing, stretched to the region.
FillLattice staggeredLattice(Vec2 size, double diameter) {
    const double columns = timesIn(size.x - diameter / 2, diameter);
    if (columns < 1)
        return {};
    const double across = (size.x - diameter) / (columns - 0.5);
    const double nested = std::sqrt(std::max(0.0, diameter * diameter - across * across / 4));
    const double rows = timesIn(size.y - diameter, std::max(nested, diameter / 2)) + 1;
    return {columns, rows, {across, (size.y - diameter) / std::max(1.0, rows - 1)}, {}, across / 2};
}

/// The search for one fill's centres.
class FillPlacer {
public:
    FillPlacer(const Box& box, const Space& space, Vec2 corner, Vec2 size, double radius,
               Random& random)
        : box_(box), space_(space), first_(corner + Vec2{radius, radius}), size_(size),
          radius_(radius), random_(random) {}

    /// At least `count` centres if there is room, else as many as were found.
    std::vector<Vec2> centres(std::size_t count) {
        // What bounds the search when other bodies cover nearly all of the region.
        const double mostSites = 8 * static_cast<double>(count) + 65'536;
        constexpr double refinement = 1.5;
        const double diameter = 2 * radius_;
        const double finest = timesIn(size_.x, diameter) * timesIn(size_.y, diameter);
        for (auto wanted = static_cast<double>(count);
             wanted <= mostSites && best_.size() < count;) {
            const FillLattice lattice = cellLattice(size_, diameter, wanted);
            tryLattice(lattice);
            if (lattice.sites() >= finest)
                break;
            wanted = std::ceil(refinement * lattice.sites());
        }
        if (const FillLattice packed = staggeredLattice(size_, diameter);
            best_.size() < count && packed.sites() <= mostSites)
            tryLattice(packed);
        if (best_.size() < count)
            throwDarts(count, static_cast<std::size_t>(mostSites));
        return std::move(best_);
    }

private:
    void tryLattice(const FillLattice& lattice) {
        std::vector<Vec2> free;
        for (int row = 0; row < lattice.rows; ++row)
            for (int column = 0; column < lattice.columns; ++column) {
                const Vec2 site{column * lattice.pitch.x + (row % 2) * lattice.stagger,
                                row * lattice.pitch.y};
                const Vec2 centre = first_ + site + random_.within(lattice.play);
                if (space_.isFree(centre, radius_))
                    free.push_back(centre);
            }
        if (free.size() > best_.size())
            best_ = std::move(free);
    }

    /// Finds the gaps among other bodies that no lattice meets.
    void throwDarts(std::size_t count, std::size_t darts) {
        constexpr int mostMissesInARow = 4096;
        Space own(box_, {}, {});
        for (const Vec2 centre : best_)
            own.add({centre, {}, radius_});
        const Vec2 play = size_ - Vec2{2 * radius_, 2 * radius_};
        for (int misses = 0; darts > 0 && misses < mostMissesInARow && best_.size() < count;
             --darts) {
            const Vec2 centre = first_ + random_.within(play);
            ++misses;
            if (space_.isFree(centre, radius_) && own.isFree(centre, radius_)) {
                own.add({centre, {}, radius_});
                best_.push_back(centre);
                misses = 0;
            }
        }
    }

    const Box& box_;
    const Space& space_;
    Vec2 first_; ///< the lowest, leftmost centre
    Vec2 size_;
    double radius_;
    Random& random_;
    std::vector<Vec2> best_;
};

/// `thermalShare` is the share of all degrees of freedom that the temperature counts.
void drawVelocities(std::span<Ball> balls, const Fill& fill, double thermalShare, Random& random) {
    const double speed = fill.temperature ? 1 : fill.speed.value();
    const auto count = static_cast<double>(balls.size());
    Vec2 sum;
    for (Ball& ball : balls) {
        ball.velocity = {speed * random.normal(), speed * random.normal()};
        sum += ball.velocity;
    }
    const Vec2 mean = fill.temperature && count == 1 ? Vec2{} : sum / count;
    double kinetic = 0;
    for (Ball& ball : balls) {
        ball.velocity -= mean;
        kinetic += 0.5 * ball.mass * dot(ball.velocity, ball.velocity);
    }
    const double scale = fill.temperature
                             ? std::sqrt(thermalShare * count * fill.temperature->value() / kinetic)
                             : 1;
    for (Ball& ball : balls) {
        ball.velocity = ball.velocity * scale;
        if (fill.velocity != Point{})
            ball.velocity += fill.velocity.value();
    }
}

/// `ordinal` is the fill's place in the list, which also tells apart fills with equal seeds.
void placeFill(World& world, const Space& space, const Fill& fill, std::uint64_t ordinal,
               double thermalShare) {
    const std::string key = fmt::format("fill.{}", ordinal);
    checkFill(fill, world.box, key);
    const auto count = static_cast<std::size_t>(fill.count.value());
    if (count == 0)
        return;
    const double radius = fill.radius.value();
    const Vec2 from = fill.region ? fill.region->from.value() : Vec2{};
    const Vec2 to = fill.region ? fill.region->to.value() : world.box.size();
    const Vec2 size{std::abs(to.x - from.x), std::abs(to.y - from.y)};
    const auto refuse = [&](const Text& why) {
        return InputError(count == 1
                              ? say("{}: 1 ball of radius {} does not fit in {:g} × {:g} m: {}",
                                    key, radius, size.x, size.y, why)
                              : say("{}: {} balls of radius {} do not fit in {:g} × {:g} m: {}",
                                    key, count, radius, size.x, size.y, why),
                          key + ".count");
    };
    if (timesIn(std::min(size.x, size.y), 2 * radius) < 1)
        throw refuse(say("the region is narrower than a ball"));
    const double cover =
        fill.count.value() * std::numbers::pi * radius * radius / (size.x * size.y);
    constexpr double closePacking = 0.907; // π/√12
    constexpr double usualPacking = 0.7;   // what a large region is sure to take
    if (cover > closePacking) {
        // Along the edges, half a ball's width goes to waste.
        const double room = (size.x - radius) * (size.y - radius) * usualPacking /
                            (std::numbers::pi * radius * radius);
        throw refuse(say("they would cover {:.0f}% of it, and there is room for about {:.0f}",
                         100 * cover, std::max(1.0, std::floor(room))));
    }

    Random random(toUint64(Integer(fill.seed.exact())) + (ordinal << 32U));
    const Vec2 corner{std::min(from.x, to.x), std::min(from.y, to.y)};
    const std::vector<Vec2> centres =
        FillPlacer(world.box, space, corner, size, radius, random).centres(count);
    if (centres.size() < count)
        throw refuse(say("room was found for {}", centres.size()));

    Ball ball;
    ball.radius = radius;
    ball.mass = fill.mass.value();
    ball.name = fill.name;
    ball.colour = fill.colour;
    ball.spin = fill.spin.value();
    ball.inertia = fill.inertia.value();
    ball.material = computedMaterial(fill.material);
    // Selection sampling keeps the lattice's order, so neighbours get nearby ids.
    std::size_t missing = count;
    for (std::size_t site = 0; missing > 0; ++site)
        if (random.uniform() * static_cast<double>(centres.size() - site) <
            static_cast<double>(missing)) {
            ball.position = centres[site];
            ball.id = world.nextId++;
            world.balls.push_back(ball);
            --missing;
        }
    drawVelocities(std::span(world.balls).last(count), fill, thermalShare, random);
}

} // namespace

void placeFills(World& world, std::span<const Fill> fills) {
    Space space(world);
    auto total = static_cast<double>(world.balls.size());
    for (const Fill& fill : fills)
        total += fill.count.value();
    const double thermalShare = total > 1 && world.conservesMomentum() ? (total - 1) / total : 1;
    std::size_t known = 0;
    for (std::size_t ordinal = 0; ordinal < fills.size(); ++ordinal) {
        for (; known < world.balls.size(); ++known)
            space.add(world.balls[known]);
        placeFill(world, space, fills[ordinal], ordinal, thermalShare);
    }
}

} // namespace carom::balls
