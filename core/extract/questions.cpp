#include "core/extract/questions.h"

namespace earmark::reading {
namespace {

using namespace std::chrono_literals;

constexpr Millis LongestPassage = 25s;
constexpr Millis MostListening = 180s;
/// Hearing this much more costs no more than starting another passage.
constexpr Millis WorthBridging = 4s;
constexpr Millis Margin = 250ms;
/// How many words a passage may reach out to find a pause.
constexpr qsizetype Reach = 5;
/// The second model hears better with a few words to lead it in.
constexpr qsizetype Lead = 2;

/// The words in doubt, and the numbers and cues that found no use.
QList<Span> troubles(Draft &draft, const Coverage &coverage, const Context &context)
{
    const Lattice &lattice = context.lattice;
    QList<Span> found;
    for (const Entry *entry : draft.filled()) {
        const FieldType type = entry->rule->spec.type;
        const bool isDescription = entry->rule->isColumn && type == FieldType::Text;
        const bool guessedName =
            entry->rule->listed && entry->candidate() && entry->candidate()->likeness < 1;
        if ((entry->isTrusted() && !guessedName) || isDescription || type == FieldType::Currency
            || entry->rule->hidden)
            continue;
        for (const Mention &mention : entry->mentions.mid(0, 2))
            found += mention.withCue();
    }
    for (const Mention &mention : coverage.spare()) {
        if (mention.field == NoField && mention.gain > 0)
            found += mention.span;
    }
    for (const Marker &marker : startingIn(lattice.markers, draft.span)) {
        const FieldId field = marker.cue->field;
        if (marker.isPlainCue() && field != NoField && !context.rules.fields[field].isColumn
            && !draft.fields[field].candidate() && !coverage.isUsed(marker.span))
            found += {marker.span.first, std::min(marker.span.end + Reach, draft.span.end)};
    }
    // People say first who is calling, and about what.
    if (std::ranges::any_of(draft.fields, [](const Entry &entry) {
            return entry.rule->spec.required && entry.rule->isWording() && !entry.value;
        }))
        found += {draft.span.first, std::min(draft.span.first + 4 * Reach, draft.span.end)};
    std::ranges::sort(found, {}, &Span::first);
    return found;
}

/// Where to cut between words, going outwards from `from`: at the best pause that is near.
qsizetype cutNear(const QList<Word> &words, qsizetype from, qsizetype step)
{
    const auto worth = [&](qsizetype cut) {
        if (cut <= 0 || cut >= words.size())
            return Millis(1s);
        const QString &before = words[cut - 1].text;
        const bool punctuated = !before.isEmpty() && before.back().isPunct();
        return std::min(words[cut].time.start - words[cut - 1].time.end, Millis(400ms))
               + (punctuated ? 40ms : 0ms);
    };
    qsizetype best = from;
    for (qsizetype away = 1; away <= Reach; ++away) {
        if (worth(from + away * step) > worth(best) + 20ms)
            best = from + away * step;
    }
    return std::clamp<qsizetype>(best, 0, words.size());
}

/// Reaches into the pauses on either side, but never into the next word.
TimeSpan timeWithMargins(const QList<Word> &words, Span passage)
{
    const TimeSpan time{words[passage.first].time.start, words[passage.end - 1].time.end};
    const Millis earliest =
        passage.first > 0 ? (words[passage.first - 1].time.end + time.start) / 2 : 0ms;
    const Millis latest =
        passage.end < words.size() ? (time.end + words[passage.end].time.start) / 2 : Millis::max();
    return {std::max(time.start - Margin, earliest), std::min(time.end + Margin, latest)};
}

/// A made-up record, which sets the second model's ear for the form's words and its way of writing.
/// It is for the model, which knows only English, and so is not translated.
QString sampleOf(const Form &form)
{
    QStringList clauses;
    const auto add = [&](const FieldSpec *field, const char *value) {
        if (field)
            clauses += field->label.toLower() + u' ' + value;
    };
    const auto firstOf = [&](FieldType type) {
        const auto found = std::ranges::find(form.fields, type, &FieldSpec::type);
        return found == form.fields.end() ? nullptr : &*found;
    };
    add(firstOf(FieldType::Code), "K T four oh six");
    add(firstOf(FieldType::Date), "May third");
    add(form.field(form.figureField), "two thousand five hundred and ninety");
    return form.title + u' ' + clauses.join(", ") + u'.';
}

} // namespace

QList<Question> askAbout(Draft &draft, const Coverage &coverage, const Form &form,
                         const Context &context)
{
    // Between a part's own words and those that it shares, other records were spoken.
    const WordRange own =
        context.transcript.own.value_or(WordRange{0, context.lattice.words.size()});
    const QList<Word> words = context.lattice.words.mid(own.first, own.count);
    const QString prompt = sampleOf(form);
    QList<Question> questions;
    for (const Span trouble : troubles(draft, coverage, context)) {
        WordRange range = context.lattice.wordsOf(trouble);
        if (!own.contains(range.first))
            continue;
        range.first -= own.first;
        TimeSpan time = timeWithMargins(
            words, {cutNear(words, range.first - Lead, -1), cutNear(words, range.end() + 1, 1)});
        if (!questions.isEmpty()) {
            TimeSpan &last = questions.last().time;
            if (time.start - last.end < WorthBridging && time.end - last.start <= LongestPassage) {
                last.end = std::max(last.end, time.end);
                continue;
            }
            time.start = std::max(time.start, last.end);
        }
        if (time.length() > Margin)
            questions += Question{time, prompt};
    }

    Millis asked{};
    questions.removeIf([&](const Question &question) {
        return (asked += question.time.length()) > MostListening;
    });
    return questions;
}

} // namespace earmark::reading
