#pragma once

#include "core/model/error.h"
#include "core/scene/scene.h"

#include <QDialog>

class QListWidget;

namespace carom::ui {

class Controller;
class ErrorLabel;
class SectionPage;

/// Every parameter of the scene. It edits a draft, which OK and Apply make the scene as one undo
/// step.
class SettingsDialog : public QDialog {
    Q_OBJECT

public:
    explicit SettingsDialog(Controller& controller, QWidget* parent = nullptr);
    ~SettingsDialog() override;

    void accept() override;

private:
    void addTitle(const Section& section);
    /// False, with the fault in view, if the draft is not a valid scene.
    bool apply();
    void restoreDefaults();
    void showError(const InputError& error);
    void clearErrors();

    Controller& controller_;
    Scene draft_;
    QListWidget* titles_;
    std::vector<SectionPage*> pages_;
    ErrorLabel* error_;
};

} // namespace carom::ui
