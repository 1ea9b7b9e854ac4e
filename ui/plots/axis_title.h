#pragma once

#include <QFont>
#include <QSizeF>

class QPainter;

namespace carom::ui {

/// An axis's title, whole: in smaller type, or on two lines, where its room is short. Qt Charts
/// would cut its end off, and the unit is there.
class AxisTitle {
public:
    AxisTitle() = default;
    AxisTitle(const QString& text, const QFont& font, double room);

    /// Along the text, and across it.
    [[nodiscard]] QSizeF size() const { return size_; }
    void paint(QPainter& painter, QPointF centre, Qt::Orientation orientation) const;

private:
    QString text_;
    QFont font_;
    QSizeF size_{0, 0};
};

} // namespace carom::ui
