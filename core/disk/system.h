#pragma once

#include <QString>

/// What Qt has no call for, and each platform does in its own way. Each gives an errno, or 0.
namespace earmark::disk {

int syncFile(int handle);
int syncFolder(const QString &path);

/// Until the handle is closed. Gives EWOULDBLOCK if another has it, and ENOENT if the file has
/// been removed meanwhile.
int lock(int handle, bool waits);

} // namespace earmark::disk
