#pragma once

#include "ui/document/document.h"
#include "ui/worker/object_ref.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QPushButton;
class QToolButton;

namespace carom::ui {

class Controller;
class ParameterForm;

/// The values that the selected object has now. Each takes effect when it is committed. It is
/// hidden while nothing is selected, and its inputs are named "selected.KEY".
class SelectionForm : public QWidget {
    Q_OBJECT

public:
    explicit SelectionForm(Controller& controller, QWidget* parent = nullptr);

    /// Brings it up to date, and puts the focus in its first field.
    void startTyping();

protected:
    /// Esc brings back the object's values.
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Row {
        const Parameter* parameter;
        bool hidden;

        bool operator==(const Row&) const = default;
    };

    void refresh();
    /// Whether the object in `values_` has a detail that is not as in a new one.
    [[nodiscard]] bool hasOwnDetail(const Section& section) const;
    void rebuild();
    void change(const Address& address, const Value& value);
    void showRefusal(const QString& reason);

    Controller& controller_;
    QLabel* heading_;
    QLabel* reading_;
    QToolButton* more_; ///< checked while the rows of spin and material show
    QPushButton* convert_;
    ParameterForm* form_ = nullptr;
    std::optional<ObjectRef> object_;
    std::vector<Row> rows_;
    Scene values_;           ///< it holds the object alone
    Scene beforeDrag_;       ///< the same, as the last gesture found it
    bool wantsMore_ = false; ///< the user has asked for the details
    Gesture gesture_ = 0;
    std::string blamed_; ///< the key of the row whose edit the run has yet to answer
    QTimer rest_;        ///< numbers that change at every frame cannot be read
};

} // namespace carom::ui
