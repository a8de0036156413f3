#include "core/hearing/listener.h"

#include "core/audio/pauses.h"
#include "core/hearing/gaps.h"

using namespace std::chrono_literals;

namespace earmark {
namespace {

constexpr int LargestBatch = 8;
constexpr Millis Silence = 3s;
constexpr Millis ShortestQuestion = 100ms;
constexpr Millis LongestPart = 13s;

/// Cuts at pauses. Attention costs the square of a passage's length, and parts can share cores.
QList<Clip> inParts(Clip audio)
{
    const Pauses pauses(audio);
    QList<Clip> parts;
    while (audio.length() > LongestPart) {
        const Millis even = audio.length() / (audio.length() / LongestPart + 1);
        const Millis cut = pauses.bestCut({audio.start + even * 2 / 3, audio.start + even * 4 / 3});
        parts << audio.part({audio.start, cut});
        audio.dropBefore(cut);
    }
    return parts << audio;
}

Utterance takeIn(const Whisper &whisper, const Passage &passage, const QString &prompt)
{
    Utterance utterance = whisper.takeIn(passage, passage.audio.length() + Silence);
    if (!prompt.isEmpty())
        utterance.grammar = whisper.dictationAfter(prompt);
    return utterance;
}

} // namespace

Listener::Listener(Models &models, QThreadPool &cores)
    : m_models(models)
    , m_batcher(cores, LargestBatch, std::bind_front(&Listener::hear, this))
{
}

Result<QList<Answer>> Listener::listen(AudioReader &reader, const QList<Question> &questions)
{
    if (questions.isEmpty())
        m_models.whisper();
    std::multimap<Millis, qsizetype> inOrder;
    for (const auto [index, question] : std::views::enumerate(questions)) {
        if (question.time.length() <= Whisper::Window)
            inOrder.emplace(question.time.start, index);
    }

    std::multimap<qsizetype, std::future<QList<Word>>> underway;
    Clip held; // What has been read, and a later question may still overlap.
    for (const auto [start, index] : inOrder) {
        const Question &question = questions[index];
        held.dropBefore(start);
        reader.skipTo(start);
        const auto more = reader.read(question.time.length() - held.length());
        if (!more)
            return std::unexpected(more.error());
        held.append(*more);
        const Clip audio = held.part(question.time);
        if (audio.length() < ShortestQuestion)
            continue;
        for (const Clip &part : inParts(audio))
            underway.emplace(index, m_batcher.submit({part, question.prompt}));
    }

    QList<Answer> answers;
    for (const Question &question : questions)
        answers.append({question});
    for (auto &[index, words] : underway)
        answers[index].words += words.get();
    return answers;
}

QList<QList<Word>> Listener::hear(const QList<Asked> &batch) const
{
    const Whisper &whisper = m_models.whisper();
    QList<Passage> passages;
    std::vector<Utterance> utterances;
    for (const Asked &asked : batch) {
        passages.append({asked.audio, Pauses(asked.audio).sounds()});
        utterances.push_back(takeIn(whisper, passages.last(), asked.prompt));
    }

    QList<QList<Word>> readings = whisper.read(utterances);
    for (const auto [asked, passage, words] : std::views::zip(batch, passages, readings)) {
        if (passage.sounds.isEmpty())
            words.clear(); // Whisper finds words even in silence.
        utterances.clear();
        for (const Passage &skipped : skippedParts(passage, words))
            utterances.push_back(takeIn(whisper, skipped, asked.prompt));
        for (const QList<Word> &more : whisper.read(utterances))
            mergeWords(words, more);
    }
    return readings;
}

} // namespace earmark
