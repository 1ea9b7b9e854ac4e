#pragma once

#include "ui/tools/tool.h"

#include <QWidget>

#include <vector>

class QActionGroup;
class QComboBox;
class QHBoxLayout;
class QLabel;
class QSlider;
class QToolButton;

namespace carom::ui {

class ErrorLabel;
class NumberField;

/// The sandbox's tools, and the settings of the chosen one.
class ToolStrip : public QWidget {
    Q_OBJECT

public:
    ToolStrip(const QList<QAction*>& overlayActions, QWidget* parent);

    [[nodiscard]] QList<QAction*> toolActions() const;
    [[nodiscard]] const Tool& tool() const;
    [[nodiscard]] ToolValues values() const;

    /// Makes new balls like those of that world that have no secrets.
    void suit(const balls::World& world, const Secrets& secrets);
    void scaleBrush(double factor);

Q_SIGNALS:
    void changed();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void addLinkKind();
    void addSnap(const QList<QAction*>& overlayActions);
    /// Puts a choice of speed or temperature in the place of that field's label.
    void addAgitation();
    QHBoxLayout* buttonRow(const QList<QAction*>& overlayActions);
    void addSetting(const QString& label, QWidget* input, Tool::Setting which);
    /// Its range is that of the scene parameter `key`.
    NumberField* addField(const QString& name, const QString& label, const QString& unit,
                          std::string_view key, Tool::Setting which);
    void showTool();
    /// In the hint's place.
    void showError();
    /// Where there is no room, leaves out the hint, and then the buttons' names.
    void fit();

    QActionGroup* tools_;
    std::vector<QToolButton*> buttons_;
    QSize namedSize_; ///< of the buttons with their names
    QHBoxLayout* settings_;
    QLabel* hint_;
    ErrorLabel* error_;
    QSlider* brush_;
    QComboBox* linkKind_;
    QAction* snap_;
    NumberField* radius_;
    NumberField* mass_;
    NumberField* vx_;
    NumberField* vy_;
    NumberField* count_;
    NumberField* speed_; ///< or the temperature
    QComboBox* agitation_ = nullptr;
    std::vector<std::pair<QWidget*, Tool::Setting>> settingWidgets_;
};

} // namespace carom::ui
