#include "app/cli/figures.h"

#include "app/cli/arguments.h"
#include "app/cli/terminal.h"
#include "ui/plots/chart.h"

namespace carom::cli {
namespace {

constexpr int shortestSide = 200; // under this the lettering leaves no room for the curves
constexpr int longestSide = 16'384;

ui::Limits limitsArgument(std::string_view option, const Argument& text) {
    if (!text)
        return {};
    const auto [low, high] = pairArgument(option, *text, ':', "LOW:HIGH, like 0:10");
    const auto end = [&](const std::string& one) {
        return one.empty() ? std::nullopt : std::optional(doubleArgument(option, one));
    };
    return {end(low), end(high)};
}

} // namespace

FigureLook::FigureLook(const FigureArguments& arguments)
    : figure{QString::fromStdString(arguments.title.value_or("")),
             {arguments.logX, limitsArgument("--x-range", arguments.xRange)},
             {arguments.logY, limitsArgument("--y-range", arguments.yRange)},
             arguments.equalScales} {
    ui::checkFigureOptions(figure);
    if (arguments.size)
        picture.size = sizeArgument(*arguments.size, shortestSide, longestSide);
    if (arguments.dpi)
        picture.dpi = wholeArgument("--dpi", *arguments.dpi, 24, 2400);
    ui::pixelSize(picture);
}

PlotRequest::PlotRequest(const std::string& argument, Outputs& outputs) {
    std::string path;
    std::tie(name, path) = pairArgument("--plot", argument, '=', "NAME=FILE");
    format = ui::pictureFormat(pathArgument(path).text());
    file = outputs.open(path);
}

void PlotRequest::write(const ui::Picture& picture, const FigureLook& look) const {
    checkInterrupt();
    ui::writePicture(picture, look.picture, format, file->sink);
}

void PlotRequest::write(ui::Figure figure, const FigureLook& look) const {
    write(ui::figurePicture(withOptions(std::move(figure), look.figure)), look);
}

} // namespace carom::cli
