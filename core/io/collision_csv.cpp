#include "core/io/collision_csv.h"

#include "core/blocks/collapse.h"
#include "core/model/error.h"
#include "core/model/limits.h"

#include <fmt/compile.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

namespace carom {
namespace {

/// Takes cells as a CsvWriter does.
struct CellList {
    void text(std::string_view cell) { cells.emplace_back(cell); }
    void digits(std::string_view cell) { text(cell); }
    void digits(std::uint64_t cell) { text(fmt::to_string(cell)); }
    void number(double cell) { text(std::isfinite(cell) ? Number(cell).spelling() : ""); }
    void empty() { cells.emplace_back(); }

    std::vector<std::string> cells;
};

/// Passes cells to a CsvWriter, and spells a recent double only once: half of a row of blocks
/// repeats the row before, give or take a sign.
class RecallingWriter {
public:
    explicit RecallingWriter(CsvWriter& csv) : csv_(csv) {}

    void text(std::string_view cell) { csv_.text(cell); }
    void digits(std::string_view cell) { csv_.digits(cell); }
    void digits(std::uint64_t cell) { csv_.digits(cell); }
    void empty() { csv_.empty(); }
    void number(double cell) {
        if (!std::isfinite(cell))
            return empty();
        constexpr std::uint64_t scatter = 0x9E3779B97F4A7C15U; // Fibonacci hashing
        const double size = std::abs(cell);
        Spelling& known = recent_[std::bit_cast<std::uint64_t>(size) * scatter >> (64 - slotBits)];
        char* const sign = known.text.data();
        if (known.size != size) {
            known.size = size;
            known.end = fmt::format_to(sign + 1, FMT_COMPILE("{}"), size) - sign;
        }
        digits({cell < 0 ? sign : sign + 1, sign + known.end});
    }

private:
    struct Spelling {
        double size = -1;
        std::array<char, 32> text{'-'};
        std::ptrdiff_t end = 0;
    };
    static constexpr int slotBits = 8;

    CsvWriter& csv_;
    std::array<Spelling, 1U << slotBits> recent_;
};

void putCell(auto& out, std::uint64_t count) {
    out.digits(count);
}
void putCell(auto& out, const Integer& count) {
    if (count.fits_ulong_p())
        out.digits(std::uint64_t{count.get_ui()});
    else
        out.digits(count.get_str());
}
void putCell(auto& out, double value) {
    out.number(value);
}
void putCell(auto& out, const Number& value) {
    if (value == Number(value.value())) // spelt as its double is, which needs no string
        out.number(value.value());
    else
        out.digits(value.spelling());
}
void putCell(auto& out, CollisionKind kind) {
    out.text(kind == CollisionKind::Pair ? "pair" : "wall");
}
void putCell(auto& out, Vec2 vector) {
    out.number(vector.x);
    out.number(vector.y);
}
void putCells(auto& out, const auto&... values) {
    (putCell(out, values), ...);
}

template <class Count, class Real>
void putRow(auto& out, const BlockCollisionOf<Count, Real>& row) {
    putCells(out, row.n, row.time, row.kind, row.xSmall, row.xBig, row.uSmall, row.uBig, row.vSmall,
             row.vBig, row.impulse, row.momentum, row.energy);
}

void putRow(auto& out, const BallCollision& row) {
    const bool pair = row.kind == CollisionKind::Pair;
    const Vec2 none{NAN, NAN};
    putCells(out, row.n, row.time, row.kind, std::uint64_t{row.a});
    if (pair)
        putCell(out, std::uint64_t{row.b});
    else
        out.empty();
    putCells(out, row.contact, row.uA, pair ? row.uB : none, row.vA, pair ? row.vB : none,
             row.impulse, row.energyLost);
}

constexpr std::string_view rangeAdvice = "choose some of them with --range FIRST:LAST";

[[noreturn]] void refuseEndlessRows() {
    throw InputError(fmt::format("the run collapses, so its collisions are endless and no file can "
                                 "hold their rows; {}",
                                 rangeAdvice));
}

/// Whether the blocks' event engine, which takes collisions one by one, would never run out of
/// them.
bool eventsAreEndless(const Scene& scene, const std::optional<Rational>& until) {
    return scene.experiment() == Experiment::Blocks && scene.settings.engine == EngineKind::Event &&
           leadsToCollapse(blocks::Course(scene.blocks(), scene.settings.restitution),
                           {until, std::nullopt}, {});
}

/// Counts the selected rows by going ahead without them, which is far quicker than writing them.
std::uint64_t countRows(Run run, const RowSelection& selection, const Monitor& monitor) {
    Goal goal{selection.until, std::nullopt};
    if (run.randomAccess() == nullptr && !eventsAreEndless(*run.script().scene, selection.until))
        goal.collisions = selection.first + toInteger(limits::csvRows);
    run.seek(goal, monitor.cancelOnly());
    std::optional<Integer> last = run.frame().report.collisions;
    if (!last && !selection.last)
        refuseEndlessRows();
    if (!last || (selection.last && *selection.last < *last))
        last = selection.last;
    const Integer rows = *last - selection.first + 1;
    checkCsvRows(rows, rangeAdvice);
    return toUint64(rows);
}

/// Foresees how many rows a run of balls will have, from its rate so far.
class RowForecast {
public:
    explicit RowForecast(const Scene& scene) : keepsMoving_(keepsMoving(scene)) {}

