#pragma once

#include "tests/support/sandbox.h"
#include "tests/support/waiting.h"
#include "tests/support/window_driver.h"
#include "tests/support/window_text.h"
#include "ui/pane/pane_view.h"
#include "ui/plots/plot_table.h"

namespace carom::test {

/// The window on a sandbox, worked with the mouse in the world's coordinates.
struct Workshop : WindowDriver {
    explicit Workshop(const std::string& text) : WindowDriver(sandboxScene(text)) { settle(); }

    [[nodiscard]] const balls::World& world() const { return controller.view()->frame.balls(); }
    [[nodiscard]] QWidget* surface() const { return find<ui::PaneView>().viewport(); }
    [[nodiscard]] QPoint pixel(Vec2 at) const {
        QCoreApplication::processEvents(); // the layout may be about to change
        return find<ui::PaneView>().camera().toPixel(at).toPoint();
    }
    [[nodiscard]] QColor colourAt(Vec2 at) const {
        const QPoint where = pixel(at);
        return surface()->grab().toImage().pixelColor(where);
    }
    [[nodiscard]] QString paneText() const { return paintedText(*surface()).join('\n'); }
    [[nodiscard]] bool shows(const QString& name) const {
        QCoreApplication::processEvents();
        const auto* widget = window.findChild<QWidget*>(name);
        return widget != nullptr && widget->isVisible();
    }

    void drag(const std::vector<Vec2>& path, Qt::MouseButton button = Qt::LeftButton) const {
        QTest::mousePress(surface(), button, {}, pixel(path.front()));
        for (const Vec2 point : path)
            QTest::mouseMove(surface(), pixel(point), 1);
        QTest::mouseRelease(surface(), button, {}, pixel(path.back()));
    }
    /// Waits for the run to take what `act` does.
    void change(const std::function<void()>& act) {
        const Script before = document.script();
        act();
        waitUntil([&] { return document.script() != before; }, "nothing changed");
        // A drag may send several edits, and the worker answers in order.
        bool answered = false;
        QObject context;
        controller.borrowRun(&context, [&](const auto& /*run*/) { answered = true; });
        waitUntil([&] { return answered; }, "the worker never answered");
        settle();
    }
    void draw(const std::vector<Vec2>& path) {
        change([&] { drag(path); });
    }
    void set(const QString& field, const QString& text) {
        change([&] { type(field, text); });
    }
    void runTo(double seconds) {
        controller.seek(Goal::atTime(Rational(seconds)));
        settle();
    }
    [[nodiscard]] ui::Figure figure(const QString& name) const {
        return ui::findPlot(name, *controller.view()).make(*controller.view());
    }
};

} // namespace carom::test
