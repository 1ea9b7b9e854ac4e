#pragma once

#include "core/run/sweep.h"
#include "ui/studies/result_table.h"
#include "ui/studies/study_dialog.h"
#include "ui/tasks/inbox.h"

#include <array>

class QComboBox;
class QLineEdit;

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
    struct VariedInputs {
        QComboBox* key;
        QLineEdit* list;
    };

    void addVariedRows(std::size_t index, const QString& label);
    void addPlotTools();
    void runReady(std::size_t index);
    [[nodiscard]] Scene chosenScene() const;
    void listKeys();
    void suggestValues(const VariedInputs& inputs);
    void listQuantities();
    void replot();

    Controller& controller_;
    QComboBox* scene_;
    std::array<VariedInputs, 2> varied_{};
    QCheckBox* errors_;
    QComboBox* quantity_;
    QCheckBox* logX_;
    QCheckBox* logY_;
    std::shared_ptr<const Sweep> sweep_; ///< the last one run
    std::shared_ptr<Inbox<std::pair<SweepRow, ResultRow>>> inbox_;
    std::vector<SweepRow> rows_;
    std::size_t failures_ = 0;
};

} // namespace carom::ui
