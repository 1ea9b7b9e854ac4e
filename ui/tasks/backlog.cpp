#include "ui/tasks/backlog.h"

#include <QScopedValueRollback>

namespace carom::ui {
namespace {

std::exception_ptr failureOf(const std::function<void()>& act) {
    try {
        act();
        return nullptr;
    } catch (const std::exception&) {
        return std::current_exception();
    }
}

} // namespace

Backlog::Backlog(QObject* parent) : QObject(parent) {
    connect(&job_, &Job::progressed, this, &Backlog::progressed);
}

void Backlog::add(Plan plan, Ending ending, quint64 series) {
    Entry entry{std::move(plan), std::move(ending), series};
    if (series != 0 && !waiting_.empty() && waiting_.back().series == series) {
        const Cancelled replaced;
        std::exchange(waiting_.back(), std::move(entry)).ending(&replaced);
        return;
    }
    waiting_.push_back(std::move(entry));
    advance();
}

void Backlog::advance() {
    if (advancing_)
        return;
    const QScopedValueRollback busy(advancing_, true);
    while (!isBusy() && !waiting_.empty()) {
        Entry entry = std::move(waiting_.front());
        waiting_.pop_front();
        Chore chore;
        std::exception_ptr failure = failureOf([&] { chore = entry.plan(); });
        if (chore.work && isLarge(chore.objects)) {
            launch(std::move(entry), std::move(chore));
            return;
        }
        if (chore.work)
            failure = failureOf([&] { chore.work({}); });
        conclude(std::move(entry), chore, failure);
    }
}

void Backlog::launch(Entry entry, Chore chore) {
    title_ = chore.title;
    const auto failure = std::make_shared<std::exception_ptr>();
    Job::Work work = [failure, work = std::exchange(chore.work, nullptr)](const Monitor& monitor) {
        *failure = failureOf([&] { work(monitor); });
    };
    job_.start(std::move(work),
               [this, failure, entry = std::move(entry), chore = std::move(chore)] {
                   conclude(entry, chore, *failure);
                   title_.reset();
                   advance();
                   Q_EMIT changed();
               });
    Q_EMIT changed();
}

void Backlog::conclude(Entry entry, const Chore& chore, const std::exception_ptr& failure) {
    try {
        if (failure)
            std::rethrow_exception(failure);
        if (chore.finish && !chore.finish()) {
            waiting_.push_front(std::move(entry));
            return;
        }
    } catch (const std::exception& error) {
        entry.ending(&error);
        return;
    }
    entry.ending(nullptr);
}

} // namespace carom::ui
