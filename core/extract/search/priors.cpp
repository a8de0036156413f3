#include "core/extract/search/priors.h"

#include "core/spoken/lexicon.h"

namespace earmark::reading {
namespace {

using spoken::Gap;

/// So low that only a sum can make up for it.
constexpr double UnexpectedSupport = -2.7;

bool isBareNumber(const Candidate &candidate)
{
    return candidate.type == FieldType::Money && !candidate.marked;
}

double supportAsCell(const Candidate &candidate, const FieldRule &rule)
{
    if (rule.spec.type == FieldType::Text)
        return 0.3;
    if (!rule.unprompted)
        return UnexpectedSupport;
    return LeftOverSupport - (isBareNumber(candidate) ? 0.4 : 0);
}

/// Short numbers are everywhere, and the long ones are for telephones.
double supportAsCode(const QString &code)
{
    if (code[0].isLetter())
        return code.size() < 4 ? -2 : 0.8;
    return code.size() < 4 || code.size() > 9 ? -2 : 0.1;
}

std::optional<double> supportWhenUnprompted(const Candidate &candidate, const FieldRule &rule)
{
    switch (candidate.type) {
    case FieldType::Text: // People tend to open with what a thing is, and with who they are.
        return (candidate.span.first < 3 ? 1.2 : 0.2)
               - 0.05 * double(std::min<qsizetype>(candidate.span.first, 40));
    case FieldType::Name:
        if (!rule.spec.required)
            return 0.7;
        return candidate.span.first < 4 ? 1.1 : -0.3;
    case FieldType::Code:
        return supportAsCode(toText(candidate.value));
    case FieldType::Date:
        return rule.countsFrom == NoField ? 0.8 : -0.2;
    case FieldType::Measure:
        return unitOf(candidate).isEmpty() ? std::nullopt : std::optional(0.8);
    case FieldType::Money:
        return isBareNumber(candidate) ? -2 : -1.2;
    default:
        return -0.3;
    }
}

double supportOfText(Span span, FieldId field, const Lattice &lattice, const FieldRule &rule)
{
    const spoken::Token &first = lattice.tokens[span.first];
    double typical = 0; // A thing's name ends in what it is.
    for (const Marker &marker : startingIn(lattice.markers, span)) {
        if (marker.is(Cue::Kind::Typical) && marker.cue->field == field)
            typical = std::max(typical, marker.span.end == span.end ? 3.0 : 2.0);
    }
    if (rule.isColumn)
        return typical > 0 ? 1 : 0;
    // "Six jars", "a two ounce jar" and "kilo of" tell how much there is, and not of what.
    const auto isUnit = [&](qsizetype at) {
        return spoken::lexicon().units.contains(lattice.tokens[at].text);
    };
    const bool isCounted =
        isUnit(span.first)
        || (span.size() == 1 && first.gap < Gap::Comma
            && lattice.tokens.isNumeric(span.first - (isUnit(span.first - 1) ? 2 : 1)));
    const bool described = first.gap < Gap::Comma && lattice.endsAt(span.first, Cue::Kind::Example);
    const bool isName = first.capitalised && first.gap != Gap::Stop;
    return typical + (described ? 1.5 : 0) + (span.size() > 1 ? 0.5 : 0) - (isName ? 1.5 : 0)
           - (isCounted ? 3 : 0);
}

} // namespace

std::optional<double> supportWithoutCue(const Candidate &candidate, const FieldRule &rule)
{
    if (candidate.onlyFor != NoField)
        return candidate.isExample ? 0.7 : 4.5;
    if (rule.isColumn)
        return supportAsCell(candidate, rule);
    if (rule.unprompted)
        return supportWhenUnprompted(candidate, rule);
    return rule.spec.type == FieldType::Money ? std::optional(UnexpectedSupport) : std::nullopt;
}

double supportOfWording(const Candidate &candidate, FieldId field, const Lattice &lattice,
                        const FormRules &rules)
{
    const FieldRule &rule = rules.fields[field];
    if (candidate.isExample)
        return 1.5;
    if (candidate.type == FieldType::Text)
        return supportOfText(candidate.span, field, lattice, rule);

    if (isBareNumber(candidate)
        && rule.endings.contains(rule.written(candidate.value).section(u'.', 1)))
        return 2.5;
    // With no list and no cue to go by, only a capital tells a name from any other words.
    const auto isItsCue = [field](const Marker &marker) { return marker.cue->field == field; };
    const Span around{candidate.span.first - 2, candidate.span.end + 1};
    if (candidate.type == FieldType::Name && !rule.listed
        && !lattice.tokens[candidate.span.first].capitalised
        && std::ranges::none_of(overlapping(lattice.markers, around), isItsCue))
        return -1.5;

    // One word is more often a person than a firm, and any word has a capital after a full stop.
    const bool oneWord =
        candidate.type == FieldType::Name && candidate.span.size() == 1 && !candidate.supplier;
    return oneWord && (rule.listed || lattice.tokens[candidate.span.first].gap == Gap::Stop) ? -1.5
                                                                                             : 0;
}

} // namespace earmark::reading
