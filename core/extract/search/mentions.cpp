#include "core/extract/search/mentions.h"

#include "core/extract/rules/talk.h"
#include "core/extract/search/priors.h"
#include "core/spoken/lexicon.h"

namespace earmark::reading {
namespace {

using spoken::Gap;
using enum Cue::Kind;

constexpr double CueSupport = 4;
constexpr double HintSupport = 2;
constexpr qsizetype CueReach = 14;

/// Each number that is left unexplained counts against a reading.
constexpr double GainPerNumeral = 0.6;
/// A currency or cents make a value likelier to be meant for something.
constexpr double MarkedGain = 0.9;

class Finder
{
public:
    Finder(const Lattice &lattice, const FormRules &rules)
        : m_lattice(lattice)
        , m_rules(rules)
    {
    }

    QList<Mention> find()
    {
        for (const Candidate &candidate : m_lattice.candidates) {
            if (candidate.type == FieldType::Currency)
                continue;
            const bool denied = isDenied(candidate);
            for (const FieldId field : m_rules.fieldIds()) {
                if (!denied && candidate.suits(field, m_rules.fields[field])
                    && !isHandedOn(candidate, field))
                    addForField(candidate, field);
            }
            addLeftOver(candidate, denied);
        }
        return m_found;
    }

private:
    bool isDenied(const Candidate &candidate) const
    {
        const qsizetype first = candidate.span.first;
        const qsizetype at = m_lattice.tokens.is(first - 1, {"the"}) ? first - 1 : first;
        return m_lattice.tokens[at].gap < Gap::Comma && m_lattice.endsAt(at, Denial);
    }

    /// In "total ninety before tax", the words after the value take it for another field.
    bool isHandedOn(const Candidate &candidate, FieldId field) const
    {
        const spoken::Tokens &tokens = m_lattice.tokens;
        const qsizetype end = candidate.span.end;
        const auto markers = startingIn(m_lattice.markers, {end, end + 1});
        const auto qualifies = [&](const Marker &marker) {
            qsizetype next = marker.span.end;
            while (tokens[next].gap != Gap::Stop && talk().links.contains(tokens[next].text))
                ++next;
            const bool hasOwnValue = tokens[next].gap != Gap::Stop && !isInPercentage(tokens, next)
                                     && (tokens.isNumeric(next) || tokens.isNumeric(next + 1));
            return marker.is(Qualifier) && marker.cue->field == field
                   && marker.cue->side == Cue::Side::After && !hasOwnValue;
        };
        const auto claims = [&](const Marker &marker) {
            const Cue &cue = *marker.cue;
            return cue.kind == Prompt && cue.side == Cue::Side::After && cue.field != field
                   && !m_rules.fields[cue.field].isColumn
                   && candidate.suits(cue.field, m_rules.fields[cue.field]);
        };
        return tokens[end].gap < Gap::Comma && std::ranges::any_of(markers, qualifies)
               && std::ranges::any_of(markers, claims);
    }

    /// Whether a cue for something else stands in a gap. A rate or a row's cues may.
    bool isInterrupted(Span gap, FieldId field) const
    {
        return std::ranges::any_of(startingIn(m_lattice.markers, gap), [&](const Marker &other) {
            const FieldId its = other.cue->field;
            const bool aside =
                its != NoField && (m_rules.fields[its].hidden || m_rules.fields[its].isColumn);
            return other.isPlainCue() && !other.is(Correction) && its != field && !aside;
        });
    }

    /// Fades with what lies between the cue and the value.
    double supportOf(const Marker &marker, Span value) const
    {
        const Cue &cue = *marker.cue;
        const bool follows = cue.side == Cue::Side::After;
        const Span gap =
            follows ? Span{value.end, marker.span.first} : Span{marker.span.end, value.first};
        if (gap.size() < 0 || (follows && !m_lattice.leadsOn(gap)))
            return 0;
        double cost = costOfGap(m_lattice, gap) + (isInterrupted(gap, cue.field) ? 1.5 : 0);
        if (follows) {
            const double commaCost = m_lattice.isHeard() ? 0.8 : 1.5;
            cost += 0.3 + (m_lattice.tokens[gap.end].gap == Gap::Comma ? commaCost : 0);
        }

        if (cue.kind == Ignore)
            return CueSupport - 2 * cost - 4 * marker.cost;
        if (m_rules.fields[cue.field].isColumn) // A row's order says most of what a cell is.
            return gap.size() > 1 ? 0 : (cue.weak ? 0.7 : 1.7) - cost - marker.cost;
        return (cue.weak ? HintSupport - 1.5 * cost : CueSupport - cost) - marker.cost;
    }

