#include "ui/theme/icons.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace carom::ui {
namespace {

QPixmap drawIcon(const QString& name, QSize size) {
    QPixmap pixmap(size);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    QSvgRenderer(":/resources/icons/" + name + ".svg").render(&painter);
    return pixmap;
}

class TintedIconEngine final : public QIconEngine {
public:
    explicit TintedIconEngine(QString name) : name_(std::move(name)) {}

    [[nodiscard]] QIconEngine* clone() const override { return new TintedIconEngine(name_); }
    QString iconName() override { return name_; }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const int side = std::min(size.width(), size.height());
        const QColor tint = QGuiApplication::palette().color(
            mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active, QPalette::ButtonText);
        const QString key = QString("carom/%1/%2/%3").arg(name_).arg(side).arg(tint.rgba());
        QPixmap pixmap;
        if (side <= 0 || QPixmapCache::find(key, &pixmap))
            return pixmap;
        pixmap = drawIcon(name_, {side, side});
        QPainter painter(&pixmap);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(pixmap.rect(), tint);
        painter.end();
        QPixmapCache::insert(key, pixmap);
        return pixmap;
    }

    void paint(QPainter* painter, const QRect& area, QIcon::Mode mode,
               QIcon::State state) override {
        const int side = std::min(area.width(), area.height());
        QRect square(0, 0, side, side);
        square.moveCenter(area.center());
        const QSize pixels = square.size() * painter->device()->devicePixelRatioF();
        painter->drawPixmap(square, pixmap(pixels, mode, state));
    }

private:
    QString name_;
};

} // namespace

QIcon themedIcon(const QString& name) {
    return QIcon(new TintedIconEngine(name));
}

QIcon programIcon() {
    QIcon icon;
    for (const int side : {16, 32, 64, 128, 256})
        icon.addPixmap(drawIcon("carom", {side, side}));
    return icon;
}

} // namespace carom::ui
