#include "app/cli/commands.h"

#include "app/cli/arguments.h"
#include "app/cli/drawing.h"
#include "app/cli/terminal.h"
#include "core/model/error.h"
#include "core/model/user_text.h"
#include "ui/record/recorder.h"

#include <fmt/format.h>

namespace carom::cli {
namespace {

double speedArgument(const std::string& text) {
    const Number speed = numberArgument("--speed", text);
    if (!speed.fitsDouble() || speed.value() <= 0)
        throw InputError(
            fmt::format("--speed is {}, but must be above 0 and fit a double", inQuotes(text)));
    return speed.value();
}

} // namespace

void recordCommand(const RecordArguments& arguments) {
    const Script script = Script::of(sceneOf(arguments));
    ui::RecordOptions options{
        .path = pathArgument(arguments.out),
        .size = sizeArgument(arguments.size, ui::shortestRecordedSide, ui::longestRecordedSide),
        .framesPerSecond =
            wholeArgument("--fps", arguments.framesPerSecond, 1, ui::mostFramesPerSecond),
        .until = untilOf(arguments),
        .pace = {speedArgument(arguments.speed), arguments.slowMotion}};
    for (const std::string& plot : arguments.plots)
        options.plots.append(plotArgument(plot, script.scene->experiment()));

    cancelOnInterrupt();
    const auto application = startDrawing();
    const ui::Recording recording = ui::record(script, options, Progress("Recording").monitor());
    tell(ui::describe(recording).toStdString());
}

} // namespace carom::cli
