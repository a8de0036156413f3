#include "core/hearing/firsthearing.h"

#include "core/hearing/gaps.h"

using namespace std::chrono_literals;

namespace earmark {
namespace {

// Of confidenceOf().
constexpr double Clear = 0.6;       // Whisper need not be asked.
constexpr double Convincing = 0.55; // Whisper's words can stand alone.
constexpr double Usable = 0.5;      // Below this, words are a guess.
// Of Whisper's impression.
constexpr double Speech = 0.45;
constexpr double Foreign = 0.1;
constexpr Millis ShortestForeign = 3s;
constexpr qsizetype PhraseWords = 4;
const QString English = "en";

/// The mean confidence of each word's first use, since a model is sure of whatever it repeats.
double confidenceOf(const QList<Word> &words)
{
    QHash<QString, double> first;
    for (const Word &word : words)
        first.tryInsert(word.text, word.confidence);
    return std::ranges::fold_left(first, 0., std::plus())
           / double(std::max<qsizetype>(first.size(), 1));
}

/// How many words only say again what came before.
qsizetype repetition(const QList<Word> &words)
{
    static const QRegularExpression punctuation("\\W");
    QSet<QString> phrases;
    qsizetype repeated = 0;
    for (const auto phrase : words | std::views::slide(PhraseWords)) {
        QString text;
        for (const Word &word : phrase)
            text += word.text.toLower().remove(punctuation);
        repeated += phrases.contains(text);
        phrases << text;
    }
    return repeated;
}

/// Whisper's opinion on a passage that Moonshine made little of, or may have looped on.
Heard secondOpinion(const Whisper &whisper, const Passage &sound, Heard heard)
{
    QList<Word> &words = heard.piece.words;
    const Utterance utterance = whisper.takeIn(sound, Whisper::Window);
    const Whisper::Impression impression = whisper.impression(utterance);
    if (impression.speech < Speech && confidenceOf(words) < Convincing) {
        if (!std::exchange(words, {}).isEmpty())
            heard.piece.unheard << sound.audio.time();
        return {heard.piece};
    }
    if (impression.english < Foreign && soundLength(sound) >= ShortestForeign) {
        heard.piece.unheard << sound.audio.time();
        return {heard.piece, impression.language};
    }
    const QList<Word> second = whisper.read({&utterance, 1}).first();
    // Whisper often leaves out a true repeat, so its reading must also account for all the sound.
    const bool looped = repetition(second) + PhraseWords <= repetition(words)
                        && skippedParts(sound, second).isEmpty();
    const double first = confidenceOf(words);
    if (!looped && (first >= Clear || std::min(first, confidenceOf(second)) >= Usable))
        return heard;
    if (confidenceOf(second) >= Convincing)
        words = second;
    else
        heard.piece.unheard << sound.audio.time();
    return heard;
}

QList<Passage> leftToHear(const Passage &passage, const Piece &piece)
{
    const bool isSettled = piece.words.isEmpty() || !piece.unheard.isEmpty();
    return isSettled ? QList<Passage>() : skippedParts(passage, piece.words);
}

} // namespace

QList<Heard> readQuickly(Models &models, const QList<Passage> &passages)
{
    const Moonshine &moonshine = models.moonshine();
    std::vector<Utterance> utterances;
    for (const Passage &passage : passages) {
        if (!passage.sounds.isEmpty())
            utterances.push_back(moonshine.takeIn(trimmed(passage)));
    }
    QList<QList<Word>> readings = moonshine.read(utterances);
    utterances.clear();

    QList<Heard> all;
    for (const Passage &passage : passages) {
        Heard &heard = all.emplace_back(Piece{.time = passage.audio.time()});
        if (passage.sounds.isEmpty())
            continue;
        const QList<Word> &words = heard.piece.words = readings.takeFirst();
        heard.language = English;
        if (confidenceOf(words) < Clear || repetition(words) >= PhraseWords)
            heard = secondOpinion(models.whisper(), trimmed(passage), heard);
    }
    return all;
}

QList<Heard> readCarefully(Models &models, const QList<Passage> &passages)
{
    QList<Heard> all;
    for (const Passage &passage : passages) {
        Heard &heard = all.emplace_back(Piece{.time = passage.audio.time()});
        // With no words of its own to weigh, the second opinion is the only one.
        if (!passage.sounds.isEmpty())
            heard = secondOpinion(models.whisperSmall(), trimmed(passage), {heard.piece, English});
    }
    return all;
}

QList<Heard> hearPassages(FirstReader read, Models &models, const QList<Passage> &passages)
{
    QList<Heard> all = read(models, passages);
    for (const auto [passage, heard] : std::views::zip(passages, all)) {
        Piece &piece = heard.piece;
        const QList<Passage> gaps = leftToHear(passage, piece);
        for (const auto [gap, again] : std::views::zip(gaps, read(models, gaps))) {
            mergeWords(piece.words, again.piece.words);
            piece.unheard += again.piece.unheard;
            for (const Passage &rest : leftToHear(gap, again.piece))
                piece.unheard << rest.audio.time();
        }
        piece.unheard += passage.lost;
    }
    return all;
}

} // namespace earmark
