#include "core/review/teamwork.h"

#include "core/review/fingerprint.h"
#include "core/review/reviewlog.h"
#include "core/review/sheetfields.h"
#include "core/store/teamstore.h"
#include "core/store/workspace.h"

namespace earmark {
namespace {

struct Text
{
    Q_DECLARE_TR_FUNCTIONS(Teamwork)
};

QString valuesIn(const Record &record)
{
    return QString::fromLatin1(fingerprintOf(record).toHex());
}

Decision decisionIn(const ReviewEntry &entry)
{
    const auto *decision = std::get_if<Decision>(&entry.edit.change);
    return decision ? *decision : Decision();
}

bool needsTwoApprovers(Workspace &workspace, const Record &record)
{
    const Form &form = *record.form;
    const std::optional<Decimal> limit = workspace.team().approvalLimit(record.recording.tenant);
    if (!limit || form.dataClass != DataClass::Finance || form.figureField.isEmpty())
        return false;
    // Emptying the amount is no way round the rule.
    const auto amount = record.sheet.fields.value(form.figureField).as<Decimal>();
    return !amount || amount->abs() > *limit;
}

} // namespace

bool isPartOfScorecard(const Form &form, const FieldPath &target)
{
    const auto firstScore = std::ranges::find(form.fields, FieldType::Score, &FieldSpec::type);
    return target != Filing::target() && target != SetSpeakers::target()
           && !std::ranges::contains(form.fields.begin(), firstScore, target.key, &FieldSpec::key);
}

QList<ReviewEntry> takeOthersScorecards(Workspace &workspace, Record &record)
{
    const std::optional<QString> person = workspace.team().person();
    if (!person)
        return {};
    const Result<StoredForm> form = workspace.forms().newest(record.recording.formId);
    if (!form || !form->form->hasScores())
        return {};
    const auto others =
        std::ranges::stable_partition(record.history, [&](const ReviewEntry &entry) {
            return entry.author == person || !isPartOfScorecard(*form->form, entry.edit.target);
        });
    const QList<ReviewEntry> taken(others.begin(), others.end());
    record.history.resize(record.history.size() - taken.size());
    return taken;
}

QList<Scorecard> foldScorecards(const Form &form, const QList<ReviewEntry> &entries)
{
    QMap<QString, QList<ReviewEntry>> byAuthor;
    for (const ReviewEntry &entry : entries)
        byAuthor[entry.author].append(entry);

    QList<Scorecard> scorecards;
    for (const auto &[author, own] : byAuthor.asKeyValueRange()) {
        const ReviewLog log(own);
        if (log.decision().state != ReviewState::Accepted)
            continue;
        Sheet sheet = log.fold(form, {}, [](QUuid) { return Sheet(); });
        sheet.fields.removeIf(
            [&form](const auto &field) { return !isPartOfScorecard(form, {field.key()}); });
        scorecards.append({author, sheet});
    }
    return scorecards;
}

QString whyOvertaken(const Record &record, const ReviewLog &log)
{
    const Decision &decision = record.decision;
    const QList<ReviewEntry> deciders = log.entriesFor({});
    for (const ReviewEntry &entry : deciders) {
        const Decision rival = decisionIn(entry);
        if (rival.state != decision.state || rival.fingerprint != decision.fingerprint) {
            return Text::tr("%1 and %2 decided differently at the same time, so it is open again.")
                .arg(entry.author, deciders.last().author);
        }
    }
    if (decision.state != ReviewState::Accepted && decision.approver.isEmpty())
        return {};

    const bool isDisputed = std::ranges::any_of(
        allFields(record.sheet), [&log](const auto &field) { return log.isDisputed(field.first); });
    if (!isDisputed && (decision.fingerprint.isEmpty() || decision.fingerprint == valuesIn(record)))
        return {};
    return (decision.approver.isEmpty()
                ? Text::tr("%1 accepted it without having seen a change, so it is open again.")
                : Text::tr("It has changed since %1 approved it."))
        .arg(deciders.last().author);
}

Result<Decision> acceptanceBy(Workspace &workspace, const Record &record, const QString &note)
{
    Decision decision{ReviewState::Accepted, note.trimmed(), record.extraction};
    const std::optional<QString> person = workspace.team().person();
    if (!person || record.form->hasScores())
        return decision;

    decision.fingerprint = valuesIn(record);
    if (!needsTwoApprovers(workspace, record))
        return decision;
    if (record.decision.approver == person) {
        return fail(ErrorKind::Input,
                    Text::tr("You have approved it. Someone else has to accept it."));
    }
    if (record.decision.approver.isEmpty()) {
        decision.state = ReviewState::Open;
        decision.approver = *person;
        decision.note = Text::tr("%1 approved it, and it needs a second approver. %2")
                            .arg(*person, decision.note)
                            .trimmed();
    }
    return decision;
}

} // namespace earmark
