#include "core/hearing/speechmodel.h"

#include "core/hearing/alignment.h"

#include <cmath>
#include <numeric>

using namespace std::chrono_literals;

namespace earmark {
namespace {

constexpr Millis FastestToken = 100ms;
constexpr float Loudness = 0.08F;
constexpr int SpareTokens = 10;
constexpr int MostTokens = 380; // Whisper knows 448 positions, and a prompt takes some.
constexpr Millis ShortestWord = 20ms;

bool isSpoken(const QString &text)
{
    return std::ranges::any_of(text, [](QChar letter) { return letter.isLetterOrNumber(); });
}

} // namespace

WeightsFile SpeechModel::onnxEncoder(const QString &folder)
{
    return {folder + "/encoder_model_quantized.onnx"};
}

WeightsFile SpeechModel::onnxDecoder(const QString &folder)
{
    return {folder + "/decoder_model_merged_quantized.onnx"};
}

SpeechModel::SpeechModel(const QString &folder, const WeightsFile &decoderFile,
                         const Architecture &architecture, const Timing &timing)
    : decoder(decoderFile, architecture, timing.heads)
    , vocabulary(folder + "/tokenizer.json")
    , m_timing(timing)
{
}

QList<QList<Word>> SpeechModel::read(std::span<const Utterance> utterances) const
{
    std::vector<Search> searches;
    for (const Utterance &utterance : utterances) {
        const int tokens = int(utterance.time.length() / FastestToken) + SpareTokens;
        searches.emplace_back(utterance.grammar, utterance.audio, std::min(tokens, MostTokens));
    }
    runSearches(decoder, searches);

    QList<QList<Word>> readings;
    for (const auto [utterance, search] : std::views::zip(utterances, searches))
        readings.push_back(wordsOf(utterance, *search.best()));
    return readings;
}

QList<Word> SpeechModel::wordsOf(const Utterance &utterance, const Step &last) const
{
    std::vector<const Step *> steps;
    for (const Step *step = &last; step->position >= utterance.grammar.prompt.size();
         step = step->previous.get())
        steps.insert(steps.begin(), step);
    std::vector<std::span<const float>> focus;
    focus.reserve(steps.size());
    for (const Step *step : steps)
        focus.emplace_back(step->previous->focus);
    const QList<TimeSpan> times = alignTokens(
        focus, {utterance.time.start + m_timing.lead, utterance.time.end}, m_timing.frame);

    QList<Word> words;
    const auto continuesWord = [this](const Step *, const Step *next) {
        return next->token != grammar.end && !vocabulary.bytes(next->token).startsWith(' ');
    };
    for (const auto tokens : steps | std::views::chunk_by(continuesWord)) {
        QByteArray bytes;
        double confidence = 1;
        for (const Step *step : tokens) {
            bytes += vocabulary.bytes(step->token);
            // Doubt about a comma is not doubt about the word.
            if (isSpoken(vocabulary.bytes(step->token)))
                confidence *= std::exp(step->total - step->previous->total);
        }
        const QString text = QString::fromUtf8(bytes).simplified().remove(' ');
        if (text.isEmpty())
            continue;
        const TimeSpan share{times[tokens.begin() - steps.begin()].start,
                             times[tokens.end() - steps.begin() - 1].end};
        TimeSpan time = withoutPauses(share, utterance.sounds);
        time.end = std::max(time.end, time.start + ShortestWord);
        words.append({text, time, confidence});
    }
    return std::ranges::any_of(words, isSpoken, &Word::text) ? words : QList<Word>();
}

Clip levelled(Clip clip)
{
    const auto count = float(clip.samples.size());
    const float offset = std::reduce(clip.samples.begin(), clip.samples.end()) / count;
    float energy = 1e-12F;
    for (float &sample : clip.samples) {
        sample -= offset;
        energy += sample * sample;
    }
    const float gain = Loudness * std::sqrt(count / energy);
    for (float &sample : clip.samples)
        sample *= gain;
    return clip;
}

} // namespace earmark
