#include "core/extract/extractor.h"
#include "core/extract/formfile.h"
#include "tests/support/suite.h"

using namespace earmark;

namespace {

const QString TwoLevels = "[{'score': 5, 'anchor': 'Rises.'}, {'score': 0, 'anchor': ' Sinks. '}]";

Result<Form> parse(QString keys)
{
    return parseForm('{' + keys.replace('\'', '"').toUtf8() + '}');
}

QString rubricOf(const QString &criteria)
{
    return "'id': 'baker', 'criteria': [" + criteria + "]";
}

QString criterion(const QString &id, const QString &levels = TwoLevels)
{
    return "{'id': '" + id + "', 'name': 'Bread', 'description': 'Bakes.', 'levels': " + levels
           + "}";
}

} // namespace

class TestRubricFile : public QObject
{
    Q_OBJECT

private slots:
    void eachCriterionIsARequiredScore()
    {
        const Result<Form> form = parse(rubricOf(criterion("bread")));
        VERIFY_OK(form);
        QCOMPARE(form->dataClass, DataClass::Hiring);
        const FieldSpec *bread = form->field(u"bread");
        QVERIFY(bread && bread->required && bread->type == FieldType::Score);
        QCOMPARE(bread->label, "Bread");
        QCOMPARE(bread->description, "Bakes.");
        QCOMPARE(bread->levels, QList<Level>({{0, "Sinks."}, {5, "Rises."}}));
    }

    void whatAnInterviewCarriesIsLeftToThePerson()
    {
        const Form form = parse(rubricOf(criterion("bread"))).value();
        QCOMPARE(form.headlineField, "candidate");
        for (const QString key : {"candidate", "role", "notes", "recommendation", "candidate_told"})
            QVERIFY2(form.field(key), qPrintable(key));
        const Transcript said{.words = {{"Recommendation:"}, {"yes."}}};
        QCOMPARE(extract(said, form, {}).sheet, Sheet());
    }

    void namesTheFault_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("named");
        const auto withLevel = [](const QString &keys) {
            return rubricOf(criterion("bread", "[{'score': 1, 'anchor': 'a'}, {" + keys + "}]"));
        };
        const QString sound = rubricOf(criterion("bread"));
        QTest::newRow("no id") << "'criteria': []" << "rubric needs an “id”";
        QTest::newRow("no criteria") << rubricOf({}) << "1 to 50";
        QTest::newRow("too many criteria") << rubricOf(QString("{},").repeated(50) + "{}") << "50";
        QTest::newRow("a version in words") << sound + ", 'version': 'two'" << "version";
        QTest::newRow("fields beside criteria") << sound + ", 'fields': []" << "“fields”";
        QTest::newRow("a criterion that is only text") << rubricOf("'bread'") << "Criterion 1";
        QTest::newRow("an id with a space") << rubricOf(criterion("rye bread")) << "rye bread";
        QTest::newRow("an id used twice")
            << rubricOf(criterion("bread") + ',' + criterion("bread")) << "Two criteria";
        QTest::newRow("an id that every interview has") << rubricOf(criterion("role")) << "“role”";
        QTest::newRow("a weight, which would not count")
            << rubricOf("{'id': 'bread', 'weight': 2}") << "“weight”";
        QTest::newRow("one level") << rubricOf(criterion("bread", "[{}]")) << "2 to 11";
        QTest::newRow("half a point") << withLevel("'score': 1.5, 'anchor': 'b'") << "whole number";
        QTest::newRow("a score in quotes")
            << withLevel("'score': '2', 'anchor': 'b'") << "quotation";
        QTest::newRow("a score used twice")
            << withLevel("'score': 1, 'anchor': 'b'") << "two levels";
        QTest::newRow("a blank anchor")
            << withLevel("'score': 2, 'anchor': ' '") << "Level 2 of “Bread”";
    }

    void namesTheFault()
    {
        QFETCH(QString, keys);
        QFETCH(QString, named);
        const Result<Form> form = parse(keys);
        QVERIFY(!form);
        QVERIFY2(form.error().message.contains(named), qPrintable(form.error().message));
    }
};

EARMARK_SUITE(TestRubricFile)
#include "tst_rubricfile.moc"
