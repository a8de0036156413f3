#pragma once

#include <QFileInfo>

namespace earmark {

/// The named files, and the files anywhere inside the named folders, in a stable order. Inside a
/// folder it leaves out what the system keeps there, and the workspace itself. `enter` is asked
/// before each folder is read.
QList<QFileInfo> listSourceFiles(const QStringList &paths, const QString &workspaceFolder,
                                 const std::function<bool(const QFileInfo &folder)> &enter = {});

} // namespace earmark
