#pragma once

#include "core/balls/contact/impact.h"
#include "core/balls/event/body.h"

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

    /// An impact between centres that are `distance` apart, which put `spun` J into rotation.
    void bookPair(double now, const Impact<double>& impact, double distance, double spun) {
        ++ledger_.pairCollisions;
        ledger_.pressureIntegral += gauge_.ofPair(impact.impulse, distance);
        if (impact.lostToRestitution != 0 || impact.impulseTangential != 0)
            bookImpact(now, impact, {}, spun);
    }
    /// An impact on something fixed, with that `normal`, which may be a `side` of the box.
    void bookSurface(double now, const Impact<double>& impact, Vec2 normal,
                     std::optional<std::uint32_t> side, double spun);
    /// An impact on a piston of that mass, or of 0 if driven, with its velocities along the axis.
    void bookPiston(double now, const Impact<double>& impact, Vec2 normal, double spun, double mass,
                    double before, double after);
    void bookPeak(double kinetic) { ledger_.peakKinetic = std::max(ledger_.peakKinetic, kinetic); }
    void setPerimeter(double perimeter) { gauge_.setPerimeter(perimeter); }
    /// A ball was moved that far to keep it in a wrapped box.
    void bookWrap(double mass, Vec2 moved) { ledger_.wrappedMoment -= moved * mass; }

    /// For entries that do not concern the balls' motion.
    Ledger& ledger() { return ledger_; }
    [[nodiscard]] Ledger ledgerAt(double now) const {
        Ledger ledger = ledger_;
        bookFlight(ledger, now);
        return ledger;
    }

private:
    /// `outside` is the impulse that the balls as a whole received.
    void bookImpact(double now, const Impact<double>& impact, Vec2 outside, double spun);
    [[nodiscard]] double bulkKinetic(Vec2 momentum) const;
    /// Adds the time from since_ to `now`.
    void bookFlight(Ledger& ledger, double now) const;

    Ledger ledger_; ///< its integrals and its peak run to since_
    double since_ = 0;
    Vec2 gravity_;
    Gauge gauge_;
    double mass_ = 0;
    Vec2 momentum_;
    double innerKinetic_ = 0; ///< J, about the centre of mass
    double rotational_;       ///< J
};

} // namespace carom::balls::event
