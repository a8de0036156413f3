#include "core/store/copyjournal.h"

#include "core/store/workspace.h"

#include <QDir>

namespace earmark {
namespace {

constexpr QLatin1StringView Prefix("copying-");

QFileInfoList journalsIn(const Workspace &workspace)
{
    return QDir(workspace.folder()).entryInfoList({Prefix + u'*'}, QDir::Files);
}

} // namespace

CopyJournal::CopyJournal(const Workspace &workspace)
    : m_lock(workspace.folder() + u'/' + Prefix + QUuid::createUuid().toString(QUuid::Id128))
{
}

CopyJournal::~CopyJournal()
{
    if (m_lock.file().isOpen())
        QFile::remove(m_lock.file().fileName());
}

void CopyJournal::note(RecordId id)
{
    m_ids.insert(id);
    // Where this fails, so will the copying, which says why.
    if (m_lock.lock())
        m_lock.file().write(id.toByteArray() + '\n');
}

bool CopyJournal::existsIn(const Workspace &workspace)
{
    return !journalsIn(workspace).isEmpty();
}

CopyJournal::Survey CopyJournal::survey(const Workspace &workspace)
{
    Survey survey;
    for (const QFileInfo &journal : journalsIn(workspace)) {
        FileLock lock(journal.filePath());
        if (!lock.tryLock().value_or(false)) {
            survey.isAnyoneCopying = true;
        } else if (lock.file().size() == 0) {
            // Under the lock, as its process may be alive and about to take that.
            QFile::remove(journal.filePath());
        } else {
            for (const QByteArray &line : lock.file().readAll().split('\n'))
                survey.abandoned.insert(RecordId(line));
            survey.abandoned.remove(RecordId());
            survey.journals << journal.filePath();
        }
    }
    return survey;
}

} // namespace earmark
