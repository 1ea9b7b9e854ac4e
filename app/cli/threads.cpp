#include "app/cli/threads.h"

#include <future>
#include <memory>
#include <thread>
#include <vector>

namespace carom::cli {
namespace {

/// Address space, never touched: the 64 MB that glibc sets aside for a thread's heap, and as much
/// again so that the scene has room too.
constexpr std::size_t roomPerThread = std::size_t{128} << 20;

} // namespace

int threadsThatFit(int wanted) {
    std::vector<std::unique_ptr<char[]>> rooms;
    std::vector<std::thread> others;
    std::promise<void> counted;
    try {
        const std::shared_future<void> dismissal = counted.get_future();
        while (std::ssize(others) + 1 < wanted) {
            rooms.push_back(std::make_unique_for_overwrite<char[]>(roomPerThread));
            others.emplace_back([dismissal] { dismissal.wait(); });
        }
    } catch (const std::exception&) {
        wanted = static_cast<int>(others.size()) + 1;
    }
    counted.set_value();
    for (std::thread& thread : others)
        thread.join();
    return wanted;
}

} // namespace carom::cli
