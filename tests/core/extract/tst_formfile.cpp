#include "core/extract/formfile.h"
#include "tests/core/extract/dictation.h"
#include "tests/support/suite.h"

using namespace earmark;

class TestFormFile : public QObject
{
    Q_OBJECT

private slots:
    void theInvoiceTellsTheLedgerWhatItNeeds()
    {
        const Form form = test::builtInForm("invoice");
        QCOMPARE(form.dataClass, DataClass::Finance);
        QCOMPARE(form.supplierField, "supplier");
        QCOMPARE(form.duplicateKeys[0].fields, QStringList({"supplier", "invoice_number"}));
        QVERIFY(form.duplicateKeys[0].blocksAcceptance && !form.duplicateKeys[1].blocksAcceptance);
        QVERIFY(form.table(u"lines")->column(u"amount"));
        QVERIFY(!form.field(u"tax_rate"));
    }

    void readsAFileWithAByteOrderMark()
    {
        VERIFY_OK(parseForm("\xEF\xBB\xBF{\"id\": \"a\", \"class\": \"general\"}"));
    }

    void namesTheFault_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("named");
        const auto field = [](const QString &keys) {
            return "'fields': [{'key': 'x', " + keys + "}]";
        };
        QTest::newRow("broken JSON") << "\n\noops" << "line 3";
        QTest::newRow("a misspelt key") << "'feilds': []" << "feilds";
        QTest::newRow("a version that is no number") << "'version': 'two'" << "version";
        QTest::newRow("fields that are no list") << "'fields': 3" << "fields";
        QTest::newRow("a key in capitals") << "'Title': 'A'" << "title";
        QTest::newRow("a flag in quotes")
            << field("'type': 'text', 'required': 'true'") << "required";
        QTest::newRow("a label that is a number") << field("'type': 'text', 'label': 7") << "label";
        QTest::newRow("endings as numbers")
            << field("'type': 'money', 'endings': [95]") << "endings";
        QTest::newRow("values as a list") << field("'type': 'money', 'values': ['a']") << "values";
        QTest::newRow("an unknown lean") << field("'type': 'date', 'lean': 'Future'") << "lean";
        QTest::newRow("an unknown type") << field("'type': 'cash'") << "cash";
        QTest::newRow("a key used twice")
            << field("'type': 'text'}, {'key': 'x', 'type': 'text'") << "twice";
        QTest::newRow("a choice of nothing") << field("'type': 'choice'") << "values";
        QTest::newRow("a value of the wrong type")
            << field("'type': 'date', 'values': {'soon': 'later'}") << "soon";
        QTest::newRow("an open bracket") << field("'type': 'text', 'cues': '(a|b' ") << "(a|b";
        QTest::newRow("an unknown term") << field("'type': 'text', 'cues': '{y}'") << "{y}";
        QTest::newRow("a term within itself") << "'terms': {'y': '{y}'}, 'topic': '{y}'" << "{y}";
        QTest::newRow("too many phrases")
            << "'topic': '" + QString("(a|b|c|d)").repeated(11) + "'" << "20000";
        QTest::newRow("a sum of text")
            << field("'type': 'text'") + ", 'sums': [{'result': 'x', 'add': 'x'}]" << "wrong type";
        QTest::newRow("a sum of no field") << "'sums': [{'result': 'y', 'add': 'y'}]" << "“y”";
        QTest::newRow("counting from no field")
            << field("'type': 'date', 'counts': {'from': 'y'}") << "“y”";
        QTest::newRow("counting in a field with no key")
            << "'fields': [{'type': 'date', 'counts': {}}]" << "key";
        QTest::newRow("counting in a written field")
            << field("'type': 'text', 'written': true, 'counts': {}") << "counts";
        QTest::newRow("a headline of no field") << "'headline': 'y'" << "“y”";
        QTest::newRow("an order of no column")
            << "'tables': [{'key': 't', 'columns': [{'key': 'c', 'type': 'text'}], 'orders': 'd'}]"
            << "t.d";
    }

    void namesTheFault()
    {
        QFETCH(QString, keys);
        QFETCH(QString, named);
        const Result<Form> form = parseForm(
            ("{'id': 'a', 'class': 'general', " + keys + "}").replace('\'', '"').toUtf8());
        QVERIFY(!form);
        QVERIFY2(form.error().message.contains(named), qPrintable(form.error().message));
    }
};

EARMARK_SUITE(TestFormFile)
#include "tst_formfile.moc"
