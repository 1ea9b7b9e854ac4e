#include "ui/theme/theme.h"

#include "ui/theme/colours.h"
#include "ui/theme/flat_style.h"

#include <QApplication>
#include <QSettings>
#include <QStyleHints>
#include <QToolTip>

namespace carom::ui {
namespace {

bool isDark(const QPalette& palette) {
    return Colours::of(palette).background == Colours::dark().background;
}

bool desktopIsDark() {
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    return QGuiApplication::styleHints()->colorScheme() == Qt::ColorScheme::Dark;
#else
    QApplication::setPalette(QPalette()); // sets no colour, so the desktop's come back
    return isDark(QApplication::palette());
#endif
}

QPalette themePalette(bool dark) {
    const Colours colours = dark ? Colours::dark() : Colours::light();
    const QColor window = dark ? 0x20252e : 0xf3f5f8;
    const QColor button = dark ? 0x2b323d : 0xffffff;
    const QColor outline = dark ? 0x3e4755 : 0xcbd2dc;
    const QColor disabled = dark ? 0x667180 : 0xa0a9b6;

    QPalette palette(button, window);
    palette.setColor(QPalette::Base, colours.background);
    palette.setColor(QPalette::AlternateBase, dark ? 0x1c2129 : 0xf7f9fb);
    palette.setColor(QPalette::Mid, outline);
    palette.setColor(QPalette::Midlight, colours.grid);
    palette.setColor(QPalette::PlaceholderText, colours.muted);
    palette.setColor(QPalette::Highlight, colours.accent());
    palette.setColor(QPalette::HighlightedText, colours.background);
    palette.setColor(QPalette::Link, colours.accent());
    palette.setColor(QPalette::LinkVisited, colours.accent());
    palette.setColor(QPalette::ToolTipBase, button);
    palette.setColor(QPalette::ToolTipText, colours.ink);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, colours.ink);
        palette.setColor(QPalette::Disabled, role, disabled);
    }
    palette.setColor(QPalette::Disabled, QPalette::Base, window);
    palette.setColor(QPalette::Disabled, QPalette::Light, Qt::transparent); // no etched text
    palette.setColor(QPalette::Disabled, QPalette::Highlight, disabled);
    return palette;
}

} // namespace

void applyTheme(Theme theme) {
    if (dynamic_cast<FlatStyle*>(QApplication::style()) == nullptr)
        QApplication::setStyle(new FlatStyle);
    const QPalette palette =
        themePalette(theme == Theme::System ? desktopIsDark() : theme == Theme::Dark);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

void chooseTheme(Theme theme) {
    QSettings().setValue("theme", static_cast<int>(theme));
    applyTheme(theme);
}

Theme chosenTheme() {
    const auto theme = static_cast<Theme>(QSettings().value("theme").toInt());
    return theme == Theme::Light || theme == Theme::Dark ? theme : Theme::System;
}

QColor errorColour(const QPalette& palette) {
    return isDark(palette) ? 0xff8a75 : 0xc0331a;
}

} // namespace carom::ui
