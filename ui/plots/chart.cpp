#include "ui/plots/chart.h"

#include "ui/plots/axis_scale.h"
#include "ui/plots/axis_title.h"
#include "ui/plots/bar_rows.h"
#include "ui/plots/legend.h"
#include "ui/plots/sketch.h"
#include "ui/text/value_text.h"

#include <QCategoryAxis>
#include <QChart>
#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QLegend>
#include <QLineSeries>
#include <QPaintEngine>
#include <QPainter>

#include <cmath>

namespace carom::ui {
// Named, since Chart::Parts has members of these types.
namespace chart_parts {

// Among a chart's children, the grid and the axes are at 2 and 3, and the series at 4.
constexpr double behindSeries = 3.5;
constexpr double beforeSeries = 10;
/// Adding a series lays the chart out again, so further lines are left to their sketches.
constexpr std::size_t mostSeries = 16;
constexpr int chartMargin = 6;
/// A marker on the plot's edge reaches this far out of it.
constexpr double markerReach = 10;

class PaintedLayer final : public QGraphicsItem {
public:
    PaintedLayer(QGraphicsItem& parent, double depth, std::function<void(QPainter&)> paint)
        : QGraphicsItem(&parent), paint_(std::move(paint)) {
        setZValue(depth);
    }

    void renew(const QRectF& bounds) {
        if (bounds != bounds_)
            prepareGeometryChange();
        bounds_ = bounds;
        update();
    }

    [[nodiscard]] QRectF boundingRect() const override { return bounds_; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*) override {
        paint_(*painter);
    }

private:
    std::function<void(QPainter&)> paint_;
    QRectF bounds_;
};

/// One of the chart's axes, touched only when what it shows changes.
class LabelledAxis {
public:
    LabelledAxis(QChart& chart, Qt::Alignment side, const QFont& font, const Colours& colours)
        : axis_(new QCategoryAxis) {
        chart.addAxis(axis_, side);
        axis_->setRange(0, 1);
        axis_->setStartValue(-1);
        axis_->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
        axis_->setTruncateLabels(false);
        axis_->setLabelsFont(font);
        axis_->setLabelsBrush(colours.muted);
        axis_->setLinePen(QPen(colours.muted, 1));
        axis_->setGridLinePen(QPen(colours.grid, 1));
    }

    [[nodiscard]] QAbstractAxis* axis() const { return axis_; }
    [[nodiscard]] const QString& title() const { return shown_.title; }
    [[nodiscard]] QString lastLabel() const {
        return shown_.ticks.empty() ? QString() : shown_.ticks.back().label;
    }

    void show(const Axis& axis, Span span, int mostTicks) {
        // Qt hides a label whose tick rounds to just outside the plot.
        constexpr double inset = 1e-6;
        Ruler ruler = makeRuler(axis, span, mostTicks);
        // Rows paint their own names. Without ticks, Qt would leave the line where it last was.
        const bool ticked = axis_->orientation() == Qt::Horizontal || axis.names.isEmpty();
        axis_->setLineVisible(ticked);
        axis_->setGridLineVisible(ticked);
        if (!ticked)
            ruler.ticks.clear();
        for (Tick& tick : ruler.ticks)
            tick.at = std::clamp(span.fractionAt(tick.at), inset, 1 - inset);
        if (ruler == shown_)
            return;
        for (const QString& label : axis_->categoriesLabels())
            axis_->remove(label);
        // Qt leaves no room between an upright axis's labels and its ticks.
        const QString gap = axis_->orientation() == Qt::Vertical ? QString(QChar::Nbsp) : QString();
        for (const Tick& tick : ruler.ticks)
            axis_->append(tick.label.toHtmlEscaped() + gap, tick.at);
        shown_ = std::move(ruler);
    }

private:
    QCategoryAxis* axis_;
    Ruler shown_;
};

QFont fontOfPixels(int pixels) {
    QFont font;
    font.setPixelSize(pixels);
    return font;
}

Viewport withEqualScale(Viewport viewport, QSizeF area) {
    const double aspect = area.width() / area.height();
    const bool tooTall = viewport.x.width() < viewport.y.width() * aspect;
    Span& span = tooTall ? viewport.x : viewport.y;
    const double half = (tooTall ? viewport.y.width() * aspect : viewport.x.width() / aspect) / 2;
    if (const Span wider{span.middle() - half, span.middle() + half}; isDrawable(wider))
        span = wider;
    return viewport;
}

} // namespace chart_parts

using namespace chart_parts;

class Chart::Parts {
public:
    explicit Parts(const ChartLook& look) : look_(look), font_(fontOfPixels(look.fontPixels)) {
        scene.setItemIndexMethod(QGraphicsScene::NoIndex);
        scene.addItem(chart_);
        chart_->legend()->hide();
        chart_->setBackgroundVisible(false);
        chart_->setBackgroundRoundness(0);
        chart_->layout()->setContentsMargins(0, 0, 0, 0);
        canvas.pixel = look.pixel;
        canvas.live = look.live;
        canvas.weight = look.weight;
    }

