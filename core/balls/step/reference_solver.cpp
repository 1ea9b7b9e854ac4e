#include "core/balls/step/reference_solver.h"

#include <algorithm>
#include <array>
#include <optional>
#include <span>

namespace carom::balls::step {
namespace {

/// Each round settles whether at least one impulse is at its limit. What is left shows as drift.
constexpr int mostRounds = 100;
/// Friction's limits follow the normal impulses, so its rounds can go in circles. After this many
/// the limits are found by an outer iteration.
constexpr int mostRoughRounds = 16;
/// That iteration gains digits slowly, and stops at this share of the speeds.
constexpr double limitTolerance = 1e-6;
/// An impulse this many times what would stop all the bodies has run away.
constexpr double runaway = 1e4;

/// A body's velocity and its rim's speed.
struct Twist {
    Vec2 velocity;
    double rim = 0;

    void add(const Twist& other, double times) {
        velocity += other.velocity * times;
        rim += other.rim * times;
    }
};

/// One unknown impulse, and the speed that it acts on: direction · (va − vb) + onA rimA + onB rimB.
struct Row {
    const Constraint* contact;
    double* impulse;
    Vec2 direction;
    double onA = 0, onB = 0;
    double target = 0;
    double coefficient = -1; ///< of a Resistance
    bool rigid = false;
    double mass = 0;
    /// Where its bodies are, the ground being the last, and what a unit of impulse does to each.
    std::size_t a = 0, b = 0;
    Twist responseA = {}, responseB = {};
    std::optional<double> frozenLimit = std::nullopt;
    double limitError = 0; ///< Coulomb's limit less the frozen one

    [[nodiscard]] double lawfulLimit() const { return coefficient * contact->impulse; }
    [[nodiscard]] double most() const {
        return coefficient < 0 ? never : frozenLimit.value_or(lawfulLimit());
    }
    [[nodiscard]] double least() const { return coefficient < 0 && !rigid ? 0 : -most(); }
};

/// A row that conjugate gradients solve for.
struct FreeRow {
    const Row* row = nullptr;
    double shortfall = 0;
    double search = 0; ///< its part of the conjugate direction
};

class RowSolver {
public:
    explicit RowSolver(ContactProblem& problem) : problem_(problem) {
        twists_.reserve(problem.velocities.size() + 1);
        for (std::size_t body = 0; body < problem.velocities.size(); ++body)
            twists_.push_back(
                {problem.velocities[body], problem.rims.empty() ? 0 : problem.rims[body]});
        twists_.emplace_back();
        rows_.reserve(problem.constraints.size() + 2 * problem.grips.size());
        for (std::size_t index = 0; index < problem.constraints.size(); ++index) {
            Constraint& contact = problem.constraints[index];
            rows_.push_back({&contact, &contact.impulse, contact.normal, 0, 0, contact.target});
            rows_.back().rigid = index < problem.rigid.size() && problem.rigid[index];
            if (problem.grips.empty())
                continue;
            auto& [sliding, rolling, leverA, leverB] = problem.grips[index];
            if (sliding.coefficient > 0)
                rows_.push_back({&contact,
                                 &sliding.impulse,
                                 {-contact.normal.y, contact.normal.x},
                                 -1,
                                 -1,
                                 0,
                                 sliding.coefficient});
            if (rolling.coefficient > 0)
                rows_.push_back(
                    {&contact, &rolling.impulse, {}, leverA, -leverB, 0, rolling.coefficient});
        }
    }

    void solve() {
        const std::vector<Twist> unloaded = twists_;
        double scale = 0;
        for (const auto& [velocity, rim] : twists_)
            scale = std::max(scale, taxicab(velocity) + std::abs(rim));
        for (Row& row : rows_) {
            prepare(row);
            scale = std::max(scale, row.target);
            apply(row, *row.impulse, twists_);
        }
        tolerance_ = problem_.tolerance * scale;
        if (rows_.size() == problem_.constraints.size())
            settle(mostRounds);
        else
            solveRough(unloaded, scale);

        for (std::size_t body = 0; body < problem_.velocities.size(); ++body) {
            problem_.velocities[body] = twists_[body].velocity;
            if (!problem_.rims.empty())
                problem_.rims[body] = twists_[body].rim;
        }
    }

private:
    [[nodiscard]] double inverseRimMass(std::size_t body) const {
        return problem_.rims.empty() ? 0 : problem_.inverseRimMasses[body];
    }

