#pragma once

#include <QScrollArea>

namespace carom::ui {

class Controller;
class ShortForm;

/// Beside the pane: the scene's title, the short form, and the notes.
class ScenePanel : public QScrollArea {
    Q_OBJECT

public:
    explicit ScenePanel(Controller& controller, QWidget* parent = nullptr);

    [[nodiscard]] ShortForm& form() const { return *form_; }
    /// A button for the action, under the form.
    void addButton(QAction* action, const QString& text);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

private:
    ShortForm* form_;
    QLayout* buttons_;
};

} // namespace carom::ui
