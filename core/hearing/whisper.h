#pragma once

#include "core/hearing/speechmodel.h"
#include "core/inference/encoder.h"

namespace earmark {

/// The second listener. It is slower than the first, and makes different mistakes.
class Whisper : public SpeechModel
{
public:
    static constexpr auto Name = "whisper-base";
    static constexpr Millis Window{30'000};

    struct Impression
    {
        double speech = 0;  ///< The probability that anyone is speaking.
        QString language;   ///< The likeliest, as an ISO 639-1 code.
        double english = 0; ///< The probability of English, if anyone is.
    };

    explicit Whisper(const QString &folder);

    /// Silence is added up to `length`, which is at most the Window. Whisper was trained on whole
    /// windows, and impression() needs one; words need only some seconds of silence after them.
    Utterance takeIn(const Passage &passage, Millis length) const;
    Impression impression(const Utterance &utterance) const;

    /// Makes it go on from `prompt`, and write numbers as they are said. When it must turn them
    /// into digits as well, it loses some, and runs one number into the next.
    Grammar dictationAfter(const QString &prompt) const;

protected:
    Whisper(const QString &folder, const Weights &weights, const WeightsFile &decoderFile);

private:
    Matrix encode(const Clip &clip, Millis length) const;

    Linear m_first;
    Linear m_second;
    std::vector<float> m_positions;
    Encoder m_encoder;
    QHash<Token, QString> m_languages;
    QList<std::pair<Token, float>> m_towardsWords;
};

/// The next size up, for a recording that is worth the wait.
class WhisperSmall : public Whisper
{
public:
    static constexpr auto Name = "whisper-small";

    explicit WhisperSmall(const QString &folder);
};

} // namespace earmark
