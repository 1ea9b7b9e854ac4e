#include "core/balls/step/links.h"

#include <atomic>
#include <numeric>

namespace carom::balls::step {
namespace {

/// The link with its bodies' new indices.
Link renumbered(Link link, std::span<const std::uint32_t> newIndex) {
    link.body = newIndex[link.body];
    if (link.other.isBody())
        link.other.index = newIndex[link.other.index];
    return link;
}

} // namespace

bool Links::rebuild(std::vector<Body>& bodies, std::span<const Disc> leashes, const Stage& stage,
                    std::size_t limit) {
    ColumnGrid grid(leashes, stage.period);
    const std::vector<std::uint32_t> oldIndex = grid.renumber();
    const Strips strips(bodies.size());
    std::vector<Body>& sorted = spareBodies_.value;
    sorted.resize(bodies.size());
    forEachBody(strips, [&](std::uint32_t body) { sorted[body] = bodies[oldIndex[body]]; });

    std::vector<std::vector<Link>>& found = found_.value;
    found.resize(strips.count());
    std::vector<std::uint32_t> firsts(bodies.size() + 1);
    std::atomic<std::size_t> total = 0;
    inParallel(strips.count(), [&](std::uint32_t strip) {
        std::vector<Link> links = std::move(found[strip]);
        links.clear();
        Bounds area;
        for (std::uint32_t body = strips.begin(strip); body < strips.end(strip); ++body)
            area.cover(leashes[oldIndex[body]].centre, leashes[oldIndex[body]].radius);
        const std::vector<Obstacle> walls = stage.wallsIn(area);
        for (std::uint32_t body = strips.begin(strip);
             body < strips.end(strip) && total + links.size() <= limit; ++body) {
            const bool moves = !sorted[body].fixed();
            const Disc& leash = leashes[oldIndex[body]];
            firsts[body] = static_cast<std::uint32_t>(links.size());
            grid.forEachPartner(body, [&](std::uint32_t other, Image image) {
                if (moves || !sorted[other].fixed())
                    links.push_back({body, {other, image}});
            });
            for (const Obstacle& wall : walls)
                if (moves && stage.separation(wall, leash.centre - stage.shift(wall)).distance <=
                                 leash.radius)
                    links.push_back({body, wall});
        }
        total += links.size();
        found[strip] = std::move(links);
    });
    if (total > limit)
        return false;

    std::vector<std::uint32_t> offsets{0};
    for (const std::vector<Link>& links : found)
        offsets.push_back(offsets.back() + static_cast<std::uint32_t>(links.size()));
    bodies.swap(sorted);
    links_.swap(spareLinks_.value);
    links_.resize(total);
    leashes_.resize(bodies.size());
    firsts_ = std::move(firsts);
    firsts_.back() = size();
    std::vector<std::uint32_t> newIndex(bodies.size());
    inParallel(strips.count(), [&](std::uint32_t strip) {
        std::ranges::copy(found[strip], links_.begin() + offsets[strip]);
        for (std::uint32_t body = strips.begin(strip); body < strips.end(strip); ++body) {
            firsts_[body] += offsets[strip];
            leashes_[body] = leashes[oldIndex[body]];
            newIndex[oldIndex[body]] = body;
        }
    });
    takeLoads(spareLinks_.value, newIndex);
    indexIncoming();
    return true;
}

void Links::takeLoads(std::span<const Link> old, std::span<const std::uint32_t> newIndex) {
    const auto give = [&](std::uint32_t body, std::uint32_t other, double load) {
        for (std::uint32_t link = firsts_[body]; link < firsts_[body + 1]; ++link)
            if (links_[link].other.index == other) {
                links_[link].load = load;
                return true;
            }
        return false;
    };
    // In a small wrapped box a pair has a link for each image. Only the first loaded one counts,
    // so no two threads write to one link.
    const auto repeats = [&](std::size_t at) {
        for (std::size_t earlier = at - 1; earlier < at && old[earlier].body == old[at].body;
             --earlier)
            if (old[earlier].other.index == old[at].other.index && old[earlier].load > 0)
                return true;
        return false;
    };
    forEachBody(Strips(old.size()), [&](std::uint32_t at) {
        if (old[at].load == 0 || repeats(at))
            return;
        const Link link = renumbered(old[at], newIndex);
        if (!give(link.body, link.other.index, link.load) && link.other.isBody())
            give(link.other.index, link.body, link.load);
    });
}

void Links::indexIncoming() {
    firstIncoming_.assign(firsts_.size(), 0);
    for (const Link& link : links_)
        if (link.other.isBody())
            ++firstIncoming_[link.other.index];
    std::partial_sum(firstIncoming_.begin(), firstIncoming_.end(), firstIncoming_.begin());
    incoming_.resize(firstIncoming_.back());
    for (std::uint32_t link = size(); link-- > 0;)
        if (links_[link].other.isBody())
            incoming_[--firstIncoming_[links_[link].other.index]] = link;
}

void Links::carryOver(std::span<const std::uint32_t> newIndex, double share) {
    for (Link& link : links_) {
        link = renumbered(link, newIndex);
        link.load *= share;
    }
    std::erase_if(links_, [](const Link& link) {
        return link.load == 0 || link.body == gone || link.other.index == gone;
    });
    firsts_.clear();
}

std::size_t Links::bytes() const {
    return links_.size() * sizeof(Link) + leashes_.size() * sizeof(Disc) +
           (firsts_.size() + incoming_.size() + firstIncoming_.size()) * sizeof(std::uint32_t);
}

} // namespace carom::balls::step
