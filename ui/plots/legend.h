#pragma once

#include "ui/plots/figure.h"
#include "ui/theme/colours.h"

#include <QFont>
#include <QRectF>

class QPainter;

namespace carom::ui {

/// The names of a figure's curves, and its caption, in as many rows as they need. Qt Charts' own
/// legend has one row, cuts names short, and reads them as HTML.
class Legend {
public:
    Legend() = default;
    /// What does not fit even in smaller type is left to a last
    /// "and 3 more".
    Legend(const Figure& figure, const QFont& font, QSizeF room);

    [[nodiscard]] QSizeF size() const { return size_; }
    void moveTo(QPointF corner) { corner_ = corner; }
    void paint(QPainter& painter, const Colours& colours, double weight) const;

private:
    struct Entry {
        QString text;
        QRectF box;
        std::optional<Curve> look; ///< without its points; none for a remark
    };

    /// False if some entries found no room.
    bool place(const std::vector<Entry>& all, QSizeF room);

    QFont font_;
    std::vector<Entry> entries_;
    QPointF corner_;
    QSizeF size_{0, 0};
};

} // namespace carom::ui
