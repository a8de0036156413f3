#include "core/extract/rules/cuewriter.h"

#include "core/spoken/lexicon.h"

#include <QRegularExpression>

namespace earmark::reading {

CueWriter::CueWriter(FormRules &rules, const QJsonObject &terms)
    : m_rules(rules)
    , m_terms(terms)
{
}

std::optional<QString> CueWriter::add(const QStringList &phrases, const Cue &cue)
{
    for (const QString &phrase : phrases) {
        if (!expand(phrase, cue, 0))
            return phrase;
    }
    return {};
}

bool CueWriter::expand(const QString &phrase, Cue cue, int depth)
{
    constexpr int MaxDepth = 12;
    constexpr qsizetype MaxLength = 1000;
    if (depth > MaxDepth || phrase.size() > MaxLength || m_rules.cues.size() >= MaxPhrases)
        return false;

    static const QRegularExpression group(R"(\(([^()]*)\)|\{(\w+)\})");
    const auto isSyntax = [](QChar c) { return QStringView(u"(){}|").contains(c); };
    if (std::ranges::any_of(phrase, isSyntax)) {
        const QRegularExpressionMatch match = group.match(phrase);
        if (!match.hasMatch())
            return false;
        const QStringList choices = match.hasCaptured(2)
                                        ? spoken::wordList(m_terms.value(match.captured(2)))
                                        : match.captured(1).split(u'|');
        return !choices.isEmpty() && std::ranges::all_of(choices, [&](const QString &choice) {
            return expand(
                QString(phrase).replace(match.capturedStart(), match.capturedLength(), choice), cue,
                depth + 1);
        });
    }

    if (std::ranges::none_of(phrase, [](QChar c) { return c.isLetterOrNumber(); }))
        return false;
    if (phrase.startsWith(u'_'))
        cue.side = Cue::Side::After;
    if (cue.kind == Cue::Kind::Example)
        cue.value = phrase.simplified();
    using enum Cue::Kind;
    using Match = spoken::PhraseBook::Match;
    const bool ofColumn = cue.field != NoField && m_rules.fields[cue.field].isColumn;
    const bool guessable = !cue.weak && !ofColumn
                           && (std::ranges::contains(std::array{Prompt, Topic, Reversal}, cue.kind)
                               || (cue.kind == Value && phrase.size() > 7));
    m_rules.phrases.add(phrase, guessable ? Match::BySound : Match::Exactly);
    m_rules.cues += cue;
    return true;
}

} // namespace earmark::reading
