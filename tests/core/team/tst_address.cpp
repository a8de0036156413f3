#include "core/team/address.h"
#include "tests/support/suite.h"

using namespace earmark;

class TestAddress : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        for (const char *name : {"PGHOST", "PGHOSTADDR", "PGSERVICE", "PGSSLMODE"})
            qunsetenv(name);
    }

    void keepsThePasswordApart_data()
    {
        QTest::addColumn<QString>("given");
        QTest::addColumn<QString>("url");
        QTest::addColumn<QString>("password");
        QTest::newRow("none") << "postgresql://dana@localhost/books"
                              << "postgresql://dana@localhost/books" << "";
        QTest::newRow("after the name") << " postgres://dana:p%40ss:w@localhost:5433/books\n"
                                        << "postgres://dana@localhost:5433/books" << "p@ss:w";
        QTest::newRow("in the query") << "postgresql:///books?password=hush&user=dana"
                                      << "postgresql:///books?user=dana" << "hush";
        QTest::newRow("last in the query") << "postgresql:///books?password=hush"
                                           << "postgresql:///books" << "hush";
    }

    void keepsThePasswordApart()
    {
        QFETCH(QString, given);
        const Result<Address> address = Address::parse(given);
        VERIFY_OK(address);
        QTEST(address->url, "url");
        QTEST(address->password, "password");
    }

    void refusesWithoutQuotingThePassword_data()
    {
        QTest::addColumn<QString>("given");
        QTest::newRow("another scheme") << "mysql://dana:hush@localhost/books";
        QTest::newRow("keywords") << "host=localhost password=hush";
        QTest::newRow("an unescaped at sign") << "postgresql://dana:x@hush@localhost/books";
        QTest::newRow("an unescaped slash") << "postgresql://dana:x/hush@localhost/books";
        QTest::newRow("a broken escape") << "postgresql://dana:hush%zz@localhost/books";
        QTest::newRow("an escaped keyword") << "postgresql:///books?%70assword=hush";
        QTest::newRow("a key's password") << "postgresql:///books?sslpassword=hush";
    }

    void refusesWithoutQuotingThePassword()
    {
        QFETCH(QString, given);
        const Result<Address> address = Address::parse(given);
        QVERIFY(!address);
        QVERIFY(!address.error().message.contains("hush"));
    }

    void verifiesTlsOffLoopback_data()
    {
        QTest::addColumn<QString>("url");
        QTest::addColumn<QString>("mode");
        QTest::newRow("loopback is left alone") << "postgresql://127.0.0.1/b" << "";
        QTest::newRow("so is its IPv6 form") << "postgresql://[::1]/b" << "";
        QTest::newRow("and a socket") << "postgresql:///b?host=/run/postgresql" << "";
        QTest::newRow("another machine") << "postgresql://db.example/b" << "verify-full";
        QTest::newRow("one of several") << "postgresql://localhost,db.example/b" << "verify-full";
        QTest::newRow("a name that only looks local") << "postgresql://localhost.example/b"
                                                      << "verify-full";
        QTest::newRow("an address that overrides the name")
            << "postgresql://localhost/b?hostaddr=192.0.2.1" << "verify-full";
        QTest::newRow("asking for less")
            << "postgresql://db.example/b?sslmode=require" << "refused";
    }

    void verifiesTlsOffLoopback()
    {
        QFETCH(QString, url);
        const Result<ConnectionOptions> options = Address{url}.options();
        QTEST(options ? QString(options->value("sslmode")) : "refused", "mode");
    }

    void aHostFromTheEnvironmentCountsToo()
    {
        qputenv("PGHOST", "db.example");
        const Result<ConnectionOptions> options = Address{"postgresql:///b"}.options();
        qunsetenv("PGHOST");
        VERIFY_OK(options);
        QCOMPARE(options->value("sslmode"), "verify-full");
    }
};

EARMARK_SUITE(TestAddress)
#include "tst_address.moc"
