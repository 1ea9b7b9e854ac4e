#pragma once

#include "ui/window/timeline_scale.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace carom::ui {

class Controller;
class TimelineSlider;

/// A slider through the run, by time or by collision number.
class Timeline : public QWidget {
    Q_OBJECT

public:
    explicit Timeline(Controller& controller, QWidget* parent = nullptr);

private:
    void refresh();
    /// Marks the scene's scheduled changes.
    void markChanges();

    Controller& controller_;
    TimelineSlider* slider_;
    QLabel* extent_;
    QComboBox* axis_;
    double lastChange_ = 0; ///< s: the timeline reaches at least this far
    TimelineScale scale_{TimelineAxis::Time, {}, std::nullopt};
};

} // namespace carom::ui
