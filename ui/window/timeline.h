#pragma once

#include "ui/window/timeline_scale.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QSlider;

namespace carom::ui {

class Controller;

/// A slider through the run, by time or by collision number.
class Timeline : public QWidget {
    Q_OBJECT

public:
    explicit Timeline(Controller& controller, QWidget* parent = nullptr);

private:
    void refresh();

    Controller& controller_;
    QSlider* slider_;
    QLabel* extent_;
    QComboBox* axis_;
    TimelineScale scale_{TimelineAxis::Time, {}, std::nullopt};
};

} // namespace carom::ui
