#include "core/review/reviewer.h"

#include "core/extract/checks.h"
#include "core/extract/typedvalue.h"
#include "core/queue/policy.h"
#include "core/review/records.h"
#include "core/review/reviewlog.h"
#include "core/review/scores.h"
#include "core/review/sheetfields.h"
#include "core/review/speakers.h"
#include "core/review/teamwork.h"
#include "core/store/deliverystore.h"
#include "core/store/jobstore.h"
#include "core/store/recordingstore.h"
#include "core/store/reviewstore.h"
#include "core/store/teamstore.h"
#include "core/store/workspace.h"

namespace earmark {
namespace {

using Edits = QList<Edit>;

Edit confirmation(const FieldPath &path, const Field &field)
{
    return {path, SetValue{field.value, field.evidence}};
}

/// The path must be one of the form's.
const FieldSpec &specAt(const Form &form, const FieldPath &path)
{
    return path.isCell() ? *form.table(path.key)->column(path.column) : *form.field(path.key);
}

bool awaitsScore(const Record &record, const FieldPath &path, const Field &field)
{
    const FieldSpec &spec = specAt(*record.form, path);
    return spec.type == FieldType::Score && !isScored(spec, field);
}

Edit decision(ReviewState state, const QString &note)
{
    return {{}, Decision{state, note.trimmed()}};
}

/// Adds what the edits imply: a table whose rows are touched is kept, and an acceptance ends.
Edits withConsequences(Edits edits, const Record &record, const ReviewLog &log)
{
    const auto touches = [&edits](const FieldPath &target) {
        return std::ranges::contains(edits, target, &Edit::target);
    };
    for (const Edit &edit : Edits(edits)) {
        const FieldPath table{edit.target.key};
        if (!edit.target.row.isEmpty() && !touches(table) && !log.current<KeepRows>(table))
            edits.prepend({table, KeepRows{record.extraction}});
    }
    // The log's, so that one that another desk's change has voided cannot come back.
    if (log.decision().state == ReviewState::Accepted && !edits.isEmpty() && !touches({}))
        edits.append(decision(ReviewState::Open, {}));
    return edits;
}

/// A job that is still to transcribe leads to an extraction by itself. Any later one is overtaken.
void readAgain(const Record &record, Workspace &workspace)
{
    if (record.job.stage != Stage::Transcribe || record.job.state == JobState::Succeeded) {
        if (!record.job.isFinished())
            workspace.jobs().change(record.job, succeeded(record.job));
        workspace.jobs().enqueue(record.recording, Stage::Extract, TextLane, Priority::Prompt);
    }
}

} // namespace

Reviewer::Reviewer(Workspace &workspace, RecordId id, const QString &author)
    : m_workspace(workspace)
    , m_id(id)
    , m_author(author)
{
}

QString Reviewer::currentUser()
{
    return qEnvironmentVariable("USER", qEnvironmentVariable("USERNAME", tr("this desk's user")));
}

Reviewer &Reviewer::seeing(QUuid extraction)
{
    m_seen = extraction;
    return *this;
}

Result<Revision> Reviewer::set(const FieldPath &path, const std::optional<Value> &value,
                               const QList<Evidence> &evidence)
{
    return revise([&](const Record &record) {
        return fieldAt(record, path).and_then([&](const Field &field) {
            const FieldSpec &spec = specAt(*record.form, path);
            const SetValue change{value, evidence.isEmpty() ? field.evidence : evidence};
            return (spec.type == FieldType::Score ? checkScore(spec, value) : Result<>())
                .transform([&] { return Edits{{path, change}}; });
        });
    });
}

Result<Revision> Reviewer::type(const FieldPath &path, const QString &text,
                                const QList<Evidence> &evidence)
{
    if (text.trimmed().isEmpty())
        return set(path, std::nullopt, evidence);
    return loadRecord(m_workspace, m_id).and_then([&](const Record &record) {
        return fieldAt(record, path)
            .and_then([&](const Field &) {
                return parseTypedValue(specAt(*record.form, path), text,
                                       settingOf(record.recording));
            })
            .and_then([&](const Value &value) { return set(path, value, evidence); });
    });
}

Result<Revision> Reviewer::confirm(const FieldPath &path)
{
    return revise([&](const Record &record) {
        return checkSeen(record)
            .and_then([&] { return fieldAt(record, path); })
            .and_then([&](const Field &field) -> Result<Edits> {
                if (awaitsScore(record, path, field))
                    return fail(ErrorKind::Input, tr("Give your own score, or “no evidence”."));
                // Confirming changes no value, so it has no reason to end an acceptance.
                return record.decision.state == ReviewState::Accepted
                           ? Edits()
                           : Edits{confirmation(path, field)};
            });
    });
}

Result<Revision> Reviewer::cite(const FieldPath &path, const QList<Evidence> &evidence)
{
    return revise([&](const Record &record) {
        return fieldAt(record, path).transform([&](const Field &field) {
            return Edits{{path, awaitsScore(record, path, field)
                                    ? Change(SetEvidence{evidence})
                                    : SetValue{field.value, evidence}}};
        });
    });
}

Result<Revision> Reviewer::assignSpeakers(const QList<Turn> &turns)
{
    return revise([&](const Record &record) -> Result<Edits> {
        const QStringList speakers = speakersOf(record);
        for (const Turn &turn : turns) {
            if (!speakers.contains(turn.speaker)) {
                return fail(ErrorKind::Input, tr("There is no speaker “%1”. The speakers are: %2.")
                                                  .arg(turn.speaker, speakers.join(", ")));
            }
            if (turn.words.end() > record.transcript->words.size())
                return fail(ErrorKind::Input, tr("The transcript has no such words."));
        }
        return speakerEdits(record, turns);
    });
}

Result<Revision> Reviewer::swapSpeakers()
{
    return revise([&](const Record &record) -> Result<Edits> {
        const QStringList pair = speakersOf(record);
        if (pair.size() != 2)
            return fail(ErrorKind::Input, tr("Only two speakers can be swapped."));
        QList<Turn> turns = record.transcript->turns();
        turns.removeIf([&pair](const Turn &turn) { return !pair.contains(turn.speaker); });
        for (Turn &turn : turns)
            turn.speaker = pair.at(turn.speaker == pair.first() ? 1 : 0);
        return speakerEdits(record, turns);
    });
}

QList<Edit> Reviewer::speakerEdits(const Record &record, const QList<Turn> &turns)
{
    SetSpeakers said;
    for (const Turn &turn : assignedTurns(record.history, *record.transcript) + turns) {
        said.spans.removeIf([&turn](const SetSpeakers::Span &earlier) {
            return turn.words.first <= earlier.words.first
                   && earlier.words.end() <= turn.words.end();
        });
        said.spans.append({turn.words, record.transcript->time(turn.words), turn.speaker});
    }
    return {{SetSpeakers::target(), said}};
}

Result<Revision> Reviewer::insertRow(const QString &table, qsizetype index)
{
    const FieldPath row{table, QUuid::createUuidV7().toString(QUuid::WithoutBraces)};
    return revise([&](const Record &record) { return placeRow(record, row, index); });
}

Result<Revision> Reviewer::moveRow(const QString &table, const QString &row, qsizetype index)
{
    return revise([&](const Record &record) { return placeRow(record, {table, row}, index); });
}

Result<Revision> Reviewer::removeRow(const QString &table, const QString &row)
{
    return revise([&](const Record &record) { return placeRow(record, {table, row}, {}); });
}

Result<Revision> Reviewer::accept(const QString &overrideReason)
{
    return revise([&](const Record &record) -> Result<Edits> {
        if (record.decision.state == ReviewState::Accepted)
            return Edits();
        if (const Result<> seen = checkSeen(record); !seen)
            return std::unexpected(seen.error());

        if (const QStringList lacking = unscored(*record.form, record.sheet); !lacking.isEmpty()) {
            return fail(
                ErrorKind::Input,
                tr("Give your own score, or “no evidence”, for: %1.").arg(lacking.join("; ")));
        }
        QStringList obstacles;
        for (const Problem &problem : record.problems) {
            if (problem.blocksAcceptance)
                obstacles.append(problem.message);
        }
        if (!record.transcript && record.history.isEmpty())
            obstacles = {tr("Nothing has been heard or filled in yet.")};
        if (!obstacles.isEmpty() && overrideReason.trimmed().isEmpty())
            return fail(ErrorKind::Policy, obstacles.join(u'\n'));

        Edits edits;
        for (const auto &[path, field] : allFields(record.sheet)) {
            if (field.status == FieldStatus::Doubtful)
                edits.append(confirmation(path, field));
        }
        return acceptanceBy(m_workspace, record, overrideReason)
            .transform([&](const Decision &made) { return edits << Edit{{}, made}; });
    });
}

Result<Revision> Reviewer::reject(const QString &reason)
{
    return apply({decision(ReviewState::Rejected, reason)});
}

Result<Revision> Reviewer::reopen(const QString &note)
{
    return apply({decision(ReviewState::Open, note)});
}

Result<Revision> Reviewer::refile(Filing filing)
{
    filing.tenant = filing.tenant.trimmed();
    if (filing.tenant.isEmpty())
        return fail(ErrorKind::Input, tr("A tenant needs a name."));
    return revise([&](const Record &record) {
        if (filing.recorded != record.recording.recorded)
            filing.recordedSource = DateSource::Person;
        return m_workspace.forms().newest(filing.formId).transform([&](const StoredForm &) {
            return Edits{{Filing::target(), filing}};
        });
    });
}

Result<Revision> Reviewer::apply(const QList<Edit> &edits)
{
    return revise([&](const Record &) { return edits; });
}

Result<Revision> Reviewer::revise(const Plan &plan)
{
    return m_workspace.database().write(
        [&] {
            return loadRecord(m_workspace, m_id).and_then([&](const Record &record) {
                return plan(record).and_then(
                    [&](const Edits &edits) { return append(record, edits); });
            });
        },
        Durability::Synced);
}

Result<Revision> Reviewer::append(const Record &record, QList<Edit> edits)
{
    const ReviewLog log(record.history);
    // The first filing is the recording's own, and has no entry.
    const auto current = [&](const FieldPath &target) -> Change {
        if (target == FieldPath() && record.decision != log.decision())
            return record.decision;
        return target == Filing::target() ? Filing::of(record.recording) : log.current(target);
    };
    // Repeating one of several desks' entries is no idle edit: it settles them.
    edits.removeIf([&](const Edit &edit) {
        return current(edit.target) == edit.change && log.heads(edit.target).size() < 2;
    });
    const QString author = m_workspace.team().person().value_or(m_author);

    Edits undo;
    for (const Edit &edit : withConsequences(edits, record, log)) {
        // A row's number means something only in the extraction that the person saw.
        if (std::holds_alternative<KeepRows>(edit.change) && !edits.contains(edit)) {
            if (const Result<> seen = checkSeen(record); !seen)
                return std::unexpected(seen.error());
        }
        if (const auto *filing = std::get_if<Filing>(&edit.change))
            m_workspace.recordings().setFiling(m_id, *filing);
        if (edit.target == Filing::target() || edit.target == SetSpeakers::target())
            readAgain(record, m_workspace);
        undo.prepend({edit.target, current(edit.target)});
        m_workspace.reviews().append(
            m_id, {QUuid::createUuidV7(), author, m_workspace.now(), edit, log.heads(edit.target)});
    }
    return refreshRecord(m_workspace, m_id).transform([&](Record revised) {
        if (revised.decision != record.decision) {
            followDecision(m_workspace, record.decision, revised);
            revised.deliveries = m_workspace.deliveries().of(m_id);
        }
        return Revision{revised, undo};
    });
}

Result<> Reviewer::checkSeen(const Record &record) const
{
    if (m_seen && *m_seen != record.extraction)
        return fail(ErrorKind::Input, tr("The recording has just been read again. Check it anew."));
    return {};
}

Result<Field> Reviewer::fieldAt(const Record &record, const FieldPath &path)
{
    QMap<QString, Field> fields = record.sheet.fields;
    if (path.isCell()) {
        const QList<Row> rows = record.sheet.tables.value(path.key);
        const auto row = std::ranges::find(rows, path.row, &Row::id);
        if (row == rows.end())
            return fail(ErrorKind::Input, tr("“%1” has no such row.").arg(path.key));
        fields = row->cells;
    }
    const QString key = path.isCell() ? path.column : path.key;
    if (!fields.contains(key)) {
        return fail(
            ErrorKind::Input,
            tr("There is no field “%1”. The fields are: %2.").arg(key, fields.keys().join(", ")));
    }
    return fields[key];
}

Result<QList<Edit>> Reviewer::placeRow(const Record &record, const FieldPath &row,
                                       std::optional<qsizetype> index)
{
    if (!record.form->table(row.key))
        return fail(ErrorKind::Input, tr("There is no table “%1”.").arg(row.key));

    const ReviewLog log(record.history);
    QList<double> others;
    for (const Row &other : record.sheet.tables.value(row.key)) {
        if (other.id != row.row)
            others.append(*log.position({row.key, other.id}));
    }
    // Halfway between its neighbours, so that no other row has to move.
    const auto position = index.transform([&others](qsizetype wanted) {
        const qsizetype at = std::clamp<qsizetype>(wanted, 0, others.size());
        const double before = others.value(at - 1, others.value(0) - 2);
        return std::midpoint(before, others.value(at, before + 2));
    });
    return Edits{{row, PlaceRow{position}}};
}

} // namespace earmark
