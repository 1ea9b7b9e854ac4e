#pragma once

#include <QDialog>

class QLineEdit;
class QListWidget;

namespace carom::ui {

class MarkdownView;

/// The manual: the pages of docs/, which are built into the program.
class HelpWindow : public QDialog {
    Q_OBJECT

public:
    explicit HelpWindow(QWidget* parent = nullptr);

    /// `link` is a page's file name, a heading, or both: "keys.md#playback".
    void showPage(const QUrl& link);

private:
    void listPages();
    void filterPages(const QString& words);
    void findNext();

    QLineEdit* search_;
    QListWidget* pages_;
    MarkdownView* view_;
};

void showAbout(QWidget* parent);

} // namespace carom::ui
