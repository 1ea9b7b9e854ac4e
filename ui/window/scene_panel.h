#pragma once

#include <QScrollArea>

namespace carom::ui {

class Controller;
class SelectionForm;
class ShortForm;

/// Beside the pane: the scene's title, the short form, the selection's values, and the notes.
class ScenePanel : public QScrollArea {
    Q_OBJECT

public:
    explicit ScenePanel(Controller& controller, QWidget* parent = nullptr);

    [[nodiscard]] ShortForm& form() const { return *form_; }
    [[nodiscard]] SelectionForm& selection() const { return *selection_; }
    /// It shows while the switch is enabled.
    void addRevealButton(QAction* action);
    /// A button for the action, under the form.
    void addButton(QAction* action, const QString& text);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;

private:
    ShortForm* form_;
    SelectionForm* selection_;
    QLayout* buttons_;
};

} // namespace carom::ui
