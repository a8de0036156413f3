#include "tests/support/desk.h"

#include "core/pipeline/queueservice.h"
#include "core/review/records.h"
#include "core/store/jobstore.h"
#include "core/store/recordingstore.h"
#include "tests/support/files.h"

#include <QSignalSpy>

namespace earmark::test {

Desk::Desk()
    : m_workspace(must(Workspace::open(path("workspace"), [this] { return now; })))
{
}

RecordId Desk::add(const QString &text, IntakeOptions options)
{
    options.locale = options.locale.value_or(QLocale("en-US"));
    options.recorded = QDate(2026, 6, 15);
    const QString file = writeFile(path(QString("note-%1.txt").arg(++m_files)), text.toUtf8());
    return must(addFiles(*m_workspace, {file}, options)).records.first();
}

RecordId Desk::extract(const QString &text, const IntakeOptions &options)
{
    const RecordId id = add(text, options);
    work(id);
    return id;
}

void Desk::work(RecordId id)
{
    const QueueService queue(m_workspace->folder(), path("models"));
    QSignalSpy changes(&queue, &QueueService::recordsChanged);
    while (!record(id).job.isFinished()) {
        if (!changes.wait(std::chrono::minutes(1)))
            qFatal("The queue has stopped");
    }
}

QList<RecordId> Desk::enqueue(const QString &lane, const QString &tenant, Priority priority,
                              int count)
{
    QList<RecordId> ids;
    must(m_workspace->database().write([&] {
        for (int i = 0; i < count; ++i) {
            // Numbered, so that their order is the same in every run.
            const Recording recording{.id = QUuid::fromUInt128(++m_files),
                                      .sha256 = "-",
                                      .tenant = tenant,
                                      .formId = DefaultForm,
                                      .engine = lane,
                                      .recorded = QDate(2026, 6, 15),
                                      .added = now};
            m_workspace->recordings().insert(recording);
            m_workspace->jobs().enqueue(recording, Stage::Transcribe, lane, priority);
            ids.append(recording.id);
        }
    }));
    return ids;
}

Record Desk::record(RecordId id)
{
    return must(loadRecord(*m_workspace, id));
}

QString textOf(const Field &field)
{
    return field.value.transform(toText).value_or(QString());
}

} // namespace earmark::test
