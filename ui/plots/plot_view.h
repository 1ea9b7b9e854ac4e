#pragma once

#include "ui/plots/chart.h"
#include "ui/plots/figure_options.h"

#include <QGraphicsView>

class QLabel;
class QRubberBand;
class QToolButton;

namespace carom::ui {

/// A figure on screen. The wheel or a dragged box zooms, a drag with Shift or the middle button
/// pans, a double click resets, and the pointer reads off values. The keys are +, -, 0 and the
/// arrows.
class PlotView : public QGraphicsView {
    Q_OBJECT

public:
    explicit PlotView(QWidget* parent = nullptr);
    ~PlotView() override;

    /// As it is shown.
    [[nodiscard]] const Figure& figure() const { return figure_; }
    /// The next state of the same plot: the zoom stays, and the axes move only when they must.
    void updateFigure(Figure figure);
    /// Another plot, or the same of another run.
    void setFigure(Figure figure);

    [[nodiscard]] const PlotCanvas& canvas() const { return chart_->canvas(); }
    /// What the last painting took, for those who pace the updates.
    [[nodiscard]] double paintMilliseconds() const { return paintMilliseconds_; }
    void setLargeType(bool large);

    /// Asks for a title, scales and limits. They last for as long as the axes show the same things.
    void editAxes();

    /// These export what is shown, zoom included. `name` suggests the file's name.
    void savePicture(const QString& name);
    void copyPicture();
    /// `make` gives the figure anew, since a file has its headings in English.
    void exportData(const QString& name, const std::function<Figure()>& make);
    [[nodiscard]] QAction* resetZoomAction() const { return resetZoom_; }
    /// A new button that shows what rounding has left in a curve that is drawn flat. It is visible
    /// only then.
    [[nodiscard]] QToolButton* makeMagnifyButton(QWidget* parent) const;

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF& area) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    bool event(QEvent* event) override;

private:
    [[nodiscard]] int fittingFontPixels() const;
    void takeFigure(Figure figure);
    [[nodiscard]] Figure asChosen(Figure figure) const;
    void restyle();
    void redraw();
    /// Shows what now lies in that rectangle of the view.
    void zoomTo(const QRectF& box);
    void zoomAbout(QPointF centre, double factor);
    void setZoom(const std::optional<Viewport>& zoom);
    void readOut();

    Figure given_; ///< kept only while it can be magnified, or has options
    FigureOptions options_;
    Figure figure_;
    Viewport fitted_;
    std::optional<Viewport> zoom_;
    bool largeType_ = false;
    int fontPixels_ = 0;
    double paintMilliseconds_ = 0;
    std::unique_ptr<Chart> chart_;
    std::optional<QPointF> pointer_;
    std::optional<QPointF> snappedTo_;
    std::optional<QPointF> dragFrom_;
    bool panning_ = false;
    QRubberBand* band_;
    QLabel* readOut_;
    QAction* resetZoom_;
    QAction* magnify_;
};

} // namespace carom::ui
