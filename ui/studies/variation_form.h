#pragma once

#include "core/run/sweep.h"
#include "core/scene/parameter.h"
#include "ui/studies/result_table.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace carom::ui {

class NumberField;

/// How a sweep's numbers are given.
enum class Spacing { Even, Logarithmic, List };

/// What to put in a VariationForm. Without numbers, every choice is taken.
struct VariationSetup {
    QString key; ///< empty for none; no entry but a list's first
    Spacing spacing = Spacing::Even;
    Number from = {};
    Number to = {};
    int steps = 0;
};

/// One thing that a sweep varies, for the core and for people.
struct Varied {
    Variation variation;
    QString label;
    QString unit;
    std::vector<Input> values; ///< one for each of the variation's
    bool numeric = false;      ///< their spellings are meant as numbers
};

/// The words for a variation of that scene. Throws InputError for an unknown key.
Varied variedOf(const Scene& scene, Variation variation);

/// Chooses a parameter by its label, and its values: from, to and steps, a list, or ticked choices.
class VariationForm : public QWidget {
    Q_OBJECT

public:
    /// The first form always varies something. Its widgets' names end in `number`, from 1.
    explicit VariationForm(int number, QWidget* parent = nullptr);

    /// Keeps what was chosen if the scene has it.
    void setScene(Scene scene);
    void fill(const VariationSetup& setup);
    /// None if nothing is chosen. Throws InputError.
    [[nodiscard]] std::optional<Varied> varied() const;

private:
    /// A parameter, or one component of a pair.
    struct Target {
        Address address;
        QString component = {}; ///< "x" or "y"
    };

    void buildWidgets();
    void listTargets();
    [[nodiscard]] std::optional<Target> target() const;
    void suggestValues();
    void showFields();
    /// Throws InputError.
    [[nodiscard]] std::vector<std::string> rangeValues(bool whole) const;
    [[nodiscard]] std::vector<std::string> chosenValues(const Parameter& parameter) const;

    int number_;
    Scene scene_;
    std::vector<std::optional<Target>> targets_; ///< one for each item of `key_`
    QComboBox* key_;
    QSpinBox* entry_;
    QComboBox* spacing_;
    QWidget* range_;
    NumberField* from_;
    NumberField* to_;
    NumberField* steps_;
    QLineEdit* list_;
    QWidget* choices_;
    QLabel* preview_;
};

} // namespace carom::ui
