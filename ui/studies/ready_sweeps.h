#pragma once

#include "ui/studies/variation_form.h"

#include <QString>

#include <array>
#include <vector>

namespace carom::ui {

/// A sweep that answers a common question at one click, with a scene of its own.
struct ReadySweep {
    QString name;
    QString question;
    Scene scene;
    std::array<VariationSetup, 2> varied;
    std::optional<double> until; ///< s
    QString quantity;            ///< a key of the summary
    bool logarithmic = false;
};

const std::vector<ReadySweep>& readySweeps();

} // namespace carom::ui
