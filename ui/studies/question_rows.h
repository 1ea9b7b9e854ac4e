#pragma once

#include "core/run/summary.h"
#include "ui/forms/optional_number.h"

#include <QStringList>

namespace carom::ui {

/// A study's rows for where else a run may stop, and what is asked of its balls.
class QuestionRows {
public:
    explicit QuestionRows(QFormLayout& form);

    /// Blocks have only the first row, and the others then ask nothing.
    void showFor(const Scene& scene) const;
    /// What each ticked row asks.
    [[nodiscard]] QStringList words() const;
    void fill(const SummaryOptions& options) const;
    void setFollowed(BallId ball) const;
    /// Throws InputError.
    void addTo(SummaryOptions& options) const;

private:
    OptionalNumber collision_;
    OptionalNumber follow_;
    OptionalNumber after_;
    OptionalNumber window_;
};

} // namespace carom::ui
