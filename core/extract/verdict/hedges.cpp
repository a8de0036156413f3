#include "core/extract/verdict/verdict.h"

#include <QCoreApplication>

namespace earmark::reading {
namespace {

constexpr double MaxDistance = 36;

/// A hedge is about something in its own sentence, or else about what was said just before.
double distance(const Lattice &lattice, Span hedge, Span value)
{
    if (value.first >= hedge.end)
        return double(value.first - hedge.end + 12 * lattice.stopsBetween(hedge.end, value.first));
    const qsizetype between = std::max<qsizetype>(0, hedge.first - value.end);
    return double(between + 4 * lattice.stopsBetween(value.end, hedge.first));
}

/// "About four hundred" is a hedge, and "about invoice four hundred" is not.
bool touches(const Lattice &lattice, Span hedge, const Mention &mention)
{
    const FieldType type = mention.candidate->type;
    const qsizetype next = lattice.tokens.skip(hedge.end, {"the"});
    if (lattice.tokens.is(hedge.first, {"or"}))
        return next == mention.span.first
               || (hedge.first == mention.span.end && lattice.tokens.isNumeric(next));
    return next == mention.span.first && type != FieldType::Name && type != FieldType::Text
           && type != FieldType::Code;
}

QList<Entry *> subjectsOf(const Marker &hedge, Draft &draft, const Context &context)
{
    const Lattice &lattice = context.lattice;
    QList<Entry *> subjects;
    Entry *nearest = nullptr;
    double least = MaxDistance;
    for (Entry *entry : draft.filled()) {
        const bool isCurrency = entry->rule->spec.type == FieldType::Currency;
        for (const Mention &mention : std::as_const(entry->mentions)) {
            if (isCurrency && mention.candidate->type != FieldType::Currency)
                continue;
            const double away = distance(lattice, hedge.span, mention.withCue());
            if (hedge.cue->weak ? touches(lattice, hedge.span, mention) : away <= 2)
                subjects += entry;
            if (!hedge.cue->weak && away < least && mention.candidate->type != FieldType::Text)
                std::tie(nearest, least) = std::pair(entry, away);
        }
    }
    if (nearest)
        subjects += nearest;

    // "I'm not sure about that date."
    const Span after{hedge.span.end,
                     std::min(hedge.span.end + 4, lattice.sentenceOf(hedge.span).end)};
    const Span before{std::max(hedge.span.first - 4, lattice.sentenceOf(hedge.span).first),
                      hedge.span.first};
    for (const Marker &marker : startingIn(lattice.markers, before.united(after))) {
        if (!hedge.cue->weak && marker.isPlainCue() && marker.cue->field != NoField
            && draft.fields[marker.cue->field].value)
            subjects += &draft.fields[marker.cue->field];
    }
    return subjects;
}

} // namespace

void weighHedges(Draft &draft, const Context &context)
{
    for (const Marker &marker : startingIn(context.lattice.markers, draft.span)) {
        if (!marker.is(Cue::Kind::Hedge) || marker.cost > 1)
            continue;
        for (Entry *entry : subjectsOf(marker, draft, context)) {
            entry->doubt(QCoreApplication::translate("Hedges", "The speaker was unsure: “%1”.")
                             .arg(context.lattice.textOf(marker.span)));
        }
    }
}

} // namespace earmark::reading
