#pragma once

#include "ui/document/document.h"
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
    struct Contents {
        std::vector<Control> controls;
        std::set<std::string> hidden = {}; ///< of their keys
        bool digits = false;
        Experiment experiment = {}; ///< each has rows of its own, even for the same key

        bool operator==(const Contents&) const = default;
    };

    void refresh();
    void rebuild(const Scene& scene);
    void useBase(int base);
    /// Makes one undo step, or marks the row with the key `blamed` with the reason why not.
    void change(const QString& text, const std::string& blamed, std::function<void(Scene&)> alter);
    void takeAnswer(const std::exception* error, const std::string& blamed, bool differs);

    Controller& controller_;
    Contents contents_;
    Gesture gesture_ = 0;
    int unanswered_ = 0; ///< changes that the controller has yet to take or refuse
    ParameterForm* form_ = nullptr;
    DigitsField* digits_ = nullptr; ///< for blocks only
    int base_ = 10;
};

} // namespace carom::ui
