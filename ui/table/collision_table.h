#pragma once

#include "ui/table/page_fetcher.h"

#include <QWidget>

class QCheckBox;
class QKeyEvent;
class QLabel;
class QScrollBar;

namespace carom::ui {

class FittedTable;
class NumberField;
class WindowModel;

/// The collisions so far, however many. It stores only those near the ones in view, and rests while
/// hidden.
class CollisionTable : public QWidget {
    Q_OBJECT

public:
    explicit CollisionTable(Controller& controller, QWidget* parent = nullptr);

    [[nodiscard]] QSize sizeHint() const override { return {720, 260}; }

Q_SIGNALS:
    void collisionSelected(const carom::CollisionRow& row);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Selection {
        Integer anchor;
        Integer current;
    };

    void buildWidgets();
    void connectWidgets();
    void startScene();
    void refresh();
    void refreshSoon();
    void showWindow(const Integer& total, const Integer& present);
    void takePage(const std::shared_ptr<const RowPage>& page);
    [[nodiscard]] Integer totalRows() const;
    [[nodiscard]] int rowsInView() const;

    void scrollTo(const Integer& first);
    void scrollByBar(int action);
    void select(const Integer& number, bool extend);
    void goToRow();
    bool handleKey(const QKeyEvent& event);
    void copySelection();

    Controller& controller_;
    Integer first_ = 1; ///< the row at the top
    std::optional<Selection> selection_;
    bool announced_ = true; ///< whether collisionSelected has told of the selection
    bool onScreen_ = false;
    bool showsSpins_ = false;
    bool failed_ =
        false; ///< the last fetch did, and only the user or another scene starts one more
    std::optional<Experiment> experiment_;
    int wheelRemainder_ = 0;
    QTimer rest_;
    WindowModel* model_ = nullptr;
    FittedTable* view_ = nullptr;
    QScrollBar* bar_ = nullptr;
    QCheckBox* follow_ = nullptr;
    QCheckBox* allDigits_ = nullptr;
    NumberField* goTo_ = nullptr;
    QLabel* status_ = nullptr;
    QLabel* notice_ = nullptr;
    PageFetcher fetcher_;
    PageFetcher copier_;
};

} // namespace carom::ui
