#pragma once

#include "core/model/error.h"
#include "core/scene/parameter.h"

#include <QObject>

class QComboBox;
class QSpinBox;
class QWidget;

namespace carom::ui {

class ParameterEditor;
class ParameterForm;

/// The rows that say what a scheduled change sets, by its label, and to what, in that value's own
/// editor. They write straight to the draft.
class ChangeFields : public QObject {
    Q_OBJECT
public:
    /// Adds the rows of the section of changes to `form`, which owns them. `draft` outlives it.
    ChangeFields(const Section& section, Scene& draft, ParameterForm& form);

    /// Shows that change, and offers what the draft now has.
    void load(std::size_t index);
    /// Makes the draft's last change, which is new, a valid one that follows the others.
    void suggestLast();
    /// False, with the field marked, while its text is no value.
    [[nodiscard]] bool check() const;
    /// False if the error is not about the shown change's key or value.
    [[nodiscard]] bool mark(const InputError& error) const;

Q_SIGNALS:
    void edited();

private:
    void listTargets();
    void retarget();
    void showValue(const Address& target, const Value& value);

    Scene& draft_;
    QComboBox* what_;
    QSpinBox* number_;
    QWidget* valueHolder_;
    ParameterEditor* value_ = nullptr;
    std::vector<Address> targets_; ///< as `what_` lists them
    std::size_t index_ = 0;
};

} // namespace carom::ui
