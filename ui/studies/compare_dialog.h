#pragma once

#include "core/run/compare.h"
#include "ui/studies/study_dialog.h"
#include "ui/tasks/inbox.h"

class QComboBox;

namespace carom::ui {

class Controller;

/// Runs the open scene through every engine, and shows how far each ends from the truth.
class CompareDialog : public StudyDialog {
    Q_OBJECT

public:
    explicit CompareDialog(Controller& controller, QWidget* parent = nullptr);

    /// Runs, unless it has compared the open scene or is doing so.
    void bringUpToDate();

protected:
    Job::Work prepare() override;
    QString collect() override;
    [[nodiscard]] std::function<void(CsvWriter&)> tableWriter() const override;

private:
    [[nodiscard]] Figure figure() const override;

    Controller& controller_;
    QLabel* subject_;
    QComboBox* against_;
    QCheckBox* logarithmic_;
    std::optional<Scene> compared_;
    std::size_t engines_ = 0;
    std::shared_ptr<Inbox<CompareRow>> inbox_;
    std::vector<CompareRow> rows_;
};

} // namespace carom::ui