    void prepare(Row& row) const {
        const auto responseOf = [&](Slot body, Vec2 direction, double onRim) {
            return Twist{direction * problem_.inverseMasses[body], onRim * inverseRimMass(body)};
        };
        const bool pair = row.contact->b != Constraint::fixed;
        row.a = row.contact->a;
        row.b = pair ? row.contact->b : problem_.velocities.size();
        row.responseA = responseOf(row.contact->a, row.direction, row.onA);
        row.responseB = pair ? responseOf(row.contact->b, -row.direction, row.onB) : Twist{};
        row.mass = 1 / speedOf(row, row.responseA, row.responseB);
    }

    static void apply(const Row& row, double impulse, std::span<Twist> twists) {
        twists[row.a].add(row.responseA, impulse);
        twists[row.b].add(row.responseB, impulse);
    }

    static double speedOf(const Row& row, const Twist& a, const Twist& b) {
        return dot(a.velocity - b.velocity, row.direction) + (row.onA * a.rim + row.onB * b.rim);
    }
    /// m/s by which the row falls short of its target.
    [[nodiscard]] double shortfall(const Row& row) const {
        return row.target - speedOf(row, twists_[row.a], twists_[row.b]);
    }

    /// Adds as much of it as the limits allow, and returns that.
    double add(const Row& row, double impulse) {
        impulse = std::clamp(impulse, row.least() - *row.impulse, row.most() - *row.impulse);
        *row.impulse = std::clamp(*row.impulse + impulse, row.least(), row.most());
        apply(row, impulse, twists_);
        return impulse;
    }

    /// Returns how many of the rounds are left, which is none if they were too few.
    int settle(int rounds) {
        for (; rounds > 0 && sweep() > tolerance_ && sweep() > tolerance_; --rounds)
            solveFree();
        return rounds;
    }

    void solveRough(const std::vector<Twist>& unloaded, double speed) {
        for (const double inverseMass : problem_.inverseMasses)
            mostImpulse_ += runaway * speed / inverseMass;
        const bool settled = settle(mostRoughRounds) > 0;
        tolerance_ = limitTolerance * speed;
        if ((settled || relaxLimits()) && !hasRunAway())
            return;
        // Coulomb's law may have no answer: no impulse frees a ball that friction has locked in a
        // wedge (Painlevé's paradox). Then contacts need only stop closing, which rest always does.
        twists_ = unloaded;
        for (Row& row : rows_) {
            *row.impulse = 0;
            row.frozenLimit = 0;
            row.target = std::min(row.target, 0.0);
        }
        raiseLimits();
    }

    [[nodiscard]] bool hasRunAway() const {
        return !std::ranges::all_of(rows_,
                                    [&](const Row& row) { return *row.impulse <= mostImpulse_; });
    }

    /// m/s by which a Resistance would change its speed, if it had Coulomb's limit.
    [[nodiscard]] double unlawfulness(const Row& row) const {
        const double wanted = *row.impulse + shortfall(row) * row.mass;
        return std::abs(std::clamp(wanted, -row.lawfulLimit(), row.lawfulLimit()) - *row.impulse) /
               row.mass;
    }

