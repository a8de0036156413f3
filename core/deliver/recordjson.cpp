#include "core/deliver/recordjson.h"

#include "core/model/isotime.h"
#include "core/model/jsonarray.h"

#include <QIODevice>
#include <QJsonDocument>

namespace earmark {
namespace {

template <class T, class Convert>
QJsonObject objectOf(const QMap<QString, T> &items, Convert convert)
{
    QJsonObject object;
    for (const auto &[key, item] : items.asKeyValueRange())
        object.insert(key, convert(item));
    return object;
}

template <class T, class Convert>
QJsonValue nullable(const std::optional<T> &value, Convert convert)
{
    return value ? QJsonValue(convert(*value)) : QJsonValue();
}

QJsonValue textOrNull(const QString &text)
{
    return text.isEmpty() ? QJsonValue() : QJsonValue(text);
}

QString idText(RecordId id)
{
    return id.toString(QUuid::WithoutBraces);
}

QJsonObject spanJson(TimeSpan time)
{
    return {{"start", toSeconds(time.start)}, {"end", toSeconds(time.end)}};
}

QJsonObject wordJson(const Word &word)
{
    QJsonObject json = spanJson(word.time);
    json["text"] = word.text;
    json["confidence"] = std::round(word.confidence * 1000) / 1000;
    json["speaker"] = textOrNull(word.speaker);
    return json;
}

QJsonObject transcriptJson(const Transcript &transcript)
{
    return {{"engine", transcript.engine},
            {"model", textOrNull(transcript.model)},
            {"language", textOrNull(transcript.language)},
            {"text", transcript.text()},
            {"words", arrayOf(transcript.words, wordJson)},
            {"unheard", arrayOf(transcript.unheard, spanJson)}};
}

QJsonObject evidenceJson(const Evidence &evidence)
{
    QJsonObject json = spanJson(evidence.time);
    json["quote"] = evidence.quote;
    return json;
}

QJsonObject fieldJson(const Field &field)
{
    return {{"value", nullable(field.value, toText)},
            {"status", nameOf(field.status)},
            {"reasons", QJsonArray::fromStringList(field.reasons)},
            {"alternatives", arrayOf(field.alternatives, toText)},
            {"evidence", arrayOf(field.evidence, evidenceJson)}};
}

QJsonArray tableJson(const QList<Row> &rows)
{
    return arrayOf(rows, [](const Row &row) { return objectOf(row.cells, fieldJson); });
}

QJsonObject problemJson(const Problem &problem)
{
    return {{"message", problem.message}, {"blocking", problem.blocksAcceptance}};
}

QJsonObject jobJson(const Record &record)
{
    const Job &job = record.job;
    const auto failureJson = [&record](const Error &error) {
        return QJsonObject{{"class", nameOf(error.kind)},
                           {"message", record.recording.name + ": " + error.message}};
    };
    const auto heldUntil = record.hold.and_then([](const Hold &hold) { return hold.until; });
    return {
        {"stage", nameOf(job.stage)},
        {"attempts", job.attempts},
        {"next_attempt_at", nullable(std::max(job.nextAttemptAt, heldUntil), isoTime)},
        {"failure", nullable(job.failure, failureJson)},
        {"waiting", nullable(record.hold, [](const Hold &hold) { return hold.cause.message; })},
    };
}

QJsonValue scorecardJson(const Scorecard &scorecard)
{
    return QJsonObject{{"author", scorecard.author},
                       {"fields", objectOf(scorecard.sheet.fields, fieldJson)}};
}

} // namespace

QJsonObject toJson(const Record &record)
{
    const Recording &recording = record.recording;
    return {
        {"id", idText(recording.id)},
        {"name", recording.name},
        {"tenant", recording.tenant},
        {"form", record.form->id},
        {"form_version", record.form->version},
        {"locale", recording.locale.name(QLocale::TagSeparator::Dash)},
        {"recorded", recording.recorded.toString(Qt::ISODate)},
        {"recorded_source", nameOf(recording.recordedSource)},
        {"added_at", isoTime(recording.added)},
        {"duration", nullable(recording.duration, toSeconds)},
        {"state", nameOf(record.job.state)},
        {"review", nameOf(record.decision.state)},
        {"review_note", textOrNull(record.decision.note)},
        {"job", jobJson(record)},
        {"transcript", nullable(record.transcript, transcriptJson)},
        {"extractor", record.reader.value_or(Reader{OnDevice}).provider},
        {"extractor_model", textOrNull(record.reader.value_or(Reader()).model)},
        {"fields", objectOf(record.sheet.fields, fieldJson)},
        {"tables", objectOf(record.sheet.tables, tableJson)},
        {"notes", QJsonArray::fromStringList(record.notes)},
        {"problems", arrayOf(record.problems, problemJson)},
        {"duplicates", arrayOf(record.twins, idText)},
        {"other_scorecards", arrayOf(record.otherScorecards, scorecardJson)},
        {"delivery", arrayOf(record.deliveries, deliveryJson)},
        {"audio_removed_at", nullable(recording.copyRemoved, isoTime)},
        {"transcript_removed_at", nullable(recording.transcriptRemoved, isoTime)},
    };
}

QJsonObject deliveryJson(const Delivery &delivery)
{
    const auto failureJson = [](const Error &error) {
        return QJsonObject{{"class", nameOf(error.kind)}, {"message", error.message}};
    };
    const Job &job = delivery.job;
    return {
        {"record", idText(job.record)},
        {"webhook", job.lane},
        {"event", nameOf(delivery.event)},
        {"id", idText(delivery.id)},
        {"state", nameOf(job.state)},
        {"attempts", job.attempts},
        {"next_attempt_at", nullable(job.nextAttemptAt, isoTime)},
        {"failure", nullable(job.failure, failureJson)},
        {"delivered_at", nullable(delivery.delivered, isoTime)},
    };
}

JsonArrayWriter::JsonArrayWriter(QIODevice &out)
    : m_out(out)
{
    m_out.write("[");
}

JsonArrayWriter::~JsonArrayWriter()
{
    m_out.write(m_isEmpty ? "]\n" : "\n]\n");
}

void JsonArrayWriter::append(const QJsonObject &element)
{
    m_out.write(std::exchange(m_isEmpty, false) ? "\n" : ",\n");
    m_out.write(QJsonDocument(element).toJson(QJsonDocument::Compact));
}

} // namespace earmark
