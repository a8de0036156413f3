#include "core/extract/lattice/lattice.h"

#include "core/extract/lattice/counts.h"
#include "core/extract/lattice/markers.h"
#include "core/extract/lattice/numerals.h"
#include "core/extract/lattice/wording.h"
#include "core/spoken/codes.h"

#include <QRegularExpression>

namespace earmark::reading {

using spoken::Gap;

Value Candidate::key() const
{
    const auto *text = std::get_if<QString>(&value);
    return text ? spoken::codeKey(*text) : value;
}

bool Candidate::suits(FieldId field, const FieldRule &rule) const
{
    if (onlyFor != NoField)
        return onlyFor == field;
    if (type != rule.spec.type)
        return false;
    if (type == FieldType::Date)
        return lean == rule.lean;
    if (type == FieldType::Measure)
        return unitOf(*this).isEmpty() || rule.units.isEmpty()
               || rule.units.contains(unitOf(*this));
    return rule.listed || !supplier;
}

QString unitOf(const Candidate &candidate)
{
    const QString last = toText(candidate.value).section(u' ', -1);
    return last[0].isLetter() ? last : QString();
}

WordRange Lattice::wordsOf(Span span) const
{
    const qsizetype first = tokens[span.first].word;
    return {first, tokens[span.end - 1].word + 1 - first};
}

QString Lattice::textOf(Span span) const
{
    static const QRegularExpression punctuation(R"([,.;:!?"“”()]+(?= |$)|["“(])");
    const WordRange range = wordsOf(span);
    QStringList written;
    for (const Word &word : words.mid(range.first, range.count))
        written += word.text;
    return written.join(u' ').remove(punctuation);
}

qsizetype Lattice::stopsBetween(qsizetype from, qsizetype to) const
{
    return std::ranges::count_if(Span{from, to + 1}.positions(), [this](qsizetype at) {
        return tokens[at].gap == Gap::Stop && !tokens[at - 1].isLetter();
    });
}

Span Lattice::sentenceOf(Span span) const
{
    constexpr qsizetype Reach = 25; // Recognisers can leave out every full stop.
    Span sentence = span;
    while (tokens[sentence.first].gap != Gap::Stop && sentence.first > span.first - Reach)
        --sentence.first;
    while (tokens[sentence.end].gap != Gap::Stop && sentence.end < span.end + Reach)
        ++sentence.end;
    return sentence;
}

bool Lattice::hasPlainCue(Span span) const
{
    return std::ranges::any_of(overlapping(markers, span), &Marker::isPlainCue);
}

bool Lattice::endsAt(qsizetype at, Cue::Kind kind) const
{
    return std::ranges::any_of(overlapping(markers, {at - 1, at}), [&](const Marker &marker) {
        return marker.is(kind) && marker.span.end == at;
    });
}

Span Lattice::within(TimeSpan time) const
{
    const auto middleOf = [this](qsizetype at) {
        const TimeSpan said = words[tokens[at].word].time;
        return said.start + said.length() / 2;
    };
    const auto all = Span{0, tokens.size()}.positions();
    return {qsizetype(std::ranges::lower_bound(all, time.start, {}, middleOf) - all.begin()),
            qsizetype(std::ranges::upper_bound(all, time.end, {}, middleOf) - all.begin())};
}

bool Lattice::leadsOn(Span gap) const
{
    return gap.size() == 0
           || (gap.size() <= 3 && tokens.is(gap.first, {"for"})
               && tokens.gapCost(gap.first - 1, gap.end + 1) == 0);
}

Lattice scan(const QList<Word> &words, spoken::Source source, const FormRules &rules,
             const Setting &setting)
{
    Lattice lattice{words, spoken::Tokens(withCountsApart(words, source, rules), source)};
    lattice.candidates = findNumerals(lattice.tokens, rules, setting);
    lattice.markers = findMarkers(lattice, rules);
    const auto wants = [&](FieldType type) {
        return std::ranges::any_of(
            rules.fields, [type](const FieldRule &rule) { return rule.spec.type == type; });
    };
    if (wants(FieldType::Name))
        lattice.candidates += findNames(lattice);
    if (wants(FieldType::Text))
        lattice.candidates += findDescriptions(lattice);
    if (setting.suppliers && std::ranges::any_of(rules.fields, &FieldRule::listed))
        lattice.candidates += findSuppliers(lattice, *setting.suppliers);
    lattice.candidates += findDeclaredValues(lattice, rules);
    sortByStart(lattice.candidates);
    for (Candidate &candidate : lattice.candidates) {
        candidate.followsNumber = lattice.tokens[candidate.span.first].gap != Gap::Stop
                                  && lattice.tokens.isNumeric(candidate.span.first - 1);
        for (const qsizetype at : candidate.span.positions()) {
            const spoken::Token &token = lattice.tokens[at];
            candidate.confidence = std::min(candidate.confidence, words[token.word].confidence);
            candidate.inDigits = candidate.inDigits || token.digits;
        }
    }
    return lattice;
}

} // namespace earmark::reading
