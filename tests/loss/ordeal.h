#pragma once

#include "core/model/names.h"
#include "tests/support/program.h"

#include <functional>

namespace earmark {

enum class Fault { Killed, Full, ReadOnly };
template <>
inline constexpr std::array EnumNames<Fault>{"killed", "full", "read-only"};

namespace test {

/// Sorted sentences about a workspace, which hold no id or time.
using Facts = QStringList;

/// The real program on a disk that fails. Its workspace is "disk/workspace".
class Ordeal : public Program
{
public:
    Ordeal();

    /// A short invoice, in a file that is not on the disk.
    QString note(int number) const;
    /// Adds and reads that note, and gives the record's id.
    QString addInvoice(int number);

    /// Runs the command with the fault at each of its steps in turn, always from today's files.
    /// Whatever it then says must be true, and running it again must give what one sound run does.
    void sweep(const QStringList &command, Fault fault);
    /// The steps of a sound run, such as "sync workspace/recordings".
    QStringList stepsOf(const QStringList &command);

    /// The facts may stop part of the way.
    bool worksInStages = false;
    /// Adds to the facts, for what the command does beyond the workspace.
    std::function<Facts()> moreFacts = [] { return Facts(); };
    /// Undoes that.
    std::function<void()> rewindMore = [] {};
    /// Checks of the test's own, on the run that met the fault and on the next.
    std::function<void(const Output &)> afterFault = [](const Output &) {};
    std::function<void(const Output &)> afterRepeat = [](const Output &) {};

private:
    void suffer(const QStringList &command, Fault fault, qsizetype step);
    Output runFaulty(const QStringList &command, Fault fault, qsizetype step);
    Facts facts();
    void rewind();
    void verifyNoLitter();

    Facts m_before;
    Facts m_after;
};

/// Runs a command that the test relies on.
Output must(Program &program, const QStringList &command);

/// In place of whatever is there.
void copyFolder(const QString &from, const QString &to);

/// What the workspace holds, and anything that is wrong with it.
Facts factsOf(const QString &workspaceFolder);

} // namespace test
} // namespace earmark
