#include "ui/help/markdown_view.h"

#include <QAbstractTextDocumentLayout>
#include <QDesktopServices>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>

namespace carom::ui {
namespace {

/// Laying out more would hold the window up.
constexpr qsizetype longestMarkdown = 200'000;

/// Qt would read an image from any path that the text names.
void replaceImages(QTextDocument& document) {
    const QString image(QChar::ObjectReplacementCharacter);
    for (QTextCursor at = document.find(image); !at.isNull(); at = document.find(image, at)) {
        const QString description = at.charFormat().stringProperty(QTextFormat::ImageAltText);
        QTextCharFormat italic;
        italic.setFontItalic(true);
        at.insertText("[" + (description.isEmpty() ? QObject::tr("image") : description) + "]",
                      italic);
    }
}

/// So that no line ends between a number and its unit, or before an equals sign.
void joinQuantities(const QTextBlock& block) {
    static const QRegularExpression gap(
        R"((?<=\d) (?=(mm?|m?s|k?g|J|N|Hz|rad)(?![\p{L}']))| (?== ))");
    QTextCursor cursor(block);
    for (const QRegularExpressionMatch& match : gap.globalMatch(block.text())) {
        cursor.setPosition(block.position() + static_cast<int>(match.capturedStart()));
        cursor.setPosition(cursor.position() + 1, QTextCursor::KeepAnchor);
        cursor.insertText(QChar(QChar::Nbsp));
    }
}

void styleBlock(const QTextBlock& block, const QPalette& palette) {
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    if (format.headingLevel() > 0) {
        format.setTopMargin(block.position() == 0 ? 0 : 18);
        format.setBottomMargin(6);
    } else if (format.hasProperty(QTextFormat::BlockCodeLanguage)) {
        format.setBackground(palette.midlight());
    } else {
        format.setLineHeight(112, QTextBlockFormat::ProportionalHeight);
        joinQuantities(block);
    }
    cursor.setBlockFormat(format);
}

void styleTable(QTextTable& table, const QPalette& palette) {
    QTextTableFormat format = table.format();
    format.setBorderCollapse(true);
    format.setBorder(0);
    format.setCellPadding(5);
    format.setTopMargin(6);
    format.setBottomMargin(8);
    table.setFormat(format);
    for (int at = 0; at < table.rows() * table.columns(); ++at) {
        QTextTableCell cell = table.cellAt(at / table.columns(), at % table.columns());
        QTextTableCellFormat ruled = cell.format().toTableCellFormat();
        ruled.setRightPadding(18);
        ruled.setBottomBorder(1);
        ruled.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
        ruled.setBottomBorderBrush(cell.row() == 0 ? palette.mid() : palette.midlight());
        cell.setFormat(ruled);
    }
}

} // namespace

MarkdownView::MarkdownView(QWidget* parent) : QTextBrowser(parent) {
    setOpenLinks(false);
    setFrameShape(NoFrame);
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
        if (link.scheme() == "https" || link.scheme() == "http")
            QDesktopServices::openUrl(link);
        else if (link.isRelative())
            Q_EMIT pageRequested(link);
    });
}

void MarkdownView::showMarkdown(const QString& markdown) {
    if (std::exchange(markdown_, markdown) != markdown)
        rebuild();
}

void MarkdownView::blendIn() {
    viewport()->setAutoFillBackground(false);
    document()->setDocumentMargin(0);
}

void MarkdownView::scrollToHeading(const QString& slug) {
    static const QRegularExpression punctuation(R"([^\w\- ])",
                                                QRegularExpression::UseUnicodePropertiesOption);
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 &&
            block.text().toLower().remove(punctuation).replace(' ', '-') == slug) {
            const QRectF area = document()->documentLayout()->blockBoundingRect(block);
            verticalScrollBar()->setValue(qRound(area.top()));
            return;
        }
    }
}

void MarkdownView::changeEvent(QEvent* event) {
    QTextBrowser::changeEvent(event);
    // The document holds the colours of its links and tables.
    if (event->type() == QEvent::PaletteChange && !markdown_.isEmpty())
        rebuild();
}

void MarkdownView::rebuild() {
    QString text = markdown_.left(longestMarkdown);
    if (text.size() < markdown_.size())
        text += tr("\n\n*The rest is too long to show here.*");

    // It has no layout, and so loads nothing, until it is handed to the view.
    auto* fresh = new QTextDocument(this);
    fresh->setUndoRedoEnabled(false);
    fresh->setDefaultFont(font());
    fresh->setMarkdown(text, QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectGitHub) |
                                 QTextDocument::MarkdownNoHTML);
    fresh->setDocumentMargin(document()->documentMargin());
    fresh->setIndentWidth(22);
    QTextCursor batch(fresh);
    batch.beginEditBlock();
    replaceImages(*fresh);
    for (QTextBlock block = fresh->begin(); block.isValid(); block = block.next())
        styleBlock(block, palette());
    for (QTextFrame* frame : fresh->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame))
            styleTable(*table, palette());
    }
    batch.endEditBlock();
    setDocument(fresh);
    delete std::exchange(shown_, fresh);
}

} // namespace carom::ui
