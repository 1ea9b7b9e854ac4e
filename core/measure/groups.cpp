#include "core/measure/groups.h"

#include <fmt/format.h>

#include <unordered_set>

namespace carom::measure {
namespace {

constexpr std::uint64_t groupSnapshots = 256;
/// Nobody asked for these snapshots. With more balls than this they are taken only as often as
/// keeps them a small share of the run.
constexpr double cheapBallCount = 1000;
constexpr double collisionsPerBallAndSnapshot = 2;

} // namespace

Groups::Groups(const balls::Setup& setup) {
    std::unordered_set<std::string_view> seen;
    for (const balls::BallSetup& ball : setup.balls)
        if (!ball.fixed && !ball.name.empty() && std::ranges::count(names_, ball.name) == 0 &&
            !seen.insert(ball.name.text()).second)
            add(ball.name);
    for (const balls::Fill& fill : setup.fills)
        if (!fill.name.empty() && std::ranges::count(names_, fill.name) == 0)
            add(fill.name);
}

void Groups::add(balls::Name name) {
    if (names_.size() < most)
        names_.push_back(name);
    else
        cutShort_ = true;
}

Quantity Groups::quantityOf(std::size_t group) const {
    const std::string& name = names_[group].text();
    // A name must not give its group the key of something else.
    const bool taken = name == "recent" ||
                       std::ranges::any_of(std::array{"error", "theory", "group"},
                                           [&](const char* end) { return name.ends_with(end); });
    return {fmt::format("temperature_{}{}", name, taken ? "_group" : ""),
            say("Temperature of {}", name), "J"};
}

std::vector<double> Groups::temperaturesIn(const balls::World& world) const {
    // About the centre of a mass M, a ball at temperature T has the energy T (1 − m / M).
    const balls::Moments all = balls::momentsOf(world);
    const double inverseMass = world.conservesMomentum() ? 1 / all.mass : 0;
    const Vec2 flow = all.momentum * inverseMass;
    std::vector<double> energies(size());
    std::vector<double> shares(size());
    for (const balls::Ball& ball : world.balls) {
        const auto group =
            static_cast<std::size_t>(std::ranges::find(names_, ball.name) - names_.begin());
        if (ball.fixed || group == size())
            continue;
        energies[group] += 0.5 * ball.mass * dot(ball.velocity - flow, ball.velocity - flow);
        shares[group] += 1 - ball.mass * inverseMass;
    }
    std::ranges::transform(energies, shares, energies.begin(), std::divides());
    return energies;
}

GroupAverages::GroupAverages(const Plan& plan, Groups groups)
    : Sampler(plan.ticks(groupSnapshots)), groups_(std::move(groups)),
      ballCount_(balls::ballCount(plan.scene.balls())), series_(groups_.size()) {}

void GroupAverages::sample(const Sight& now) {
    // The first interval decides, so that they stay equally spaced.
    const Integer collisions = now.run().place().collisions;
    if (samplesTaken() == 1 && ballCount_ > cheapBallCount) {
        const double share = Integer(collisions - collisions_).get_d() / ballCount_;
        while (stride_ < groupSnapshots / 2 &&
               share * static_cast<double>(stride_) < collisionsPerBallAndSnapshot)
            stride_ *= 2;
    }
    collisions_ = collisions;
    if (samplesTaken() % stride_ != 0)
        return;
    const std::vector<double> temperatures = groups_.temperaturesIn(now.world());
    for (std::size_t group = 0; group < groups_.size(); ++group)
        series_[group].push_back(temperatures[group]);
}

void GroupAverages::finish(Findings& findings) const {
    for (std::size_t group = 0; group < groups_.size(); ++group) {
        const std::vector<double>& series = series_[group];
        Estimate mean{meanOf(series), blockError(series)};
        if (const auto count = static_cast<double>(series.size()); count > 1) // by trapezoids
            mean.value = (mean.value * count - (series.front() + series.back()) / 2) / (count - 1);
        findings.set(groups_.quantityOf(group).key, mean);
    }
    if (groups_.isCutShort())
        findings.addNote(say("Only the first {} groups have a temperature.", Groups::most));
}

} // namespace carom::measure
