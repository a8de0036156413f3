#pragma once

#include "core/model/recording.h"
#include "core/model/result.h"

#include <QSet>

namespace earmark {

class Workspace;

/// The workspace's folder for what the microphone is recording, until it has been added.
inline constexpr QLatin1StringView TakesFolder("takes");

/// Removes the audio of what was erased or has expired, and the copies that a killed process never
/// committed. A file that it cannot account for is left alone.
/// `abandoned` are the caller's own, which go too unless they have a row.
Result<> sweepFiles(Workspace &workspace, const QSet<RecordId> &abandoned = {});

/// Empty if the file cannot be read.
QByteArray sha256Of(const QString &path);

} // namespace earmark
