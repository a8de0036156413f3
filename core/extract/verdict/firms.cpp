#include "core/extract/lattice/wording.h"
#include "core/extract/rules/talk.h"
#include "core/extract/verdict/verdict.h"
#include "core/spoken/lexicon.h"
#include "core/spoken/sound.h"

#include <QCoreApplication>

namespace earmark::reading {
namespace {

using spoken::Gap;
using spoken::lexicon;

struct Text
{
    Q_DECLARE_TR_FUNCTIONS(Firms)
};

/// Less alike than this, a heard name is too often another firm's for it to be checked.
constexpr double CheckedLikeness = 0.83;

constexpr qsizetype Reach = 6;

/// Two recognisers seldom make up the same name, or even the same first word of it, which is
/// where firms of one trade differ.
bool isSpelledOtherwiseTwice(const Candidate &listed, const Lattice &lattice)
{
    const QString opening = toText(listed.value).section(u' ', 0, 0);
    const auto differs = [&](const Candidate &name) {
        if (name.span == listed.span)
            return true;
        const spoken::Sound heard = spoken::soundOf(toText(name.value));
        const spoken::Sound own = spoken::soundOf(opening);
        return name.span == Span{listed.span.first, listed.span.first + 1}
               && heard.size() >= own.size() && spoken::blurred(heard) != spoken::blurred(own);
    };
    return listed.likeness < 0.95
           && std::ranges::any_of(
               overlapping(lattice.candidates, listed.span),
               [&](const Candidate &name) {
                   return name.type == FieldType::Name && !name.supplier
                          && name.heard == Heard::Twice && differs(name);
               });
}

void weighListing(Entry &entry, const Lattice &lattice)
{
    const Candidate &candidate = *entry.candidate();
    const QString heard = lattice.textOf(candidate.span);
    if (!candidate.supplier)
        entry.doubt(Text::tr("It is not on your supplier list."));
    else if (candidate.likeness == 1)
        entry.grounds += Text::tr("It is on your supplier list.");
    else if (isSpelledOtherwiseTwice(candidate, lattice))
        entry.doubt(Text::tr("Both listens heard “%1”, which may be another firm.").arg(heard),
                    heard);
    else if (lattice.isHeard() && candidate.likeness >= CheckedLikeness)
        entry.grounds +=
            Text::tr("“%1” sounds like this name on your supplier list, and like no other.")
                .arg(heard);
    else
        entry.doubt(
            Text::tr("“%1” is only somewhat like this name on your supplier list.").arg(heard));
}

/// Being on the list does not make a firm the sender: a supplier can also be a customer.
void weighOtherFirms(Entry &entry, const Coverage &coverage, const Context &context)
{
    const Mention best = std::ranges::max(entry.mentions, {}, &Mention::support);
    const Mention *rival = nullptr;
    for (const Mention &other : coverage.spare()) {
        if (other.field != entry.field || other.candidate->isSameValue(*best.candidate))
            continue;
        const QString &last = context.lattice.tokens[other.span.end - 1].text;
        const bool isFirm = other.candidate->likeness >= SureLikeness
                            || talk().trades.contains(last) || lexicon().legalForms.contains(last)
                            || ((!best.cue || other.support > best.support + 1)
                                && std::abs(best.span.first - other.span.end) > 2);
        if (isFirm && other.span.size() > 1 && other.support > std::max(1.0, best.support - 0.3)
            && (!rival || other.gain > rival->gain))
            rival = &other;
    }
    if (rival)
        entry.doubt(Text::tr("“%1” was also said.").arg(context.lattice.textOf(rival->withCue())),
                    rival->candidate->value);
}

/// People name other firms than the sender: "we used to use", "the place next to". There is no end
/// to the ways, so the words about a name must be known to do no more than introduce it.
class Introduction
{
public:
    const Mention &said;
    const Coverage &coverage;
    const Lattice &lattice;

    /// The nearest word that does more, if any does.
    std::optional<qsizetype> digression() const
    {
        return inLead().or_else([this] { return inSequel(); });
    }

private:
    const spoken::Token &token(qsizetype at) const { return lattice.tokens[at]; }

    bool isAside(qsizetype at) const
    {
        const QString &text = token(at).text;
        return isNegation(text) || talk().asides.contains(text)
               || talk().asides.contains(text + u' ' + token(at + 1).text);
    }

    /// A capital is most often the speaker's own name.
    bool isUnknown(qsizetype at) const
    {
        const QString &text = token(at).text;
        const auto isKnown = [](const Marker &marker) {
            return marker.is(Cue::Kind::Prompt) || marker.is(Cue::Kind::Topic)
                   || marker.is(Cue::Kind::Reversal);
        };
        return isContent(lattice, at) && !token(at).capitalised && !token(at).isLetter()
               && !talk().introductions.contains(text) && !talk().vague.contains(text)
               && !talk().neutral.contains(text) && !talk().trades.contains(text)
               && lattice.isClear(at) && !coverage.isTaken({at, at + 1})
               && std::ranges::none_of(overlapping(lattice.markers, {at, at + 1}), isKnown);
    }

    /// "The kegs from", "an automated message from": what the firm sent, and not what was done.
    bool namesAThing(qsizetype at) const
    {
        const qsizetype article = isContent(lattice, at - 1) ? at - 2 : at - 1;
        return said.cue && lattice.tokens.is(article, {"a", "an", "the", "this", "that", "some"});
    }

    std::optional<qsizetype> inLead() const
    {
        const qsizetype first = said.span.first;
        for (qsizetype at = first - 1; at >= first - Reach && token(at + 1).gap < Gap::Comma;
             --at) {
            if (lattice.tokens.is(at, {"but", "so"}) || coverage.isTaken({at, at + 1}))
                break;
            if (isAside(at) || (isUnknown(at) && !namesAThing(at)))
                return at;
        }
        return {};
    }

    /// A name that nothing led up to may be the subject of any verb.
    std::optional<qsizetype> inSequel() const
    {
        const qsizetype end = said.span.end;
        int verbs = said.cue && said.cue->span.first < said.span.first ? 0 : 2;
        for (qsizetype at = end; at < end + Reach; ++at) {
            const bool goesOn =
                token(at).gap < Gap::Comma || (at == end && lattice.tokens.is(at, {"who"}));
            if (!goesOn || lattice.hasPlainCue({at, at + 1}) || coverage.isTaken({at, at + 1})
                || lattice.tokens.is(at, {"for", "about", "regarding", "with", "and", "in"}))
                break;
            if (isAside(at)
                || (!talk().links.contains(token(at).text) && verbs-- > 0 && isUnknown(at)))
                return at;
        }
        return {};
    }
};

void weighIntroduction(Entry &entry, const Coverage &coverage, const Lattice &lattice)
{
    const auto digression = [&](const Mention &said) {
        return Introduction{said, coverage, lattice}.digression();
    };
    if (!std::ranges::all_of(entry.mentions, &std::optional<qsizetype>::has_value, digression))
        return;
    const Mention &said = entry.mentions.first();
    const qsizetype word = *digression(said);
    entry.doubt(Text::tr("This firm may only have been mentioned in passing: “%1”.")
                    .arg(lattice.textOf(said.span.united({word, word + 1}))));
}

} // namespace

void weighFirm(Entry &entry, const Coverage &coverage, const Context &context)
{
    if (!entry.rule->listed)
        return;
    weighListing(entry, context.lattice);
    if (entry.candidate()->supplier) {
        weighOtherFirms(entry, coverage, context);
        weighIntroduction(entry, coverage, context.lattice);
    }
}

} // namespace earmark::reading
