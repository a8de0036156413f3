#include "ui/forms/trial.h"

#include "core/extract/extractor.h"
#include "core/extract/formfile.h"
#include "core/intake/readytranscript.h"
#include "ui/parts/wording.h"

namespace earmark {
namespace {

QString textOf(const Field &field)
{
    return field.value.transform(Wording::value).value_or(QString());
}

QStringList textsOf(const Sheet &sheet, const FormDraft &keyed)
{
    QStringList texts;
    for (const FieldDraft &field : keyed.fields) {
        texts += textOf(sheet.fields.value(field.key));
        for (const FieldDraft &column : field.columns) {
            QStringList cells;
            for (const Row &row : sheet.tables.value(field.key))
                cells += textOf(row.cells.value(column.key));
            texts += cells.join(" · ");
        }
    }
    return texts;
}

} // namespace

Result<QStringList> tryDraft(const FormDraft &draft, const QString &sentence)
{
    const QByteArray file = draft.toFile();
    return parseForm(file).and_then([&](const Form &form) {
        return readTranscript(sentence.toUtf8()).transform([&](const Transcript &transcript) {
            const Sheet sheet = extract(transcript, form, {QLocale(), QDate::currentDate()}).sheet;
            return textsOf(sheet, FormDraft::of(parseFormJson(file).value()));
        });
    });
}

} // namespace earmark
