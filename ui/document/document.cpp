#include "ui/document/document.h"

#include "ui/document/scene_files.h"

#include <QUndoCommand>

namespace carom::ui {

/// The one undo command: a script before and a script after, which share all that did not change.
class Document::Change : public QUndoCommand {
public:
    Change(Document& document, Script after, const QString& text, Source source, Gesture gesture)
        : QUndoCommand(text), document_(document), before_(document.script_),
          after_(std::move(after)), source_(source), gesture_(gesture) {}

    void redo() override { document_.show(after_, std::exchange(source_, Source::Undone)); }
    void undo() override { document_.show(before_, Source::Undone); }

    [[nodiscard]] int id() const override { return gesture_ == 0 ? -1 : 0; }
    bool mergeWith(const QUndoCommand* command) override {
        const auto* next = static_cast<const Change*>(command);
        if (next->gesture_ != gesture_)
            return false;
        after_ = next->after_;
        return true;
    }

private:
    Document& document_;
    Script before_;
    Script after_;
    Source source_; ///< of the next redo: only the first is the change itself
    Gesture gesture_;
};

Document::Document(Scene scene, QObject* parent)
    : QObject(parent), script_(Script::of(std::move(scene))), saved_(script_.scene) {}

void Document::open(Scene scene, const QString& path) {
    const Script script = Script::of(std::move(scene));
    replace(script, script.scene, path);
}

void Document::recover(Scene scene, const QString& path) {
    replace(Script::of(std::move(scene)), nullptr, path);
}

void Document::saveAs(const QString& path) {
    saveScene(scene(), path);
    saved_ = script_.scene;
    modified_ = false;
    path_ = path;
    Q_EMIT fileStateChanged();
}

void Document::change(Script script, const QString& text, Source source, Gesture gesture) {
    undoStack_.push(new Change(*this, std::move(script), text, source, gesture));
}

void Document::replace(const Script& script, std::shared_ptr<const Scene> saved,
                       const QString& path) {
    undoStack_.clear();
    script_ = script;
    saved_ = std::move(saved);
    modified_ = !saved_;
    path_ = path;
    Q_EMIT scriptChanged(Source::Opened);
    Q_EMIT fileStateChanged();
}

void Document::show(const Script& script, Source source) {
    const bool wasModified = modified_;
    if (script.scene != script_.scene)
        modified_ = !saved_ || *saved_ != *script.scene;
    script_ = script;
    Q_EMIT scriptChanged(source);
    if (modified_ != wasModified)
        Q_EMIT fileStateChanged();
}

} // namespace carom::ui
