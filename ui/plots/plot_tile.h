#pragma once

#include "ui/plots/held_runs.h"

#include <QWidget>

class QComboBox;
class QMenu;

namespace carom::ui {

class PlotView;

/// One live plot of one experiment, under its chooser and its menu.
class PlotTile : public QWidget {
    Q_OBJECT

public:
    PlotTile(QString plotName, const HeldRuns& held, const Secrets& secrets,
             QWidget* parent = nullptr);

    [[nodiscard]] const QString& plotName() const { return chosen_; }
    [[nodiscard]] PlotView& plot() const { return *plot_; }
    [[nodiscard]] QMenu& menu() const { return *menu_; }

    [[nodiscard]] bool isBehind(const View& view) const;
    void showView(std::shared_ptr<const View> view);
    /// The next view starts afresh, with the zoom reset and the held curves made again.
    void restart() { view_.reset(); }

    void setLargeType(bool large);

    void savePicture();
    void exportData();

Q_SIGNALS:
    /// It has been clicked, or has taken the focus.
    void used();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void listPlots(const View& view);
    /// With the held runs' curves, or empty if a lesson hides it.
    [[nodiscard]] Figure completed(Figure figure, const std::vector<Curve>& held) const;
    void choose();

    QString chosen_;
    const HeldRuns& held_;
    const Secrets& secrets_;
    PlotKind kind_;
    bool listed_ = false;
    QStringList suited_; ///< the plots that suited the view when they were listed
    std::shared_ptr<const View> view_;
    std::vector<Curve> heldCurves_;
    QComboBox* chooser_;
    QWidget* channelRow_;
    QComboBox* yChannel_;
    QComboBox* xChannel_;
    QMenu* menu_;
    PlotView* plot_;
};

} // namespace carom::ui
