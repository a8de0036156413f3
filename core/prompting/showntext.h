#pragma once

#include "core/model/form.h"
#include "core/model/transcript.h"

namespace earmark {

/// What a language model is shown of a transcript, and where its quotes may come from.
///
/// It is shown no times and no speakers' names, nothing that is addressed to it, and of an
/// interviewer's turn only the end, where the question is.
class ShownText
{
public:
    /// In an interview, the transcript's speakers must be roles.
    ShownText(Transcript transcript, const Form &form);

    const Transcript &transcript() const { return m_transcript; }

    /// Parts of about `mostWords` that overlap, less any in which nothing could be quoted.
    QList<WordRange> divide(WordRange whole, qsizetype mostWords) const;

    /// A line for each turn, such as "A: Good morning."
    QString textOf(WordRange part) const;

    /// The first whole words in the part that are these, but for case, spacing and punctuation.
    /// In an interview, they are the candidate's.
    std::optional<WordRange> find(const QString &quote, WordRange part) const;

private:
    enum class Use { Withheld, Context, Quotable };

    void withholdSteering(WordRange turn, bool isInterview);

    Transcript m_transcript;
    QList<Use> m_uses;
    QHash<QString, QString> m_labels; ///< By speaker.
    QString m_letters;                ///< Of the quotable words, run together.
    QList<qsizetype> m_offsets;       ///< Of each word in the letters, and then of their end.
};

} // namespace earmark
