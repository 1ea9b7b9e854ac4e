#include "ui/worker/controller.h"

#include "core/model/error.h"
#include "core/run/live_changes.h"
#include "ui/tasks/job.h"
#include "ui/text/language.h"
#include "ui/worker/mailbox.h"
#include "ui/worker/worker.h"

#include <QPointer>
#include <QThread>

namespace carom::ui {
namespace {

double countOf(const Scene& scene, std::string_view kind) {
    if (kind == ObjectRef::ball)
        return ballCount(scene.balls());
    return static_cast<double>(
        std::ranges::find(scene.description().sections, kind, &Section::key)->count(scene));
}

/// A scene numbers its objects afresh, so without one of a kind the rest have other ids.
bool keepsIds(const Scene& before, const Scene& after, std::string_view kind,
              Document::Source source) {
    if (!before.description().isSandbox || !after.description().isSandbox)
        return false;
    const double added = countOf(after, kind) - countOf(before, kind);
    return added == 0 || (added > 0 && source == Document::Source::Played); // which adds at the end
}

} // namespace

QString notKeptText(const Restart& start) {
    QStringList phrases;
    for (const Text& lost : start.notKept)
        phrases << shownText(lost);
    return phrases.isEmpty() ? QString() : Controller::tr("Not kept: %1.").arg(phrases.join("; "));
}

struct Controller::Threads {
    QThread thread;
    Worker* worker = nullptr;    ///< deleted on its thread when that ends
    Mailbox* toWorker = nullptr; ///< the worker's child
    Mailbox toGui;
    Worker::CancelFlag cancelCommand;
    Job proof;

    /// Interrupts the command under way, and gives the flag for the next.
    Worker::CancelFlag interrupt() {
        if (cancelCommand)
            *cancelCommand = true;
        return cancelCommand = std::make_shared<std::atomic<bool>>(false);
    }

