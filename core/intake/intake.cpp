#include "core/intake/intake.h"

#include "core/disk/writing.h"
#include "core/intake/description.h"
#include "core/intake/sourcefiles.h"
#include "core/model/inputlimits.h"
#include "core/model/lane.h"
#include "core/queue/report.h"
#include "core/queue/routing.h"
#include "core/store/copyjournal.h"
#include "core/store/jobstore.h"
#include "core/store/providerstore.h"
#include "core/store/recordingstore.h"
#include "core/store/teamstore.h"
#include "core/store/workspace.h"

#include <QCryptographicHash>
#include <QDeadlineTimer>
#include <QDir>
#include <QSaveFile>

using namespace std::chrono_literals;

namespace earmark {
namespace {

constexpr qsizetype MostPromptFiles = 50;
constexpr auto BatchTime = 200ms;
constexpr qint64 BlockBytes = 1 << 20;

Medium mediumOf(const QFileInfo &file)
{
    static const QStringList textSuffixes{"txt", "vtt", "srt"};
    return textSuffixes.contains(file.suffix(), Qt::CaseInsensitive) ? Medium::Text : Medium::Audio;
}

QLocale usersLocale()
{
    return QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale();
}

struct Copy
{
    QString source;
    Recording recording;
};

class Intake
{
    Q_DECLARE_TR_FUNCTIONS(Intake)

public:
    Intake(Workspace &workspace, const IntakeOptions &options, const IntakeFilter &wants)
        : m_workspace(workspace)
        , m_options(options)
        , m_wants(wants)
    {
    }

    Result<IntakeReport> run(const QStringList &paths, const IntakeProgress &progress);
    Result<QStringList> check()
    {
        return checkOptions().transform([this] { return m_report.notices; });
    }

private:
    Result<> checkOptions();
    QString follow(const Route &route, DataClass dataClass);
    Result<> checkBacklog();
    static Result<> checkFile(const QFileInfo &file);
    Recording describe(const QFileInfo &file) const;
    Result<Recording> copyIn(const QFileInfo &file);
    void mend(RecordId existing, RecordId again);
    Result<QList<RecordId>> store(const QList<Copy> &batch, Priority priority);

