// The real window at 1280×720 with its usual plots. It draws on the display if there is one, and
// off screen otherwise. Frame rates are wall-clock figures, so they need a quiet machine.

#include "core/balls/engines.h"
#include "tests/bench/cpu_time.h"
#include "tests/support/scenes.h"
#include "ui/document/scene_files.h"
#include "ui/pane/pane_view.h"
#include "ui/sound/clacker.h"
#include "ui/theme/theme.h"
#include "ui/window/main_window.h"
#include "ui/window/recovery.h"
#include "ui/worker/controller.h"

#include <QAction>
#include <QApplication>
#include <QDeadlineTimer>
#include <QDirIterator>
#include <QSettings>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <benchmark/benchmark.h>

#include <cmath>
#include <ctime>
#include <fstream>
#include <numbers>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

namespace {

using namespace carom;
using namespace carom::ui;
using bench::wallSeconds;

/// The calling thread's processor time, which other programs' load barely moves. Linux only.
double threadCpuSeconds() {
#ifdef Q_OS_LINUX
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) + 1e-9 * static_cast<double>(now.tv_nsec);
#else
    return std::nan("");
#endif
}

void waitUntil(const std::function<bool()>& done) {
    QTimer wakeUp;
    wakeUp.start(50);
    while (!done())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

void waitFor(int milliseconds) {
    const QDeadlineTimer deadline(milliseconds);
    waitUntil([&] { return deadline.hasExpired(); });
}

/// A shown window, which counts the pane's paints that show a new state of the run.
class Session : public QObject {
public:
    explicit Session(Scene scene) : document(std::move(scene)) {
        window.findChild<Clacker*>()->setMuted(true);
        window.findChild<PaneView*>()->viewport()->installEventFilter(this);
        window.resize(1280, 720);
        window.show();
        connect(&controller, &Controller::viewChanged, this, [this] {
            const Place& place = controller.view()->frame.place;
            fresh_ = std::exchange(shown_, place) != place || fresh_;
        });
        waitUntil([this] { return frames_ > 0; });
        waitFor(300);
    }

    /// Reports the frame rate and the longest wait for a frame while `watch` runs.
    void countFrames(benchmark::State& state, const std::function<void()>& watch) {
        frames_ = 0;
        longestWait_ = 0;
        sinceFrame_.start();
        const double guiBefore = threadCpuSeconds();
        double seconds = 0;
        const double all = bench::cpuSeconds([&] { seconds = wallSeconds(watch); });
        const double gui = threadCpuSeconds() - guiBefore;
        state.counters["gui_cpu_ms_a_frame"] = 1000 * gui / frames_;
        state.counters["worker_cpu_ms_a_frame"] = 1000 * (all - gui) / frames_;
        state.counters["frames_a_second"] = frames_ / seconds;
        state.counters["longest_frame_ms"] = static_cast<double>(longestWait_);
    }

    /// Returns once the worker has carried out every order so far, and the window has heard.
    void awaitWorker() {
        bool answered = false;
        controller.borrowRun(this, [&](const std::shared_ptr<Run>&) { answered = true; });
        waitUntil([&] { return answered; });
    }

    Document document;
    Controller controller{document};
    MainWindow window{controller};

protected:
    bool eventFilter(QObject*, QEvent* event) override {
        if (event->type() == QEvent::Paint && std::exchange(fresh_, false)) {
            ++frames_;
            if (sinceFrame_.isValid())
                longestWait_ = std::max(longestWait_, sinceFrame_.restart());
        }
        return false;
    }

private:
    std::optional<Place> shown_;
    bool fresh_ = false;
    int frames_ = 0;
    qint64 longestWait_ = 0;
    QElapsedTimer sinceFrame_;
};

Scene heavyBlocks() {
    return test::sceneWith(Experiment::Blocks, {"engine=event", "big.mass=100^8"});
}

/// It comes first, so that the process's peak memory is its own.
void blocksToTheEnd(benchmark::State& state) {
    Session session(heavyBlocks());
    for ([[maybe_unused]] auto _ : state)
        session.countFrames(state, [&] {
            session.controller.runToEnd();
            waitUntil(
                [&] { return session.controller.activity() == Controller::Activity::Paused; });
        });
    if (session.controller.view()->frame.place.collisions != 314'159'265)
        state.SkipWithError("the count is not 314159265");
#ifdef Q_OS_LINUX
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    state.counters["peak_MB"] = static_cast<double>(usage.ru_maxrss) / 1024;
#endif
}

/// How soon each command is answered in the thick of the collisions.
void blocksAnswer(benchmark::State& state) {
    for ([[maybe_unused]] auto _ : state) {
        auto session = std::make_unique<Session>(heavyBlocks());
        Controller& controller = session->controller;
        const auto measure = [&](const char* name, const std::function<void()>& command) {
            const Integer before = controller.view()->frame.place.collisions;
            controller.runToEnd();
            waitUntil(
                [&] { return controller.view()->frame.place.collisions > before + 10'000'000; });
            state.counters[name] = 1000 * wallSeconds(command);
        };
        measure("pause_ms", [&] {
            controller.pause();
            session->awaitWorker();
        });
        measure("restart_ms", [&] {
            controller.restart();
            waitUntil([&] { return controller.view()->frame.place == Place{}; });
        });
        measure("quit_ms", [&] {
            session->window.close();
            session.reset();
        });
    }
}

/// Discs of radius 0.5 at area fraction 0.3, with velocity components of σ = 2.
Scene gasOf(double count) {
    Scene scene = Scene::of(Experiment::Balls);
    scene.balls().box.width = scene.balls().box.height =
        std::sqrt(count * std::numbers::pi / 4 / 0.3);
    scene.balls().fills = {{.count = count, .speed = 2.0}};
    return scene;
}

/// Processor milliseconds for 1/60 s of the scene, with nothing drawn.
double physicsOfAFrame(const Scene& scene) {
    Run run(Script::of(scene));
    run.seek(Goal::atTime(1));
    return 1000 * bench::cpuSeconds([&] { run.seek(Goal::atTime(4)); }) / (3 * 60);
}

/// In real time. The baseline is the bare physics of a frame.
void gasPlaying(benchmark::State& state) {
    const Scene scene = gasOf(static_cast<double>(state.range(0)));
    const double physics = physicsOfAFrame(scene);
    Session session(scene);
    session.controller.play();
    waitFor(1000);
    const auto time = [&] { return session.controller.view()->frame.balls().time; };
    const double before = time();
    constexpr int seconds = 5;
    for ([[maybe_unused]] auto _ : state)
        session.countFrames(state, [] { waitFor(1000 * seconds); });
    state.counters["real_time_factor"] = (time() - before) / seconds;
    state.counters["physics_cpu_ms_a_frame"] = physics;
    state.counters["gui_over_physics"] = state.counters["gui_cpu_ms_a_frame"] / physics;
    state.counters["worker_over_physics"] = state.counters["worker_cpu_ms_a_frame"] / physics;
}

/// Reports how long `act` takes, and the longest that the event loop stands still meanwhile: by the
/// wall clock, and by the GUI thread's processor time, which other programs' load barely moves.
void measureStall(benchmark::State& state, const std::string& name,
                  const std::function<void()>& act) {
    QElapsedTimer sinceBeat;
    double cpuAtBeat = threadCpuSeconds();
    qint64 longest = 0;
    double longestCpu = 0;
    const auto beat = [&] {
        const double cpu = threadCpuSeconds();
        longest = std::max(longest, sinceBeat.restart());
        longestCpu = std::max(longestCpu, cpu - std::exchange(cpuAtBeat, cpu));
    };
    QTimer heart;
    heart.setTimerType(Qt::PreciseTimer);
    heart.callOnTimeout(beat);
    heart.start(2);
    sinceBeat.start();
    state.counters[name + "_ms"] = 1000 * wallSeconds(act);
    waitFor(700); // for the plots
    beat();
    state.counters[name + "_stall_ms"] = static_cast<double>(longest);
    state.counters[name + "_stall_cpu_ms"] = 1000 * longestCpu;
}

/// A file of a million balls, as one fill or `listed` one by one, is opened, changed, kept for
/// recovery, saved, played and left for another.
void millionBalls(benchmark::State& state, bool listed) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("million.toml");
    {
        Scene scene = gasOf(1e6);
        if (listed) {
            const balls::World world = startWorld(scene.balls(), scene.settings);
            setWorld(scene, world, {});
        }
        saveScene(scene, path);
    }
    Session session(firstScene());
    Controller& controller = session.controller;
    const Document& document = session.document;
    const auto awaitView = [&] {
        waitUntil([&] {
            return controller.longWork().isEmpty() &&
                   controller.view()->script == document.script();
        });
    };
    const auto open = [&](const QString& source) {
        const QString before = document.path();
        session.window.open(source);
        waitUntil([&] { return document.path() != before; });
        awaitView();
    };
    for ([[maybe_unused]] auto _ : state) {
        measureStall(state, "open", [&] { open(path); });
        measureStall(state, "change", [&] {
            controller.changeScene(
                [listed](Scene& scene) {
                    setKey(scene, listed ? "ball.7.mass" : "fill.0.mass", "2");
                },
                "Change");
            awaitView();
        });
        if (!document.isModified()) {
            state.SkipWithError("the change was refused");
            return;
        }
        measureStall(state, "recovery", [] {
            waitUntil([] {
                return QDirIterator(Recovery::home().path(), {"scene.toml"}, QDir::Files,
                                    QDirIterator::Subdirectories)
                    .hasNext();
            });
        });
        measureStall(state, "save", [&] {
            session.window.findChild<QAction*>("save")->trigger();
            waitUntil([&] { return !document.isModified(); });
        });
        measureStall(state, "play", [&] {
            controller.play();
            waitFor(3000);
            controller.pause();
            session.awaitWorker();
        });
        measureStall(state, "leave", [&] { open("pi-blocks"); });
    }
}

