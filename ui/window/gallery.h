#pragma once

#include "ui/export/picture.h"
#include "ui/tasks/inbox.h"
#include "ui/tasks/job.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QListWidget;

namespace carom::ui {

class MarkdownView;

/// The presets, by topic, as thumbnails with their notes.
class Gallery : public QDialog {
    Q_OBJECT

public:
    explicit Gallery(QWidget* parent = nullptr);

    void accept() override;

Q_SIGNALS:
    /// `path` is for loadScene.
    void chosen(const QString& path);

private:
    void listTopics();
    void startThumbnails();
    void drawThumbnails();
    /// Shows the chosen topic's presets that have the words searched for.
    void filter();
    void showNotes(int row);

    QLineEdit* search_;
    QListWidget* topics_;
    QListWidget* list_;
    QLabel* title_;
    MarkdownView* notes_;
    Inbox<Picture> pictures_; ///< in the list's order
    int thumbnails_ = 0;
    Job runner_; ///< last, so that its thread ends before the inbox does
};

} // namespace carom::ui
