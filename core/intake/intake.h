#pragma once

#include "core/model/job.h"

namespace earmark {

class Workspace;

struct IntakeOptions
{
    QString formId = DefaultForm;
    QString tenant = DefaultTenant;
    QString engine = OnDevice;
    QString extractor = OnDevice;
    std::optional<QLocale> locale; ///< By default the user's.
    std::optional<QDate> recorded; ///< By default from the file's tags, else its modification time.
    bool isBulk = false;           ///< As any large number of files is, whatever this says.
    QString description;           ///< Of the one recording. By default, from a file beside each.
    bool isForWorkers = false;     ///< The team's, in place of this workspace's queue.
};

struct IntakeReport
{
    QList<RecordId> records; ///< One for each file taken, in order, those already there included.
    qsizetype alreadyThere = 0;
    QList<Error> refusals; ///< Each names its file.
    QStringList notices;   ///< What a person should know of where and when they will be heard.
};

/// Told of each batch once it is safely stored. Returning false stops the intake there.
using IntakeProgress = std::function<bool(const QList<RecordId> &batch, qsizetype filesLeft)>;

/// Asked about each file once its content is known, inside the transaction that would store it.
using IntakeFilter = std::function<bool(const QString &path, const Recording &recording)>;

/// Whether files could be added with these options, and with what notices.
Result<QStringList> checkIntake(Workspace &workspace, const IntakeOptions &options);

/// Copies files, and the files in folders, into the workspace and queues them. A file that cannot
/// be taken stops nothing else; only bad options or a failing workspace fail the whole.
Result<IntakeReport> addFiles(Workspace &workspace, const QStringList &paths,
                              const IntakeOptions &options, const IntakeProgress &progress = {},
                              const IntakeFilter &wants = {});

} // namespace earmark
