#include "ui/theme/flat_style.h"

#include "ui/text/language.h"
#include "ui/theme/icons.h"

#include <QPainter>
#include <QStyleOption>

namespace carom::ui {
namespace {

constexpr int fieldHeight = 26; // px, the same for all that may share a row

QColor translucent(QColor colour, float alpha) {
    colour.setAlphaF(alpha);
    return colour;
}

QColor outlineOf(const QStyleOption& option) {
    return option.palette.color(option.state.testFlag(QStyle::State_HasFocus) ? QPalette::Highlight
                                                                              : QPalette::Mid);
}

/// The wash over a button that is pressed, checked or under the pointer.
QColor washOf(const QStyleOption& option) {
    if (option.state & (QStyle::State_Sunken | QStyle::State_On))
        return translucent(option.palette.color(QPalette::Highlight), 0.22F);
    const bool hovered = option.state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled);
    return translucent(option.palette.color(QPalette::Text), hovered ? 0.08F : 0.0F);
}

void drawStroke(QPainter& painter, const QPolygonF& points, const QColor& colour, double width) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(points);
    painter.restore();
}

/// `way` is the unit vector that it points along.
void drawChevron(QPainter& painter, const QRectF& area, QPointF way, const QPalette& palette) {
    const QPointF side(3 * way.y(), 3 * way.x());
    if (!area.isEmpty())
        drawStroke(painter,
                   QPolygonF({side - 2 * way, way, -side - 2 * way}).translated(area.center()),
                   palette.color(QPalette::PlaceholderText), 1.3);
}

void drawCheckBox(const QStyleOption& option, QPainter& painter) {
    const bool checked = option.state.testFlag(QStyle::State_On);
    const QPalette& palette = option.palette;
    drawRoundedPanel(painter, option.rect,
                     palette.color(checked ? QPalette::Highlight : QPalette::Base),
                     palette.color(checked ? QPalette::Highlight : QPalette::PlaceholderText));
    if (!checked)
        return;
    const QPointF centre = QRectF(option.rect).center();
    drawStroke(painter, QPolygonF({{-3.2, 0.2}, {-1, 2.5}, {3.2, -2.5}}).translated(centre),
               palette.color(QPalette::HighlightedText), 1.7);
}

} // namespace

void drawRoundedPanel(QPainter& painter, const QRectF& area, const QColor& fill,
                      const QColor& outline) {
    constexpr double radius = 4;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(outline);
    painter.setBrush(fill);
    painter.drawRoundedRect(area.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter.restore();
}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option,
                              QPainter* painter, const QWidget* widget) const {
    const QPalette& palette = option->palette;
    switch (element) {
    case PE_PanelButtonCommand: {
        const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
        const bool isDefault =
            button != nullptr && button->features.testFlag(QStyleOptionButton::DefaultButton);
        drawRoundedPanel(*painter, option->rect, palette.color(QPalette::Button), Qt::transparent);
        drawRoundedPanel(*painter, option->rect, washOf(*option),
                         isDefault ? palette.color(QPalette::Highlight) : outlineOf(*option));
        return;
    }
    case PE_PanelButtonTool:
        drawRoundedPanel(*painter, option->rect, washOf(*option), Qt::transparent);
        return;
    case PE_PanelLineEdit: {
        const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
        if (frame == nullptr || frame->lineWidth == 0)
            break;
        drawRoundedPanel(*painter, option->rect, palette.color(QPalette::Base), outlineOf(*option));
        return;
    }
    case PE_Frame:
        painter->save();
        painter->setPen(palette.color(QPalette::Mid));
        painter->drawRect(QRectF(option->rect).adjusted(0, 0, -1, -1));
        painter->restore();
        return;
    case PE_IndicatorCheckBox:
        drawCheckBox(*option, *painter);
        return;
    case PE_IndicatorDockWidgetResizeHandle:
        drawControl(CE_Splitter, option, painter, widget);
        return;
    case PE_FrameStatusBarItem:
        return;
    default:
        break;
    }
    QProxyStyle::drawPrimitive(element, option, painter, widget);
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const {
    const QRect& area = option->rect;
    const QColor line = option->palette.color(QPalette::Mid);
    if (element == CE_Splitter) {
        painter->fillRect(area.width() < area.height()
                              ? QRect(area.center().x(), area.top(), 1, area.height())
                              : QRect(area.left(), area.center().y(), area.width(), 1),
                          line);
    } else if (element == CE_HeaderSection || element == CE_HeaderEmptyArea) {
        painter->fillRect(area, option->palette.window());
        painter->fillRect(QRect(area.bottomLeft(), area.bottomRight()), option->palette.midlight());
    } else if (const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option)) {
        // A pale highlight, on which text and icons keep their own colour.
        QStyleOptionMenuItem pale = *item;
        pale.palette.setColor(QPalette::Highlight, item->palette.color(QPalette::Mid));
        pale.palette.setColor(QPalette::HighlightedText, item->palette.color(QPalette::Text));
        QProxyStyle::drawControl(element, &pale, painter, widget);
    } else if (element != CE_ToolBar) {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                   QPainter* painter, const QWidget* widget) const {
    const auto* slider = qstyleoption_cast<const QStyleOptionSlider*>(option);
    if (control == CC_Slider && slider != nullptr && slider->orientation == Qt::Horizontal)
        drawSlider(*slider, *painter, widget);
    else if (control == CC_ScrollBar)
        drawScrollBar(*option, *painter, widget);
    else if (control == CC_SpinBox)
        drawSpinBox(*option, *painter, widget);
    else
        QProxyStyle::drawComplexControl(control, option, painter, widget);
}

void FlatStyle::drawSlider(const QStyleOptionSlider& option, QPainter& painter,
                           const QWidget* widget) const {
    const QPointF knob =
        QRectF(subControlRect(CC_Slider, &option, SC_SliderHandle, widget)).center();
    const QColor accent = option.palette.color(QPalette::Highlight);
    const QPointF left(option.rect.left() + 3, knob.y());
    const QPointF right(option.rect.right() - 3, knob.y());
    drawStroke(painter, QPolygonF({left, right}), option.palette.color(QPalette::Mid), 4);
    drawStroke(painter, QPolygonF({left, knob}), accent, 4);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(accent, 2));
    painter.setBrush(option.state.testFlag(State_HasFocus) ? accent
                                                           : option.palette.color(QPalette::Base));
    painter.drawEllipse(knob, 6, 6);
    painter.restore();
}

