#include "ui/pane/tool_strip.h"

#include "ui/forms/number_field.h"
#include "ui/theme/icons.h"

#include <QActionGroup>
#include <QFormLayout>
#include <QLabel>
#include <QMenu>
#include <QSlider>
#include <QToolButton>

#include <algorithm>
#include <array>
#include <cmath>

namespace carom::ui {
namespace {

struct ToolRow {
    const char* name;
    const char* icon;
    const char* text;
    Qt::Key key;
    const char* hint;
};

/// In the order of Tool.
constexpr std::array toolRows{
    ToolRow{"addTool", "tool-add", "Add Balls", Qt::Key_B, "Click to add, hold to pour."},
    ToolRow{"moveTool", "tool-move", "Select and Throw", Qt::Key_S,
            "Drag a ball, peg or wall. Double click it for exact values."},
    ToolRow{"velocityTool", "tool-velocity", "Set Velocity", Qt::Key_A,
            "Drag from a ball, or by its arrow's tip."},
    ToolRow{"wallTool", "tool-wall", "Draw a Wall", Qt::Key_W, "Drag from one end to the other."},
    ToolRow{"pegTool", "tool-peg", "Place a Peg", Qt::Key_P, "Click to place a peg."},
    ToolRow{"fillTool", "tool-fill", "Fill a Region", Qt::Key_F, "Drag over the region."},
    ToolRow{"eraseTool", "tool-erase", "Erase", Qt::Key_E,
            "The right button erases with any tool. The wheel sizes the brush."},
};

} // namespace

ToolStrip::ToolStrip(const QList<QAction*>& overlayActions, QWidget* parent)
    : QWidget(parent), tools_(new QActionGroup(this)), form_(new QFormLayout(this)),
      hint_(new QLabel(this)), brush_(new QSlider(Qt::Horizontal, this)) {
    setObjectName("toolStrip");
    setFixedWidth(184);
    form_->setContentsMargins(10, 6, 10, 4);
    form_->setVerticalSpacing(3);
    form_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    addButtons(overlayActions);

    using enum Tool;
    radius_ = addField("toolRadius", tr("Radius"), "m", "fill.0.radius", {Add, Peg, Fill});
    mass_ = addField("toolMass", tr("Mass"), "kg", "fill.0.mass", {Add, Fill});
    vx_ = addField("toolVx", tr("vx"), "m/s", "ball.0.velocity", {Add});
    vy_ = addField("toolVy", tr("vy"), "m/s", "ball.0.velocity", {Add});
    count_ = addField("toolCount", tr("Count"), "", "fill.0.count", {Fill});
    speed_ = addField("toolSpeed", tr("Speed"), "m/s", "fill.0.speed", {Fill});
    const balls::Fill usual;
    radius_->setNumber(usual.radius);
    mass_->setNumber(usual.mass);
    count_->setNumber(10.0);
    speed_->setNumber(usual.speed);

    brush_->setObjectName("toolBrush");
    brush_->setRange(4, 150);
    brush_->setValue(20);
    brush_->setToolTip(tr("The size of the brush that the right button erases with"));
    form_->addRow(tr("Eraser"), brush_);
    hint_->setWordWrap(true);
    hint_->setAlignment(Qt::AlignTop);
    hint_->setForegroundRole(QPalette::PlaceholderText);
    form_->addRow(hint_);

    connect(brush_, &QSlider::valueChanged, this, &ToolStrip::changed);
    connect(tools_, &QActionGroup::triggered, this, &ToolStrip::showTool);
    showTool();
}

void ToolStrip::addButtons(const QList<QAction*>& overlayActions) {
    auto* grid = new QGridLayout;
    grid->setSpacing(2);
    const auto addButton = [&] {
        auto* button = new QToolButton(this);
        button->setAutoRaise(true);
        button->setIconSize({22, 22});
        button->setFocusPolicy(Qt::NoFocus); // the arrow keys stay with the pane
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        grid->addWidget(button, grid->count() / 4, grid->count() % 4);
        return button;
    };
    for (const ToolRow& row : toolRows) {
        QAction* action = tools_->addAction(themedIcon(row.icon), tr(row.text));
        action->setObjectName(row.name);
        action->setShortcut(row.key);
        action->setCheckable(true);
        action->setToolTip(
            QStringLiteral("%1 (%2)").arg(action->text(), action->shortcut().toString()));
        addButton()->setDefaultAction(action);
    }
    tools_->actions().constFirst()->setChecked(true);

    QToolButton* overlays = addButton();
    overlays->setObjectName("overlayButton");
    overlays->setIcon(themedIcon("overlays"));
    overlays->setToolTip(tr("Overlays"));
    overlays->setPopupMode(QToolButton::InstantPopup);
    overlays->setMenu(new QMenu(overlays));
    overlays->menu()->addActions(overlayActions);
    form_->addRow(grid);
}

NumberField* ToolStrip::addField(const QString& name, const QString& label, const QString& unit,
                                 std::string_view key, std::vector<Tool> tools) {
    Scene example = Scene::of(Experiment::Balls);
    example.balls().balls.resize(1);
    example.balls().fills.resize(1);
    auto* field = new NumberField(this);
    field->setObjectName(name);
    field->setCompact(true);
    field->setRange(findKey(example, key).parameter->range);
    field->setUnit(unit);
    field->setNumber(0.0);
    form_->addRow(label, field);
    uses_.emplace_back(field, std::move(tools));
    connect(field, &NumberField::edited, this, &ToolStrip::changed);
    return field;
}

QList<QAction*> ToolStrip::toolActions() const {
    return tools_->actions();
}

Tool ToolStrip::tool() const {
    return static_cast<Tool>(tools_->actions().indexOf(tools_->checkedAction()));
}

ToolValues ToolStrip::values() const {
    return {tool(),
            {{},
             {vx_->number().value(), vy_->number().value()},
             radius_->number().value(),
             mass_->number().value()},
            {count_->number(), radius_->number(), mass_->number(), speed_->number()},
            static_cast<double>(brush_->value())};
}

void ToolStrip::showTool() {
    for (const auto& [field, tools] : uses_)
        form_->setRowVisible(field, std::ranges::find(tools, tool()) != tools.end());
    hint_->setText(tr(toolRows[static_cast<std::size_t>(tool())].hint));
    Q_EMIT changed();
}

void ToolStrip::setAvailable(bool available) {
    setVisible(available);
    tools_->setVisible(available);
}

void ToolStrip::suit(const balls::World& world) {
    const auto last = std::find_if(world.balls.rbegin(), world.balls.rend(),
                                   [](const balls::Ball& ball) { return !ball.fixed; });
    const bool empty = last == world.balls.rend();
    const Vec2 box = world.box.size();
    radius_->setNumber(empty ? Number::rounded(Rational(std::min(box.x, box.y) / 20), 1)
                             : last->radius);
    mass_->setNumber(empty ? 1.0 : last->mass);
    Q_EMIT changed();
}

void ToolStrip::scaleBrush(double factor) {
    const double size = brush_->value() * factor;
    brush_->setValue(static_cast<int>(factor > 1 ? std::ceil(size) : std::floor(size)));
}

} // namespace carom::ui
