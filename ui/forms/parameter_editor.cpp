#include "ui/forms/parameter_editor.h"

#include "ui/forms/colour_field.h"
#include "ui/forms/number_field.h"
#include "ui/forms/range_slider.h"
#include "ui/forms/temperature_editor.h"
#include "ui/text/labels.h"
#include "ui/text/plain_words.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QVBoxLayout>

namespace carom::ui {
namespace {

class FlagEditor final : public ParameterEditor {
public:
    explicit FlagEditor(const QString& name) {
        box_->setObjectName(name);
        addInput(box_);
        connect(box_, &QCheckBox::clicked, this, &ParameterEditor::edited);
    }
    [[nodiscard]] Value value() const override { return box_->isChecked(); }
    void setValue(const Value& value) override { box_->setChecked(std::get<bool>(value)); }

private:
    QCheckBox* box_ = new QCheckBox;
};

class NumberEditor final : public ParameterEditor {
public:
    NumberEditor(const Parameter& parameter, const QString& name)
        : field_(newField(parameter, name)) {
        addInput(field_);
    }
    [[nodiscard]] Value value() const override { return field_->number(); }
    void setValue(const Value& value) override { field_->setNumber(std::get<Number>(value)); }

private:
    NumberField* field_;
};

/// A number that may be left out, such as one that a body has in place of the scene's.
class OptionalNumberEditor final : public ParameterEditor {
public:
    OptionalNumberEditor(const Parameter& parameter, const QString& name)
        : field_(newField(parameter, name)) {
        own_->setObjectName(name + ".own");
        own_->setText(parameter.key == "mass"        ? tr("Free")
                      : parameter.key == "stop"      ? tr("Stops")
                      : !parameter.insteadOf.empty() ? tr("Instead")
                                                     : tr("Its own"));
        own_->setAccessibleName(translated(parameter.label) + ": " + own_->text());
        field_->setNumber(parameter.range.whole || parameter.range.positive ? 1.0 : 0.5);
        field_->setEnabled(false);
        auto* pair = new QWidget;
        auto* row = new QHBoxLayout(pair);
        row->setContentsMargins({});
        row->addWidget(own_);
        row->addWidget(field_, 1);
        pair->setFocusProxy(own_);
        addInput(pair);
        QSizePolicy policy = field_->sizePolicy();
        policy.setRetainSizeWhenHidden(true);
        field_->setSizePolicy(policy);
        field_->hide();
        connect(own_, &QCheckBox::toggled, field_, &QWidget::setEnabled);
        connect(own_, &QCheckBox::toggled, field_, &QWidget::setVisible);
        connect(own_, &QCheckBox::clicked, this, &ParameterEditor::edited);
    }
    [[nodiscard]] Value value() const override {
        return own_->isChecked() ? Value(field_->number()) : Value(Unset());
    }
    void setValue(const Value& value) override {
        const auto* number = std::get_if<Number>(&value);
        own_->setChecked(number != nullptr);
        if (number != nullptr)
            field_->setNumber(*number);
    }

private:
    QCheckBox* own_ = new QCheckBox;
    NumberField* field_;
};

class SliderEditor final : public ParameterEditor {
public:
    SliderEditor(const Parameter& parameter, const QString& name)
        : field_(newField(parameter, name)), slider_(new RangeSlider(parameter.range)) {
        slider_->setObjectName(name + ".slider");
        slider_->setAccessibleName(translated(parameter.label));
        auto* pair = new QWidget;
        auto* row = new QHBoxLayout(pair);
        row->setContentsMargins({});
        row->addWidget(field_, 2);
        row->addWidget(slider_, 3);
        pair->setFocusProxy(field_);
        addInput(pair);
        connect(slider_, &QSlider::sliderPressed, this, [this] { movesInDrag_ = 0; });
        connect(slider_, &QSlider::valueChanged, this, [this] {
            movesInDrag_ = slider_->isSliderDown() ? movesInDrag_ + 1 : 0;
            field_->setNumber(slider_->number());
            Q_EMIT edited();
        });
        connect(field_, &NumberField::edited, this,
                [this] { slider_->setNumber(field_->number()); });
    }
    [[nodiscard]] Value value() const override { return field_->number(); }
    void setValue(const Value& value) override {
        field_->setNumber(std::get<Number>(value));
        slider_->setNumber(field_->number());
    }
    [[nodiscard]] bool continuesDrag() const override {
        return slider_->isSliderDown() && movesInDrag_ > 1;
    }

private:
    NumberField* field_;
    RangeSlider* slider_;
    int movesInDrag_ = 0;
};

/// The two fields of a point, side by side.
struct PointFields {
    NumberField* x;
    NumberField* y;

