#pragma once

#include "core/audio/cutter.h"
#include "core/hearing/search.h"

namespace earmark {

/// A passage as a model has taken it in, ready to be read.
struct Utterance
{
    TimeSpan time;
    QList<TimeSpan> sounds;
    Memories audio;
    Grammar grammar;
};

/// What Moonshine and Whisper share: the way from encoded audio to timed words.
/// Loading throws std::exception. After that, any thread may use a model.
class SpeechModel
{
public:
    QList<QList<Word>> read(std::span<const Utterance> utterances) const;

protected:
    /// How to tell a token's time from the decoder's attention.
    struct Timing
    {
        QList<Decoder::Head> heads;
        Millis frame{};
        Millis lead{}; ///< How far ahead of a word's sound the heads arrive.
    };

    static WeightsFile onnxEncoder(const QString &folder);
    static WeightsFile onnxDecoder(const QString &folder);

    SpeechModel(const QString &folder, const WeightsFile &decoderFile,
                const Architecture &architecture, const Timing &timing);

    Decoder decoder;
    Vocabulary vocabulary;
    Grammar grammar;

private:
    QList<Word> wordsOf(const Utterance &utterance, const Step &last) const;

    Timing m_timing;
};

/// Brings a clip to the loudness that the models hear best.
Clip levelled(Clip clip);

} // namespace earmark