    template <class Test>
    std::pair<const Marker *, double> bestCue(Span value, Test counts) const
    {
        std::pair<const Marker *, double> best{nullptr, 0};
        for (const Marker &marker :
             startingIn(m_lattice.markers, {value.first - CueReach, value.end + 4})) {
            if (const double support = counts(*marker.cue) ? supportOf(marker, value) : 0;
                support > best.second)
                best = {&marker, support};
        }
        return best;
    }

    /// "P O" and "V A T" are letters, but no part of the number after them.
    bool opensWithCue(Span span) const
    {
        return std::ranges::any_of(
            overlapping(m_lattice.markers, {span.first, span.first + 1}), [](const Marker &marker) {
                return marker.isPlainCue() && marker.cue->side == Cue::Side::Before;
            });
    }

    void add(FieldId field, const Candidate &candidate, const Marker *cue, double support)
    {
        const auto numerals =
            std::ranges::count_if(candidate.span.positions(), [this](qsizetype at) {
                return m_lattice.tokens.isNumeric(at) && !m_lattice.disputed.contains(at);
            });
        double gain = support + candidate.score + GainPerNumeral * double(numerals);
        if (field != NoField && candidate.marked)
            gain += MarkedGain;
        if (candidate.type == FieldType::Code && opensWithCue(candidate.span))
            gain -= CueSupport;
        m_found += {field, &candidate, candidate.span, cue, support, gain};
    }

    void addForField(const Candidate &candidate, FieldId field)
    {
        const double wording = supportOfWording(candidate, field, m_lattice, m_rules);
        for (const Cue::Side side : {Cue::Side::Before, Cue::Side::After}) {
            const auto [marker, support] = bestCue(candidate.span, [&](const Cue &cue) {
                return cue.kind == Prompt && cue.field == field && cue.side == side;
            });
            if (marker && (candidate.onlyFor == NoField || candidate.isExample))
                add(field, candidate, marker, support + wording);
        }
        if (const auto support = supportWithoutCue(candidate, m_rules.fields[field]))
            add(field, candidate, nullptr, *support + wording);
    }

    void addLeftOver(const Candidate &candidate, bool denied)
    {
        const bool wording = candidate.isWording();
        const auto [marker, support] = bestCue(candidate.span, [&](const Cue &cue) {
            return cue.kind == Ignore
                   && (cue.field == NoField
                           ? !wording
                           : candidate.suits(cue.field, m_rules.fields[cue.field]));
        });
        if (marker)
            add(NoField, candidate, marker, support - 0.5);
        else if (!wording)
            add(NoField, candidate, nullptr, denied ? 1 : LeftOverSupport);
    }

    const Lattice &m_lattice;
    const FormRules &m_rules;
    QList<Mention> m_found;
};

} // namespace

QList<Mention> findMentions(const Lattice &lattice, const FormRules &rules)
{
    return Finder(lattice, rules).find();
}

bool isInPercentage(const spoken::Tokens &tokens, qsizetype at)
{
    while (tokens.isNumeric(at) || tokens.is(at, {"point", "and", "a", "half", "quarter"}))
        ++at;
    return tokens.is(at, {"percent", "cent"})
           || (tokens.is(at, {"per"}) && tokens.is(at + 1, {"cent"}));
}

double costOfGap(const Lattice &lattice, Span gap)
{
    double cost = 0.5 * double(lattice.stopsBetween(gap.first, gap.end));
    for (const qsizetype at : gap.positions()) {
        const QString &text = lattice.tokens[at].text;
        if (talk().links.contains(text) || isInPercentage(lattice.tokens, at))
            cost += 0.05;
        else if (lattice.tokens.isNumeric(at) || (lattice.tokens[at].isLetter() && text != u"i"))
            cost += lattice.disputed.contains(at) ? 0.5 : 1.8;
        else
            cost += spoken::lexicon().common.contains(text) ? 0.25 : 0.5;
    }
    return cost;
}

} // namespace earmark::reading
