#pragma once

#include "ui/plots/figure.h"

namespace carom::ui {

/// How a user wants a figure drawn. At first it asks for nothing.
struct FigureOptions {
    struct Scale {
        bool logarithmic = false;
        Limits limits = {}; ///< true values

        bool operator==(const Scale&) const = default;
    };

    QString title = {};
    Scale x = {};
    Scale y = {};
    bool equalScale = false;

    bool operator==(const FigureOptions&) const = default;
};

/// Throws InputError for limits that are out of order, or not above 0 on a logarithmic axis.
void checkFigureOptions(const FigureOptions& options);

/// The caption says what a logarithmic axis cannot show.
Figure withOptions(Figure figure, const FigureOptions& options);

/// After what it says already.
void addToCaption(Figure& figure, const QString& remark);

} // namespace carom::ui
