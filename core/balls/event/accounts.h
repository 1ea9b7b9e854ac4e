#pragma once

#include "core/balls/event/body.h"
#include "core/balls/world.h"

#include <span>

namespace carom::balls::event {

/// Keeps the Ledger at a constant cost for each collision. Times are on the local clock.
///
/// Between collisions the centre of mass falls freely and the kinetic energy about it is constant,
/// so those two give the whole kinetic energy, and its integral, at any time.
class Accounts {
public:
    explicit Accounts(const World& world);

    /// Takes the totals afresh from bodies that were brought up to `before`, a moment which the
    /// clock calls `now` from here on.
    void recount(std::span<const Body> bodies, double before, double now);

    /// An impulse between centres that are `distance` apart.
    void bookPair(double now, double impulse, double distance, double lost) {
        ledger_.pressureIntegral += gauge_.ofPair(impulse, distance);
        if (lost != 0)
            bookImpulse(now, {}, lost);
    }
    /// An impulse from something fixed, along its `normal`.
    void bookSurface(double now, Vec2 normal, double impulse, double lost, bool boxWall);
    /// A ball was moved that far to keep it in a wrapped box.
    void bookWrap(double mass, Vec2 moved) { ledger_.wrappedMoment -= moved * mass; }

    [[nodiscard]] Ledger ledgerAt(double now) const;

private:
    void bookImpulse(double now, Vec2 impulse, double lost);
    [[nodiscard]] double bulkKinetic(Vec2 momentum) const;

    Ledger ledger_; ///< its integrals and its peak run to since_
    double since_ = 0;
    Vec2 gravity_;
    Gauge gauge_;
    double mass_ = 0;
    Vec2 momentum_;
    double innerKinetic_ = 0; ///< J, about the centre of mass
};

} // namespace carom::balls::event
