#include "core/balls/disc_index.h"
#include "core/measure/measurement.h"
#include "core/measure/theory.h"
#include "core/model/error.h"

#include <fmt/format.h>

#include <numbers>

namespace carom::measure {
namespace {

constexpr double reachInDiameters = 5;
constexpr double binsPerDiameter = 40;
/// g at contact is the end of a parabola through this many bins.
constexpr int contactBins = 8;
/// Equal discs have at most 91 within reach. The limit keeps the cost in step with the count.
constexpr double mostNeighbours = 2000;

/// The least-squares parabola through the bins, at the near edge of the first.
double edgeValue(std::span<const double> bins) {
    constexpr double half = contactBins / 2.0;
    constexpr double variance = (contactBins * contactBins - 1) / 12.0;
    const auto basis = [](double u) { return std::array{1.0, u, u * u - variance}; }; // orthogonal
    double value = 0;
    for (std::size_t order = 0; order < 3; ++order) {
        double overlap = 0;
        double norm = 0;
        for (double u = 0.5 - half; const double bin : bins.first(contactBins)) {
            const double term = basis(u++)[order];
            overlap += term * bin;
            norm += term * term;
        }
        value += basis(-half)[order] * overlap / norm;
    }
    return value;
}

/// g(r): how many pairs of centres are r apart, over how many would be in an ideal gas.
class Pairs final : public Measurement {
public:
    explicit Pairs(const Plan& plan) : Measurement(plan.snapshots()) {}

    void begin(const Sight& start) override {
        const balls::World& world = start.world();
        double count = 0;
        double least = noLook;
        double most = 0;
        for (const balls::Ball& ball : world.balls)
            if (!ball.fixed) {
                diameter_ += (2 * ball.radius - diameter_) / ++count;
                least = std::min(least, ball.radius);
                most = std::max(most, ball.radius);
            }
        if (count < 2)
            throw InputError(say("pairs needs two or more moving balls"));
        equal_ = least == most;
        wraps_ = world.box.edges == balls::Edges::Wrap;
        room_ = world.box.size() - (wraps_ ? Vec2{} : Vec2{diameter_, diameter_});
        const double reach = std::min(reachInDiameters, std::min(room_.x, room_.y) / 2 / diameter_);
        if (reach < 1)
            throw InputError(say("pairs needs a box that is at least three diameters across"));
        sums_.resize(static_cast<std::size_t>(reach * binsPerDiameter));
        distribution(world); // so that a crowd is refused before the run
    }

    Table finish(const balls::World& end, Findings& findings) override {
        Table table{{{"r", say("Distance between centres"), "m"}, {"g", "g(r)"}}};
        for (std::size_t bin = 0; bin < sums_.size() && samples_ > 0; ++bin)
            table.addRow({edgeOf(bin) + edgeOf(1) / 2, sums_[bin] / samples_});
        table.expected.push_back({say("Ideal gas"), {{0, 1}, {edgeOf(sums_.size()), 1}}});
        if (!isBare(end))
            table.note = say("g(r) compares with an ideal gas that has the whole box to itself.");
        findings.set("g_contact", {meanOf(contacts_), blockError(contacts_)});
        if (const auto gas = HardDiscs::of(end); gas && gas->elastic) {
            findings.set(theoryKey("g_contact"), gas->contactValue());
            table.expected.push_back(
                {say("Kolafa and Rottner"), {{diameter_, gas->contactValue()}}});
        }
        return table;
    }

private:
    void sample(const Sight& now) override {
        const std::vector<double> g = distribution(now.world());
        if (!std::isfinite(g.back())) // too few balls are left
            return;
        ++samples_;
        std::ranges::transform(sums_, g, sums_.begin(), std::plus());
        constexpr auto contact = static_cast<std::size_t>(binsPerDiameter);
        if (equal_ && g.size() >= contact + contactBins)
            contacts_.push_back(edgeValue(std::span(g).subspan(contact)));
    }

    [[nodiscard]] double edgeOf(std::size_t bin) const {
        return diameter_ * static_cast<double>(bin) / binsPerDiameter;
    }

    /// The chance that two points, anywhere in the room, are within r.
    [[nodiscard]] double chanceWithin(double r) const {
        const double area = room_.x * room_.y;
        const double cutOff = wraps_ ? 0 : 4.0 / 3 * (room_.x + room_.y) * r - r * r / 2;
        return r * r * (std::numbers::pi - cutOff / area) / area;
    }

    std::vector<double> distribution(const balls::World& world) const {
        std::vector<double> g(sums_.size());
        const double reach = edgeOf(g.size());
        const double mostPairs = mostNeighbours / 2 * static_cast<double>(world.balls.size());
        const double binsPerMetre = binsPerDiameter / diameter_;
        balls::DiscIndex index(world.box);
        double count = 0;
        double pairs = 0;
        for (const balls::Ball& ball : world.balls) {
            if (ball.fixed || !std::isfinite(length(ball.position)))
                continue;
            // The two radii add up to the reach, and this share gives cells that are quick to
            // search.
            index.anyNear(ball.position, 0.75 * reach, [&](std::size_t other, Vec2 shift) {
                const double apart = length(index.centreOf(other) - (ball.position + shift));
                if (const auto bin = static_cast<std::size_t>(apart * binsPerMetre); bin < g.size())
                    ++g[bin];
                ++pairs;
                return false;
            });
            index.add(ball.position, 0.25 * reach);
            ++count;
            if (pairs > mostPairs)
                throw InputError(say("pairs is past its limit of 2,000 neighbours for each "
                                     "ball, within {:.3g} m; make the radii more alike",
                                     reach));
        }
        for (std::size_t bin = 0; bin < g.size(); ++bin)
            g[bin] /= count * (count - 1) / 2 *
                      (chanceWithin(edgeOf(bin + 1)) - chanceWithin(edgeOf(bin)));
        return g;
    }

    double diameter_ = 0; ///< m: the mean
    bool equal_ = true;
    bool wraps_ = false;
    Vec2 room_; ///< that the centres have
    double samples_ = 0;
    std::vector<double> sums_;
    std::vector<double> contacts_; ///< g at contact, in each sample
};

} // namespace

std::unique_ptr<Measurement> startPairs(const Plan& plan) {
    if (plan.scene.balls().box.edges == balls::Edges::Open)
        throw InputError(say("pairs needs a density, so the box's edges must not be open"),
                         "box.edges");
    return std::make_unique<Pairs>(plan);
}

} // namespace carom::measure
