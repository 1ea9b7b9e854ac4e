#pragma once

#include "core/io/csv.h"
#include "core/model/rational.h"
#include "ui/forms/optional_number.h"
#include "ui/plots/figure.h"
#include "ui/tasks/job.h"

#include <QDialog>

#include <optional>

class QFormLayout;
class QHBoxLayout;
class QLabel;
class QProgressBar;

namespace carom::ui {

class ErrorLabel;
class PlotView;
class ResultTable;

/// Seconds since some fixed moment, to time runs by. Any thread may call it.
double steadySeconds();

/// Many runs that answer one question: a form, a Run button with progress, and a plot and a table
/// that export. Closing it cancels the runs.
class StudyDialog : public QDialog {
    Q_OBJECT

public:
    [[nodiscard]] bool isRunning() const { return job_.isRunning(); }

protected:
    /// `name` suggests the exported files' names.
    StudyDialog(const QString& name, QWidget* parent);

    /// Clears the results, and returns the work that makes new ones. It must not use the dialog.
    /// Throws InputError.
    virtual Job::Work prepare() = 0;
    /// Shows the results that have come since the last call, and says how many there are in all.
    virtual QString collect() = 0;
    /// The plot of the results so far.
    [[nodiscard]] virtual Figure figure() const = 0;
    /// Writes the table as it is now, from any thread.
    [[nodiscard]] virtual std::function<void(CsvWriter&)> tableWriter() const = 0;

    void run();
    void replot();
    void hideEvent(QHideEvent* event) override;

    /// Adds the form's row for when each run stops.
    void addUntilRow();
    /// None for the scene's own end. Throws InputError.
    [[nodiscard]] std::optional<Rational> until() const;
    void setUntil(std::optional<double> seconds);

    [[nodiscard]] QFormLayout& form() const { return *form_; }
    /// The row above the plot.
    [[nodiscard]] QHBoxLayout& plotTools() const { return *plotTools_; }
    [[nodiscard]] PlotView& plot() const { return *plot_; }
    [[nodiscard]] ResultTable& table() const { return *table_; }

private:
    QWidget* buildControls();
    QWidget* buildResults();
    QLayout* buildButtons(const QString& name);
    void showRunning(bool running);

    QFormLayout* form_;
    QHBoxLayout* plotTools_;
    PlotView* plot_;
    ResultTable* table_;
    std::optional<OptionalNumber> until_;
    QPushButton* run_;
    QPushButton* cancel_;
    QProgressBar* progress_;
    QLabel* status_;
    ErrorLabel* error_;
    QList<QPushButton*> exports_;
    Job job_;
};

} // namespace carom::ui
