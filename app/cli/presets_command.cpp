#include "app/cli/commands.h"

#include "app/cli/terminal.h"
#include "ui/document/presets.h"

#include <fmt/format.h>

#include <algorithm>

namespace carom::cli {

void presetsCommand() {
    qsizetype width = 0;
    for (const ui::Preset& preset : ui::presets())
        width = std::max(width, preset.name.size());
    std::string text;
    for (const ui::Preset& preset : ui::presets())
        text += fmt::format("{:<{}}  {:<6}  {}\n", preset.name.toStdString(), width,
                            experimentName(preset.experiment), preset.title.toStdString());
    print(text);
}

} // namespace carom::cli
