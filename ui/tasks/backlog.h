#pragma once

#include "ui/tasks/job.h"

#include <deque>
#include <optional>

namespace carom::ui {

/// Chores on the document, such as checking a change and saving, done in the order in which they
/// were asked for. A small one is done at once, and a large one off the GUI thread.
class Backlog : public QObject {
    Q_OBJECT

public:
    struct Chore {
        QString title = {};
        double objects = 0; ///< of the scene that it works on
        Job::Work work = nullptr;
        /// On the GUI thread. False if the result is out of date, and the chore is planned anew.
        std::function<bool()> finish = nullptr;
    };
    /// Called when its turn comes, so that it builds on the chores before it.
    using Plan = std::function<Chore()>;
    /// Called once: with null, or with what the chore threw, which may be Cancelled.
    using Ending = std::function<void(const std::exception*)>;

    explicit Backlog(QObject* parent = nullptr);

    /// It cancels the last chore if that is still waiting and of the same series. Zero is none.
    void add(Plan plan, Ending ending, quint64 series = 0);
    /// Of the chore under way. Those that wait are still done.
    void cancel() { job_.cancel(); }

    /// Whether a large chore is under way.
    [[nodiscard]] bool isBusy() const { return title_.has_value(); }
    [[nodiscard]] QString title() const { return title_.value_or(QString()); }
    [[nodiscard]] bool isLarge(double objects) const { return objects > mostAtOnce_; }
    void setMostAtOnce(double objects) { mostAtOnce_ = objects; }

Q_SIGNALS:
    /// isBusy() or title() may have changed.
    void changed();
    /// From 0 to 1; negative while that is unknown.
    void progressed(double fraction);

private:
    struct Entry {
        Plan plan;
        Ending ending;
        quint64 series;
    };

    void advance();
    void launch(Entry entry, Chore chore);
    /// Ends the entry, or puts it back, once its work has returned or thrown.
    void conclude(Entry entry, const Chore& chore, const std::exception_ptr& failure);

    std::deque<Entry> waiting_;
    std::optional<QString> title_;
    bool advancing_ = false;
    double mostAtOnce_ = 20'000;
    Job job_{this};
};

} // namespace carom::ui
