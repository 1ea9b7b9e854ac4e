#pragma once

#include "core/run/pace.h"
#include "core/run/restart.h"
#include "core/run/run.h"
#include "ui/document/document.h"
#include "ui/tasks/backlog.h"
#include "ui/worker/object_ref.h"
#include "ui/worker/view.h"

#include <QObject>

#include <functional>
#include <memory>

namespace carom::ui {

class Worker;
struct EditReply;
struct Update;

/// What widgets talk to. It passes commands to the worker thread, which alone owns the playing
/// engine, and announces the views that come back. No call waits for the worker. GUI thread only.
class Controller : public QObject {
    Q_OBJECT

public:
    enum class Activity { Paused, Playing, Seeking };
    Q_ENUM(Activity)

    explicit Controller(Document& document, QObject* parent = nullptr);
    ~Controller() override;

    [[nodiscard]] Document& document() const { return document_; }
    /// The latest view; null until the first has come.
    [[nodiscard]] std::shared_ptr<const View> view() const { return view_; }
    [[nodiscard]] Activity activity() const { return activity_; }
    /// For blocks, the `exact` engine's report of the whole run, once it has been worked out.
    [[nodiscard]] const std::optional<Report>& proved() const { return proved_; }

    /// Where changes are checked and files are saved, in order.
    [[nodiscard]] Backlog& backlog() { return backlog_; }
    /// Whether a large scene is still being changed or saved.
    [[nodiscard]] bool hasUnfinishedChanges() const;
    /// The name of that work, or of starting a large scene; empty if there is none.
    [[nodiscard]] QString longWork() const;

    void play();
    /// Also cancels a seek.
    void pause();
    void togglePlay();
    /// Rewinds the motion and pauses. What was built on the way becomes part of the scene, as one
    /// undo step; noticed() names what could not.
    void restart();
    /// The same, with a start that was made of the run in another way.
    void startFrom(Restart start, const QString& text, Gesture gesture = 0);
    /// Goes to a past or future goal as fast as possible, then pauses. A newer seek replaces it.
    void seek(const Goal& goal);
    /// The blocks' last collision; for balls, 10 s on.
    void runToEnd();
    void nextCollision();
    void previousCollision();
    /// By frames of 1/60 s at the present speed; negative goes back.
    void stepFrames(int count);

    [[nodiscard]] Pace pace() const { return pace_; }
    void setPace(Pace pace);

    /// The scene as forms show it: the start, with the forces and restitution now in force.
    [[nodiscard]] Scene shownScene() const;
    /// Has `alter` change a copy of shownScene(), as one undo step. In the sandbox, forces,
    /// flocking and restitution change live; title, notes and lesson never restart; anything else
    /// does, as restart(). It goes through the backlog, so a large scene changes later. If `ending`
    /// is given an error, nothing has changed; without one, refused() says why.
    void changeScene(std::function<void(Scene&)> alter, const QString& text, Gesture gesture = 0,
                     Backlog::Ending ending = nullptr);
    /// An edit of the sandbox: to the scene if nothing has moved yet, otherwise to the run's log.
    /// It comes after any change that is still being checked. If it cannot be made, refused() says
    /// why.
    void edit(balls::Edit edit, const QString& text, Gesture gesture = 0);

    [[nodiscard]] const std::optional<ObjectRef>& selection() const { return selection_; }
    /// The trace follows a selected ball.
    void select(std::optional<ObjectRef> object);

    /// Calls back, on the GUI thread unless `context` is gone, with a private copy of the run and
    /// its checkpoints, for a table or an export to use on a thread of its own. The copy is null
    /// if the scene could not start or memory is short.
    void borrowRun(QObject* context, std::function<void(std::shared_ptr<Run>)> take);

Q_SIGNALS:
    /// About 60 times a second while playing.
    void viewChanged();
    /// Just before viewChanged(), when the view is the first of another start scene.
    void sceneStarted();
    void activityChanged();
    /// How far a seek has come, from 0 to 1; negative when that is unknown.
    void progressed(double fraction);
    void longWorkChanged();
    void provedChanged();
    void paceChanged();
    /// shownScene() has changed.
    void shownSceneChanged();
    void selectionChanged();
    /// The user wants to type the selection's values.
    void propertiesWanted();
    /// An edit could not be made, or the run cannot go on.
    void refused(const QString& reason);
    /// Something that the user did is no longer part of the run.
    void noticed(const QString& news);

private:
    struct Threads;

    /// Adds a change to the backlog. Without an `ending`, refused() gives any error.
    void changeInTurn(Backlog::Plan plan, Backlog::Ending ending = nullptr, Gesture series = 0);
    void sendEdit(balls::Edit edit, const QString& text, Gesture gesture);
    /// Takes what applies without a restart. False, with nothing done, if there is more to it.
    bool changeLive(const Scene& scene, const QString& text, Gesture gesture);
    /// With what was built during the run, on `changed` if there is one.
    Backlog::Chore restartChore(std::optional<Scene> changed, const QString& text, Gesture gesture);
    void refuse(const std::exception* error);
    void rewind();
    void follow(Document::Source source, const Script& before);
    /// A changed copy of shownScene(), without what the scene's schedule has done to it.
    [[nodiscard]] Scene asStart(Scene shown) const;
    void startProof();
    /// Interrupts what the worker is doing, and gives it something else.
    void command(Activity activity, std::function<void(Worker&)> order);
    void setActivity(Activity activity);
    void setConditions(const balls::Conditions& conditions);
    void receive(const Update& update);
    void receive(const EditReply& reply);

    Document& document_;
    std::shared_ptr<const View> view_;
    Activity activity_ = Activity::Paused;
    std::optional<Report> proved_;
    Pace pace_;
    std::optional<ObjectRef> selection_;
    balls::Conditions conditions_; ///< in force, or about to be
    quint64 generation_ = 0;       ///< counts scripts given to the worker
    quint64 commands_ = 0;
    quint64 scenesOpened_ = 0;
    int editsInFlight_ = 0;
    int changesWaiting_ = 0;      ///< in the backlog
    bool workerStarting_ = false; ///< it has not answered since the scene was to start
    bool sceneStarting_ = false;  ///< the next view is a scene's first
    Backlog backlog_{this};
    std::unique_ptr<Threads> threads_;
};

/// "Not kept: …", or nothing if all is.
QString notKeptText(const Restart& start);

} // namespace carom::ui
