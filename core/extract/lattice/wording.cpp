#include "core/extract/lattice/wording.h"

#include "core/extract/rules/talk.h"
#include "core/spoken/lexicon.h"

namespace earmark::reading {
namespace {

using spoken::Gap;

constexpr qsizetype LongestDescription = 7;
constexpr double GainPerWord = 1.6;

bool carriesOn(const Lattice &lattice, qsizetype at)
{
    const bool joins =
        talk().joiners.contains(lattice.tokens[at].text) && !lattice.hasPlainCue({at, at + 1});
    return lattice.tokens[at].gap != Gap::Stop && isContent(lattice, joins ? at + 1 : at);
}

QString asDescription(const Lattice &lattice, Span span)
{
    QString text = lattice.textOf(span);
    if (const spoken::Token &first = lattice.tokens[span.first];
        first.gap == Gap::Stop && !first.allCapitals)
        text[0] = text[0].toLower();
    return text;
}

/// A description runs to the last content word, and may stop at a comma or a typical word, or go
/// on past it.
void findDescriptionsAt(const Lattice &lattice, qsizetype first, double score,
                        QList<Candidate> &found)
{
    bool telling = false;
    for (qsizetype end = first + 1; end <= first + LongestDescription; ++end) {
        const bool content = isContent(lattice, end - 1);
        const bool goesOn = carriesOn(lattice, end);
        telling = telling || (content && !talk().vague.contains(lattice.tokens[end - 1].text));
        if (telling && content
            && (!goesOn || lattice.tokens[end].gap == Gap::Comma
                || lattice.endsAt(end, Cue::Kind::Typical)))
            found +=
                {FieldType::Text, asDescription(lattice, {first, end}), {first, end}, 0, score};
        if (!goesOn)
            return;
        score += 0.05 - lattice.tokens[end].gapCost;
    }
}

} // namespace

bool isContent(const Lattice &lattice, qsizetype at)
{
    const QString &text = lattice.tokens[at].text;
    const spoken::Lexicon &words = spoken::lexicon();
    const auto isInAny = [&](const auto &...lists) { return (lists.contains(text) || ...); };
    return lattice.tokens[at].isWord() && !lattice.tokens.isNumeric(at)
           && !lattice.hasPlainCue({at, at + 1})
           && !isInAny(words.common, words.currencies, words.minorUnits, words.months,
                       words.weekdays, words.separators, words.repeats);
}

QList<Candidate> findDescriptions(const Lattice &lattice)
{
    QList<Candidate> found;
    for (qsizetype at = 0; at < lattice.tokens.size(); ++at) {
        // Within a run of content words, one can start only after what may be a name, or a measure.
        const bool within = lattice.tokens[at].gap < Gap::Comma && isContent(lattice, at - 1);
        const bool afterMeasure = lattice.tokens.isNumeric(at - 2)
                                  && spoken::lexicon().units.contains(lattice.tokens[at - 1].text);
        if (isContent(lattice, at)
            && (!within || lattice.tokens[at - 1].capitalised || afterMeasure))
            findDescriptionsAt(lattice, at, within ? -0.6 : 0, found);
    }
    return found;
}

QList<Candidate> findDeclaredValues(const Lattice &lattice, const FormRules &rules)
{
    QList<Candidate> found;
    for (const Marker &marker : lattice.markers) {
        // "Any tax? No." is an answer, and "Any tax? No idea." is not.
        const bool runsOn = marker.cost > 2 && lattice.tokens[marker.span.end].gap < Gap::Comma;
        if (runsOn || !(marker.is(Cue::Kind::Value) || marker.is(Cue::Kind::Example)))
            continue;
        const Cue &cue = *marker.cue;
        Candidate &candidate = found.emplace_back(rules.fields[cue.field].spec.type, cue.value,
                                                  marker.span, marker.cost, -marker.cost);
        // What sounds like "extra large" is likelier that, than "large" and a word of no use.
        if (candidate.type == FieldType::Choice)
            candidate.score += GainPerWord * double(marker.span.size() - 1);
        candidate.onlyFor = cue.field;
        candidate.isExample = marker.is(Cue::Kind::Example);
    }
    return found;
}

} // namespace earmark::reading
