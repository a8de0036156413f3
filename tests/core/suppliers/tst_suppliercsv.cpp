#include "core/suppliers/suppliercsv.h"
#include "tests/support/suite.h"

using namespace earmark;

class TestSupplierCsv : public QObject
{
    Q_OBJECT

    static void addFile(const char *name, const QByteArray &file) { QTest::newRow(name) << file; }

private slots:
    void everyWayOfSavingGivesTheSameList_data()
    {
        QTest::addColumn<QByteArray>("file");
        const QByteArray clean = "name,currency,terms\n\"Oak, Ash & Elm\",GBP,30\nCafé Noir,EUR,\n";
        addFile("clean", clean);
        addFile("other digits", QByteArray(clean).replace("GBP,30", "ＧＢＰ,3.0E+01"));
        addFile("Windows", "\xEF\xBB\xBF" + QByteArray(clean).replace("\n", "\r\n"));
        addFile("a title and empty rows", "Suppliers\n,,\n\n" + clean + ",,\n\nTotal,,\n");
        addFile("semicolons", "sep=;\nNAME;Currency;Terms\nOak, Ash & Elm;gbp;30\nCafé Noir;€;-");
        addFile(
            "tabs and spaces",
            " Terms \tSupplier name\tCurrency\nNet 30\t Oak,  Ash & Elm \tGBP\n\tCafé Noir\tEuro");
        addFile("a code and a person beside the firm",
                "Supplier,Contact name,Supplier name,Currency,Payment terms (days)\n"
                "S1,Al,\"Oak, Ash & Elm\",GBP,30\nS2,Bo,Café Noir,EUR,");
        addFile("a repeated heading",
                QByteArray(clean).replace("Café", "name,currency,terms\nCafé"));
        addFile("QuickBooks",
                "Our Firm\nVendor Contact List\n\n,Vendor,Address,Account #,Terms,Currency\n"
                ",\"Oak, Ash & Elm\",\"1 The \"\"Yard\"\"\nLeeds\",77,30 days,GBP - British Pound\n"
                ",Café Noir,,,End of month,EUR\n\n\"Monday, May 4, 2026 09:30 AM GMT\"\n");
    }

    void everyWayOfSavingGivesTheSameList()
    {
        QFETCH(QByteArray, file);
        const auto suppliers = readSupplierCsv(file);
        VERIFY_OK(suppliers);
        QCOMPARE(suppliers->suppliers,
                 (QList<Supplier>{{"Oak, Ash & Elm", {}, "GBP", 30}, {"Café Noir", {}, "EUR"}}));
    }

    void readsXerosColumns()
    {
        const auto suppliers = readSupplierCsv(
            "*ContactName,AccountNumber,AccountsPayableTaxCodeName,DueDateBillDay,DueDateBillTerm,"
            "PurchasesAccount\nOak,77,20% (VAT on Expenses),14,DAYSAFTERBILLDATE,0429\n"
            "Elm,78,,20,OFFOLLOWINGMONTH,\nAsh,79,NONE,,,\n");
        QCOMPARE(suppliers->suppliers,
                 (QList<Supplier>{{"Oak", {}, {}, 14, "0429", "20% (VAT on Expenses)"},
                                  {"Elm"},
                                  {.name = "Ash", .taxCode = "NONE"}}));
    }

    void saysWhatItReadAndLeftOut()
    {
        const auto file =
            readSupplierCsv("Town,Vendor,Terms\nYork,Oak,n/a\nRye,Elm,30 EOM\n,Ash,#REF!");
        QCOMPARE(file->notices.first(), "Columns read: Vendor, Terms.");
        QVERIFY(file->notices.last().endsWith("left out: 2, the first for “Elm”."));
    }

    void refusesWithTheCause_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("cause");
        QTest::newRow("no heading") << QByteArray("Oak\nElm\n") << "heading";
        QTest::newRow("no names") << QByteArray("name,terms\n,30\n") << "no names";
        QTest::newRow("an open quote") << QByteArray("name\nOak\n\"Elm\nAsh\n") << "Line 3";
        QTest::newRow("a bare comma") << QByteArray("name,terms\nOak, Elm,30\n") << "Line 2";
        QTest::newRow("whose dollar") << QByteArray("name,currency\nOak,$\n") << "“$”";
        QTest::newRow("a workbook") << QByteArray("PK\3\4\0\0", 6) << "CSV UTF-8";
        QTest::newRow("a row without end") << "name\nOak" + QByteArray(100'000, ',') << "Line 2";
        QTest::newRow("too many") << "name,currency\n" + QByteArray("x,£\n").repeated(500'001)
                                  << "500,000";
    }

    void refusesWithTheCause()
    {
        QFETCH(QByteArray, file);
        QFETCH(QString, cause);
        const auto suppliers = readSupplierCsv(file);
        QVERIFY(!suppliers);
        QVERIFY2(suppliers.error().message.contains(cause), qPrintable(suppliers.error().message));
    }
};

EARMARK_SUITE(TestSupplierCsv)
#include "tst_suppliercsv.moc"
