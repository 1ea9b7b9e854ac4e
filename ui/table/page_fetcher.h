#pragma once

#include "ui/table/row_page.h"
#include "ui/tasks/job.h"

namespace carom::ui {

class Controller;

/// Fetches pages of the playing run's collisions off the GUI thread, one at a time.
class PageFetcher : public QObject {
    Q_OBJECT

public:
    explicit PageFetcher(Controller& controller, QObject* parent = nullptr);

    /// Replaces a request that is still under way. The controller has a view.
    void request(const Integer& first, std::size_t count);
    void cancel();
    [[nodiscard]] bool isBusy() const { return asked_.has_value(); }
    /// Whether the page on its way will have those rows.
    [[nodiscard]] bool isFetching(const Integer& from, const Integer& to) const {
        return asked_ && asked_->answers(from, to);
    }

Q_SIGNALS:
    void fetched(const std::shared_ptr<const carom::ui::RowPage>& page);
    void failed(const QString& reason);

private:
    void fetchFrom(const std::shared_ptr<Run>& run);

    Controller& controller_;
    std::optional<RowPage> asked_; ///< without its rows
    bool borrowing_ = false;
    Job job_;
};

} // namespace carom::ui
