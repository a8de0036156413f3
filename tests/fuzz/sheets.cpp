#include "core/extract/checks.h"
#include "core/extract/formfile.h"
#include "core/prompting/corroboration.h"
#include "core/prompting/replies.h"
#include "core/prompting/request.h"
#include "tests/core/extract/dictation.h"
#include "tests/fuzz/targets.h"

namespace earmark::fuzz {
namespace {

using namespace test;

const Transcript &dictation()
{
    static const Transcript said =
        heard("Bill from Pennock Timber, ref K 12, dated the third of May, net 30. Two crates at "
              "5 pounds, that's 10. Tax 2, sorry, 3. Total 13. It is red, and weighs 4 kilos.");
    return said;
}

void checkField(const Field &field, const FieldSpec *spec, const Transcript &transcript)
{
    REQUIRE(spec);
    REQUIRE(field.value.has_value() == (field.status != FieldStatus::Missing));
    REQUIRE(field.status != FieldStatus::Confirmed);
    if (field.value) {
        REQUIRE(valueFromText(spec->type, toText(*field.value)) == field.value);
        REQUIRE(!field.alternatives.contains(*field.value));
    }
    for (const Evidence &evidence : field.evidence) {
        const WordRange words = evidence.words;
        REQUIRE(words.first >= 0 && words.count > 0 && words.end() <= transcript.words.size());
        REQUIRE(evidence == Evidence::of(transcript, words));
    }
}

void checkSheet(const Sheet &sheet, const Form &form, const Transcript &transcript)
{
    for (const auto &[key, field] : sheet.fields.asKeyValueRange())
        checkField(field, form.field(key), transcript);
    for (const auto &[key, rows] : sheet.tables.asKeyValueRange()) {
        for (const Row &row : rows) {
            for (const auto &[column, cell] : row.cells.asKeyValueRange())
                checkField(cell, form.table(key)->column(column), transcript);
        }
    }
    for (const Problem &problem : findProblems(form, sheet))
        REQUIRE(!problem.message.isEmpty());
}

Extraction extractAndCheck(const Transcript &transcript, const Form &form,
                           const QList<Answer> &answers = {})
{
    static const Setting usual = desk();
    Setting setting = usual;
    setting.answers = answers;
    Extraction read = extract(transcript, form, setting);
    checkSheet(read.sheet, form, transcript);
    for (const WordRange words : read.parts + read.shared)
        REQUIRE(words.first >= 0 && words.count >= 0 && words.end() <= transcript.words.size());
    for (const Question &question : std::as_const(read.questions))
        REQUIRE(question.time.length() > Millis());
    return read;
}

const std::array<Form, 2> &builtInForms()
{
    static const std::array forms{builtInForm("invoice"), builtInForm("product")};
    return forms;
}

} // namespace

/// Any form that is accepted must also work.
void formFile(const QByteArray &file)
{
    const Result<Form> form = parseForm(file);
    if (!form)
        return REQUIRE(!form.error().message.isEmpty());
    extractAndCheck(dictation(), *form);
    REQUIRE(!schemaFor(*form).isEmpty() && !instructionsFor(*form, {}).isEmpty());
}

/// One line is a ready transcript. Of two, each is what one of the speech models heard.
void extraction(const QByteArray &text)
{
    const QString lines = QString::fromUtf8(text).trimmed();
    const QString first = lines.section(u'\n', 0, 0).simplified();
    const Transcript second = heard(lines.section(u'\n', 1).simplified());
    const Transcript transcript = second.words.isEmpty() ? written(first) : heard(first);
    for (const Form &form : builtInForms()) {
        QList<Answer> answers;
        for (const Question &question : extractAndCheck(transcript, form).questions) {
            const WordRange words = second.wordsIn(question.time);
            answers.append({question, second.words.mid(words.first, words.count)});
        }
        if (!answers.isEmpty())
            extractAndCheck(transcript, form, answers);
    }
}

void modelAnswer(const QByteArray &json)
{
    static const Form &form = builtInForms().front();
    static const Sheet byDevice = extract(dictation(), form, desk()).sheet;
    static const ShownText shown(dictation(), form);
    const Result<Sheet> part = readReply(QJsonValue::fromJson(json).toObject(), form, shown,
                                         {0, dictation().words.size()});
    if (!part)
        return REQUIRE(part.error().kind == ErrorKind::Server);
    Sheet whole = *part;
    appendPart(whole, *part, form);
    const Sheet sheet = corroborate(whole, byDevice, form, desk());
    checkSheet(sheet, form, dictation());
    for (const auto &[key, field] : sheet.fields.asKeyValueRange())
        REQUIRE(field.status != FieldStatus::Checked
                || byDevice.fields[key].status == field.status);
}

} // namespace earmark::fuzz
