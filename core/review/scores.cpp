#include "core/review/scores.h"

#include "core/extract/checks.h"
#include "core/review/reviewlog.h"

namespace earmark {
namespace {

struct Scores
{
    Q_DECLARE_TR_FUNCTIONS(Scores)
};

} // namespace

void foldScores(const Form &form, const ReviewLog &log, const Sheet &machine, Sheet &sheet)
{
    for (const FieldSpec &criterion : form.fields) {
        if (criterion.type != FieldType::Score)
            continue;
        Field &field = sheet.fields[criterion.key];
        if (const auto chosen = log.current<SetEvidence>({criterion.key}))
            field.evidence = chosen->evidence;
        if (field.status != FieldStatus::Confirmed)
            continue;
        const Field suggestion = machine.fields.value(criterion.key);
        field.alternatives.clear();
        if (suggestion.value)
            field.reasons << Scores::tr("The suggestion was %1.").arg(toText(*suggestion.value));
        field.reasons << suggestion.reasons;
    }
}

QStringList unscored(const Form &form, const Sheet &sheet)
{
    QStringList labels;
    for (const FieldSpec &spec : form.fields) {
        if (spec.type == FieldType::Score && !isScored(spec, sheet.fields.value(spec.key)))
            labels << spec.label;
    }
    return labels;
}

void flagMisquotes(Record &record)
{
    const auto isInterviewers = [&record](const Evidence &evidence) {
        const QList<Word> words =
            record.transcript->words.mid(evidence.words.first, evidence.words.count);
        return 2 * std::ranges::count(words, role::Interviewer, &Word::speaker) > words.size();
    };
    if (!record.transcript || record.decision.state != ReviewState::Open)
        return;
    for (const FieldSpec &spec : record.form->fields) {
        const Field field = record.sheet.fields.value(spec.key);
        if (spec.type == FieldType::Score && field.status == FieldStatus::Confirmed && field.value
            && std::ranges::any_of(field.evidence, isInterviewers)) {
            record.problems +=
                {Scores::tr("%1 quotes the interviewer as evidence.").arg(spec.label),
                 {{spec.key}},
                 true};
        }
    }
}

Result<> checkScore(const FieldSpec &criterion, const std::optional<Value> &value)
{
    if (!value || criterion.level(*value))
        return {};
    QStringList scores;
    for (const Level &level : criterion.levels)
        scores << QString::number(level.score);
    return fail(ErrorKind::Input,
                Scores::tr("%1 takes one of the scores %2, or nothing for “no evidence”.")
                    .arg(criterion.label, scores.join(", ")));
}

} // namespace earmark
