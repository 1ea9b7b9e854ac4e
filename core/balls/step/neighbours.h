#pragma once

#include "core/balls/geometry/surfaces.h"
#include "core/balls/step/body.h"
#include "core/balls/step/flags.h"
#include "core/balls/step/reference_solver.h"

#include <span>
#include <vector>

namespace carom::balls::step {

/// Something that a body could touch soon: another body, or a surface. Both bodies of a pair list
/// it; the one in the lower slot owns it, and only its entry holds the state.
struct Contact {
    static constexpr Slot firstSurface = 1U << 31;

    Slot other = 0;
    Lap lap = {}; ///< the image of the other that is near
    /// Its place in System::couplings, or 0. With one, a surface's number only keeps it distinct.
    std::uint16_t coupling : 14 = 0;
    bool rigid : 1 = false; ///< a rod: it is always held
    bool held : 1 = false;  ///< lasting: a solver sees to it, and no touch is predicted
    float grip = 0;         ///< its friction over its load
    float rollingGrip = 0;
    double load = 0; ///< N on the present leg

    [[nodiscard]] bool isPair() const { return other < firstSurface; }
    [[nodiscard]] bool isSurface() const { return !isPair() && coupling == 0; }
    [[nodiscard]] Surface surface() const { return {other - firstSurface, lap}; }
    /// Whether it is simply between two balls, where they are.
    [[nodiscard]] bool isPlain() const { return isPair() && lap == Lap{} && coupling == 0; }
    /// The order of a list.
    [[nodiscard]] std::uint64_t key() const {
        const auto byte = [](std::int8_t laps) { return static_cast<std::uint64_t>(laps + 128); };
        return std::uint64_t{other} << 32U | byte(lap.x) << 24U | byte(lap.y) << 16U | coupling;
    }
    /// The other body's entry for it, given whose this one is.
    [[nodiscard]] Contact twin(Slot slot) const { return {slot, Lap{} - lap, coupling, rigid}; }
    /// Gives a solver the last friction as its first guess.
    void guess(Grip& next, double normalImpulse) const {
        next.sliding.impulse = next.sliding.coefficient > 0 ? grip * normalImpulse : 0;
        next.rolling.impulse = next.rolling.coefficient > 0 ? rollingGrip * normalImpulse : 0;
    }
    void remember(const Grip& found, double normalImpulse) {
        const double perImpulse = normalImpulse > 0 ? 1 / normalImpulse : 0;
        grip = static_cast<float>(found.sliding.impulse * perImpulse);
        rollingGrip = static_cast<float>(found.rolling.impulse * perImpulse);
    }
    void release() {
        if (!rigid)
            *this = {other, lap, coupling};
    }
};

/// Neighbour lists (Verlet 1967). Each body stays in a bubble, and lists whatever that meets. A
/// body that leaves its bubble gets a new one, so the cost follows the motion, and a pile at rest
/// or a peg that nothing nears costs nothing.
class Neighbours {
public:
    Neighbours(const Box& box, std::size_t bodies)
        : bubbles_(box), lists_(bodies), marks_(bodies) {}

    /// Gives the body a bubble with about that much room to move, in m, and less in a crowd. The
    /// slot may be the next new one. Where the box wraps, the body may be moved by whole boxes:
    /// returns how far.
    Vec2 enclose(Slot slot, const Flight& flight, double radius, double room, double leastRoom,
                 const Surfaces& surfaces);

    /// Lists a contact with a coupling, which stays whatever becomes of the bubbles. Pistons have
    /// none, and list nothing else.
    void pin(Slot owner, const Contact& contact);

    /// m from the bubble's centre that the body's may go.
    [[nodiscard]] double roomOf(Slot slot, double radius) const {
        return bubbles_.radiusOf(slot) - radius;
    }
    [[nodiscard]] Vec2 centreOf(Slot slot) const { return bubbles_.centreOf(slot); }
    /// Seconds for which the body is sure to stay in its bubble; `never` if that is past `horizon`.
    [[nodiscard]] double timeInside(Slot slot, const Flight& flight, Vec2 acceleration,
                                    double radius, double horizon) const;
    /// A quick test: whether the body could go any way for the first `seconds` of its leg.
    [[nodiscard]] bool isWellInside(Slot slot, const Body& body, double seconds) const {
        const Vec2 offset = body.start.position - centreOf(slot);
        const double room =
            roomOf(slot, body.radius) -
            (taxicab(body.start.velocity) + taxicab(body.acceleration) * seconds / 2) * seconds;
        return room > 0 && dot(offset, offset) < room * room;
    }

