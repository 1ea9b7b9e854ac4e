#include "core/balls/step/pile.h"

#include "core/balls/step/free_motion.h"
#include "core/balls/step/island.h"
#include "core/balls/step/parallel.h"

#include <numeric>
#include <ranges>

namespace carom::balls::step {
namespace {

/// Bodies × (1 − restitution) from which a pile swallows an impact.
constexpr double bedDamping = 8;
/// Braking to a stop takes two sub-steps, and so begins this many sub-steps' travel ahead.
constexpr double brakingSpans = 1.5;

/// The false work of impacts that a sub-step may do, as a share of the energy.
constexpr double falseWorkShare = 3e-5;
constexpr double grossFalseWorkShare = 3e-4;
/// Errors of one sign add up. So past this drift, less is allowed of those that take it further.
constexpr double notableDrift = 5e-4;
constexpr double mostStrictness = 16;

/// How many times the usual errors a pile may make before it is solved again. In a large one some
/// contact always asks for that, and it costs more.
double leewayOf(const System& system) {
    return std::max(1.0, static_cast<double>(system.piled) / cheapPile);
}

bool swallowsImpacts(const System& system) {
    return system.collapsing ||
           static_cast<double>(system.piled) * (1 - system.typicalRestitution) >= bedDamping;
}

bool isBorneOrHeld(System& system, Slot slot) {
    const auto holds = [&](const Contact& entry) {
        return entry.isPair() &&
               (entry.held ||
                (entry.other < slot && system.neighbours.resolve(slot, entry).contact->held));
    };
    const Body& body = system.bodies[slot];
    // From the back, where the entries that it owns are.
    return body.piled() &&
           (body.borne ||
            std::ranges::any_of(std::views::reverse(system.neighbours.entries(slot)), holds));
}

/// Disjoint sets of slots, with path halving.
class Clusters {
public:
    explicit Clusters(std::size_t count) : parents_(count) {
        std::iota(parents_.begin(), parents_.end(), Slot{0});
    }
    Slot of(Slot slot) {
        while (parents_[slot] != slot)
            slot = parents_[slot] = parents_[parents_[slot]];
        return slot;
    }
    void join(Slot a, Slot b) {
        const Slot first = of(a);
        const Slot second = of(b);
        parents_[std::max(first, second)] = std::min(first, second);
    }

private:
    std::vector<Slot> parents_;
};

} // namespace

void joinPile(System& system, Slot seed, double time, double end) {
    std::vector<Slot> waiting{seed};
    while (!waiting.empty()) {
        const Slot slot = waiting.back();
        waiting.pop_back();
        Body& body = system.bodies[slot];
        if (body.piled())
            continue;
        system.bringUpTo(slot, time);
        // Its leg has to last until the solver's turn. One planned for less may lead anywhere.
        if (end > time && body.until < end && system.dragOn(body).acts()) {
            const ImplicitStep step(body, {}, system.gravity, system.drag, end - time);
            const Vec2 change = step.velocity - body.start.velocity;
            body.acceleration = change / (end - time);
            body.drag = system.drag.force(step.partWay(body.start.velocity, change));
        } else if (body.regime == Regime::Flying) {
            body.drag = (body.acceleration - system.gravity - body.steering) * body.mass;
        }
        body.regime = Regime::Piled;
        body.until = never;
        ++system.piled;
        body.bedded = swallowsImpacts(system);
        system.markChanged(slot);
        keepOffSurfaces(system, slot, end);
        for (const Contact& entry : system.neighbours.entries(slot))
            if (entry.isPair() && system.neighbours.resolve(slot, entry).contact->held)
                waiting.push_back(entry.other);
    }
}

void releaseSmallClusters(System& system, const std::function<void()>& needLoads) {
    const auto count = static_cast<Slot>(system.bodies.size());
    Clusters clusters(count);
    for (Slot slot = 0; slot < count; ++slot)
        for (const Contact& contact : system.neighbours.owned(slot))
            if (contact.held && contact.isPair())
                clusters.join(slot, contact.other);
    std::vector<std::size_t> sizes(count);
    for (Slot slot = 0; slot < count; ++slot)
        sizes[clusters.of(slot)] += Island::bulkOf(system.bodies[slot]);

    // Well under an island's limit, so that a cluster does not go back and forth.
    constexpr std::size_t few = Island::mostLinkedBodies * 3 / 4;
    const auto isInSmall = [&](Slot slot) {
        return sizes[clusters.of(slot)] <= few && system.bodies[slot].piled();
    };
    if (std::ranges::none_of(std::views::iota(Slot{0}, count), isInSmall))
        return;
    needLoads();
    for (Slot slot = 0; slot < count; ++slot) {
        if (!isInSmall(slot))
            continue;
        for (Contact& contact : system.neighbours.owned(slot)) {
            const Encounter now = system.encounterAt({slot, &contact}, 0);
            const bool braking = contact.load > 0 && now.gap > notableOverlap * now.radius;
            if (contact.held && (now.gap < -notableOverlap * now.radius || braking))
                sizes[clusters.of(slot)] = few + 1;
        }
    }
    for (Slot slot = 0; slot < count; ++slot) {
        Body& body = system.bodies[slot];
        if (isInSmall(slot)) {
            body.regime = Regime::Supported;
            body.bedded = false;
            system.unsettle(slot);
            body.until = 0;
            --system.piled;
        }
    }
    system.collapsing &= system.piled > 0;
}

void findBed(System& system, double span, std::vector<double>& overshoots) {
    std::vector<Body>& bodies = system.bodies;
    const auto count = static_cast<Slot>(bodies.size());
    const bool any = swallowsImpacts(system);
    overshoots.assign(count, any ? 0 : -never);
    if (!any)
        return;
    const Strips strips(count);
    inParallel(strips.count(), [&](std::uint32_t strip) {
        forEachUnset(system.calm, strips.begin(strip), strips.end(strip), [&](Slot slot) {
            if (!isBorneOrHeld(system, slot))
                overshoots[slot] = -never;
        });
    });

    // A body that is braked is in the way of those behind it, so the bed grows outward.
    std::vector<std::pair<Slot, double>> landing;
    const auto tryLanding = [&](Slot slot, const Contact& entry, Slot lander, Slot target) {
        if (system.couplingOf(entry).kind != Coupling::Kind::Face ||
            bodies[lander].mass < system.lawOf(slot, entry).restitution * bodies[target].mass)
            return;
        const auto [owner, contact] = entry.coupling != 0 && entry.other < slot
                                          ? std::pair(entry.other, entry.twin(slot))
                                          : std::pair(slot, entry);
        const Encounter now = system.encounter(owner, contact, [&](Slot end) {
            return Pose{bodies[end].start.position, bodies[end].start.velocity, bodies[end].radius};
        });
        const double overshoot =
            overshoots[target] + now.closingSpeed() * brakingSpans * span - now.gap;
        if (overshoot > -nearGap * now.radius)
            landing.emplace_back(lander, std::clamp(overshoot, 0.0, now.radius));
    };
    forEachUnset(system.calm, 0, count, [&](Slot slot) {
        if (overshoots[slot] == 0)
            return;
        system.neighbours.fetchAfter(slot);
        for (const Contact& entry : system.neighbours.entries(slot))
            if (entry.isPair() && overshoots[entry.other] == 0)
                tryLanding(slot, entry, slot, entry.other);
    });
    while (!landing.empty()) {
        const auto layer = std::exchange(landing, {});
        for (const auto& [slot, overshoot] : layer) {
            joinPile(system, slot, 0, span);
            overshoots[slot] = std::max(overshoots[slot], overshoot);
        }
        for (const auto& [slot, overshoot] : layer)
            for (const Contact& entry : system.neighbours.entries(slot))
                if (overshoot == overshoots[slot] && entry.isPair() && overshoots[entry.other] < 0)
                    tryLanding(slot, entry, entry.other, slot);
        std::ranges::sort(landing);
        landing.erase(std::ranges::unique(landing).begin(), landing.end());
    }
}

bool canWait(const System& system, Handle handle, const Encounter& encounter, double seconds) {
    const Contact& contact = *handle.contact;
    const double closed =
        (encounter.closingSpeed() + system.pressing(handle, encounter) * seconds / 2) * seconds;
    // An overlap with a surface counts, or keepOffSurfaces() would have to brake the body.
    const double gap = contact.isPair() ? std::max(encounter.gap, 0.0) : encounter.gap;
    return system.bodies[handle.owner].bedded &&
           (!contact.isPair() || system.bodies[contact.other].bedded) &&
           closed - gap <= harmlessDepth * encounter.radius &&
           encounter.closingSpeed() * seconds <= encounter.radius;
}

void watchSinking(System& system, Handle handle, double time) {
    const Encounter now = system.encounterAt(handle, time);
    const double depth = leewayOf(system) * harmlessDepth * now.radius + std::max(now.gap, 0.0);
    system.sunkBy = std::min(system.sunkBy, time + timeToClose(depth, -now.closingSpeed(),
                                                               -system.pressing(handle, now)));
}

double pileDeadline(const System& system, double time, const Energies& energies, double span) {
    const double further = (system.falsePower > 0 ? 1 : -1) * energies.drift() / notableDrift;
    const double strictness = std::clamp(further * std::abs(further), 1.0, mostStrictness);
    const double secondsPerShare =
        system.falsePower == 0 ? never
                               : energies.scale / (strictness * std::abs(system.falsePower));
    const double due =
        std::min(system.sunkBy, time + leewayOf(system) * falseWorkShare * secondsPerShare);
    const double least = leastSpanShare * span;
    const double margin =
        std::clamp(grossFalseWorkShare * secondsPerShare, leastSpanShare * least, least);
    const double deadline = std::max({time, due, margin});
    return deadline < span - margin ? deadline : never;
}

void keepOffSurfaces(System& system, Slot slot, double end) {
    constexpr int roundsForAWedge = 8;
    Body& body = system.bodies[slot];
    const double seconds = end - body.since;
    const std::span<Contact> contacts = system.neighbours.owned(slot);
    if (contacts.empty() || contacts.back().isPair() || seconds <= 0)
        return;
    for (int round = 0; round < roundsForAWedge; ++round) {
        bool clear = true;
        for (Contact& contact : contacts) {
            if (!contact.held || contact.isPair())
                continue;
            const Encounter now = system.encounterAt({slot, &contact}, body.since);
            const double opening =
                dot(body.acceleration - system.otherAcceleration(contact), now.normal) +
                now.turning();
            const double sunk = std::max(-harmlessDepth * body.radius - now.gap, 0.0);
            body.start.position += now.normal * sunk;
            const double gap =
                now.gap + sunk + (opening * seconds / 2 - now.closingSpeed()) * seconds;
            const double excess = -harmlessDepth * body.radius - gap;
            if (excess > touchingShare * body.radius) {
                body.acceleration += now.normal * (2 * excess / (seconds * seconds));
                clear = false;
            }
        }
        if (clear)
            return;
    }
    body.start.velocity = body.acceleration = {};
}

} // namespace carom::balls::step