    void arrange(const Figure& figure, const Viewport& viewport, QSizeF size) {
        const double em = look_.fontPixels;
        const double titleWidth =
            QFontMetricsF(font_).horizontalAdvance(titleWithUnit(figure.x.label, figure.x.unit));
        // A round figure in a wide place has width to spare, and no height.
        bool beside = figure.equalScale;
        double column = 0;
        if (beside) {
            legend_ = Legend(figure, font_, {13 * em, size.height() - 2.5 * em});
            column = std::max(legend_.size().width(), std::min(titleWidth, 13 * em));
            beside = size.width() - column >= size.height();
        }
        if (!beside) {
            legend_ = Legend(figure, font_, {size.width() - 1.5 * em, 0.4 * size.height()});
            // In a low place the title stands at the axis's end too, if it is short.
            column = size.height() < 12 * em && titleWidth < size.width() / 4 ? titleWidth : 0;
        }
        const double columnLeft = size.width() - column - chartMargin;
        const int heading = placeHeading(figure.title, size.width());
        legend_.moveTo(beside ? QPointF(columnLeft, heading + chartMargin)
                              : QPointF(em, heading + chartMargin / 2.0));
        const int above =
            heading +
            (beside || legend_.size().isEmpty() ? 0 : int(legend_.size().height() + em / 4));

        const Arrangement wanted{figure.x, figure.y, viewport,         size,
                                 column,   above,    figure.equalScale};
        if (wanted == arranged_)
            return;
        arranged_ = wanted;
        scene.setSceneRect({{}, size});
        chart_->setGeometry({{}, size});
        const int xTicks = std::clamp(int((size.width() - column) / (6.5 * em)), 3, 12);
        const int yTicks = std::clamp(int((size.height() - above) / (3.2 * em)), 3, 10);

        // With equal scales the labels depend on the area, and the area on the labels.
        constexpr int mostPasses = 3;
        for (int pass = 0; pass < mostPasses; ++pass) {
            const QRectF assumed = canvas.area;
            canvas.viewport = figure.equalScale && !assumed.isEmpty()
                                  ? withEqualScale(viewport, assumed.size())
                                  : viewport;
            x_.show(figure.x, canvas.viewport.x, xTicks);
            y_.show(figure.y, canvas.viewport.y, yTicks);
            xTitle_ = {x_.title(), font_, column > 0 ? column + 1 : size.width() - em};
            yTitle_ = {y_.title(), font_, size.height() - above - chartMargin};
            // The last label may stand on the axis's very end.
            const double overhang =
                std::max(em / 2, QFontMetricsF(font_).horizontalAdvance(x_.lastLabel()) / 2);
            chart_->setMargins(
                {chartMargin + int(yTitle_.size().height() + widthOfNames(figure.y, font_)),
                 chartMargin + above,
                 int(overhang + chartMargin + (column > 0 ? column + em / 2 : 0)),
                 column > 0 ? 2 : int(xTitle_.size().height()) + 3});
            chart_->layout()->invalidate();
            chart_->layout()->activate();
            canvas.area = chart_->plotArea();
            if (!figure.equalScale || canvas.area == assumed)
                break;
        }

        const auto within = [](double middle, double length, double low, double high) {
            return std::max(low + length / 2, std::min(middle, high - length / 2));
        };
        const QSizeF x = xTitle_.size();
        const QSizeF y = yTitle_.size();
        xTitleAt_ = {column > 0 ? columnLeft + x.width() / 2
                                : within(canvas.area.center().x(), x.width(), 0, size.width()),
                     size.height() - x.height() / 2 - 3};
        yTitleAt_ = {1 + y.height() / 2,
                     within(canvas.area.center().y(), y.width(), above + 2, size.height() - 2)};
    }

    void drawCurves(const Figure& figure) {
        sketches_.clear();
        rows_.clear();
        std::size_t used = 0;
        if (!canvas.area.isEmpty())
            for (const Curve& curve : figure.curves) {
                if (curve.share == Curve::Share::Whole)
                    continue;
                if (curve.style == Curve::Style::Rows)
                    rows_.push_back(curve);
                Sketch& sketch = sketches_.emplace_back(curve, canvas, look_.colours);
                if (used == mostSeries)
                    continue;
                if (const auto line = sketch.takePlainLine(); !line.empty())
                    fillSeries(used++, line, sketch.pen());
            }
        for (; used < series_.size(); ++used)
            if (series_[used]->count() > 0)
                series_[used]->replace(QList<QPointF>());
        const QRectF bounds =
            canvas.area.adjusted(-markerReach, -markerReach, markerReach, markerReach);
        backLayer_->renew(bounds);
        frontLayer_->renew(bounds);
        letteringLayer_->renew(scene.sceneRect());
    }

