#include "core/providers/signing.h"
#include "tests/core/providers/caller.h"
#include "tests/support/files.h"
#include "tests/support/httpserver.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

using namespace earmark;
using namespace earmark::test;
using namespace std::chrono_literals;

class TestHttp : public QObject
{
    Q_OBJECT

    static Result<HttpReply> get(const QUrl &url) { return fetch({"GET", url}); }

private slots:
    void readsRetryAfter_data()
    {
        QTest::addColumn<QString>("headers");
        QTest::addColumn<qint64>("milliseconds");
        QTest::newRow("seconds") << "Retry-After=120" << 120'000LL;
        QTest::newRow("a fraction rounds up") << "Retry-After=0.0101" << 11LL;
        QTest::newRow("the longer of two") << "Retry-After=2|retry-after-ms=2500" << 2500LL;
        QTest::newRow("never the shorter") << "Retry-After=2|retry-after-ms=20" << 2000LL;
        QTest::newRow("a date") << "Retry-After=Thu, 01 Jan 1970 00:03:00 GMT" << 120'000LL;
        QTest::newRow("an old date") << "Retry-After=Thursday, 01-Jan-70 00:03:00 GMT" << 120'000LL;
        QTest::newRow("a date in C's form") << "Retry-After=Thu Jan  1 00:03:00 1970" << 120'000LL;
        QTest::newRow("a date that has passed")
            << "Retry-After=Thu, 01 Jan 1970 00:00:30 GMT" << 0LL;
        QTest::newRow("a date on a slow clock")
            << "Retry-After=Thu, 01 Jan 1970 00:00:30 GMT|Date=Thu, 01 Jan 1970 00:00:10 GMT"
            << 20'000LL;
        QTest::newRow("too long to count") << "Retry-After=1e300" << 3'155'760'000'000LL;
        for (const QString text : {"soon", "-5", "nan", "inf", ""})
            QTest::addRow("malformed: %s", qPrintable(text)) << "Retry-After=" + text << -1LL;
    }

    void readsRetryAfter()
    {
        QFETCH(QString, headers);
        QFETCH(qint64, milliseconds);
        HttpReply reply;
        for (const QString &header : headers.split('|'))
            reply.headers.append(header.section('=', 0, 0), header.section('=', 1));
        QCOMPARE(reply.retryAfter(Instant(1min)).value_or(-1ms).count(), milliseconds);
    }

    void streamsAudioInsideJson_data()
    {
        QTest::addColumn<int>("bytes");
        QTest::newRow("nothing") << 0;
        QTest::newRow("no padding") << 300'000;
        QTest::newRow("two signs of padding") << 300'001;
        QTest::newRow("one sign of padding") << 300'002;
    }

    void streamsAudioInsideJson()
    {
        QFETCH(int, bytes);
        const QByteArray audio = QByteArray("\xff\x01seven").repeated(bytes).left(bytes);
        const QTemporaryDir folder;
        QJsonValue received;
        const HttpServer server([&received](const Request &request) {
            received = QJsonValue::fromJson(request.body);
            return Response{200};
        });
        const JsonAudioBody body{{{"a", 1}}, "sound", writeFile(folder.filePath("a.wav"), audio)};
        VERIFY_OK(fetch(HttpRequest{"POST", server.url(), body}.with("Content-Type", "text/json")));
        const QJsonValue expected = QJsonObject{{"a", 1}, {"sound", QString(audio.toBase64())}};
        QVERIFY(received == expected);
    }

    void capsAReply()
    {
        const HttpServer server([](const Request &) {
            return Response{200, QByteArray(1 << 20, ' '), {}, Manner::Endless};
        });
        const Error error = get(server.url()).error_or(Error());
        QCOMPARE(error.kind, ErrorKind::Server);
        QVERIFY(error.message.contains("64 MB"));
    }

    void keepsARefusalWhoseBodyWasCut()
    {
        const HttpServer server(
            [](const Request &) { return Response{429, "Slow down", {}, Manner::Cut}; });
        QCOMPARE(get(server.url()).value_or(HttpReply()).status, 429);
    }

    void sendsNothingButHttp()
    {
        QCOMPARE(get(QUrl::fromLocalFile(QCoreApplication::applicationFilePath()))
                     .error_or(Error())
                     .kind,
                 ErrorKind::Policy);
    }

    void knowsLoopback()
    {
        for (const QString host : {"localhost", "127.0.0.1", "127.8.9.1", "[::1]"})
            QVERIFY2(isLoopback(QUrl("http://" + host)), qPrintable(host));
        for (const QString host : {"localhost.example", "127.0.0.1.example", "192.0.2.1"})
            QVERIFY2(!isLoopback(QUrl("http://" + host)), qPrintable(host));
    }

    // The "get-vanilla" case of AWS's published test suite.
    void signsAsAmazonDoes()
    {
        const Instant time = std::chrono::sys_days(2015y / 8 / 30) + 12h + 36min;
        const HttpRequest request =
            signedForAws({"GET", QUrl("https://example.amazonaws.com/")},
                         {"AKIDEXAMPLE", "wJalrXUtnFEMI/K7MDENG+bPxRfiCYEXAMPLEKEY"}, "us-east-1",
                         "service", time);
        QCOMPARE(request.headers.value("Authorization").toByteArray(),
                 "AWS4-HMAC-SHA256 Credential=AKIDEXAMPLE/20150830/us-east-1/service/aws4_request, "
                 "SignedHeaders=host;x-amz-date, "
                 "Signature=5fa00fa31553b73ebf1942676e86291e8372ff2a2260956d9b8aae1d763fbf31");
    }
};

EARMARK_SUITE(TestHttp)
#include "tst_http.moc"
