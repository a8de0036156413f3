#include "core/suppliers/suppliers.h"
#include "tests/support/desk.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

using namespace earmark;
using namespace earmark::test;

class TestSuppliers : public QObject
{
    Q_OBJECT

    static QString invoice(const QString &supplier, const QString &number, int tax = 8)
    {
        return QString("Invoice from %1, invoice number %2. Subtotal 100 dollars. Tax %3 dollars. "
                       "Total %4 dollars.")
            .arg(supplier, number)
            .arg(tax)
            .arg(100 + tax);
    }

    static Field read(Desk &desk, const QString &key, const QString &text)
    {
        return desk.record(desk.extract(text)).sheet.fields[key];
    }

    static SupplierImport import(Desk &desk, const QByteArray &csv)
    {
        return must(
            importSuppliers(desk.workspace(), DefaultTenant, writeFile(desk.path("s.csv"), csv)));
    }

private slots:
    void importingAgainKeepsWhatTheFileLeavesBlank()
    {
        Desk desk;
        import(desk, "name,aliases,account\nOak Ltd,Oaks,429\nElm,,");
        const SupplierImport counts =
            import(desk, "name,aliases,terms\nOAK LTD,OL,30\nElm,,\nAsh,,");
        QCOMPARE((std::tuple(counts.added, counts.updated, counts.unchanged)), std::tuple(1, 1, 1));
        QCOMPARE(must(loadSuppliers(desk.workspace(), DefaultTenant)).last(),
                 (Supplier{"Oak Ltd", {"Oaks", "OL"}, {}, 30, "429"}));
    }

    void aCurlyApostropheMakesNoSecondSupplier()
    {
        Desk desk;
        import(desk, "name\nO'Dea Tiles");
        QCOMPARE(import(desk, "name\nO’Dea Tiles").unchanged, 1);
    }

    void aListServesItsOwnTenantOnly()
    {
        Desk desk;
        import(desk, "name\nHarbor Rope Works Inc");
        const QString text = invoice("Harbor Rope Works", "3318");
        const Field listed = read(desk, "supplier", text);
        QCOMPARE(textOf(listed), "Harbor Rope Works Inc");
        QCOMPARE(listed.status, FieldStatus::Checked);
        QCOMPARE(
            desk.record(desk.extract(text, {.tenant = "other"})).sheet.fields["supplier"].status,
            FieldStatus::Doubtful);
    }

    void acceptingNeverCreatesASupplier()
    {
        Desk desk;
        VERIFY_OK(desk.reviewer(desk.extract(invoice("Harbor Rope Works", "3318"))).accept());
        QVERIFY(must(loadSuppliers(desk.workspace(), DefaultTenant)).isEmpty());
    }

    void learnsAnAliasFromAcceptedRecordsOnly()
    {
        Desk desk;
        import(desk, "name\nNorthern Cordage Inc");
        const RecordId id = desk.extract(invoice("Harbor Rope Works", "1001"));
        VERIFY_OK(desk.reviewer(id).type({"supplier"}, "northern cordage inc"));
        QCOMPARE(textOf(read(desk, "supplier", invoice("Harbor Rope Works", "1002"))),
                 "Harbor Rope Works");

        VERIFY_OK(desk.reviewer(id).accept());
        QCOMPARE(textOf(read(desk, "supplier", invoice("Harbor Rope Works", "1003"))),
                 "Northern Cordage Inc");

        VERIFY_OK(desk.reviewer(id).reopen());
        QVERIFY(must(loadLessons(desk.workspace(), DefaultTenant)).isEmpty());
    }

    void aBrokenHabitIsDoubtfulUntilForgotten()
    {
        Desk desk;
        const QString name = "Harbor Rope Works";
        for (const char *number : {"HR-1001", "HR-1002"})
            VERIFY_OK(desk.reviewer(desk.extract(invoice(name, number))).accept());
        QCOMPARE(must(loadLessons(desk.workspace(), DefaultTenant)),
                 (QList<Lesson>{{name, LessonKind::NumberPattern, "HR-####", 2},
                                {name, LessonKind::TaxRate, "8", 2}}));

        QCOMPARE(read(desk, "invoice_number", invoice(name, "HR-1003")).status,
                 FieldStatus::Checked);
        const Field odd = read(desk, "invoice_number", invoice(name, "HA1004"));
        QCOMPARE(odd.status, FieldStatus::Doubtful);
        QCOMPARE(textOf(odd), "HA1004");
        QCOMPARE(odd.alternatives.first(), Value("HR-1004"));
        QCOMPARE(read(desk, "tax", invoice(name, "HR-1005", 18)).status, FieldStatus::Doubtful);

        VERIFY_OK(forgetLessons(desk.workspace(), DefaultTenant, name, LessonKind::TaxRate));
        QCOMPARE(read(desk, "tax", invoice(name, "HR-1006", 18)).status, FieldStatus::Checked);
    }

    void renamingOntoAnotherSupplierLosesNeither()
    {
        Desk desk;
        import(desk, "name\nOak\nElm");
        QVERIFY(!saveSupplier(desk.workspace(), DefaultTenant, {"ELM"}, "Oak"));
        QCOMPARE(must(loadSuppliers(desk.workspace(), DefaultTenant)),
                 (QList<Supplier>{{"Elm"}, {"Oak"}}));
    }
};

EARMARK_SUITE(TestSuppliers)
#include "tst_suppliers.moc"
