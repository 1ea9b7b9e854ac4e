#include "ui/window/gallery.h"

#include "core/run/run.h"
#include "ui/document/presets.h"
#include "ui/document/scene_files.h"
#include "ui/editor/experiment_editor.h"
#include "ui/help/markdown_view.h"
#include "ui/pane/pane_export.h"
#include "ui/text/labels.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>

namespace carom::ui {
namespace {

constexpr QSize thumbnailSize(180, 112);

const Preset& presetAt(int row) {
    return presets()[static_cast<std::size_t>(row)];
}

QPixmap framed(QPixmap pixmap, const QColor& colour, double width) {
    QPainter painter(&pixmap);
    painter.setPen(QPen(colour, 2 * width)); // its outer half falls outside
    painter.drawRect(QRectF(QPointF(), thumbnailSize));
    painter.end();
    return pixmap;
}

/// Selected, it gets a frame: the usual tint would hide what it shows.
QIcon thumbnailIcon(const QPixmap& pixmap, const QPalette& palette) {
    QIcon icon(framed(pixmap, palette.color(QPalette::Mid), 1));
    icon.addPixmap(framed(pixmap, palette.color(QPalette::Highlight), 3), QIcon::Selected);
    return icon;
}

} // namespace

Gallery::Gallery(QWidget* parent)
    : QDialog(parent), search_(new QLineEdit), list_(new QListWidget),
      title_(headingLabel({}, 1.25)), notes_(new MarkdownView) {
    setObjectName("gallery");
    setWindowTitle(tr("Gallery"));
    resize(1110, 620);
    search_->setObjectName("gallerySearch");
    search_->setPlaceholderText(tr("Search: blocks, gas, energy…"));
    search_->setClearButtonEnabled(true);
    list_->setObjectName("presets");
    list_->setViewMode(QListView::IconMode);
    list_->setMovement(QListView::Static);
    list_->setResizeMode(QListView::Adjust);
    list_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list_->setIconSize(thumbnailSize);
    list_->setSpacing(4);
    list_->setWordWrap(true);
    title_->setWordWrap(true);
    notes_->blendIn();
    notes_->setFixedWidth(19 * fontMetrics().height());
    title_->setMaximumWidth(notes_->maximumWidth());

    QPixmap blank(thumbnailSize);
    blank.fill(palette().color(QPalette::AlternateBase));
    for (const Preset& preset : presets()) {
        auto* item = new QListWidgetItem(thumbnailIcon(blank, palette()), preset.title, list_);
        item->setSizeHint(thumbnailSize + QSize(10, 2 * fontMetrics().height() + 12));
    }

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    auto* side = new QVBoxLayout;
    side->setSpacing(8);
    side->addWidget(title_);
    side->addWidget(notes_, 1);
    side->addWidget(buttons);
    auto* grid = new QGridLayout(this);
    grid->setHorizontalSpacing(14);
    grid->addWidget(search_, 0, 0);
    grid->addWidget(list_, 1, 0);
    grid->addLayout(side, 0, 1, 2, 1);
    grid->setColumnStretch(0, 1);

    connect(search_, &QLineEdit::textChanged, this, &Gallery::filter);
    connect(list_, &QListWidget::currentRowChanged, this, &Gallery::showNotes);
    connect(list_, &QListWidget::itemDoubleClicked, this, &Gallery::accept);
    connect(buttons, &QDialogButtonBox::accepted, this, &Gallery::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&glimpser_, &Job::progressed, this, &Gallery::drawThumbnails);
    connect(&glimpser_, &Job::stopped, this, &Gallery::drawThumbnails);
    connect(&glimpser_, &Job::failed, title_, &QLabel::setText);
    list_->setCurrentRow(0);
    startGlimpses();
}

void Gallery::accept() {
    const int row = list_->currentRow();
    if (row < 0)
        return;
    QDialog::accept();
    Q_EMIT chosen(presetAt(row).path);
}

void Gallery::startGlimpses() {
    glimpser_.start([this](const Monitor& monitor) {
        for (const Preset& preset : presets()) {
            const Script script = Script::of(loadScene(preset.path));
            Run run(script);
            // A crowd gets as far as a few slices go.
            const Goal goal = Goal::atTime(editorOf(preset.experiment).thumbnailSeconds);
            for (int slices = 15; slices > 0 && run.advance(goal) == Stop::Budget; --slices)
                monitor.check();
            glimpses_.post({*script.scene, run.frame()});
            monitor.check();
        }
    });
}

void Gallery::drawThumbnails() {
    for (const Glimpse& glimpse : glimpses_.collect())
        drawThumbnail(thumbnails_++, glimpse);
}

void Gallery::drawThumbnail(int row, const Glimpse& glimpse) {
    // Laid out as a pane of this many times the size, so that its labels keep in proportion.
    constexpr double shrink = 2.25;
    const QImage large = renderImage(
        panePicture(glimpse.scene, glimpse.frame),
        {thumbnailSize * shrink, qRound(96 * devicePixelRatioF()), Colours::of(palette())});
    QPixmap pixmap = QPixmap::fromImage(large.scaled(
        thumbnailSize * devicePixelRatioF(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    pixmap.setDevicePixelRatio(devicePixelRatioF());
    list_->item(row)->setIcon(thumbnailIcon(pixmap, palette()));
}

void Gallery::filter(const QString& words) {
    int first = -1;
    for (int row = list_->count() - 1; row >= 0; --row) {
        const Preset& preset = presetAt(row);
        const QStringList about{preset.name, preset.title, preset.notes,
                                toQString(experimentName(preset.experiment))};
        const bool matches = about.join('\n').contains(words.trimmed(), Qt::CaseInsensitive);
        list_->setRowHidden(row, !matches);
        if (matches)
            first = row;
    }
    list_->setCurrentRow(first);
}

void Gallery::showNotes(int row) {
    title_->setText(row < 0 ? tr("No preset has these words") : presetAt(row).title);
    notes_->showMarkdown(row < 0 ? QString() : presetAt(row).notes);
}

} // namespace carom::ui
