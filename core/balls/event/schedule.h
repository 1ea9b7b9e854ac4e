#pragma once

#include "core/balls/event/cell_grid.h"
#include "core/balls/event/meetings.h"
#include "core/balls/event_queue.h"
#include "core/balls/geometry/surfaces.h"
#include "core/balls/piston/pistons.h"

#include <map>
#include <memory>
#include <optional>

namespace carom::balls::event {

/// The moving balls, and what each will meet next. All times are on the local clock.
///
/// Each ball has one event: the earliest that it found when it last looked. A ball that turns does
/// not tell those that expected to meet it; they find out when their event comes up. They need not
/// look again before the time of the runner-up, since any ball that has turned or come near in the
/// meantime has looked for itself.
class Schedule {
public:
    /// At one instant, events are taken in this order.
    enum class Kind : std::uint8_t {
        Review,   ///< the ball must look again
        Crossing, ///< into the next cell
        Pair,
        Surface,
        Stale,  ///< the partner has turned since
        Piston, ///< see planOf(); these are kept outside the queue
    };
    struct Event {
        double time = never;
        Kind kind = Kind::Crossing;
        Slot slot = 0;
        std::uint32_t target = 0; ///< a direction, the partner's slot, a surface or a piston

        [[nodiscard]] Surface surface() const;
    };

    /// A ball whose last hops are being passed over.
    struct Resting {
        Surface surface;
        Vec2 acceleration; ///< along the surface
    };

    /// What a piston will meet next. It looks only at the balls in the cells along it, so a change
    /// of its course costs no more than those.
    struct PistonPlan {
        enum Meets : std::uint8_t { Nothing, Ball, Neighbour, Limit };

        int firstCell = 0; ///< along its axis
        int lastCell = -1;
        Meeting when = {};
        Meets meets = Nothing;
        std::optional<Pistons::Side> face = std::nullopt;
        Slot slot = 0;
        std::uint32_t turns = 0; ///< the ball's, when it was foreseen
    };

    /// Holds the world's moving balls at time 0. Nothing is predicted until rebuild().
    explicit Schedule(const World& world);

    [[nodiscard]] std::span<Body> bodies() { return bodies_; }
    [[nodiscard]] std::span<const Body> bodies() const { return bodies_; }
    [[nodiscard]] const Surfaces& surfaces() const { return *surfaces_; }
    [[nodiscard]] Vec2 gravity() const { return gravity_; }

    /// Fits new cells to the bodies, which are all up to date, gives out new slots, and predicts.
    void rebuild(double now);
    /// Whether a rebuild is due: enough work has gone by to pay for it, which is sooner in crowded
    /// cells, or the grid has fallen far.
    [[nodiscard]] bool worn(double now) const { return wear_ > wearAllowed_ || now > gridExpiry_; }

    /// Fills in the earliest event. On the way it takes a few that change no flight, if they come
    /// first.
    void findNext(Event& event);
    /// Finds the next event of a ball that has turned, or is due a review.
    void predict(Slot slot, double now);
    void predict(Slot one, Slot other, double now);
    /// Takes a stale event.
    void dismiss(Slot slot, double now);
    /// Takes a crossing. Returns how far the ball was moved to keep it in a wrapped box.
    Vec2 cross(const Event& event);
    /// From now on the ball slides on a surface, and so never hits it.
    void rest(Slot slot, const Resting& resting) { resting_[slot] = resting; }
    [[nodiscard]] const std::map<Slot, Resting>& resting() const { return resting_; }

    [[nodiscard]] Pistons& pistons() { return pistons_; }
    [[nodiscard]] const Pistons& pistons() const { return pistons_; }
    /// As far as it still holds.
    [[nodiscard]] PistonPlan planOf(std::size_t piston) const;
    void predictPiston(std::size_t piston, double now);
    [[nodiscard]] AxialMotion axialMotionOf(Slot slot, Axis axis) const;

    /// All the work so far, in the units of Slice::work.
    [[nodiscard]] std::int64_t work() const { return work_; }
    [[nodiscard]] std::size_t bytes() const;

private:
    /// A ball's cell, and its meetings, which outlive crossings. With the ball itself as the
    /// partner, their time is that of a review.
    struct alignas(32) Plan : Meetings {
        Cell cell;
    };

    /// The search for the first surface that a ball hits.
    struct SurfaceSearch {
        Vec2 acceleration;
        double time = never; ///< a horizon, then the earliest contact so far
        std::optional<Surface> ignored = std::nullopt; ///< the one that the ball lies on
        std::optional<std::uint32_t> found = std::nullopt;
    };

    void trySurface(const Body& body, Surface surface, SurfaceSearch& search) const;
    void sortByCell();
    void dropGrid(double now);
    void fetchAhead() const;
    void lookAround(Slot slot, double now);
    void enter(Slot slot, Cell cell, std::uint32_t direction, double now);
    void tryBall(Slot slot, Slot other, Lap lap, double now);
    [[nodiscard]] std::uint64_t orderOfMeeting(Slot slot, Slot partner) const;
    void tryCopied(Slot slot, Slot* end, Lap lap, double now);
    void tryOneByOne(Slot slot, std::span<const Slot> others, Lap lap, double now);
    /// Whether a block of cells reaches past a wrapped edge.
    [[nodiscard]] bool overEdge(Cell first, Cell last) const;
    /// Tries the residents of the cells for which `forCells` calls visit(index, lap).
    template <class ForCells>
    void tryCells(Slot slot, double now, ForCells forCells);
    void tryBlockOverEdge(Slot slot, Cell first, Cell last, double now);
    void tryGuests(Slot slot, std::size_t index, Lap lap, double now, SurfaceSearch& search);
    struct Crossing;
    /// Quick for a straight flight along neither axis.
    [[nodiscard]] Crossing nextCrossing(Slot slot, double now) const;
    [[nodiscard]] Crossing nextCrossingOfAnyFlight(Slot slot, double now) const;
    /// Adds what depends on the ball's cell to its plan, and queues the earliest.
    void enqueue(Slot slot, double now);
    [[nodiscard]] bool nearSide(Cell cell, double radius) const;
    /// Tries all but an ordinary ball's fellow residents. Returns the first surface that it hits
    /// by the `horizon`, if any.
    EventQueue::Entry trySurroundings(Slot slot, double now, double horizon);
    void tryPiston(Slot slot, std::size_t piston, double now);
    void tryPistons(Slot slot, double now);
    [[nodiscard]] Event nextOfPistons() const;
    void charge(std::int64_t work) {
        work_ += work;
        wear_ += work;
    }

    Vec2 gravity_;
    bool falling_;
    MeetingSearch searchAfterTurn_, searchInFlight_;
    std::shared_ptr<const Surfaces> surfaces_;
    BigVector<Body> bodies_;
    BigVector<Plan> plans_;
    CellGrid grid_;
    /// With nothing fixed to hit, the grid falls with the balls, whose speed has no bound.
    std::optional<Body> gridOrigin_;
    double gridExpiry_ = never;
    EventQueue queue_;
    std::vector<Slot> copied_; ///< working space: residents to try
    std::map<Slot, Resting> resting_;
    Pistons pistons_;
    std::vector<PistonPlan> pistonPlans_;
    std::vector<Slot> wide_; ///< the balls that are no residents; listed only for pistons
    std::int64_t work_ = 0;
    std::int64_t wear_ = 0;
    std::int64_t wearAllowed_ = 0;
};

} // namespace carom::balls::event
