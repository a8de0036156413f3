#pragma once

#include "core/intake/intake.h"

namespace earmark {

struct WindowOptions
{
    QString workspaceFolder;
    QString modelFolder;
    QStringList paths;                   ///< Added at once.
    std::optional<IntakeOptions> intake; ///< If any of its options was given.
};

/// Shows the window until it is closed, or hands the paths to the one that is open, and returns the
/// exit status. It needs a QApplication.
int runWindow(const WindowOptions &options);

} // namespace earmark
