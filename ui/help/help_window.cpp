#include "ui/help/help_window.h"

#include "ui/help/markdown_view.h"
#include "ui/text/labels.h"
#include "ui/theme/icons.h"

#include <QDir>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QShortcut>

namespace carom::ui {
namespace {

enum PageRole { PageNameRole = Qt::UserRole, PageTextRole };

/// The pages about the window and the physics come first; the rest follow by name.
QStringList pageNames() {
    const QDir docs(":/docs");
    QStringList names{"user-guide.md",   "keys.md",        "sandbox-tools.md", "plots.md",
                      "measuring.md",    "lab-report.md",  "blocks.md",        "balls.md",
                      "balls-event.md",  "balls-step.md",  "heat.md",          "links.md",
                      "scene-format.md", "command-line.md"};
    names.removeIf([&](const QString& name) { return !docs.exists(name); });
    names += docs.entryList({"*.md"}, QDir::Files, QDir::Name);
    names.removeDuplicates();
    return names;
}

} // namespace

HelpWindow::HelpWindow(QWidget* parent)
    : QDialog(parent), search_(new QLineEdit), pages_(new QListWidget), view_(new MarkdownView) {
    setObjectName("helpWindow");
    setWindowTitle(tr("Carom Help"));
    resize(980, 620);
    search_->setObjectName("helpSearch");
    search_->setPlaceholderText(tr("Search"));
    search_->setClearButtonEnabled(true);
    pages_->setObjectName("helpPages");
    pages_->setWordWrap(true);

    pages_->setFixedWidth(30 * fontMetrics().averageCharWidth());
    pages_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    search_->setMaximumWidth(pages_->maximumWidth());
    view_->setObjectName("helpText");
    view_->setFrameShape(QFrame::StyledPanel);
    view_->document()->setDocumentMargin(18);
    QFont reading = font();
    reading.setPointSizeF(QFontInfo(reading).pointSizeF() + 1);
    view_->setFont(reading);

    auto* side = new QVBoxLayout;
    side->addWidget(search_);
    side->addWidget(pages_);
    if (!speaksEnglish())
        side->addWidget(helpLabel(tr("The manual is in English, and names the menus in English.")));
    auto* row = new QHBoxLayout(this);
    row->addLayout(side);
    row->addWidget(view_, 1);

    connect(pages_, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* page) {
        view_->showMarkdown(page == nullptr ? QString() : page->data(PageTextRole).toString());
        findNext();
    });
    connect(view_, &MarkdownView::pageRequested, this, &HelpWindow::showPage);
    connect(search_, &QLineEdit::textChanged, this, &HelpWindow::filterPages);
    connect(search_, &QLineEdit::returnPressed, this, &HelpWindow::findNext);
    new QShortcut(QKeySequence::Find, this, [this] { search_->setFocus(); });
    listPages();
}

void HelpWindow::showPage(const QUrl& link) {
    search_->clear();
    for (int row = 0; row < pages_->count(); ++row) {
        if (pages_->item(row)->data(PageNameRole) == link.fileName())
            pages_->setCurrentRow(row);
    }
    view_->scrollToHeading(link.fragment());
}

void HelpWindow::listPages() {
    for (const QString& name : pageNames()) {
        QFile file(":/docs/" + name);
        if (!file.open(QIODevice::ReadOnly | QIODevice::Text))
            continue;
        const QString text = QString::fromUtf8(file.readAll());
        auto* page =
            new QListWidgetItem(text.section('\n', 0, 0).remove('#').remove('`').trimmed(), pages_);
        page->setData(PageNameRole, name);
        page->setData(PageTextRole, text);
    }
    pages_->setCurrentRow(0);
}

void HelpWindow::filterPages(const QString& words) {
    QListWidgetItem* first = nullptr;
    for (int row = 0; row < pages_->count(); ++row) {
        QListWidgetItem* page = pages_->item(row);
        page->setHidden(!page->data(PageTextRole).toString().contains(words, Qt::CaseInsensitive));
        if (first == nullptr && !page->isHidden())
            first = page;
    }
    if (pages_->currentItem() == nullptr || pages_->currentItem()->isHidden())
        pages_->setCurrentItem(first);
    if (first == nullptr)
        view_->showMarkdown(tr("No page has these words."));
    view_->moveCursor(QTextCursor::Start);
    findNext();
}

void HelpWindow::findNext() {
    if (search_->text().isEmpty() || view_->find(search_->text()))
        return;
    view_->moveCursor(QTextCursor::Start);
    view_->find(search_->text());
}

void showAbout(QWidget* parent) {
    auto* box = new QMessageBox(parent);
    box->setObjectName("about");
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setWindowTitle(QObject::tr("About Carom"));
    box->setIconPixmap(programIcon().pixmap({72, 72}, box->devicePixelRatioF()));
    box->setText(
        QObject::tr("<h3>Carom %1</h3><p>A desktop lab for collisions.</p>"
                    "<p>Free software under the GNU General Public License, version 3. "
                    "It comes with no warranty.</p>"
                    "<p>Built with Qt %2, GMP, FLINT, oneTBB, Highway, toml++ and fmt.</p>")
            .arg(CAROM_VERSION, qVersion()));
    box->open();
}

} // namespace carom::ui