    /// Whether the rows are on course to pass the limit, `share` of the way through the run's time.
    /// Throws InputError if a gas that keeps a steady rate leaves no doubt.
    bool passesLimit(double rows, double share) {
        if (rows < enoughRows)
            return false;
        if (firstRows_ == 0) {
            firstRows_ = rows;
            firstShare_ = share;
        }
        if (rows < 2 * firstRows_)
            return false;
        const double change =
            (rows - firstRows_) * firstShare_ / (firstRows_ * (share - firstShare_));
        const bool steady = change > 1 / steadyWithin && change < steadyWithin;
        if (keepsMoving_ && steady && rows > share * beyondDoubt * limits::csvRows)
            throw InputError(
                fmt::format("at its steady rate the run has {:.0e} collisions, past the "
                            "limit of 10^8 CSV rows; {}",
                            rows / share, rangeAdvice));
        return rows > share * limits::csvRows;
    }

private:
    static constexpr double enoughRows = 100'000;
    /// Far wider than a gas's noise, and far narrower than a burst of collisions.
    static constexpr double steadyWithin = 1.25;
    /// Times the limit: room for a gas that is still spreading through its box.
    static constexpr double beyondDoubt = 5;

    static bool keepsMoving(const Scene& scene) {
        if (scene.experiment() != Experiment::Balls)
            return false;
        const balls::Setup& setup = scene.balls();
        const Restitution& restitution = scene.settings.restitution;
        return restitution.bodies.value() == 1 && restitution.walls.value() == 1 &&
               setup.box.edges != balls::Edges::Open && !setup.flock &&
               setup.forces.linearDrag.value() == 0 && setup.forces.quadraticDrag.value() == 0;
    }

    bool keepsMoving_;
    double firstRows_ = 0;
    double firstShare_ = 0;
};

} // namespace

std::vector<std::string_view> collisionColumns(Experiment experiment) {
    if (experiment == Experiment::Blocks)
        return {"n",     "time",    "kind",  "x_small", "x_big",    "u_small",
                "u_big", "v_small", "v_big", "impulse", "momentum", "energy"};
    return {"n",    "time", "kind", "a",    "b",    "x",    "y",       "ux_a",       "uy_a",
            "ux_b", "uy_b", "vx_a", "vy_a", "vx_b", "vy_b", "impulse", "energy_lost"};
}

std::vector<std::string> collisionCells(const CollisionRow& row) {
    CellList list;
    std::visit([&list](const auto& held) { putRow(list, held); }, row);
    return std::move(list.cells);
}

std::uint64_t writeCollisions(Run& run, const RowSelection& selection, CsvWriter& csv,
                              const Monitor& monitor) {
    if (selection.first < 1 || (selection.last && *selection.last < selection.first))
        throw InputError("rows are counted from 1, and the last is not before the first");
    const Experiment experiment = run.script().scene->experiment();
    if (selection.last > toInteger(limits::blockEventCollisions) &&
        eventsAreEndless(*run.script().scene, selection.until))
        throw InputError("those rows of the collapse are past the event engine's limit of 10^11 "
                         "collisions; use the exact engine");

    std::optional<std::uint64_t> most; // none until it is known to be within the limit
    if (selection.last && *selection.last - selection.first < toInteger(limits::csvRows))
        most = toUint64(*selection.last - selection.first + 1);
    else if (experiment == Experiment::Blocks)
        most = countRows(run, selection, monitor);

    csv.header(collisionColumns(experiment));
    Stop stop = run.seek({selection.until, selection.first - 1}, monitor.cancelOnly());
    // A collapse that is over by then has ended, and still has rows to give.
    if (run.place().collisions == selection.first - 1)
        stop = Stop::Budget;

    const Goal goal{selection.until, selection.last};
    std::uint64_t written = 0;
    RowForecast forecast(*run.script().scene);
    RecallingWriter cells(csv);
    CollisionRows rows;
    while (stop == Stop::Budget) {
        rows.clear();
        stop = run.advance(goal, {.rows = &rows, .monitor = monitor.cancelOnly()});
        for (const CollisionRow& row : rows) {
            std::visit([&cells](const auto& held) { putRow(cells, held); }, row);
            csv.endRow();
        }
        written += rows.size();

        const auto done = static_cast<double>(written);
        const double ofTime = experiment == Experiment::Balls && selection.until > 0
                                  ? nearestDouble(run.place().time / *selection.until)
                                  : 0;
        // Counting balls' collisions ahead repeats the run, so it waits until the limit is in
        // sight.
        if (!most && forecast.passesLimit(done, ofTime))
            most = countRows(run, selection, monitor);
        const double ofRows = most > 0U ? done / static_cast<double>(*most) : 0;
        monitor.report(std::min(1.0, std::max(ofTime, ofRows)));
    }
    if (!selection.last && stop == Stop::Ended && !run.frame().report.collisions)
        refuseEndlessRows();
    return written;
}

} // namespace carom
