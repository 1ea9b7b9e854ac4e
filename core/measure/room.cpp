#include "core/measure/room.h"

#include "core/balls/piston/axial_motion.h"

#include <set>

namespace carom::measure {
namespace {

Room wholeBox(Vec2 size) {
    return {size.x * size.y, {size.y, size.y, size.x, size.x}};
}

/// The box's two ends and the pistons between them, in order.
std::vector<double> partitionsAlong(balls::Axis axis, const balls::World& world) {
    std::vector<double> places{0, componentOf(world.box.size(), axis)};
    for (const balls::Piston& piston : world.pistons)
        if (piston.axis == axis)
            places.push_back(placeOf(piston));
    std::ranges::sort(places);
    return places;
}

std::size_t chamberAt(double place, const std::vector<double>& partitions) {
    const auto first = partitions.begin() + 1;
    return static_cast<std::size_t>(std::upper_bound(first, partitions.end() - 1, place) - first);
}

} // namespace

Room Room::of(const balls::World& world) {
    if (world.pistons.empty())
        return wholeBox(world.box.size());
    const std::vector<double> xs = partitionsAlong(balls::Axis::X, world);
    const std::vector<double> ys = partitionsAlong(balls::Axis::Y, world);
    std::set<std::pair<std::size_t, std::size_t>> chambers;
    for (const balls::Ball& ball : world.balls)
        if (!ball.fixed)
            chambers.insert({chamberAt(ball.position.x, xs), chamberAt(ball.position.y, ys)});
    Room room;
    for (const auto& [column, row] : chambers) {
        const Room own = wholeBox({xs[column + 1] - xs[column], ys[row + 1] - ys[row]});
        const std::array outermost{column == 0, column + 2 == xs.size(), row == 0,
                                   row + 2 == ys.size()};
        room.area += own.area;
        for (std::size_t side = 0; side < outermost.size(); ++side)
            room.sides[side] += outermost[side] ? own.sides[side] : 0;
    }
    return room;
}

Room Room::of(const Sight& now) {
    const Script& script = now.run().script();
    return mayChange(script) ? of(now.world()) : wholeBox(script.scene->balls().box.size());
}

bool Room::mayChange(const Script& script) {
    return !script.scene->balls().pistons.empty() || !script.log.empty();
}

Quantity sidePressure(std::size_t side) {
    const std::string name(balls::sideKeys[side].substr(std::string_view("box.").size()));
    constexpr std::array labels{phrase("Pressure, left"), phrase("Pressure, right"),
                                phrase("Pressure, bottom"), phrase("Pressure, top")};
    return {"pressure_" + name, Text::of(labels[side]), "N/m"};
}

std::array<double, 4> SideGauges::add(const balls::Ledger& ledger, const Room& room) {
    for (std::size_t side = 0; room_ && side < sums_.size(); ++side)
        if (const double length = (room_->sides[side] + room.sides[side]) / 2; length > 0)
            sums_[side] += (ledger.sideImpulses[side] - impulses_[side]) / length;
    room_ = room;
    impulses_ = ledger.sideImpulses;
    std::array<double, 4> known = sums_;
    for (std::size_t side = 0; side < known.size(); ++side)
        known[side] = room.sides[side] > 0 ? known[side] : unknown;
    return known;
}

} // namespace carom::measure
