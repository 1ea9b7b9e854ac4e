#pragma once

#include "core/model/monitor.h"

#include <chrono>
#include <string>

namespace carom::cli {

/// Makes a closed pipe or stream, or a file size limit, a failed write that can be reported.
void prepareStandardStreams();

/// From now on Ctrl+C, a closed terminal and a request to terminate cancel the work of every
/// Progress, so that unfinished files are removed. Until then there is nothing to tidy, and they
/// end the program.
void cancelOnInterrupt();
/// Throws Cancelled if one of them has come.
void checkInterrupt();

/// To standard output. Throws std::runtime_error.
void print(std::string_view text);
/// A line on standard error, after the program's name.
void tell(std::string_view message);

/// One stage of a command. If it takes a while and standard error is a terminal, it shows there.
class Progress {
public:
    /// `streaming` says that the stage writes to standard output, where a bar could get in between.
    explicit Progress(std::string label, bool streaming = false);
    ~Progress();
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;

    [[nodiscard]] const Monitor& monitor() const { return monitor_; }

private:
    void show(double fraction);

    std::string label_;
    Monitor monitor_;
    std::chrono::steady_clock::time_point due_;
    std::size_t shownWidth_ = 0;
};

} // namespace carom::cli
