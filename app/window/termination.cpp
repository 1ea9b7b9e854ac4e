#include "app/window/termination.h"

#include "ui/tasks/job.h"

#ifndef _WIN32
#include <QSocketNotifier>

#include <array>
#include <csignal>

#include <unistd.h>
#endif

namespace carom::ui {

#ifdef _WIN32

void tidyUpOnTermination(QObject&, QObject&) {}

#else

namespace {

/// After this long, SIGALRM ends a window that does not answer.
constexpr unsigned graceSeconds = 5;
constexpr int jobPollMs = 20;

// A signal handler can reach nothing but globals.
std::array<int, 2> wakingPipe;
volatile std::sig_atomic_t received = 0;

void onTermination(int number) {
    if (received != 0)
        return;
    received = number;
    alarm(graceSeconds);
    [[maybe_unused]] const auto written = write(wakingPipe[1], "!", 1);
}

void endOnceIdle(QObject& window, QObject& controller) {
    bool busy = false;
    for (Job* job : window.findChildren<Job*>() + controller.findChildren<Job*>()) {
        job->cancel();
        busy = busy || job->isRunning();
    }
    if (busy) {
        QTimer::singleShot(jobPollMs, &window,
                           [&window, &controller] { endOnceIdle(window, controller); });
        return;
    }
    std::signal(received, SIG_DFL);
    std::raise(received);
}

} // namespace

void tidyUpOnTermination(QObject& window, QObject& controller) {
    std::signal(SIGXFSZ, SIG_IGN);
    if (pipe(wakingPipe.data()) != 0)
        return;
    auto* waker = new QSocketNotifier(wakingPipe[0], QSocketNotifier::Read, &window);
    QObject::connect(waker, &QSocketNotifier::activated, &window, [waker, &window, &controller] {
        waker->setEnabled(false);
        endOnceIdle(window, controller);
    });
    for (const int number : {SIGHUP, SIGINT, SIGTERM}) {
        if (std::signal(number, onTermination) == SIG_IGN) // as under nohup
            std::signal(number, SIG_IGN);
    }
}

#endif

} // namespace carom::ui
