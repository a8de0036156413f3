#include "app/commands/invocation.h"
#include "core/speech/modellibrary.h"
#include "core/upkeep/backup.h"
#include "core/upkeep/doctor.h"

#include <QDir>

namespace earmark {
namespace {

/// `summary` takes the number of records.
Exit conclude(Invocation &call, const Result<BackupReport> &report, const QString &summary)
{
    if (!report)
        return Invocation::fail(report.error());
    if (call.wantsJson()) {
        call.printJson(QJsonObject{{"records", report->records},
                                   {"missing_files", report->missingCopies},
                                   {"left_erased", report->erased}});
    } else {
        call.print(summary.arg(report->records));
    }
    if (report->erased > 0)
        Invocation::note(Command::tr("Erased since, and not brought back: %1").arg(report->erased));
    if (report->missingCopies > 0) {
        Invocation::note(Command::tr("Without their file: %1. “earmark doctor” names them.")
                             .arg(report->missingCopies));
    }
    if (!report->damagedDatabase.isEmpty()) {
        Invocation::note(Command::tr("The damaged database is now in %1, out of erasure's reach.")
                             .arg(QDir::toNativeSeparators(report->damagedDatabase)));
    }
    return Exit::Done;
}

Exit makeBackup(Invocation &call)
{
    return call.inWorkspace([&call](Workspace &workspace) {
        return conclude(call, backUp(workspace, call.arguments().first()),
                        Command::tr("Records backed up: %1"));
    });
}

Exit restoreBackup(Invocation &call)
{
    const Result<BackupReport> report =
        restore(call.workspaceFolder(), call.arguments().first(), call.has("force"));
    call.announceQueue();
    return conclude(call, report, Command::tr("Records restored: %1"));
}

Exit doctor(Invocation &call)
{
    const QList<Finding> findings = examine(call.workspaceFolder(), ModelLibrary::defaultFolder());
    call.printTable({"check", "result", "message"}, findings, [](const Finding &finding) {
        return QJsonArray{nameOf(finding.subject), nameOf(finding.health), finding.message};
    });
    return std::ranges::contains(findings, Health::Bad, &Finding::health) ? Exit::Failed
                                                                          : Exit::Done;
}

} // namespace

QList<Command> upkeepCommands()
{
    return {
        {"backup", "FOLDER", Command::tr("Copy the workspace into a new folder."), {}, makeBackup},
        {"restore",
         "FOLDER",
         Command::tr("Return the workspace to a backup, less what was erased."),
         {{"force", Command::tr("Drop newer work, or move a damaged database aside.")}},
         restoreBackup},
        {"doctor",
         {},
         Command::tr("Check the database, audio, models, keys and providers."),
         {},
         doctor},
    };
}

} // namespace earmark
