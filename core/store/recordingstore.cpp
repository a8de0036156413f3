#include "core/store/recordingstore.h"

#include "core/model/lane.h"
#include "core/store/database.h"
#include "core/store/jobstore.h"

namespace earmark {
namespace {

constexpr qsizetype ShortestId = 4;

Recording readRecording(const Columns &row)
{
    Recording recording;
    row.read("id", recording.id);
    row.read("name", recording.name);
    row.read("sha256", recording.sha256);
    row.read("medium", recording.medium);
    row.read("tenant", recording.tenant);
    row.read("form", recording.formId);
    row.read("engine", recording.engine);
    row.read("extractor", recording.extractor);
    row.read("locale", recording.locale);
    row.read("recorded", recording.recorded);
    row.read("recorded_source", recording.recordedSource);
    row.read("duration", recording.duration);
    row.read("added_at", recording.added);
    row.read("copy_removed_at", recording.copyRemoved);
    row.read("transcript_removed_at", recording.transcriptRemoved);
    return recording;
}

Digest readDigest(const Columns &row)
{
    Digest digest;
    row.read("review", digest.review);
    row.read("on_hold", digest.onHold);
    row.read("headline", digest.headline);
    row.read("figure", digest.figure);
    row.read("currency", digest.currency);
    row.read("to_check", digest.toCheck);
    return digest;
}

/// Quotes each word, so that nothing a person types is taken for FTS5's own syntax.
QString prefixQuery(const QString &words)
{
    QStringList terms = words.simplified().split(u' ');
    for (QString &term : terms)
        term = u'"' + term.replace(u'"', u' ') + "\"*";
    return terms.join(u' ');
}

} // namespace

RecordingStore::RecordingStore(Database &database)
    : m_database(database)
{
}

void RecordingStore::insert(const Recording &recording)
{
    m_database.execute("INSERT INTO recordings (id, name, sha256, medium, tenant, form, engine, "
                       "extractor, locale, recorded, recorded_source, added_at) "
                       "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                       recording.id, recording.name, recording.sha256, recording.medium,
                       recording.tenant, recording.formId, recording.engine, recording.extractor,
                       recording.locale, recording.recorded, recording.recordedSource,
                       recording.added);
    setDigest(recording.id, {}, recording.name);
}

Result<Recording> RecordingStore::find(RecordId id)
{
    return summary(id).transform([](const RecordSummary &found) { return found.recording; });
}

std::optional<RecordId> RecordingStore::findSameContent(const Recording &recording)
{
    return m_database.value<std::optional<RecordId>>(
        "SELECT id FROM recordings WHERE sha256 = ? AND tenant = ? AND form = ? AND medium = ? "
        "LIMIT 1",
        recording.sha256, recording.tenant, recording.formId, recording.medium);
}

Result<RecordId> RecordingStore::resolve(const QString &id)
{
    if (const RecordId whole(id); !whole.isNull())
        return find(whole).transform([&](const Recording &) { return whole; });

    const QString part = id.toLower();
    const auto matches = m_database.values<RecordId>(
        "SELECT id FROM recordings WHERE ? IN (substr(id, 1, ?), substr(id, ?)) LIMIT 2", part,
        part.size(), -part.size());
    if (matches.isEmpty() || part.size() < ShortestId)
        return std::unexpected(notFound(id));
    if (matches.size() > 1)
        return fail(ErrorKind::Input, tr("Several records match “%1”. Give the whole id.").arg(id));
    return matches.first();
}

void RecordingStore::setEngine(RecordId id, const QString &engine)
{
    m_database.execute("UPDATE recordings SET engine = ? WHERE id = ?", engine, id);
}

void RecordingStore::setExtractor(RecordId id, const QString &extractor)
{
    m_database.execute("UPDATE recordings SET extractor = ? WHERE id = ?", extractor, id);
}

void RecordingStore::setDescription(RecordId id, const QString &description)
{
    m_database.execute("UPDATE recordings SET description = ? WHERE id = ?", description, id);
}

QString RecordingStore::description(RecordId id)
{
    return m_database.value<QString>("SELECT description FROM recordings WHERE id = ?", id);
}

void RecordingStore::setFiling(RecordId id, const Filing &filing)
{
    m_database.execute("UPDATE recordings SET form = ?, tenant = ?, locale = ?, recorded = ?, "
                       "recorded_source = ? WHERE id = ?",
                       filing.formId, filing.tenant, filing.locale, filing.recorded,
                       filing.recordedSource, id);
    m_database.execute("UPDATE jobs SET job_tenant = ? WHERE record = ?", filing.tenant, id);
}

void RecordingStore::setExcerpt(RecordId id, TimeSpan excerpt)
{
    m_database.execute("UPDATE recordings SET excerpt_start = ?, excerpt_end = ? WHERE id = ?",
                       excerpt.start, excerpt.end, id);
}

std::optional<TimeSpan> RecordingStore::excerpt(RecordId id)
{
    return m_database.selectOne(
        [](const Columns &row) {
            return TimeSpan{row.get<Millis>("excerpt_start"), row.get<Millis>("excerpt_end")};
        },
        "SELECT * FROM recordings WHERE id = ? AND excerpt_end IS NOT NULL", id);
}

void RecordingStore::setDuration(RecordId id, Millis duration)
{
    m_database.execute("UPDATE recordings SET duration = ? WHERE id = ?", duration, id);
}

void RecordingStore::setTaggedDate(RecordId id, QDate recorded)
{
    m_database.execute("UPDATE recordings SET recorded = ?, recorded_source = ? "
                       "WHERE id = ? AND recorded_source <> ?",
                       recorded, DateSource::Tags, id, DateSource::Person);
}

void RecordingStore::setDigest(RecordId id, const Digest &digest, const QString &searchText)
{
    const qint64 seq = sequenceOf(id);
    m_database.execute("REPLACE INTO digests (recording, review, on_hold, headline, figure, "
                       "currency, to_check) VALUES (?, ?, ?, ?, ?, ?, ?)",
                       seq, digest.review, digest.onHold, digest.headline, digest.figure,
                       digest.currency, digest.toCheck);
    m_database.execute("REPLACE INTO search (rowid, words) VALUES (?, ?)", seq, searchText);
}

template <class... Args>
QList<RecordSummary> RecordingStore::selectSummaries(const QString &clause, const Args &...args)
{
    QHash<QString, Hold> holds = JobStore(m_database).holds();
    holds[TeamLane] = {{ErrorKind::Policy, tr("It was handed to the team's workers.")}};
    return m_database.select(
        [&holds](const Columns &row) {
            RecordSummary summary{readRecording(row), JobStore::read(row), {}, readDigest(row)};
            if (summary.job.state == JobState::Pending && holds.contains(summary.job.lane))
                summary.hold = holds[summary.job.lane];
            return summary;
        },
        "SELECT * FROM recordings JOIN digests ON recording = seq "
        "JOIN jobs ON job = (SELECT max(job) FROM jobs WHERE record = id "
        "AND stage NOT IN ('delete', 'deliver')) "
            + clause,
        args...);
}

QList<RecordSummary> RecordingStore::summaries()
{
    return selectSummaries("ORDER BY seq");
}

QList<RecordSummary> RecordingStore::unfinished()
{
    return selectSummaries("WHERE id IN (SELECT record FROM jobs WHERE state = 'pending' "
                           "UNION ALL SELECT record FROM jobs WHERE state = 'running') "
                           "AND finished_at IS NULL");
}

Result<RecordSummary> RecordingStore::summary(RecordId id)
{
    const QList<RecordSummary> found = selectSummaries("WHERE id = ?", id);
    if (found.isEmpty())
        return std::unexpected(notFound(id.toString(QUuid::WithoutBraces)));
    return found.first();
}

QList<RecordId> RecordingStore::search(const QString &words)
{
    return m_database.values<RecordId>(
        "SELECT id FROM search JOIN recordings ON seq = search.rowid WHERE search MATCH ?",
        prefixQuery(words));
}

void RecordingStore::setDuplicateKeys(RecordId id, const QList<QByteArray> &keys)
{
    const qint64 seq = sequenceOf(id);
    m_database.execute("DELETE FROM duplicate_keys WHERE recording = ?", seq);
    for (const QByteArray &key : keys)
        m_database.execute("REPLACE INTO duplicate_keys (key, recording) VALUES (?, ?)", key, seq);
}

std::optional<Duplicate> RecordingStore::findDuplicate(RecordId id, const QByteArray &key)
{
    const qint64 seq = sequenceOf(id);
    // An earlier twin ends the search at once, however many share the key.
    const auto find = [&](const char *condition, bool comesFirst) {
        return m_database.selectOne(
            [comesFirst](const Columns &row) {
                return Duplicate{row.get<RecordId>("id"), row.get<QString>("name"), comesFirst};
            },
            QString("SELECT id, name FROM duplicate_keys JOIN digests USING (recording) "
                    "JOIN recordings ON seq = recording WHERE key = ? AND %1 LIMIT 1")
                .arg(condition),
            key, seq);
    };
    return find("recording < ? AND review <> 'rejected'", true)
        .or_else([&] { return find("recording > ? AND review = 'accepted'", true); })
        .or_else([&] { return find("recording > ? AND review = 'open'", false); });
}

qint64 RecordingStore::sequenceOf(RecordId id)
{
    return m_database.value<qint64>("SELECT seq FROM recordings WHERE id = ?", id);
}

Error RecordingStore::notFound(const QString &id)
{
    return {ErrorKind::Input, tr("There is no record “%1” in this workspace.").arg(id)};
}

} // namespace earmark
