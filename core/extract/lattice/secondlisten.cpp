#include "core/extract/lattice/secondlisten.h"

#include "core/extract/lattice/alignment.h"
#include "core/extract/lattice/resemblance.h"

namespace earmark::reading {
namespace {

/// Two scores for one value that are this close mean that both listens plainly heard it.
constexpr double AgreementSlack = 1.6;
/// A listen that reads the words this much better as another value did not plainly hear this one.
constexpr double RivalsLead = 1.2;

/// What a listen plainly makes of the words in a candidate's place, if that is another value.
const Candidate *rivalOf(const Candidate &candidate, const QList<Candidate> &listen)
{
    const Candidate *best = nullptr;
    for (const Candidate &other : overlapping(listen, candidate.span)) {
        if (other.type == candidate.type && other.lean == candidate.lean
            && other.score > (best ? best->score : -1.4))
            best = &other;
    }
    return best && !candidate.isWording() && !best->isSameValue(candidate) ? best : nullptr;
}

bool isPlain(const Candidate &candidate, const QList<Candidate> &itsListen)
{
    const Candidate *rival = rivalOf(candidate, itsListen);
    return !rival || rival->score < candidate.score + RivalsLead;
}

/// A recogniser loses a digit more often than it makes one up, and errs most where it writes
/// digits for words.
double costOfContest(const Candidate &candidate, const Candidate &rival)
{
    const double omission = isLeftOf(candidate.value, rival.value)   ? 0.3
                            : isLeftOf(rival.value, candidate.value) ? -0.3
                                                                     : 0;
    const double notation = candidate.inDigits && !rival.inDigits ? 0.6 : 0;
    return 0.55 + omission + notation + 1.5 * (1 - candidate.confidence);
}

void standAlone(Candidate &candidate, Heard heard, const QList<Candidate> &otherListen)
{
    const Candidate *rival = rivalOf(candidate, otherListen);
    candidate.heard = heard;
    candidate.opposed = rival != nullptr;
    if (candidate.isWording())
        candidate.score -= candidate.supplier ? 0.7 : 0.2;
    else
        candidate.score -= rival ? costOfContest(candidate, *rival) : 0.3;
}

void agree(Candidate &first, const Candidate &second, bool plainInBoth)
{
    const bool plainly = plainInBoth && std::abs(first.score - second.score) <= AgreementSlack;
    first.heard = plainly                      ? Heard::Twice
                  : first.score > second.score ? Heard::OnlyFirst
                                               : Heard::OnlySecond;
    first.opposed = !plainInBoth;
    first.score =
        std::max((first.score + second.score) / 2, std::max(first.score, second.score - 1) - 0.8);
    first.cost = std::min(first.cost, second.cost);
    first.confidence = std::max(first.confidence, second.confidence);
    first.likeness = std::max(first.likeness, second.likeness);
    first.marked = first.marked || second.marked;
    first.followsNumber = first.followsNumber || second.followsNumber;

    // Recognisers add hyphens of their own, but not slashes.
    if (first.type == FieldType::Code
        && toText(second.value).count(u'/') > toText(first.value).count(u'/'))
        first.value = second.value;
}

bool isSameReading(const Candidate &a, const Candidate &b)
{
    return a.isSameValue(b) && a.lean == b.lean && a.onlyFor == b.onlyFor
           && a.supplier == b.supplier;
}

void mergeCandidates(Lattice &lattice, Span passage, const QList<Candidate> &others)
{
    const QList<Candidate> firsts = lattice.candidates;
    QList<Candidate> added;
    for (const Candidate &other : others) {
        if (std::ranges::none_of(overlapping(firsts, other.span),
                                 [&](const Candidate &own) { return isSameReading(own, other); }))
            standAlone(added.emplace_back(other), Heard::OnlySecond, firsts);
    }
    for (Candidate &own : lattice.candidates) {
        if (!passage.contains(own.span))
            continue;
        const Candidate *same = nullptr;
        for (const Candidate &other : overlapping(others, own.span)) {
            if (isSameReading(own, other) && (!same || other.score > same->score))
                same = &other;
        }
        if (same)
            agree(own, *same, isPlain(own, firsts) && isPlain(*same, others));
        else
            standAlone(own, Heard::OnlyFirst, others);
    }
    lattice.candidates += added;
    sortByStart(lattice.candidates);
}

void mergeMarkers(Lattice &lattice, const QList<Marker> &others)
{
    QList<Marker> added;
    for (Marker other : others) {
        other.cost += 0.2;
        const auto isAsGood = [&](const Marker &own) {
            return own.cue->kind == other.cue->kind && own.cue->field == other.cue->field
                   && own.cue->side == other.cue->side && own.cue->weak <= other.cue->weak
                   && own.cost <= other.cost;
        };
        if (std::ranges::none_of(overlapping(lattice.markers, other.span), isAsGood))
            added += other;
    }
    lattice.markers += added;
    sortByStart(lattice.markers);
}

} // namespace

void addSecondListen(Lattice &lattice, const FormRules &rules, const Setting &setting)
{
    for (const Answer &answer : setting.answers) {
        const Span passage = lattice.within(answer.question.time);
        if (passage.size() <= 0)
            continue;
        Lattice second = scan(answer.words, spoken::Source::Recogniser, rules, setting);
        const Alignment alignment(lattice.tokens, passage, second.tokens);
        // A cue can stand between two words of the first listen, but all else needs a word.
        const auto place = [&](Span span, bool needsAWord) {
            span = alignment.project(span);
            const qsizetype at = std::min(span.first, passage.end - 1);
            return span.size() == 0 && needsAWord ? Span{at, at + 1} : span;
        };
        for (Candidate &candidate : second.candidates)
            candidate.span = place(candidate.span, true);
        for (Marker &marker : second.markers)
            marker.span = place(marker.span, !marker.is(Cue::Kind::Prompt));
        sortByStart(second.candidates);
        lattice.disputed += alignment.disputed();
        mergeCandidates(lattice, passage, second.candidates);
        mergeMarkers(lattice, second.markers);
    }
}

} // namespace earmark::reading
