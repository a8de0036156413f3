#pragma once

#include "app/commands/command.h"

namespace earmark {

/// Finds the command that the program's arguments name, and runs it.
class CommandLine
{
    Q_DECLARE_TR_FUNCTIONS(CommandLine)
    Q_DISABLE_COPY_MOVE(CommandLine)

public:
    /// `window` is the command without a name. Needs no application object until run().
    CommandLine(QStringList arguments, Command window);
    ~CommandLine() = default;

    enum class Needs { Nothing, Fonts, Display };
    Needs needs() const;

    Exit run() const;

private:
    QString overview() const;
    QStringList wordsAfter(const QStringList &said) const;
    Exit complete(Invocation &call) const;
    bool isMistyped() const;
    QString describeMistyping() const;

    QList<Command> m_commands;
    Command m_chosen;
    QStringList m_arguments; ///< Without the command's name.
    QString m_firstWord;
};

} // namespace earmark
