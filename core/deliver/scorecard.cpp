#include "core/deliver/scorecard.h"

#include "core/deliver/destination.h"
#include "core/deliver/scorecardpdf.h"
#include "core/deliver/selection.h"
#include "core/review/records.h"

#include <QTextDocumentFragment>

using namespace Qt::StringLiterals;

namespace earmark {
namespace {

QByteArray inFormOf(const QString &suffix, const QList<PrintedCard> &cards)
{
    if (suffix == u"pdf")
        return scorecardPdf(cards);
    const QString page = scorecardPage(cards);
    if (suffix == u"txt")
        return (QTextDocumentFragment::fromHtml(page).toPlainText() + u'\n').toUtf8();
    return page.toUtf8();
}

/// The end of the id keeps two interviews of one candidate apart.
QString fileNameOf(QString title, RecordId id)
{
    static const QRegularExpression unsafe(uR"([^\p{L}\p{N}]+)"_s);
    const QString name = title.replace(unsafe, u" "_s).trimmed().left(60);
    return name + u' ' + id.toString(QUuid::Id128).right(8);
}

} // namespace

Result<ExportReport> exportScorecards(Workspace &workspace, const Selection &selection,
                                      const Destination &destination)
{
    const QString suffix = destination.suffix();
    const bool isOneFile =
        !destination.isFile() || QStringList{"pdf", "html", "htm", "txt"}.contains(suffix);
    QList<PrintedCard> cards;
    QMap<QString, QByteArray> files;
    const auto add = [&](const Record &record) {
        const PrintedCard card = scorecardOf(record);
        if (isOneFile) {
            cards << card;
            return;
        }
        for (const QString &each : {u"html"_s, u"pdf"_s})
            files.insert(fileNameOf(card.title, record.recording.id) + u'.' + each,
                         inFormOf(each, {card}));
    };
    return forEachRecord(workspace, selection.ids, add)
        .and_then([&] {
            return isOneFile ? destination.write(inFormOf(suffix, cards))
                             : destination.writeEach(files);
        })
        .transform([&selection] { return ExportReport{selection.ids.size()}; });
}

} // namespace earmark
