#include "tests/support/privatebus.h"

#include "tests/support/files.h"

#include <QLibraryInfo>

namespace earmark::test {
namespace {

constexpr auto Variable = "DBUS_SESSION_BUS_ADDRESS";

} // namespace

PrivateBus::PrivateBus()
    : m_formerAddress(qgetenv(Variable))
{
    const QString configuration = R"(
        <busconfig>
            <listen>%1</listen>
            <policy context="default">
                <allow send_destination="*"/> <allow receive_sender="*"/> <allow own="*"/>
            </policy>
        </busconfig>)";
    const QString file =
        writeFile(m_folder.filePath("bus.conf"), configuration.arg(address()).toUtf8());
    qputenv(Variable, address().toUtf8());
    m_daemon.start(QLibraryInfo::path(QLibraryInfo::PrefixPath) + "/bin/dbus-daemon",
                   {"--nofork", "--print-address", "--config-file", file});
    m_daemon.waitForReadyRead();
}

PrivateBus::~PrivateBus()
{
    m_daemon.terminate();
    m_daemon.waitForFinished();
    qputenv(Variable, m_formerAddress);
}

} // namespace earmark::test
