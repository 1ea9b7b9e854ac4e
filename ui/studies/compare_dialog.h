#pragma once

#include <QDialog>

namespace carom::ui {

class Controller;

/// Runs the open scene through every engine, and shows how far each ends from the truth.
class CompareDialog : public QDialog {
    Q_OBJECT

public:
    explicit CompareDialog(Controller& controller, QWidget* parent = nullptr);
};

} // namespace carom::ui
