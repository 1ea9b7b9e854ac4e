#include "ui/tools/tool_strip.h"

#include "ui/forms/number_field.h"
#include "ui/text/labels.h"
#include "ui/theme/icons.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QSlider>
#include <QToolButton>

#include <QComboBox>
#include <algorithm>
#include <cmath>

namespace carom::ui {
namespace {

constexpr int stripMargin = 8; // pixels

} // namespace

ToolStrip::ToolStrip(const QList<QAction*>& overlayActions, QWidget* parent)
    : QWidget(parent), tools_(new QActionGroup(this)), settings_(new QHBoxLayout),
      hint_(helpLabel()), error_(new ErrorLabel), brush_(new QSlider(Qt::Horizontal)) {
    setObjectName("toolStrip");
    // On a narrow pane its fields shrink, rather than the window grow.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QHBoxLayout* buttons = buttonRow(overlayActions);
    buttons->addSpacing(8);
    namedSize_ = buttons->sizeHint();
    buttons->addStrut(namedSize_.height()); // with names or without
    for (QLabel* label : {hint_, static_cast<QLabel*>(error_)}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        buttons->addWidget(label, 1);
    }
    buttons->addStretch();
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(stripMargin, 4, stripMargin, 4);
    rows->setSpacing(3);
    rows->addLayout(buttons);
    rows->addLayout(settings_);
    settings_->setSpacing(10);

    using enum Tool::Setting;
    radius_ = addField("toolRadius", tr("Radius"), "m", "fill.0.radius", Radius);
    mass_ = addField("toolMass", tr("Mass"), "kg", "fill.0.mass", Mass);
    vx_ = addField("toolVx", tr("vx"), "m/s", "ball.0.velocity", Velocity);
    vy_ = addField("toolVy", tr("vy"), "m/s", "ball.0.velocity", Velocity);
    count_ = addField("toolCount", tr("Count"), "", "fill.0.count", Count);
    speed_ = addField("toolSpeed", tr("Speed"), "m/s", "fill.0.speed", Speed);
    const balls::Fill usual;
    radius_->setNumber(usual.radius);
    mass_->setNumber(usual.mass);
    count_->setNumber(10.0);
    speed_->setNumber(usual.speed);

    addLinkKind();
    addAgitation();
    addSnap(overlayActions);
    brush_->setObjectName("toolBrush");
    brush_->setRange(4, 150);
    brush_->setValue(20);
    brush_->setToolTip(tr("The size of the brush that the right button erases with"));
    addSetting(tr("Eraser"), brush_, Brush);
    settings_->addStretch();
    settings_->addStrut(radius_->sizeHint().height()); // so that no tool moves the pane

    connect(brush_, &QSlider::valueChanged, this, &ToolStrip::changed);
    connect(tools_, &QActionGroup::triggered, this, &ToolStrip::showTool);
    showTool();
}

QHBoxLayout* ToolStrip::buttonRow(const QList<QAction*>& overlayActions) {
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(2);
    const auto addButton = [&] {
        auto* button = buttons_.emplace_back(new QToolButton(this));
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setFont(hint_->font());
        button->setMinimumWidth(40);
        button->setAutoRaise(true);
        button->setIconSize({22, 22});
        button->setFocusPolicy(Qt::NoFocus); // the arrow keys stay with the pane
        buttons->addWidget(button);
        return button;
    };
    for (const Tool& row : sandboxTools()) {
        QAction* action = tools_->addAction(themedIcon(row.icon), translated(row.text));
        action->setObjectName(row.name);
        action->setShortcut(row.key);
        action->setCheckable(true);
        action->setIconText(translated(row.word));
        action->setToolTip(
            QStringLiteral("%1 (%2)\n%3")
                .arg(action->text(), action->shortcut().toString(), translated(row.hint)));
        addButton()->setDefaultAction(action);
    }
    tools_->actions().constFirst()->setChecked(true);

    QToolButton* overlays = addButton();
    overlays->setObjectName("overlayButton");
    overlays->setIcon(themedIcon("overlays"));
    overlays->setText(tr("Show"));
    overlays->setToolTip(tr("Overlays: labels, arrows, trails, marks and the grid"));
    overlays->setPopupMode(QToolButton::InstantPopup);
    overlays->setMenu(new QMenu(overlays));
    overlays->menu()->addActions(overlayActions);
    return buttons;
}

void ToolStrip::addLinkKind() {
    linkKind_ = new QComboBox;
    linkKind_->setObjectName("toolLinkKind");
    linkKind_->addItems({tr("string"), tr("rod"), tr("spring")}); // as balls::LinkKind has them
    linkKind_->setToolTip(
        tr("A string can go slack, a rod keeps its length, and a spring stretches"));
    linkKind_->setFocusPolicy(Qt::TabFocus); // after a click, the keys stay with the pane
    addSetting(tr("Kind"), linkKind_, Tool::Setting::LinkKind);
    connect(linkKind_, &QComboBox::currentIndexChanged, this, &ToolStrip::changed);
}

void ToolStrip::addSnap(const QList<QAction*>& overlayActions) {
    snap_ = new QAction(tr("Snap to the Grid"), this);
    snap_->setObjectName("snapToGrid");
    snap_->setShortcut(Qt::Key_N);
    snap_->setCheckable(true);
    auto* box = new QCheckBox(tr("Snap to the grid"));
    box->setFocusPolicy(Qt::NoFocus);
    box->setToolTip(tr("What is drawn, placed or moved lands on the grid (N)"));
    settings_->addWidget(box);
    settingWidgets_.emplace_back(box, Tool::Setting::Snap);
    QAction* grid = *std::ranges::find(overlayActions, "overlay-grid", &QObject::objectName);
    connect(box, &QCheckBox::clicked, snap_, &QAction::setChecked);
    connect(snap_, &QAction::toggled, this, [this, box, grid](bool on) {
        box->setChecked(on);
        if (on)
            grid->setChecked(true);
        Q_EMIT changed();
    });
    // Nothing snaps to lines that cannot be seen.
    connect(grid, &QAction::toggled, snap_,
            [this](bool on) { snap_->setChecked(on && snap_->isChecked()); });
}

void ToolStrip::addAgitation() {
    agitation_ = new QComboBox;
    agitation_->setObjectName("toolAgitation");
    agitation_->setFocusPolicy(Qt::NoFocus);
    agitation_->addItem(tr("Speed"), "m/s");
    agitation_->addItem(tr("Temperature"), "J");
    agitation_->setToolTip(tr("The spread of each velocity component, or an exact temperature"));
    QWidget* setting = speed_->parentWidget();
    auto* row = static_cast<QBoxLayout*>(setting->layout());
    delete row->itemAt(0)->widget();
    row->insertWidget(0, agitation_);
    setting->setMaximumWidth(14 * fontMetrics().height());
    settings_->setStretchFactor(setting, 2);
    connect(agitation_, &QComboBox::currentIndexChanged, this, [this](int byTemperature) {
        // The same gas, since T = m v².
        const double mass = mass_->number().value();
        const double before = speed_->number().value();
        const double after = byTemperature != 0 ? mass * before * before : std::sqrt(before / mass);
        speed_->setUnit(agitation_->currentData().toString());
        speed_->setNumber(std::isfinite(after) ? QString::number(after, 'g', 4).toDouble() : 1);
        Q_EMIT changed();
    });
}

void ToolStrip::addSetting(const QString& label, QWidget* input, Tool::Setting which) {
    auto* setting = new QWidget;
    auto* row = new QHBoxLayout(setting);
    row->setContentsMargins({});
    row->setSpacing(4);
    QLabel* name = plainLabel(label);
    name->setBuddy(input);
    row->addWidget(name);
    row->addWidget(input, 1);
    setting->setMaximumWidth(10 * fontMetrics().height());
    settings_->addWidget(setting, 1);
    settingWidgets_.emplace_back(setting, which);
}

NumberField* ToolStrip::addField(const QString& name, const QString& label, const QString& unit,
                                 std::string_view key, Tool::Setting which) {
    Scene example = Scene::of(Experiment::Balls);
    example.balls().balls.resize(1);
    example.balls().fills.resize(1);
    auto* field = new NumberField(this);
    field->setObjectName(name);
    field->setCompact(true);
    field->setRange(findKey(example, key).parameter->range);
    field->setUnit(unit);
    field->setNumber(0.0);
    addSetting(label, field, which);
    connect(field, &NumberField::errorChanged, this, &ToolStrip::showError);
    connect(field, &NumberField::edited, this, &ToolStrip::changed);
    return field;
}

QList<QAction*> ToolStrip::toolActions() const {
    return tools_->actions() << snap_;
}

const Tool& ToolStrip::tool() const {
    return sandboxTools()[static_cast<std::size_t>(
        tools_->actions().indexOf(tools_->checkedAction()))];
}

ToolValues ToolStrip::values() const {
    balls::Fill fill{count_->number(), radius_->number(), mass_->number()};
    if (agitation_->currentIndex() == 0)
        fill.speed = speed_->number();
    else
        fill.temperature = speed_->number();
    return {{{},
             {vx_->number().value(), vy_->number().value()},
             radius_->number().value(),
             mass_->number().value()},
            fill,
            static_cast<double>(brush_->value()),
            snap_->isChecked(),
            static_cast<balls::LinkKind>(linkKind_->currentIndex())};
}

void ToolStrip::showTool() {
    for (const auto& [widget, setting] : settingWidgets_)
        widget->setVisible(std::ranges::count(tool().settings, setting) > 0);
    hint_->setText(translated(tool().hint));
    showError();
    Q_EMIT changed();
}

void ToolStrip::showError() {
    QString reason;
    for (const NumberField* field : findChildren<NumberField*>()) {
        if (reason.isEmpty() && field->isVisibleTo(this))
            reason = field->error();
    }
    error_->setReason(reason);
    error_->setToolTip(plainToolTip(reason));
    fit();
}

void ToolStrip::resizeEvent(QResizeEvent* /*event*/) {
    fit();
}

void ToolStrip::fit() {
    const int room = width() - 2 * stripMargin - namedSize_.width();
    const auto fitsBeside = [&](const QLabel& label) {
        constexpr int narrowest = 90; // pixels
        return room >= narrowest && label.heightForWidth(room) <= namedSize_.height();
    };
    const bool wrong = !error_->text().isEmpty();
    const bool named = wrong ? fitsBeside(*error_) : room >= 0;
    for (QToolButton* button : buttons_)
        button->setToolButtonStyle(named ? Qt::ToolButtonTextUnderIcon : Qt::ToolButtonIconOnly);
    hint_->setVisible(!wrong && fitsBeside(*hint_));
}

void ToolStrip::suit(const balls::World& world, const Secrets& secrets) {
    const auto last =
        std::find_if(world.balls.rbegin(), world.balls.rend(), [&](const balls::Ball& ball) {
            return !ball.fixed && !secrets.hides("ball", ball.id, "mass") &&
                   !secrets.hides("ball", ball.id, "radius");
        });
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
