#pragma once

#include "tests/support/program.h"

namespace earmark::test {

/// Has a folder for each format, with a `workspace` and what that held, in `contents.json`.
inline constexpr QLatin1StringView FrozenFolder("tests/loss/frozen");

/// How many migrations the workspace has had. Asking gives it no more.
int formatOf(const QString &workspaceFolder);

/// What each command that lists something prints, and under "rows" the size of each table.
QJsonObject contentsOf(Program &program);

} // namespace earmark::test
