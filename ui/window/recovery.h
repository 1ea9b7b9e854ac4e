#pragma once

#include "core/run/script.h"

#include <QDir>
#include <QLockFile>
#include <QThreadPool>
#include <QTimer>

#include <atomic>

namespace carom::ui {

class Controller;
class Document;

/// Keeps a copy of the unsaved scene on disk, and offers back the copies that a crash left. A run
/// that the user has changed is kept as the moment just after the last change.
///
/// Each window has a folder of its own, and holds a lock on it: one whose lock can be taken belongs
/// to no living window.
class Recovery : public QObject {
    Q_OBJECT

public:
    explicit Recovery(Controller& controller, QObject* parent = nullptr);
    /// Removes the copy: the user has had the chance to save.
    ~Recovery() override;

    /// Where the windows' folders are.
    static QDir home();

    /// Asks about each scene left behind, the newest first, until one is taken.
    void offer(QWidget* window);

Q_SIGNALS:
    void failed(const QString& reason);

private:
    struct LeftCopy;

    void update();
    void write(const Scene& scene, const QString& origin);
    /// True if no other is to be offered.
    bool offerFolder(QWidget* window, const std::shared_ptr<LeftCopy>& left);
    bool recover(QWidget* window, const std::shared_ptr<LeftCopy>& left, const QString& origin);

    Controller& controller_;
    Document& document_;
    QDir folder_;
    QLockFile lock_;
    Script kept_; ///< what the copy is of, or soon will be; empty if there is none
    QString keptOrigin_;
    /// The recovered one, which goes only once this window has its own or needs none.
    std::shared_ptr<LeftCopy> inherited_;
    std::atomic<bool> closing_ = false;
    QTimer delay_;
    QThreadPool writer_; ///< of one thread, so writes and removals keep their order
};

} // namespace carom::ui
