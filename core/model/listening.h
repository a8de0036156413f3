#pragma once

#include "core/model/transcript.h"

namespace earmark {

/// A passage that extraction wants heard a second time.
struct Question
{
    TimeSpan time;
    QString prompt; ///< A sentence of the kind expected. With one, numbers come as they were said.

    bool operator==(const Question &) const = default;
};

struct Answer
{
    Question question;
    QList<Word> words; ///< What the second model heard.

    bool operator==(const Answer &) const = default;
};

} // namespace earmark
