#pragma once

#include "ui/editor/experiment_editor.h"

#include <QWidget>

namespace carom::ui {

class Controller;
class DigitsField;
class ParameterForm;

/// The few values that people change most, beside the pane. Each takes effect when it is committed.
class ShortForm : public QWidget {
    Q_OBJECT

public:
    explicit ShortForm(Controller& controller, QWidget* parent = nullptr);

Q_SIGNALS:
    /// The base that the count should be shown in.
    void baseChanged(int base);

protected:
    /// Esc brings back the scene's values.
    void keyPressEvent(QKeyEvent* event) override;

private:
    void refresh();
    void rebuild(const Scene& scene);
    void useBase(int base);
    /// Makes one undo step, or marks the row with the key `blamed` with the reason why not.
    void change(const QString& text, const std::string& blamed,
                const std::function<void(Scene&)>& alter);

    Controller& controller_;
    std::vector<Control> controls_;
    ParameterForm* form_ = nullptr;
    DigitsField* digits_ = nullptr; ///< for blocks only
    int base_ = 10;
};

} // namespace carom::ui
