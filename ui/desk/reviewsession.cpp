#include "ui/desk/reviewsession.h"

#include "core/erasure/erase.h"
#include "core/pipeline/split.h"
#include "core/review/acceptclean.h"
#include "core/review/records.h"
#include "ui/desk/desk.h"

namespace earmark {

/// Applying a reversal yields the reversal of that, so undo and redo are one operation.
class ReviewSession::Step : public QUndoCommand
{
public:
    Step(ReviewSession &session, const QString &title, const Reversal &reversal)
        : QUndoCommand(title)
        , m_session(session)
        , m_reversal(std::make_shared<Reversal>(reversal))
    {
    }

    void undo() override { m_session.reverse(m_reversal, tr("Undone: %1").arg(text())); }
    void redo() override
    {
        // The stack calls this when it takes the step, which has been made by then.
        if (std::exchange(m_isOnStack, true))
            m_session.reverse(m_reversal, tr("Redone: %1").arg(text()));
    }

private:
    ReviewSession &m_session;
    std::shared_ptr<Reversal> m_reversal; ///< Only the workspace's thread looks inside.
    bool m_isOnStack = false;
};

ReviewSession::ReviewSession(Desk &desk, QObject *parent)
    : QObject(parent)
    , m_desk(desk)
{
    connect(&desk.queue(), &QueueService::recordsChanged, this, &ReviewSession::reload);
    connect(&desk.queue(), &QueueService::queueChanged, this,
            [this] { reload({m_wanted, m_next}); });
}

void ReviewSession::open(RecordId id)
{
    if (std::exchange(m_wanted, id) == id)
        return;
    if (id.isNull())
        show(std::nullopt);
    else if (m_preloaded && m_preloaded->recording.id == id)
        show(std::exchange(m_preloaded, std::nullopt));
    else
        load(id);
}

void ReviewSession::preload(RecordId id)
{
    if (std::exchange(m_next, id) != id)
        reload({id});
}

void ReviewSession::reload(const QList<RecordId> &ids)
{
    if (ids.contains(m_wanted))
        load(m_wanted);
    if (ids.contains(m_next)) {
        m_preloaded.reset();
        load(m_next);
    }
}

void ReviewSession::load(RecordId id)
{
    if (id.isNull())
        return;
    m_desk.run(
        this, [id](Workspace &workspace) { return loadRecord(workspace, id); },
        [this, id](const Result<Record> &record) {
            if (id == m_wanted && !record && record.error().kind == ErrorKind::Input) {
                open({});
                m_desk.tell(tr("The open record has been erased."));
                // The list moves on to the next when it hears of this.
                m_desk.announce({id});
            } else if (id == m_wanted && !record) {
                m_desk.report(record.error());
                open({});
            } else if (id == m_wanted && m_writes == 0) {
                show(*record);
            } else if (id == m_next && record) {
                m_preloaded = *record;
            }
        });
}

void ReviewSession::show(std::optional<Record> record)
{
    const bool isAnother = !record || !m_record || record->recording.id != m_record->recording.id;
    if (isAnother && m_record)
        emit leaving();
    m_record = std::move(record);
    emit changed(isAnother);
    if (isAnother)
        emit opened();
}

void ReviewSession::revise(const QString &title, const Action &action,
                           const std::function<void()> &done)
{
    const RecordId id = m_record->recording.id;
    ++m_writes;
    m_desk.run(
        this,
        [id, action, seen = m_record->extraction](Workspace &workspace) {
            return action(Reviewer(workspace, id).seeing(seen));
        },
        [this, id, title, done](const Result<Revision> &revision) {
            const bool isLast = --m_writes == 0;
            if (isLast && revision && id == m_wanted)
                show(revision->record);
            else if (isLast)
                load(m_wanted);

            if (!revision) {
                m_desk.report(revision.error());
                return;
            }
            if (!revision->undo.isEmpty())
                m_steps.push(new Step(*this, title, {{id, revision->undo}}));
            m_desk.announce({id});
            if (done)
                done();
        });
}

void ReviewSession::acceptClean(const QList<RecordId> &ids)
{
    const auto accept = [ids](Workspace &workspace) -> Result<BulkAcceptance> {
        return earmark::acceptClean(workspace, ids);
    };
    m_desk.fetch(this, accept, [this](const BulkAcceptance &outcome) {
        const auto &[reversal, ending] = outcome;
        if (!reversal.isEmpty())
            m_steps.push(new Step(*this, tr("Accept Selected"), reversal));
        m_desk.announce(reversal.keys());
        m_desk.tell(tr("Records accepted: %L1").arg(reversal.size()));
        if (!ending)
            m_desk.report(ending.error());
    });
}

void ReviewSession::split()
{
    const RecordId whole = m_record->recording.id;
    m_desk.fetch(
        this, [whole](Workspace &workspace) { return earmark::split(workspace, whole); },
        [this, whole](const QList<RecordId> &parts) {
            m_desk.announce(parts + QList{whole});
            emit wantsShown(parts.first());
        });
}

void ReviewSession::erase(const QList<RecordId> &ids)
{
    if (ids.contains(m_wanted))
        open({});
    m_desk.fetch(this, std::bind_back(eraseRecords, ids, ErasureCause::Request),
                 [this, count = ids.size()](const QList<RecordId> &changed) {
                     // The steps hold values, and Undo must not seem to take an erasure back.
                     m_steps.clear();
                     m_desk.announce(changed);
                     m_desk.tell(tr("Erased: %L1. Receipts are in the settings.").arg(count));
                 });
}

void ReviewSession::undo()
{
    afterWrites([this] { m_steps.undo(); });
}

void ReviewSession::redo()
{
    afterWrites([this] { m_steps.redo(); });
}

void ReviewSession::afterWrites(const std::function<void()> &next)
{
    m_desk.run(this, [](Workspace &) { return Result<>(); }, [next](const Result<> &) { next(); });
}

void ReviewSession::reverse(const std::shared_ptr<Reversal> &reversal, const QString &news)
{
    const auto applyEach = [reversal](Workspace &workspace) -> Result<QList<RecordId>> {
        for (auto &&[id, edits] : reversal->asKeyValueRange()) {
            const Result<Revision> revision = Reviewer(workspace, id).apply(edits);
            if (!revision)
                return std::unexpected(revision.error());
            edits = revision->undo;
        }
        return reversal->keys();
    };
    m_desk.fetch(this, applyEach, [this, reversal, news](const QList<RecordId> &ids) {
        m_desk.tell(news);
        reload(ids);
        m_desk.announce(ids);
        if (const QList<Edit> &edits = reversal->first(); edits.size() == 1)
            emit reversed(edits.first().target);
        emit wantsShown(ids.first());
    });
}

} // namespace earmark
