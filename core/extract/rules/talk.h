#pragma once

#include <QSet>
#include <QStringList>

namespace earmark::reading {

/// How people talk around values, whatever the form. From resources/words/talk.json.
struct Talk
{
    QStringList corrections;
    QStringList weakCorrections; ///< Count only right before the new value.
    QStringList denials;
    QStringList hedges;
    QStringList weakHedges;     ///< Count only right before the value.
    QStringList distractors;    ///< Cues of numbers that no form wants, such as phone numbers.
    QSet<QString> links;        ///< Come between a cue and its value.
    QSet<QString> joiners;      ///< Come inside a name or a description.
    QSet<QString> vague;        ///< Describe nothing by themselves.
    QSet<QString> neutral;      ///< Can stand against a value and leave it as it is.
    QSet<QString> shifters;     ///< Are ordinary, and yet change the value that they stand against.
    QSet<QString> suppositions; ///< Make what is near them less than a statement.
    QSet<QString> negations;    ///< Beside those that end in "n't".
    QSet<QString> introductions; ///< Can stand by a firm's name and leave it the sender.
    QSet<QString>
        asides; ///< Are ordinary, and yet set a firm apart from the sender. One word or two.
    QSet<QString> raising; ///< Open a change to the amount before them.
    QSet<QString> lowering;
    QSet<QString> trades; ///< End the names of firms.
};

const Talk &talk();

bool isNegation(const QString &word);

} // namespace earmark::reading
