#include "app/commands/commandline.h"

#include "app/commands/invocation.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace earmark {

CommandLine::CommandLine(QStringList arguments, Command window)
    : m_commands(queueCommands() + watchCommands() + modelCommands() + recordCommands()
                 + passageCommands() + exportCommands() + deliveryCommands() + erasureCommands()
                 + retentionCommands() + upkeepCommands() + providerCommands() + operationCommands()
                 + supplierCommands() + formCommands() + teamCommands() + evaluateCommands())
    , m_chosen(std::move(window))
    , m_arguments(std::move(arguments))
{
    m_commands.append({"complete",
                       "[WORD...]",
                       tr("List what could finish the last word, for a shell."),
                       {},
                       [this](Invocation &call) { return complete(call); }});

    // The options that every command takes may come before its name.
    qsizetype first = 1;
    static const QRegularExpression common("^--(json|help|workspace(=.*)?)$");
    while (m_arguments.value(first).contains(common))
        first += m_arguments[first] == "--workspace" ? 2 : 1;
    m_firstWord = m_arguments.value(first);

    qsizetype nameLength = 0;
    for (const Command &command : std::as_const(m_commands)) {
        const QStringList name = command.name.split(u' ');
        if (name.size() > nameLength && m_arguments.mid(first, name.size()) == name) {
            m_chosen = command;
            nameLength = name.size();
        }
    }
    if (nameLength > 0)
        m_arguments.remove(first, nameLength);
}

CommandLine::Needs CommandLine::needs() const
{
    Invocation invocation(m_chosen);
    if (!invocation.parse(m_arguments) || invocation.wantsHelp() || invocation.wantsVersion())
        return Needs::Nothing;
    if (m_chosen.name.isEmpty())
        return isMistyped() ? Needs::Nothing : Needs::Display;
    return m_chosen.needsFonts && m_chosen.needsFonts(invocation) ? Needs::Fonts : Needs::Nothing;
}

Exit CommandLine::run() const
{
    Invocation invocation(m_chosen);
    const Result<> parsed = invocation.parse(m_arguments);
    if (invocation.wantsHelp()) {
        invocation.print(m_chosen.name.isEmpty() ? invocation.helpText() + u'\n' + overview()
                                                 : invocation.helpText());
        return Exit::Done;
    }
    if (invocation.wantsVersion()) {
        invocation.print("earmark " + QCoreApplication::applicationVersion());
        return Exit::Done;
    }
    if (m_chosen.name.isEmpty() && isMistyped())
        return invocation.misuse(describeMistyping());
    if (!parsed)
        return invocation.misuse(parsed.error().message);
    return invocation.finish(m_chosen.run(invocation));
}

QString CommandLine::overview() const
{
    QStringList lines{tr("Commands (each has its own --help):")};
    for (const Command &command : m_commands)
        lines.append("  " + command.name.leftJustified(20) + command.summary);
    return lines.join(u'\n');
}

/// The words that go on from `said` in a command's name.
QStringList CommandLine::wordsAfter(const QStringList &said) const
{
    QStringList words;
    for (const Command &command : m_commands) {
        const QStringList name = command.name.split(u' ');
        if (name.size() > said.size() && name.first(said.size()) == said)
            words << name.at(said.size());
    }
    return words;
}

Exit CommandLine::complete(Invocation &call) const
{
    QStringList said = call.arguments();
    const QString begun = said.isEmpty() ? QString() : said.takeLast();
    QStringList offers = wordsAfter(said);
    for (const Command &command : m_commands) {
        const QStringList name = command.name.split(u' ');
        if (begun.startsWith(u'-') && said.mid(0, name.size()) == name) {
            offers << "--help" << "--json" << "--workspace";
            for (const QCommandLineOption &option : command.options)
                offers << "--" + option.names().last();
        }
    }
    offers.removeDuplicates();
    for (const QString &offer : std::as_const(offers)) {
        if (offer.startsWith(begun))
            call.print(offer);
    }
    return Exit::Done;
}

/// A bare word that names no file was meant as a command, and should not open a window.
bool CommandLine::isMistyped() const
{
    static const QRegularExpression word("^[a-z][a-z-]*$");
    return m_firstWord.contains(word) && !QFileInfo::exists(m_firstWord);
}

QString CommandLine::describeMistyping() const
{
    const QStringList rest = wordsAfter({m_firstWord});
    return rest.isEmpty()
               ? tr("“%1” is not a command, or a file.").arg(m_firstWord)
               : tr("“%1” needs one of these after it: %2.").arg(m_firstWord, rest.join(", "));
}

} // namespace earmark