    QGraphicsScene scene;
    PlotCanvas canvas;

private:
    struct Arrangement {
        Axis x, y;
        Viewport viewport;
        QSizeF size;
        double column = 0; ///< the width at the right for the legend or the title
        int above = 0;     ///< the height at the top for the legend
        bool equalScale = false;

        bool operator==(const Arrangement&) const = default;
    };

    /// Returns the height that it takes.
    int placeHeading(const QString& title, double width) {
        heading_.reset();
        if (title.isEmpty())
            return 0;
        QFont font = fontOfPixels(look_.fontPixels * 6 / 5);
        font.setBold(true);
        heading_.emplace(title.simplified(), font, width - look_.fontPixels);
        headingAt_ = {width / 2, (chartMargin + heading_->size().height()) / 2};
        return chartMargin + int(heading_->size().height());
    }

    void fillSeries(std::size_t index, const std::vector<QPointF>& line, const QPen& pen) {
        if (index == series_.size()) {
            QLineSeries* series = series_.emplace_back(new QLineSeries);
            chart_->addSeries(series);
            series->attachAxis(x_.axis());
            series->attachAxis(y_.axis());
        }
        const PlotCanvas unit{{{0, 1}, {0, 1}}, canvas.area};
        QList<QPointF> points;
        for (const QPointF at : line)
            points.append(unit.fromPixels(at));
        series_[index]->setPen(pen);
        series_[index]->replace(points);
    }

    PaintedLayer* sketchLayer(bool inFront) {
        return new PaintedLayer(*chart_, inFront ? beforeSeries : behindSeries,
                                [this, inFront](QPainter& painter) {
                                    for (const Sketch& sketch : sketches_)
                                        if (sketch.isInFront() == inFront)
                                            sketch.paint(painter);
                                });
    }

    void paintLettering(QPainter& painter) const {
        legend_.paint(painter, look_.colours, look_.weight);
        painter.setPen(look_.colours.ink);
        if (heading_)
            heading_->paint(painter, headingAt_, Qt::Horizontal);
        xTitle_.paint(painter, xTitleAt_, Qt::Horizontal);
        yTitle_.paint(painter, yTitleAt_, Qt::Vertical);
        for (const Curve& rows : rows_)
            paintRows(painter, rows, arranged_.x, arranged_.y, canvas, font_, look_.colours);
    }

    ChartLook look_;
    QFont font_;
    std::vector<Sketch> sketches_;
    std::vector<Curve> rows_;
    Legend legend_;
    AxisTitle xTitle_, yTitle_;
    std::optional<AxisTitle> heading_;
    QPointF xTitleAt_, yTitleAt_, headingAt_; ///< their middles
    Arrangement arranged_;
    // The scene owns the chart, and the chart the rest.
    QChart* chart_ = new QChart;
    LabelledAxis x_{*chart_, Qt::AlignBottom, font_, look_.colours};
    LabelledAxis y_{*chart_, Qt::AlignLeft, font_, look_.colours};
    std::vector<QLineSeries*> series_;
    PaintedLayer* backLayer_ = sketchLayer(false);
    PaintedLayer* frontLayer_ = sketchLayer(true);
    PaintedLayer* letteringLayer_ = new PaintedLayer(
        *chart_, beforeSeries, [this](QPainter& painter) { paintLettering(painter); });
};

Chart::Chart(const ChartLook& look) : parts_(std::make_unique<Parts>(look)) {}

Chart::~Chart() = default;

QGraphicsScene& Chart::scene() {
    return parts_->scene;
}

void Chart::draw(const Figure& figure, const Viewport& viewport, QSizeF size) {
    parts_->arrange(figure, viewport, size);
    parts_->drawCurves(figure);
}

const PlotCanvas& Chart::canvas() const {
    return parts_->canvas;
}

Picture figurePicture(Figure figure, const std::optional<Viewport>& viewport) {
    const Viewport shown = viewport ? *viewport : fitViewport(figure);
    return [figure = std::move(figure), shown](QPainter& painter, QSizeF size,
                                               const Colours& colours) {
        // A vector file has no pixels, and is likely to be looked at closely.
        constexpr double vectorPixel = 1.0 / 3;
        const bool raster = painter.paintEngine()->type() == QPaintEngine::Raster;
        const double scale = std::sqrt(std::abs(painter.deviceTransform().determinant()));
        const int fontPixels =
            std::clamp(int(std::min(size.width() / 48, size.height() / 30)), 11, 28);
        Chart chart({colours, fontPixels, raster ? 1 / scale : vectorPixel});
        const double border = fontPixels / 2.0;
        const QRectF inside = QRectF({}, size).adjusted(border, border, -border, -border);
        chart.draw(figure, shown, inside.size());
        painter.fillRect(QRectF({}, size), colours.background);
        chart.scene().render(&painter, inside, {{}, inside.size()});
    };
}

} // namespace carom::ui
