#pragma once

#include <QProcess>
#include <QTemporaryDir>

namespace earmark::test {

/// A D-Bus session of the test's own, which starts no service by itself. While it lives, this
/// process and its children use it, so that nothing reaches the developer's desktop.
class PrivateBus
{
    Q_DISABLE_COPY_MOVE(PrivateBus)

public:
    PrivateBus();
    ~PrivateBus();

    QString address() const { return "unix:path=" + m_folder.filePath("bus"); }
    bool isRunning() const { return m_daemon.state() == QProcess::Running; }

private:
    QTemporaryDir m_folder;
    QByteArray m_formerAddress;
    QProcess m_daemon;
};

} // namespace earmark::test