    [[nodiscard]] std::span<const Contact> entries(Slot slot) const {
        return {pool_.data() + lists_[slot].first, lists_[slot].size};
    }
    [[nodiscard]] std::span<const Contact> owned(Slot slot) const {
        return entries(slot).subspan(lists_[slot].unowned);
    }
    std::span<Contact> owned(Slot slot) { return listOf(slot).subspan(lists_[slot].unowned); }
    /// Asks for the list of a body a little further on, to a loop that visits most.
    void fetchAfter(Slot slot) const {
        constexpr Slot ahead = 6;
        const std::span<const Contact> list =
            entries(std::min(slot + ahead, static_cast<Slot>(lists_.size() - 1)));
        prefetch(list.data());
        prefetch(list.data() + list.size() / 2);
        prefetch(list.data() + list.size());
    }

    /// A contact with the slot of its owner. It is good until a bubble moves.
    struct Handle {
        Slot owner;
        Contact* contact;

        [[nodiscard]] Slot opposite(Slot slot) const {
            return slot == owner ? contact->other : owner;
        }
    };
    /// The contact that a body's entry stands for.
    Handle resolve(Slot slot, const Contact& entry) {
        return slot < entry.other ? Handle{slot, place(slot, entry)}
                                  : Handle{entry.other, place(entry.other, entry.twin(slot))};
    }

    /// The plain contact of two balls. Failing that, one across a wrapped edge, which it becomes
    /// when one of them wraps, or null. `owner` is the lower slot.
    Contact* between(Slot owner, Slot other) {
        Contact* found = nullptr;
        for (Contact& entry : owned(owner))
            if (entry.other == other && entry.coupling == 0 &&
                (found == nullptr || entry.isPlain()))
                found = &entry;
        return found;
    }
    /// The pile marks the bodies whose contacts it knows. A change to those that a body owns
    /// takes its mark away, and so must whatever takes hold of one or lets go of it.
    void mark(Slot slot, bool marked) { marks_[slot] = Flag{marked}; }
    void unmarkAll() { std::ranges::fill(marks_, Flag{}); }
    [[nodiscard]] std::span<const Flag> marks() const { return marks_; }
    [[nodiscard]] bool isMarked(Slot slot) const { return marks_[slot].set; }

    /// Packs the lists in order, if they have become sparse.
    void compact();
    [[nodiscard]] std::size_t bytes() const;

private:
    /// A body's stretch of the pool, sorted by key.
    struct List {
        std::size_t first = 0;
        std::uint32_t size = 0;
        std::uint32_t capacity = 0;
        std::uint32_t unowned = 0;
    };

    std::span<Contact> listOf(Slot slot) {
        return {pool_.data() + lists_[slot].first, lists_[slot].size};
    }
    /// Where that entry is, or belongs.
    Contact* place(Slot slot, const Contact& entry) {
        return std::to_address(std::ranges::partition_point(
            listOf(slot), [key = entry.key()](const Contact& other) { return other.key() < key; }));
    }
    void insert(Slot slot, const Contact& entry);
    void resize(Slot slot, std::size_t size);
    /// Fills found_ with the bodies whose bubbles meet this one. False if they are more than
    /// `most`.
    bool findBodies(Slot slot, Vec2 centre, double radius, std::size_t most);
    void replaceEntries(Slot slot);

    DiscIndex bubbles_;
    Slot enclosed_ = 0; ///< how many have one
    std::vector<List> lists_;
    std::vector<Flag> marks_;
    std::vector<Contact> pool_;
    std::size_t used_ = 0;       ///< of the pool
    std::vector<Contact> found_; ///< working space
};

} // namespace carom::balls::step
