#include "core/extract/extractor.h"

#include "core/extract/draft/implied.h"
#include "core/extract/draft/reconcile.h"
#include "core/extract/lattice/secondlisten.h"
#include "core/extract/questions.h"
#include "core/extract/verdict/verdict.h"

#include <QCoreApplication>

namespace earmark {
namespace {

using namespace reading;

/// Over two hours of talk. It bounds the time and the memory that one extraction can take.
constexpr qsizetype MaxWords = 20'000;

constexpr double LeastRelevance = 3.6;
constexpr double SureRelevance = 4.5;

class Notes
{
    Q_DECLARE_TR_FUNCTIONS(Notes)

public:
    static QString noSpeech() { return tr("No speech was heard."); }
    static QString otherLanguage(const QString &code)
    {
        const QLocale::Language language = QLocale::codeToLanguage(code);
        return tr("The speech seems to be in %1, and Earmark reads only English.")
            .arg(language == QLocale::AnyLanguage ? code : QLocale::languageToString(language));
    }
    static QString tooLong() { return tr("Only the first %L1 words were read.").arg(MaxWords); }
    static QString offTopic(const Form &form)
    {
        return tr("This recording does not seem to be for the form “%1”.").arg(form.title);
    }
    static QString perhapsOffTopic(const Form &form)
    {
        return tr("This recording may not be for the form “%1”.").arg(form.title);
    }
    static QString perhapsSeveral()
    {
        return tr("This recording may hold more than one record, and these fields may mix them.");
    }
    static QString several(qsizetype count)
    {
        return tr("This recording seems to hold %1 records, and these fields are from the first. "
                  "Split it to keep them all.")
            .arg(count);
    }
};

/// Any talk has numbers and dates in it. A record also has the form's own words, or its sums.
double relevance(const Draft &draft, const Context &context)
{
    if (!context.rules.has(Cue::Kind::Topic))
        return SureRelevance;
    double topic = 0;
    double offTopic = 0;
    for (const Marker &marker : startingIn(context.lattice.markers, draft.span)) {
        if (marker.is(Cue::Kind::Topic))
            topic = std::max(topic, 2.5 - marker.cost);
        if (marker.is(Cue::Kind::OffTopic))
            offTopic = std::min(offTopic + 2.5, 5.0);
    }
    double values = 0;
    for (const Entry &entry : draft.fields) {
        const FieldRule &rule = *entry.rule;
        if (!entry.candidate() || rule.hidden)
            continue;
        const bool clear = entry.addsUp || entry.candidate()->supplier
                           || std::ranges::any_of(entry.mentions, &Mention::isClearlyCued);
        const bool identifies = rule.spec.required || rule.spec.type == FieldType::Code;
        values += entry.candidate()->likeness >= SureLikeness ? 1 : 0;
        values += clear ? (identifies ? 1.5 : 0.8) : (rule.spec.required ? 0.8 : 0.4);
    }
    const bool rowAddsUp = std::ranges::any_of(draft.rows, [](const DraftRow &row) {
        return std::ranges::any_of(row.cells, &Entry::addsUp);
    });
    return topic + values + (rowAddsUp ? 1.5 : 0) - offTopic;
}

/// A name, a date or terms that only one record has were probably said for them all.
QList<WordRange> sharedStatements(const QList<Account> &accounts, const Context &context)
{
    QMap<FieldId, QList<Mention>> latest; // Of each record.
    for (const Account &account : accounts) {
        QMap<FieldId, Mention> stated;
        for (const Statement &statement : account.statements) {
            if (statement.role == Role::States || statement.role == Role::Corrects)
                stated[statement.mention.field] = statement.mention;
        }
        for (const Mention &mention : std::as_const(stated))
            latest[mention.field] += mention;
    }
    QList<WordRange> shared;
    for (const QList<Mention> &said : std::as_const(latest)) {
        const FieldRule &rule = context.rules.fields[said.first().field];
        if (said.size() == 1 && (rule.listed || rule.hidden || rule.spec.type == FieldType::Date))
            shared += context.lattice.wordsOf(said.first().withCue());
    }
    std::ranges::sort(shared, {}, &WordRange::first);
    return shared;
}

void weigh(Draft &draft, const Coverage &coverage, const Context &context)
{
    const QList<Entry *> said = draft.filled();
    for (Entry *entry : said)
        weighEdges(*entry, coverage, context);
    applyAdjustments(draft, coverage, context);
    if (context.lattice.isHeard())
        mend(draft, context.rules);
    reconcile(draft, context);
    for (Entry *entry : said) {
        weighMeaning(*entry, coverage, context);
        weighFirm(*entry, coverage, context);
        weighQualifiers(*entry, coverage, context);
        weighClause(*entry, coverage, context);
        weighHearing(*entry, coverage, context);
    }
    for (Entry *entry : draft.filled())
        weighContradictions(*entry, coverage, context);
    for (Entry &entry : draft.fields) {
        if (entry.rule->spec.type == FieldType::Currency && !entry.rule->isColumn)
            chooseCurrency(entry, draft, context);
        else if (entry.rule->countsFrom != NoField && !entry.value)
            countDays(entry, draft, context.lattice);
        else if (entry.rule->countsFrom != NoField)
            followStart(entry, draft, context.lattice);
        else if (entry.rule->spec.type == FieldType::Text && entry.value
                 && !entry.candidate()->isExample)
            addAttributes(entry, context.lattice);
    }
    weighShorthand(draft, coverage, context);
    reverseSigns(draft, context.lattice);
    weighHedges(draft, context);
}

} // namespace

Extraction extract(const Transcript &transcript, const Form &form, const Setting &setting)
{
    if (transcript.words.isEmpty())
        return {.notes = {Notes::noSpeech()}};
    if (!transcript.language.isEmpty() && transcript.language != u"en")
        return {.notes = {Notes::otherLanguage(transcript.language)}};
    const FormRules &rules = *form.rules;
    if (rules.fields.isEmpty())
        return {};

    const auto source =
        transcript.engine == FromFile ? spoken::Source::Person : spoken::Source::Recogniser;
    Lattice lattice = scan(transcript.words.mid(0, MaxWords), source, rules, setting);
    addSecondListen(lattice, rules, setting);
    const QList<Mention> mentions = findMentions(lattice, rules);
    const QList<Account> accounts = search(lattice, rules, mentions);

    const Context context{transcript, rules, setting, lattice, mentions};
    Draft draft(rules, accounts.first());
    const Coverage coverage(draft, context);
    weigh(draft, coverage, context);

    Extraction extraction;
    const double relevant = accounts.size() > 1 ? SureRelevance : relevance(draft, context);
    // The very words that tell what a recording is about may be what was misheard.
    if (lattice.isHeard() && setting.answers.isEmpty() && relevant >= LeastRelevance / 2)
        extraction.questions = askAbout(draft, coverage, form, context);
    if (transcript.words.size() > MaxWords)
        extraction.notes += Notes::tooLong();
    extraction.mayBeOffTopic = relevant < SureRelevance;
    if (relevant < LeastRelevance) {
        extraction.notes += Notes::offTopic(form);
        return extraction;
    }
    if (relevant < SureRelevance)
        extraction.notes += Notes::perhapsOffTopic(form);
    if (accounts.size() > 1) {
        extraction.notes += Notes::several(accounts.size());
        for (const Account &account : accounts)
            extraction.parts += lattice.wordsOf(account.span);
        extraction.shared = sharedStatements(accounts, context);
    } else if (std::ranges::any_of(draft.fields, [&](const Entry &entry) {
                   return hasSibling(entry, coverage, context);
               })) {
        extraction.notes += Notes::perhapsSeveral();
    }

    for (Entry *entry : draft.filled())
        entry->doubts += extraction.notes;
    extraction.sheet = toSheet(draft, context);
    return extraction;
}

} // namespace earmark
