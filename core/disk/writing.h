#pragma once

#include "core/model/result.h"

class QSaveFile;

/// Writing files so that a crash, a full disk or a power cut leaves each whole or absent.
namespace earmark {

/// Says what a person can do about it. The cause is the system's, if it gave one.
std::unexpected<Error> cannotWrite(const QString &path, const QString &cause = {});

/// Unlike QSaveFile::commit(), it fails if the bytes did not reach the disk. So does a file that
/// could not be opened. A power cut can still take the name, until its folder is synced.
Result<> commitFile(QSaveFile &file);
/// Likewise.
Result<> copyFile(const QString &from, const QString &to);

/// Puts on the disk which files the folder has.
Result<> syncFolder(const QString &path);
/// Commits the file, and syncs its folder.
Result<> commitDurably(QSaveFile &file);

} // namespace earmark
