#pragma once

#include <QTextBrowser>

namespace carom::ui {

/// Shows Markdown that anybody may have written. It loads nothing: an image is its description,
/// and raw HTML is text. A web link opens in the browser only when it is clicked.
class MarkdownView : public QTextBrowser {
    Q_OBJECT

public:
    explicit MarkdownView(QWidget* parent = nullptr);

    void showMarkdown(const QString& markdown);
    /// Takes the window's colour and no frame, as a label does.
    void blendIn();
    /// `slug` is the heading as a link spells it: "scene-settings".
    void scrollToHeading(const QString& slug);

Q_SIGNALS:
    /// A link without a scheme was clicked: "keys.md#playback".
    void pageRequested(const QUrl& link);

protected:
    void changeEvent(QEvent* event) override;

private:
    void rebuild();

    QString markdown_;
    QTextDocument* shown_ = nullptr;
};

} // namespace carom::ui
