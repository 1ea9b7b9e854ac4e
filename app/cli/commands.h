#pragma once

#include <optional>
#include <string>
#include <vector>

/// The commands of carom-cli. Each takes its arguments as they were typed, and throws InputError
/// for a bad one before any long work.
namespace carom::cli {

using Argument = std::optional<std::string>;

struct PiArguments {
    std::string digits;
    std::string base = "10";
};

/// What every command that plays a scene takes.
struct SceneArguments {
    std::string scene;
    std::vector<std::string> overrides;
    Argument until;
    Argument balls;
};

struct FigureArguments {
    std::vector<std::string> plots;
    Argument size;
    Argument dpi;
    Argument title;
    Argument xRange;
    Argument yRange;
    bool logX = false;
    bool logY = false;
    bool equalScales = false;
};

/// What every command that gives a summary takes.
struct SummaryArguments : SceneArguments {
    bool errors = false;
    Argument untilCollision;
    Argument follow;
    Argument after;
    Argument window;
    std::vector<std::string> measurements;
    FigureArguments figures;
};

struct RunArguments : SummaryArguments {
    bool json = false;
    Argument collisions;
    Argument range;
    Argument state;
    Argument samples;
    Argument trajectory;
    Argument every;
    Argument save;
    std::vector<std::string> tables;
};

struct SweepArguments : SummaryArguments {
    std::vector<std::string> variations;
    std::string out = "-";
    Argument fit;
};

struct RecordArguments : SceneArguments {
    std::string out;
    std::string framesPerSecond = "30";
    std::string size = "1280x720";
    std::string speed = "1";
    bool slowMotion = false;
    std::vector<std::string> plots;
};

void piCommand(const PiArguments& arguments);
void presetsCommand();
void runCommand(const RunArguments& arguments);
void sweepCommand(const SweepArguments& arguments);
void recordCommand(const RecordArguments& arguments);

} // namespace carom::cli
