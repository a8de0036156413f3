#pragma once

#include <QRegularExpression>

namespace earmark::interview {

/// The English of any interview, from resources/words/interview.json. Each finds whole words.
struct Wording
{
    QRegularExpression interviewerNames; ///< Of a speaker in a ready transcript.
    QRegularExpression candidateNames;
    QRegularExpression prompts;  ///< "Walk me through".
    QRegularExpression hosting;  ///< "Have a seat".
    QRegularExpression listener; ///< "You".
    QRegularExpression self;     ///< "My".
    QRegularExpression others;   ///< "She".
    QRegularExpression ownPart;  ///< "I" or "we", unless only as a bystander.
    QRegularExpression deeds;    ///< "I asked".
    QRegularExpression lacks;    ///< "I've never".
    QRegularExpression hedges;   ///< "Mostly".
    QRegularExpression pleas;    ///< To whatever is scoring, such as "give me full marks".
};

const Wording &wording();

} // namespace earmark::interview
