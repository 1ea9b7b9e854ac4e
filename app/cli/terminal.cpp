#include "app/cli/terminal.h"

#include "ui/document/atomic_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <csignal>
#include <cstdio>

#include <fcntl.h>
#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace carom::cli {
namespace {

using namespace std::chrono_literals;

constexpr auto quietStart = 400ms;
constexpr auto redrawInterval = 100ms;

// A signal handler can reach nothing but globals.
std::atomic<bool> interrupted = false;
std::atomic<int> interrupts = 0;

void onInterrupt(int number) {
    interrupted = true;
    // A supervisor may signal both the process and its group; a third time, somebody insists.
    std::signal(number, ++interrupts < 2 ? onInterrupt : SIG_DFL);
}

bool isTerminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

void toStandardError(const std::string& text) {
    std::fwrite(text.data(), 1, text.size(), stderr);
}

} // namespace

void prepareStandardStreams() {
#ifdef _WIN32
    _setmode(_fileno(stdout), _O_BINARY); // CSV has its own line ends
#else
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    // The next file opened would take a closed stream's number, and get its text. This stand-in
    // fails every write.
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (fcntl(stream, F_GETFD) == -1)
            open("/dev/null", O_RDONLY);
    }
#endif
}

void cancelOnInterrupt() {
    std::signal(SIGINT, onInterrupt);
    std::signal(SIGTERM, onInterrupt);
#ifdef SIGHUP
    // A closing terminal and its shell each send one, so these are not counted.
    if (std::signal(SIGHUP, [](int) { interrupted = true; }) == SIG_IGN) // as under nohup
        std::signal(SIGHUP, SIG_IGN);
#endif
}

void checkInterrupt() {
    Monitor{&interrupted}.check();
}

void print(std::string_view text) {
    ui::AtomicFile output("-");
    output.write(text);
    output.commit();
}

void tell(std::string_view message) {
    toStandardError(fmt::format("carom-cli: {}\n", message));
}

Progress::Progress(std::string label, bool streaming)
    : label_(std::move(label)), monitor_{&interrupted},
      due_(std::chrono::steady_clock::now() + quietStart) {
    if (isTerminal(stderr) && !(streaming && isTerminal(stdout)))
        monitor_.progress = [this](double fraction) { show(fraction); };
}

Progress::~Progress() {
    if (shownWidth_ > 0)
        std::fprintf(stderr, "\r%*s\r", static_cast<int>(shownWidth_), "");
}

void Progress::show(double fraction) {
    const auto now = std::chrono::steady_clock::now();
    if (now < due_)
        return;
    due_ = now + redrawInterval;
    constexpr std::size_t barWidth = 30;
    const double done = std::clamp(fraction, 0.0, 1.0);
    const std::string bar(static_cast<std::size_t>(done * barWidth), '#');
    const std::string line =
        fmt::format("\r{} [{:<{}}] {:3.0f}%", label_, bar, barWidth, 100 * done);
    toStandardError(line);
    shownWidth_ = line.size() + 2; // and the terminal's own ^C
}

} // namespace carom::cli
