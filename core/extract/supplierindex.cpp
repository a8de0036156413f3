#include "core/extract/supplierindex.h"

#include "core/extract/rules/talk.h"
#include "core/spoken/lexicon.h"
#include "core/spoken/sound.h"

#include <QRegularExpression>

#include <cmath>

namespace earmark {
namespace {

using spoken::Sound;
using Hit = SupplierIndex::Hit;

constexpr double LeastLikeness = 0.55;
constexpr double LeastForAWholeName = 0.7;
constexpr qsizetype ShortlistSize = 10;
constexpr qsizetype MaxNameWords = 8;
constexpr int Trigrams = 26 * 26 * 26;

QString lettersOf(const QString &word)
{
    return word.normalized(QString::NormalizationForm_KD)
        .toCaseFolded()
        .replace(u'&', "and")
        .removeIf([](QChar c) { return !c.isLetterOrNumber(); });
}

/// The words that people say of a name: not its legal form, nor a place in brackets.
QStringList saidWords(const QString &name)
{
    QStringList words;
    static const QRegularExpression aside(R"((?<=\S)\s*\(.*\)|\bS\.?A\.? de C\.?V\b)");
    for (const QString &word : QString(name).remove(aside).simplified().split(u' ')) {
        if (const QString letters = lettersOf(word); !letters.isEmpty())
            words += letters;
    }
    const auto &legalForms = spoken::lexicon().legalForms;
    while (words.size() > 1 && legalForms.contains(words.last()))
        words.removeLast();
    if (words.size() > 1 && words.first() == u"the")
        words.removeFirst();
    return words;
}

QList<int> trigramsOf(const Sound &sound)
{
    const Sound blurred = spoken::blurred(sound);
    QList<int> trigrams;
    for (qsizetype i = 0; i + 2 < blurred.size(); ++i)
        trigrams += ((blurred[i] - 'a') * 26 + blurred[i + 1] - 'a') * 26 + blurred[i + 2] - 'a';
    std::ranges::sort(trigrams);
    trigrams.erase(std::ranges::unique(trigrams).begin(), trigrams.end());
    return trigrams;
}

/// Keeps each supplier's best hit at each place.
QList<Hit> ranked(QList<Hit> hits)
{
    std::ranges::sort(hits, {}, [](const Hit &hit) {
        return std::tuple(!hit.exact, -hit.likeness, hit.first - hit.end, hit.supplier, hit.first);
    });
    QList<Hit> kept;
    for (const Hit &hit : std::as_const(hits)) {
        if (std::ranges::none_of(kept, [&](const Hit &better) {
                return better.supplier == hit.supplier && better.first < hit.end
                       && hit.first < better.end;
            }))
            kept += hit;
    }
    return kept;
}

/// Words run together, so that any stretch of them is a view and not a copy.
template <class Text, class View>
class Run
{
public:
    void append(const Text &word)
    {
        m_text += word;
        m_starts += m_text.size();
    }
    View stretch(qsizetype first, qsizetype end) const
    {
        return View(m_text).sliced(m_starts[first], m_starts[end] - m_starts[first]);
    }

private:
    Text m_text;
    QList<qsizetype> m_starts{0};
};

} // namespace

/// Compares stretches of speech with one name.
class SupplierIndex::NameSound
{
public:
    explicit NameSound(const QString &name)
    {
        QStringList words = saidWords(name);
        m_whole = soundOf(words);
        while (words.size() > 1
               && (reading::talk().trades.contains(words.last()) || words.last() == u"and")) {
            words.removeLast();
            m_shortened += soundOf(words);
        }
        m_own = soundOf(words);
    }

    /// Many firms share a trade, so the part of the name that is the firm's own counts double.
    double likeness(QByteArrayView heard) const
    {
        double best = 0;
        if (isComparable(heard, m_whole)) {
            const double whole = spoken::likeness(heard, m_whole);
            best =
                whole < LeastLikeness ? whole : std::min(whole, (whole + ownLikeness(heard)) / 2);
        }
        for (const Sound &shortened : m_shortened) {
            if (shortened.size() >= 5 && isComparable(heard, shortened)) {
                const double part = double(shortened.size()) / double(m_whole.size());
                best = std::max(best, std::pow(spoken::likeness(heard, shortened), 2)
                                          * (0.7 + 0.2 * part));
            }
        }
        return best;
    }

private:
    static Sound soundOf(const QStringList &words)
    {
        Sound sound;
        for (const QString &word : words)
            sound += spoken::soundOf(word);
        return sound;
    }

    static bool isComparable(QByteArrayView a, QByteArrayView b)
    {
        return 3 * std::abs(a.size() - b.size()) <= b.size() + 3;
    }

