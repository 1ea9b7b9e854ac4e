#include "ui/window/gallery.h"

#include "ui/document/scene_files.h"
#include "ui/editor/experiment_editor.h"
#include "ui/help/markdown_view.h"
#include "ui/text/labels.h"
#include "ui/window/gallery_index.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>

namespace carom::ui {
namespace {

constexpr QSize thumbnailSize(172, 108);

const Preset& presetAt(int row) {
    return *exhibits()[static_cast<std::size_t>(row)].preset;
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

/// With a word in its top right corner.
Picture withBadge(Picture picture, const QString& word) {
    return [picture = std::move(picture), word](QPainter& painter, QSizeF size,
                                                const Colours& colours) {
        picture(painter, size, colours);
        const Canvas canvas{painter, {{}, size}, colours, 11};
        const double width = canvas.widthOf(word, 1, true) + 10;
        const QRectF badge(size.width() - width - 5, 5, width, 16);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colours.series[Red]);
        painter.drawRoundedRect(badge, 4, 4);
        canvas.text(badge.center(), Qt::AlignCenter, word, colours.background, 1, true);
    };
}

} // namespace

Gallery::Gallery(QWidget* parent)
    : QDialog(parent), search_(new QLineEdit), topics_(new QListWidget), list_(new QListWidget),
      title_(headingLabel({}, 1.25)), notes_(new MarkdownView) {
    setObjectName("gallery");
    setWindowTitle(tr("Gallery"));
    resize(1240, 640);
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
    notes_->setFixedWidth(18 * fontMetrics().height());
    title_->setMaximumWidth(notes_->maximumWidth());

    QPixmap blank(thumbnailSize);
    blank.fill(palette().color(QPalette::AlternateBase));
    for (const Exhibit& exhibit : exhibits()) {
        auto* item =
            new QListWidgetItem(thumbnailIcon(blank, palette()), exhibit.preset->title, list_);
        item->setSizeHint(thumbnailSize + QSize(10, 2 * fontMetrics().height() + 12));
    }

    listTopics();

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    auto* side = new QVBoxLayout;
    side->setSpacing(8);
    side->addWidget(title_);
    side->addWidget(notes_, 1);
    side->addWidget(buttons);
    auto* grid = new QGridLayout(this);
    grid->setHorizontalSpacing(14);
    grid->addWidget(search_, 0, 0, 1, 2);
    grid->addWidget(topics_, 1, 0);
    grid->addWidget(list_, 1, 1);
    grid->addLayout(side, 0, 2, 2, 1);
    grid->setColumnStretch(1, 1);

    connect(search_, &QLineEdit::textChanged, this, [this] {
        topics_->setCurrentRow(0); // a search is of every topic
        filter();
    });
    connect(topics_, &QListWidget::currentRowChanged, this, [this](int row) {
        const QSignalBlocker quiet(search_);
        if (row > 0)
            search_->clear();
        filter();
    });
    connect(list_, &QListWidget::currentRowChanged, this, &Gallery::showNotes);
    connect(list_, &QListWidget::itemDoubleClicked, this, &Gallery::accept);
    connect(buttons, &QDialogButtonBox::accepted, this, &Gallery::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&runner_, &Job::progressed, this, &Gallery::drawThumbnails);
    connect(&runner_, &Job::stopped, this, &Gallery::drawThumbnails);
    connect(&runner_, &Job::failed, title_, &QLabel::setText);
    list_->setCurrentRow(0);
    startThumbnails();
}

void Gallery::listTopics() {
    QStringList topics{tr("All topics")};
    for (const Exhibit& exhibit : exhibits())
        topics.append(exhibit.topic);
    topics.removeDuplicates();
    topics_->setObjectName("galleryTopics");
    topics_->setAccessibleName(tr("Topics"));
    topics_->addItems(topics);
    topics_->setFixedWidth(topics_->sizeHintForColumn(0) + 16);
    for (int row = 0; row < topics_->count(); ++row)
        topics_->item(row)->setSizeHint({0, 2 * fontMetrics().height()});
    topics_->setCurrentRow(0);
}

void Gallery::accept() {
    const int row = list_->currentRow();
    if (row < 0)
        return;
    QDialog::accept();
    Q_EMIT chosen(presetAt(row).path);
}

void Gallery::startThumbnails() {
    runner_.start([this](const Monitor& monitor) {
        for (const Exhibit& exhibit : exhibits()) {
            const Script script = Script::of(loadScene(exhibit.preset->path));
            const Picture run =
                editorOf(exhibit.preset->experiment).thumbnail(script, exhibit.seconds, monitor);
            pictures_.post(script.scene->settings.engine == EngineKind::Naive
                               ? withBadge(run, tr("naive"))
                               : run);
            monitor.check();
        }
    });
}

void Gallery::drawThumbnails() {
    for (const Picture& picture : pictures_.collect()) {
        constexpr int finer = 2; // so that the smallest balls keep their shade
        const QImage large =
            renderImage(picture, {thumbnailSize, qRound(96 * finer * devicePixelRatioF()),
                                  Colours::of(palette())});
        QPixmap pixmap = QPixmap::fromImage(large.scaled(
            thumbnailSize * devicePixelRatioF(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        pixmap.setDevicePixelRatio(devicePixelRatioF());
        list_->item(thumbnails_++)->setIcon(thumbnailIcon(pixmap, palette()));
    }
}

void Gallery::filter() {
    int first = -1;
    for (int row = list_->count() - 1; row >= 0; --row) {
        const Preset& preset = presetAt(row);
        const QString& topic = exhibits()[std::size_t(row)].topic;
        const QStringList about{preset.name, preset.title, preset.notes, topic,
                                toQString(experimentName(preset.experiment))};
        const bool matches =
            (topics_->currentRow() <= 0 || topics_->currentItem()->text() == topic) &&
            about.join('\n').contains(search_->text().trimmed(), Qt::CaseInsensitive);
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
