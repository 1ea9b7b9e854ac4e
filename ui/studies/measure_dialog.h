#pragma once

#include "ui/plots/measured_figures.h"
#include "ui/studies/question_rows.h"
#include "ui/studies/study_dialog.h"
#include "ui/tasks/inbox.h"

class QComboBox;

namespace carom::ui {

class Controller;

/// Plays the open sandbox from its start, and shows one measurement as a plot, with every average
/// and its error in the table.
class MeasureDialog : public StudyDialog {
    Q_OBJECT

public:
    explicit MeasureDialog(Controller& controller, QWidget* parent = nullptr);

protected:
    Job::Work prepare() override;
    QString collect() override;
    [[nodiscard]] std::function<void(CsvWriter&)> tableWriter() const override;

private:
    [[nodiscard]] MeasuredPlot chosen() const;
    [[nodiscard]] Figure figure() const override;
    void showAverages();
    void exportAverages();

    Controller& controller_;
    QComboBox* what_;
    std::optional<QuestionRows> questions_;
    QLabel* note_;
    QPushButton* exportAverages_;
    std::shared_ptr<Inbox<Summary>> inbox_;
    std::optional<Summary> summary_; ///< of the last run, once it has ended
};

} // namespace carom::ui
