#pragma once

#include <QCommandLineOption>
#include <QCoreApplication>

#include <functional>

namespace earmark {

class Invocation;

enum class Exit { Done = 0, Failed = 1, Misuse = 2 };

struct Command
{
    Q_DECLARE_TR_FUNCTIONS(Command)

public:
    QString name; ///< One word or two, such as "suppliers import".
    /// Such as "ID FIELD VALUE". Brackets mark an optional one, and "..." one that may repeat.
    QString arguments;
    QString summary;
    QList<QCommandLineOption> options;
    std::function<Exit(Invocation &)> run;
    std::function<bool(const Invocation &)> needsFonts;
};

QList<Command> queueCommands();
QList<Command> watchCommands();
QList<Command> modelCommands();
QList<Command> recordCommands();
QList<Command> passageCommands();
QList<Command> exportCommands();
QList<Command> deliveryCommands();
QList<Command> erasureCommands();
QList<Command> retentionCommands();
QList<Command> upkeepCommands();
QList<Command> providerCommands();
QList<Command> operationCommands();
QList<Command> supplierCommands();
QList<Command> formCommands();
QList<Command> teamCommands();
QList<Command> evaluateCommands();

} // namespace earmark
