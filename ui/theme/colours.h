#pragma once

#include <QColor>
#include <QPalette>

#include <array>
#include <cstdlib>

namespace carom::ui {

/// Indices of Colours::series.
enum SeriesColour : std::size_t { Orange, Blue, Green, Red, Pink, Pale, Grey };

/// What the pane and the plots draw with.
struct Colours {
    QColor background;
    QColor ink;   ///< text and axes
    QColor muted; ///< second-rank text
    QColor grid;
    QColor solid; ///< walls, floor and pegs
    /// After Okabe and Ito, so that colour-blind users can tell them apart. The small block is the
    /// first and the big block the second, everywhere.
    std::array<QColor, 7> series;

    [[nodiscard]] QColor accent() const { return series[Blue]; }
    /// Whether a colour is all but lost on the background, as a cue ball's is on white.
    [[nodiscard]] bool hides(QRgb colour) const {
        constexpr int leastContrast = 45; // of 255
        return std::abs(qGray(colour) - qGray(background.rgb())) < leastContrast;
    }
    /// That colour, or a shade of it that shows as a line.
    [[nodiscard]] QColor legible(QRgb colour) const {
        constexpr QRgb upperBits = 0xfefefe; // so that halving mixes no channel into the next
        return hides(colour) ? ((colour & upperBits) + (ink.rgb() & upperBits)) / 2 : colour;
    }

    /// On white, which exports use too.
    static Colours light() {
        return {0xffffff, 0x1d2430,
                0x5f6b7a, 0xe3e7ed,
                0x6b7686, {0xe69f00, 0x0072b2, 0x009e73, 0xd55e00, 0xcc79a7, 0x56b4e9, 0x6b7686}};
    }
    static Colours dark() {
        return {0x171b22, 0xe6eaf0,
                0x97a3b3, 0x2a313c,
                0x8793a5, {0xf0ad1f, 0x56b4e9, 0x1fbf92, 0xf07a2b, 0xdb8fba, 0xf0e442, 0x97a3b3}};
    }
    /// Widgets read this again on QEvent::PaletteChange.
    static Colours of(const QPalette& palette) {
        return palette.color(QPalette::Window).lightness() < 128 ? dark() : light();
    }
};

} // namespace carom::ui