    /// With friction's limits frozen the problem is convex (Tresca's). Solves that, and moves the
    /// limits towards Coulomb's by Aitken's relaxation. Returns whether they got there.
    bool relaxLimits() {
        constexpr double leastShare = 0.05;
        double share = 0.5;
        for (Row& row : rows_)
            row.frozenLimit = row.lawfulLimit();
        for (int rounds = mostRounds / 2; rounds > 0 && !hasRunAway(); --rounds) {
            rounds = settle(rounds);
            double worst = 0, along = 0, squares = 0;
            for (Row& row : rows_) {
                if (row.coefficient < 0)
                    continue;
                worst = std::max(worst, unlawfulness(row));
                const double error = row.lawfulLimit() - row.most();
                along += row.limitError * (row.limitError - error);
                squares += (row.limitError - error) * (row.limitError - error);
                row.limitError = error;
            }
            if (worst <= tolerance_ && sweep() <= tolerance_)
                return true;
            if (along != 0)
                share = along > 0 ? std::clamp(share * along / squares, leastShare, 1.0) : 1;
            for (Row& row : rows_)
                row.frozenLimit = row.most() + share * row.limitError;
        }
        return false;
    }

    /// The same with limits that only rise. Some may end above Coulomb's, but every move lowers the
    /// kinetic energy, however soon the rounds run out.
    void raiseLimits() {
        for (int rounds = mostRounds; rounds > 0 && !hasRunAway(); --rounds) {
            const int allowed = std::min(rounds, mostRoughRounds);
            const int left = settle(allowed);
            rounds -= allowed - left;
            bool raised = false;
            for (Row& row : rows_) {
                if (row.coefficient < 0 || row.lawfulLimit() <= row.most())
                    continue;
                raised |= unlawfulness(row) > tolerance_;
                row.frozenLimit = row.lawfulLimit();
            }
            if (left > 0 && !raised)
                return;
        }
    }

    /// Solves each row by itself, in turn. Returns the largest correction, in m/s.
    double sweep() {
        double largest = 0;
        for (const Row& row : rows_)
            largest = std::max(largest, std::abs(add(row, shortfall(row) * row.mass)) / row.mass);
        return largest;
    }

    /// Conjugate gradients on the rows within their limits, until they are solved or one meets its.
    void solveFree() {
        free_.clear();
        constexpr double inside = 1 - 1e-12;
        for (const Row& row : rows_)
            if (*row.impulse > inside * row.least() && *row.impulse < inside * row.most())
                free_.push_back({&row});
        double previous = never;
        for (std::size_t left = free_.size() + 2; left > 0; --left) {
            double residual = 0;
            double largest = 0;
            for (auto& [row, missing, search] : free_) {
                missing = shortfall(*row);
                residual += missing * missing * row->mass;
                largest = std::max(largest, std::abs(missing));
            }
            if (largest <= tolerance_ / 8)
                return;

            response_.assign(twists_.size(), {});
            const double kept = residual / previous;
            double slope = 0;
            double limit = never;
            for (auto& [row, missing, search] : free_) {
                search = missing * row->mass + search * kept;
                apply(*row, search, response_);
                slope += search * missing;
                const std::array ends{row->most(), row->least()}; // chosen without a branch
                if (search != 0)
                    limit = std::min(limit, (ends[search < 0 ? 1 : 0] - *row->impulse) / search);
            }
            double curvature = 0;
            for (std::size_t body = 0; body < problem_.velocities.size(); ++body) {
                const auto [velocity, rim] = response_[body];
                curvature += dot(velocity, velocity) / problem_.inverseMasses[body] +
                             (rim != 0 ? rim * rim / inverseRimMass(body) : 0);
            }
            const double step = std::min(slope / curvature, limit);
            if (!(step > 0 && step < never))
                return;
            for (const auto& [row, missing, search] : free_)
                add(*row, step * search);
            if (step == limit)
                return;
            previous = residual;
        }
    }

    ContactProblem& problem_;
    std::vector<Twist> twists_;
    std::vector<Row> rows_;
    std::vector<FreeRow> free_; ///< working space, as is the next
    std::vector<Twist> response_;
    double tolerance_ = 0;
    double mostImpulse_ = 0;
};

} // namespace

void solveContacts(ContactProblem& problem) {
    RowSolver(problem).solve();
}

} // namespace carom::balls::step
