#include "core/team/wire.h"

namespace earmark {
namespace {

template <class T>
QJsonValue toJson(const T &value)
{
    return QJsonValue::fromVariant(toColumn(value));
}

QJsonValue toJson(const std::optional<Job> &job)
{
    if (!job)
        return {};
    return QJsonObject{{"stage", toJson(job->stage)},
                       {"lane", job->lane},
                       {"state", toJson(job->state)},
                       {"attempts", job->attempts},
                       {"failure_kind", job->failure ? nameOf(job->failure->kind) : QString()},
                       {"failure_message", job->failure ? job->failure->message : QString()}};
}

QJsonObject toJson(const Item &item)
{
    return {{"id", item.id},
            {"kind", toJson(item.kind)},
            {"is_sealed", item.isSealed},
            {"facts", item.facts},
            {"body", item.body}};
}

QJsonObject toJson(const Parcel &parcel)
{
    QJsonArray items;
    for (const Item &item : parcel.items)
        items.append(toJson(item));
    return {{"id", toJson(parcel.id)},
            {"tenant", parcel.tenant},
            {"form", parcel.formId},
            {"data_class", toJson(parcel.dataClass)},
            {"version", toJson(parcel.version)},
            {"recording", parcel.recording},
            {"job", toJson(parcel.job)},
            {"is_copy_removed", parcel.isCopyRemoved},
            {"is_transcript_removed", parcel.isTranscriptRemoved},
            {"fits", parcel.fits},
            {"submits", parcel.submitsScorecard},
            {"lease", toJson(parcel.lease)},
            {"items", items}};
}

Parcel readParcel(const Postgres::Row &row)
{
    Job job{.stage = row.get<Stage>("stage"),
            .lane = row.get<QString>("lane"),
            .state = row.get<JobState>("state"),
            .attempts = row.get<int>("attempts")};
    if (job.state == JobState::Failed)
        job.failure =
            Error{row.get<ErrorKind>("failure_kind"), row.get<QString>("failure_message")};
    return {.id = row.get<RecordId>("id"),
            .tenant = row.get<QString>("tenant"),
            .dataClass = row.get<DataClass>("data_class"),
            .version = row.get<qint64>("version"),
            .recording = row.get<QString>("recording"),
            .job = job,
            .isCopyRemoved = row.get<bool>("is_copy_removed"),
            .isTranscriptRemoved = row.get<bool>("is_transcript_removed"),
            .fits = !row.get<std::optional<QString>>("keeper")};
}

std::pair<RecordId, Item> readItem(const Postgres::Row &row)
{
    return {row.get<RecordId>("record"),
            {row.get<QString>("id"), row.get<ItemKind>("kind"), row.get<QString>("facts"),
             row.get<QString>("body"), row.get<QString>("author")}};
}

} // namespace

QList<Heading> listChanges(Postgres &server, const QString &since)
{
    return server.select(
        [](const Postgres::Row &row) {
            return Heading{row.get<RecordId>("id"), row.get<qint64>("version"),
                           row.get<qint64>("bytes")};
        },
        // A worker's wider view is for its leases.
        "SELECT id, version, bytes FROM earmark.records WHERE earmark.is_news(changed, $1) "
        "AND coalesce(keeper = session_user, true) ORDER BY id",
        since);
}

QList<Parcel> fetchParcels(Postgres &server, const QList<RecordId> &ids, const QStringList &except)
{
    QList<Parcel> parcels = server.select(readParcel,
                                          "SELECT * FROM earmark.records, jsonb_to_record(job) AS "
                                          "(stage text, lane text, state text, "
                                          "attempts integer, failure_kind text, failure_message "
                                          "text) WHERE id = ANY ($1) ORDER BY id",
                                          ids);
    QHash<RecordId, QList<Item>> items;
    // The policy is repeated for the schema's owner, whom it does not bind.
    for (auto &[record, item] :
         server.select(readItem,
                       "SELECT * FROM earmark.items WHERE record = ANY ($1) AND id <> ALL ($2) "
                       "AND (NOT is_sealed OR earmark.shows_scorecard(record, author)) ORDER BY "
                       "record, place",
                       ids, except))
        items[record].append(std::move(item));
    for (Parcel &parcel : parcels)
        parcel.items = items.take(parcel.id);
    return parcels;
}

QSet<QString> listItems(Postgres &server, const QList<RecordId> &ids)
{
    const QStringList items =
        server.values<QString>("SELECT id FROM earmark.items WHERE record = ANY ($1)", ids);
    return {items.begin(), items.end()};
}

QList<Acknowledgement> pushParcels(Postgres &server, const QList<Parcel> &parcels)
{
    QJsonArray json;
    for (const Parcel &parcel : parcels)
        json.append(toJson(parcel));
    return server.select(
        [](const Postgres::Row &row) {
            return Acknowledgement{row.get<RecordId>("id"), row.get<Outcome>("outcome"),
                                   row.get<qint64>("version"), row.get<bool>("has_file"),
                                   row.get<bool>("is_shared")};
        },
        "SELECT * FROM earmark.push($1)", json);
}

void putFilePart(Postgres &server, RecordId id, int part, const QByteArray &bytes, bool isLast)
{
    server.execute("SELECT earmark.put_file_part($1, $2, $3, $4)", id, part, bytes, isLast);
}

QByteArray getFilePart(Postgres &server, RecordId id, int part)
{
    return server.value<QByteArray>("SELECT earmark.get_file_part($1, $2)", id, part);
}

QList<Lease> takeLeases(Postgres &server, QUuid desk, const LeaseRequest &request, Millis term)
{
    return server.select(
        [](const Postgres::Row &row) {
            return Lease{row.get<RecordId>("record"), row.get<QUuid>("lease")};
        },
        "SELECT * FROM earmark.lease($1, $2, $3, $4, $5)", desk, request.lane, request.wanted,
        request.places, term);
}

} // namespace earmark
