#include "core/balls/step/impacts.h"

#include <algorithm>
#include <queue>
#include <tuple>
#include <utility>

namespace carom::balls::step {
namespace {

/// An overlap deeper than this share of the contact distance is more than rounding.
constexpr double roundingOverlap = 1e-9;
/// Bodies within this share of it are in one jam.
constexpr double jamGap = 1e-6;
/// Bodies may sink by this share of it before the solver stops them.
constexpr double harmlessSinking = 0.05;
/// A closing speed under this share of the two speeds is rounding.
constexpr double roundingSpeed = 1e-12;
/// The contact solver leaves errors under this share of the speeds that it takes away.
constexpr double solverNoise = 1e-4;
/// A body with this many supports is part of a pile.
constexpr std::uint32_t pileSupports = 2;

/// How many impacts a ball may take in a sub-step before they count as lasting contact. The
/// scene's balls share an allowance, and each has some at least.
struct Allowance {
    std::size_t shared, least, most;

    [[nodiscard]] std::size_t each(std::size_t balls) const {
        return std::clamp(shared / std::max<std::size_t>(balls, 1), least, most);
    }
};
constexpr Allowance elasticAllowance{1 << 17, 32, 1 << 17};
constexpr Allowance inelasticAllowance{1 << 13, 4, 64}; // these come in endless series

/// In a large scene some ball always gains speed, so a sub-step is cut short only for one that
/// strays by this many radii. Its impact may then be found a little late.
constexpr double crowdStray = 0.5;
constexpr std::size_t crowdSize = 2000;

/// A touch that will happen unless either body has an impact first.
struct Touch {
    double time = 0;
    std::uint64_t order = 0; ///< at one instant: pairs before walls, then by lowest ids
    Link link;
    std::uint32_t impacts = 0; ///< both bodies', when it was foreseen

    bool operator>(const Touch& other) const {
        return std::tuple(time, order, link.other.index) >
               std::tuple(other.time, other.order, other.link.other.index);
    }
};

/// What one strip's links hold at the start.
struct Outlook {
    std::vector<Touch> touches;
    std::vector<std::uint32_t> overlapping; ///< links of bodies that are not yet held
};

class ImpactPhase {
public:
    ImpactPhase(Substep& substep, double shortestSpan, std::vector<Impact>& impacts)
        : step_(substep), shortestSpan_(shortestSpan), impacts_(impacts) {}

    bool run() {
        std::vector<Outlook> outlooks(step_.strips.count());
        inParallel(step_.strips.count(),
                   [&](std::uint32_t strip) { outlooks[strip] = outlookOf(strip); });
        for (const Outlook& outlook : outlooks) {
            for (const Touch& touch : outlook.touches)
                queue_.push(touch);
            for (const std::uint32_t link : outlook.overlapping)
                hold(step_.links[link]);
        }
        while (!queue_.empty() && queue_.top().time <= step_.span) {
            const Touch touch = queue_.top();
            queue_.pop();
            if (touch.impacts == impactsOf(touch.link) && !withdrawn(touch.link))
                meet(touch.link, touch.time);
        }
        return leashed_;
    }

private:
    [[nodiscard]] Outlook outlookOf(std::uint32_t strip) const {
        Outlook outlook;
        const std::uint32_t end = step_.links.firstOf(step_.strips.end(strip));
        for (std::uint32_t index = step_.links.firstOf(step_.strips.begin(strip)); index < end;
             ++index) {
            const Link& link = step_.links[index];
            if (buried(link))
                continue;
            if (const std::optional<Touch> touch = foresee(link))
                outlook.touches.push_back(*touch);
            if (!step_.motions[link.body].held && !step_.otherMotion(link).held &&
                closeness(link, 0) < 1 - roundingOverlap)
                outlook.overlapping.push_back(index);
        }
        return outlook;
    }

    /// The distance over that at contact.
    [[nodiscard]] double closeness(const Link& link, double time) const {
        const Vec2 point = step_.relativePath(link).at(time).position;
        return step_.stage.separation(link.other, point).distance / step_.contactDistance(link);
    }

    [[nodiscard]] std::uint32_t impactsOf(const Link& link) const {
        return step_.motions[link.body].impacts + step_.otherMotion(link).impacts;
    }

    [[nodiscard]] bool withdrawn(const Link& link) const {
        return step_.motions[link.body].withdrawn || step_.otherMotion(link).withdrawn;
    }

    [[nodiscard]] double restitutionOf(const Link& link) const {
        return step_.isPair(link) ? step_.stage.bodyRestitution : step_.stage.wallRestitution;
    }

    /// How many of the link's bodies are part of a pile.
    [[nodiscard]] int inPile(const Link& link) const {
        const auto piled = [&](std::uint32_t body) {
            return step_.bodies[body].supports >= pileSupports ? 1 : 0;
        };
        return piled(link.body) + (link.other.isBody() ? piled(link.other.index) : 0);
    }

