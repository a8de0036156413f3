#include "core/extract/formfile.h"
#include "core/forms/forms.h"
#include "tests/support/desk.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QJsonArray>

using namespace earmark;
using namespace earmark::test;

class TestDrafts : public QObject
{
    Q_OBJECT

    static FormDraft repairs()
    {
        return {.title = "Bike repair",
                .fields = {{.label = "Quote", .type = FieldType::Money, .cues = {"comes to"}}}};
    }

private slots:
    void anUneditedFormSavesAsItWas()
    {
        for (const QByteArray &file : builtInFormFiles()) {
            const QJsonObject original = must(parseFormJson(file));
            const QJsonObject saved = must(parseFormJson(FormDraft::of(original).toFile()));
            const FormDraft again = FormDraft::of(saved);
            QCOMPARE(saved["sums"], original["sums"]);
            QCOMPARE(saved["duplicates"], original["duplicates"]);
            QCOMPARE(saved["terms"], original["terms"]);
            for (const auto &[before, after] :
                 std::views::zip(FormDraft::of(original).fields, again.fields)) {
                for (const QString &key : before.original.keys()) {
                    if (!before.isTable)
                        QCOMPARE(after.original[key], before.original[key]);
                }
            }
        }
    }

    void anyFieldOfAnInvoiceCanGoOrChangeItsType()
    {
        const FormDraft invoice = FormDraft::of(must(parseFormJson(builtInFormFiles().first())));
        for (qsizetype i = 0; i < invoice.fields.size(); ++i) {
            FormDraft draft = invoice;
            draft.fields[i].type = FieldType::Code;
            VERIFY_OK(parseForm(draft.toFile()));
            draft.fields.removeAt(i);
            VERIFY_OK(parseForm(draft.toFile()));
        }
        for (qsizetype i = 0; i < invoice.fields.last().columns.size(); ++i) {
            FormDraft draft = invoice;
            draft.fields.last().columns.removeAt(i);
            VERIFY_OK(parseForm(draft.toFile()));
        }
    }

    void keysComeFromLabels_data()
    {
        QTest::addColumn<QString>("label");
        QTest::addColumn<QString>("key");
        QTest::newRow("words") << "Driver’s café bill" << "drivers_cafe_bill";
        QTest::newRow("one that is taken") << "Total" << "total_2";
        QTest::newRow("a digit first") << "2nd try" << "item2nd_try";
        QTest::newRow("no Latin letter") << "価格" << "item";
    }

    void keysComeFromLabels()
    {
        QFETCH(const QString, label);
        QTEST(keyFor(label, {"total"}), "key");
    }

    void aNewFormNeverReplacesAnother()
    {
        Desk desk;
        FormDraft draft = repairs();
        draft.title = "Invoice";
        const FormDraft saved = must(saveDraft(desk.workspace(), draft));
        QCOMPARE(saved.id, "invoice_2");
        QCOMPARE(saved.version, 1);
    }

    void aFaultIsNamed_data()
    {
        QTest::addColumn<FieldDraft>("field");
        QTest::addColumn<QString>("message");
        using enum FieldType;
        QTest::newRow("no name") << FieldDraft() << "needs a name";
        QTest::newRow("a choice twice")
            << FieldDraft{.label = "Wheel", .type = Choice, .choices = {{"rear"}, {"rear"}}}
            << "“Wheel”";
        QTest::newRow("an open bracket")
            << FieldDraft{.label = "Job", .cues = {"(fix"}} << "“(fix”";
        QTest::newRow("a level without an anchor")
            << FieldDraft{.label = "Care", .type = Score, .levels = {{1, "None."}, {2}}}
            << "Level 2 of “Care”";
    }

    void aFaultIsNamed()
    {
        QFETCH(const FieldDraft, field);
        QFETCH(const QString, message);
        Desk desk;
        FormDraft draft = repairs();
        draft.fields += field;
        const QString said = saveDraft(desk.workspace(), draft).error_or(Error()).message;
        QVERIFY2(said.contains(message), qPrintable(said));
    }

    void onlyOpenRecordsAreReadAgain()
    {
        Desk desk;
        FormDraft draft = must(saveDraft(desk.workspace(), repairs()));
        const RecordId open = desk.extract("Rear wheel. It comes to 30 dollars.", {draft.id});
        const RecordId accepted = desk.extract("Front wheel. It comes to 9 dollars.", {draft.id});
        VERIFY_OK(desk.reviewer(open).type({"quote"}, "35"));
        VERIFY_OK(desk.reviewer(accepted).accept());
        QCOMPARE(findOutdatedRecords(desk.workspace(), draft.id), QList<RecordId>());

        draft.fields[0].label = "Estimate";
        draft.fields +=
            {.label = "Wheel", .type = FieldType::Choice, .choices = {{"front"}, {"back", "rear"}}};
        QCOMPARE(must(saveDraft(desk.workspace(), draft)).version, 2);
        QCOMPARE(rereadOutdatedRecords(desk.workspace(), draft.id), QList{open});
        desk.work(open);

        const Record record = desk.record(open);
        QCOMPARE(record.form->version, 2);
        QCOMPARE(textOf(record.sheet.fields["wheel"]), "back");
        QCOMPARE(textOf(record.sheet.fields["quote"]), "35.00");
        QCOMPARE(desk.record(accepted).form->version, 1);
    }

    void aVersionNumberNamesOneContent_data()
    {
        QTest::addColumn<QByteArray>("members");
        QTest::addColumn<int>("version"); // 0 if it is refused.
        const auto row = [](const char *name, const QByteArray &members, int version) {
            QTest::newRow(name) << members << version;
        };
        row("edited under the same number", R"("version": 2, "title": "New")", 3);
        row("edited with no number", R"("title": "New")", 3);
        row("edited under a higher number", R"("version": 7, "title": "New")", 7);
        row("edited under an older number", R"("version": 1, "title": "New")", 0);
        row("only laid out anew", R"("title":   "Old", "version": 2)", 2);
        row("a number that is text", R"("version": "2", "title": "New")", 0);
    }

    void aVersionNumberNamesOneContent()
    {
        QFETCH(QByteArray, members);
        Desk desk;
        const auto add = [&desk](const QByteArray &some) {
            const QByteArray file = R"({"id": "a", "class": "general", )" + some + '}';
            const auto form = importForm(desk.workspace(), writeFile(desk.path("a.json"), file));
            return form ? (*form)->version : 0;
        };
        QCOMPARE(add(R"("version": 2, "title": "Old")"), 2);
        QTEST(add(members), "version");
        QTEST(add(members), "version"); // Adding it again changes nothing.
    }

    void aFileFromNotepadImports()
    {
        Desk desk;
        QStringEncoder utf16(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        const QByteArray file =
            utf16(QString(R"({"id": "a", "title": "Café", "class": "general"})"));
        QCOMPARE(must(importForm(desk.workspace(), writeFile(desk.path("a.json"), file)))->title,
                 "Café");
        QCOMPARE(must(loadDraft(desk.workspace(), "a")).title, "Café");
    }
};

EARMARK_SUITE(TestDrafts)
#include "tst_drafts.moc"
