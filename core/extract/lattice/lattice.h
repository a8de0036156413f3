#pragma once

#include "core/extract/extractor.h"
#include "core/extract/rules/rules.h"
#include "core/model/supplier.h"
#include "core/spoken/money.h"

/// The inside of extraction. Scores, gains and costs are all log-odds, so they can be added.
namespace earmark::reading {

/// Consecutive tokens.
struct Span
{
    qsizetype first = 0;
    qsizetype end = 0;

    qsizetype size() const { return end - first; }
    bool overlaps(Span other) const { return first < other.end && other.first < end; }
    bool contains(Span other) const { return first <= other.first && other.end <= end; }
    Span united(Span other) const
    {
        return {std::min(first, other.first), std::max(end, other.end)};
    }
    auto positions() const { return std::views::iota(first, std::max(first, end)); }
    bool operator==(const Span &) const = default;
};

/// A misheard name is taken for a listed one that it sounds this much like.
constexpr double SureLikeness = 0.8;

/// Which listens found a candidate.
enum class Heard { Once, OnlyFirst, OnlySecond, Twice };

/// A value that some words could be, whatever field it may be for.
struct Candidate
{
    FieldType type = FieldType::Text;
    Value value;
    Span span;
    double cost = 0;       ///< How far it strays from the plain sense of the words.
    double score = 0;      ///< How well the words and their neighbours bear it out.
    double confidence = 1; ///< The recogniser's, in its least certain word.
    Heard heard = Heard::Once;
    bool opposed = false;       ///< The other listen plainly has another value in its place.
    bool followsNumber = false; ///< In either listen, and within a sentence.

    FieldId onlyFor = NoField;     ///< It comes from a phrase that a field declares.
    bool isExample = false;        ///< That phrase is only an everyday word, such as "navy".
    spoken::Currencies currencies; ///< Of money, or of a currency.
    bool marked = false;           ///< It is certainly money.
    bool inDigits = false;         ///< As written.
    bool restsOnToday = false;
    spoken::Lean lean = spoken::Lean::Past;
    const Supplier *supplier = nullptr;
    double likeness = 0; ///< To the supplier's name; 1 if exact.

    bool isWording() const { return type == FieldType::Name || type == FieldType::Text; }
    bool suits(FieldId field, const FieldRule &rule) const;
    bool isSameValue(const Candidate &other) const
    {
        return type == other.type && key() == other.key();
    }
    /// The value, less whatever two ways of saying it can differ in.
    Value key() const;
};

/// Of a measure, if it has one.
QString unitOf(const Candidate &candidate);

/// Where one of the form's phrases was said.
struct Marker
{
    const Cue *cue = nullptr;
    Span span;
    double cost = 0;
    bool guessed = false; ///< The words only sound like the phrase.

    bool is(Cue::Kind kind) const { return cue->kind == kind; }
    /// A field's own cue, clearly said. Such words are no part of a name or a description.
    bool isPlainCue() const
    {
        return (is(Cue::Kind::Prompt) || is(Cue::Kind::Value) || is(Cue::Kind::Example)
                || is(Cue::Kind::Correction)
                || (is(Cue::Kind::Ignore) && cue->side == Cue::Side::Before))
               && !cue->weak && cost < 0.5;
    }
};

/// The items of a list, in order of their first token, that start within a span.
template <class Item>
auto startingIn(const QList<Item> &items, Span span)
{
    const auto start = [](const Item &item) { return item.span.first; };
    const auto from = std::ranges::lower_bound(items, span.first, {}, start);
    return std::ranges::subrange(from,
                                 std::ranges::lower_bound(from, items.end(), span.end, {}, start));
}

template <class Item>
auto overlapping(const QList<Item> &items, Span span)
{
    constexpr qsizetype Longest = 24;
    return startingIn(items, {span.first - Longest, span.end})
           | std::views::filter([span](const Item &item) { return item.span.overlaps(span); });
}

template <class Item>
void sortByStart(QList<Item> &items)
{
    std::ranges::stable_sort(items, {}, [](const Item &item) { return item.span.first; });
}

/// Everything that some words could be saying, before any choice is made.
struct Lattice
{
    QList<Word> words;
    spoken::Tokens tokens;
    QList<Candidate> candidates; ///< In order of their first token, as are the markers.
    QList<Marker> markers;
    QSet<qsizetype> disputed; ///< Numerals in whose place the second listen heard only words.

    bool isHeard() const { return tokens.source() == spoken::Source::Recogniser; }
    WordRange wordsOf(Span span) const;
    /// As it was written, without punctuation.
    QString textOf(Span span) const;
    /// How many sentences end between two positions.
    qsizetype stopsBetween(qsizetype from, qsizetype to) const;
    Span sentenceOf(Span span) const;
    bool hasPlainCue(Span span) const;
    /// A recogniser's guess at a slurred word says nothing about what was meant.
    bool isClear(qsizetype at) const { return words[tokens[at].word].confidence >= 0.8; }
    /// Whether a phrase of this kind ends just before a position.
    bool endsAt(qsizetype at, Cue::Kind kind) const;
    /// The tokens that were said in this time.
    Span within(TimeSpan time) const;

    /// Whether these words can part a value from the cue after it: none, or "for the work".
    bool leadsOn(Span gap) const;
};

Lattice scan(const QList<Word> &words, spoken::Source source, const FormRules &rules,
             const Setting &setting);

} // namespace earmark::reading