    Workspace &m_workspace;
    IntakeOptions m_options;
    IntakeFilter m_wants;
    IntakeReport m_report;
    CopyJournal m_journal{m_workspace};
    QHash<RecordId, QString> m_descriptions; ///< Of the copies that are not yet stored.
};

Result<IntakeReport> Intake::run(const QStringList &paths, const IntakeProgress &progress)
{
    if (const Result<> valid = checkOptions(); !valid)
        return std::unexpected(valid.error());
    const QList<QFileInfo> files =
        withoutDescriptions(listSourceFiles(paths, m_workspace.folder()));
    if (files.isEmpty())
        return fail(ErrorKind::Input, tr("There are no files in %1.").arg(paths.join(", ")));
    if (files.size() > 1 && !m_options.description.isEmpty())
        return fail(ErrorKind::Input, tr("A description goes with one recording."));
    const bool isBulk = m_options.isBulk || files.size() > MostPromptFiles;
    const Priority priority = isBulk ? Priority::Bulk : Priority::Prompt;
    if (const Result<> hasRoom = isBulk ? checkBacklog() : Result<>(); !hasRoom)
        return std::unexpected(hasRoom.error());

    for (auto file = files.begin(); file != files.end();) {
        QList<Copy> batch;
        for (const QDeadlineTimer due(BatchTime); file != files.end() && !due.hasExpired();
             ++file) {
            const Result<Recording> copy = checkFile(*file).and_then([&] { return copyIn(*file); });
            if (copy) {
                batch.append({file->filePath(), *copy});
            } else {
                const QString path = QDir::toNativeSeparators(file->filePath());
                m_report.refusals.append({copy.error().kind, path + ": " + copy.error().message});
            }
        }
        const Result<QList<RecordId>> ids = store(batch, priority);
        if (!ids)
            return std::unexpected(ids.error());
        m_report.records += *ids;
        if (progress && !progress(*ids, files.end() - file))
            break;
    }
    return m_report;
}

Result<> Intake::checkOptions()
{
    m_options.tenant = m_options.tenant.trimmed();
    if (m_options.tenant.isEmpty())
        return fail(ErrorKind::Input, tr("A tenant needs a name."));
    return m_workspace.database().read([this]() -> Result<> {
        if (const auto member = m_workspace.team().requireMembership();
            m_options.isForWorkers && !member)
            return std::unexpected(member.error());
        return checkEngine(m_workspace, m_options.engine)
            .and_then([this] { return checkExtractor(m_workspace, m_options.extractor); })
            .and_then([this] { return m_workspace.forms().newest(m_options.formId); })
            .transform([this](const StoredForm &stored) {
                const DataClass dataClass = stored.form->dataClass;
                m_options.engine =
                    follow(routeFor(m_workspace, m_options.engine, dataClass), dataClass);
                m_options.extractor =
                    follow(routeForText(m_workspace, m_options.extractor, dataClass), dataClass);
            });
    });
}

QString Intake::follow(const Route &route, DataClass dataClass)
{
    if (!route.notice.isEmpty())
        m_report.notices.append(route.notice);
    if (!isOnDevice(route.engine) && !m_workspace.providers().isApproved(route.engine, dataClass)) {
        m_report.notices.append(
            tr("%1 is not approved for %2 data. Nothing is sent to it until it is.")
                .arg(route.engine, nameOf(dataClass)));
    }
    return route.engine;
}

Result<> Intake::checkBacklog()
{
    return findHoldingBacklog(m_workspace, m_options.engine)
        .and_then([](const std::optional<Backlog> &backlog) -> Result<> {
            if (!backlog)
                return {};
            return fail(ErrorKind::Policy,
                        tr("%1 Imports are held until it catches up, so nothing was added.")
                            .arg(backlog->warning()));
        });
}

Result<> Intake::checkFile(const QFileInfo &file)
{
    if (!file.exists() && file.filePath().contains(QChar::ReplacementCharacter))
        return fail(ErrorKind::Input, tr("Its name is not UTF-8. Rename it."));
    if (!file.exists())
        return fail(ErrorKind::Input, tr("There is no such file."));
    if (!file.isReadable())
        return fail(ErrorKind::Input, tr("You do not have permission to read it."));
    if (!file.isFile())
        return fail(ErrorKind::Input, tr("It is not an ordinary file."));
    if (mediumOf(file) == Medium::Text && file.size() > limits::TextFileBytes)
        return fail(ErrorKind::Input, tr("It is over the limit of 10 MB for a transcript."));
    if (file.size() > limits::RecordingBytes)
        return fail(ErrorKind::Input, tr("It is over the limit of 4 GiB for a recording."));
    return {};
}

Recording Intake::describe(const QFileInfo &file) const
{
    return {
        .id = QUuid::createUuidV7(),
        .name = file.fileName(),
        .medium = mediumOf(file),
        .tenant = m_options.tenant,
        .formId = m_options.formId,
        .engine = m_options.engine,
        .extractor = m_options.extractor,
        .locale = m_options.locale.value_or(usersLocale()),
        .recorded = m_options.recorded.value_or(file.lastModified().date()),
        .recordedSource = m_options.recorded ? DateSource::Person : DateSource::ModificationTime,
        .added = m_workspace.now(),
    };
}

/// Hashes the very bytes that it copies, since the original may be changing.
Result<Recording> Intake::copyIn(const QFileInfo &file)
{
    const Result<QString> description = descriptionOf(file, m_options.description);
    if (!description)
        return std::unexpected(description.error());
    Recording recording = describe(file);
    m_journal.note(recording.id);
    QFile original(file.filePath());
    QSaveFile copy(m_workspace.copyPath(recording.id));
    QCryptographicHash hash(QCryptographicHash::Sha256);
    if (original.open(QIODevice::ReadOnly) && copy.open(QIODevice::WriteOnly)) {
        QByteArray block;
        do {
            block = original.read(std::min(BlockBytes, file.size() + 1));
            hash.addData(block);
        } while (copy.write(block) > 0);
    }
    if (original.error() != QFile::NoError)
        return fail(ErrorKind::Input, tr("It cannot be read: %1.").arg(original.errorString()));
    if (const Result<> committed = commitFile(copy); !committed)
        return std::unexpected(committed.error());
    recording.sha256 = hash.result();
    if (!description->isEmpty())
        m_descriptions.insert(recording.id, *description);
    return recording;
}

/// A record that has lost its copy takes the new one.
void Intake::mend(RecordId existing, RecordId again)
{
    const Result<Recording> recording = m_workspace.recordings().find(existing);
    // It replaces no file that is there.
    if (recording && !recording->copyRemoved)
        QFile::rename(m_workspace.copyPath(again), m_workspace.copyPath(existing));
}

Result<QList<RecordId>> Intake::store(const QList<Copy> &batch, Priority priority)
{
    const auto storeOne = [&](const Recording &recording) {
        const QString description = m_descriptions.take(recording.id);
        if (const auto existing = m_workspace.recordings().findSameContent(recording)) {
            ++m_report.alreadyThere;
            mend(*existing, recording.id);
            if (!description.isEmpty()
                && description != m_workspace.recordings().description(*existing))
                m_report.notices += tr("%1 was added before, so its new description was not taken.")
                                        .arg(recording.name);
            return *existing;
        }
        m_workspace.recordings().insert(recording);
        if (!description.isEmpty())
            m_workspace.recordings().setDescription(recording.id, description);
        m_workspace.jobs().enqueue(recording, Stage::Transcribe,
                                   m_options.isForWorkers ? TeamLane : hearingLaneOf(recording),
                                   priority);
        return recording.id;
    };
    const auto ids = m_workspace.database().write(
        [&] {
            QList<RecordId> stored;
            for (const auto &[source, recording] : batch) {
                if (!m_wants || m_wants(source, recording))
                    stored << storeOne(recording);
            }
            return syncFolder(m_workspace.copiesFolder()).transform([&stored] { return stored; });
        },
        Durability::Synced);

    for (const Copy &copy : batch) {
        if (!ids || !ids->contains(copy.recording.id))
            QFile::remove(m_workspace.copyPath(copy.recording.id));
    }
    return ids;
}

} // namespace

Result<QStringList> checkIntake(Workspace &workspace, const IntakeOptions &options)
{
    return Intake(workspace, options, {}).check();
}

Result<IntakeReport> addFiles(Workspace &workspace, const QStringList &paths,
                              const IntakeOptions &options, const IntakeProgress &progress,
                              const IntakeFilter &wants)
{
    return Intake(workspace, options, wants).run(paths, progress);
}

} // namespace earmark
