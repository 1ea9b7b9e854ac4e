// The Stepper's events, and its state between them.
#include "core/balls/step/stepper.h"

#include "core/balls/checks.h"
#include "core/balls/step/pile.h"
#include "core/balls/step/piston_contacts.h"

#include <fmt/format.h>

namespace carom::balls::step {
namespace {

/// A pinch that takes more than this share of a ball's speed changes the result.
constexpr double notablePinch = 0.03;
constexpr std::int64_t eventWork = 15;

/// How much of a pile's loads still applies. Loads that outlived their cause would throw it.
double shareOfLoads(const Forces& before, const Forces& after) {
    if (before == after)
        return 1;
    const Vec2 gravity = before.gravity.value();
    return gravity == Vec2{}
               ? 0
               : std::clamp(dot(gravity, after.gravity.value()) / dot(gravity, gravity), 0.0, 1.0);
}

} // namespace

Stepper::Stepper(const World& world, double dt, ContactSolver solver)
    : scenery_(world), system_(world, dt), solver_(solver), rattles_(world), springs_(world),
      time_(world.time), eventTime_(world.time), collisions_(world.collisions),
      startTime_(world.time), endTime_(world.time), moments_(momentsOf(world)) {
    addPistons(system_, kept_);
    addTies(system_, world, kept_);
}

Stepper::Stepper(const World& edited, const Stepper& before)
    : Stepper(edited, before.system_.dt, before.solver_) {
    const World old = before.world();
    const double share = shareOfLoads(old.conditions.forces, edited.conditions.forces);
    const auto renumber = [&](std::uint32_t& rank) {
        const Ball* ball = edited.find(old.balls[rank].id);
        if (ball == nullptr || *ball != old.balls[rank])
            return false;
        rank = static_cast<std::uint32_t>(ball - edited.balls.data());
        return true;
    };
    for (KeptContact contact : before.substeps_ == 0
                                   ? before.kept_
                                   : heldContacts(before.system_, before.contactsNow())) {
        contact.state.load *= share;
        if (contact.state.coupling == 0 && renumber(contact.rank) &&
            (contact.other >= Contact::firstSurface || renumber(contact.other)))
            kept_.push_back(contact);
    }
}

double Stepper::nextTime() const {
    const double soonest = std::nextafter(startTime_, never);
    if (!open_)
        return soonest;
    const double time = next_.event.time < span_ ? startTime_ + next_.event.time : endTime_;
    return std::max(std::min(time, endTime_), std::max(soonest, time_));
}

void Stepper::take(CollisionRows* rows) {
    time_ = eventTime_ = nextTime();
    takeOne(rows);
    constexpr std::size_t eventsPerBody = 64;
    std::size_t left = 100'000 + eventsPerBody * system_.bodies.size();
    while (!ending_ && !nextIsCollision() && nextTime() <= time_) {
        takeOne(nullptr);
        if (--left == 0)
            ending_ = {Outcome::Stalled,
                       say("At t = {:.7g} s a ball moves too fast for double precision to "
                           "tell one moment from the next.",
                           time_)};
    }
}

void Stepper::takeOne(CollisionRows* rows) {
    const Slot slot = next_.event.slot;
    const auto handle = [&] { return system_.neighbours.resolve(slot, next_.event.entry); };
    now_ = next_.event.time;
    system_.work += eventWork;
    switch (next_.action) {
    case Action::Open:
        open();
        break;
    case Action::Close:
        close();
        next_ = {};
        return;
    case Action::Enclose:
        system_.enclose(slot, now_, span_);
        system_.markChanged(slot);
        ++enclosures_;
        break;
    case Action::Renew:
        forecast_.renew(system_, slot, now_, span_);
        break;
    case Action::Plan:
        plan(slot);
        break;
    case Action::Hold:
        hold(system_, handle(), now_, span_);
        break;
    case Action::Pinch:
        stopJam(slot, !system_.inelastic && next_.encounter.closingSpeed() >
                                                notablePinch * length(next_.encounter.velocity));
        break;
    case Action::Jolt:
    case Action::Bounce:
        collide(handle(), rows);
        break;
    }
    if (ending_)
        return;
    forecast_.update(system_, now_, span_);
    lookAhead();
    if (next_.event.time > now_ && endBy(deadline()))
        lookAhead();
}

double Stepper::deadline() {
    if (pileLoss_)
        return pileDeadline(system_, now_, solvedAt_, pileLoss_->span);
    if (system_.piled > 0)
        return now_ + leastSpanShare * pileSpan();
    // The clock starts again before many events have worn out its last digits.
    return ++events_ > 10'000 + 64 * system_.bodies.size() ? now_ : never;
}

void Stepper::lookAhead() {
    using Kind = Forecast::Kind;
    const Forecast::Event event = forecast_.next(system_);
    if (event.time > span_) {
        next_ = {Action::Close, {.time = span_}};
        return;
    }
    next_ = {event.kind == Kind::Exit     ? Action::Enclose
             : event.kind == Kind::LegEnd ? Action::Plan
                                          : Action::Renew,
             event};
    if (next_.action != Action::Renew || event.stale)
        return;
    const Handle handle = system_.neighbours.resolve(event.slot, event.entry);
    if (handle.contact->held)
        return;
    const Encounter& encounter = next_.encounter = system_.encounterAt(handle, event.time);
    next_.action = lasts(system_, handle, encounter, event.time, span_) ? Action::Hold
                   : isCollision(system_, handle)                       ? Action::Bounce
                                                                        : Action::Jolt;
    if (next_.action == Action::Hold || !handle.contact->isSurface())
        return;
    const Body& body = system_.bodies[event.slot];
    const Vec2 centre = body.at(event.time).position;
    const double flown = encounter.closingSpeed() * (event.time - body.since);
    if (flown <= 4 * touchingGap(centre, body.radius) &&
        system_.surfaces->pinch(centre, body.radius, encounter.normal))
        next_.action = Action::Pinch;
}

void Stepper::plan(Slot slot) {
    const Island island = heldIsland(system_, slot, now_);
    if (!island.whole) {
        joinPile(system_, slot, now_, span_);
        return;
    }
    haltIfCrushing(system_, island, solver_);
    closeContacts(system_, island, solver_);
    loaded_ |= planLegs(system_, island, span_, solver_);
}

void Stepper::collide(Handle handle, CollisionRows* rows) {
    auto [row, verdict] =
        bounce(system_, rattles_, handle, next_.encounter, collisions_, now_, span_, solver_);
    if (nextIsCollision()) {
        row.n = ++collisions_;
        system_.ledger.pairCollisions += row.kind == CollisionKind::Pair ? 1 : 0;
    }
    if (nextIsCollision() && rows != nullptr) {
        const bool pair = row.kind == CollisionKind::Pair;
        const Flight frame = frameAt(startTime_ + now_);
        row.time = time_;
        row.a = scenery_.idOf(row.a);
        row.b = pair ? scenery_.idOf(row.b) : row.b;
        row.contact = system_.surfaces->wrapped(row.contact + frame.position);
        if (frame_)
            for (Vec2* velocity : {&row.uA, &row.uB, &row.vA, &row.vB})
                *velocity += frame.velocity;
        rows->emplace_back(row);
    }
    if (verdict != RattleWatch::Verdict::Free)
        stopJam(handle.owner, verdict == RattleWatch::Verdict::Jam);
}

void Stepper::stopJam(Slot slot, bool capped) {
    collapse(system_, slot, now_, span_, solver_);
    loaded_ = true;
    if (capped && !system_.ledger.jammedSince)
        system_.ledger.jammedSince = startTime_ + now_;
}

Flight Stepper::frameAt(double time) const {
    const World& start = scenery_.start();
    return frame_ ? Flight{{}, *frame_}.after(time - start.time,
                                              start.conditions.forces.gravity.value())
                  : Flight{};
}

double Stepper::present() const {
    return time_ == eventTime_ ? now_ : std::clamp(time_ - startTime_, now_, next_.event.time);
}

Neighbours Stepper::contactsNow() const {
    Neighbours neighbours = system_.neighbours;
    pileSolver_.writeLoads(neighbours);
    return neighbours;
}

std::vector<ContactForce> Stepper::contactForces(BallId id) const {
    std::vector<ContactForce> forces;
    const Neighbours neighbours = contactsNow();
    for (Slot owner = 0; owner < system_.balls && substeps_ > 0; ++owner) {
        for (Contact contact : neighbours.owned(owner)) {
            const bool owned = scenery_.idOf(system_.bodies[owner].rank) == id;
            if (!contact.held || contact.load == 0 ||
                system_.couplingOf(contact).kind != Coupling::Kind::Face ||
                !(owned || (contact.other < system_.balls &&
                            scenery_.idOf(system_.bodies[contact.other].rank) == id)))
                continue;
            const Body& body = system_.bodies[owned ? owner : contact.other];
            const Vec2 normal =
                system_.encounterAt({owner, &contact}, present()).normal * (owned ? 1 : -1);
            const Vec2 centre = body.at(present()).position + frameAt(time_).position;
            const Grip grip = system_.gripOf(owner, contact);
            forces.push_back({system_.surfaces->wrapped(centre) - normal * body.radius,
                              normal * contact.load,
                              Vec2{-normal.y, normal.x} * (contact.grip * contact.load),
                              contact.rollingGrip * contact.load * body.radius *
                                  (owned ? grip.leverA : -grip.leverB)});
        }
    }
    return forces;
}

World Stepper::world() const {
    const World& start = scenery_.start();
    if (substeps_ == 0) {
        World world = start;
        if (!world.links.empty()) { // whose tensions only the first legs tell
            Stepper begun = *this;
            begun.open();
            if (!begun.ending_)
                putTensions(begun.system_, world);
        }
        return world;
    }
    const double now = present();
    World world = scenery_.at(time_, collisions_, system_.ledger);
    world.ledger.steppedTime = start.ledger.steppedTime + (time_ - start.time);
    const Flight frame = frameAt(startTime_ + now);
    for (Slot slot = 0; slot < system_.bodies.size(); ++slot) {
        const Body& body = system_.bodies[slot];
        const auto [position, velocity] = system_.follow(slot, now, world.ledger);
        if (body.piston)
            continue;
        std::optional<Rotor> rotor;
        if (!system_.spins.empty())
            rotor = system_.spins[slot].rotor.after(now - body.since);
        scenery_.put(world, body.rank, {position + frame.position, velocity + frame.velocity},
                     rotor, *system_.surfaces);
    }
    Pistons pistons = system_.pistons;
    followPistons(system_, pistons, now);
    pistons.put(world, now);
    putTensions(system_, world);
    if (open_)
        bookSpan(world.ledger, now, momentsOf(world));
    return world;
}

std::size_t Stepper::bytes() const {
    return sizeof *this + scenery_.bytes() + bytesOf(system_.bodies, system_.spins, kept_) +
           system_.neighbours.bytes() + system_.surfaces->bytes() + rattles_.bytes() +
           forecast_.bytes() + pileSolver_.bytes();
}

} // namespace carom::balls::step
