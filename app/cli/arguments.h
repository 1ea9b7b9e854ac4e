#pragma once

#include "app/cli/commands.h"
#include "core/io/balls_csv.h"
#include "core/run/summary.h"
#include "ui/document/file_path.h"

#include <QSize>

#include <utility>

/// From what was typed to values. Every InputError names the option.
namespace carom::cli {

Number numberArgument(std::string_view option, std::string_view text);
double doubleArgument(std::string_view option, std::string_view text);
Integer wholeArgument(std::string_view option, std::string_view text);
int wholeArgument(std::string_view option, std::string_view text, int least, int most);

/// The text before and after the first `separator`. `shape` shows what is expected: "KEY=LIST".
std::pair<std::string, std::string> pairArgument(std::string_view option, const std::string& text,
                                                 char separator, std::string_view shape);

ui::FilePath pathArgument(const std::string& text);

/// Of `--size`.
QSize sizeArgument(const std::string& text, int shortestSide, int longestSide);

/// A scene whose values have been checked each alone, and where its balls came from.
struct UncheckedScene {
    Scene scene;
    BallImport balls = {};
};

UncheckedScene uncheckedSceneOf(const SceneArguments& arguments);
Scene sceneOf(const SceneArguments& arguments);
std::optional<Rational> untilOf(const SceneArguments& arguments);
SummaryOptions summaryOptionsOf(const SummaryArguments& arguments);

} // namespace carom::cli
