#pragma once

#include "core/scene/scene.h"

#include <QDir>
#include <QLockFile>
#include <QThreadPool>
#include <QTimer>

#include <memory>

namespace carom::ui {

class Document;

/// Keeps a copy of the unsaved scene on disk, and offers back the copies that a crash left.
///
/// Each window has a folder of its own, and holds a lock on it: one whose lock can be taken belongs
/// to no living window.
class Recovery : public QObject {
    Q_OBJECT

public:
    explicit Recovery(Document& document, QObject* parent = nullptr);
    /// Removes the copy: the user has had the chance to save.
    ~Recovery() override;

    /// Where the windows' folders are.
    static QDir home();

    /// Asks about each scene left behind, the newest first, until one is taken.
    void offer(QWidget* window);

Q_SIGNALS:
    void failed(const QString& reason);

private:
    void update();
    void write(const Scene& scene, const QString& origin);
    /// True if the scene was taken.
    bool offerFolder(QWidget* window, const QDir& folder);

    Document& document_;
    QDir folder_;
    QLockFile lock_;
    std::shared_ptr<const Scene> kept_; ///< what the copy holds, or soon will
    QTimer delay_;
    QThreadPool writer_; ///< of one thread, so writes and removals keep their order
};

} // namespace carom::ui
