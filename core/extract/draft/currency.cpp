#include "core/extract/draft/implied.h"

#include <QCoreApplication>

namespace earmark::reading {
namespace {

struct Text
{
    Q_DECLARE_TR_FUNCTIONS(Currency)
};

/// "It's in euros", but not "twenty pounds of flour", "not dollars" or "Sterling Motors".
bool standsAlone(const Candidate &currency, FieldId field, const Lattice &lattice)
{
    const Span span = currency.span;
    const auto isAmount = [](const Candidate &other) {
        return other.type == FieldType::Money && other.marked;
    };
    if (lattice.hasPlainCue(span) || lattice.tokens.is(span.first - 1, {"not", "a", "an", "per"})
        || std::ranges::any_of(overlapping(lattice.candidates, span), isAmount))
        return false;
    const auto isItsCue = [field](const Marker &marker) { return marker.cue->field == field; };
    const bool opensAName =
        lattice.tokens[span.end].capitalised && lattice.tokens[span.end].gap == spoken::Gap::Space;
    const bool isPredicate = lattice.tokens.is(span.first - 1, {"'s", "is", "was", "be", "in"});
    return std::ranges::any_of(overlapping(lattice.markers, {span.first - 1, span.first}), isItsCue)
           || (!opensAName && (currency.cost == 0 || isPredicate));
}

QList<Mention> currencyMentions(FieldId field, Draft &draft, const Lattice &lattice)
{
    QList<Mention> found;
    for (const Entry *amount : draft.amounts())
        found += amount->mentions + amount->withdrawn;
    for (const Candidate &candidate : startingIn(lattice.candidates, draft.span)) {
        if (candidate.type == FieldType::Currency && standsAlone(candidate, field, lattice))
            found += {field, &candidate, candidate.span};
    }
    // The second listen writes "$" before amounts of any currency, or of none.
    found.removeIf([](const Mention &mention) {
        return mention.candidate->currencies.isEmpty()
               || mention.candidate->heard == Heard::OnlySecond;
    });
    sortByStart(found);
    return found;
}

/// "Dollars" agrees with "Canadian dollars", but does not name it.
qsizetype timesNamed(const QString &code, const QList<Mention> &said)
{
    return std::ranges::count(said, QStringList{code},
                              [](const Mention &mention) { return mention.candidate->currencies; });
}

QString likeliest(const QList<Mention> &said, const QString &usual, const QString &local)
{
    QStringList codes;
    for (const Mention &mention : said)
        codes += mention.candidate->currencies;
    return std::ranges::max(codes, {}, [&](const QString &code) {
        return std::tuple(codes.count(code), timesNamed(code, said), code == usual, code == local);
    });
}

void assume(Entry &entry, const QString &usual, const QString &local)
{
    if (!usual.isEmpty()) {
        entry.value = usual;
        entry.doubt(Text::tr("Not said. This supplier usually bills in it."));
    } else if (!local.isEmpty()) {
        entry.value = local;
        entry.doubt(Text::tr("Not said. This is your own currency."));
    }
}

} // namespace

void chooseCurrency(Entry &entry, Draft &draft, const Context &context)
{
    const Lattice &lattice = context.lattice;
    const QString local = context.setting.locale.currencySymbol(QLocale::CurrencyIsoCode);
    const QString usual = draft.supplier().currency;
    const QList<Mention> said = currencyMentions(entry.field, draft, lattice);
    if (said.isEmpty()) {
        if (!draft.amounts().isEmpty())
            assume(entry, usual, local);
        return;
    }

    const QString code = likeliest(said, usual, local);
    entry.value = code;
    for (const Mention &mention : said) {
        const bool outvotedSlip =
            lattice.isHeard() && said.size() > 3 && mention.candidate->heard != Heard::Twice;
        const QString other = spoken::resolveCurrency(mention.candidate->currencies, local);
        if (mention.candidate->currencies.contains(code))
            entry.mentions += mention;
        else if (!outvotedSlip)
            entry.doubt(Text::tr("%1 was also mentioned.").arg(other), other);
    }

    const bool plainlyNamed =
        timesNamed(code, said) >= (lattice.isHeard() && code != usual ? 2 : 1);
    const bool mayBeLocal = usual.isEmpty() || entry.candidate()->currencies.contains(local);
    if (!usual.isEmpty() && code != usual)
        entry.doubt(Text::tr("This supplier usually bills in %1.").arg(usual), usual);
    else if (code != local && mayBeLocal && !plainlyNamed)
        entry.doubt(Text::tr("This is not your own currency, and was not clearly named."), local);
    entry.grounds += Text::tr("Said as “%1”.").arg(lattice.textOf(entry.candidate()->span));
}

} // namespace earmark::reading