    /// Within a pile, inelastic impacts would only chatter on to the solver's answer.
    [[nodiscard]] bool buried(const Link& link) const {
        return step_.stage.bodyRestitution < 1 && inPile(link) == 2;
    }

    /// The closing speed up to which a link that bears a load, or lies in a pile, is at rest.
    [[nodiscard]] double restingSpeed(const Link& link) const {
        return std::max(step_.motions[link.body].slow, step_.otherMotion(link).slow) +
               solverNoise * link.load * step_.span;
    }

    /// The closing speed at which a link can wait for the solver while its bodies bounce elsewhere.
    [[nodiscard]] double harmlessSpeed(const Link& link) const {
        return harmlessSinking * step_.contactDistance(link) / step_.span;
    }

    [[nodiscard]] std::optional<Touch> foresee(const Link& link) const {
        if (buried(link) || withdrawn(link))
            return std::nullopt;
        const Leg path = step_.relativePath(link);
        if (link.load > 0 && impactsOf(link) == 0 &&
            length(path.start.velocity) < std::min(restingSpeed(link), harmlessSpeed(link)))
            return std::nullopt;
        const std::optional<double> time =
            step_.stage.touchTime(link.other, path, step_.contactDistance(link), step_.span);
        if (!time)
            return std::nullopt;
        const BallId own = step_.bodies[link.body].id;
        const BallId other = link.other.isBody() ? step_.bodies[link.other.index].id : own;
        const std::uint64_t order = std::uint64_t{step_.isPair(link) ? 0U : 1U} << 63 |
                                    std::uint64_t{std::min(own, other)} << 32 |
                                    std::max(own, other);
        return Touch{*time, order, link, impactsOf(link)};
    }

    /// The velocity that the wind would give it from rest in the sub-step.
    [[nodiscard]] Vec2 gustOn(std::uint32_t index) const {
        if (!step_.air.drags() || index >= Obstacle::firstSide || step_.bodies[index].fixed())
            return {};
        return step_.air.flight({}, step_.bodies[index].mass, {}, step_.span).velocity;
    }

    /// The closing speed that is too slow for a bounce: the forces undo it within the sub-step.
    [[nodiscard]] double slowSpeed(const Link& link, Vec2 normal) const {
        const Motion& a = step_.motions[link.body];
        const Motion& b = step_.otherMotion(link);
        const double resting = link.load > 0 || inPile(link) > 0 ? restingSpeed(link)
                               : a.held || b.held                ? solverNoise * restingSpeed(link)
                                                                 : 0;
        const Vec2 pull = (a.leg.acceleration - b.leg.acceleration) * step_.span + a.kick - b.kick +
                          2 * (gustOn(link.body) - gustOn(link.other.index));
        const float noise =
            std::max(step_.bodies[link.body].noise,
                     link.other.isBody() ? step_.bodies[link.other.index].noise : 0);
        return std::max(
            {resting, double{noise}, -dot(pull, normal),
             roundingSpeed * (length(a.leg.start.velocity) + length(b.leg.start.velocity))});
    }

    void hold(const Link& link) {
        for (const std::uint32_t body : {link.body, link.other.index})
            if (body < Obstacle::firstSide && !step_.bodies[body].fixed())
                step_.motions[body].hold(step_.bodies[body].radius, step_.span);
    }

    /// Leaves the link's bodies to the contact solver, with the whole jam that they touch.
    void withdraw(const Link& endless, double time) {
        std::vector<std::uint32_t> reached;
        const auto reach = [&](const Link& link) {
            for (const std::uint32_t body : {link.body, link.other.index}) {
                if (body >= Obstacle::firstSide || step_.bodies[body].fixed())
                    continue;
                step_.motions[body].held = true;
                if (!std::exchange(step_.motions[body].withdrawn, true))
                    reached.push_back(body);
            }
        };
        reach(endless);
        // A large inelastic pile soon stops by itself, and walking through it all would cost more.
        if (restitutionOf(endless) < 1 && step_.bodies.size() >= crowdSize)
            return;
        while (!reached.empty()) {
            const std::uint32_t body = reached.back();
            reached.pop_back();
            step_.links.forEachOf(body, [&](const Link& link) {
                if (closeness(link, time) < 1 + jamGap)
                    reach(link);
            });
        }
    }

