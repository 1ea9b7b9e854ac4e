#pragma once

#include "core/model/frame.h"
#include "core/scene/scene.h"
#include "ui/tasks/inbox.h"
#include "ui/tasks/job.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QListWidget;

namespace carom::ui {

class MarkdownView;

/// The presets, as thumbnails with their notes.
class Gallery : public QDialog {
    Q_OBJECT

public:
    explicit Gallery(QWidget* parent = nullptr);

    void accept() override;

Q_SIGNALS:
    /// `path` is for loadScene.
    void chosen(const QString& path);

private:
    /// A preset a moment into its run.
    struct Glimpse {
        Scene scene;
        Frame frame;
    };

    void startGlimpses();
    void drawThumbnails();
    void drawThumbnail(int row, const Glimpse& glimpse);
    void filter(const QString& words);
    void showNotes(int row);

    QLineEdit* search_;
    QListWidget* list_;
    QLabel* title_;
    MarkdownView* notes_;
    Inbox<Glimpse> glimpses_; ///< in the presets' order
    int thumbnails_ = 0;
    Job glimpser_; ///< last, so that its thread ends before the inbox does
};

} // namespace carom::ui
