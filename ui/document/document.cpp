#include "ui/document/document.h"

#include <QUndoCommand>

namespace carom::ui {

/// The one undo command: a script before and a script after. Neighbouring steps share a scene.
class Document::Change : public QUndoCommand {
public:
    struct Step {
        Script before;
        Script after;
        QString text;
        Gesture gesture;
    };

    /// Without a source, the change has been made already.
    Change(Document& document, Step step, std::optional<Source> source)
        : QUndoCommand(step.text), document_(document), step_(std::move(step)), source_(source) {}

    void redo() override {
        if (const std::optional<Source> source = std::exchange(source_, Source::Undone))
            document_.show(step_.after, *source);
    }
    void undo() override { document_.show(step_.before, Source::Undone); }

    [[nodiscard]] int id() const override { return step_.gesture == 0 ? -1 : 0; }
    bool mergeWith(const QUndoCommand* command) override {
        const Step& next = static_cast<const Change*>(command)->step_;
        if (next.gesture != step_.gesture)
            return false;
        step_.after = next.after;
        return true;
    }

    [[nodiscard]] const Step& step() const { return step_; }
    /// Roughly what forgetting it would free.
    [[nodiscard]] std::size_t bytes() const {
        const auto& [before, after, text, gesture] = step_;
        const auto ballsOf = [](const Script& script) {
            return script.scene->description().isSandbox ? script.scene->balls().balls
                                                         : balls::BallList();
        };
        return (before.log.size() + after.log.size()) * sizeof(decltype(Script::log)::value_type) +
               (before.scene != after.scene ? ballsOf(before).bytesApartFrom(ballsOf(after)) : 0);
    }

private:
    Document& document_;
    Step step_;
    std::optional<Source> source_; ///< of the next redo: only the first is the change itself
};

Document::Document(Scene scene, QObject* parent)
    : QObject(parent), script_(Script::of(std::move(scene))), saved_(script_.scene),
      secrets_(*script_.scene) {}

void Document::open(Scene scene, const QString& path) {
    const Script script = Script::of(std::move(scene));
    replace(script, script.scene, path);
}

void Document::recover(Scene scene, const QString& path) {
    replace(Script::of(std::move(scene)), nullptr, path);
}

void Document::noteSaved(std::shared_ptr<const Scene> saved, const QString& path) {
    saved_ = std::move(saved);
    modified_ = *saved_ != scene();
    path_ = path;
    Q_EMIT fileStateChanged();
}

void Document::change(Script script, const QString& text, Source source, Gesture gesture) {
    undoStack_.push(new Change(*this, {script_, std::move(script), text, gesture}, source));
    trimHistory();
}

void Document::setRevealed(bool revealed) {
    revealed_ = revealed;
    renewSecrets();
}

void Document::renewSecrets() {
    const Secrets secrets = revealed_ ? Secrets() : Secrets(scene());
    if (std::exchange(secrets_, secrets) != secrets)
        Q_EMIT secretsChanged();
}

void Document::trimHistory() {
    const auto changeAt = [this](int index) -> const Change& {
        return *static_cast<const Change*>(undoStack_.command(index));
    };
    // The first of the last steps that fit in that many bytes.
    const auto firstWithin = [&](std::size_t most) {
        int first = undoStack_.count() - 1;
        for (std::size_t bytes = changeAt(first).bytes(); first > 0; --first) {
            bytes += changeAt(first - 1).bytes();
            if (bytes > most)
                break;
        }
        return first;
    };
    if (firstWithin(historyBytes_) == 0)
        return;
    // QUndoStack can limit only the number of steps, and only while it is empty.
    std::vector<Change::Step> kept;
    // Half goes, so that it is not done again at every step.
    for (int index = firstWithin(historyBytes_ / 2); index < undoStack_.count(); ++index)
        kept.push_back(changeAt(index).step());
    undoStack_.clear();
    for (Change::Step& step : kept)
        undoStack_.push(new Change(*this, std::move(step), std::nullopt));
    Q_EMIT historyTrimmed(undoStack_.count());
}

void Document::replace(const Script& script, std::shared_ptr<const Scene> saved,
                       const QString& path) {
    undoStack_.clear();
    const Script before = std::exchange(script_, script);
    saved_ = std::move(saved);
    modified_ = !saved_;
    path_ = path;
    Q_EMIT scriptChanged(Source::Opened, before);
    setRevealed(false);
    Q_EMIT fileStateChanged();
}

void Document::show(const Script& script, Source source) {
    const bool wasModified = modified_;
    if (script.scene != script_.scene)
        modified_ = !saved_ || *saved_ != *script.scene;
    const Script before = std::exchange(script_, script);
    Q_EMIT scriptChanged(source, before);
    if (before.scene != script_.scene)
        renewSecrets();
    if (modified_ != wasModified)
        Q_EMIT fileStateChanged();
}

double objectsIn(const Scene& scene) {
    if (!scene.description().isSandbox)
        return 2;
    const balls::Setup& setup = scene.balls();
    return ballCount(setup) + static_cast<double>(setup.walls.size() + setup.arcs.size());
}

} // namespace carom::ui
