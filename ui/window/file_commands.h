#pragma once

#include "core/model/monitor.h"
#include "core/run/restart.h"

#include <QObject>

namespace carom::ui {

class Controller;

/// What the File menu does to the document, with the questions that keep work from being lost.
/// It also keeps the window's title.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(QWidget& window, Controller& controller);

    void newScene(Experiment experiment);
    void chooseAndOpen();
    /// A scene file or a preset's name. It is read off the GUI thread.
    void open(const QString& source);
    /// Asks for a table, whose balls take the place of the sandbox's as one undo step.
    void importBalls();
    /// False if the user cancelled. A large scene is written while the window goes on.
    bool save();
    bool saveAs();
    /// Writes the run's present state as another scene; the document stays as it is.
    bool saveMoment();

    /// Asks about unsaved changes. False if the scene should stay.
    bool mayDiscard();

    /// The file's name without its suffix, or else the title: a stem for other files' names.
    [[nodiscard]] QString suggestedName() const;

Q_SIGNALS:
    void aboutToSave();
    void announced(const QString& news);

private:
    /// Whether the user has changed the run since it began, and not saved since.
    [[nodiscard]] bool hasRunEdits() const;
    /// Whether the run has been rewound to before the last of those changes.
    [[nodiscard]] bool isBeforeLastEdit() const;
    /// Asks for a path if it is empty.
    bool saveWork(QString path);
    /// Nothing if the user cancels.
    enum class Choice { Nothing, Moment, Start, Run };
    /// For a run that the user has changed. `scheduled` is set to the start that repeats it.
    Choice askWhatToSave(std::optional<Restart>& scheduled);
    /// Through the backlog. It calls `written`, or shows the reason why not.
    void write(const QString& path, double objects, std::function<void(const Monitor&)> writeFile,
               std::function<void()> written);
    QString askSavePath(const QString& title, const QString& name);
    [[nodiscard]] QString shownName() const;
    void refreshTitle();

    QWidget& window_;
    Controller& controller_;
    decltype(Script::log) logAtSave_;
    int saves_ = 0; ///< that have succeeded
    int opens_ = 0; ///< so that a slow file does not replace one that was asked for after it
};

} // namespace carom::ui
