#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QJsonDocument>

using namespace earmark::test;

class TestEvaluate : public QObject
{
    Q_OBJECT

    static QByteArray script(const QString &id, const QString &said, const QString &trueNumber)
    {
        const QJsonObject turn{{"text", "Invoice from Harbor Rope Works, invoice number " + said
                                            + ". Total 108 dollars."}};
        const QJsonObject truth{{"supplier", "Harbor Rope Works Inc"},
                                {"currency", "USD"},
                                {"invoice_number", trueNumber},
                                {"total", "108.00"}};
        const QJsonObject line{{"id", id}, {"turns", QJsonArray{turn}}, {"truth", truth}};
        return QJsonDocument(line).toJson(QJsonDocument::Compact) + '\n';
    }

private slots:
    void scoresFieldByFieldAndFailsOnARegression()
    {
        Program earmark;
        writeFile(earmark.path("good/invoices.jsonl"),
                  script("a", "3318", "3318") + script("b", "77", "77"));
        writeFile(earmark.path("bad/invoices.jsonl"),
                  script("a", "3318", "3318") + script("b", "77", "78"));

        const Output good =
            earmark.run({"evaluate", "good", "--text", "--json", "--out", "good.json"});
        QVERIFY2(good.status == 0, qPrintable(good.err));
        QCOMPARE(good.json()["right"], 100);
        QCOMPARE(good.json()["wrong_among_checked"], 0);

        const Output bad = earmark.run({"evaluate", "bad", "--text", "--json", "--out", "bad.json",
                                        "--baseline", "good.json"});
        QCOMPARE(bad.status, 1);
        QCOMPARE(bad.json()["right.invoice_number"], 50);
        QCOMPARE(bad.json()["right.total"], 100);
        QCOMPARE(bad.json()["right"], 87.5);
        QVERIFY(bad.err.contains("wrong_among_checked"));

        QCOMPARE(earmark.run({"evaluate", "compare", "good.json", "bad.json"}).status, 1);
        QCOMPARE(earmark.run({"evaluate", "compare", "bad.json", "good.json"}).status, 0);
        QCOMPARE(earmark.run({"evaluate", "compare", "good.json", "bad.json", "--threshold", "60"})
                     .status,
                 0);
        QVERIFY(earmark.run({"list", "--json"}).json().toArray().isEmpty());
    }

    void acceptedRecordsBecomeACorpus()
    {
        Program earmark;
        const QString id = earmark.add(sourcePath("resources/samples/supplier-voicemail.opus"),
                                       {"--locale", "en-US"});
        QCOMPARE(earmark.run({"work", "--until-idle"}).status, 0);
        QCOMPARE(earmark.run({"set", id, "invoice_number", "X1"}).status, 0);
        QCOMPARE(earmark.run({"accept", id}).status, 0);
        QCOMPARE(earmark.run({"evaluate", "snapshot", "frozen"}).status, 0);
        QCOMPARE(earmark.run({"evaluate", "snapshot", "frozen"}).status, 1);

        const QJsonValue scores = earmark.run({"evaluate", "frozen", "--json"}).json();
        QCOMPARE(scores["right.total"], 100);
        QCOMPARE(scores["right.invoice_number"], 0);
    }

    void aSnapshotLeavesOutARecordWhoseFileIsGone()
    {
        Program earmark;
        QString id;
        for (const char *text : {"Invoice 12, total $40.", "Invoice 13, total $50."}) {
            id = earmark.add(writeFile(earmark.path("bill.txt"), text));
            earmark.run({"work", "--until-idle"});
            QCOMPARE(earmark.run({"accept", id, "--override", "No supplier."}).status, 0);
        }
        QVERIFY(QFile::remove(earmark.path("workspace/recordings/" + id)));
        const Output frozen = earmark.run({"evaluate", "snapshot", "frozen"});
        QVERIFY2(frozen.err.contains("Records in the corpus: 1"), qPrintable(frozen.err));
    }

    void aBrokenCorpusIsNamed()
    {
        Program earmark;
        writeFile(earmark.path("corpus/invoices.jsonl"), script("a", "1", "1") + "{oops\n");
        QVERIFY(earmark.run({"evaluate", "corpus", "--text"}).err.contains("Line 2"));
        writeFile(earmark.path("corpus/invoices.jsonl"), script("a", "1", "1"));
        QVERIFY(earmark.run({"evaluate", "corpus"}).err.contains("no recording of “a”"));
    }
};

EARMARK_SUITE(TestEvaluate)
#include "tst_evaluate.moc"
