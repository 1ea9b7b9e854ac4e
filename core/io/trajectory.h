#pragma once

#include "core/io/csv.h"
#include "core/measure/odometer.h"

#include <map>

namespace carom {

enum class TrajectoryFormat {
    Csv,
    ExtendedXyz, ///< as ASE and OVITO read it
};

/// By the suffix, in lower case and without its dot.
TrajectoryFormat trajectoryFormat(std::string_view suffix);

/// Throws InputError unless `every` is above 0 and the rows are within the limit.
void checkTrajectory(const Scene& scene, const Rational& every, const Rational& until);

/// Writes every ball, unwrapped, at the times 0, every, 2 every, ... of the run that it observes.
class TrajectoryWriter final : public measure::Sampler {
public:
    /// Throws as checkTrajectory() does.
    TrajectoryWriter(const Scene& scene, const Rational& every, const Rational& until,
                     TrajectoryFormat format, Sink& sink,
                     CsvDialect dialect = CsvDialect::Standard);

    /// Call it at the end.
    void flush() { csv_.flush(); }

private:
    /// Balls that share a name, or else a fill.
    struct Group {
        std::size_t number;
        std::string word; ///< its name, as one column of XYZ
    };

    void sample(const measure::Sight& now) override;
    void writeRows(const balls::World& world);
    void writeXyzFrame(const balls::World& world);
    const Group& groupOf(const balls::Ball& ball);

    TrajectoryFormat format_;
    Sink& sink_;
    CsvWriter csv_;
    std::vector<BallId> fillStarts_; ///< each fill's first id, and the one after the last fill
    std::map<std::pair<std::string_view, std::ptrdiff_t>, Group> groups_;
};

} // namespace carom