    [[nodiscard]] QWidget* inRow() const {
        auto* widget = new QWidget;
        auto* row = new QHBoxLayout(widget);
        row->setContentsMargins({});
        row->setSpacing(4);
        for (const auto& [axis, field] : {std::pair{"x", x}, {"y", y}}) {
            QLabel* label = plainLabel(axis);
            label->setForegroundRole(QPalette::PlaceholderText);
            label->setBuddy(field);
            row->addWidget(label);
            row->addWidget(field, 1);
        }
        x->setUnit({}); // once, at the row's end, is enough
        widget->setFocusProxy(x);
        return widget;
    }
    [[nodiscard]] balls::Point point() const { return {x->number(), y->number()}; }
    void setPoint(const balls::Point& point) const {
        x->setNumber(point.x);
        y->setNumber(point.y);
    }
};

class PointEditor final : public ParameterEditor {
public:
    PointEditor(const Parameter& parameter, const QString& name)
        : fields_{newField(parameter, name + ".x"), newField(parameter, name + ".y")} {
        addInput(fields_.inRow());
    }
    [[nodiscard]] Value value() const override { return fields_.point(); }
    void setValue(const Value& value) override { fields_.setPoint(std::get<balls::Point>(value)); }

private:
    PointFields fields_;
};

class RegionEditor final : public ParameterEditor {
public:
    RegionEditor(const Parameter& parameter, const QString& name)
        : from_{newField(parameter, name + ".from.x"), newField(parameter, name + ".from.y")},
          to_{newField(parameter, name + ".to.x"), newField(parameter, name + ".to.y")} {
        wholeBox_->setObjectName(name);
        addInput(wholeBox_);
        to_.setPoint({5.0, 5.0});
        for (QWidget* corner : {from_.inRow(), to_.inRow()}) {
            addInput(corner);
            connect(wholeBox_, &QCheckBox::toggled, corner, &QWidget::setDisabled);
        }
        connect(wholeBox_, &QCheckBox::clicked, this, &ParameterEditor::edited);
    }
    [[nodiscard]] Value value() const override {
        return wholeBox_->isChecked() ? std::optional<balls::Region>()
                                      : balls::Region{from_.point(), to_.point()};
    }
    void setValue(const Value& value) override {
        const auto& region = std::get<std::optional<balls::Region>>(value);
        wholeBox_->setChecked(!region);
        from_.setPoint(region ? region->from : from_.point());
        to_.setPoint(region ? region->to : to_.point());
    }

private:
    QCheckBox* wholeBox_ = new QCheckBox(tr("The whole box"));
    PointFields from_;
    PointFields to_;
};

class ChoiceEditor final : public ParameterEditor {
public:
    ChoiceEditor(const Parameter& parameter, const QString& name) {
        box_->setObjectName(name);
        box_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        for (const std::string_view choice : parameter.choices)
            box_->addItem(choiceLabel(toQString(choice)), toQString(choice));
        addInput(box_);
        connect(box_, &QComboBox::currentIndexChanged, this, &ParameterEditor::edited);
    }
    [[nodiscard]] Value value() const override {
        return box_->currentData().toString().toStdString();
    }
    void setValue(const Value& value) override {
        const QSignalBlocker quiet(this);
        box_->setCurrentIndex(box_->findData(toQString(std::get<std::string>(value))));
    }

private:
    QComboBox* box_ = new QComboBox;
};

class LineEditor final : public ParameterEditor {
public:
    LineEditor(QLineEdit* line, const QString& name) : line_(line) {
        line_->setObjectName(name);
        line_->setMaxLength(std::numeric_limits<int>::max());
        addInput(line_);
        connect(line_, &QLineEdit::textEdited, this, [this] { setError({}); });
        connect(line_, &QLineEdit::editingFinished, this, [this] {
            if (line_->isModified()) {
                line_->setModified(false);
                Q_EMIT edited();
            }
        });
    }
    /// ~QWidget takes the focus away, and the line must not then commit to an editor that is gone.
    ~LineEditor() override { line_->disconnect(this); }
    [[nodiscard]] Value value() const override { return line_->text().toStdString(); }
    void setValue(const Value& value) override {
        line_->setText(toQString(std::get<std::string>(value)));
        line_->setCursorPosition(0);
    }

private:
    QLineEdit* line_;
};

class MarkdownEditor final : public ParameterEditor {
public:
    explicit MarkdownEditor(const QString& name) {
        text_->setObjectName(name);
        text_->setTabChangesFocus(true);
        text_->setFixedHeight(12 * text_->fontMetrics().lineSpacing());
        addInput(text_);
        connect(text_, &QPlainTextEdit::textChanged, this, &ParameterEditor::edited);
    }
    [[nodiscard]] Value value() const override { return text_->toPlainText().toStdString(); }
    void setValue(const Value& value) override {
        const QSignalBlocker quiet(this);
        text_->setPlainText(toQString(std::get<std::string>(value)));
    }

private:
    QPlainTextEdit* text_ = new QPlainTextEdit;
};

} // namespace

ParameterEditor* ParameterEditor::create(const Parameter& parameter, const QString& name) {
    switch (parameter.kind) {
    case Parameter::Kind::Flag:
        return new FlagEditor(name);
    case Parameter::Kind::Point:
        return new PointEditor(parameter, name);
    case Parameter::Kind::Region:
        return new RegionEditor(parameter, name);
    case Parameter::Kind::Choice:
        return new ChoiceEditor(parameter, name);
    case Parameter::Kind::Line:
        return new LineEditor(new QLineEdit, name);
    case Parameter::Kind::Colour:
        return new LineEditor(new ColourField, name);
    case Parameter::Kind::Names:
        throw std::logic_error("a lesson has a dialog of its own");
    case Parameter::Kind::Markdown:
        return new MarkdownEditor(name);
    case Parameter::Kind::Number:
        break;
    }
    if (parameter.optional && parameter.key == "temperature")
        return new TemperatureEditor(parameter, name);
    if (parameter.optional)
        return new OptionalNumberEditor(parameter, name);
    if (RangeSlider::suits(parameter.range))
        return new SliderEditor(parameter, name);
    return new NumberEditor(parameter, name);
}

ParameterEditor::ParameterEditor() : column_(new QVBoxLayout(this)), errorLabel_(new ErrorLabel) {
    column_->setContentsMargins({});
    column_->setSpacing(3);
    column_->addWidget(errorLabel_);
}

bool ParameterEditor::check() {
    bool valid = true;
    for (NumberField* field : fields_) {
        if (field->isEnabled() && !field->isValid()) {
            field->commit();
            valid = false;
        }
    }
    return valid;
}

bool ParameterEditor::isBusy() const {
    return !errorLabel_->isHidden() ||
           std::ranges::any_of(findChildren<QLineEdit*>(), &QLineEdit::isModified) ||
           std::ranges::any_of(findChildren<QSlider*>(), &QSlider::isSliderDown);
}

void ParameterEditor::setError(const QString& reason) {
    for (NumberField* field : fields_)
        field->setError(reason);
    errorLabel_->setReason(reason);
}

void ParameterEditor::addInput(QWidget* input) {
    column_->insertWidget(column_->count() - 1, input);
    if (focusProxy() == nullptr)
        setFocusProxy(input);
}

NumberField* ParameterEditor::newField(const Parameter& parameter, const QString& name) {
    auto* field = new NumberField;
    field->setObjectName(name);
    field->setCompact(true);
    field->setRange(parameter.range);
    field->setUnit(toQString(parameter.unit));
    connect(field, &NumberField::edited, this, &ParameterEditor::edited);
    connect(field, &NumberField::errorChanged, this, &ParameterEditor::showFieldErrors);
    fields_.push_back(field);
    return field;
}

void ParameterEditor::showFieldErrors() {
    const auto marked = std::find_if(fields_.begin(), fields_.end(), [](const NumberField* field) {
        return !field->error().isEmpty();
    });
    errorLabel_->setReason(marked == fields_.end() ? QString() : (*marked)->error());
}

} // namespace carom::ui
