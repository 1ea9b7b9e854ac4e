#include "core/balls/event/schedule.h"

#include "core/balls/geometry/contact_time.h"
#include "core/balls/memory.h"

#include <numeric>
#include <utility>

namespace carom::balls::event {
namespace {

constexpr int orderBits = EventQueue::orderBits;

Schedule::Kind kindOf(std::uint64_t order) {
    return static_cast<Schedule::Kind>(order >> (2 * orderBits));
}
std::uint32_t targetOf(std::uint64_t order) {
    return static_cast<std::uint32_t>(order & ((1U << orderBits) - 1));
}

/// A surface and its lap as one number, for an event's order.
constexpr std::uint32_t laps = 3;
std::uint32_t numberOf(Surface surface) {
    return (surface.index * laps + static_cast<std::uint32_t>(surface.lap.y + 1)) * laps +
           static_cast<std::uint32_t>(surface.lap.x + 1);
}

enum Direction : std::uint32_t { Left, Right, Down, Up };

Cell beyond(Cell cell, std::uint32_t direction) {
    static constexpr std::array<Cell, 4> steps{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};
    return {cell.column + steps[direction].column, cell.row + steps[direction].row};
}

/// In the units of Slice::work.
constexpr std::int64_t predictionWork = 12;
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

/// Until a coordinate leaves its cell, and whether it leaves upward.
std::pair<double, bool> timeToLeave(const GridAxis& axis, int cell, double position,
                                    double velocity, double acceleration) {
    if (acceleration == 0) {
        const bool upward = velocity > 0;
        return {velocity == 0 ? never : (axis.end(cell, upward) - position) / velocity, upward};
    }
    const double low = axis.low(cell);
    const double high = axis.high(cell);
    const double down = low > -never ? timeToClose(position - low, velocity, acceleration) : never;
    const double up = high < never ? timeToClose(high - position, -velocity, -acceleration) : never;
    return {std::min(down, up), up < down};
}

} // namespace

Surface Schedule::Event::surface() const {
    return {target / laps / laps, Lap::of(static_cast<int>(target % laps) - 1,
                                          static_cast<int>(target / laps % laps) - 1)};
}

Schedule::Schedule(const World& world)
    : gravity_(world.conditions.forces.gravity.value()), falling_(gravity_ != Vec2{}),
      searchAfterTurn_(meetingSearch(falling_, true)),
      searchInFlight_(meetingSearch(falling_, false)),
      surfaces_(std::make_shared<const Surfaces>(world)), pistons_(world) {
    bodies_.reserve(static_cast<std::size_t>(std::ranges::count(world.balls, false, &Ball::fixed)));
    for (std::uint32_t rank = 0; rank < world.balls.size(); ++rank)
        if (const Ball& ball = world.balls[rank]; !ball.fixed)
            bodies_.push_back({{ball.position, ball.velocity}, 0, ball.radius, ball.mass, 0, rank});
    copied_.resize(bodies_.size() + CellGrid::copySlack + searchLanes);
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
    BigVector<Body> sorted(bodies_.size());
    plans_.resize(bodies_.size());
    for (std::size_t slot = 0; slot < bodies_.size(); ++slot) {
        const Slot place = starts[grid_.indexOf(cells[slot])]++;
        sorted[place] = bodies_[slot];
        plans_[place] = {{}, cells[slot]};
    }
    bodies_ = std::move(sorted);
}

void Schedule::findNext(Event& event) {
    constexpr int mostOnTheWay = 8;
    for (int taken = 0;; ++taken) {
        const EventQueue::Entry& top = queue_.top();
        const double time = top.time;
        const Slot slot = top.slot;
        if (!pistonPlans_.empty() && nextOfPistons().time < time) {
            event = nextOfPistons();
            return;
        }
        if (time == never) {
            event = {};
            return;
        }
        if (bodies_.size() > ballsInCache)
            fetchAhead();
        Kind kind = kindOf(top.order);
        const std::uint32_t target = targetOf(top.order);
        const Plan& plan = plans_[slot];
        if (kind == Kind::Pair) {
            const Body& partner = bodies_[plan.partner];
            if (partner.turns == plan.partnerTurns) {
                const bool last = partner.rank == target;
                event = {time, kind, choose(last, slot, plan.partner),
                         choose(last, plan.partner, slot)};
                return;
            }
            kind = Kind::Stale;
        }
        if (taken == mostOnTheWay || worn(time) || kind == Kind::Surface ||
            (kind == Kind::Crossing && !grid_.holds(beyond(plan.cell, target)))) {
            event = {time, kind, slot, target};
            return;
        }
        if (kind == Kind::Crossing)
            enter(slot, beyond(plan.cell, target), target, time);
        else if (kind == Kind::Stale)
            dismiss(slot, time);
        else
            predict(slot, time);
    }
}

// Each stage reads only what the one before it asked for, two events ago.
inline void Schedule::fetchAhead() const {
    const std::span<const EventQueue::Entry> coming = queue_.coming();
    if (coming.size() < 9)
        return;
    const auto fetchBall = [&](Slot slot) {
        prefetch(&bodies_[slot]);
        prefetch(&plans_[slot]);
        queue_.fetch(slot);
    };
    fetchBall(coming[8].slot);
    fetchBall(plans_[coming[6].slot].partner);
    grid_.fetchCellsAround(plans_[coming[4].slot].cell);
    grid_.fetchCellsAround(plans_[plans_[coming[4].slot].partner].cell);

    const EventQueue::Entry& soon = coming[2];
    const Plan& plan = plans_[soon.slot];
    if (kindOf(soon.order) == Kind::Crossing) {
        if (const Cell next = beyond(plan.cell, targetOf(soon.order)); grid_.holds(next))
            grid_.fetchResidentsAhead(plan.cell, next, bodies_.data());
    } else if (bodies_[plan.partner].turns == plan.partnerTurns) {
        grid_.fetchResidentsAround(plan.cell, bodies_.data());
        grid_.fetchResidentsAround(plans_[plan.partner].cell, bodies_.data());
    }
}

void Schedule::predict(Slot slot, double now) {
    lookAround(slot, now);
    enqueue(slot, now);
}

// In this order, the processor works on one ball while it waits for the other's roots.
void Schedule::predict(Slot one, Slot other, double now) {
    lookAround(one, now);
    lookAround(other, now);
    enqueue(one, now);
    enqueue(other, now);
}

void Schedule::lookAround(Slot slot, double now) {
    Plan& plan = plans_[slot];
    plan.time = plan.runnerUp = never;
    plan.partner = slot;
    if (!grid_.isWide(bodies_[slot].radius)) {
        const Cell first{plan.cell.column - 1, plan.cell.row - 1};
        if (const Cell last{first.column + 2, first.row + 2}; overEdge(first, last))
            tryBlockOverEdge(slot, first, last, now);
        else
            tryCopied(slot, grid_.copyAround(slot, plan.cell, copied_.data()), {}, now);
    }
}

void Schedule::dismiss(Slot slot, double now) {
    Plan& plan = plans_[slot];
    plan.time = plan.runnerUp;
    plan.partner = slot;
    enqueue(slot, now);
}

Vec2 Schedule::cross(const Event& event) {
    const Cell next = beyond(plans_[event.slot].cell, event.target);
    const auto column = grid_.columns().image(next.column);
    const auto row = grid_.rows().image(next.row);
    const Vec2 moved = surfaces_->shift(Lap::of(-column.lap, -row.lap));
    bodies_[event.slot].flight.position += moved;
    enter(event.slot, {column.cell, row.cell}, event.target, event.time);
    return moved;
}

void Schedule::enter(Slot slot, Cell cell, std::uint32_t direction, double now) {
    const double radius = bodies_[slot].radius;
    grid_.remove(slot, radius, plans_[slot].cell);
    plans_[slot].cell = cell;
    grid_.add(slot, radius, cell);
    if (!grid_.isWide(radius)) {
        // The three cells that have become neighbours.
        const Cell middle = beyond(cell, direction);
        const int sideways = direction < Down ? 1 : 0;
        const Cell first{middle.column - 1 + sideways, middle.row - sideways};
        const Cell last{middle.column + 1 - sideways, middle.row + sideways};
        if (overEdge(first, last))
            tryBlockOverEdge(slot, first, last, now);
        else
            tryCopied(slot, grid_.copyLine(first, last, copied_.data()), {}, now);
    }
    enqueue(slot, now);
}

inline bool Schedule::overEdge(Cell first, Cell last) const {
    return surfaces_->wraps() &&
           (first.column < 0 || first.row < 0 || last.column >= grid_.columns().cells() ||
            last.row >= grid_.rows().cells());
}

template <class ForCells>
void Schedule::tryCells(Slot slot, double now, ForCells forCells) {
    Slot* end = copied_.data();
    Lap lapOfCopied;
    const auto tryAll = [&] {
        if (end != copied_.data())
            tryCopied(slot, std::exchange(end, copied_.data()), lapOfCopied, now);
    };
    forCells([&](std::size_t index, Lap lap) {
        if (lap != lapOfCopied)
            tryAll();
        lapOfCopied = lap;
        end = grid_.copyResidents(index, end);
    });
    tryAll();
}

void Schedule::tryBlockOverEdge(Slot slot, Cell first, Cell last, double now) {
    tryCells(slot, now, [&](auto visit) {
        const auto visitImage = [&](int x, int y) {
            const auto column = grid_.columns().image(x);
            const auto row = grid_.rows().image(y);
            visit(grid_.indexOf({column.cell, row.cell}), Lap::of(column.lap, row.lap));
        };
        // Along the edge, so that cells of one lap come together.
        if (first.row < 0 || last.row >= grid_.rows().cells()) {
            for (int y = first.row; y <= last.row; ++y)
                for (int x = first.column; x <= last.column; ++x)
                    visitImage(x, y);
        } else {
            for (int x = first.column; x <= last.column; ++x)
                for (int y = first.row; y <= last.row; ++y)
                    visitImage(x, y);
        }
    });
}

inline void Schedule::tryCopied(Slot slot, Slot* end, Lap lap, double now) {
    std::fill_n(end, searchLanes, slot);
    const std::span<const Slot> others(copied_.data(), end);
    const Body& body = bodies_[slot];
    const Setting setting{bodies_.data(), gravity_, lap == Lap{} ? Vec2{} : surfaces_->shift(lap)};
    if (!(body.time == now ? searchAfterTurn_ : searchInFlight_)(body, others, setting, now,
                                                                 plans_[slot]))
        tryOneByOne(slot, others, lap, now);
    const auto tried = std::ssize(others);
    charge(tried);
    if (tried > crowd)
        wear_ += crowdWear * (tried - crowd);
}

void Schedule::tryOneByOne(Slot slot, std::span<const Slot> others, Lap lap, double now) {
    for (const Slot other : others)
        tryBall(slot, other, lap, now);
}

inline std::uint64_t Schedule::orderOfMeeting(Slot slot, Slot partner) const {
    const std::uint32_t own = bodies_[slot].rank;
    const std::uint32_t theirs = bodies_[partner].rank;
    const std::uint32_t lower = std::min(own, theirs);
    static_assert(Kind::Review == Kind{});
    return EventQueue::orderOf(static_cast<unsigned>(Kind::Pair) * (partner != slot), lower,
                               own ^ theirs ^ lower);
}

void Schedule::tryBall(Slot slot, Slot other, Lap lap, double now) {
    const double time = timeOfMeeting(bodies_[slot], bodies_[other],
                                      {bodies_.data(), gravity_, surfaces_->shift(lap)}, now);
    if (time == never)
        return;
    Plan& plan = plans_[slot];
    const bool sooner = time != plan.time
                            ? time < plan.time
                            : orderOfMeeting(slot, other) < orderOfMeeting(slot, plan.partner);
    plan.add(time, sooner, other, bodies_[other].turns);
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

struct Schedule::Crossing {
    double seconds;
    std::uint32_t direction;

    static Crossing firstOf(double acrossTime, bool right, double upTime, bool up) {
        return {std::min(acrossTime, upTime),
                choose(upTime < acrossTime, Down + std::uint32_t{up}, Left + std::uint32_t{right})};
    }
};

inline Schedule::Crossing Schedule::nextCrossing(Slot slot, double now) const {
    const Body& body = bodies_[slot];
    const Vec2 velocity = body.flight.velocity;
    if (falling_ || velocity.x * velocity.y == 0)
        return nextCrossingOfAnyFlight(slot, now);
    const Cell cell = plans_[slot].cell;
    const Vec2 position = body.flight.position + velocity * (now - body.time);
    const bool right = velocity.x > 0;
    const bool up = velocity.y > 0;
    const Vec2 way =
        Vec2{grid_.columns().end(cell.column, right), grid_.rows().end(cell.row, up)} - position;
    return Crossing::firstOf(way.x / velocity.x, right, way.y / velocity.y, up);
}

Schedule::Crossing Schedule::nextCrossingOfAnyFlight(Slot slot, double now) const {
    const Cell cell = plans_[slot].cell;
    auto [position, velocity] = bodies_[slot].at(now, gravity_);
    Vec2 acceleration = gravity_;
    if (gridOrigin_) {
        const Flight origin = gridOrigin_->at(now, gravity_);
        position -= origin.position;
        velocity -= origin.velocity;
        acceleration = {};
    }
    const auto [acrossTime, right] =
        timeToLeave(grid_.columns(), cell.column, position.x, velocity.x, acceleration.x);
    const auto [upTime, up] =
        timeToLeave(grid_.rows(), cell.row, position.y, velocity.y, acceleration.y);
    return Crossing::firstOf(acrossTime, right, upTime, up);
}

inline bool Schedule::nearSide(Cell cell, double radius) const {
    const double reach = radius + 2 * grid_.overshoot();
    const Vec2 box = surfaces_->boxSize();
    return surfaces_->sides() > 0 &&
           (std::min(grid_.columns().low(cell.column), grid_.rows().low(cell.row)) <= reach ||
            grid_.columns().high(cell.column) + reach >= box.x ||
            grid_.rows().high(cell.row) + reach >= box.y);
}

EventQueue::Entry Schedule::trySurroundings(Slot slot, double now, double horizon) {
    const Body& body = bodies_[slot];
    const Cell cell = plans_[slot].cell;
    SurfaceSearch search{gravity_, horizon};
    if (const auto found = resting_.find(slot); found != resting_.end())
        search = {found->second.acceleration, horizon, found->second.surface};
    if (nearSide(cell, body.radius))
        for (std::uint32_t side = 0; side < surfaces_->sides(); ++side)
            trySurface(body, {side}, search);
    if (grid_.isWide(body.radius))
        tryCells(slot, now, [&](auto visit) {
            grid_.forRimCells(cell, body.radius, [&](std::size_t index, Lap lap) {
                visit(index, lap);
                tryGuests(slot, index, lap, now, search);
                charge(1);
            });
        });
    else
        tryGuests(slot, grid_.indexOf(cell), {}, now, search);
    if (!search.found)
        return {.slot = slot};
    return {std::max(search.time, now),
            EventQueue::orderOf(Kind::Surface, body.rank, *search.found), slot};
}

void Schedule::enqueue(Slot slot, double now) {
    const double radius = bodies_[slot].radius;
    const Plan& plan = plans_[slot];
    const auto [seconds, direction] = nextCrossing(slot, now);
    EventQueue::Entry first{std::max(now + seconds, now),
                            EventQueue::orderOf(Kind::Crossing, bodies_[slot].rank, direction),
                            slot};
    if (grid_.isWide(radius) || grid_.hasGuests(plan.cell) || nearSide(plan.cell, radius))
        if (const auto hit = trySurroundings(slot, now, first.time); hit < first)
            first = hit;

    const std::uint64_t order = orderOfMeeting(slot, plan.partner);
    bool meets = plan.time < first.time;
    if (plan.time == first.time) [[unlikely]]
        meets = order < first.order;
    queue_.set({std::min(plan.time, first.time), choose(meets, order, first.order), slot});
    if (!pistonPlans_.empty())
        tryPistons(slot, now);
    charge(predictionWork);
}

std::size_t Schedule::bytes() const {
    return bytesOf(bodies_, plans_, copied_) + surfaces_->bytes() + grid_.bytes() + queue_.bytes();
}

} // namespace carom::balls::event
