#include "core/deliver/scorecardpdf.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>

using namespace Qt::StringLiterals;

namespace earmark {
namespace {

constexpr int CssPixelsPerInch = 96;
constexpr int FooterHeight = 40;
constexpr int RoomForAHeading = 100; ///< And for the first lines under it.

struct Text
{
    Q_DECLARE_TR_FUNCTIONS(ScorecardPdf)
};

/// Keeps a heading with its text, and a paragraph or quote of ordinary length in one piece.
void breakPagesWell(QTextDocument &document)
{
    const double page = document.pageSize().height();
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        const QRectF place = document.documentLayout()->blockBoundingRect(block);
        const double needed = format.headingLevel() > 0 ? RoomForAHeading : place.height();
        if (needed < page / 4 && std::fmod(place.top(), page) + needed > page) {
            format.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
            QTextCursor(block).setBlockFormat(format);
        }
    }
}

void drawFooter(QPainter &painter, const QRectF &area, const QString &title, const QString &page)
{
    painter.setFont(QFont(u"sans-serif"_s, 8));
    painter.setPen(QColor(0x57606a));
    painter.drawText(
        area, Qt::AlignBottom | Qt::TextSingleLine,
        painter.fontMetrics().elidedText(title, Qt::ElideRight, int(area.width() * 0.8)));
    painter.drawText(area, Qt::AlignBottom | Qt::AlignRight, page);
}

void print(QPdfWriter &writer, QPainter &painter, const PrintedCard &card)
{
    const QSizeF body(writer.width(), writer.height() - FooterHeight);
    QTextDocument document;
    document.documentLayout()->setPaintDevice(&writer);
    document.setUseDesignMetrics(true);
    document.setHtml(scorecardPage({card}));
    document.setDocumentMargin(0);
    document.setPageSize(body);
    breakPagesWell(document);

    for (int page = 0; page < document.pageCount(); ++page) {
        if (page > 0)
            writer.newPage();
        drawFooter(painter, {0, body.height(), body.width(), FooterHeight}, card.title,
                   Text::tr("Page %L1 of %L2").arg(page + 1).arg(document.pageCount()));
        const QRectF shown(QPointF(0, page * body.height()), body);
        painter.translate(-shown.topLeft());
        // A line that only touches the page would be drawn too: unseen, but found by a search.
        document.drawContents(&painter, shown.adjusted(0, 0.5, 0, -0.5));
        painter.resetTransform();
    }
}

} // namespace

QByteArray scorecardPdf(const QList<PrintedCard> &cards)
{
    const bool usesLetter = QLocale().measurementSystem() == QLocale::ImperialUSSystem;
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setCreator(u"Earmark"_s);
    writer.setResolution(CssPixelsPerInch);
    writer.setPageLayout({QPageSize(usesLetter ? QPageSize::Letter : QPageSize::A4),
                          QPageLayout::Portrait,
                          {20, 20, 20, 15},
                          QPageLayout::Millimeter});
    QPainter painter(&writer);
    for (bool isFirst = true; const PrintedCard &card : cards) {
        if (!std::exchange(isFirst, false))
            writer.newPage();
        print(writer, painter, card);
    }
    painter.end();
    return buffer.data();
}

} // namespace earmark