    void post(std::function<void(Worker&)> order) const {
        toWorker->post([target = worker, order = std::move(order)] { order(*target); });
    }
    /// The same, with a fresh view afterwards, and a refusal if it throws.
    void postGuarded(std::function<void(Worker&)> order) const {
        post(
            [order = std::move(order)](Worker& target) { target.guarded([&] { order(target); }); });
    }
};

Controller::Controller(Document& document, QObject* parent)
    : QObject(parent), document_(document), threads_(std::make_unique<Threads>()) {
    threads_->worker = new Worker({
        [this](const Update& update) { threads_->toGui.post([this, update] { receive(update); }); },
        [this](const EditReply& reply) { threads_->toGui.post([this, reply] { receive(reply); }); },
        [this](const QString& reason) {
            threads_->toGui.post([this, reason] { Q_EMIT refused(reason); });
        },
    });
    threads_->toWorker = new Mailbox(threads_->worker);
    threads_->worker->moveToThread(&threads_->thread);
    connect(&threads_->thread, &QThread::finished, threads_->worker, &QObject::deleteLater);
    threads_->thread.setObjectName("carom-worker");
    threads_->thread.start();

    connect(&threads_->proof, &Job::failed, this, [this](const QString& reason) {
        Q_EMIT refused(tr("There is no proved count: %1").arg(reason));
    });
    connect(&backlog_, &Backlog::changed, this, &Controller::longWorkChanged);
    connect(&document_, &Document::scriptChanged, this, &Controller::follow);
    follow(Document::Source::Opened, {});
}

Controller::~Controller() {
    threads_->interrupt();
    threads_->proof.cancel();
    threads_->thread.quit();
    threads_->thread.wait();
}

bool Controller::hasUnfinishedChanges() const {
    return backlog_.isBusy() ||
           (editsInFlight_ > 0 && backlog_.isLarge(objectsIn(document_.scene())));
}

QString Controller::longWork() const {
    if (hasUnfinishedChanges())
        return backlog_.isBusy() ? backlog_.title() : tr("Making the change");
    return workerStarting_ && backlog_.isLarge(objectsIn(document_.scene()))
               ? tr("Starting the scene")
               : QString();
}

void Controller::play() {
    command(Activity::Playing, [](Worker& worker) { worker.play(); });
}

void Controller::pause() {
    command(Activity::Paused, [](Worker&) {});
}

void Controller::togglePlay() {
    if (activity_ == Activity::Paused)
        play();
    else
        pause();
}

void Controller::restart() {
    if (document_.script().log.empty()) {
        rewind();
        return;
    }
    changeInTurn(
        [this] {
            if (document_.script().log.empty())
                return Backlog::Chore();
            // Forces that were typed a moment ago are not in the log yet.
            return restartChore(editsInFlight_ > 0 ? std::optional(asStart(shownScene()))
                                                   : std::nullopt,
                                tr("Restart"), 0);
        },
        [this](const std::exception* error) {
            if (error == nullptr)
                rewind();
            refuse(error);
        });
}

void Controller::rewind() {
    sceneStarting_ = workerStarting_ = true;
    seek(Goal::at(Place{}));
    Q_EMIT longWorkChanged();
}

Backlog::Chore Controller::restartChore(std::optional<Scene> changed, const QString& text,
                                        Gesture gesture) {
    const Script script = document_.script();
    const auto start = std::make_shared<Restart>();
    const double objects = std::max(objectsIn(*script.scene), changed ? objectsIn(*changed) : 0);
    return {tr("Checking the scene"), objects,
            [script, changed = std::move(changed), start](const Monitor& monitor) {
                *start = changed ? restartOf(script, *changed) : restartOf(script);
                monitor.check();
            },
            [this, script, start, text, gesture, objects] {
                // A slow edit may outlast even a long check, and is not in the script yet.
                const bool current = script == document_.script() &&
                                     !(editsInFlight_ > 0 && backlog_.isLarge(objects));
                if (current)
                    startFrom(std::move(*start), text, gesture);
                return current;
            }};
}

void Controller::refuse(const std::exception* error) {
    if (error != nullptr && dynamic_cast<const Cancelled*>(error) == nullptr)
        Q_EMIT refused(reasonOf(*error));
}

void Controller::seek(const Goal& goal) {
    command(Activity::Seeking, [goal](Worker& worker) { worker.seek(goal); });
}

void Controller::runToEnd() {
    command(Activity::Seeking, [](Worker& worker) { worker.runToEnd(); });
}

void Controller::nextCollision() {
    command(Activity::Seeking, [](Worker& worker) { worker.stepCollisions(1); });
}

void Controller::previousCollision() {
    command(Activity::Seeking, [](Worker& worker) { worker.stepCollisions(-1); });
}

void Controller::stepFrames(int count) {
    command(Activity::Seeking, [count](Worker& worker) { worker.stepFrames(count); });
}

void Controller::setPace(Pace pace) {
    if (pace == pace_)
        return;
    pace_ = pace;
    threads_->post([pace](Worker& worker) { worker.setPace(pace); });
    Q_EMIT paceChanged();
}

Scene Controller::shownScene() const {
    Scene scene = document_.scene();
    if (scene.description().isSandbox)
        carom::setConditions(scene, conditions_);
    return scene;
}

void Controller::changeInTurn(Backlog::Plan plan, Backlog::Ending ending, Gesture series) {
    ++changesWaiting_;
    backlog_.add(
        [this, plan = std::move(plan), opened = scenesOpened_] {
            if (opened != scenesOpened_) // it was meant for the scene before
                throw Cancelled();
            return plan();
        },
        [this, ending = std::move(ending)](const std::exception* error) {
            --changesWaiting_;
            ending ? ending(error) : refuse(error);
        },
        series);
}

void Controller::changeScene(std::function<void(Scene&)> alter, const QString& text,
                             Gesture gesture, Backlog::Ending ending) {
    changeInTurn(
        [this, alter = std::move(alter), text, gesture] {
            Scene scene = shownScene();
            alter(scene);
            return changeLive(scene, text, gesture)
                       ? Backlog::Chore()
                       : restartChore(asStart(std::move(scene)), text, gesture);
        },
        std::move(ending), gesture);
}

bool Controller::changeLive(const Scene& scene, const QString& text, Gesture gesture) {
    const Scene& start = document_.scene();
    const Scene shown = shownScene();
    if (scene == shown)
        return true;
    const bool sandbox = scene.description().isSandbox && start.description().isSandbox;
    const bool moved = activity_ != Activity::Paused || editsInFlight_ > 0 ||
                       (view_ && view_->frame.place != Place{});

    // What is left of the change without the parts that apply live.
    Scene rest = scene;
    if (sandbox && (moved || runAlike(scene, shown)))
        carom::setConditions(rest, conditionsOf(start));
    if (!runAlike(rest, start))
        return false;

    const bool conditionsChanged = !runAlike(scene, shown);
    if (conditionsChanged)
        checkConditions(conditionsOf(scene), scene.settings);
    if (gesture == 0)
        gesture = document_.newGesture();
    if (rest != start)
        document_.change({std::make_shared<const Scene>(std::move(rest)), document_.script().log},
                         text, Document::Source::Edited, gesture);
    if (conditionsChanged)
        sendEdit(balls::SetConditions{conditionsOf(scene)}, text, gesture);
    return true;
}

void Controller::edit(balls::Edit edit, const QString& text, Gesture gesture) {
    if (changesWaiting_ == 0) { // it need not wait for a save
        sendEdit(std::move(edit), text, gesture);
        return;
    }
    changeInTurn([this, edit = std::move(edit), text, gesture] {
        sendEdit(edit, text, gesture);
        return Backlog::Chore();
    });
}

void Controller::sendEdit(balls::Edit edit, const QString& text, Gesture gesture) {
    if (!document_.scene().description().isSandbox)
        return;
    ++editsInFlight_;
    if (const auto* change = std::get_if<balls::SetConditions>(&edit))
        setConditions(change->conditions);
    threads_->postGuarded([request = EditRequest{std::move(edit), text, gesture, generation_}](
                              Worker& worker) { worker.edit(request); });
    Q_EMIT longWorkChanged();
}

void Controller::select(std::optional<ObjectRef> object) {
    if (object == selection_)
        return;
    selection_ = object;
    threads_->postGuarded([ball = ballOf(object)](Worker& worker) { worker.follow(ball); });
    Q_EMIT selectionChanged();
}

void Controller::borrowRun(QObject* context, std::function<void(std::shared_ptr<Run>)> take) {
    threads_->post([this, context = QPointer(context), take = std::move(take)](Worker& worker) {
        std::shared_ptr<Run> run;
        try {
            run = worker.copyOfRun();
        } catch (const std::bad_alloc&) {
            run = nullptr; // the borrower says so
        }
        threads_->toGui.post([context, take, run] {
            if (context)
                take(run);
        });
    });
}

void Controller::follow(Document::Source source, const Script& before) {
    const Script script = document_.script();
    const bool opened = source == Document::Source::Opened;
    scenesOpened_ += opened ? 1 : 0;
    const bool otherRun = opened || !runAlike(*before.scene, *script.scene);
    const bool otherScene = before.scene != script.scene;
    if (selection_ && otherScene && !opened &&
        !keepsIds(*before.scene, *script.scene, selection_->kind, source))
        select(std::nullopt);
    if (source == Document::Source::Played) { // the worker made this script, and has it already
        if (otherScene)
            Q_EMIT shownSceneChanged();
        return;
    }

    const auto load = [script, generation = ++generation_, opened](Worker& worker) {
        worker.load(script, generation, opened);
    };
    if (otherRun || source == Document::Source::Undone)
        command(Activity::Paused, load);
    else
        threads_->postGuarded(load);
    if (otherRun) {
        sceneStarting_ = workerStarting_ = true;
        if (script.scene->description().isSandbox)
            conditions_ = conditionsOf(*script.scene);
        if (opened)
            select(std::nullopt);
        startProof();
        Q_EMIT longWorkChanged();
    }
    Q_EMIT shownSceneChanged();
}

void Controller::startFrom(Restart start, const QString& text, Gesture gesture) {
    for (const auto& logged : document_.script().log)
        if (logged->changes.removesAny())
            select(std::nullopt); // the rest have other ids now
    document_.change(Script::of(std::move(start.scene)), text, Document::Source::Edited, gesture);
    if (!start.notKept.empty())
        Q_EMIT noticed(tr("%1 Undo brings the run back.").arg(notKeptText(start)));
}

Scene Controller::asStart(Scene shown) const {
    return withoutScheduled(std::move(shown), document_.script(),
                            view_ ? nearestDouble(view_->frame.place.time) : 0);
}

void Controller::startProof() {
    threads_->proof.cancel();
    if (std::exchange(proved_, std::nullopt))
        Q_EMIT provedChanged();
    if (!document_.scene().description().comesToAnEnd)
        return;
    Scene scene = document_.scene();
    scene.settings.engine = EngineKind::Exact;
    const auto report = std::make_shared<Report>();
    threads_->proof.start(
        [script = Script::of(std::move(scene)), report](const Monitor& monitor) {
            Run run(script);
            run.seek(Goal::end(), monitor);
            *report = run.frame().report;
        },
        [this, report, scene = document_.script().scene] {
            if (!runAlike(*scene, document_.scene())) // it finished just as the scene changed
                return;
            proved_ = *report;
            threads_->post(
                [total = report->collisions](Worker& worker) { worker.setTotal(total); });
            Q_EMIT provedChanged();
        });
}

void Controller::command(Activity activity, std::function<void(Worker&)> order) {
    threads_->postGuarded([number = ++commands_, cancel = threads_->interrupt(),
                           order = std::move(order)](Worker& worker) {
        worker.begin(number, cancel);
        order(worker);
    });
    setActivity(activity);
}

void Controller::setActivity(Activity activity) {
    if (std::exchange(activity_, activity) != activity)
        Q_EMIT activityChanged();
}

void Controller::setConditions(const balls::Conditions& conditions) {
    if (conditions == conditions_)
        return;
    conditions_ = conditions;
    Q_EMIT shownSceneChanged();
}

void Controller::receive(const Update& update) {
    // Acknowledged first, so that the worker prepares the next frame while this one is drawn.
    if (update.awaited)
        threads_->post([](Worker& worker) { worker.acknowledge(); });
    const bool current = update.command == commands_;
    if (update.generation != generation_ || (sceneStarting_ && !current))
        return;

    if (std::exchange(workerStarting_, false))
        Q_EMIT longWorkChanged();
    if (update.view) {
        view_ = update.view;
        if (view_->script.scene->description().isSandbox && editsInFlight_ == 0)
            setConditions(view_->frame.balls().conditions);
        if (std::exchange(sceneStarting_, false))
            Q_EMIT sceneStarted();
        Q_EMIT viewChanged();
    }
    if (update.command != commands_) // a slot may have given another
        return;
    if (update.idle) {
        setActivity(Activity::Paused);
    } else if (activity_ != Activity::Playing) {
        setActivity(Activity::Seeking); // an undo seeks of its own accord
        Q_EMIT progressed(update.progress);
    } else if (!update.awaited) {
        Q_EMIT progressed(update.progress); // playback has run into a long proof
    }
}

void Controller::receive(const EditReply& reply) {
    --editsInFlight_;
    const EditRequest& request = reply.request;
    if (reply.script && request.generation == generation_)
        document_.change(*reply.script, request.text, Document::Source::Played, request.gesture);
    Q_EMIT longWorkChanged();
}

} // namespace carom::ui
