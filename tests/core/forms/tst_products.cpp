#include "core/deliver/export.h"
#include "tests/support/desk.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QBuffer>

using namespace earmark;
using namespace earmark::test;

class TestProducts : public QObject
{
    Q_OBJECT

    static constexpr auto Note = "It's an oak bread box. The price is 26 dollars.";

    static RecordId accepted(Desk &desk, const QString &note, const QString &description = {})
    {
        const RecordId id = desk.extract(note, {.formId = "product", .description = description});
        must(desk.reviewer(id).accept());
        return id;
    }

    static Result<QStringList> shopify(Desk &desk, const QString &formId = {})
    {
        QBuffer out;
        out.open(QIODevice::WriteOnly);
        return exportRecords(desk.workspace(), {ExportFormat::Shopify, {}, formId}, out)
            .transform([&out](const ExportReport &report) {
                return QString::fromUtf8(out.data()).split("\r\n", Qt::SkipEmptyParts).mid(1)
                       + report.notes;
            });
    }

private slots:
    void aDescriptionIsReadToo_data()
    {
        QTest::addColumn<QString>("description");
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("expected");
        QTest::newRow("it fills what was not said")
            << "Brand: Okeford\nSKU: BX-12" << "sku" << "BX-12 checked";
        QTest::newRow("another price is a doubt") << "Price: $29.00" << "price" << "26.00 doubtful";
        QTest::newRow("prose is no rival title")
            << "Keeps loaves fresh." << "title" << "oak bread box checked";
        QTest::newRow("it is kept as written")
            << "Two\r\nlines" << "description" << "Two\nlines checked";
    }

    void aDescriptionIsReadToo()
    {
        QFETCH(const QString, description);
        QFETCH(const QString, key);
        Desk desk;
        const RecordId id = desk.extract(Note, {.formId = "product", .description = description});
        const Field field = desk.record(id).sheet.fields[key];
        QTEST(textOf(field) + ' ' + nameOf(field.status), "expected");
    }

    void aDescriptionBesideAFileGoesWithIt()
    {
        Desk desk;
        writeFile(desk.path("in/box.txt"), Note);
        writeFile(desk.path("in/box.description.txt"), "\xEF\xBB\xBFOiled by hand.\n");
        writeFile(desk.path("in/stray.description.txt"), "Of nothing.");
        const IntakeReport report =
            must(addFiles(desk.workspace(), {desk.path("in")}, {"product"}));
        QCOMPARE(report.records.size(), 1);
        QVERIFY(report.refusals.value(0).message.contains("stray.description.txt"));
        desk.work(report.records.first());
        QCOMPARE(textOf(desk.record(report.records.first()).sheet.fields["description"]),
                 "Oiled by hand.");
    }

    void aFaultyDescriptionIsRefusedWithTheCause_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("cause");
        const QByteArray oiled = "Oiled.";
        QTest::newRow("capitals") << "box.Description.TXT" << oiled << "name the two";
        QTest::newRow("a hidden ending") << "box.description.txt.txt" << oiled << "name the two";
        QTest::newRow("too long") << "box.description.txt" << QByteArray("€").repeated(40'000)
                                  << "over the limit";
    }

    void aFaultyDescriptionIsRefusedWithTheCause()
    {
        QFETCH(const QString, name);
        QFETCH(const QByteArray, text);
        QFETCH(const QString, cause);
        Desk desk;
        writeFile(desk.path("in/box.txt"), Note);
        writeFile(desk.path("in/" + name), text);
        const IntakeReport report =
            must(addFiles(desk.workspace(), {desk.path("in")}, {"product"}));
        QCOMPARE(report.refusals.size(), 1);
        QVERIFY(report.refusals.first().message.contains(cause));
    }

    void shopifyGetsADraft()
    {
        Desk desk;
        accepted(desk,
                 QString(Note) + " Colour green. It weighs 2 ounces. Nine in stock. SKU BX-12.",
                 "<b>Crumbs</b> & all");
        QCOMPARE(
            shopify(desk),
            QStringList{"Oak bread box,oak-bread-box-bx-12,\"<p>&lt;b&gt;Crumbs&lt;/b&gt; &amp; "
                        "all</p>\",,,oak,draft,BX-12,Color,Green,,,26.00,shopify,9,57"});
    }

    void twoProductsNeverShareAHandle()
    {
        Desk desk;
        accepted(desk, Note);
        accepted(desk, "It's an oak bread box. The price is 30 euros.");
        const QStringList lines = must(shopify(desk));
        QCOMPARE(lines[0].section(u',', 1, 1), "oak-bread-box");
        QVERIFY(lines[1].section(u',', 1, 1).startsWith("oak-bread-box-"));
        QVERIFY(lines[2].contains("USD, EUR"));
    }

    void anInvoiceIsNoProduct()
    {
        Desk desk;
        QVERIFY(shopify(desk, "invoice")
                    .error_or(Error())
                    .message.contains("cannot be exported as shopify"));
    }
};

EARMARK_SUITE(TestProducts)
#include "tst_products.moc"
