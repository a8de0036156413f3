#include "core/review/reviewer.h"
#include "tests/ui/bench.h"
#include "ui/queue/queuefilter.h"

#include <QAbstractItemModelTester>
#include <QAbstractItemView>

using namespace earmark;
using namespace earmark::test;
using namespace Qt::StringLiterals;

class TestQueue : public QObject
{
    Q_OBJECT

    static QString listed(const QAbstractItemModel &model)
    {
        QStringList names;
        for (int row = 0; row < model.rowCount(); ++row)
            names << model.index(row, 0).data().toString();
        return names.join(u' ');
    }

    static QList<RecordId> fill(Bench &bench)
    {
        Seed elsewhere = Seed::invoice("Cedar", "C-3");
        elsewhere.tenant = "Mill";
        return {bench.add(Seed::invoice("Alder", "A-1")),
                bench.add(Seed::invoice("Birch", "B-2").doubting("tax", Decimal(2000, 2))),
                bench.add(elsewhere)};
    }

private slots:
    void newRecordsAreListedInTheOrderTheyWereAdded()
    {
        Bench bench;
        bench.add(Seed::invoice("First", "F-1"));
        Desk desk(bench.path("workspace"), bench.path("models"));
        QueueModel model(desk);
        EVENTUALLY_EQUAL(model.rowCount(), 1);

        const QList<RecordId> ids = fill(bench);
        desk.announce({ids.rbegin(), ids.rend()});
        EVENTUALLY_EQUAL(listed(model), QString("First Alder Birch Cedar"));
    }

    void filtersAndSorts_data()
    {
        QTest::addColumn<QueueCriteria>("criteria");
        QTest::addColumn<QString>("expected");
        QTest::newRow("oldest first") << QueueCriteria() << "Alder Birch Cedar";
        QTest::newRow("newest first")
            << QueueCriteria{.order = QueueOrder::NewestFirst} << "Cedar Birch Alder";
        QTest::newRow("most doubtful first")
            << QueueCriteria{.order = QueueOrder::MostDoubtfulFirst} << "Birch Alder Cedar";
        QTest::newRow("one tenant") << QueueCriteria{.tenant = "Mill"} << "Cedar";
        QTest::newRow("another form") << QueueCriteria{.formId = "product"} << "";
        QTest::newRow("another standing") << QueueCriteria{.standing = Standing::Failed} << "";
    }
    void filtersAndSorts()
    {
        QFETCH(QueueCriteria, criteria);
        QFETCH(QString, expected);
        Bench bench;
        fill(bench);
        Desk desk(bench.path("workspace"), bench.path("models"));
        QueueModel model(desk);
        QueueFilter filter(model);
        const QAbstractItemModelTester tester(&model);
        EVENTUALLY_EQUAL(model.rowCount(), 3);
        filter.setCriteria(criteria);
        QCOMPARE(listed(filter), expected);
    }

    void searchesAndOpensTheFirstMatch()
    {
        Bench bench;
        fill(bench);
        QVERIFY(bench.open());
        EVENTUALLY_EQUAL(bench.openName(), "Alder.txt");
        Bench::press("Ctrl+Shift+F");
        Bench::type("ced");
        EVENTUALLY_EQUAL(listed(*bench.find<QAbstractItemView>("queue")->model()), "Cedar");
        Bench::press("Return");
        EVENTUALLY_EQUAL(bench.openName(), "Cedar.txt");
    }

    void acceptsOnlyTheCleanOnesOfASelectionAsOneStep()
    {
        Bench bench;
        const QList<RecordId> ids = fill(bench);
        QVERIFY(bench.open());
        EVENTUALLY_EQUAL(bench.openName(), "Alder.txt");
        const QAbstractItemModel &inbox = *bench.find<QAbstractItemView>("queue")->model();
        Bench::press("Ctrl+1");
        Bench::press("Ctrl+A");
        Bench::press("Ctrl+Shift+Return");
        EVENTUALLY_EQUAL(listed(inbox), "Birch");
        QCOMPARE(bench.record(ids.last()).decision.state, ReviewState::Accepted);
        EVENTUALLY_EQUAL(bench.openName(), "Birch.txt");
        Bench::press("Ctrl+Z");
        EVENTUALLY_EQUAL(listed(inbox), "Alder Birch Cedar");
    }

    void staysOnARecordThatSomeoneElseRejects()
    {
        Bench bench;
        const QList<RecordId> ids = fill(bench);
        QVERIFY(bench.open());
        EVENTUALLY_EQUAL(bench.openName(), "Alder.txt");
        VERIFY_OK(Reviewer(bench.workspace(), ids.first()).reject());
        bench.desk().queue().announce(ids);
        EVENTUALLY_EQUAL(bench.text("standing"), "Rejected");
        EVENTUALLY_EQUAL(listed(*bench.find<QAbstractItemView>("queue")->model()), "Birch Cedar");
        QCOMPARE(bench.openName(), "Alder.txt");
    }

    void homeAndEndGoToTheEndsOfTheList()
    {
        Bench bench;
        fill(bench);
        QVERIFY(bench.open());
        EVENTUALLY_EQUAL(bench.openName(), "Alder.txt");
        Bench::press("Ctrl+1");
        Bench::press("End");
        EVENTUALLY_EQUAL(bench.openName(), "Cedar.txt");
        Bench::press("Home");
        EVENTUALLY_EQUAL(bench.openName(), "Alder.txt");
    }

    void itsKeysWorkFromAnotherPage_data()
    {
        QTest::addColumn<QByteArray>("keys");
        QTest::addColumn<QString>("focus");
        QTest::newRow("a tab of the list") << QByteArray("Ctrl+1") << "queue";
        QTest::newRow("the search") << QByteArray("Ctrl+Shift+F") << "search";
    }

    void itsKeysWorkFromAnotherPage()
    {
        QFETCH(QByteArray, keys);
        QFETCH(QString, focus);
        Bench bench;
        fill(bench);
        QVERIFY(bench.open());
        EVENTUALLY_EQUAL(bench.openName(), "Alder.txt");
        Bench::press("Ctrl+,");
        QCOMPARE(bench.openName(), QString());

        Bench::press(keys);
        EVENTUALLY_EQUAL(bench.openName(), "Alder.txt");
        QCOMPARE(Bench::focusName(), focus);
    }
};

EARMARK_SUITE(TestQueue)
#include "tst_queue.moc"
