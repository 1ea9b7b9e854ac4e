#include "core/balls/step/reference_solver.h"

#include <algorithm>
#include <vector>

namespace carom::balls::step {
namespace {

/// Of the speeds in the problem.
constexpr double solverTolerance = 1e-10;
/// Each round settles at least one contact as loaded or not. What is left shows as drift.
constexpr int mostRounds = 100;

class ContactProblem {
public:
    ContactProblem(std::span<Constraint> constraints, std::span<Vec2> velocities,
                   std::span<const double> inverseMasses)
        : constraints_(constraints), velocities_(velocities), inverseMasses_(inverseMasses) {}

    void solve() {
        double scale = 0;
        for (const Vec2 velocity : velocities_)
            scale = std::max(scale, taxicab(velocity));
        for (const Constraint& constraint : constraints_) {
            scale = std::max(scale, constraint.target);
            apply(constraint, constraint.impulse, velocities_);
        }
        tolerance_ = solverTolerance * scale;
        for (int round = 0; round < mostRounds && sweep() > tolerance_ && sweep() > tolerance_;
             ++round)
            solveLoaded();
    }

private:
    void apply(const Constraint& constraint, double impulse, std::span<Vec2> velocities) const {
        velocities[constraint.a] += constraint.normal * (impulse * inverseMasses_[constraint.a]);
        if (constraint.b != Constraint::fixed)
            velocities[constraint.b] -=
                constraint.normal * (impulse * inverseMasses_[constraint.b]);
    }

    /// m/s by which the contact falls short of its target.
    [[nodiscard]] double shortfall(const Constraint& constraint) const {
        const Vec2 other = constraint.b != Constraint::fixed ? velocities_[constraint.b] : Vec2{};
        return constraint.target - dot(velocities_[constraint.a] - other, constraint.normal);
    }

    [[nodiscard]] double reducedMass(const Constraint& constraint) const {
        return 1 / (inverseMasses_[constraint.a] +
                    (constraint.b != Constraint::fixed ? inverseMasses_[constraint.b] : 0));
    }

    void add(Constraint& constraint, double impulse) {
        impulse = std::max(impulse, -constraint.impulse);
        constraint.impulse += impulse;
        apply(constraint, impulse, velocities_);
    }

    /// Solves each contact by itself, in turn. Returns the largest correction, in m/s.
    double sweep() {
        double largest = 0;
        for (Constraint& constraint : constraints_) {
            const double mass = reducedMass(constraint);
            const double impulse = std::max(shortfall(constraint) * mass, -constraint.impulse);
            add(constraint, impulse);
            largest = std::max(largest, std::abs(impulse) / mass);
        }
        return largest;
    }

    /// Conjugate gradients on the loaded contacts, until they are solved or one comes unloaded.
    void solveLoaded() {
        std::vector<std::pair<Constraint*, double>> direction;
        for (Constraint& constraint : constraints_)
            if (constraint.impulse > 0)
                direction.emplace_back(&constraint, 0);
        std::vector<Vec2> response(velocities_.size());
        double previous = never;
        for (std::size_t left = direction.size() + 2; left > 0; --left) {
            double residual = 0;
            double largest = 0;
            for (const auto& [constraint, impulse] : direction) {
                const double speed = shortfall(*constraint);
                residual += speed * speed * reducedMass(*constraint);
                largest = std::max(largest, std::abs(speed));
            }
            if (largest <= tolerance_ / 8)
                return;

            std::ranges::fill(response, Vec2{});
            double slope = 0;
            double limit = never;
            for (auto& [constraint, impulse] : direction) {
                const double speed = shortfall(*constraint);
                impulse = speed * reducedMass(*constraint) + impulse * (residual / previous);
                apply(*constraint, impulse, response);
                slope += impulse * speed;
                if (impulse < 0)
                    limit = std::min(limit, constraint->impulse / -impulse);
            }
            double curvature = 0;
            for (std::size_t body = 0; body < response.size(); ++body)
                curvature += dot(response[body], response[body]) / inverseMasses_[body];
            const double step = std::min(slope / curvature, limit);
            if (!(step > 0 && step < never))
                return;
            for (const auto& [constraint, impulse] : direction)
                add(*constraint, step * impulse);
            if (step == limit)
                return;
            previous = residual;
        }
    }

    std::span<Constraint> constraints_;
    std::span<Vec2> velocities_;
    std::span<const double> inverseMasses_;
    double tolerance_ = 0;
};

} // namespace

void solveContacts(std::span<Constraint> constraints, std::span<Vec2> velocities,
                   std::span<const double> inverseMasses) {
    ContactProblem(constraints, velocities, inverseMasses).solve();
}

} // namespace carom::balls::step
