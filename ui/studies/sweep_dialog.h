#pragma once

#include <QDialog>

namespace carom::ui {

class Controller;

/// Varies one or two parameters, and shows the results as a table and a plot.
class SweepDialog : public QDialog {
    Q_OBJECT

public:
    explicit SweepDialog(Controller& controller, QWidget* parent = nullptr);
};

} // namespace carom::ui
