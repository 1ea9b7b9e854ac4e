#include "core/io/balls_csv.h"

#include "core/io/csv_reader.h"
#include "core/model/limits.h"
#include "core/model/user_text.h"
#include "core/scene/experiment_description.h"

#include <fmt/ranges.h>

#include <array>
#include <charconv>
#include <map>
#include <numeric>

namespace carom {
namespace {

/// Reads one table's numbers, with a decimal point or a decimal comma.
class DecimalReader {
public:
    explicit DecimalReader(char separator) : commasSeparate_(separator == ',') {}

    /// Throws InputError.
    Number read(std::string_view cell) {
        const auto isMark = [](char c) { return c == '.' || c == ','; };
        const auto mark =
            static_cast<std::size_t>(std::ranges::find_if(cell, isMark) - cell.begin());
        const bool comma = mark < cell.size() && cell[mark] == ',';
        if (mark < cell.size()) {
            doubtful_ = mayBeThousands(cell, mark);
            Uses& uses = comma ? commas_ : points_;
            (doubtful_ ? uses.doubtful : uses.certain) = true;
        }
        constexpr std::string_view minus = "−";
        std::string_view text = cell;
        if (comma || cell.starts_with(minus)) {
            plain_ = cell;
            std::ranges::replace(plain_, ',', '.');
            text = cell.starts_with(minus) ? plain_.replace(0, minus.size(), "-") : plain_;
        }
        double value = 0;
        const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), value);
        if (fault == std::errc() && end == text.data() + text.size() && std::isfinite(value))
            return value;
        try {
            if (const Number number = Number::parse(text); number.fitsDouble())
                return number;
        } catch (const InputError&) {
            throw InputError(say("{} is not a number", inQuotes(cell)));
        }
        throw InputError(say("{} is outside the range of a double", inQuotes(cell)));
    }

    /// Whether the last cell could as well have been a whole number with its thousands set off.
    bool takeDoubt() { return std::exchange(doubtful_, false); }

    /// Whether the whole table shows that mark to be a decimal one.
    [[nodiscard]] bool isDecimal(char mark) const {
        const auto& [own, other] =
            mark == ',' ? std::tie(commas_, points_) : std::tie(points_, commas_);
        return !other.certain && !other.doubtful &&
               (own.certain || mark == '.' || !commasSeparate_);
    }

private:
    struct Uses {
        bool certain = false;
        bool doubtful = false;
    };

    static bool mayBeThousands(std::string_view cell, std::size_t mark) {
        if (cell.size() != mark + 4 || cell.find_first_of("eE") != std::string_view::npos)
            return false;
        const std::size_t first = cell.find_first_of("0123456789");
        return first < mark && mark - first <= 3 && cell[first] != '0';
    }

    bool commasSeparate_;
    Uses points_, commas_;
    bool doubtful_ = false;
    std::string plain_;
};

/// In the words of the spreadsheets' commonest languages too.
bool readFlag(std::string_view cell) {
    constexpr auto yes =
        std::to_array<std::string_view>({"true", "1", "1.0", "1,0", "yes", "wahr", "vrai",
                                         "verdadero", "vero", "waar", "verdadeiro"});
    constexpr auto no = std::to_array<std::string_view>(
        {"false", "0", "0.0", "0,0", "no", "falsch", "faux", "falso", "onwaar"});
    const std::string word = lowerCase(cell);
    if (std::ranges::find(no, word) != no.end())
        return false;
    if (std::ranges::find(yes, word) == yes.end())
        throw InputError(say("{} is neither true nor false", inQuotes(cell)));
    return true;
}

/// A ball on its way in.
struct BallRow {
    balls::BallSetup& ball;
    DecimalReader& numbers;
    balls::Point velocity = {};
    std::optional<double> id = std::nullopt;

    /// Within the range that a scene allows for that parameter.
    Number read(std::string_view cell, const Parameter* parameter) {
        Number number = numbers.read(cell);
        if (parameter != nullptr)
            if (const Text objection = parameter->range.objection(number); !objection.empty())
                throw InputError(inQuotes(cell) + " " + objection);
        return number;
    }
};

struct BallColumn {
    std::string_view key;
    std::string_view unit;
    void (*store)(BallRow&, std::string_view cell, const Parameter*);
    bool required = false;
};