    double ownLikeness(QByteArrayView heard) const
    {
        double best = 0;
        for (qsizetype size = std::max<qsizetype>(1, m_own.size() - 3); size <= m_own.size() + 3;
             ++size)
            best = std::max(best, spoken::likeness(heard.left(size), m_own));
        return best;
    }

    Sound m_whole;
    Sound m_own;
    QList<Sound> m_shortened;
};

SupplierIndex::SupplierIndex(QList<Supplier> suppliers)
    : m_suppliers(std::move(suppliers))
    , m_namesByTrigram(Trigrams)
{
    for (qsizetype supplier = 0; supplier < m_suppliers.size(); ++supplier) {
        const Supplier &entry = m_suppliers.at(supplier);
        for (const QString &name : QStringList{entry.name} + entry.aliases) {
            const QString letters = saidWords(name).join(QString());
            m_namesByLetters.insert(letters, m_names.size());
            for (const int trigram : trigramsOf(spoken::soundOf(letters)))
                m_namesByTrigram[trigram].push_back(int(m_names.size()));
            m_names += {supplier, std::make_shared<NameSound>(name)};
        }
    }
    for (int trigram = 0; trigram < Trigrams; ++trigram) {
        const float weight = rarity(trigram);
        for (const int name : m_namesByTrigram[trigram])
            m_names[name].weight += weight;
    }
}

float SupplierIndex::rarity(int trigram) const
{
    return std::log(1 + float(m_names.size()) / float(1 + m_namesByTrigram[trigram].size()));
}

QList<qsizetype> SupplierIndex::shortlist(const Sound &sound, std::vector<float> &votes) const
{
    QList<qsizetype> names;
    for (const int trigram : trigramsOf(sound)) {
        const float weight = rarity(trigram);
        for (const int name : m_namesByTrigram[trigram]) {
            if (std::exchange(votes[name], votes[name] + weight) == 0)
                names += name;
        }
    }
    for (const qsizetype name : std::as_const(names))
        votes[name] /= m_names[name].weight + 10; // The constant keeps very short names in check.

    QList<qsizetype> best(std::min(names.size(), ShortlistSize));
    const auto votesFor = [&](qsizetype name) { return votes[name]; };
    std::ranges::partial_sort_copy(names, best, std::greater(), votesFor, votesFor);
    for (const qsizetype name : std::as_const(names))
        votes[name] = 0;
    return best;
}

QList<Hit> SupplierIndex::match(const QString &name) const
{
    const QStringList words = saidWords(name);
    QList<Hit> hits = search(words);
    hits.removeIf([&](const Hit &hit) {
        return hit.likeness < LeastForAWholeName || hit.end - hit.first < words.size();
    });
    if (!hits.isEmpty() && hits.first().exact)
        hits.removeIf([](const Hit &hit) { return !hit.exact; });
    return hits;
}

QList<Hit> SupplierIndex::search(const QStringList &words) const
{
    Run<QString, QStringView> letters;
    Run<Sound, QByteArrayView> sounds;
    for (const QString &word : words) {
        const QString plain = lettersOf(word);
        letters.append(plain);
        sounds.append(spoken::soundOf(plain));
    }
    const auto forEachStretch = [&](qsizetype from, qsizetype to, auto visit) {
        for (qsizetype first = from; first < to; ++first) {
            for (qsizetype end = first + 1; end <= std::min(first + MaxNameWords, to); ++end)
                visit(first, end);
        }
    };

    QList<Hit> hits;
    forEachStretch(0, words.size(), [&](qsizetype first, qsizetype end) {
        auto [name, last] = m_namesByLetters.equal_range(letters.stretch(first, end));
        for (; name != last; ++name)
            hits += {&m_suppliers[m_names[*name].supplier], true, 1, first, end};
    });

    constexpr qsizetype Stride = 3;
    std::vector<float> votes(m_names.size());
    QHash<qsizetype, qsizetype> comparedUntil; // By name. Windows overlap.
    for (qsizetype from = 0; from < words.size(); from += Stride) {
        const qsizetype to = std::min(from + MaxNameWords, words.size());
        for (const qsizetype name : shortlist(sounds.stretch(from, to).toByteArray(), votes)) {
            const NameSound &listed = *m_names[name].sound;
            const qsizetype compared = std::exchange(comparedUntil[name], to);
            forEachStretch(from, to, [&](qsizetype first, qsizetype end) {
                if (const double alike =
                        end > compared ? listed.likeness(sounds.stretch(first, end)) : 0;
                    alike >= LeastLikeness)
                    hits += {&m_suppliers[m_names[name].supplier], false, alike, first, end};
            });
        }
    }
    return ranked(hits);
}

} // namespace earmark
