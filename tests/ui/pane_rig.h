#pragma once

#include "tests/support/scenes.h"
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
        QVERIFY(QTest::qWaitForWindowActive(&pane));
        QTRY_VERIFY(controller.view());
    }

    void seek(const Goal& goal) {
        controller.seek(goal);
        QTRY_COMPARE_WITH_TIMEOUT(controller.activity(), ui::Controller::Activity::Paused, 60'000);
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