std::span<const BallColumn> ballColumns() {
    using R = BallRow&;
    using C = std::string_view;
    using P = const Parameter*;
    static constexpr auto columns = std::to_array<BallColumn>({
        {"id", "", [](R r, C c, P p) { r.id = r.read(c, p).value(); }},
        {"x", "m", [](R r, C c, P p) { r.ball.position.x = r.read(c, p); }, true},
        {"y", "m", [](R r, C c, P p) { r.ball.position.y = r.read(c, p); }, true},
        {"vx", "m/s", [](R r, C c, P p) { r.velocity.x = r.read(c, p); }},
        {"vy", "m/s", [](R r, C c, P p) { r.velocity.y = r.read(c, p); }},
        {"radius", "m", [](R r, C c, P p) { r.ball.radius = r.read(c, p); }},
        {"mass", "kg", [](R r, C c, P p) { r.ball.mass = r.read(c, p); }},
        {"fixed", "", [](R r, C c, P) { r.ball.fixed = readFlag(c); }},
        {"angle", "°", [](R r, C c, P p) { r.ball.angle = r.read(c, p); }},
        {"spin", "rad/s", [](R r, C c, P p) { r.ball.spin = r.read(c, p); }},
        {"inertia", "", [](R r, C c, P p) { r.ball.inertia = r.read(c, p); }},
        {"restitution", "", [](R r, C c, P p) { r.ball.material.restitution = r.read(c, p); }},
        {"friction", "", [](R r, C c, P p) { r.ball.material.friction = r.read(c, p); }},
        {"name", "",
         [](R r, C c, P p) {
             // Without the apostrophe that keeps a spreadsheet from taking it for a formula.
             const bool marked = c.size() > 1 && c[0] == '\'' && C("=+-@").find(c[1]) != C::npos;
             const Value name = p->checked(std::string(c.substr(marked ? 1 : 0)), "name");
             r.ball.name = balls::Name(std::get<std::string>(name));
         }},
        {"colour", "",
         [](R r, C c, P) {
             r.ball.colour = balls::Colour::parse(c);
             if (!r.ball.colour)
                 throw InputError(say("{} is no colour like #d55e00", inQuotes(c)));
         }},
    });
    return columns;
}

/// Null if a ball has no value of that name.
const Parameter* ballParameter(std::string_view key) {
    const Section& section =
        *std::ranges::find(sections(Experiment::Balls), std::string_view("ball"), &Section::key);
    const auto found = std::ranges::find(section.parameters, key, &Parameter::key);
    return found != section.parameters.end() ? &*found : nullptr;
}

std::string knownColumns() {
    std::string keys;
    for (const BallColumn& column : ballColumns())
        keys.append(keys.empty() ? "" : ", ").append(column.key);
    return keys;
}

/// Null for another heading. One may have its unit, as in "x (m)".
const BallColumn* columnHeaded(std::string_view heading) {
    constexpr std::size_t longestHeading = 40;
    std::string word = lowerCase(heading.substr(0, longestHeading));
    std::erase(word, ' ');
    for (const BallColumn& column : ballColumns())
        if (word == column.key || word == fmt::format("{}({})", column.key, column.unit) ||
            word == fmt::format("{}[{}]", column.key, column.unit))
            return &column;
    return nullptr;
}

/// A reader that stands on the first row with an x and a y. That row also shows the separator.
CsvReader readerAtHeader(std::string_view text) {
    constexpr int mostTitleRows = 20;
    for (const char separator : {',', ';', '\t'}) {
        CsvReader csv(text, separator);
        const auto heads = [&](const BallColumn& column) {
            return !column.required || std::ranges::count(csv.cells(), &column, columnHeaded) > 0;
        };
        try {
            for (int row = 0; row <= mostTitleRows && csv.next(); ++row)
                if (std::ranges::all_of(ballColumns(), heads))
                    return csv;
        } catch (const InputError&) {
            continue; // with the wrong separator, quotes need not pair up
        }
    }
    throw InputError(say("no row at the top names the columns x and y; the known columns "
                         "are: {}",
                         knownColumns()));
}

class BallTableReader {
public:
    BallTableReader(std::string_view text, BallImport& import)
        : csv_(readerAtHeader(text)), numbers_(csv_.separator()), import_(import) {}

    std::vector<balls::BallSetup> read() {
        readHeader();
        balls_.reserve(std::min<std::size_t>(csv_.linesLeft(), limits::balls));
        while (csv_.next())
            readBall();
        if (balls_.empty())
            throw InputError(say("the table has no rows under its header"));
        for (const auto& [mark, fault] : doubts_)
            if (!numbers_.isDecimal(mark))
                throw InputError(fault);
        sortById();
        return std::move(balls_);
    }

private:
    struct Source {
        const BallColumn* column; ///< null for one that is left out
        const Parameter* parameter;
    };

    void readHeader() {
        std::vector<std::string> unknown;
        for (const std::string_view heading : csv_.cells()) {
            const BallColumn* column = columnHeaded(heading);
            if (column != nullptr && has(*column))
                throw InputError(say("row {}: two columns are named {}", csv_.row(), column->key));
            sources_.push_back({column, column != nullptr ? ballParameter(column->key) : nullptr});
            // pandas writes its index under no name, and reads that back as "Unnamed: 0".
            if (column == nullptr && !heading.empty() && !heading.starts_with("Unnamed: "))
                unknown.push_back(inQuotes(heading));
        }
        constexpr std::size_t mostListed = 10;
        const Text more = unknown.size() > mostListed ? say(", and more") : Text();
        unknown.resize(std::min(unknown.size(), mostListed));
        if (!unknown.empty())
            import_.warnings.push_back(
                say("{}: left out {}; the known columns are: {}", import_.name,
                    fmt::to_string(fmt::join(unknown, ", ")) + more, knownColumns()));
    }

