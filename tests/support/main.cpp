#include "tests/support/suite.h"

#ifdef QT_WIDGETS_LIB
#include <QApplication>
using Application = QApplication;
#else
#include <QCoreApplication>
using Application = QCoreApplication;
#endif

int main(int argc, char *argv[])
{
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("EARMARK_TEST_PLATFORM", "offscreen").toUtf8());
    // Nothing is to reach the developer's keyring or notifications.
    qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    const Application application(argc, argv);
    return earmark::test::runSuites(Application::arguments());
}
