#include "ui/table/page_fetcher.h"

#include "ui/worker/controller.h"

namespace carom::ui {

PageFetcher::PageFetcher(Controller& controller, QObject* parent)
    : QObject(parent), controller_(controller) {
    connect(&job_, &Job::failed, this, [this](const QString& reason) {
        asked_.reset();
        Q_EMIT failed(reason);
    });
}

void PageFetcher::request(const Integer& first, std::size_t count) {
    job_.cancel();
    asked_ = RowPage{{}, first, count, {}};
    if (!std::exchange(borrowing_, true))
        controller_.borrowRun(this, [this](const std::shared_ptr<Run>& run) { fetchFrom(run); });
}

void PageFetcher::cancel() {
    job_.cancel();
    asked_.reset();
}

void PageFetcher::fetchFrom(const std::shared_ptr<Run>& run) {
    borrowing_ = false;
    if (!asked_)
        return;
    if (!run) {
        asked_.reset();
        Q_EMIT failed(tr("there is no run to read, or no memory for it"));
        return;
    }
    const auto page = std::make_shared<RowPage>(*asked_);
    job_.start(
        [run, page, furthest = controller_.view()->furthest](const Monitor& monitor) {
            *page = fetchPage(*run, page->first, page->asked, furthest, monitor);
        },
        [this, page] {
            // Work may finish just as it is cancelled.
            if (!asked_ || asked_->first != page->first || asked_->asked != page->asked ||
                borrowing_)
                return;
            asked_.reset();
            Q_EMIT fetched(page);
        });
}

} // namespace carom::ui
