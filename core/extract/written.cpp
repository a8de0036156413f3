#include "core/extract/written.h"

#include "core/extract/alike.h"
#include "core/model/doubt.h"

#include <QCoreApplication>

namespace earmark {
namespace {

struct Text
{
    Q_DECLARE_TR_FUNCTIONS(Written)
};

/// A line ends a sentence, whether or not it has a full stop.
Transcript transcriptOf(const QString &description)
{
    Transcript transcript{FromFile};
    for (QString line : description.split(u'\n')) {
        line = line.simplified();
        if (!line.isEmpty() && line.back().isLetterOrNumber())
            line += u'.';
        for (const QString &word : line.split(u' ', Qt::SkipEmptyParts))
            transcript.words += Word{word};
    }
    return transcript;
}

Field joined(Field spoken, Field written, FieldType type)
{
    if (!written.value)
        return spoken;
    const bool isClear = written.status == FieldStatus::Checked;
    const QString grounds =
        Text::tr("The description says “%1”.")
            .arg(written.evidence.value(0, {.quote = toText(*written.value)}).quote);
    written.evidence = spoken.evidence; // Its own is in no recording.
    if (!spoken.value) {
        written.reasons = isClear ? QStringList{grounds} : QStringList{grounds} + written.reasons;
        return written;
    }
    if (isAlike(*spoken.value, *written.value)) {
        if (isClear && spoken.status == FieldStatus::Doubtful)
            spoken = {written.value, FieldStatus::Checked, {}, {}, spoken.evidence};
        spoken.reasons += grounds;
        return spoken;
    }
    // Prose is full of words that could be a title or a name, and is no rival to a clear one.
    const bool isWording = type == FieldType::Text || type == FieldType::Name;
    if (isWording && !isClear) {
        if (spoken.status == FieldStatus::Doubtful)
            spoken.alternatives =
                (QList{*written.value} + spoken.alternatives).mid(0, MostAlternatives);
        return spoken;
    }
    const bool isWrittenLikelier = isClear && spoken.status == FieldStatus::Doubtful;
    return {isWrittenLikelier ? written.value : spoken.value,
            FieldStatus::Doubtful,
            {Text::tr("Heard %1, but the description has %2.")
                 .arg(toText(*spoken.value), toText(*written.value))},
            {isWrittenLikelier ? *spoken.value : *written.value},
            spoken.evidence};
}

} // namespace

Extraction withDescription(Extraction spoken, const Form &form, const Setting &setting)
{
    if (setting.description.isEmpty())
        return spoken;
    if (!form.writtenField.isEmpty()) {
        spoken.sheet.fields[form.writtenField] = {
            setting.description, FieldStatus::Checked, {Text::tr("It came with the recording.")}};
    }
    // There is no telling which of several records it describes.
    if (!spoken.parts.isEmpty())
        return spoken;
    Setting unheard = setting;
    unheard.answers.clear();
    const Sheet written = extract(transcriptOf(setting.description), form, unheard).sheet;
    for (const auto &[key, field] : written.fields.asKeyValueRange())
        spoken.sheet.fields[key] = joined(spoken.sheet.fields[key], field, form.field(key)->type);
    return spoken;
}

} // namespace earmark
