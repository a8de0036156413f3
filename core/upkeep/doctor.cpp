#include "core/upkeep/doctor.h"

#include "core/erasure/receipt.h"
#include "core/erasure/sweep.h"
#include "core/pipeline/providercheck.h"
#include "core/pipeline/providersetup.h"
#include "core/providers/keys.h"
#include "core/review/records.h"
#include "core/speech/catalogue.h"
#include "core/store/copyjournal.h"
#include "core/store/migrations.h"
#include "core/store/recordingstore.h"
#include "core/store/teamstore.h"
#include "core/store/workspace.h"

#include <QDir>

namespace earmark {
namespace {

using enum Health;

class Doctor
{
    Q_DECLARE_TR_FUNCTIONS(Doctor)

public:
    void examineWorkspace(const QString &folder);
    void examineModels(const QDir &folder);

    QList<Finding> findings;

private:
    Result<> examineRecords(Workspace &workspace);
    Result<> examineRecordings(Workspace &workspace);
    Result<> examineErasures(Workspace &workspace);
    Result<> examineProviders(Workspace &workspace);
    void examineProvider(Workspace &workspace, const Provider &provider);
};

void Doctor::examineWorkspace(const QString &folder)
{
    const QString path = Workspace::databaseIn(folder);
    if (!QDir(folder).exists()) {
        findings.append(
            {Examined::Database, Warning,
             tr("There is no workspace at %1 yet.").arg(QDir::toNativeSeparators(folder))});
        return;
    }
    // Before it is opened as a workspace, which may write to it.
    Result<> sound;
    if (QFile::exists(path)) {
        Database database(path);
        sound = checkVersion(database).and_then([&] { return checkIntegrity(database); });
    }
    const auto examineContents = [this](const std::unique_ptr<Workspace> &workspace) {
        return examineRecords(*workspace)
            .and_then([&] { return examineRecordings(*workspace); })
            .and_then([&] { return examineErasures(*workspace); })
            .and_then([&] { return examineProviders(*workspace); });
    };
    sound = sound.and_then([&] { return Workspace::open(folder); }).and_then(examineContents);
    if (!sound)
        findings.append({Examined::Database, Bad, sound.error().message});
}

/// SQLite cannot tell that the text in a row has been garbled.
Result<> Doctor::examineRecords(Workspace &workspace)
{
    const auto readAll = [&workspace] {
        QList<RecordId> ids;
        for (const RecordSummary &record : workspace.recordings().summaries())
            ids << record.recording.id;
        return forEachRecord(workspace, ids, [](const Record &) {});
    };
    return workspace.database().read(readAll).transform([this] {
        findings.append(
            {Examined::Database, Good, tr("Every page, reference and record is sound.")});
    });
}

Result<> Doctor::examineRecordings(Workspace &workspace)
{
    const QStringList listed = QDir(workspace.copiesFolder()).entryList(QDir::Files, QDir::NoSort);
    QSet<QString> strays(listed.begin(), listed.end());
    const bool isInTeam = workspace.database()
                              .read([&] { return workspace.team().membership().has_value(); })
                              .value_or(false);
    return loadSummaries(workspace).transform([&](const QList<RecordSummary> &records) {
        qsizetype sound = 0;
        for (const RecordSummary &record : records) {
            const Recording &recording = record.recording;
            const QFileInfo copy(workspace.copyPath(recording.id));
            strays.remove(copy.fileName());
            // A team's desk fetches a file only when it needs it.
            if (recording.copyRemoved || (isInTeam && !copy.exists()))
                continue;
            if (sha256Of(copy.filePath()) == recording.sha256) {
                ++sound;
                continue;
            }
            const QString message = copy.exists()
                                        ? tr("The copy of %1 (%2) is damaged. Restore a backup.")
                                        : tr("The copy of %1 (%2) is missing. Add the file again, "
                                             "or restore a backup.");
            findings.append(
                {Examined::Recordings, Bad, message.arg(recording.name, copy.fileName())});
        }
        findings.append(
            {Examined::Recordings, Good, tr("Copies that match their hash: %L1.").arg(sound)});
        if (!strays.isEmpty() && !CopyJournal::existsIn(workspace)) {
            findings.append({Examined::Recordings, Warning,
                             tr("Files in %1 that belong to no record: %L2, such as %3.")
                                 .arg(QDir::toNativeSeparators(workspace.copiesFolder()))
                                 .arg(strays.size())
                                 .arg(*strays.cbegin())});
        }
    });
}

Result<> Doctor::examineErasures(Workspace &workspace)
{
    return loadReceipts(workspace).transform([this](const QList<ErasureReceipt> &receipts) {
        const auto done = std::ranges::count(receipts, BoundaryState::Done, &ErasureReceipt::state);
        if (done == receipts.size()) {
            findings.append({Examined::Erasures, Good, tr("None is unfinished.")});
        } else {
            findings.append(
                {Examined::Erasures, Warning,
                 tr("Unfinished: %L1. See “earmark receipts”.").arg(receipts.size() - done)});
        }
    });
}

Result<> Doctor::examineProviders(Workspace &workspace)
{
    return listProviders(workspace).transform([&](const QList<ProviderOverview> &overviews) {
        for (const ProviderOverview &overview : overviews) {
            examineProvider(workspace, overview.provider);
            if (overview.hold) {
                findings.append({Examined::Provider, Warning,
                                 overview.provider.name + ": " + overview.condition()});
            }
        }
    });
}

void Doctor::examineProvider(Workspace &workspace, const Provider &provider)
{
    const auto add = [&](Examined subject, const auto &result, const QString &success) {
        findings.append({subject, result ? Good : Bad,
                         provider.name + ": " + (result ? success : result.error().message)});
        return result.has_value();
    };
    if (provider.keyInKeyring || !provider.keyVariable.isEmpty()) {
        const QString place = provider.keyInKeyring
                                  ? tr("Its key is in the system keyring.")
                                  : tr("Its key is in %1.").arg(provider.keyVariable);
        if (!add(Examined::Key, keyOf(provider).result(), place))
            return;
    }
    // To check a webhook is to send it a message, which only `providers test` does.
    if (!provider.isWebhook())
        add(Examined::Provider, checkProvider(workspace, provider.name), tr("It is ready."));
}

void Doctor::examineModels(const QDir &folder)
{
    qsizetype missing = 0;
    qsizetype sound = 0;
    for (const Model &model : modelCatalogue()) {
        for (const ModelFile &file : model.files) {
            const QString path = folder.filePath(file.name);
            if (!QFile::exists(path)) {
                missing += !model.isOptional;
            } else if (sha256Of(path).toHex() == file.sha256) {
                ++sound;
            } else {
                findings.append({Examined::Models, Bad,
                                 tr("%1 is damaged. Delete it, and it will be downloaded again.")
                                     .arg(QDir::toNativeSeparators(path))});
            }
        }
    }
    if (missing > 0) {
        findings.append({Examined::Models, Warning,
                         tr("Files not yet downloaded: %1. They are fetched when needed, or by "
                            "“earmark models fetch”.")
                             .arg(missing)});
    } else {
        findings.append(
            {Examined::Models, Good, tr("Files that match their hash: %1.").arg(sound)});
    }
}

} // namespace

QList<Finding> examine(const QString &workspaceFolder, const QString &modelFolder)
{
    Doctor doctor;
    doctor.examineWorkspace(workspaceFolder);
    doctor.examineModels(modelFolder);
    return doctor.findings;
}

} // namespace earmark
