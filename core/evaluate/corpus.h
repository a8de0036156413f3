#pragma once

#include "core/model/field.h"
#include "core/model/form.h"
#include "core/model/result.h"

#include <QLocale>

namespace earmark {

class Workspace;

/// A recording whose true values are known.
struct Script
{
    QString id;
    QString recording; ///< Its path. Empty if the corpus has only its words.
    QString words;
    QLocale locale;
    std::optional<QDate> recorded;
    Sheet truth;                    ///< Only what was said.
    QMap<QString, Value> alsoRight; ///< A listed name, or a value that follows from the truth.
    QStringList mustFlag;           ///< Fields that a careful person would doubt.
};

/// A folder with FORMs.jsonl, the recordings in audio/FORMs, and perhaps suppliers.csv.
struct Corpus
{
    QList<Script> scripts;
    QString suppliers; ///< The path of its supplier list, if it has one.
};

Result<Corpus> readCorpus(const QString &folder, const Form &form);

/// Freezes a tenant's accepted records of one form, and its suppliers, as a corpus in a new folder.
/// It leaves out those whose recording or transcript is not here, and returns how many it took.
Result<qsizetype> writeSnapshot(Workspace &workspace, const QString &tenant, const QString &formId,
                                const QString &folder);

/// A corpus names its files for the form in the plural, such as "invoices".
inline QString corpusName(const QString &formId)
{
    return formId + u's';
}

} // namespace earmark
