#pragma once

#include "app/cli/commands.h"
#include "app/cli/outputs.h"
#include "ui/export/picture.h"
#include "ui/plots/figure_options.h"

namespace carom::cli {

/// How a command's figures are to look.
struct FigureLook {
    /// Throws InputError.
    explicit FigureLook(const FigureArguments& arguments);

    ui::FigureOptions figure;
    ui::PictureOptions picture;
};

/// One `--plot NAME=FILE`, with its file open.
struct PlotRequest {
    /// Throws InputError.
    PlotRequest(const std::string& argument, Outputs& outputs);

    /// These need startDrawing().
    void write(const ui::Picture& picture, const FigureLook& look) const;
    void write(ui::Figure figure, const FigureLook& look) const;

    std::string name;
    ui::PictureFormat format;
    Outputs::File* file;
};

} // namespace carom::cli
