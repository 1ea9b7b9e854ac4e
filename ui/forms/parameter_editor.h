#pragma once

#include "core/scene/parameter.h"

#include <QWidget>

class QVBoxLayout;

namespace carom::ui {

class ErrorLabel;
class NumberField;

/// The widget for one parameter's value, whatever its kind.
class ParameterEditor : public QWidget {
    Q_OBJECT

public:
    /// The input widget is named `name`; a point's fields are NAME.x and NAME.y.
    static ParameterEditor* create(const Parameter& parameter, const QString& name);

    [[nodiscard]] virtual Value value() const = 0;
    /// Does not emit edited().
    virtual void setValue(const Value& value) = 0;

    /// Before setValue(): the scene that the value is of, from which it may take a default.
    virtual void suit(const Scene& /*scene*/) {}

    /// False, with the field at fault marked, while a text is not a number within its range.
    bool check();
    /// Whether it holds something of the user's that has not taken effect, or is being dragged.
    [[nodiscard]] bool isBusy() const;
    /// Whether the last edited() carried on a slider's drag.
    [[nodiscard]] virtual bool continuesDrag() const { return false; }
    /// Marks the value until it is next changed. An empty reason clears the mark.
    void setError(const QString& reason);

Q_SIGNALS:
    void edited();

protected:
    ParameterEditor();
    /// Puts the widget above the place for errors. The first one takes the focus.
    void addInput(QWidget* input);
    /// A field whose edits and faults become this editor's.
    NumberField* newField(const Parameter& parameter, const QString& name);

private:
    void showFieldErrors();

    QVBoxLayout* column_;
    ErrorLabel* errorLabel_;
    std::vector<NumberField*> fields_;
};

} // namespace carom::ui
