#include "core/balls/event/accounts.h"

#include <algorithm>

namespace carom::balls::event {

Accounts::Accounts(const World& world)
    : ledger_(world.ledger), gravity_(world.conditions.forces.gravity.value()), gauge_(world),
      rotational_(momentsOf(world).rotational) {
    ledger_.peakKinetic = std::max(ledger_.peakKinetic, kineticEnergy(world));
}

void Accounts::recount(std::span<const Body> bodies, double before, double now) {
    ledger_ = ledgerAt(before);
    since_ = now;
    mass_ = 0;
    momentum_ = {};
    for (const Body& body : bodies) {
        mass_ += body.mass;
        momentum_ += body.flight.velocity * body.mass;
    }
    innerKinetic_ = 0;
    for (const Body& body : bodies) {
        const Vec2 relative = body.flight.velocity - momentum_ / mass_;
        innerKinetic_ += 0.5 * body.mass * dot(relative, relative);
    }
}

void Accounts::bookSurface(double now, const Impact<double>& impact, Vec2 normal, bool side,
                           double spun) {
    if (side)
        ledger_.pressureIntegral += gauge_.ofSide(impact.impulse);
    bookImpact(now, impact,
               normal * impact.impulse + Vec2{-normal.y, normal.x} * impact.impulseTangential,
               spun);
}

void Accounts::bookImpact(double now, const Impact<double>& impact, Vec2 outside, double spun) {
    ledger_ = ledgerAt(now);
    ledger_.lost.impacts += impact.lostToRestitution;
    ledger_.lost.friction += impact.lostToFriction;
    momentum_ += gravity_ * (mass_ * (now - since_));
    since_ = now;
    rotational_ += spun;
    innerKinetic_ -= impact.energyLost() + spun + dot(outside / mass_, momentum_ + outside * 0.5);
    momentum_ += outside;
}

double Accounts::bulkKinetic(Vec2 momentum) const {
    return 0.5 * dot(momentum, momentum / mass_);
}

Ledger Accounts::ledgerAt(double now) const {
    Ledger ledger = ledger_;
    const double seconds = now - since_;
    if (mass_ == 0 || seconds == 0)
        return ledger;
    const Vec2 gained = gravity_ * (mass_ * seconds);
    // Kinetic energy is convex in time between collisions, so its peak is at one end.
    if (gravity_ != Vec2{})
        ledger.peakKinetic = std::max(ledger.peakKinetic, innerKinetic_ + rotational_ +
                                                              bulkKinetic(momentum_ + gained));
    const double meanBulk = bulkKinetic(momentum_ + gained * 0.5) + bulkKinetic(gained) / 12;
    gauge_.bookTime(ledger, gauge_.temperature(innerKinetic_, meanBulk), seconds);
    return ledger;
}

} // namespace carom::balls::event
