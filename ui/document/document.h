#pragma once

#include "core/run/script.h"
#include "ui/document/secrets.h"

#include <QObject>
#include <QUndoStack>

namespace carom::ui {

/// Changes that share a gesture (a drag, a pour) are one undo step. Zero stands alone.
using Gesture = quint64;

/// The one owner of the script: the scene being edited, and the log of what the user did to its
/// run. Runs and views hold immutable copies. GUI thread only.
class Document : public QObject {
    Q_OBJECT

public:
    /// Who made a change, which tells the player whether it has news to act on.
    enum class Source { Opened, Edited, Played, Undone };
    Q_ENUM(Source)

    /// The scene is valid.
    explicit Document(Scene scene, QObject* parent = nullptr);

    [[nodiscard]] const Script& script() const { return script_; }
    [[nodiscard]] const Scene& scene() const { return *script_.scene; }
    /// Empty for a preset or a scene never saved.
    [[nodiscard]] const QString& path() const { return path_; }
    /// Whether the start scene differs from the one last opened or saved.
    [[nodiscard]] bool isModified() const { return modified_; }
    [[nodiscard]] QUndoStack& undoStack() { return undoStack_; }
    /// What the scene's lesson hides; nothing once it is revealed. A scene opens unrevealed.
    [[nodiscard]] const Secrets& secrets() const { return secrets_; }
    void setRevealed(bool revealed);
    /// Past this, the oldest undo steps go. The last step always stays.
    void setHistoryBytes(std::size_t bytes) { historyBytes_ = bytes; }

    /// Takes another valid scene, and forgets the undo history.
    void open(Scene scene, const QString& path = {});
    /// As open(), for a scene brought back after a crash: it counts as modified.
    void recover(Scene scene, const QString& path);
    /// That scene has been written there. The document may have changed since.
    void noteSaved(std::shared_ptr<const Scene> saved, const QString& path);

    [[nodiscard]] Gesture newGesture() { return ++lastGesture_; }
    /// One undo step. Widgets go through the Controller, which knows where the run is.
    void change(Script script, const QString& text, Source source, Gesture gesture = 0);

Q_SIGNALS:
    void scriptChanged(carom::ui::Document::Source source, const carom::Script& before);
    /// The path or isModified() has changed.
    void fileStateChanged();
    void secretsChanged();
    void historyTrimmed(int stepsKept);

private:
    class Change;
    void trimHistory();
    void renewSecrets();
    void replace(const Script& script, std::shared_ptr<const Scene> saved, const QString& path);
    void show(const Script& script, Source source);

    Script script_;
    std::shared_ptr<const Scene> saved_;
    bool modified_ = false;
    bool revealed_ = false;
    Secrets secrets_;
    QString path_;
    QUndoStack undoStack_;
    std::size_t historyBytes_ = std::size_t{512} << 20;
    Gesture lastGesture_ = 0;
};

/// How many balls, walls and arcs it has, which is what checking or writing it costs.
double objectsIn(const Scene& scene);

} // namespace carom::ui
