#include "core/extract/verdict/verdict.h"
#include "core/model/recording.h"

#include <QCoreApplication>

namespace earmark::reading {
namespace {

using namespace std::chrono_literals;

struct Text
{
    Q_DECLARE_TR_FUNCTIONS(Hearing)
};

/// A reading that is this close to the chosen one leaves the choice open.
constexpr double SafeMargin = 1.2;
constexpr double AlternativesMargin = 4;
constexpr double SureConfidence = 0.75;
constexpr double UnopposedConfidence = 0.4;
constexpr double LeastConfidence = 0.35;
constexpr Millis UnheardReach = 1500ms;
constexpr Millis LeastOverlap = 150ms;

/// Part of a value is no rival to the whole, unless the whole takes some supposing.
bool isFragment(const Candidate &part, const Candidate &whole)
{
    return whole.span.contains(part.span) && whole.span != part.span && part.heard == whole.heard
           && !part.supplier && whole.cost < part.cost + (whole.heard == Heard::Once ? 2 : 1);
}

double worthOf(const Mention &mention)
{
    return mention.gain - mention.support;
}

/// Other values that the same words could be, best first.
QList<Mention> otherReadings(const Entry &entry, const Coverage &coverage, const Context &context)
{
    const Candidate &chosen = *entry.candidate();
    const qsizetype mostStops = context.lattice.isHeard() ? 1 : 0;
    const auto isOther = [&](const Entry &taker) { return &taker != &entry; };
    QList<Mention> others;
    for (const Mention &other : overlapping(context.mentions, chosen.span)) {
        if (other.field == entry.field && !other.candidate->isSameValue(chosen)
            && !isFragment(*other.candidate, chosen) && !coverage.isTaken(other.span, isOther)
            && context.lattice.stopsBetween(other.span.first + 1, other.span.end - 1) <= mostStops)
            others += other;
    }
    std::ranges::stable_sort(others, std::greater(), worthOf);
    return others;
}

void weighOtherReadings(Entry &entry, const QList<Mention> &others, const Lattice &lattice)
{
    const Mention &chosen = entry.mentions.first();
    for (const Mention &other : others) {
        // A piece of a plain value is worth offering only if the second listen heard just that.
        const bool isPiece = chosen.candidate->cost < 1 && !entry.rule->isWording()
                             && chosen.span.contains(other.span) && chosen.span != other.span
                             && (chosen.candidate->heard != Heard::OnlyFirst
                                 || other.candidate->heard != Heard::OnlySecond);
        if (!isPiece && worthOf(other) > worthOf(chosen) - AlternativesMargin)
            entry.alternatives += other.candidate->value;
    }
    if (others.isEmpty() || chosen.candidate->type == FieldType::Text)
        return;
    const Candidate &runnerUp = *others.first().candidate;
    const bool onlyExactName =
        !lattice.isHeard() && chosen.candidate->likeness == 1 && runnerUp.likeness < 1;
    const double margin = entry.mentions.size() > 1 ? SafeMargin / 3 : SafeMargin;
    if (!onlyExactName && worthOf(others.first()) > worthOf(chosen) - margin)
        entry.doubt(Text::tr("It could also be %1.").arg(entry.rule->written(runnerUp.value)));
}

void weighPlainness(Entry &entry, const Lattice &lattice)
{
    const Candidate &candidate = *entry.candidate();
    const double oddness =
        candidate.cost - lattice.tokens.gapCost(candidate.span.first, candidate.span.end);
    if (oddness >= 1.5 && candidate.type != FieldType::Code && entry.mentions.size() == 1)
        entry.doubt(
            Text::tr("“%1” is not a plain way to say this.").arg(lattice.textOf(candidate.span)));
}

/// A month and a day are few and unlike words, so our own engine's confidence in them can be
/// trusted, unless a second listen found another date. Its confidence in an amount cannot, and a
/// provider may give none.
bool isPlainlyHeard(const Candidate &candidate, const Transcript &transcript)
{
    const double least = candidate.heard == Heard::Once ? SureConfidence : UnopposedConfidence;
    return candidate.type == FieldType::Date && !candidate.opposed && transcript.engine == OnDevice
           && candidate.confidence >= least && candidate.score > -1;
}

void weighListens(Entry &entry, const Transcript &transcript)
{
    const Candidate &candidate = *entry.candidate();
    const auto isSame = [&](const Mention &mention) {
        return mention.candidate->isSameValue(candidate);
    };
    const auto isHeardTwice = [](const Mention &mention) {
        return mention.candidate->heard == Heard::Twice;
    };
    if (entry.rule->isWording() && !entry.rule->listed && !entry.rule->isColumn
        && (!candidate.isExample || !entry.mentions.first().cue))
        entry.doubt(Text::tr("Listening alone cannot confirm the wording."));
    else if (std::ranges::all_of(entry.mentions, isHeardTwice))
        entry.grounds += Text::tr("A second listen heard the same.");
    else if (entry.recurs || std::ranges::count_if(entry.mentions, isSame) > 1)
        entry.grounds += Text::tr("It was said more than once.");
    else if (isPlainlyHeard(candidate, transcript))
        entry.grounds += Text::tr("Every word of it was clear.");
    else if (candidate.heard == Heard::Once)
        entry.doubt(Text::tr("Heard only once, and nothing confirms it."));
    else
        entry.doubt(Text::tr("Two listens heard this differently."));
}

/// "Hundred" and "thousand" are the words most often swallowed.
bool mayBeATail(const Entry &entry, const Lattice &lattice)
{
    const qsizetype first = entry.candidate()->span.first;
    const Decimal amount = entry.figure()->abs();
    return amount < Decimal(10)
           || (amount < Decimal(1000)
               && (entry.candidate()->followsNumber || lattice.tokens.is(first - 1, {"and"})));
}

/// Both listens stumble alike over a slurred piece of a value, and write it as some other word or
/// number: against the value, or between it and its cue.
bool isAmongSlurs(const Mention &said, const Lattice &lattice)
{
    const auto isSlurred = [&](qsizetype at) {
        const spoken::Token &token = lattice.tokens[at];
        const Span word{at, at + 1};
        return token.isWord() && lattice.words[token.word].confidence < LeastConfidence
               && !lattice.hasPlainCue(word) && !(said.cue && said.cue->span.contains(word));
    };
    const auto isLoose = [&](qsizetype at) {
        return isSlurred(at)
               || (lattice.isHeard() && lattice.tokens.isNumeric(at)
                   && !isInPercentage(lattice.tokens, at));
    };
    const auto joins = [&](qsizetype at) { return lattice.tokens[at].gap != spoken::Gap::Stop; };
    const Span span = said.span;
    const Span lead{said.cue ? said.cue->span.end : span.first, span.first};
    return (joins(span.first) && isSlurred(span.first - 1))
           || (joins(span.end) && isSlurred(span.end))
           || std::ranges::any_of(lead.positions(), isLoose);
}

void weighSlurring(Entry &entry, const Lattice &lattice)
{
    const Candidate &candidate = *entry.candidate();
    const bool isAmount = candidate.type == FieldType::Money && candidate.onlyFor == NoField;
    const bool unclear =
        candidate.confidence < LeastConfidence || isAmongSlurs(entry.mentions.first(), lattice);
    if ((isAmount || candidate.type == FieldType::Code) && entry.mentions.size() == 1 && unclear)
        entry.doubt(Text::tr("It was not spoken clearly."));
    else if (isAmount && !entry.rule->isColumn && lattice.isHeard() && mayBeATail(entry, lattice))
        entry.doubt(Text::tr("It may be only the end of a larger amount."));
}

void weighSurroundings(Entry &entry, const Context &context)
{
    const Transcript &transcript = context.transcript;
    const WordRange words = context.lattice.wordsOf(entry.candidate()->span);
    const TimeSpan time = transcript.time(words);
    const TimeSpan around{time.start - UnheardReach, time.end + UnheardReach};
    if (std::ranges::any_of(transcript.unheard, std::bind_front(&TimeSpan::overlaps, around)))
        entry.doubt(Text::tr("Some speech next to this could not be made out."));

    constexpr qsizetype Reach = 40;
    const auto talksOver = [&](const Word &word) {
        const Millis shared =
            std::min(word.time.end, time.end) - std::max(word.time.start, time.start);
        return word.speaker != transcript.words[words.first].speaker && shared > LeastOverlap;
    };
    if (std::ranges::any_of(transcript.words.mid(words.first - Reach, words.count + 2 * Reach),
                            talksOver))
        entry.doubt(Text::tr("Two people were talking at once."));

    if (transcript.own && !transcript.own->contains(words.first))
        entry.doubt(
            Text::tr("It was said once among several records, and may not hold for this one."));

    if (entry.candidate()->restsOnToday && context.setting.recordedIsGuess)
        entry.doubt(Text::tr("This depends on the day of the recording, which is known only from "
                             "the file’s modification time."));
}

} // namespace

void weighHearing(Entry &entry, const Coverage &coverage, const Context &context)
{
    weighSurroundings(entry, context);
    if (entry.addsUp)
        return;
    weighOtherReadings(entry, otherReadings(entry, coverage, context), context.lattice);
    if (!context.lattice.isHeard())
        weighPlainness(entry, context.lattice);
    else if (!entry.mended && !entry.candidate()->supplier)
        weighListens(entry, context.transcript);
    weighSlurring(entry, context.lattice);
}

} // namespace earmark::reading
