#include "ui/objects/selection_form.h"

#include "core/balls/census.h"
#include "ui/forms/parameter_form.h"
#include "ui/objects/object_kind.h"
#include "ui/objects/selection.h"
#include "ui/text/labels.h"
#include "ui/theme/icons.h"
#include "ui/worker/controller.h"

#include <QBoxLayout>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QToolButton>

namespace carom::ui {
namespace {

/// "the radius is 9 m, but…" for "ball.3.radius is 9 m, but…": the form says whose it is.
QString withoutKey(QString message) {
    static const QRegularExpression entry(R"(\b[a-z]+\.\d+\.(?=[a-z]))");
    return speaksEnglish() ? message.replace(entry, "the ") : message; // keys are English words
}

} // namespace

SelectionForm::SelectionForm(Controller& controller, QWidget* parent)
    : QWidget(parent), controller_(controller), heading_(headingLabel({}, 1.1)),
      reading_(plainLabel()), convert_(new QPushButton) {
    setObjectName("selectionForm");
    heading_->setObjectName("selectionName");
    heading_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    heading_->setWordWrap(true);
    auto* top = new QHBoxLayout;
    top->setSpacing(2);
    top->addWidget(heading_, 1);
    const auto addButton = [&](const char* name, const char* icon, const QString& text, auto act) {
        auto* button = new QToolButton;
        button->setObjectName(name);
        button->setIcon(themedIcon(icon));
        button->setText(text);
        button->setToolTip(text);
        button->setAutoRaise(true);
        button->setFocusPolicy(Qt::NoFocus);
        connect(button, &QToolButton::clicked, this, act);
        top->addWidget(button);
        return button;
    };
    more_ = addButton("moreOfSelected", "more", tr("Spin, material and temperature"),
                      [this](bool checked) {
                          wantsMore_ = checked;
                          refresh();
                      });
    more_->setCheckable(true);
    addButton("removeSelected", "tool-erase", tr("Delete"), [this] {
        removeSelection(controller_);
    })->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    addButton("deselect", "close", tr("Deselect"), [this] { controller_.select(std::nullopt); });

    auto* rule = new QFrame;
    rule->setFixedHeight(1);
    rule->setBackgroundRole(QPalette::Mid);
    rule->setAutoFillBackground(true);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addWidget(rule);
    column->addLayout(top);
    reading_->setObjectName("selectionReading");
    reading_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    column->addWidget(reading_);
    column->addWidget(convert_);
    convert_->setObjectName("convertSelected");
    connect(convert_, &QPushButton::clicked, this, [this] { convertSelection(controller_); });

    rest_.setSingleShot(true);
    rest_.setInterval(150);
    connect(&rest_, &QTimer::timeout, this, &SelectionForm::refresh);
    connect(&controller, &Controller::viewChanged, this, [this] {
        if (controller_.activity() != Controller::Activity::Playing)
            refresh();
        else if (!rest_.isActive())
            rest_.start();
    });
    connect(&controller, &Controller::selectionChanged, this, &SelectionForm::refresh);
    connect(&controller, &Controller::refused, this, &SelectionForm::showRefusal);
    connect(&controller.document(), &Document::secretsChanged, this, &SelectionForm::refresh);
    connect(&controller.document(), &Document::scriptChanged, this, [this] { blamed_.clear(); });
    hide();
}

void SelectionForm::startTyping() {
    refresh();
    if (auto* first = object_ ? form_->findChild<QLineEdit*>() : nullptr)
        first->setFocus(Qt::TabFocusReason);
}

void SelectionForm::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Cancel) && object_)
        form_->load(values_);
    else
        QWidget::keyPressEvent(event);
}

void SelectionForm::refresh() {
    const ObjectKind* kind = selectedKind(controller_);
    const std::optional<ObjectRef> object = kind ? controller_.selection() : std::nullopt;
    const bool other = std::exchange(object_, object) != object;
    if (other && form_ != nullptr)
        std::exchange(form_, nullptr)->retire();
    if (kind == nullptr) {
        hide();
        return;
    }
    if (other)
        values_ = Scene::of(Experiment::Balls);
    const balls::World& world = controller_.view()->frame.balls();
    // A dragged ball is a peg while the hand holds it, and that is not worth showing.
    if (!other && controller_.activity() == Controller::Activity::Playing &&
        QGuiApplication::mouseButtons() != Qt::NoButton)
        return;
    kind->loadProperties(world, object->id, values_.balls());
    heading_->setText(kind->name(world, object->id).left(80));
    reading_->setText(kind->reading(world, object->id, controller_.document().secrets()));
    reading_->setVisible(!reading_->text().isEmpty());
    more_->setVisible(std::ranges::any_of(kind->section().parameters, &Parameter::detail));
    const std::optional<Conversion> conversion = kind->conversion(*controller_.view(), object->id);
    convert_->setText(conversion ? conversion->text : QString());
    convert_->setVisible(conversion.has_value());
    if (other)
        more_->setChecked(wantsMore_ || controller_.view()->frame.census->turns ||
                          hasOwnDetail(kind->section()));

    std::vector<Row> rows;
    for (const Parameter& parameter : kind->section().parameters)
        if ((!parameter.detail || more_->isChecked()) &&
            kind->shows(values_.balls(), parameter.key))
            rows.push_back({&parameter, controller_.document().secrets().hides(
                                            kind->key(), object->id, parameter.key)});
    if (std::exchange(rows_, rows) != rows || form_ == nullptr)
        rebuild();
    form_->follow(values_, controller_.activity() == Controller::Activity::Playing);
    show();
}

bool SelectionForm::hasOwnDetail(const Section& section) const {
    Scene plain = Scene::of(Experiment::Balls);
    section.resize(plain, 1);
    return std::ranges::any_of(section.parameters, [&](const Parameter& parameter) {
        return parameter.detail && parameter.get(values_, 0) != parameter.get(plain, 0);
    });
}

void SelectionForm::rebuild() {
    if (form_ != nullptr)
        form_->retire();
    form_ = new ParameterForm(ParameterForm::Help::ToolTip);
    for (const auto& [parameter, hidden] : rows_) {
        const QString name = "selected." + toQString(parameter->key);
        if (hidden)
            form_->addHiddenRow(translated(parameter->label), name);
        else
            form_->addRow({&kindOf(*object_).section(), parameter}, {}, name);
    }
    form_->load(values_);
    connect(form_, &ParameterForm::edited, this, &SelectionForm::change);
    layout()->addWidget(form_);
}

void SelectionForm::change(const Address& address, const Value& value) {
    if (!form_->continuesDrag()) {
        gesture_ = controller_.document().newGesture();
        beforeDrag_ = values_;
    }
    try {
        Scene changed = beforeDrag_;
        address.set(changed, value);
        values_ = std::move(changed);
    } catch (const InputError& error) {
        form_->mark(InputError(withoutKey(reasonOf(error)).toStdString(), address.key()));
        return;
    }
    blamed_ = address.key();
    controller_.edit(
        kindOf(*object_).storeProperties(values_.balls(), object_->id, address.parameter->key),
        tr("Change %1").arg(translated(address.parameter->label)), gesture_);
}

void SelectionForm::showRefusal(const QString& reason) {
    if (const std::string key = std::exchange(blamed_, {}); !key.empty() && form_ != nullptr)
        form_->mark(InputError(withoutKey(reason).toStdString(), key));
}

} // namespace carom::ui
