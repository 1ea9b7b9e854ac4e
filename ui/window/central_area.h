#pragma once

#include "core/scene/scene.h"

#include <QWidget>

class QScrollArea;
class QSettings;
class QSplitter;

namespace carom::ui {

class Controller;
class CollisionCounter;
class Pane;
class PlotPanel;
class TransportBar;
struct PlaybackActions;

/// The pane, the counter, the transport bar and the plots. The blocks' track is wide, so their
/// plots lie under it; the balls' box needs height, so theirs stand beside it.
class CentralArea : public QWidget {
    Q_OBJECT

public:
    CentralArea(Controller& controller, const PlaybackActions& playback, QWidget* parent = nullptr);

    [[nodiscard]] Pane& pane() const { return *pane_; }
    [[nodiscard]] CollisionCounter& counter() const { return *counter_; }
    [[nodiscard]] PlotPanel& plots() const { return *plots_; }
    [[nodiscard]] TransportBar& transportBar() const { return *transportBar_; }

    void setPlotsVisible(bool visible);
    void setLargeType(bool large);

    void saveLayout(QSettings& settings) const;
    void restoreLayout(const QSettings& settings);
    void resetLayout();

private:
    /// Of a splitter's length, from 0 to 1.
    struct Shares {
        double blocksCounter = 0.28;
        double blocksPlots = 0.5;
        double ballsPlots = 0.34;
    };

    void arrangeFor(Experiment experiment);
    void applyShares();
    void noteShares();

    Pane* pane_;
    CollisionCounter* counter_;
    PlotPanel* plots_;
    TransportBar* transportBar_;
    QScrollArea* counterScroller_; ///< for the blocks' notes, which may be long
    QWidget* side_;
    QSplitter* columns_;       ///< the pane beside `side_`
    QSplitter* rows_;          ///< those and the transport bar, above the blocks' plots
    std::optional<bool> wide_; ///< as it is arranged
    Shares shares_;
    bool plotsVisible_ = true;
    bool largeType_ = false;
};

} // namespace carom::ui
