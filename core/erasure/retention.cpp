#include "core/erasure/retention.h"

#include "core/erasure/erase.h"
#include "core/review/records.h"
#include "core/store/retentionstore.h"
#include "core/store/workspace.h"

namespace earmark {
namespace {

constexpr qsizetype BatchSize = 500;

struct Text
{
    Q_DECLARE_TR_FUNCTIONS(Retention)
};

QList<Expiry> expiriesOf(RetentionStore store, const Form &form, const Clocks &clocks, Instant now,
                         Instant at)
{
    QList<Expiry> expiries;
    for (const auto &[part, days] : clocks.asKeyValueRange())
        expiries += store.expired(form, part, days, at);

    // A part is not listed apart if its record goes no later, or both are due already.
    QHash<RecordId, Instant> whole;
    for (const Expiry &expiry : std::as_const(expiries)) {
        if (expiry.part == RetainedPart::Record)
            whole.insert(expiry.id, expiry.due);
    }
    expiries.removeIf([&](const Expiry &expiry) {
        return expiry.part != RetainedPart::Record
               && whole.value(expiry.id, Instant::max()) <= std::max(expiry.due, now);
    });
    return expiries;
}

Result<> remove(Workspace &workspace, const QList<Expiry> &expiries)
{
    QList<RecordId> whole;
    for (const Expiry &expiry : expiries) {
        if (expiry.part == RetainedPart::Audio)
            removeCopy(workspace, expiry.id);
        else if (expiry.part == RetainedPart::Transcript)
            removeTranscript(workspace, expiry.id);
        else
            whole.append(expiry.id);
    }
    return eraseRecords(workspace, whole, ErasureCause::Retention).transform([](const auto &) {});
}

} // namespace

Result<Retention> loadRetention(Workspace &workspace)
{
    return workspace.database().read([&] { return RetentionStore(workspace.database()).load(); });
}

Result<> saveRetention(Workspace &workspace, const Retention &retention)
{
    return workspace.database().write(
        [&] {
            for (const auto &[dataClass, clocks] : retention.asKeyValueRange())
                RetentionStore(workspace.database()).save(dataClass, clocks);
        },
        Durability::Synced);
}

Result<QList<Expiry>> previewRetention(Workspace &workspace, const Retention &retention, Instant at)
{
    if (retention.isEmpty())
        return {};
    const auto preview = [&](const QList<std::shared_ptr<const Form>> &forms) {
        QList<Expiry> expiries;
        for (const auto &form : forms) {
            expiries += expiriesOf(RetentionStore(workspace.database()), *form,
                                   retention.value(form->dataClass), workspace.now(), at);
        }
        std::ranges::stable_sort(expiries, {}, &Expiry::due);
        return expiries;
    };
    return workspace.database().read([&] { return loadForms(workspace).transform(preview); });
}

Result<QList<Expiry>> applyRetention(Workspace &workspace)
{
    // Each batch is chosen as it is removed, so that a clock that was just lengthened is obeyed.
    const auto removeBatch = [&workspace] {
        return loadRetention(workspace)
            .and_then([&](const Retention &retention) {
                return previewRetention(workspace, retention, workspace.now());
            })
            .and_then([&](const QList<Expiry> &due) {
                QList<Expiry> batch = due.mid(0, BatchSize);
                return remove(workspace, batch).transform([&batch] { return batch; });
            });
    };
    QList<Expiry> removed;
    for (;;) {
        const Result<QList<Expiry>> batch = workspace.database().write(removeBatch);
        if (!batch)
            return batch;
        removed += *batch;
        if (batch->size() < BatchSize)
            return removed;
    }
}

QString summarize(const QList<Expiry> &expiries)
{
    const std::array captions{Text::tr("Audio files: %L1."), Text::tr("Transcripts: %L1."),
                              Text::tr("Whole records: %L1.")};
    QMap<RetainedPart, qsizetype> counts;
    QSet<RecordId> unreviewed;
    for (const Expiry &expiry : expiries) {
        ++counts[expiry.part];
        if (expiry.isUnreviewed)
            unreviewed.insert(expiry.id);
    }
    QStringList sentences;
    for (const auto &[part, count] : counts.asKeyValueRange())
        sentences << captions.at(std::size_t(part)).arg(count);
    if (!unreviewed.isEmpty())
        sentences << Text::tr("Not yet reviewed, among their records: %L1.").arg(unreviewed.size());
    return sentences.join(u' ');
}

} // namespace earmark
