#include "core/extract/formfile.h"
#include "tests/core/extract/dictation.h"
#include "tests/support/suite.h"

using namespace earmark;
using namespace earmark::test;

namespace {

const char *const Lunch =
    R"({"id": "lunch", "class": "general", "fields": [{"key": "dish", "type": "choice", "values": {"soup": "", "salad": ""}}]})";

} // namespace

class TestOtherForms : public QObject
{
    Q_OBJECT

private slots:
    void readsAProduct()
    {
        const Transcript note =
            written("This is an oak bread box by Tarnside, in dark green, thirty centimetres wide. "
                    "It weighs two kilos. It cost me eleven pounds and the price is twenty-six "
                    "pounds fifty. Nine in stock, S K U, B B dash two.");
        const Sheet sheet = extract(note, builtInForm("product"), desk()).sheet;
        VERIFY_FIELDS(sheet,
                      "title=oak bread box; brand=Tarnside?; color=dark green; material=oak; "
                      "size=30 cm; weight=2 kg; price=26.50; currency=GBP; quantity=9; sku=BB-2");
    }

    void productsAsPeopleSayThem_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        QTest::newRow("a count is not the price's cents")
            << "A tin kite, eleven pounds, forty two available." << "price=11.00?; quantity=42?";
        QTest::newRow("cents before a count")
            << "A tin kite, eleven pounds forty, two available." << "price=11.40?; quantity=2?";
        QTest::newRow("a price with no currency")
            << "A tin kite, 2195, and we have 60." << "price=21.95?";
        QTest::newRow("a container is no title")
            << "Gooseberry curd, six ounce jar, price 4 pounds."
            << "title=gooseberry curd?; weight=6 oz?";
        QTest::newRow("a flavour is no colour") << "It's a peach jam, price 4 pounds." << "color=";
        QTest::newRow("a colour that is gone") << "A tin kite. The blue ones are gone." << "color=";
    }

    void productsAsPeopleSayThem()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, expected);
        VERIFY_FIELDS(extract(heard(text), builtInForm("product"), desk()).sheet, expected);
    }

    void readsAWeightInTwoUnitsWhole()
    {
        const Transcript note = written("A tin kite. It weighs two pounds three ounces.");
        const Field weight = extract(note, builtInForm("product"), desk()).sheet.fields["weight"];
        QCOMPARE(weight.as<QString>(), "35 oz");
    }

    void aChoiceThatIsDeniedIsNotChecked()
    {
        const Form form = parseForm(Lunch).value();
        const auto status = [&form](const QString &text) {
            return extract(written(text), form, desk()).sheet.fields["dish"].status;
        };
        QCOMPARE(status("I had the soup."), FieldStatus::Checked);
        QCOMPARE(status("I didn't have the soup."), FieldStatus::Doubtful);
        QCOMPARE(status("I never ordered any soup."), FieldStatus::Doubtful);
    }

    void heardWordingIsNeverChecked()
    {
        const Transcript note =
            heard("It's a wool blanket, the brand is Tarnside, the colour is green.");
        const Form form = builtInForm("product");
        Setting setting = desk();
        setting.answers += {extract(note, form, setting).questions.value(0), note.words};
        const Sheet sheet = extract(note, form, setting).sheet;
        VERIFY_FIELDS(sheet, "title=wool blanket?; brand=Tarnside?; color=green");
    }

    void aTranscriptHasNoFields()
    {
        QCOMPARE(extract(heard("Invoice 4471, total 9 pounds."), builtInForm("transcript"), desk()),
                 Extraction());
    }

    void aMisheardChoiceIsNotTakenForAShorterOne()
    {
        const Result<Form> form = parseForm(R"({"id": "paint", "class": "general", "fields": [
            {"key": "finish", "type": "choice", "values": {"satin": "", "satin gloss": ""}}]})");
        VERIFY_OK(form);
        VERIFY_FIELDS(extract(heard("Two tins of satin glass."), *form, desk()).sheet,
                      "finish=satin gloss?");
    }

    void readsAFormOfTheUsersOwn()
    {
        const Result<Form> form = parseForm(R"({"id": "trip", "class": "general", "fields": [
            {"key": "day", "label": "Day", "type": "date"},
            {"key": "out", "type": "number", "cues": ["(set off|left) at"]},
            {"key": "driven", "type": "number", "cues": "drove"},
            {"key": "back", "type": "number", "cues": "_ on return"},
            {"key": "vehicle", "type": "choice", "values": {"van": "van, transit", "car": ""}}],
            "sums": [{"result": "back", "add": ["out", "driven"]}]})");
        VERIFY_OK(form);
        const Sheet sheet = extract(written("Day, last Monday. Took the transit, left at nine "
                                            "hundred, and it read a thousand and ten on return."),
                                    *form, desk())
                                .sheet;
        VERIFY_FIELDS(sheet, "day=2027-01-11; vehicle=van; out=900; back=1010; driven=110");
    }
};

EARMARK_SUITE(TestOtherForms)
#include "tst_otherforms.moc"
