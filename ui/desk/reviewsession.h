#pragma once

#include "core/review/reviewer.h"

#include <QUndoStack>

namespace earmark {

class Desk;

/// The record that is open, kept up to date, and one history of undo over all records.
class ReviewSession : public QObject
{
    Q_OBJECT

public:
    /// Runs on the workspace's thread, so it captures values only.
    using Action = std::function<Result<Revision>(Reviewer &)>;

    explicit ReviewSession(Desk &desk, QObject *parent = nullptr);

    /// Null while none is open.
    const Record *record() const { return m_record ? &*m_record : nullptr; }
    /// The record that is open, or will be once it has loaded.
    RecordId wanted() const { return m_wanted; }

    /// A null id closes the record.
    void open(RecordId id);
    void preload(RecordId id);

    /// Acts on the open record. `title` names the step for undo, and `done` follows success.
    void revise(const QString &title, const Action &action, const std::function<void()> &done = {});
    /// Accepts, as one step, those of the records that have nothing to check.
    void acceptClean(const QList<RecordId> &ids);

    /// Makes a record of each part of the open one.
    void split();
    /// For good. It also ends the history of undo.
    void erase(const QList<RecordId> &ids);

    const QUndoStack &steps() const { return m_steps; }
    void undo();
    void redo();

signals:
    /// Undo or redo has changed this field, of the record that is about to be wanted shown.
    void reversed(const earmark::FieldPath &path);
    /// The last chance to save what is being typed.
    void leaving();
    /// Another record is open, or none. Follows changed().
    void opened();
    void changed(bool isAnotherRecord);
    /// Asks whoever keeps the list to go to this record, as after an undo has changed it.
    void wantsShown(earmark::RecordId id);

private:
    class Step;
    using Reversal = QMap<RecordId, QList<Edit>>;

    void reload(const QList<RecordId> &ids);
    void load(RecordId id);
    void show(std::optional<Record> record);
    void reverse(const std::shared_ptr<Reversal> &reversal, const QString &news);
    void afterWrites(const std::function<void()> &next);

    Desk &m_desk;
    RecordId m_wanted;
    RecordId m_next;
    std::optional<Record> m_record;
    std::optional<Record> m_preloaded;
    int m_writes = 0; ///< In flight. Until they end, anything loaded is older than the screen.
    QUndoStack m_steps;
};

} // namespace earmark
