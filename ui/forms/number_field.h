#pragma once

#include "core/scene/parameter.h"

#include <QWidget>

namespace carom::ui {

class ErrorLabel;

/// A field for a number in any spelling that readTypedNumber takes. It shows its unit and what it
/// understood, and marks a bad value in place with the reason.
class NumberField : public QWidget {
    Q_OBJECT

public:
    explicit NumberField(QWidget* parent = nullptr);
    ~NumberField() override;

    /// What the text means, or while the text is bad, the last value that was good.
    [[nodiscard]] Number number() const { return typed_; }
    /// Replaces the text and clears the mark. Does not emit edited().
    void setNumber(const Number& number);
    /// Whether the text is a number within the range. A mark from setError() does not count.
    [[nodiscard]] bool isValid() const { return fault_.isEmpty(); }

    void setRange(Range range);
    void setUnit(const QString& unit);
    /// Marks the field for a reason that only the caller can see, until the text next changes.
    /// An empty reason clears the mark.
    void setError(const QString& reason);
    /// The reason that the field is marked for; empty if it is not.
    [[nodiscard]] QString error() const { return error_; }
    /// For a tool strip: the reason goes in a tool tip, so that the field's height never changes.
    void setCompact(bool compact);

    /// So that typing replaces the value.
    void selectAll();
    /// What Enter and leaving the field do: emits edited() for a new value, or marks a bad one.
    void commit();

Q_SIGNALS:
    /// A valid value has been committed.
    void edited();
    /// error() has changed.
    void errorChanged();

private:
    class Line;
    void read();
    void annotate();

    Line* line_;
    ErrorLabel* errorLabel_;
    Range range_;
    QString unit_;
    Number typed_;
    Number committed_;
    QString fault_; ///< what is wrong with the text; shown only once it is committed
    QString error_;
    bool compact_ = false;
};

} // namespace carom::ui
