#pragma once

#include "core/model/field.h"
#include "core/model/form.h"

#include <QLocale>

namespace earmark {

class SupplierIndex;

/// What is known about a recording beyond its words.
struct Setting
{
    QLocale locale;
    QDate recorded;
    bool recordedIsGuess = false;                   ///< It is only the file's modification time.
    std::shared_ptr<const SupplierIndex> suppliers; ///< May be null.
    QList<Answer> answers; ///< To the questions of an earlier extraction from the same transcript.
    QString description;   ///< Written, and added with the recording.
};

/// Reads a form's fields from a transcript. Pure, and safe to call from any thread.
Extraction extract(const Transcript &transcript, const Form &form, const Setting &setting);

} // namespace earmark
