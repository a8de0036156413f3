#include "ui/desk/soundloader.h"

#include "core/store/workspace.h"
#include "core/team/filesync.h"
#include "ui/desk/desk.h"

namespace earmark {
namespace {

constexpr qsizetype SoundsKept = 3; // The last, the open and the next.

} // namespace

SoundLoader::SoundLoader(Desk &desk, QObject *parent)
    : QObject(parent)
    , m_desk(desk)
    , m_engine(desk.modelFolder())
{
}

QList<SoundLoader::Entry>::iterator SoundLoader::find(RecordId id)
{
    return std::ranges::find(m_entries, id, &Entry::id);
}

void SoundLoader::load(RecordId id)
{
    if (const auto known = find(id); known != m_entries.end()) {
        std::rotate(known, known + 1, m_entries.end());
        if (const std::optional<Sound> sound = m_entries.last().sound)
            emit loaded(id, *sound);
        return;
    }
    if (m_entries.size() == SoundsKept)
        m_entries.takeFirst().decoding.cancel();
    m_entries.append({id});
    const auto locate = [id](Workspace &workspace) -> Result<std::pair<QString, bool>> {
        return std::pair(workspace.copyPath(id), QFile::exists(workspace.copyPath(id)));
    };
    m_desk.fetch(this, locate, [this, id](const std::pair<QString, bool> &copy) {
        const auto &[path, isHere] = copy;
        if (isHere)
            decode(id, path);
        else
            fetchFromTeam(id, path);
    });
}

void SoundLoader::fetchFromTeam(RecordId id, const QString &path)
{
    m_desk.runAside(this, std::bind_back(ensureFile, id),
                    [this, id, path](const Result<> &fetched) {
                        if (fetched) {
                            decode(id, path);
                        } else if (const auto entry = find(id); entry != m_entries.end()) {
                            m_entries.erase(entry);
                            emit loaded(id, std::unexpected(fetched.error()));
                        }
                    });
}

void SoundLoader::decode(RecordId id, const QString &path)
{
    const auto wanted = find(id);
    if (wanted == m_entries.end())
        return;
    wanted->decoding = m_engine.peaks(path);
    wanted->decoding.then(this, [this, id, path](const Result<Peaks> &peaks) {
        const auto entry = find(id);
        if (entry == m_entries.end())
            return;
        const Result<Sound> sound = peaks.transform([&](const Peaks &p) { return Sound{path, p}; });
        if (sound)
            entry->sound = *sound;
        else
            m_entries.erase(entry);
        emit loaded(id, sound);
    });
}

} // namespace earmark
