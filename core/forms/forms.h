#pragma once

#include "core/forms/formdraft.h"
#include "core/model/recording.h"
#include "core/model/result.h"

/// What a person does with forms. Tell the queue afterwards that they have changed.
namespace earmark {

class Workspace;

/// Adds a form or a rubric, or a new version of one. The error names the file.
Result<std::shared_ptr<const Form>> importForm(Workspace &workspace, const QString &path);

/// The file of the form's newest version, as it was added.
Result<QByteArray> loadFormFile(Workspace &workspace, const QString &id);
Result<FormDraft> loadDraft(Workspace &workspace, const QString &id);

/// Makes the draft its form's next version, or a new form. Gives the draft as it now stands.
Result<FormDraft> saveDraft(Workspace &workspace, FormDraft draft);

/// The form's open records that were read under an older version, and are not in the queue.
Result<QList<RecordId>> findOutdatedRecords(Workspace &workspace, const QString &id);
/// Queues those to be read again from their transcripts.
Result<QList<RecordId>> rereadOutdatedRecords(Workspace &workspace, const QString &id);

} // namespace earmark
