// print_state SCENE SECONDS [KEY=VALUE...] runs a scene file, and prints every channel and every
// body's state with all their digits.

#include "core/io/scene_file.h"
#include "core/io/state_csv.h"
#include "core/run/run.h"

#include <fmt/format.h>

#include <fstream>
#include <sstream>

namespace carom {
namespace {

void printState(const std::vector<std::string>& arguments) {
    std::ostringstream text;
    if (arguments.size() < 2 || !(text << std::ifstream(arguments[0]).rdbuf()))
        throw std::runtime_error("give a scene file and a time");
    Run run(Script::of(readScene(text.str(), arguments[0], std::span(arguments).subspan(2))));
    run.seek(Goal::atTime(Number::parse(arguments[1]).exact()));

    StringSink sink;
    CsvWriter csv(sink);
    const Readings readings = run.engine().readings(0);
    for (std::size_t index = 0; const Channel& channel : run.engine().channels()) {
        csv.text(channel.key);
        csv.number(readings[index++]);
        csv.endRow();
    }
    writeState(run.frame(), csv);
    csv.flush();
    fmt::print("{}", sink.text);
}

} // namespace
} // namespace carom

int main(int argc, char** argv) {
    try {
        carom::printState({argv + 1, argv + argc});
    } catch (const std::exception& error) {
        std::fprintf(stderr, "print_state: %s\n", error.what());
        return 1;
    }
}
