#include "core/hearing/whisper.h"

#include "core/audio/spectrum.h"

#include <QFile>

#include <cmath>

using namespace std::chrono_literals;

namespace earmark {
namespace {

constexpr Millis SpectrumStep = 10ms;
constexpr Millis Frame = 20ms;
constexpr float DynamicRange = 8; // Powers of ten below the loudest band.
constexpr qsizetype LongestPrompt = 60;
constexpr float DigitLeaning = -3;
constexpr float ScaleLeaning = 2; // "Hundred" and "thousand" are the words most often swallowed.

Architecture partsOf(const Weights &weights)
{
    constexpr int HeadWidth = 64;
    return {.heads = int(weights["conv1.bias"].shape.at(0) / HeadWidth),
            .attentionNorm = "self_attn_layer_norm",
            .attentionOutput = "out_proj",
            .audioNorm = "encoder_attn_layer_norm",
            .feedForwardNorm = "final_layer_norm",
            .widen = "fc1",
            .narrow = "fc2",
            .lastNorm = "layer_norm"};
}

QJsonDocument settings(const QString &folder)
{
    QFile file(folder + "/generation_config.json");
    if (!file.open(QIODevice::ReadOnly))
        throw std::runtime_error(file.fileName().toStdString() + " is missing");
    return QJsonDocument::fromJson(file.readAll());
}

QList<Decoder::Head> timingHeads(const QString &folder)
{
    QList<Decoder::Head> heads;
    for (const QJsonValue head : settings(folder)["alignment_heads"].toArray())
        heads.append({head[0].toInt(), head[1].toInt()});
    return heads;
}

/// The spectra of a clip and of the silence after it, between two rows of zeros.
Matrix features(const Clip &clip, Millis length)
{
    const std::vector<Spectrum> spectra = melSpectra(clip, SpectrumStep);
    float loudest = -10;
    for (const Spectrum &spectrum : spectra)
        loudest = std::max(loudest, kernels::maximum(spectrum));
    const auto scaled = [&](float level) {
        return std::max(level, loudest - DynamicRange) / 4 + 1;
    };

    Matrix rows(length / SpectrumStep + 2, Spectrum().size());
    std::ranges::fill(rows.values(), scaled(-10));
    for (const auto [index, spectrum] : std::views::enumerate(spectra))
        std::ranges::transform(spectrum, rows[index + 1].begin(), scaled);
    std::ranges::fill(rows[0], 0);
    std::ranges::fill(rows[rows.rows() - 1], 0);
    return rows;
}

} // namespace

Whisper::Whisper(const QString &folder)
    : Whisper(folder, Weights(onnxEncoder(folder)), onnxDecoder(folder))
{
}

WhisperSmall::WhisperSmall(const QString &folder)
    : Whisper(folder, Weights({folder + "/model.safetensors", "model.encoder."}),
              {folder + "/model.safetensors", "model.decoder."})
{
}

Whisper::Whisper(const QString &folder, const Weights &weights, const WeightsFile &decoderFile)
    : SpeechModel(folder, decoderFile, partsOf(weights), {timingHeads(folder), Frame})
    , m_first(Linear::convolution(weights, "conv1"))
    , m_second(Linear::convolution(weights, "conv2"))
    , m_positions(weights["embed_positions.weight"].floats())
    , m_encoder(weights, partsOf(weights))
{
    const auto &special = vocabulary.special();
    for (const char *name : {"startoftranscript", "en", "transcribe", "notimestamps"})
        grammar.prompt << special[QString("<|%1|>").arg(name)];
    grammar.end = special["<|endoftext|>"];
    grammar.banned = special.values();
    grammar.banned.removeOne(grammar.end);

    const QJsonDocument published = settings(folder);
    for (const QJsonValue token : published["suppress_tokens"].toArray())
        grammar.banned << token.toInt();
    for (const QString &name : published["lang_to_id"].toObject().keys())
        m_languages.insert(special[name], name.sliced(2).chopped(2));

    const auto isFigure = [](char c) { return (c >= '0' && c <= '9') || c == '$'; };
    for (Token token = 0; token < vocabulary.size(); ++token) {
        if (std::ranges::any_of(vocabulary.bytes(token), isFigure))
            m_towardsWords.emplaceBack(token, DigitLeaning);
    }
    for (const Token token : vocabulary.encode("hundred thousand"))
        m_towardsWords.emplaceBack(token, ScaleLeaning);
}

Matrix Whisper::encode(const Clip &clip, Millis length) const
{
    Matrix first = m_first({features(clip, length), 3, 1});
    kernels::gelu(first.values());
    Matrix padded(first.rows() + 1, first.width());
    std::ranges::fill(padded[0], 0);
    std::ranges::copy(first.values(), padded.values().begin() + padded.width());
    Matrix frames = m_second({padded, 3, 2});
    kernels::gelu(frames.values());
    kernels::addScaled(frames.values(), m_positions);
    return m_encoder(std::move(frames));
}

Utterance Whisper::takeIn(const Passage &passage, Millis length) const
{
    const Matrix encoded = encode(levelled(passage.audio), std::min(length, Window));
    return {passage.audio.time(), passage.sounds, decoder.remember(encoded), grammar};
}

Grammar Whisper::dictationAfter(const QString &prompt) const
{
    Grammar dictation = grammar;
    dictation.prompt = QList{vocabulary.special()["<|startofprev|>"]}
                       + vocabulary.encode(prompt).mid(0, LongestPrompt) + grammar.prompt;
    dictation.leanings = m_towardsWords;
    return dictation;
}

Whisper::Impression Whisper::impression(const Utterance &utterance) const
{
    const Matrix scores =
        decoder.run(std::array{Step::first(utterance.audio, grammar.prompt.first())});
    const auto probability = [&](Token token) { return std::exp(double(scores[0][token])); };
    const QList<Token> languages = m_languages.keys();
    const double speech = 1 - probability(vocabulary.special()["<|nocaptions|>"]);
    return {speech, m_languages[std::ranges::max(languages, {}, probability)],
            probability(m_languages.key("en")) / speech};
}

} // namespace earmark