    void meet(const Link& link, double time) {
        const State relative = step_.relativePath(link).at(time);
        const Vec2 normal = step_.stage.separation(link.other, relative.position).normal;
        const double closing = -dot(relative.velocity, normal);
        const Allowance& allowance =
            restitutionOf(link) < 1 ? inelasticAllowance : elasticAllowance;
        const bool endless =
            std::max(step_.motions[link.body].impacts, step_.otherMotion(link).impacts) >=
            allowance.each(step_.bodies.size());
        const bool slow = closing <= slowSpeed(link, normal);
        step_.exhausted |= endless && !slow && &allowance == &elasticAllowance;
        if (slow && closing <= harmlessSpeed(link))
            hold(link);
        else if (slow || endless)
            withdraw(link, time);
        else
            bounce(link, time, normal, closing);
    }

    void bounce(const Link& link, double time, Vec2 normal, double closing) {
        const double restitution = restitutionOf(link);
        const double mass = step_.reducedMass(link);
        const bool pair = step_.isPair(link);
        Impact impact{{}, link.body, link.other.index, {}, {}};
        if (pair ? step_.bodies[impact.a].id > step_.bodies[impact.b].id
                 : step_.bodies[impact.a].fixed()) {
            std::swap(impact.a, impact.b);
            normal = -normal;
        }
        BallCollision& row = impact.row;
        row.time = time;
        row.kind = pair ? CollisionKind::Pair : CollisionKind::Wall;
        row.impulse = (1 + restitution) * mass * closing;
        row.energyLost = 0.5 * (1 - restitution * restitution) * mass * closing * closing;
        impact.takings = {row.energyLost, step_.pressureOf(link, row.impulse)};

        const Body& a = step_.bodies[impact.a];
        row.a = a.id;
        row.uA = step_.motions[impact.a].leg.at(time).velocity;
        impact.legA = deflect(impact.a, time, normal * (row.impulse / a.mass), impact.takings);
        row.vA = impact.legA.start.velocity;
        row.contact = impact.legA.start.position - normal * a.radius;
        step_.stage.wrap(row.contact);
        if (pair) {
            const Body& b = step_.bodies[impact.b];
            row.b = b.id;
            row.uB = step_.motions[impact.b].leg.at(time).velocity;
            impact.legB = deflect(impact.b, time, normal * (-row.impulse / b.mass), impact.takings);
            row.vB = impact.legB.start.velocity;
        }
        impacts_.push_back(impact);
        lookAhead(impact.a);
        if (pair)
            lookAhead(impact.b);
    }

    /// Starts the body on a new leg, and books what the forces did on the old one.
    Leg deflect(std::uint32_t index, double time, Vec2 change, Takings& takings) {
        const Body& body = step_.bodies[index];
        Motion& motion = step_.motions[index];
        const Vec2 gravity = step_.stage.gravity;
        const State now = motion.leg.at(time);
        const Vec2 support = motion.leg.acceleration - gravity;
        const double span = time - motion.leg.since;
        if (support != Vec2{})
            takings.energy += step_.work.inContact(body.mass, originOf(body, motion), now, span, 0);
        else if (step_.steered)
            takings.energy += step_.work.inFlight(body.mass, step_.steeringOf(index),
                                                  originOf(body, motion), span);
        // A ball that is knocked along its support stays on it.
        const bool lifted = std::abs(dot(change, support)) > motion.slow * length(support);
        motion.leg = {{now.position, now.velocity + change},
                      lifted ? gravity : motion.leg.acceleration,
                      time};
        ++motion.impacts;
        return motion.leg;
    }

    void lookAhead(std::uint32_t body) {
        const auto watch = [&](const Link& link) {
            if (const std::optional<Touch> touch = foresee(link))
                queue_.push(*touch);
        };
        step_.links.forEachOf(body, watch);

        const Leg& leg = step_.motions[body].leg;
        const Disc& leash = step_.links.leash(body);
        const double radius = step_.bodies[body].radius;
        const double room = leash.radius - radius;
        if (length(leg.at(step_.span).position - leash.centre) <= room)
            return;
        const double left = step_.span - leg.since;
        const double speed = length(leg.start.velocity) + length(leg.acceleration) * left / 2;
        const double slack = room - length(leg.start.position - leash.centre);
        const double stray = step_.bodies.size() >= crowdSize ? crowdStray * radius : 0;
        step_.span = std::min(
            step_.span, std::max(leg.since + std::max(0.0, slack + stray) / speed, shortestSpan_));
        leashed_ = false;
        // It may miss a ball, but never a wall.
        Bounds area;
        area.cover(leg.start.position, radius + speed * left);
        for (const Obstacle& wall : step_.stage.wallsIn(area))
            watch({body, wall});
    }

    Substep& step_;
    double shortestSpan_;
    std::vector<Impact>& impacts_;
    std::priority_queue<Touch, std::vector<Touch>, std::greater<>> queue_;
    bool leashed_ = true;
};

} // namespace

bool takeImpacts(Substep& substep, double shortestSpan, std::vector<Impact>& impacts) {
    return ImpactPhase(substep, shortestSpan, impacts).run();
}

} // namespace carom::balls::step
