#include "core/io/collision_csv.h"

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
    out.text(kind == CollisionKind::Pair   ? "pair"
             : kind == CollisionKind::Wall ? "wall"
                                           : "piston");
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
    const bool wall = row.kind == CollisionKind::Wall;
    const Vec2 none{NAN, NAN};
    putCells(out, row.n, row.time, row.kind, std::uint64_t{row.a});
    if (pair)
        putCell(out, std::uint64_t{row.b});
    else
        out.empty();
    putCells(out, row.contact, row.uA, wall ? none : row.uB, row.vA, wall ? none : row.vB,
             row.impulse, row.energyLost, row.spinsA.before, row.spinsA.after);
    const BallCollision::Spins spinsB = pair ? row.spinsB : BallCollision::Spins{NAN, NAN};
    putCells(out, spinsB.before, spinsB.after, row.impulseTangential);
}

/// Counting balls' collisions ahead repeats the run, so it waits until this many rows are on course
/// for the limit.
constexpr double rowsBeforeCounting = 50'000;

} // namespace

std::vector<std::string_view> collisionColumns(Experiment experiment) {
    return descriptionOf(experiment).collisionColumns;
}

std::vector<std::string> collisionCells(const CollisionRow& row) {
    CellList list;
    std::visit([&list](const auto& held) { putRow(list, held); }, row);
    return std::move(list.cells);
}

std::uint64_t writeCollisions(Run& run, const RowSelection& selection, CsvWriter& csv,
                              const Monitor& monitor) {
    checkSelection(selection, *run.script().scene);
    const ExperimentDescription& experiment = run.description();

    std::optional<std::uint64_t> most; // none until it is known to be within the limit
    if (selection.last && *selection.last - selection.first < toInteger(limits::csvRows))
        most = toUint64(*selection.last - selection.first + 1);
    else if (experiment.comesToAnEnd)
        most = countRows(run, selection, monitor);

    csv.header(experiment.collisionColumns);
    Stop stop = run.seek({selection.until, selection.first - 1}, monitor.cancelOnly());
    // A collapse that is over by then has ended, and still has rows to give.
    if (run.place().collisions == selection.first - 1)
        stop = Stop::Budget;

    const Goal goal{selection.until, selection.last};
    std::uint64_t written = 0;
    const Rational start = run.place().time;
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
        const double ofTime =
            !experiment.comesToAnEnd && selection.until > start
                ? nearestDouble((run.place().time - start) / (*selection.until - start))
                : 0;
        if (!most && done > std::max(rowsBeforeCounting, ofTime * limits::csvRows))
            most = countRows(run, selection, monitor);
        const double ofRows = most > 0U ? done / static_cast<double>(*most) : 0;
        monitor.report(std::min(1.0, std::max(ofTime, ofRows)));
    }
    if (!selection.last && stop == Stop::Ended && !run.frame().report.collisions)
        refuseEndlessRows();
    return written;
}

CollisionWriter::CollisionWriter(RowSelection selection, CsvWriter& csv, const Monitor& monitor)
    : selection_(std::move(selection)), csv_(csv), monitor_(monitor.cancelOnly()),
      first_(toUint64(selection_.first)),
      last_(selection_.last ? toUint64(*selection_.last)
                            : std::numeric_limits<std::uint64_t>::max()),
      until_(nearestDouble(selection_.until.value())),
      withinLimit_(selection_.last && last_ - first_ < limits::csvRows) {}

void CollisionWriter::begin(const measure::Sight& start) {
    script_ = start.run().script();
    csv_.header(start.run().description().collisionColumns);
}

void CollisionWriter::collide(const BallCollision& row) {
    if (row.n < first_ || row.n > last_)
        return;
    putRow(csv_, row);
    csv_.endRow();
    const auto done = static_cast<double>(++written_);
    if (!withinLimit_ && done > std::max(rowsBeforeCounting, row.time / until_ * limits::csvRows)) {
        countRows(Run(script_), selection_, monitor_);
        withinLimit_ = true;
    }
}

std::uint64_t CollisionWriter::finish(const Report& report) {
    if (!selection_.last && !report.collisions)
        refuseEndlessRows();
    csv_.flush();
    return written_;
}

} // namespace carom