void FlatStyle::drawScrollBar(const QStyleOptionComplex& option, QPainter& painter,
                              const QWidget* widget) const {
    painter.fillRect(option.rect, option.palette.window());
    const bool inUse = option.state & (State_MouseOver | State_Sunken);
    const QRect thumb = subControlRect(CC_ScrollBar, &option, SC_ScrollBarSlider, widget);
    drawRoundedPanel(
        painter, thumb.adjusted(2, 2, -2, -2),
        translucent(option.palette.color(QPalette::PlaceholderText), inUse ? 0.8F : 0.4F),
        Qt::transparent);
    // The ends still step by a line, as Fusion's do.
    const bool across = option.state.testFlag(State_Horizontal);
    for (const auto& [end, tip] :
         {std::pair{SC_ScrollBarSubLine, -1.0}, {SC_ScrollBarAddLine, 1.0}})
        drawChevron(painter, subControlRect(CC_ScrollBar, &option, end, widget),
                    across ? QPointF(tip, 0) : QPointF(0, tip), option.palette);
}

void FlatStyle::drawSpinBox(const QStyleOptionComplex& option, QPainter& painter,
                            const QWidget* widget) const {
    drawRoundedPanel(painter, option.rect, option.palette.color(QPalette::Base), outlineOf(option));
    for (const auto& [button, tip] : {std::pair{SC_SpinBoxUp, -1.0}, {SC_SpinBoxDown, 1.0}})
        drawChevron(painter, subControlRect(CC_SpinBox, &option, button, widget), {0, tip},
                    option.palette);
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option,
                                  const QSize& contents, const QWidget* widget) const {
    const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    const bool isField = type == CT_LineEdit || type == CT_ComboBox || type == CT_PushButton;
    if (type == CT_SpinBox)
        return {size.width(), std::max(fieldHeight, contents.height())};
    if (type == CT_ItemViewItem)
        return size + QSize(8, 8);
    if (isField)
        return size.expandedTo({0, fieldHeight}) + QSize(type == CT_PushButton ? 8 : 0, 0);
    return type == CT_MenuItem ? size + QSize(12, 2) : size;
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option,
                           const QWidget* widget) const {
    switch (metric) {
    case PM_SplitterWidth:
        return 1; // Qt widens the part that can be grabbed
    case PM_DockWidgetSeparatorExtent:
        return 3; // at 1, Qt 6.4 makes handle widgets, and crashes on them after restoreState()
    case PM_ToolBarIconSize:
        return 20;
    case PM_MessageBoxIconSize:
        return 36;
    case PM_ScrollBarExtent:
        return 12;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* result) const {
    switch (hint) {
    case SH_Slider_AbsoluteSetButtons:
        return Qt::LeftButton; // a click on the timeline goes there
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_DockWidget_ButtonsHaveFrame:
    case SH_EtchDisabledText:
    case SH_ItemView_ActivateItemOnSingleClick:
        return 0;
    default:
        return QProxyStyle::styleHint(hint, option, widget, result);
    }
}

QIcon FlatStyle::standardIcon(StandardPixmap which, const QStyleOption* option,
                              const QWidget* widget) const {
    switch (which) {
    case SP_MessageBoxQuestion:
        return themedIcon("help");
    case SP_MessageBoxInformation:
        return themedIcon("information");
    case SP_MessageBoxWarning:
    case SP_MessageBoxCritical:
        return themedIcon("warning");
    case SP_TitleBarCloseButton:
    case SP_LineEditClearButton:
        return themedIcon("close");
    case SP_TitleBarNormalButton:
        return themedIcon("undock");
    default:
        return QProxyStyle::standardIcon(which, option, widget);
    }
}

} // namespace carom::ui
