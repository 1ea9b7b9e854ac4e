#include "ui/plots/plot_view.h"

#include "ui/export/export_dialogs.h"
#include "ui/export/save_path.h"
#include "ui/plots/axes_dialog.h"
#include "ui/plots/axis_scale.h"
#include "ui/plots/figure_csv.h"
#include "ui/plots/read_out.h"
#include "ui/plots/rounding.h"
#include "ui/text/labels.h"
#include "ui/theme/icons.h"

#include <QAction>
#include <QElapsedTimer>
#include <QMouseEvent>
#include <QPointer>
#include <QRubberBand>
#include <QToolButton>

#include <cmath>

namespace carom::ui {
namespace {

/// In pixels: a smaller box is a click.
constexpr double pointerReach = 10;
constexpr double zoomStep = 1.25;

/// For the back of a room, relative to the usual.
constexpr double largeTypeScale = 1.5;
constexpr double largeTypeWeight = 1.8;

bool isPlotKey(const QKeyEvent& event) {
    const int key = event.key();
    return !event.modifiers().testFlag(Qt::ControlModifier) &&
           (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus ||
            key == Qt::Key_0 || (key >= Qt::Key_Left && key <= Qt::Key_Down));
}

} // namespace

PlotView::PlotView(QWidget* parent)
    : QGraphicsView(parent), fitted_(fitViewport(figure_)),
      band_(new QRubberBand(QRubberBand::Rectangle, this)), readOut_(plainLabel({}, this)),
      resetZoom_(new QAction(themedIcon("reset-zoom"), tr("Reset &Zoom"), this)),
      magnify_(new QAction(tr("Magnify"), this)) {
    setObjectName("plotView");
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setRenderHint(QPainter::Antialiasing);
    setViewportUpdateMode(BoundingRectViewportUpdate);
    setInteractive(false);
    setAcceptDrops(false);    // so that a scene file dropped here reaches the window
    setMinimumSize(225, 105); // Qt gives an axis 40% of the width at most
    viewport()->setMouseTracking(true);
    viewport()->setCursor(Qt::CrossCursor);

    readOut_->setObjectName("plotReadOut");
    readOut_->setAttribute(Qt::WA_TransparentForMouseEvents);
    readOut_->setAutoFillBackground(true);
    readOut_->setBackgroundRole(QPalette::Window);
    readOut_->setFrameShape(QFrame::StyledPanel);
    readOut_->setMargin(4);
    readOut_->hide();
    band_->hide();
    resetZoom_->setObjectName("resetZoom");
    resetZoom_->setEnabled(false);
    connect(resetZoom_, &QAction::triggered, this, [this] { setZoom(std::nullopt); });
    magnify_->setCheckable(true);
    magnify_->setVisible(false);
    magnify_->setToolTip(tr("Show the rounding in the last digits, which is no loss of energy"));
    connect(magnify_, &QAction::toggled, this, [this] { setFigure(given_); });
    restyle();
}

PlotView::~PlotView() {
    setScene(nullptr);
}

void PlotView::updateFigure(Figure figure) {
    const Figure& last = options_ == FigureOptions() ? figure_ : given_;
    if (figure.x.exponent != last.x.exponent || figure.y.exponent != last.y.exponent) {
        setFigure(std::move(figure));
        return;
    }
    takeFigure(std::move(figure));
    if (!zoom_)
        fitted_ = fitViewport(figure_, fitted_);
    redraw();
}

void PlotView::setFigure(Figure figure) {
    if (figure.x.label != given_.x.label || figure.y.label != given_.y.label)
        options_ = {};
    takeFigure(std::move(figure));
    setAccessibleName(tr("Plot of %1 against %2").arg(figure_.y.label, figure_.x.label));
    setZoom(std::nullopt);
}

void PlotView::takeFigure(Figure figure) {
    magnify_->setVisible(isOnlyRounding(figure));
    given_ = magnify_->isVisible() || options_ != FigureOptions() ? figure : Figure();
    figure_ = asChosen(std::move(figure));
}

Figure PlotView::asChosen(Figure figure) const {
    return withOptions(withRoundingExplained(std::move(figure), magnify_->isChecked()), options_);
}

void PlotView::editAxes() {
    const QPointer alive(this); // another scene may open, with other plots, while the dialog is up
    const std::optional<FigureOptions> chosen = askFigureOptions(window(), options_);
    if (!chosen || !alive)
        return;
    if (!magnify_->isVisible() && options_ == FigureOptions())
        given_ = figure_;
    options_ = *chosen;
    setFigure(given_);
}

QToolButton* PlotView::makeMagnifyButton(QWidget* parent) const {
    auto* button = new QToolButton(parent);
    button->setObjectName("magnify");
    button->setDefaultAction(magnify_);
    button->setVisible(magnify_->isVisible());
    connect(magnify_, &QAction::visibleChanged, button,
            [button, action = magnify_] { button->setVisible(action->isVisible()); });
    return button;
}

void PlotView::setLargeType(bool large) {
    largeType_ = large;
    restyle();
}

void PlotView::savePicture(const QString& name) {
    savePictureAs(window(), figurePicture(figure_, zoom_), name);
}

void PlotView::copyPicture() {
    ui::copyPicture(figurePicture(figure_, zoom_));
}

void PlotView::exportData(const QString& name, const std::function<Figure()>& make) {
    Figure english = inEnglish([&] { return asChosen(make()); });
    saveCsvAs(window(), name,
              [figure = std::move(english)](CsvWriter& csv) { writeFigure(figure, csv); });
}

int PlotView::fittingFontPixels() const {
    // In a smaller chart, the lettering would leave no room for the curves.
    constexpr int leastLines = 9;
    constexpr int leastColumns = 18;
    const QSize room = size().expandedTo(minimumSize());
    const int wanted = qRound(QFontInfo(font()).pixelSize() * (largeType_ ? largeTypeScale : 1));
    return std::min({wanted, room.height() / leastLines, room.width() / leastColumns});
}

void PlotView::restyle() {
    const Colours colours = Colours::of(palette());
    fontPixels_ = fittingFontPixels();
    auto chart = std::make_unique<Chart>(ChartLook{colours, fontPixels_, 1 / devicePixelRatioF(),
                                                   true, largeType_ ? largeTypeWeight : 1});
    QFont type = font();
    type.setPixelSize(fontPixels_);
    readOut_->setFont(type);
    setScene(&chart->scene());
    chart_ = std::move(chart);
    setBackgroundBrush(colours.background);
    redraw();
}

void PlotView::redraw() {
    if (canvas().pixel != 1 / devicePixelRatioF()) // moved to another screen
        restyle();
    chart_->draw(figure_, zoom_.value_or(fitted_), viewport()->size());
    readOut();
}

void PlotView::setZoom(const std::optional<Viewport>& zoom) {
    zoom_ = zoom;
    if (!zoom_)
        fitted_ = fitViewport(figure_);
    resetZoom_->setEnabled(zoom_.has_value());
    redraw();
}

void PlotView::zoomTo(const QRectF& box) {
    const QPointF low = canvas().fromPixels(box.bottomLeft());
    const QPointF high = canvas().fromPixels(box.topRight());
    const Viewport wanted{{low.x(), high.x()}, {low.y(), high.y()}};
    // A logarithmic axis's labels count decades in a long.
    constexpr double mostDecades = 1e7;
    const auto fits = [](const Axis& axis, Span span) {
        return isDrawable(span) &&
               (!axis.logarithmic ||
                (span.width() > 1e-9 && std::max(-span.low, span.high) < mostDecades));
    };
    if (fits(figure_.x, wanted.x) && fits(figure_.y, wanted.y))
        setZoom(wanted);
}

void PlotView::zoomAbout(QPointF centre, double factor) {
    const QRectF& area = canvas().area;
    zoomTo({centre + (area.topLeft() - centre) / factor, area.size() / factor});
}

void PlotView::readOut() {
    const bool reading = pointer_ && !dragFrom_ && canvas().area.contains(*pointer_);
    const ReadOut found = reading ? readOutAt(figure_, canvas(), *pointer_) : ReadOut();
    if (std::exchange(snappedTo_, found.snappedTo) != found.snappedTo)
        viewport()->update();
    if (reading) {
        readOut_->setText(found.text);
        readOut_->adjustSize();
        const auto beside = [](int at, int size, int room) {
            constexpr int gap = 14;
            return std::max(0, at + gap + size <= room ? at + gap : at - gap - size);
        };
        const QPointF at = snappedTo_.value_or(*pointer_);
        readOut_->move(beside(int(at.x()), readOut_->width(), width()),
                       beside(int(at.y()), readOut_->height(), height()));
    }
    readOut_->setVisible(reading);
}

bool PlotView::event(QEvent* event) {
    // While a plot has the focus, its keys go before the window's shortcuts.
    if (event->type() == QEvent::ShortcutOverride && isPlotKey(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    return QGraphicsView::event(event);
}

void PlotView::changeEvent(QEvent* event) {
    if (chart_ && (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange))
        restyle();
    QGraphicsView::changeEvent(event);
}

void PlotView::resizeEvent(QResizeEvent* event) {
    if (fontPixels_ != fittingFontPixels())
        restyle();
    else
        redraw();
    QGraphicsView::resizeEvent(event);
}

void PlotView::paintEvent(QPaintEvent* event) {
    QElapsedTimer clock;
    clock.start();
    QGraphicsView::paintEvent(event);
    paintMilliseconds_ = double(clock.nsecsElapsed()) / 1e6;
}

void PlotView::drawForeground(QPainter* painter, const QRectF& /*area*/) {
    if (!snappedTo_)
        return;
    const double weight = canvas().weight;
    painter->setPen(QPen(Colours::of(palette()).ink, 1.5 * weight));
    painter->setBrush(Qt::NoBrush);
    painter->drawEllipse(*snappedTo_, 5 * weight, 5 * weight);
}

void PlotView::wheelEvent(QWheelEvent* event) {
    zoomAbout(event->position(), std::pow(zoomStep, event->angleDelta().y() /
                                                        double(QWheelEvent::DefaultDeltasPerStep)));
    event->accept();
}

void PlotView::keyPressEvent(QKeyEvent* event) {
    const QRectF area = canvas().area;
    const int key = event->key();
    const auto pressed = [key](Qt::Key arrow) { return key == arrow ? 0.1 : 0.0; };
    if (!isPlotKey(*event))
        event->ignore();
    else if (key == Qt::Key_0)
        setZoom(std::nullopt);
    else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus)
        zoomAbout(area.center(), key == Qt::Key_Minus ? 1 / zoomStep : zoomStep);
    else
        zoomTo(area.translated(area.width() * (pressed(Qt::Key_Right) - pressed(Qt::Key_Left)),
                               area.height() * (pressed(Qt::Key_Down) - pressed(Qt::Key_Up))));
}

void PlotView::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton && event->button() != Qt::MiddleButton)
        return;
    dragFrom_ = event->position();
    panning_ =
        event->button() == Qt::MiddleButton || event->modifiers().testFlag(Qt::ShiftModifier);
}

void PlotView::mouseMoveEvent(QMouseEvent* event) {
    pointer_ = event->position();
    if (dragFrom_ && panning_) {
        zoomTo(canvas().area.translated(*dragFrom_ - *pointer_));
        dragFrom_ = pointer_;
    } else if (dragFrom_) {
        band_->setGeometry(QRectF(*dragFrom_, *pointer_).normalized().toRect());
        band_->show();
    }
    readOut();
}

void PlotView::mouseReleaseEvent(QMouseEvent* event) {
    band_->hide();
    const auto from = std::exchange(dragFrom_, std::nullopt);
    if (!from || panning_)
        return;
    const QRectF box = QRectF(*from, event->position()).normalized();
    if (std::min(box.width(), box.height()) >= pointerReach)
        zoomTo(box);
}

void PlotView::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    setZoom(std::nullopt);
}

void PlotView::leaveEvent(QEvent* /*event*/) {
    pointer_.reset();
    readOut();
}

} // namespace carom::ui
