#include "core/providers/keyring.h"
#include "tests/support/privatebus.h"
#include "tests/support/suite.h"

#include <QStandardPaths>

using namespace earmark;
using namespace earmark::test;

class TestKeyring : public QObject
{
    Q_OBJECT

    const Provider m_provider{"cloud", ProviderKind::OpenAi, QUrl("https://speech.invalid/v1")};

private slots:
    void keepsAKeyForOneNameAndAddress()
    {
        const QString program = QStandardPaths::findExecutable("gnome-keyring-daemon");
        if (program.isEmpty())
            QSKIP("GNOME Keyring is not installed");
        const PrivateBus bus;
        QVERIFY(bus.isRunning());
        const QTemporaryDir home;
        QProcess daemon;
        daemon.setEnvironment({"DBUS_SESSION_BUS_ADDRESS=" + bus.address(), "HOME=" + home.path(),
                               "XDG_RUNTIME_DIR=" + home.path()});
        daemon.start(program, {"--foreground", "--unlock", "--components=secrets"});
        const auto stop = qScopeGuard([&daemon] {
            daemon.kill();
            daemon.waitForFinished();
        });
        daemon.write("a password");
        daemon.closeWriteChannel();
        const auto isAbsent = [](const Provider &provider) {
            return keyring::read(provider).error_or(Error()).message.contains("is not in");
        };
        QTRY_VERIFY_WITH_TIMEOUT(isAbsent(m_provider), 60'000);

        const QString key = "-first line, é\nsecond line";
        VERIFY_OK(keyring::write(m_provider, "an older key"));
        VERIFY_OK(keyring::write(m_provider, key));
        QCOMPARE(keyring::read(m_provider), key);

        Provider moved = m_provider;
        moved.url = QUrl("https://elsewhere.invalid/v1");
        QVERIFY(isAbsent(moved));
        VERIFY_OK(keyring::remove(m_provider));
        QVERIFY(isAbsent(m_provider));
    }

    void saysWhatToDoWithNoKeyring()
    {
        const PrivateBus bus;
        QVERIFY(bus.isRunning());
        const Error error = keyring::write(m_provider, "sesame").error_or(Error());
        QVERIFY2(error.message.contains("environment variable"), qPrintable(error.message));
        QVERIFY(!error.message.contains("sesame"));
    }
};

EARMARK_SUITE(TestKeyring)
#include "tst_keyring.moc"