    [[nodiscard]] bool has(const BallColumn& column) const {
        return std::ranges::find(sources_, &column, &Source::column) != sources_.end();
    }

    [[nodiscard]] Text inCell(std::string_view column, const Text& fault) const {
        return say("row {}, column {}: {}", csv_.row(), column, fault);
    }

    void readBall() {
        if (std::ssize(balls_) == limits::balls)
            throw InputError(say("the table is past the limit of 1,000,000 balls"));
        const std::span<const std::string_view> cells = csv_.cells();
        for (std::size_t index = sources_.size(); index < cells.size(); ++index)
            if (!cells[index].empty())
                throw InputError(
                    inCell(fmt::to_string(index + 1),
                           say("{} has no heading; decimal commas need semicolons or tabs between "
                               "the cells",
                               inQuotes(cells[index]))));
        BallRow row{balls_.emplace_back(), numbers_};
        for (std::size_t index = 0; index < sources_.size(); ++index)
            if (sources_[index].column != nullptr)
                readCell(row, sources_[index], index < cells.size() ? cells[index] : "");
        row.ball.velocity = std::move(row.velocity);
        import_.rows.push_back(csv_.row());
        ids_.push_back(row.id.value_or(std::numeric_limits<double>::infinity()));
    }

    void readCell(BallRow& row, const Source& source, std::string_view cell) {
        try {
            if (!cell.empty())
                source.column->store(row, cell, source.parameter);
            else if (source.column->required)
                throw InputError(say("the cell is empty"));
        } catch (const InputError& error) {
            throw InputError(inCell(source.column->key, error.message()));
        }
        if (!numbers_.takeDoubt())
            return;
        if (const char mark = cell[cell.size() - 4]; !doubts_.contains(mark))
            doubts_[mark] =
                inCell(source.column->key, say("{} may be a decimal, or thousands; save the table "
                                               "with one decimal mark and no thousands separator",
                                               inQuotes(cell)));
    }

    /// Those without one come last.
    void sortById() {
        std::vector<std::size_t> order(ids_.size());
        std::iota(order.begin(), order.end(), 0);
        const auto idOf = [&](std::size_t index) { return ids_[index]; };
        const bool sorted = std::ranges::is_sorted(ids_);
        if (!sorted)
            std::ranges::stable_sort(order, {}, idOf);
        if (const auto twin = std::ranges::adjacent_find(order, {}, idOf);
            twin != order.end() && std::isfinite(idOf(*twin)))
            throw InputError(say("row {}, column id: {} is row {}'s id too", import_.rows[twin[1]],
                                 idOf(*twin), import_.rows[twin[0]]));
        if (sorted)
            return;
        std::vector<balls::BallSetup> balls;
        std::vector<std::size_t> rows;
        balls.reserve(order.size());
        rows.reserve(order.size());
        for (const std::size_t index : order) {
            balls.push_back(std::move(balls_[index]));
            rows.push_back(import_.rows[index]);
        }
        balls_ = std::move(balls);
        import_.rows = std::move(rows);
    }

    CsvReader csv_;
    DecimalReader numbers_;
    BallImport& import_;
    std::vector<Source> sources_; ///< one for each of the file's columns
    std::vector<balls::BallSetup> balls_;
    std::vector<double> ids_;
    std::map<char, Text> doubts_; ///< what to say of the first cell in doubt, for each mark
};

} // namespace

InputError BallImport::located(const InputError& error) const {
    constexpr std::string_view list = "ball.";
    const std::string& key = error.key();
    if (!key.starts_with(list))
        return error;
    std::size_t ball = rows.size();
    const char* rest = std::from_chars(key.data() + list.size(), key.data() + key.size(), ball).ptr;
    if (ball >= rows.size() || *rest != '.')
        return error;
    const std::string_view value = rest + 1;
    const Text column = value == "position"   ? say("columns x and y")
                        : value == "velocity" ? say("columns vx and vy")
                                              : say("column {}", value);
    return InputError(say("{}: row {}, {}: {}", name, rows[ball], column, error.message()), key);
}

BallImport importBalls(Scene& scene, std::string_view text, std::string_view name) {
    if (!scene.description().isSandbox)
        throw InputError(say("{}: balls cannot go into a scene of blocks", name));
    BallImport import{std::string(name), {}, {}};
    try {
        setBalls(scene, BallTableReader(text, import).read());
    } catch (const InputError& error) {
        throw InputError(say("{}: {}", name, error.message()));
    }
    return import;
}

} // namespace carom
