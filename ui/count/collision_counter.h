#pragma once

#include "ui/count/count_notes.h"
#include "ui/tasks/job.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QToolButton;

namespace carom::ui {

class Controller;
class DigitsView;

/// The collision count in large type, and what there is to say about it.
class CollisionCounter : public QWidget {
    Q_OBJECT

public:
    explicit CollisionCounter(Controller& controller, QWidget* parent = nullptr);

    /// The count as shown, without grouping; "∞" after the blocks' collapse.
    [[nodiscard]] QString text() const;
    /// How many of its leading digits stand out as π's.
    [[nodiscard]] int digitsOfPi() const;

    /// From 2 to 36; for blocks only.
    void setBase(int base);
    void setPredictionVisible(bool visible);
    void setLargeType(bool large);

private:
    void findFacts();
    void refresh();

    Controller& controller_;
    QLabel* caption_;
    QLabel* proved_;
    QToolButton* copy_;
    DigitsView* digits_;
    QLabel* prediction_;
    QLabel* notes_;
    QBoxLayout* captioned_; ///< the caption and the digits
    Job finder_;
    std::optional<PiFacts> facts_; ///< none until they are worked out, and for balls
    int base_ = 10;
    bool predictionVisible_ = true;
    bool largeType_ = false;
};

} // namespace carom::ui
