#include "ui/studies/question_rows.h"

#include "core/model/limits.h"

#include <QObject>

namespace carom::ui {

QuestionRows::QuestionRows(QFormLayout& form)
    : collision_(form, {"studyCollision",
                        QObject::tr("Stop at collision"),
                        QObject::tr("Stop just after this collision, if it comes first"),
                        {},
                        {.least = 1, .whole = true},
                        1.0}),
      follow_(form, {"studyFollow",
                     QObject::tr("Follow ball"),
                     QObject::tr("Whose place, velocity and highest point are reported. Otherwise "
                                 "the first ball that is no peg"),
                     {},
                     {.least = 0, .most = double(limits::balls), .whole = true},
                     0.0}),
      after_(form, {"studyAfter", QObject::tr("Warm-up"),
                    QObject::tr("Averages and tables leave out this much of the start"), "s",
                    notNegative, 5.0}),
      window_(form, {"studyWindow", QObject::tr("Window"),
                     QObject::tr("How far back a recent average reaches, and the longest lag of "
                                 "the mean squared displacement. Otherwise a share of the run"),
                     "s", aboveZero, 1.0}) {}

void QuestionRows::showFor(const Scene& scene) const {
    for (const OptionalNumber* row : {&follow_, &after_, &window_})
        row->setVisible(scene.description().isSandbox);
}

QStringList QuestionRows::words() const {
    QStringList all{collision_.words(), follow_.words(), after_.words(), window_.words()};
    all.removeAll(QString());
    return all;
}

void QuestionRows::fill(const SummaryOptions& options) const {
    const measure::Questions& questions = options.questions;
    collision_.set(options.untilCollision ? std::optional(options.untilCollision->get_d())
                                          : std::nullopt);
    follow_.set(questions.follow);
    after_.set(questions.after > 0 ? std::optional(questions.after) : std::nullopt);
    window_.set(questions.window);
}

void QuestionRows::setFollowed(BallId ball) const {
    follow_.set(ball);
}

void QuestionRows::addTo(SummaryOptions& options) const {
    if (const std::optional<Number> collision = collision_.number())
        options.untilCollision = Integer(collision->exact());
    if (const std::optional<double> ball = follow_.value())
        options.questions.follow = BallId(*ball);
    options.questions.after = after_.value().value_or(0);
    options.questions.window = window_.value();
}

} // namespace carom::ui
