#include "ui/window/scene_panel.h"

#include "ui/editor/experiment_editor.h"
#include "ui/forms/short_form.h"
#include "ui/help/markdown_view.h"
#include "ui/text/labels.h"
#include "ui/worker/controller.h"

#include <QAction>
#include <QPushButton>
#include <QVBoxLayout>

namespace carom::ui {

ScenePanel::ScenePanel(Controller& controller, QWidget* parent)
    : QScrollArea(parent), form_(new ShortForm(controller)), buttons_(new QHBoxLayout) {
    QLabel* title = headingLabel({}, 1.25);
    title->setObjectName("sceneTitle");
    title->setWordWrap(true);
    title->setMinimumWidth(1); // one long word must not widen the panel
    auto* notes = new MarkdownView;
    notes->setObjectName("sceneNotes");
    notes->setAccessibleName(tr("Notes"));
    notes->blendIn();

    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(12, 10, 12, 6);
    column->setSpacing(10);
    column->addWidget(title);
    column->addWidget(form_);
    column->addLayout(buttons_);
    buttons_->setSpacing(6);
    column->addWidget(notes, 1);
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    const auto refresh = [title, notes, &controller] {
        const Scene& scene = controller.document().scene();
        constexpr int threeLines = 900; // px
        title->setText(scene.title.empty()
                           ? editorOf(scene.experiment()).title
                           : title->fontMetrics().elidedText(toQString(scene.title).left(1000),
                                                             Qt::ElideRight, threeLines));
        notes->showMarkdown(toQString(scene.notes));
    };
    connect(&controller.document(), &Document::scriptChanged, this, refresh);
    refresh();
}

void ScenePanel::addButton(QAction* action, const QString& text) {
    auto* button = new QPushButton(action->icon(), text);
    button->setToolTip(action->toolTip());
    button->setFocusPolicy(Qt::NoFocus);
    connect(button, &QPushButton::clicked, action, &QAction::trigger);
    buttons_->addWidget(button);
}

QSize ScenePanel::sizeHint() const {
    return {fontMetrics().height() * 21, QScrollArea::sizeHint().height()};
}

QSize ScenePanel::minimumSizeHint() const {
    return {fontMetrics().height() * 20, QScrollArea::minimumSizeHint().height()};
}

} // namespace carom::ui
