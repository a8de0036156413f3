#pragma once

#include "core/model/record.h"

#include <QCoreApplication>

namespace earmark {

class Workspace;

/// A record after a person's action.
struct Revision
{
    Record record;
    QList<Edit> undo; ///< For Reviewer::apply(), whose own `undo` then redoes the action.
};

/// What one person does to one record. Each action is on the disk when it returns, and any change
/// to the sheet reopens an accepted record.
class Reviewer
{
    Q_DECLARE_TR_FUNCTIONS(Reviewer)

public:
    Reviewer(Workspace &workspace, RecordId id, const QString &author = currentUser());

    static QString currentUser();

    /// Names the extraction that the person is looking at. If another has arrived since, actions
    /// that would vouch for values they have not seen are refused.
    Reviewer &seeing(QUuid extraction);

    /// With no evidence given, the field keeps what it has.
    Result<Revision> set(const FieldPath &path, const std::optional<Value> &value,
                         const QList<Evidence> &evidence = {});
    /// Parses the text by the field's type, in the record's locale. Blank text empties the field.
    Result<Revision> type(const FieldPath &path, const QString &text,
                          const QList<Evidence> &evidence = {});
    /// Refuses a suggested score: a person gives their own.
    Result<Revision> confirm(const FieldPath &path);
    /// Says which passages a field rests on. A score stays unscored by it.
    Result<Revision> cite(const FieldPath &path, const QList<Evidence> &evidence);

    /// Each of these queues the transcript to be read again, and leaves it stored as it was.
    Result<Revision> assignSpeakers(const QList<Turn> &turns);
    Result<Revision> swapSpeakers();

    Result<Revision> insertRow(const QString &table, qsizetype index);
    Result<Revision> moveRow(const QString &table, const QString &row, qsizetype index);
    Result<Revision> removeRow(const QString &table, const QString &row);

    /// Confirms the doubtful values. A blocking problem refuses it (ErrorKind::Policy), unless the
    /// person gives a reason to override. No reason stands in for a criterion's score.
    Result<Revision> accept(const QString &overrideReason = {});
    Result<Revision> reject(const QString &reason = {});
    /// Leaves or makes the record open. With a note, it is on hold.
    Result<Revision> reopen(const QString &note = {});

    /// Corrects the form, tenant, locale or date, and queues the transcript to be read again.
    Result<Revision> refile(Filing filing);

    Result<Revision> apply(const QList<Edit> &edits);

private:
    using Plan = std::function<Result<QList<Edit>>(const Record &)>;

    Result<Revision> revise(const Plan &plan);
    Result<Revision> append(const Record &record, QList<Edit> edits);
    Result<> checkSeen(const Record &record) const;
    static QList<Edit> speakerEdits(const Record &record, const QList<Turn> &turns);
    static Result<Field> fieldAt(const Record &record, const FieldPath &path);
    static Result<QList<Edit>> placeRow(const Record &record, const FieldPath &row,
                                        std::optional<qsizetype> index);

    Workspace &m_workspace;
    RecordId m_id;
    QString m_author;
    std::optional<QUuid> m_seen;
};

} // namespace earmark
