#include "ui/forms/drafttrial.h"

#include "core/extract/extractor.h"
#include "core/extract/formfile.h"
#include "core/intake/readytranscript.h"
#include "ui/parts/wording.h"

#include <QtConcurrentRun>

namespace earmark {
namespace {

QString textOf(const Field &field)
{
    return field.value.transform(Wording::value).value_or(QString());
}

QStringList outlineOf(const QList<FieldDraft> &fields)
{
    QStringList names;
    for (const FieldDraft &field : fields)
        names << (field.key.isEmpty() ? field.label : field.key) << outlineOf(field.columns);
    return names;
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

Result<QStringList> tryDraft(const FormDraft &draft, const QString &sentence)
{
    const QByteArray file = draft.toFile();
    return parseForm(file).and_then([&](const Form &form) {
        return readTranscript(sentence.toUtf8())
            .and_then([&](const Transcript &transcript) -> Result<QStringList> {
                const Extraction read =
                    extract(transcript, form, {QLocale(), QDate::currentDate()});
                QStringList texts = textsOf(read.sheet, FormDraft::of(parseFormJson(file).value()));
                if (texts.join(QString()).isEmpty() && !read.notes.isEmpty())
                    return fail(ErrorKind::Input, read.notes.first());
                return texts;
            });
    });
}

} // namespace

void DraftTrial::run(const FormDraft &draft, const QString &sentence)
{
    // Readings go by position, so after a field has moved they would stand beside another.
    if (sentence.isEmpty() || outlineOf(draft.fields) != outlineOf(m_draft.fields))
        m_readings = {};
    m_draft = draft;
    m_sentence = sentence;
    ++m_requests;
    start();
}

void DraftTrial::start()
{
    if (m_sentence.isEmpty() || std::exchange(m_isRunning, true))
        return;
    QtConcurrent::run(tryDraft, m_draft, m_sentence)
        .then(this, [this, request = m_requests,
                     outline = outlineOf(m_draft.fields)](const Result<QStringList> &readings) {
            m_isRunning = false;
            if (!m_sentence.isEmpty() && outline == outlineOf(m_draft.fields)) {
                m_readings = readings;
                emit changed();
            }
            if (request != m_requests)
                start();
        });
}

} // namespace earmark
