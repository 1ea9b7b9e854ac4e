#pragma once

#include "core/balls/step/column_grid.h"
#include "core/balls/step/parallel.h"

#include <span>
#include <vector>

namespace carom::balls::step {

/// A body and something it could touch soon.
struct Link {
    std::uint32_t body = 0;
    Obstacle other;
    /// m/s²: the contact's force in the last sub-step over the reduced mass. It starts the next.
    double load = 0;
};

/// A neighbour list (Verlet 1967). Each body has a leash, a disc in which it is expected to stay,
/// and is linked to whatever that disc meets. A pile at rest keeps its links for good.
class Links {
public:
    /// Sorts the bodies across the scene and links them anew; loads carry over. With more than
    /// `limit` links it changes nothing and returns false.
    bool rebuild(std::vector<Body>& bodies, std::span<const Disc> leashes, const Stage& stage,
                 std::size_t limit);

    /// Keeps only that share of the loads, for the next rebuild. `newIndex` says where each body is
    /// now.
    void carryOver(std::span<const std::uint32_t> newIndex, double share);
    static constexpr std::uint32_t gone = ~0U; ///< the new index of an erased body

    /// Whether the links belong to the present bodies.
    [[nodiscard]] bool built() const { return !firsts_.empty(); }
    /// The disc that the body's whole outline is to stay in.
    [[nodiscard]] const Disc& leash(std::uint32_t body) const { return leashes_[body]; }

    [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(links_.size()); }
    Link& operator[](std::uint32_t link) { return links_[link]; }
    const Link& operator[](std::uint32_t link) const { return links_[link]; }
    /// Links are sorted by `body`: this is the first one of that body or a later one.
    [[nodiscard]] std::uint32_t firstOf(std::uint32_t body) const { return firsts_[body]; }

    /// Calls `visit` with each link that has the body at either end.
    template <class Visit>
    void forEachOf(std::uint32_t body, const Visit& visit) const {
        for (std::uint32_t link = firsts_[body]; link < firsts_[body + 1]; ++link)
            visit(links_[link]);
        for (std::uint32_t at = firstIncoming_[body]; at < firstIncoming_[body + 1]; ++at)
            visit(links_[incoming_[at]]);
    }

    [[nodiscard]] std::size_t bytes() const;

private:
    void takeLoads(std::span<const Link> old, std::span<const std::uint32_t> newIndex);
    void indexIncoming();

    std::vector<Link> links_;
    std::vector<Disc> leashes_;
    std::vector<std::uint32_t> firsts_;
    std::vector<std::uint32_t> incoming_; ///< the links, sorted by their other body
    std::vector<std::uint32_t> firstIncoming_;
    Scratch<std::vector<std::vector<Link>>> found_;
    Scratch<std::vector<Link>> spareLinks_;
    Scratch<std::vector<Body>> spareBodies_;
};

} // namespace carom::balls::step
