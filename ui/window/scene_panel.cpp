#include "ui/window/scene_panel.h"

#include "ui/editor/lesson_names.h"
#include "ui/forms/short_form.h"
#include "ui/help/markdown_view.h"
#include "ui/objects/selection_form.h"
#include "ui/text/labels.h"
#include "ui/worker/controller.h"

#include <QAction>
#include <QPushButton>
#include <QScrollBar>
#include <QVBoxLayout>

namespace carom::ui {

ScenePanel::ScenePanel(Controller& controller, QWidget* parent)
    : QScrollArea(parent), form_(new ShortForm(controller)),
      selection_(new SelectionForm(controller)), buttons_(new QHBoxLayout) {
    QLabel* title = headingLabel({}, 1.25);
    title->setObjectName("sceneTitle");
    title->setWordWrap(true);
    title->setMinimumWidth(1); // one long word must not widen the panel
    auto* notes = new MarkdownView;
    notes->setObjectName("sceneNotes");
    notes->setAccessibleName(tr("Notes"));
    notes->blendIn();
    QLabel* warnings = helpLabel();
    warnings->setObjectName("lessonWarnings");
    warnings->setForegroundRole(QPalette::WindowText);
    warnings->setMinimumWidth(1);

    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(12, 10, 12, 6);
    column->setSpacing(10);
    column->addWidget(title);
    column->addWidget(warnings);
    column->addWidget(form_);
    column->addLayout(buttons_);
    buttons_->setSpacing(6);
    column->addWidget(selection_);
    column->addWidget(notes, 1);
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    Document& document = controller.document();
    const auto refresh = [title, notes, warnings, &document] {
        const Scene& scene = document.scene();
        const QString shown = document.secrets().title(scene);
        constexpr int threeLines = 900; // px
        title->setText(shown.isEmpty() ? editorOf(scene.experiment()).title
                                       : title->fontMetrics().elidedText(
                                             shown.left(1000), Qt::ElideRight, threeLines));
        notes->showMarkdown(document.secrets().notes(scene));
        constexpr qsizetype mostWarnings = 3;
        QStringList lines = lessonWarnings(scene);
        if (const qsizetype more = lines.size() - mostWarnings; more > 0)
            lines = lines.first(mostWarnings) << tr("And %1 more.").arg(more);
        warnings->setText(lines.join('\n'));
        warnings->setHidden(lines.isEmpty());
    };
    connect(&document, &Document::scriptChanged, this,
            [refresh, &document](Document::Source, const Script& before) {
                if (before.scene != document.script().scene)
                    refresh();
            });
    connect(&document, &Document::secretsChanged, this, refresh);
    refresh();
}

void ScenePanel::addRevealButton(QAction* action) {
    auto* button = new QPushButton;
    button->setObjectName("revealButton");
    button->setFocusPolicy(Qt::NoFocus);
    connect(button, &QPushButton::clicked, action, &QAction::trigger);
    auto* column = static_cast<QBoxLayout*>(widget()->layout());
    column->insertWidget(column->indexOf(form_) + 1, button);
    const auto mirror = [button, action] {
        button->setText(action->isChecked() ? tr("Hide Again") : tr("Reveal"));
        button->setToolTip(action->toolTip());
        button->setVisible(action->isEnabled());
    };
    connect(action, &QAction::changed, button, mirror);
    mirror();
}

void ScenePanel::addButton(QAction* action, const QString& text) {
    auto* button = new QPushButton(action->icon(), text);
    button->setToolTip(action->toolTip());
    button->setFocusPolicy(Qt::NoFocus);
    connect(button, &QPushButton::clicked, action, &QAction::trigger);
    buttons_->addWidget(button);
}

QSize ScenePanel::sizeHint() const {
    return {minimumSizeHint().width() + fontMetrics().height(), QScrollArea::sizeHint().height()};
}

QSize ScenePanel::minimumSizeHint() const {
    const int usual =
        fontMetrics().height() * (speaksEnglish() ? 20 : 23); // others' labels are longer
    const int needed =
        widget()->minimumSizeHint().width() + verticalScrollBar()->sizeHint().width();
    return {std::max(usual, needed), QScrollArea::minimumSizeHint().height()};
}

bool ScenePanel::event(QEvent* event) {
    if (event->type() == QEvent::LayoutRequest)
        updateGeometry();
    return QScrollArea::event(event);
}

} // namespace carom::ui