/// The process's resident memory in MB. Linux only.
double residentMegabytes() {
    std::ifstream status("/proc/self/status");
    for (std::string line; std::getline(status, line);)
        if (line.starts_with("VmRSS:"))
            return std::stod(line.substr(line.find(':') + 1)) / 1024;
    return std::nan("");
}

/// A preset runs flat out for four minutes while the window draws. Checkpoints and the trace fill
/// their allowances in the first, so from then on memory should stand still.
void longRun(benchmark::State& state, const char* preset) {
    constexpr int minutes = 4;
    constexpr int outOfReach = 1'000'000; // s
    Session session(loadScene(QString(":/resources/presets/%1.toml").arg(preset)));
    session.controller.seek(Goal::atTime(outOfReach));
    for ([[maybe_unused]] auto _ : state)
        for (int minute = 1; minute <= minutes; ++minute) {
            waitFor(60'000);
            state.counters["MB_at_minute_" + std::to_string(minute)] = residentMegabytes();
        }
    const Place place = session.controller.view()->frame.place;
    state.counters["last_over_second_minute"] =
        state.counters["MB_at_minute_4"] / state.counters["MB_at_minute_2"];
    state.counters["simulated_hours"] = place.time.get_d() / 3600;
    state.counters["collisions"] = place.collisions.get_d();
    if (session.controller.activity() != Controller::Activity::Seeking)
        state.SkipWithError("the run stopped early");
}

void once(benchmark::internal::Benchmark* benchmark) {
    benchmark->Iterations(1)->UseRealTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK(blocksToTheEnd)->Apply(once);
BENCHMARK(blocksAnswer)->Apply(once);
BENCHMARK(gasPlaying)->Arg(10'000)->Arg(100'000)->Apply(once);
BENCHMARK_CAPTURE(millionBalls, fill, false)->Apply(once);
BENCHMARK_CAPTURE(millionBalls, listed, true)->Apply(once);
BENCHMARK_CAPTURE(longRun, gas, "ideal-gas")->Apply(once);
BENCHMARK_CAPTURE(longRun, pile, "ball-pit")->Apply(once);

} // namespace

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
#ifdef Q_OS_LINUX
    if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM") && !qEnvironmentVariableIsSet("DISPLAY") &&
        !qEnvironmentVariableIsSet("WAYLAND_DISPLAY"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
    const QApplication application(argc, argv);
    // The user's own layout and unsaved scenes stay out of it.
    const QTemporaryDir settings;
    QStandardPaths::setTestModeEnabled(true);
    QCoreApplication::setOrganizationName("carom-bench");
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());
    applyTheme(Theme::Light);
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
}
