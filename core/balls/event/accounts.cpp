#include "core/balls/event/accounts.h"

#include <algorithm>

namespace carom::balls::event {

Accounts::Accounts(const World& world)
    : ledger_(world.ledger), gravity_(world.conditions.forces.gravity.value()), gauge_(world),
      rotational_(momentsOf(world).rotational) {
    ledger_.peakKinetic = std::max(ledger_.peakKinetic, kineticEnergy(world));
}

void Accounts::recount(std::span<const Body> bodies, double before, double now) {
    bookFlight(ledger_, before);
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

void Accounts::bookSurface(double now, const Impact<double>& impact, Vec2 normal,
                           std::optional<std::uint32_t> side, double spun) {
    if (side) {
        ledger_.pressureIntegral += gauge_.ofSide(impact.impulse);
        ledger_.sideImpulses[*side] += impact.impulse;
    }
    bookImpact(now, impact,
               normal * impact.impulse + Vec2{-normal.y, normal.x} * impact.impulseTangential,
               spun);
    if (impact.heat > 0)
        bookPeak(innerKinetic_ + rotational_ + bulkKinetic(momentum_));
}

void Accounts::bookPiston(double now, const Impact<double>& impact, Vec2 normal, double spun,
                          double mass, double before, double after) {
    ledger_.pressureIntegral += gauge_.ofSide(impact.impulse);
    bookSurface(now, impact, normal, std::nullopt, spun);
    innerKinetic_ -= 0.5 * mass * (after - before) * (after + before);
    bookPeak(innerKinetic_ + rotational_ + bulkKinetic(momentum_) + 0.5 * mass * after * after);
}

void Accounts::bookImpact(double now, const Impact<double>& impact, Vec2 outside, double spun) {
    bookFlight(ledger_, now);
    ledger_.lost += impact.losses();
    momentum_ += gravity_ * (mass_ * (now - since_));
    since_ = now;
    rotational_ += spun;
    innerKinetic_ -= impact.energyLost() + spun + dot(outside / mass_, momentum_ + outside * 0.5);
    momentum_ += outside;
}

double Accounts::bulkKinetic(Vec2 momentum) const {
    return 0.5 * dot(momentum, momentum / mass_);
}

void Accounts::bookFlight(Ledger& ledger, double now) const {
    const double seconds = now - since_;
    if (mass_ == 0 || seconds == 0)
        return;
    const Vec2 gained = gravity_ * (mass_ * seconds);
    // Kinetic energy is convex in time between collisions, so its peak is at one end.
    if (gravity_ != Vec2{})
        ledger.peakKinetic = std::max(ledger.peakKinetic, innerKinetic_ + rotational_ +
                                                              bulkKinetic(momentum_ + gained));
    const double meanBulk = bulkKinetic(momentum_ + gained * 0.5) + bulkKinetic(gained) / 12;
    gauge_.bookTime(ledger, gauge_.temperature(innerKinetic_, meanBulk), seconds);
}

} // namespace carom::balls::event
