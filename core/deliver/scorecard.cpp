#include "core/deliver/scorecard.h"

#include "core/deliver/destination.h"
#include "core/deliver/scorecardpage.h"
#include "core/deliver/selection.h"
#include "core/review/records.h"

#include <QBuffer>
#include <QPdfWriter>
#include <QTextDocument>
#include <QTextDocumentFragment>

using namespace Qt::StringLiterals;

namespace earmark {
namespace {

QByteArray asPdf(const QString &page)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setCreator(u"Earmark"_s);
    writer.setPageMargins({});
    writer.setPageSize(QPageSize(QLocale().measurementSystem() == QLocale::ImperialUSSystem
                                     ? QPageSize::Letter
                                     : QPageSize::A4));
    QTextDocument document;
    document.setHtml(page);
    document.print(&writer);
    return buffer.data();
}

QByteArray inFormOf(const QString &suffix, const QString &page)
{
    if (suffix == u"pdf")
        return asPdf(page);
    if (suffix == u"txt")
        return (QTextDocumentFragment::fromHtml(page).toPlainText() + u'\n').toUtf8();
    return page.toUtf8();
}

/// The end of the id keeps two interviews of one candidate apart.
QString fileNameOf(const Record &record)
{
    static const QRegularExpression unsafe(uR"([^\p{L}\p{N}]+)"_s);
    const QString name = scorecardTitle(record).replace(unsafe, u" "_s).trimmed().left(60);
    return name + u' ' + record.recording.id.toString(QUuid::Id128).right(8);
}

} // namespace

Result<ExportReport> exportScorecards(Workspace &workspace, const Selection &selection,
                                      const Destination &destination)
{
    const QString suffix = destination.suffix();
    const bool isOneFile =
        !destination.isFile() || QStringList{"pdf", "html", "htm", "txt"}.contains(suffix);
    QStringList cards;
    QMap<QString, QByteArray> files;
    const auto add = [&](const Record &record) {
        if (isOneFile) {
            cards << scorecardOf(record);
            return;
        }
        const QString page = scorecardPage({scorecardOf(record)});
        for (const QString &each : {u"html"_s, u"pdf"_s})
            files.insert(fileNameOf(record) + u'.' + each, inFormOf(each, page));
    };
    return forEachRecord(workspace, selection.ids, add)
        .and_then([&] {
            return isOneFile ? destination.write(inFormOf(suffix, scorecardPage(cards)))
                             : destination.writeEach(files);
        })
        .transform([&selection] { return ExportReport{selection.ids.size()}; });
}

} // namespace earmark
