#include "core/review/records.h"
#include "tests/loss/frozen.h"
#include "tests/loss/ordeal.h"
#include "tests/support/desk.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

using namespace earmark;
using namespace earmark::test;

namespace {

/// Where `now` departs from `then`. It may have more keys.
QStringList differences(const QJsonValue &then, const QJsonValue &now, const QString &where)
{
    QStringList found;
    if (then.isObject() && now.isObject()) {
        for (const QString &key : then.toObject().keys())
            found += differences(then[key], now[key], where + u'/' + key);
    } else if (then.isArray() && then.toArray().size() == now.toArray().size()) {
        for (qsizetype index = 0; index < then.toArray().size(); ++index)
            found += differences(then[index], now[index], where + u'/' + QString::number(index));
    } else if (then != now) {
        found << where;
    }
    return found;
}

/// Each table, index and trigger, without its comments and spaces.
QStringList schemaOf(Workspace &workspace)
{
    Database &database = workspace.database();
    return must(database.read([&database] {
               return database.values<QString>("SELECT sql FROM sqlite_schema WHERE sql NOT NULL "
                                               "AND name NOT GLOB 'sqlite_*' ORDER BY name");
           }))
        .replaceInStrings(QRegularExpression(R"(--.*|\s)"), {});
}

} // namespace

/// Each test runs once for each format that has been frozen.
class TestFrozen : public QObject
{
    Q_OBJECT

    static QString thaw(const Program &program)
    {
        QFETCH_GLOBAL(QString, folder);
        copyFolder(folder + "/workspace", program.path("workspace"));
        return program.path("workspace");
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("folder");
        for (const QFileInfo &format :
             QDir(sourcePath(FrozenFolder)).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
            QTest::addRow("format %s", qPrintable(format.fileName())) << format.filePath();
    }

    void todaysFormatIsFrozenToo()
    {
        Desk desk;
        const int format = formatOf(desk.workspace().folder());
        QVERIFY2(QDir(sourcePath(FrozenFolder)).exists(QString::number(format)),
                 "Run scripts/freeze");
    }

    void itsMigrationsHaveNotBeenEdited()
    {
        const Program program;
        Desk fresh;
        const QStringList migrated = schemaOf(*must(Workspace::open(thaw(program))));
        QVERIFY2(migrated == schemaOf(fresh.workspace()),
                 "Put the change in a new migration. If this format was never released, you may "
                 "run scripts/freeze instead.");
    }

    void opensWhole()
    {
        QFETCH_GLOBAL(QString, folder);
        Program program;
        const QString workspace = thaw(program);
        QJsonObject then = QJsonValue::fromJson(readFile(folder + "/contents.json")).toObject();
        QJsonObject now = contentsOf(program);
        const QJsonObject rowsThen = then.take("rows").toObject();
        const QJsonObject rowsNow = now.take("rows").toObject();

        QVERIFY(!then["list"].toArray().isEmpty());
        QCOMPARE(differences(then, now, {}), QStringList());
        // A new version of a built-in form is another row.
        for (const QString &table : rowsThen.keys())
            QVERIFY2(rowsNow[table].toInt() >= rowsThen[table].toInt(), qPrintable(table));
        QCOMPARE(factsOf(workspace).filter("has its file").size(), then["list"].toArray().size());
    }

    void canBeWorkedIn()
    {
        Program program;
        const auto workspace = must(Workspace::open(thaw(program)));
        const QList<RecordId> found = must(searchRecords(*workspace, "planed"));
        QCOMPARE(found.size(), 1);
        const QString id = found.first().toString(QUuid::WithoutBraces);

        QVERIFY(!must(program, {"export", "--format", "xero"}).out.contains("planed"));
        QVERIFY(
            must(program, {"export", "--format", "xero", "--batch", "1"}).out.contains("planed"));
        must(program, {"set", id, "po_number", "732"});
        QCOMPARE(program.show(id)["review"], "open");
        QCOMPARE(program.show(id)["fields"]["po_number"]["value"], "732");
        QCOMPARE(program.show(id)["fields"]["po_number"]["status"], "confirmed");
    }
};

EARMARK_SUITE(TestFrozen)
#include "tst_frozen.moc"
