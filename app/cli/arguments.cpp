#include "app/cli/arguments.h"

#include "app/cli/terminal.h"
#include "core/model/error.h"
#include "core/model/limits.h"
#include "core/model/user_text.h"
#include "ui/document/scene_files.h"
#include "ui/editor/lesson_names.h"

#include <fmt/format.h>

#include <chrono>

namespace carom::cli {

Number numberArgument(std::string_view option, std::string_view text) {
    try {
        return Number::parse(text);
    } catch (const InputError& error) {
        throw InputError(fmt::format("{}: {}", option, error.what()));
    }
}

double doubleArgument(std::string_view option, std::string_view text) {
    const Number number = numberArgument(option, text);
    if (!number.fitsDouble())
        throw InputError(fmt::format("{} is {}, but must fit a double", option, inQuotes(text)));
    return number.value();
}

Integer wholeArgument(std::string_view option, std::string_view text) {
    const Rational value = numberArgument(option, text).exact();
    if (value.get_den() != 1)
        throw InputError(
            fmt::format("{} is {}, but must be a whole number", option, inQuotes(text)));
    return value.get_num();
}

int wholeArgument(std::string_view option, std::string_view text, int least, int most) {
    const Integer value = wholeArgument(option, text);
    if (value < least || value > most)
        throw InputError(fmt::format("{} is {}, but must be from {} to {}", option, inQuotes(text),
                                     least, most));
    return static_cast<int>(value.get_si());
}

std::pair<std::string, std::string> pairArgument(std::string_view option, const std::string& text,
                                                 char separator, std::string_view shape) {
    const std::size_t at = text.find(separator);
    if (at == std::string::npos)
        throw InputError(fmt::format("{} is {}, but must be {}", option, inQuotes(text), shape));
    return {text.substr(0, at), text.substr(at + 1)};
}

ui::FilePath pathArgument(const std::string& text) {
    if (text.empty())
        throw InputError("a file's name is empty");
    return text.c_str();
}

QSize sizeArgument(const std::string& text, int shortestSide, int longestSide) {
    const auto [width, height] =
        pairArgument("--size", lowerCase(text), 'x', "WIDTHxHEIGHT, like 1280x720");
    return {wholeArgument("--size's width", width, shortestSide, longestSide),
            wholeArgument("--size's height", height, shortestSide, longestSide)};
}

UncheckedScene uncheckedSceneOf(const SceneArguments& arguments) {
    // What is set of a ball is set of the table's.
    std::vector<std::string> before;
    std::vector<std::string> after;
    for (const std::string& assignment : arguments.overrides) {
        const bool ofBall = lowerCase(withoutBlanks(assignment)).starts_with("ball.");
        (arguments.balls && ofBall ? after : before).push_back(assignment);
    }
    UncheckedScene loaded{
        ui::loadScene(pathArgument(arguments.scene), before, SceneChecks::EachValueAlone)};
    if (arguments.balls)
        loaded.balls = ui::loadBalls(loaded.scene, pathArgument(*arguments.balls));
    for (const Text& warning : loaded.balls.warnings)
        tell("warning: " + warning.english());
    for (const std::string& assignment : after) {
        const auto [key, value] = pairArgument("--set", assignment, '=', "KEY=VALUE");
        setKey(loaded.scene, withoutBlanks(key), value);
    }
    return loaded;
}

Scene sceneOf(const SceneArguments& arguments) {
    if (arguments.balls) {
        UncheckedScene loaded = uncheckedSceneOf(arguments);
        try {
            validate(loaded.scene);
        } catch (const InputError& error) {
            throw loaded.balls.located(error);
        }
        return std::move(loaded.scene);
    }
    Scene scene = ui::loadScene(pathArgument(arguments.scene), arguments.overrides);
    for (const QString& warning : ui::lessonWarnings(scene))
        tell("warning: " + warning.toStdString());
    return scene;
}

std::optional<Rational> untilOf(const SceneArguments& arguments) {
    if (!arguments.until)
        return std::nullopt;
    Rational until = numberArgument("--until", *arguments.until).exact();
    if (until < 0)
        throw InputError(
            fmt::format("--until is {}, but must be 0 or more", inQuotes(*arguments.until)));
    return until;
}

SummaryOptions summaryOptionsOf(const SummaryArguments& arguments) {
    SummaryOptions options{.until = untilOf(arguments)};
    if (arguments.untilCollision)
        options.untilCollision = wholeArgument("--until-collision", *arguments.untilCollision);
    measure::Questions& questions = options.questions;
    if (arguments.follow)
        questions.follow = wholeArgument("--follow", *arguments.follow, 0, limits::balls - 1);
    if (arguments.after)
        questions.after = doubleArgument("--after", *arguments.after);
    if (arguments.window)
        questions.window = doubleArgument("--window", *arguments.window);
    questions.measurements = arguments.measurements;
    if (arguments.errors) {
        options.errorsClock = [start = std::chrono::steady_clock::now()] {
            return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
        };
    }
    return options;
}

} // namespace carom::cli
