#include "tests/support/window_text.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QLabel>
#include <QLineEdit>
#include <QPaintEngine>
#include <QPainter>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextEdit>

namespace carom::test {
namespace {

struct PaintedText {
    QString text;
    QRectF ink;  ///< in the widget
    QRectF clip; ///< that the painter had
};

/// A paint device that keeps the text drawn on it, and nothing else.
class TextRecorder final : public QPaintDevice, private QPaintEngine {
public:
    explicit TextRecorder(QWidget& widget)
        : QPaintEngine(AllFeatures), like_(1, 1), size_(widget.size()) {
        widget.render(this, {}, {}, {});
    }

    std::vector<PaintedText> texts;

    [[nodiscard]] QPaintEngine* paintEngine() const override { return engine_; }

private:
    [[nodiscard]] int metric(PaintDeviceMetric metric) const override {
        switch (metric) {
        case PdmWidth:
            return size_.width();
        case PdmHeight:
            return size_.height();
        case PdmDevicePixelRatio:
            return 1;
        case PdmDevicePixelRatioScaled:
            return int(devicePixelRatioFScale());
        case PdmDepth:
            return like_.depth();
        default:
            return like_.logicalDpiY();
        }
    }

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    [[nodiscard]] Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPixmap(const QRectF&, const QPixmap&, const QRectF&) override {}
    void drawPath(const QPainterPath& /*path*/) override {}
    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF*, int, PolygonDrawMode) override {}

    void drawTextItem(const QPointF& at, const QTextItem& item) override {
        if (item.text().trimmed().isEmpty())
            return;
        const QTransform toWidget = painter()->combinedTransform();
        // Newer Qt counts a leading space as ink.
        const QFontMetricsF metrics(item.font());
        const QString inked = item.text().trimmed();
        const double blank =
            metrics.horizontalAdvance(item.text().left(item.text().indexOf(inked)));
        const QRectF ink = metrics.tightBoundingRect(inked).translated(at + QPointF(blank, 0));
        texts.push_back({item.text(), toWidget.mapRect(ink),
                         painter()->hasClipping() ? toWidget.mapRect(painter()->clipBoundingRect())
                                                  : QRectF({}, size_)});
    }

    QPixmap like_;
    QSize size_;
    QPaintEngine* engine_ = this;
};

/// Whether it shows a part of something longer, which the user scrolls up and down.
bool scrollsByDesign(const QWidget& widget) {
    const QWidget* owner = widget.parentWidget();
    return qobject_cast<const QAbstractItemView*>(owner) != nullptr ||
           qobject_cast<const QTextEdit*>(owner) != nullptr;
}

/// The part that its ancestors leave in view.
QRectF partInView(const QWidget& widget) {
    QRect part = widget.rect();
    for (const QWidget* inner = &widget; !inner->isWindow(); inner = inner->parentWidget())
        part &= {widget.mapFrom(inner->parentWidget(), QPoint()), inner->parentWidget()->size()};
    return part;
}

/// A main window keeps the docks behind a tab, and the tab bars that it does not need, outside
/// itself.
bool isParked(const QWidget& widget) {
    const QWidget* outer = &widget;
    while (!outer->parentWidget()->isWindow())
        outer = outer->parentWidget();
    return partInView(*outer).isEmpty();
}

QStringList faultsOf(QWidget& widget) {
    static const QRegularExpression elided(R"(…$|\.\.\.|[^\d\s]…|…[^\d\s,])");
    static const QRegularExpression raw(R"([a-z]_[a-z]|[a-z]{2}\.[a-z\d]|\d\^|\de[-+]\d|-euler)");
    constexpr double slack = 1.5; // px
    const auto* button = qobject_cast<const QAbstractButton*>(&widget);
    const auto* line = qobject_cast<const QLineEdit*>(&widget);
    const QString own = button != nullptr ? button->text().remove('&')
                        : line != nullptr ? line->placeholderText()
                                          : QString();
    QStringList faults;
    const std::vector<PaintedText> texts = TextRecorder(widget).texts;
    for (const PaintedText& one : texts) {
        QRectF room = (partInView(widget) & one.clip).adjusted(-slack, -slack, slack, slack);
        if (scrollsByDesign(widget))
            room = {room.left(), one.ink.top() - 1, room.width(), one.ink.height() + 2};
        if (!room.contains(one.ink) && !(scrollsByDesign(widget) && one.clip.isEmpty()))
            faults << "clipped: " + one.text;
        if (one.text.contains(elided) && !own.contains(one.text))
            faults << "elided: " + one.text;
        if (one.text.contains(raw) && line == nullptr) // a field has what can be typed
            faults << "raw: " + one.text;
        for (const PaintedText* other = texts.data(); other != &one; ++other)
            if (const QRectF both = one.ink & other->ink;
                both.width() > 2 * slack && both.height() > slack && one.text != other->text)
                faults << "overprinted: " + one.text + " on " + other->text;
    }
    if (const auto* label = qobject_cast<const QLabel*>(&widget);
        label != nullptr && label->wordWrap() && !texts.empty() &&
        label->heightForWidth(label->width()) > label->height() + label->fontMetrics().height() / 2)
        faults << "clipped: " + label->text();
    if (const auto* area = qobject_cast<const QAbstractScrollArea*>(&widget);
        area != nullptr && area->horizontalScrollBar()->isVisible())
        faults << "scrolls sideways";
    return faults;
}

} // namespace

QStringList faultsInText(QWidget& window) {
    QStringList faults;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        if (!widget->isVisible() || widget->window() != &window || isParked(*widget))
            continue;
        const QWidget* named = widget;
        while (!named->isWindow() &&
               (named->objectName().isEmpty() || named->objectName().startsWith("qt_")))
            named = named->parentWidget();
        for (const QString& fault : faultsOf(*widget))
            faults << named->objectName() + ", " + fault;
    }
    return faults;
}

QStringList paintedText(QWidget& widget) {
    QStringList lines;
    const TextRecorder recorder(widget);
    for (const PaintedText& one : recorder.texts)
        lines << one.text;
    return lines;
}

} // namespace carom::test
