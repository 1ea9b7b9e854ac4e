#include "core/balls/event/accounts.h"

#include <algorithm>

namespace carom::balls::event {

Accounts::Accounts(const World& world)
    : ledger_(world.ledger), gravity_(world.conditions.forces.gravity.value()), gauge_(world) {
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

void Accounts::bookSurface(double now, Vec2 normal, double impulse, double lost, bool boxWall) {
    if (boxWall)
        ledger_.pressureIntegral += gauge_.ofSide(impulse);
    bookImpulse(now, normal * impulse, lost);
}

void Accounts::bookImpulse(double now, Vec2 impulse, double lost) {
    ledger_ = ledgerAt(now);
    ledger_.lost.impacts += lost;
    momentum_ += gravity_ * (mass_ * (now - since_));
    since_ = now;
    innerKinetic_ -= lost + dot(impulse / mass_, momentum_ + impulse * 0.5);
    momentum_ += impulse;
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
        ledger.peakKinetic =
            std::max(ledger.peakKinetic, innerKinetic_ + bulkKinetic(momentum_ + gained));
    const double meanBulk = bulkKinetic(momentum_ + gained * 0.5) + bulkKinetic(gained) / 12;
    gauge_.bookTime(ledger, gauge_.temperature(innerKinetic_, meanBulk), seconds);
    return ledger;
}

} // namespace carom::balls::event
