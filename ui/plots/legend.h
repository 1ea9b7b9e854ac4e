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
    /// It starts at the room's top left, and leaves what does not fit to a last "and 3 more".
    Legend(const Figure& figure, const QFont& font, const QRectF& room);

    [[nodiscard]] double height() const { return height_; }
    void paint(QPainter& painter, const Colours& colours) const;

private:
    struct Entry {
        QString text;
        QRectF box;
        std::optional<Curve> look; ///< without its points; none for a remark
    };

    QFont font_;
    std::vector<Entry> entries_;
    double height_ = 0;
};

} // namespace carom::ui
