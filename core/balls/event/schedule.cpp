#include "core/balls/event/schedule.h"

#include "core/balls/geometry/contact_time.h"
#include "core/balls/memory.h"

#include <bit>
#include <numeric>
#include <ranges>

namespace carom::balls::event {
namespace {

constexpr int orderBits = EventQueue::orderBits;

/// A surface and its lap as one number, for an event's order.
constexpr std::uint32_t laps = 3;
std::uint32_t numberOf(Surface surface) {
    return (surface.index * laps + static_cast<std::uint32_t>(surface.lap.y + 1)) * laps +
           static_cast<std::uint32_t>(surface.lap.x + 1);
}

enum Direction : std::uint32_t { Left, Right, Down, Up };

/// In the units of Slice::work.
constexpr std::int64_t predictionWork = 22;
constexpr std::int64_t obstacleWork = 10;
/// More neighbours than this show that the balls have moved away from where the cells are fine.
constexpr std::int64_t crowd = 40;
constexpr std::int64_t crowdWear = 50;
/// A rebuild waits for this many times its own work, and for about a millisecond's.
constexpr std::int64_t rebuildPayback = 200;
constexpr std::int64_t leastWear = 100'000;
/// A falling grid is rebuilt before the rounding of its place is this share of its overshoot.
constexpr double fallRoundingShare = 1e-4;

/// With more balls than this, waiting for memory costs more than asking for it early.
constexpr std::size_t ballsInCache = 5000;

/// Until a coordinate leaves [low, high], and whether it leaves upward.
inline std::pair<double, bool> timeToLeave(double low, double high, double position,
                                           double velocity, double acceleration) {
    if (acceleration == 0) {
        const bool upward = velocity > 0;
        const std::array<double, 2> gaps{position - low, high - position};
        return {velocity == 0 ? never : std::max(gaps[upward], 0.0) / std::abs(velocity), upward};
    }
    const double down = low > -never ? timeToClose(position - low, velocity, acceleration) : never;
    const double up = high < never ? timeToClose(high - position, -velocity, -acceleration) : never;
    return {std::min(down, up), up < down};
}

/// One bit for each of up to 64 neighbours: whether it is on course to hit the ball. Most recede
/// or pass by; dropping them with neither a branch nor a store is what makes this fast.
template <class FlightOf>
std::uint64_t threatsAmong(std::span<const Slot> neighbours, const Body* bodies, Flight own,
                           double radius, FlightOf flightOf) {
    std::uint64_t threats = 0;
    for (const auto other : std::views::reverse(neighbours)) {
        const Body& body = bodies[other];
        const Flight flight = flightOf(body);
        const Vec2 apart = flight.position - own.position;
        const Vec2 relative = flight.velocity - own.velocity;
        const double reach = radius + body.radius;
        const double miss = cross(apart, relative);
        threats = 2 * threats +
                  (static_cast<unsigned>(dot(apart, relative) < 0) &
                   static_cast<unsigned>(miss * miss <= dot(relative, relative) * (reach * reach)));
    }
    return threats;
}

} // namespace

Surface Schedule::Event::surface() const {
    return {target / laps / laps, Lap::of(static_cast<int>(target % laps) - 1,
                                          static_cast<int>(target / laps % laps) - 1)};
}

Schedule::Schedule(const World& world)
    : gravity_(world.conditions.forces.gravity.value()), falling_(gravity_ != Vec2{}),
      surfaces_(std::make_shared<const Surfaces>(world)), pistons_(world) {
    bodies_.reserve(static_cast<std::size_t>(std::ranges::count(world.balls, false, &Ball::fixed)));
    for (std::uint32_t rank = 0; rank < world.balls.size(); ++rank)
        if (const Ball& ball = world.balls[rank]; !ball.fixed)
            bodies_.push_back({{ball.position, ball.velocity}, 0, ball.radius, ball.mass, 0, rank});
    copied_.resize(bodies_.size() + CellGrid::copySlack);
}

void Schedule::rebuild(double now) {
    wear_ = 0;
    grid_ = CellGrid(bodies_, *surfaces_);
    sortByCell();
    if (falling_ && surfaces_->count() == 0 && !bodies_.empty())
        dropGrid(now);
    queue_.reset(bodies_.size());
    const auto count = static_cast<Slot>(bodies_.size());
    for (Slot slot = 0; slot < count; ++slot)
        grid_.add(slot, bodies_[slot].radius, plans_[slot].cell);
    pistonPlans_.clear();
    for (Slot slot = 0; slot < count; ++slot)
        predict(slot, now);
    wide_.clear();
    for (Slot slot = 0; slot < count && !pistons_.empty(); ++slot)
        if (grid_.isWide(bodies_[slot].radius))
            wide_.push_back(slot);
    pistonPlans_.resize(pistons_.size());
    for (std::size_t piston = 0; piston < pistons_.size(); ++piston)
        predictPiston(piston, now);
    charge(predictionWork * surfaces_->count());
    wearAllowed_ = leastWear + rebuildPayback * wear_;
    wear_ = 0;
}

void Schedule::dropGrid(double now) {
    Vec2 velocity;
    for (const Body& body : bodies_)
        velocity += body.flight.velocity / static_cast<double>(bodies_.size());
    gridOrigin_ = Body{{{}, velocity}, now};
    // Balls that are already far away lose nothing by falling as far again.
    const double farthest = fallRoundingShare * grid_.overshoot() / roundoff +
                            length(bodies_[bodies_.size() / 2].flight.position);
    gridExpiry_ = now + timeToClose(farthest, -length(velocity), -length(gravity_));
}

void Schedule::sortByCell() {
    std::vector<Cell> cells(bodies_.size());
    std::vector<Slot> starts(grid_.size() + 1);
    for (std::size_t slot = 0; slot < bodies_.size(); ++slot) {
        cells[slot] = grid_.cellOf(bodies_[slot].flight.position);
        ++starts[grid_.indexOf(cells[slot]) + 1];
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    std::vector<Body> sorted(bodies_.size());
    plans_.resize(bodies_.size());
    for (std::size_t slot = 0; slot < bodies_.size(); ++slot) {
        const Slot place = starts[grid_.indexOf(cells[slot])]++;
        sorted[place] = bodies_[slot];
        plans_[place] = {.cell = cells[slot]};
    }
    bodies_ = std::move(sorted);
}

Schedule::Event Schedule::nextOfBalls() {
    const EventQueue::Entry top = queue_.top();
    if (top.time == never)
        return {};
    if (bodies_.size() > ballsInCache)
        fetchAhead();
    const auto kind = static_cast<Kind>(top.order >> (2 * orderBits));
    if (kind != Kind::Pair)
        return {top.time, kind, top.slot,
                static_cast<std::uint32_t>(top.order & ((1U << orderBits) - 1))};
    const Plan& plan = plans_[top.slot];
    return {top.time, bodies_[plan.partner].turns == plan.partnerTurns ? kind : Kind::Stale,
            top.slot, plan.partner};
}

// Each stage reads only what the one before it asked for, an event or two ago.
void Schedule::fetchAhead() const {
    const auto fetchBall = [&](Slot slot) {
        prefetch(&bodies_[slot]);
        prefetch(&plans_[slot]);
        queue_.fetch(slot);
    };
    fetchBall(queue_.soon(6));
    const Plan& plan = plans_[queue_.soon(4)];
    fetchBall(plan.partner);
    grid_.fetchCellsAround(plan.cell);
    grid_.fetchResidentsAround(plans_[queue_.soon(2)].cell, bodies_.data());
}

void Schedule::predict(Slot slot, double now) {
    Plan& plan = plans_[slot];
    plan.time = never;
    if (!grid_.isWide(bodies_[slot].radius))
        tryBlock<3, 3>(slot, {plan.cell.column - 1, plan.cell.row - 1}, now);
    enqueue(slot, now);
}

Vec2 Schedule::cross(const Event& event) {
    Body& body = bodies_[event.slot];
    Cell& cell = plans_[event.slot].cell;
    const bool sideways = event.target < Down;
    const int step = event.target % 2 == 0 ? -1 : 1;

    grid_.remove(event.slot, body.radius, cell);
    const auto column = grid_.columns().image(cell.column + (sideways ? step : 0));
    const auto row = grid_.rows().image(cell.row + (sideways ? 0 : step));
    cell = {column.cell, row.cell};
    grid_.add(event.slot, body.radius, cell);
    const Vec2 moved = surfaces_->shift(Lap::of(-column.lap, -row.lap));
    body.flight.position += moved;

    if (!grid_.isWide(body.radius)) {
        if (sideways)
            tryBlock<1, 3>(event.slot, {cell.column + step, cell.row - 1}, event.time);
        else
            tryBlock<3, 1>(event.slot, {cell.column - 1, cell.row + step}, event.time);
    }
    enqueue(event.slot, event.time);
    return moved;
}

template <int Columns, int Rows>
void Schedule::tryBlock(Slot slot, Cell first, double now) {
    const bool overEdge = surfaces_->wraps() && (first.column < 0 || first.row < 0 ||
                                                 first.column + Columns > grid_.columns().cells() ||
                                                 first.row + Rows > grid_.rows().cells());
    if (overEdge) {
        for (int y = 0; y < Rows; ++y) {
            for (int x = 0; x < Columns; ++x) {
                const auto column = grid_.columns().image(first.column + x);
                const auto row = grid_.rows().image(first.row + y);
                const std::size_t index = grid_.indexOf({column.cell, row.cell});
                tryCopied(slot, grid_.copyResidents(index, copied_.data()),
                          Lap::of(column.lap, row.lap), now);
            }
        }
        return;
    }
    Slot* end = copied_.data();
    for (int y = 0; y < Rows; ++y) {
        const std::size_t start = grid_.indexOf({first.column, first.row + y});
        for (std::size_t x = 0; x < Columns; ++x)
            end = grid_.copyResidents(start + x, end);
    }
    tryCopied(slot, end, {}, now);
}

void Schedule::tryCopied(Slot slot, const Slot* end, Lap lap, double now) {
    Flight own = bodies_[slot].at(now, gravity_);
    if (lap != Lap{})
        own.position -= surfaces_->shift(lap);
    const auto fallen = [now, gravity = gravity_](const Body& body) {
        return body.at(now, gravity);
    };
    const auto coasted = [now](const Body& body) {
        const auto [position, velocity] = body.flight;
        return Flight{position + velocity * (now - body.time), velocity};
    };
    const double radius = bodies_[slot].radius;
    const std::int64_t tried = end - copied_.data();
    constexpr std::int64_t batch = std::numeric_limits<std::uint64_t>::digits;
    for (std::int64_t done = 0; done < tried; done += batch) {
        const std::span<const Slot> some(copied_.data() + done,
                                         static_cast<std::size_t>(std::min(batch, tried - done)));
        for (auto threats = falling_ ? threatsAmong(some, bodies_.data(), own, radius, fallen)
                                     : threatsAmong(some, bodies_.data(), own, radius, coasted);
             threats != 0; threats &= threats - 1)
            tryBall(slot, some[static_cast<std::size_t>(std::countr_zero(threats))], lap, now);
    }
    charge(tried);
    wear_ += crowdWear * std::max<std::int64_t>(tried - crowd, 0);
}

void Schedule::tryBall(Slot slot, Slot other, Lap lap, double now) {
    const Body& first = bodies_[slot];
    const Body& second = bodies_[other];
    // Starting from the later turn, not from now, gives the same time whenever the pair is tried.
    const double start = std::max(first.time, second.time);
    Flight target = second.at(start, gravity_);
    if (lap != Lap{})
        target.position += surfaces_->shift(lap);
    const double seconds =
        timeToBall(first.at(start, gravity_), target, first.radius + second.radius);
    const double time = std::max(start + seconds, now);
    const std::uint64_t order = EventQueue::orderOf(Kind::Pair, std::min(first.rank, second.rank),
                                                    std::max(first.rank, second.rank));
    Plan& plan = plans_[slot];
    if (time < plan.time || (time == plan.time && order < plan.order))
        plan = {time, order, other, second.turns, plan.cell};
}

void Schedule::trySurface(const Body& body, Surface surface, SurfaceSearch& search) const {
    if (std::abs(surface.lap.x) > 1 || std::abs(surface.lap.y) > 1 || surface == search.ignored)
        return;
    const double time =
        body.time + surfaces_->timeOfTouch(surface, body.flight, search.acceleration, body.radius,
                                           search.time - body.time);
    const std::uint32_t number = numberOf(surface);
    if (time < search.time ||
        (time == search.time && time < never && number < search.found.value_or(number + 1))) {
        search.time = time;
        search.found = number;
    }
}

void Schedule::tryGuests(Slot slot, std::size_t index, Lap lap, double now, SurfaceSearch& search) {
    grid_.forGuests(index, [&](const CellGrid::Guest& guest) {
        if (!guest.moving)
            trySurface(bodies_[slot], {guest.index, guest.lap + lap}, search);
        else if (guest.index != slot)
            tryBall(slot, guest.index, guest.lap + lap, now);
        charge(guest.moving ? 1 : obstacleWork);
    });
}

EventQueue::Entry Schedule::nextCrossing(Slot slot, double now) const {
    const Body& body = bodies_[slot];
    const Cell cell = plans_[slot].cell;
    auto [position, velocity] = body.at(now, gravity_);
    Vec2 acceleration = gravity_;
    if (gridOrigin_) {
        const Flight origin = gridOrigin_->at(now, gravity_);
        position -= origin.position;
        velocity -= origin.velocity;
        acceleration = {};
    }
    const double extra = grid_.overshoot();
    const GridAxis& columns = grid_.columns();
    const GridAxis& rows = grid_.rows();
    const auto [acrossTime, right] =
        timeToLeave(columns.low(cell.column) - extra, columns.high(cell.column) + extra, position.x,
                    velocity.x, acceleration.x);
    const auto [upTime, up] = timeToLeave(rows.low(cell.row) - extra, rows.high(cell.row) + extra,
                                          position.y, velocity.y, acceleration.y);
    const std::array<std::uint32_t, 2> directions{right ? Right : Left, up ? Up : Down};
    return {now + std::min(acrossTime, upTime),
            EventQueue::orderOf(Kind::Crossing, body.rank, directions[upTime < acrossTime]), slot};
}

void Schedule::enqueue(Slot slot, double now) {
    const Body& body = bodies_[slot];
    const Plan& plan = plans_[slot];
    const Cell cell = plan.cell;
    EventQueue::Entry first = nextCrossing(slot, now);

    SurfaceSearch search{gravity_, first.time};
    if (const auto found = resting_.find(slot); found != resting_.end())
        search = {found->second.acceleration, first.time, found->second.surface};
    const double reach = body.radius + 2 * grid_.overshoot();
    const Vec2 box = surfaces_->boxSize();
    if (surfaces_->sides() > 0 &&
        (std::min(grid_.columns().low(cell.column), grid_.rows().low(cell.row)) <= reach ||
         grid_.columns().high(cell.column) + reach >= box.x ||
         grid_.rows().high(cell.row) + reach >= box.y))
        for (std::uint32_t side = 0; side < surfaces_->sides(); ++side)
            trySurface(body, {side}, search);
    if (grid_.isWide(body.radius))
        grid_.forRimCells(cell, body.radius, [&](std::size_t index, Lap lap) {
            tryCopied(slot, grid_.copyResidents(index, copied_.data()), lap, now);
            tryGuests(slot, index, lap, now, search);
            charge(1);
        });
    else
        tryGuests(slot, grid_.indexOf(cell), {}, now, search);

    first = std::min(first, {plan.time, plan.order, slot});
    if (search.found)
        first =
            std::min(first, {std::max(search.time, now),
                             EventQueue::orderOf(Kind::Surface, body.rank, *search.found), slot});
    queue_.set(first);
    if (!pistonPlans_.empty())
        tryPistons(slot, now);
    charge(predictionWork);
}

std::size_t Schedule::bytes() const {
    return bytesOf(bodies_, plans_, copied_) + surfaces_->bytes() + grid_.bytes() + queue_.bytes();
}

} // namespace carom::balls::event
