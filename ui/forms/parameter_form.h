#pragma once

#include "core/model/error.h"
#include "core/scene/parameter.h"

#include <QWidget>

class QGridLayout;

namespace carom::ui {

class ParameterEditor;

/// Labelled editors for some of a scene's values. It holds no scene: load() and store() do.
///
/// Each input widget is named after its key, without a list's index: "big.mass", "ball.radius".
class ParameterForm : public QWidget {
    Q_OBJECT

public:
    enum class Help { ToolTip, Beneath };

    explicit ParameterForm(Help help, QWidget* parent = nullptr);

    /// The parameter's own label and the usual name, unless others are given.
    void addRow(const Address& address, const QString& label = {}, const QString& name = {});
    /// In the place of a value that a lesson hides.
    void addHiddenRow(const QString& label, const QString& name);
    /// A row for each of the section's values, in its first spelling, and for what may replace one.
    void addSection(const Section& section);
    /// A row that is no parameter.
    void addWidgetRow(const QString& label, QWidget* widget, const QString& help);
    /// Points every row at another entry of its list.
    void setEntry(std::size_t index);

    /// Shows the scene's values and clears every mark.
    void load(const Scene& scene);
    /// Shows the values that have changed, but in no row where the user is at work. `moving`: they
    /// keep changing, so the row with the focus counts as one.
    void follow(const Scene& scene, bool moving);
    /// Whether the last edited() carried on a slider's drag, and so belongs to one undo step.
    [[nodiscard]] bool continuesDrag() const;
    /// For a form that is replaced, perhaps in the middle of its own signal.
    void retire();
    /// Writes what differs from the values last loaded or stored. False, with the fields at fault
    /// marked, if any is bad; the good ones are still written.
    bool store(Scene& scene);
    /// Marks the row that has the error's key; false if there is none.
    bool mark(const InputError& error);
    void clearMarks();

Q_SIGNALS:
    /// A row has a new value that is good by itself.
    void edited(const carom::Address& address, const carom::Value& value);

private:
    struct Row {
        Address address;
        ParameterEditor* editor;
        /// As the editor gave it back, so that text nobody touched is never rewritten.
        Value shown;
        Value loaded = {}; ///< with the digits that the editor does not show

        /// What the editor shows, with those digits wherever it was not touched.
        [[nodiscard]] Value value() const;
        void show(Value fresh, const Scene& scene);
    };

    /// A row is of no use while an optional one is given in its place.
    void disableReplaced(const Scene& scene);

    Help help_;
    QGridLayout* grid_;
    std::vector<Row> rows_;
};

} // namespace carom::ui
