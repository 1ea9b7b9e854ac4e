#pragma once

#include "core/model/place.h"
#include "core/model/report.h"

namespace carom::ui {

enum class TimelineAxis { Time, Collisions };

/// Maps a slider's notches to places of a run, for counts and times of any size.
class TimelineScale {
public:
    /// Reaches to the end that is proved, if there is one, and at least as far as the run has been.
    TimelineScale(TimelineAxis axis, const Place& furthest, const std::optional<Report>& proved);

    /// The last notch. A short count has one for each collision.
    [[nodiscard]] int notches() const { return notches_; }
    /// The time in s, or the count, at the last notch.
    [[nodiscard]] const Rational& extent() const { return extent_; }
    [[nodiscard]] int notchOf(const Place& place) const;
    [[nodiscard]] Goal goalAt(int notch) const;

private:
    TimelineAxis axis_;
    Rational extent_;
    int notches_;
};

} // namespace carom::ui
