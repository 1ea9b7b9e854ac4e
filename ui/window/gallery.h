#pragma once

#include "core/model/frame.h"
#include "core/scene/scene.h"

#include <QDialog>
#include <QFutureWatcher>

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
    ~Gallery() override;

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
    void drawThumbnail(int row);
    void filter(const QString& words);
    void showNotes(int row);

    QLineEdit* search_;
    QListWidget* list_;
    QLabel* title_;
    MarkdownView* notes_;
    QFutureWatcher<Glimpse> glimpses_;
};

} // namespace carom::ui
