#include "ui/forms/colour_field.h"

#include "core/balls/appearance.h"

#include <QColorDialog>
#include <QMenu>
#include <QPainter>

namespace carom::ui {
namespace {

/// An empty ring for text that is no colour.
QIcon swatchOf(const QString& text) {
    QPixmap picture(32, 32);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Qt::gray, 2));
    if (const auto colour = balls::Colour::parse(text.toStdString()))
        painter.setBrush(QColor(colour->rgb()));
    painter.drawEllipse(2, 2, 28, 28);
    return picture;
}

} // namespace

ColourField::ColourField() {
    setPlaceholderText(tr("Automatic"));
    QAction* swatch = addAction(swatchOf({}), LeadingPosition);
    swatch->setObjectName("chooseColour");
    swatch->setToolTip(tr("Choose a colour"));
    connect(swatch, &QAction::triggered, this, &ColourField::offerColours);
    connect(this, &QLineEdit::textChanged, swatch,
            [swatch](const QString& text) { swatch->setIcon(swatchOf(text)); });
}

void ColourField::offerColours() {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    // Okabe and Ito's, which colour-blind people can tell apart, then white and none.
    for (const auto& [name, hex] : {std::pair(tr("Red"), "#d55e00"),
                                    {tr("Orange"), "#e69f00"},
                                    {tr("Yellow"), "#f0e442"},
                                    {tr("Green"), "#009e73"},
                                    {tr("Sky blue"), "#56b4e9"},
                                    {tr("Blue"), "#0072b2"},
                                    {tr("Pink"), "#cc79a7"},
                                    {tr("Black"), "#000000"},
                                    {tr("White"), "#ffffff"},
                                    {tr("Automatic"), ""}})
        menu->addAction(swatchOf(hex), name, this, [this, colour = hex] { choose(colour); });
    menu->addAction(tr("Other…"), this, [this] {
        auto* dialog = new QColorDialog(QColor(text()), this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &QColorDialog::colorSelected, this,
                [this](const QColor& colour) { choose(colour.name()); });
        dialog->open();
    });
    menu->popup(mapToGlobal(rect().bottomLeft()));
}

void ColourField::choose(const QString& colour) {
    setText(colour);
    setModified(true);
    Q_EMIT editingFinished();
}

} // namespace carom::ui
