#pragma once

#include "core/scene/parameter.h"

#include <QDialog>

class QTreeWidget;

namespace carom::ui {

class Controller;
class ParameterForm;

/// Where a teacher writes a scene's title and notes, and ticks the values to offer and to hide.
class LessonDialog : public QDialog {
    Q_OBJECT

public:
    /// `lesson` is the scene's, with the plots and overlays that it is to open with.
    LessonDialog(Controller& controller, const Lesson& lesson, QWidget* parent);

    /// Makes one undo step, and hides what is to be hidden.
    void accept() override;

Q_SIGNALS:
    /// After accept(), by the button that also saves.
    void saveWanted();

private:
    void listValues();
    void addValue(const Address& address);
    void addRow(const std::string& name, const QString& label, const QString& value,
                bool mayControl);
    /// `names` with those that are ticked in the column, and without those that are not.
    [[nodiscard]] std::vector<std::string> ticked(int column, std::vector<std::string> names) const;

    Controller& controller_;
    Scene draft_;
    std::vector<std::string> controls_; ///< that the panel shows at first
    std::vector<std::string> hidden_;
    ParameterForm* words_;
    QTreeWidget* values_;
};

} // namespace carom::ui
