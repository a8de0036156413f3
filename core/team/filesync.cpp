#include "core/team/filesync.h"

#include "core/disk/writing.h"
#include "core/store/recordingstore.h"
#include "core/store/sharestore.h"
#include "core/store/workspace.h"
#include "core/team/wire.h"

#include <QCryptographicHash>
#include <QSaveFile>

namespace earmark {
namespace {

struct Text
{
    Q_DECLARE_TR_FUNCTIONS(FileSync)
};

constexpr int RecordsAhead = 200;
constexpr qint64 BytesInATransaction = 4 * FilePartBytes;
constexpr qsizetype FilesInATransaction = 200;

/// Sends as much of a file as the budget allows. True once there is no more of it to send.
bool sendParts(Session &session, RecordId id, qint64 &budget)
{
    Postgres &server = *session.server;
    QFile file(session.workspace.copyPath(id));
    // Another desk has it, or nobody does.
    if (!file.open(QIODevice::ReadOnly))
        return true;
    int part = 0;
    if (file.size() > FilePartBytes) {
        const auto held = server.value<std::optional<int>>(
            "SELECT (SELECT count(*) FROM earmark.file_parts WHERE record = id) "
            "FROM earmark.records WHERE id = $1 AND NOT has_file",
            id);
        if (!held || !file.seek(*held * FilePartBytes))
            return true;
        part = *held;
    }
    do {
        const QByteArray bytes = file.read(FilePartBytes);
        putFilePart(server, id, part++, bytes, file.atEnd());
        budget -= std::max<qint64>(bytes.size(), 1);
    } while (!file.atEnd() && budget > 0);
    return file.atEnd();
}

Result<> sendBatch(Session &session, QList<RecordId> &owed)
{
    Database &database = session.workspace.database();
    QList<RecordId> sent;
    const auto send = [&] {
        qint64 budget = BytesInATransaction;
        while (!owed.isEmpty() && budget > 0 && sent.size() < FilesInATransaction) {
            if (sendParts(session, owed.first(), budget))
                sent.append(owed.takeFirst());
        }
    };
    return session.server->transact(send).and_then([&] {
        return database.write([&] {
            for (const RecordId id : std::as_const(sent))
                ShareStore(database).markFileSent(id);
        });
    });
}

/// Nothing if it was erased, or its file removed for good.
Result<std::optional<Recording>> findWanted(Workspace &workspace, RecordId id)
{
    return workspace.database().read([&]() -> std::optional<Recording> {
        const Result<Recording> recording = workspace.recordings().find(id);
        return recording && !recording->copyRemoved ? std::optional(*recording) : std::nullopt;
    });
}

Result<> download(Session &session, const Recording &recording,
                  const std::function<void()> &betweenParts)
{
    QSaveFile file(session.workspace.copyPath(recording.id));
    QCryptographicHash hash(QCryptographicHash::Sha256);
    const auto receive = [&] {
        for (int part = 0; file.error() == QFile::NoError; ++part) {
            const QByteArray bytes = getFilePart(*session.server, recording.id, part);
            hash.addData(bytes);
            if (file.write(bytes) < FilePartBytes)
                break;
            if (betweenParts)
                betweenParts();
        }
    };
    const Result<> received =
        file.open(QIODevice::WriteOnly) ? session.server->run(receive) : Result<>();
    if (!received)
        return received;
    if (file.error() == QFile::NoError && hash.result() != recording.sha256) {
        return fail(ErrorKind::Input, Text::tr("The team does not have the whole file. The desk "
                                               "that added it has to sync."));
    }
    return commitFile(file);
}

} // namespace

Result<bool> pushFiles(Session &session, QDeadlineTimer deadline)
{
    Database &database = session.workspace.database();
    return database.read([&] { return ShareStore(database).owingFiles(); })
        .and_then([&](QList<RecordId> owed) {
            Result<> result;
            while (result && !owed.isEmpty()) {
                result = sendBatch(session, owed);
                if (deadline.hasExpired())
                    break;
            }
            return result.transform([&owed] { return owed.isEmpty(); });
        });
}

Result<bool> fetchAhead(Session &session, QDeadlineTimer deadline)
{
    Postgres &server = *session.server;
    Database &database = session.workspace.database();
    return database.read([&] { return ShareStore(database).openAudio(RecordsAhead); })
        .and_then([&](QList<RecordId> ids) {
            ids.removeIf(
                [&](RecordId id) { return QFile::exists(session.workspace.copyPath(id)); });
            return server.run([&] {
                return server.values<RecordId>(
                    "SELECT id FROM earmark.records WHERE id = ANY ($1) AND has_file "
                    "AND job ->> 'state' <> 'pending' ORDER BY id",
                    ids);
            });
        })
        .and_then([&](const QList<RecordId> &ids) -> Result<bool> {
            for (const RecordId id : ids) {
                // A damaged file is reported when someone asks to hear it.
                const Result<> fetched = fetchFile(session, id);
                if (!fetched && fetched.error().kind != ErrorKind::Input)
                    return std::unexpected(fetched.error());
                if (fetched && deadline.hasExpired())
                    return false;
            }
            return true;
        });
}

Result<> fetchFile(Session &session, RecordId id, const std::function<void()> &betweenParts)
{
    Workspace &workspace = session.workspace;
    return findWanted(workspace, id)
        .and_then([&](const std::optional<Recording> &recording) {
            return recording ? download(session, *recording, betweenParts) : Result<>();
        })
        // An erasure meanwhile had no file to remove.
        .and_then([&] { return findWanted(workspace, id); })
        .transform([&](const std::optional<Recording> &recording) {
            if (!recording)
                QFile::remove(workspace.copyPath(id));
        });
}

Result<> ensureFile(Workspace &workspace, RecordId id)
{
    if (QFile::exists(workspace.copyPath(id)))
        return {};
    Database &database = workspace.database();
    const auto isTeams = [&] {
        return ShareStore(database).find(id).value_or(Share()).version.has_value()
               && findWanted(workspace, id).value_or(std::nullopt).has_value();
    };
    return database.read(isTeams).and_then([&](bool isWanted) -> Result<> {
        if (!isWanted)
            return {};
        return openSession(workspace).and_then(
            [id](Session session) { return fetchFile(session, id); });
    });
}

} // namespace earmark
