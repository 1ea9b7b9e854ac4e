#pragma once

#include "tests/support/scenes.h"
#include "tests/support/waiting.h"
#include "ui/pane/pane.h"
#include "ui/pane/pane_view.h"
#include "ui/worker/controller.h"

#include <QAction>
#include <QTest>

namespace carom::test {

/// A real pane on a real worker, shown and at the start of a scene.
struct PaneRig {
    explicit PaneRig(Scene scene) : document(std::move(scene)) {
        pane.resize(900, 500);
        pane.show();
        pane.activateWindow();
        pane.setFocus();
        waitUntil([this] { return pane.isActiveWindow() && controller.view(); }, "no view came");
    }

    void seek(const Goal& goal) {
        controller.seek(goal);
        waitUntil([this] { return controller.activity() == ui::Controller::Activity::Paused; },
                  "the seek never ended");
    }
    /// Returns once the worker has answered every order so far.
    void awaitWorker() {
        bool answered = false;
        controller.borrowRun(&pane, [&](const std::shared_ptr<Run>&) { answered = true; });
        waitUntil([&] { return answered; }, "the worker never answered");
    }
    [[nodiscard]] QAction& action(const QString& name) const {
        return *pane.findChild<QAction*>(name);
    }
    [[nodiscard]] QImage image() const { return view.viewport()->grab().toImage(); }
    [[nodiscard]] ui::Colours colours() const { return ui::Colours::of(pane.palette()); }

    ui::Document document;
    ui::Controller controller{document};
    ui::Pane pane{controller};
    ui::PaneView& view = *pane.findChild<ui::PaneView*>();
};

/// The smallest rectangle that holds every pixel of exactly that colour.
inline QRect extentOf(const QImage& image, const QColor& colour) {
    QRect extent;
    const QRgb wanted = colour.rgb();
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            if (image.pixel(x, y) == wanted)
                extent |= QRect(x, y, 1, 1);
    return extent;
}

} // namespace carom::test
