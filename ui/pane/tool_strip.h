#pragma once

#include "ui/pane/tool.h"

#include <QWidget>

#include <vector>

class QActionGroup;
class QFormLayout;
class QLabel;
class QSlider;

namespace carom::ui {

class NumberField;

/// The sandbox's tools, and the settings of the chosen one.
class ToolStrip : public QWidget {
    Q_OBJECT

public:
    ToolStrip(const QList<QAction*>& overlayActions, QWidget* parent);

    [[nodiscard]] QList<QAction*> toolActions() const;
    [[nodiscard]] ToolValues values() const;

    /// Shows or hides the strip, and its actions with it.
    void setAvailable(bool available);
    /// Makes new balls like those of that world.
    void suit(const balls::World& world);
    void scaleBrush(double factor);

Q_SIGNALS:
    void changed();

private:
    void addButtons(const QList<QAction*>& overlayActions);
    /// Its range is that of the scene parameter `key`.
    NumberField* addField(const QString& name, const QString& label, const QString& unit,
                          std::string_view key, std::vector<Tool> tools);
    [[nodiscard]] Tool tool() const;
    void showTool();

    QActionGroup* tools_;
    QFormLayout* form_;
    QLabel* hint_;
    QSlider* brush_;
    NumberField* radius_;
    NumberField* mass_;
    NumberField* vx_;
    NumberField* vy_;
    NumberField* count_;
    NumberField* speed_;
    std::vector<std::pair<QWidget*, std::vector<Tool>>> uses_; ///< the tools that each field serves
};

} // namespace carom::ui
