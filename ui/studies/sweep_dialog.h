#pragma once

#include "core/run/sweep.h"
#include "ui/studies/question_rows.h"
#include "ui/studies/result_table.h"
#include "ui/studies/study_dialog.h"
#include "ui/studies/variation_form.h"
#include "ui/tasks/inbox.h"

#include <array>

class QCheckBox;
class QComboBox;

namespace carom::ui {

class Controller;

/// Varies one or two parameters, and shows the results as a table and a plot.
class SweepDialog : public StudyDialog {
    Q_OBJECT

public:
    explicit SweepDialog(Controller& controller, QWidget* parent = nullptr);

protected:
    Job::Work prepare() override;
    QString collect() override;
    [[nodiscard]] std::function<void(CsvWriter&)> tableWriter() const override;
    void showEvent(QShowEvent* event) override;

private:
    /// What one axis shows, and how.
    struct AxisTools {
        QComboBox* quantity;
        QCheckBox* reciprocal;
        QCheckBox* logarithmic;
    };

    void addQuestions();
    void showQuestions();
    void addPlotTools();
    AxisTools addAxisTools(QHBoxLayout& row, const QString& axis);
    void runReady(std::size_t index);
    [[nodiscard]] Scene chosenScene() const;
    void showScene();
    void chooseColumns();
    void listQuantities();
    [[nodiscard]] Figure figure() const override;

    Controller& controller_;
    QComboBox* scene_;
    std::array<VariationForm*, 2> forms_;
    QCheckBox* errors_;
    QFormLayout* moreForm_ = nullptr;
    QLabel* asked_; ///< what that form is set to
    std::optional<QuestionRows> questions_;
    QComboBox* measurement_;
    AxisTools y_{};
    AxisTools x_{};
    QComboBox* fit_;
    QCheckBox* allColumns_;
    std::shared_ptr<const Sweep> sweep_;  ///< the last one run
    std::vector<Varied> varied_;          ///< by it
    std::vector<Varied> variedInEnglish_; ///< for the plot's data
    std::shared_ptr<Inbox<std::pair<SweepRow, ResultRow>>> inbox_;
    std::vector<SweepRow> rows_;
    std::size_t failures_ = 0;
};

} // namespace carom::ui
