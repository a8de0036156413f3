#include "core/store/copyjournal.h"

#include "core/store/workspace.h"

#include <QDir>

namespace earmark {
namespace {

constexpr QLatin1StringView LockSuffix(".lock");

QFileInfoList locksIn(const Workspace &workspace)
{
    return QDir(workspace.folder()).entryInfoList({"copying-*" + LockSuffix}, QDir::Files);
}

} // namespace

CopyJournal::CopyJournal(const Workspace &workspace)
    : m_file(workspace.folder() + "/copying-" + QUuid::createUuid().toString(QUuid::Id128))
    , m_lock(m_file.fileName() + LockSuffix)
{
    // Where this fails, so will the copying, which says why.
    std::ignore = m_lock.tryLock() && m_file.open(QIODevice::NewOnly | QIODevice::Unbuffered);
}

CopyJournal::~CopyJournal()
{
    m_file.remove();
}

void CopyJournal::note(RecordId id)
{
    m_ids.insert(id);
    if (m_file.isOpen())
        m_file.write(id.toByteArray() + '\n');
}

bool CopyJournal::existsIn(const Workspace &workspace)
{
    return !locksIn(workspace).isEmpty();
}

CopyJournal::Survey CopyJournal::collect(const Workspace &workspace)
{
    Survey survey;
    for (const QFileInfo &lockFile : locksIn(workspace)) {
        QLockFile lock(lockFile.filePath());
        lock.setStaleLockTime(0); // Only the death of its holder frees it.
        if (!lock.tryLock()) {
            survey.isAnyoneCopying = true;
        } else if (QFile file(lockFile.filePath().chopped(LockSuffix.size()));
                   file.open(QIODevice::ReadOnly)) {
            while (!file.atEnd())
                survey.abandoned.insert(RecordId(file.readLine().trimmed()));
            file.remove();
        }
    }
    return survey;
}

} // namespace earmark
