#pragma once

#include "core/run/pace.h"
#include "core/run/traced_run.h"
#include "ui/worker/edit_request.h"
#include "ui/worker/last_owner.h"
#include "ui/worker/view.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

namespace carom::ui {

/// What the worker sends back.
struct Update {
    quint64 generation = 0; ///< of the script that it belongs to
    quint64 command = 0;    ///< the number of the last command taken
    std::shared_ptr<const View> view;
    bool idle = false;    ///< that command is done
    double progress = -1; ///< of a seek, from 0 to 1; negative when unknown
    bool awaited = false; ///< the worker sends no other view until this one is acknowledged
};

/// Owns the playing run, and lives on the worker thread: every function is called there, through
/// its event queue. It works in slices of a frame's length, so that commands get their turn.
class Worker : public QObject {
public:
    using CancelFlag = std::shared_ptr<std::atomic<bool>>;
    /// Called on the worker thread.
    struct Outlets {
        std::function<void(Update)> update;
        std::function<void(EditReply)> reply;
        std::function<void(QString)> refusal;
    };

    explicit Worker(Outlets outlets);

    /// Drops whatever it was doing for a new command, which that flag can interrupt in turn.
    void begin(quint64 command, CancelFlag cancel);
    /// Runs an order, and turns what it throws into a refusal.
    void guarded(const std::function<void()>& order);

    /// `afresh` starts again even if the scene is the same.
    void load(const Script& script, quint64 generation, bool afresh);
    void play();
    void seek(const Goal& goal);
    void runToEnd();
    void stepCollisions(int direction);
    void stepFrames(int count);
    void setPace(Pace pace) { pace_ = pace; }
    void setTotal(std::optional<Integer> total) { total_ = std::move(total); }
    void follow(std::optional<BallId> ball);

    /// Makes it in the scene if nothing has moved yet, and otherwise in the log.
    void edit(const EditRequest& request);
    /// Null if there is no run.
    [[nodiscard]] std::shared_ptr<Run> copyOfRun() const;

    /// The last update has been shown, so another may go.
    void acknowledge();

private:
    enum class Mode { Idle, Playing, Seeking };

    void start(const Script& script);
    void setMode(Mode mode);
    void tick();
    void playFrame();
    void seekSlice();
    /// Advances until the goal, or until that much time is used up.
    Stop work(const Goal& goal, int milliseconds);
    void publish();
    /// Freeing a million balls would stall the GUI thread.
    void keepIfLarge(const View& view);

    Outlets outlets_;
    QTimer timer_{this};
    Mode mode_ = Mode::Idle;
    quint64 generation_ = 0;
    quint64 command_ = 0;
    CancelFlag cancel_;

    std::optional<TracedRun> run_; ///< plays a copy of the Document's script
    std::optional<BallId> followed_;
    std::optional<Integer> total_; ///< the blocks' final count, once proved

    Pace pace_;
    Pacer pacer_;
    QElapsedTimer sinceFrame_;
    double keepingUp_ = 1;
    std::optional<double> secondsToCoast_; ///< of watching, once the blocks have separated

    Goal goal_;
    Place seekStart_;
    bool takeNextCollision_ = false; ///< once the goal has found it

    std::shared_ptr<const View> view_;
    LastOwner kept_;
    QTimer lateSweep_{this}; ///< for what the window lets go after the last view
    int viewMs_ = 0;         ///< that the last one took to make
    QElapsedTimer sinceTrace_;
    QElapsedTimer sinceSent_;
    bool inFlight_ = false;
    bool unsent_ = false; ///< there is news that had to wait
};

} // namespace carom::ui
