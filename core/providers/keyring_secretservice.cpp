#include "core/providers/keyring.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QProcess>
#include <QStandardPaths>

// Through libsecret's own program, which keeps GLib out of ours. Keys pass only through pipes.
namespace earmark::keyring {
namespace {

constexpr int UnlockPatienceMs = 120'000; ///< A person may be typing the keyring's password.

QString secretTool()
{
    const QString name = "secret-tool";
    const QString installed = QStandardPaths::findExecutable(name);
    return installed.isEmpty() ? QLibraryInfo::path(QLibraryInfo::PrefixPath) + "/bin/" + name
                               : installed;
}

/// Gives what the program printed, which is nothing when it finds no such key.
Result<QString> run(QStringList arguments, const Slot &slot, const QString &input = {})
{
    arguments << "earmark-provider" << slot.name + ' ' + slot.address;
    QProcess process;
    process.start(secretTool(), arguments);
    process.write(input.toUtf8());
    process.closeWriteChannel();
    const bool ended = process.waitForFinished(UnlockPatienceMs);
    const QString complaint = QString::fromUtf8(process.readAllStandardError()).simplified();
    if (ended && (process.exitCode() == 0 || complaint.isEmpty()))
        return QString::fromUtf8(process.readAllStandardOutput()).trimmed();
    return fail(ErrorKind::Client, QCoreApplication::translate(
                                       "Keyring", "The system keyring cannot be used (%1). Unlock "
                                                  "it, or keep the key in an environment variable.")
                                       .arg(ended ? complaint : process.errorString()));
}

} // namespace

Result<QString> read(const Slot &slot)
{
    Result<QString> key = run({"lookup"}, slot);
    if (!key || !key->isEmpty())
        return key;
    return fail(ErrorKind::Client,
                QCoreApplication::translate("Keyring", "The key is not in the system keyring. "
                                                       "Add the provider again, with its key."));
}

Result<> write(const Slot &slot, const QString &key)
{
    return run({"store", "--label=Earmark: " + slot.name}, slot, key).transform([](const auto &) {
    });
}

Result<> remove(const Slot &slot)
{
    return run({"clear"}, slot).transform([](const auto &) {});
}

} // namespace earmark::keyring
