#pragma once

#include "core/balls/contact/impact.h"
#include "core/balls/piston/axial_motion.h"

namespace carom::balls {

/// A world's pistons in motion, for either engine: their order, the chambers between them, and when
/// a driven one has to halt. They are numbered as in World::pistons. Times are on the engine's own
/// clock, which starts at 0.
class Pistons {
public:
    static constexpr std::size_t boxEnd = ~std::size_t{0}; ///< in place of a piston's number
    /// A piston's face, or the way to its neighbour.
    enum Side : std::uint8_t { Lower, Upper };

    explicit Pistons(const World& world);

    [[nodiscard]] std::size_t size() const { return movers_.size(); }
    [[nodiscard]] bool empty() const { return movers_.empty(); }
    /// As it was at the start.
    [[nodiscard]] const Piston& operator[](std::size_t index) const { return movers_[index].start; }
    [[nodiscard]] const AxialMotion& motionOf(std::size_t index) const {
        return movers_[index].motion;
    }
    /// The next piston on the same axis, or the box's end.
    [[nodiscard]] std::size_t neighbourOf(std::size_t index, Side side) const {
        return movers_[index].neighbours[side];
    }
    [[nodiscard]] AxialMotion motionBeside(std::size_t index, Side side) const;
    /// A unit vector out of that face.
    [[nodiscard]] Vec2 normalOf(std::size_t index, Side side) const {
        return directionOf((*this)[index].axis) * (side == Upper ? 1 : -1);
    }
    /// The pistons below and above a point of the start, along an axis.
    [[nodiscard]] std::array<std::size_t, 2> around(Vec2 point, Axis axis) const;
    /// m: how near a ball's centre comes. It is a rounding more than the radius, so that a piston
    /// that stands at a side of the box takes the hits.
    [[nodiscard]] double clearanceOf(double radius) const {
        return radius + 2 * gapNoise(boxSize_, 0);
    }

    /// Gives a free piston a new place and velocity.
    void deflect(std::size_t index, double time, double place, double velocity);

    /// When a driven piston has to change its motion.
    struct Limit {
        Meeting when;
        std::size_t index = 0;
        std::optional<Side> face = std::nullopt; ///< that runs out of room; none for its stop
    };
    [[nodiscard]] Limit nextLimit(std::size_t index, double now) const;
    void take(const Limit& limit, Ledger& ledger);
    void halt(std::size_t index, double time, Ledger& ledger, bool crushing = true);

    /// Books a ball's impact after a flight of `radii` of its own. If the balls have jammed before
    /// that face, returns the driven piston behind it, which has to halt.
    [[nodiscard]] std::optional<std::size_t> bookHit(std::size_t index, Side face, double time,
                                                     const Impact<double>& impact, double radii,
                                                     Ledger& ledger);
    /// Whether that is the face whose pressure the ledger follows.
    [[nodiscard]] bool isGauged(std::size_t index, Side face) const {
        return index == 0 && face == gaugedFace_;
    }
    /// m: the length of all that bounds a chamber with balls in it.
    [[nodiscard]] double wettedPerimeter(double time) const;

    /// From here on the clock calls the moment `before` by the name `now`.
    void restartClock(double before, double now);
    [[nodiscard]] double worldTime(double time) const { return epoch_ + time; }
    /// Gives the world's pistons their state.
    void put(World& world, double time) const;

private:
    /// Sums over a face's latest hits.
    struct Hits {
        int count = 0;
        double since = 0; ///< on the world's clock
        double radii = 0;
        double closingSpeed = 0;
        double advance = 0; ///< of the face's speeds into the chamber
        double impulse = 0;
    };
    struct Mover {
        Piston start;
        AxialMotion motion;
        double startPlace = 0;
        std::array<std::size_t, 2> neighbours = {boxEnd, boxEnd};
        /// m: how narrow the chamber on each side can be, before its balls are sure to be crushed.
        std::array<double, 2> leastRoom = {};
        double perimeterSlope = 0; ///< of the wetted perimeter, by its place
        std::array<Hits, 2> hits = {};
    };

    void measureChambers(const World& world);

    std::vector<Mover> movers_;
    std::array<std::vector<std::size_t>, 2> orders_; ///< along each axis
    Vec2 boxSize_;
    double epoch_;
    double startPerimeter_ = 0;
    double weight_ = 0; ///< N, of all that can move
    double gaugeMemory_ = 0;
    Side gaugedFace_ = Lower;
};

} // namespace carom::balls
